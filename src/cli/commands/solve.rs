//! `quadrille solve`

use crate::Stop;
use crate::cli::args::{Format, SolvingArgs};
use crate::cli::batch;
use crate::cli::output::Output;
use crate::cli::puzzle::{self, Batch, Puzzle};
use crate::cli::status::Status;
use crate::sudoku::{Grid, Solver, Verdict};
use anyhow::Result;
use serde_json::json;
use std::num::NonZeroU64;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille solve 1...243......1.2
  quadrille solve --engine simd --format line millions.txt")]
pub struct Solve {
    /// Stop at the first solution, without proving it the only one
    #[arg(long, conflicts_with_all = ["smallest", "all", "limit"])]
    first: bool,
    /// Print the solution that comes first in reading order
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    smallest: bool,
    /// Print every solution
    #[arg(long)]
    all: bool,
    /// Print every solution, up to this many for each puzzle
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    /// How to print; auto follows the input
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    #[command(flatten)]
    solving: SolvingArgs,
}

/// A verdict as `check --format line` prints it.
pub fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(_) => "multiple",
        Verdict::None => "none",
        Verdict::Solvable(_) | Verdict::Unknown => "unknown",
    }
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        puzzle::print_header(self.format, &["solution", "verdict"]);
        let limits = self.solving.run.limits();
        batch::solving(&self.solving, &limits, |solver, batch, out| {
            self.solve_batch(solver, batch, out);
        })
    }

    fn solve_batch(&self, solver: &mut Solver, batch: &Batch, out: &mut Output<'_>) {
        if self.all || self.limit.is_some() {
            return batch
                .for_each(self.format, out, |puzzle, out| self.print_all(solver, puzzle, out));
        }
        let grids = batch.grids();
        let verdicts =
            if self.first { solver.solve_batch(grids) } else { solver.check_batch(grids) };
        let mut verdicts = verdicts.iter();
        batch.for_each(self.format, out, |puzzle, out| match verdicts.next() {
            Some(Verdict::Unique(solution)) => {
                self.print(puzzle, Some(solution), "unique", false, out)
            }
            Some(verdict) => self.print_doubtful(solver, puzzle, verdict, out),
            None => unreachable!("each grid has a verdict"),
        });
    }

    fn print_doubtful(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle<'_>,
        verdict: &Verdict,
        out: &mut Output<'_>,
    ) {
        match verdict {
            Verdict::Multiple(_) if self.smallest => match solver.smallest(puzzle.grid()) {
                Ok(smallest) => self.print(puzzle, smallest.as_ref(), "multiple", false, out),
                Err(_) => self.print_doubtful(solver, puzzle, &Verdict::Unknown, out),
            },
            Verdict::Multiple(solutions) => {
                self.print(puzzle, Some(&solutions[0]), "multiple", false, out);
                puzzle.say(
                    out,
                    "warning: more than one solution; `quadrille check` says how to fix that",
                );
            }
            Verdict::Solvable(solution) if !self.smallest => {
                self.print(puzzle, Some(solution), "solvable", false, out);
                if !self.first {
                    puzzle.say(out, "time ran out before the solution was proved the only one");
                    out.worsen(Status::Undecided);
                }
            }
            Verdict::None => {
                self.print(puzzle, None, "none", false, out);
                puzzle.say(out, format_args!("no solution: {}", super::check::short_cause(puzzle)));
                out.worsen(Status::NoSolution);
            }
            _ => {
                self.print(puzzle, None, "unknown", false, out);
                puzzle.say(out, Stop::Timeout);
                out.worsen(Status::Undecided);
            }
        }
    }

    fn print_all(&self, solver: &mut Solver, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        let limits = self.solving.run.limits();
        let mut found: u64 = 0;
        let outcome = solver.visit_solutions(puzzle.grid(), &limits.start(), &mut |solution| {
            self.print(puzzle, Some(&solution), "solvable", found > 0, out);
            found += 1;
            out.flush_if_due();
            if self.limit.is_some_and(|limit| found >= limit.get()) {
                Err(Stop::Limit)
            } else {
                Ok(())
            }
        });
        match outcome {
            Ok(()) if found == 0 => self.print_doubtful(solver, puzzle, &Verdict::None, out),
            Ok(()) | Err(Stop::Limit) => {}
            Err(_) if found == 0 => self.print_doubtful(solver, puzzle, &Verdict::Unknown, out),
            Err(stop) => {
                puzzle.say(out, format_args!("{stop} after {found}+ solutions"));
                out.worsen(Status::Undecided);
            }
        }
    }

    #[inline]
    fn print(
        &self,
        puzzle: &Puzzle<'_>,
        solution: Option<&Grid>,
        verdict: &str,
        follows: bool,
        out: &mut Output<'_>,
    ) {
        let text = || solution.map(|solution| puzzle.one_line(solution));
        match (self.format, solution) {
            (Format::Json, _) => {
                puzzle.json(out, json!({ "solution": text(), "verdict": verdict }))
            }
            (Format::Csv, _) => puzzle.csv(out, &[&text().unwrap_or_default(), verdict]),
            (format, Some(solution)) => {
                puzzle.print_grid(out, puzzle.layout(format), solution, follows)
            }
            (_, None) => out.line(verdict),
        }
    }
}
