//! `quadrille check`

mod audit;
mod wording;

pub use wording::short_cause;

use super::solve::word;
use crate::ReadError;
use crate::cli::args::{Format, SolvingArgs};
use crate::cli::output::Output;
use crate::cli::puzzle::{self, Puzzle};
use crate::cli::status::Status;
use crate::cli::{batch, console};
use crate::sudoku::{Grid, Solver, Verdict};
use crate::text::counted;
use anyhow::Result;
use audit::Audit;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille check book.txt
  quadrille check --format line millions.txt | sort | uniq -c")]
pub struct Check {
    /// Also list each clue that could be dropped
    #[arg(long)]
    minimal: bool,
    /// How to print; line gives the verdicts alone, and is as fast as solve
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    #[command(flatten)]
    solving: SolvingArgs,
}

/// What the summary counts. Each record is under one heading.
#[derive(Clone, Copy)]
enum Heading {
    Sound,
    Multiple,
    None,
    WrongKey,
    Undecided,
    Unreadable,
}

const HEADINGS: [&str; 6] = [
    "sound",
    "with several solutions",
    "with no solution",
    "with a wrong answer key",
    "undecided",
    "unreadable",
];

impl Check {
    pub fn run(self) -> Result<Status> {
        puzzle::print_header(self.format, &["verdict", "notes"]);
        let totals: [AtomicU64; 6] = Default::default();
        let limits = self.solving.run.limits();
        let status = batch::solving(&self.solving, &limits, |solver, batch, out| {
            let mut counts = [0; 6];
            let verdicts = solver.check_batch(batch.grids());
            counts[Heading::Unreadable as usize] = (batch.records.len() - verdicts.len()) as u64;
            let mut verdicts = verdicts.iter();
            let stand_in = |error: &ReadError, out: &mut Output<'_>| match self.format {
                Format::Auto | Format::Grid | Format::Spaced => {
                    wording::print_unreadable(&batch.source, error, out)
                }
                format => batch.print_error(error, format, out),
            };
            batch.for_each_or(out, stand_in, |puzzle, out| {
                let verdict = verdicts.next().expect("each grid has a verdict");
                counts[self.report(solver, puzzle, verdict, out) as usize] += 1;
            });
            totals
                .iter()
                .zip(counts)
                .for_each(|(total, count)| _ = total.fetch_add(count, Relaxed));
        })?;

        let totals = totals.map(AtomicU64::into_inner);
        let parts = totals.iter().zip(HEADINGS).filter(|&(&count, _)| count > 0);
        let parts: Vec<String> =
            parts.map(|(count, heading)| format!("{count} {heading}")).collect();
        let summary = format!("{}: {}", counted(totals.iter().sum(), "puzzle"), parts.join(", "));
        match self.format {
            _ if parts.is_empty() => {}
            Format::Auto | Format::Grid | Format::Spaced => {
                console::print(format!("{summary}\n").as_bytes())
            }
            Format::Line => {}
            _ => console::say(&summary),
        }
        Ok(status)
    }

    #[inline]
    fn report(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle<'_>,
        verdict: &Verdict,
        out: &mut Output<'_>,
    ) -> Heading {
        let is_key_wrong = |solution: &Grid| {
            puzzle.record.key().is_some_and(|key| key.digits() != solution.digits())
                || puzzle.record.key_error().is_some()
        };
        let (heading, status) = match verdict {
            Verdict::Unique(solution) if is_key_wrong(solution) => {
                (Heading::WrongKey, Status::Unsound)
            }
            Verdict::Unique(_) => (Heading::Sound, Status::Done),
            Verdict::Multiple(_) => (Heading::Multiple, Status::Unsound),
            Verdict::None => (Heading::None, Status::NoSolution),
            Verdict::Solvable(_) | Verdict::Unknown => (Heading::Undecided, Status::Undecided),
        };
        out.worsen(status);
        if self.format == Format::Line {
            out.text(word(verdict));
            out.text("\n");
            if matches!(heading, Heading::WrongKey) {
                puzzle.say(out, "wrong answer key");
            }
            return heading;
        }

        let audit = Audit::new(solver, puzzle.record, verdict, self.minimal);
        if audit.cut_short {
            out.worsen(Status::Undecided);
        }
        match self.format {
            Format::Json => puzzle.json(out, audit.json(puzzle)),
            Format::Csv => {
                puzzle.csv(out, &[word(verdict), &wording::findings(&audit, puzzle).join(" ")])
            }
            _ if status == Status::Done && !self.minimal => {}
            format => wording::print(&audit, puzzle, format, out),
        }
        heading
    }
}
