//! `quadrille solve`

use crate::args::{Format, SolvingArgs};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::{batch, counting};
use anyhow::Result;
use quadrille::sudoku::{Solver, Verdict};
use quadrille::{CountOptions, Stop};
use std::num::NonZeroU64;
use std::ops::ControlFlow;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille solve 1...243......1.2
  quadrille solve --engine simd --format line millions.txt")]
pub struct Solve {
    /// How to print; auto follows the input
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    /// Print every solution
    #[arg(long)]
    all: bool,
    /// Print every solution, up to this many for each puzzle
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    /// Stop at the first solution, without proving it the only one
    #[arg(long, conflicts_with_all = ["smallest", "all", "limit"])]
    first: bool,
    /// Print the solution that comes first in reading order
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    smallest: bool,
    /// Draw this many solutions at random, each as likely as any other
    #[arg(long, value_name = "N", value_parser = counting::sample_size(), conflicts_with_all = ["first", "smallest", "all", "limit"])]
    sample: Option<usize>,
    /// The same seed gives the same sample [default: a new one each time]
    #[arg(long, requires = "sample")]
    seed: Option<u64>,
    #[command(flatten)]
    solving: SolvingArgs,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let printing = &Printing::begin(self.format, &["solution", "verdict"]);
        let feed = batch::feed(&self.solving)?;
        let seed = self.seed.unwrap_or_else(counting::new_seed);
        Ok(batch::solving(&self.solving, feed, printing, |solver, batch, out| {
            if let Some(size) = self.sample {
                return batch.for_each(printing, out, |puzzle, out| {
                    self.print_sample(solver, puzzle, size, seed, out)
                });
            }
            if self.all || self.limit.is_some() {
                return batch
                    .for_each(printing, out, |puzzle, out| self.print_all(solver, puzzle, out));
            }
            let grids = batch.grids();
            let verdicts =
                if self.first { solver.solve_batch(grids) } else { solver.check_batch(grids) };
            let mut verdicts = verdicts.iter();
            batch.for_each(printing, out, |puzzle, out| match verdicts.next() {
                Some(unique @ Verdict::Unique(_)) => self.print(puzzle, unique, false, out),
                Some(verdict) => self.print_doubtful(solver, puzzle, verdict, out),
                None => unreachable!("each grid has a verdict"),
            });
        }))
    }

    fn print_doubtful(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle<'_>,
        verdict: &Verdict,
        out: &mut Output<'_>,
    ) {
        match verdict {
            Verdict::Multiple(two) if self.smallest => match solver.smallest(puzzle.grid()) {
                Ok(Some(smallest)) => {
                    let other = two[usize::from(two[0] == smallest)].clone();
                    self.print(puzzle, &Verdict::Multiple([smallest, other].into()), false, out);
                }
                Ok(None) => unreachable!("it has two solutions"),
                Err(stop) => self.print_doubtful(solver, puzzle, &Verdict::Unknown(stop), out),
            },
            Verdict::Multiple(_) => {
                self.print(puzzle, verdict, false, out);
                puzzle.say(
                    out,
                    "warning: more than one solution; `quadrille check` says how to fix that",
                );
            }
            Verdict::Solvable(solution, _) if !self.smallest => {
                self.print(puzzle, &Verdict::Solvable(solution.clone(), Stop::Limit), false, out);
                if !self.first {
                    puzzle.say(out, "time ran out before the solution was proved the only one");
                    out.worsen(Status::Undecided);
                }
            }
            Verdict::None => {
                self.print(puzzle, verdict, false, out);
                puzzle.say_unsolvable(out);
            }
            _ => {
                let stop = verdict.stop().unwrap_or(Stop::Timeout);
                self.print(puzzle, &Verdict::Unknown(stop), false, out);
                puzzle.say(out, stop);
                out.worsen(Status::Undecided);
            }
        }
    }

    fn print_all(&self, solver: &mut Solver, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        let wanted = self.limit.map_or(u64::MAX, u64::from);
        let mut found: u64 = 0;
        let outcome = solver.for_each_solution(puzzle.grid(), |solution| {
            self.print(puzzle, &Verdict::Solvable(solution, Stop::Limit), found > 0, out);
            found += 1;
            out.flush_if_due();
            if found < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        match outcome {
            Ok(()) if found == 0 => self.print_doubtful(solver, puzzle, &Verdict::None, out),
            Ok(()) | Err(Stop::Limit) => {}
            Err(stop) if found == 0 => {
                self.print_doubtful(solver, puzzle, &Verdict::Unknown(stop), out)
            }
            Err(stop) => {
                puzzle.say(out, format_args!("{stop} after {found}+ solutions"));
                out.worsen(Status::Undecided);
            }
        }
    }

    fn print_sample(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle<'_>,
        size: usize,
        seed: u64,
        out: &mut Output<'_>,
    ) {
        let threads = self.solving.run.threads_for(puzzle.alone);
        let options = CountOptions::new().with_limits(puzzle.limits()).with_threads(threads);
        let sample = puzzle.grid().sample(size, &options.with_seed(seed));
        out.stats += sample.stats();
        for (number, solution) in sample.solutions().iter().enumerate() {
            self.print(puzzle, &Verdict::Solvable(solution.clone(), Stop::Limit), number > 0, out);
            out.flush_if_due();
        }
        if sample.solutions().is_empty() {
            let verdict = sample.stop().map_or(Verdict::None, Verdict::Unknown);
            self.print_doubtful(solver, puzzle, &verdict, out);
        }
    }

    #[inline]
    fn print(&self, puzzle: &Puzzle<'_>, verdict: &Verdict, follows: bool, out: &mut Output<'_>) {
        match (self.format, verdict.solution()) {
            (Format::Json, _) => out.json(puzzle.report().solved(verdict)),
            (Format::Csv, solution) => {
                let text = solution.map(|solution| puzzle.report().one_line(solution));
                puzzle.csv(out, &[&text.unwrap_or_default(), verdict.word()]);
            }
            (_, Some(solution)) => puzzle.print_grid(out, solution, follows),
            (_, None) => out.line(verdict.word()),
        }
    }
}
