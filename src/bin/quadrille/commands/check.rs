//! `quadrille check`

mod proof;

use crate::args::{Format, SolvingArgs};
use crate::input::Puzzles;
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::{Batch, Puzzle, place};
use crate::repeats::{Repeat, Repeats};
use crate::status::Status;
use crate::{batch, console, interrupt, output, progress};
use anyhow::{Context, Result, bail};
use quadrille::audit::Audit;
use quadrille::collection::Fingerprint;
use quadrille::sudoku::{Solver, Verdict};
use quadrille::text::counted;
use quadrille::{Limits, ReadError, Stop};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// A diagnosis that takes more nodes than this is slow enough for the verdict to go first.
const QUICK_DIAGNOSIS_NODES: u64 = 100_000;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille check book.txt
  quadrille check --duplicates volume1.txt volume2.txt
  quadrille check --format line millions.txt | sort | uniq -c")]
pub struct Check {
    /// How to print; line gives the verdicts alone, and is as fast as solve
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    /// Also report each puzzle that is a shuffled copy of an earlier one, or has its solution
    #[arg(long)]
    duplicates: bool,
    /// Also list each clue that could be dropped
    #[arg(long)]
    minimal: bool,
    /// For one puzzle that is unique or has no solution, write a formula and a proof
    /// of that, for a DRAT checker, to NAME.cnf and NAME.drat
    #[arg(long, value_name = "NAME", value_hint = clap::ValueHint::FilePath)]
    proof: Option<PathBuf>,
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
    Duplicate,
    Undecided,
    Unreadable,
}

const HEADINGS: [&str; 7] = [
    "sound",
    "with several solutions",
    "with no solution",
    "with a wrong answer key",
    "repeating an earlier one",
    "undecided",
    "unreadable",
];

impl Check {
    pub fn run(self) -> Result<Status> {
        let printing = &Printing::begin(self.format, &["verdict", "notes"]);
        let totals: [AtomicU64; HEADINGS.len()] = Default::default();
        let repeats = self.duplicates.then(Repeats::default);
        let check = |solver: &mut Solver, batch: &Batch, out: &mut Output<'_>| {
            let mut counts = [0; HEADINGS.len()];
            let verdicts = solver.check_batch(batch.grids());
            counts[Heading::Unreadable as usize] = (batch.records.len() - verdicts.len()) as u64;
            let found =
                repeats.as_ref().map(|repeats| find_repeats(repeats, batch, &verdicts, out));
            let (mut verdicts, mut found) =
                (verdicts.into_iter(), found.unwrap_or_default().into_iter());
            let stand_in = |error: &ReadError, out: &mut Output<'_>| match self.format {
                Format::Auto | Format::Grid | Format::Spaced => {
                    print_unreadable(&batch.source, error, out)
                }
                _ => batch.print_error(error, printing, out),
            };
            batch.for_each_or(printing, out, stand_in, |puzzle, out| {
                let verdict = verdicts.next().expect("each grid has a verdict");
                let repeat = found.next().flatten();
                counts[self.report(solver, puzzle, verdict, repeat.as_ref(), out) as usize] += 1;
            });
            totals
                .iter()
                .zip(counts)
                .for_each(|(total, count)| _ = total.fetch_add(count, Relaxed));
        };
        let status = match &self.proof {
            None => batch::solving(&self.solving, batch::feed(&self.solving)?, printing, check),
            Some(name) => self.check_and_prove(name, check)?,
        };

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

    fn check_and_prove(
        &self,
        name: &Path,
        check: impl Fn(&mut Solver, &Batch, &mut Output<'_>),
    ) -> Result<Status> {
        let SolvingArgs { input, engine, run } = &self.solving;
        let mut puzzles = Puzzles::new(input)?;
        let mut batch = puzzles.next_batch(2).context("no puzzle in the input")?;
        if batch.records.len() > 1 || puzzles.next_batch(1).is_some() {
            bail!("--proof takes one puzzle, and there are several");
        }
        batch.limits = run.limits().started();
        let (mut solver, started) = (engine.solver(batch.limits.clone()), Instant::now());
        progress::during(|| {
            let status = output::alone(|out| check(&mut solver, &batch, out));
            run.report(1, "puzzle", started.elapsed(), solver.stats());
            let Some(puzzle) = batch.grids().next() else { return Ok(status) };
            if status == Status::Unsound && matches!(solver.check(puzzle), Verdict::Multiple(_)) {
                return Ok(proof::refuse_several());
            }
            let limits = interrupt::heeded_by(batch.limits.clone());
            Ok(status.max(proof::write(name, input, puzzle, &limits)?))
        })
    }

    /// Looks for the cause and the repair, giving up after about this many nodes for each.
    fn diagnose(
        &self,
        audit: &mut Audit<'_>,
        solver: &mut Solver,
        limits: Limits,
        nodes: Option<u64>,
    ) {
        let budgeted = nodes.into_iter().fold(limits.clone(), Limits::with_node_budget);
        *solver = std::mem::take(solver).with_limits(budgeted);
        audit.diagnose(solver);
        if self.minimal {
            audit.find_spare_clues(solver);
        }
        *solver = std::mem::take(solver).with_limits(limits);
    }

    #[inline]
    fn report(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle<'_>,
        verdict: Verdict,
        repeat: Option<&Repeat>,
        out: &mut Output<'_>,
    ) -> Heading {
        let mut audit = puzzle.report().audit(verdict);
        let (heading, status) = match audit.verdict() {
            Verdict::Unique(_) if !audit.is_sound() => (Heading::WrongKey, Status::Unsound),
            Verdict::Unique(_) if repeat.is_some() => (Heading::Duplicate, Status::Unsound),
            Verdict::Unique(_) => (Heading::Sound, Status::Done),
            Verdict::Multiple(_) => (Heading::Multiple, Status::Unsound),
            Verdict::None => (Heading::None, Status::NoSolution),
            _ => (Heading::Undecided, Status::Undecided),
        };
        out.worsen(status);
        if self.format == Format::Line {
            out.text(audit.verdict().word());
            out.text("\n");
            if matches!(heading, Heading::WrongKey) {
                puzzle.say(out, "wrong answer key");
            }
            if let Some(repeat) = repeat {
                puzzle.say(out, format_args!("it {repeat}"));
            }
            return heading;
        }

        if self.minimal || !matches!(audit.verdict(), Verdict::Unique(_)) {
            self.diagnose(&mut audit, solver, puzzle.limits(), Some(QUICK_DIAGNOSIS_NODES));
        }
        let is_slow = audit.stop() == Some(Stop::NodeBudget);
        if is_slow {
            if self.format.is_plain() {
                print_headline(&audit, repeat, puzzle, out);
            } else {
                puzzle.say(out, format_args!("{}; the diagnosis goes on", audit.headline()));
            }
            out.flush_if_turn();
            *solver = std::mem::take(solver).with_progress(progress::set_share);
            self.diagnose(&mut audit, solver, puzzle.limits(), None);
        }
        if audit.stop().is_some() {
            out.worsen(Status::Undecided);
        }
        match self.format {
            Format::Json if self.duplicates => {
                out.json(puzzle.report().compared(&audit, repeat.map(Repeat::report)));
            }
            Format::Json => out.json(puzzle.report().checked(&audit)),
            Format::Csv => {
                let notes = findings(&audit, repeat, puzzle).join(" ");
                puzzle.csv(out, &[audit.verdict().word(), &notes]);
            }
            _ if audit.is_sound() && !self.minimal && repeat.is_none() => {}
            _ => {
                if !is_slow {
                    print_headline(&audit, repeat, puzzle, out);
                }
                self.print_findings(&audit, repeat, puzzle, out);
            }
        }
        heading
    }

    fn print_findings(
        &self,
        audit: &Audit<'_>,
        repeat: Option<&Repeat>,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) {
        for sentence in findings(audit, repeat, puzzle) {
            out.line(format_args!("  {sentence}"));
        }
        if self.format == Format::Grid || console::is_terminal() {
            out.text(&console::palette().audited_grid(audit, puzzle.symbols()));
        }
    }
}

fn print_headline(
    audit: &Audit<'_>,
    repeat: Option<&Repeat>,
    puzzle: &Puzzle<'_>,
    out: &mut Output<'_>,
) {
    let is_only_a_repeat = audit.is_sound() && repeat.is_some();
    let headline = if is_only_a_repeat { "duplicate" } else { audit.headline() };
    out.line(console::palette().strong(&format!("{}: {headline}", puzzle.place())));
}

fn findings(audit: &Audit<'_>, repeat: Option<&Repeat>, puzzle: &Puzzle<'_>) -> Vec<String> {
    let mut sentences = audit.findings(puzzle.symbols());
    sentences.extend(repeat.map(|repeat| format!("It {repeat}.")));
    sentences
}

fn find_repeats(
    repeats: &Repeats,
    batch: &Batch,
    verdicts: &[Verdict],
    out: &Output<'_>,
) -> Vec<Option<Repeat>> {
    static NOTED: Once = Once::new();
    let fingerprints = batch.grids().zip(verdicts).map(|(grid, verdict)| {
        let fingerprint = Fingerprint::canonical(grid).unwrap_or_else(|_| {
            let note = "note: shuffled copies are found only among classic 9x9 grids; \
                        the rest are compared as they stand";
            NOTED.call_once(|| console::say(note));
            Fingerprint::exact(grid)
        });
        match verdict {
            Verdict::Unique(solution) => Some(fingerprint.with_solution(solution)),
            _ => Some(fingerprint),
        }
    });
    let fingerprints = fingerprints.collect();
    batch.limits.paused(|| repeats.find(batch, fingerprints, out))
}

/// The report is whole even if standard error goes elsewhere.
fn print_unreadable(source: &str, error: &ReadError, out: &mut Output<'_>) {
    if let Some(line) = error.line().filter(|_| !console::is_terminal()) {
        out.line(format_args!("{}: error\n  {}", place(source, line, error.id()), error.cause()));
    }
}
