//! `quadrille count`

use crate::args::{Format, SolvingArgs};
use crate::counting::{self, Answer, CountArgs};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::{batch, interrupt};
use anyhow::Result;
use quadrille::sudoku::{Engine, Solver, Verdict};
use quadrille::{CountOptions, Limits};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille count ................
  quadrille count --estimate sparse.txt")]
pub struct Count {
    #[command(flatten)]
    counting: CountArgs,
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    #[command(flatten)]
    solving: SolvingArgs,
}

impl Count {
    pub fn run(self) -> Result<Status> {
        let printing = &Printing::begin(self.format, &["count"]);
        let learning = self.solving.engine.may_learn();
        let options = self.counting.options(&self.solving.run).with_learning(learning);
        // Most puzzles have one solution or none, and the lanes settle those in bulk.
        let in_bulk = self.solving.engine.engine() != Engine::Backtrack && !self.counting.estimate;
        let feed = batch::feed(&self.solving)?;
        Ok(batch::solving(&self.solving, feed, printing, |solver, batch, out| {
            let mut verdicts = solver.check_batch(batch.grids().filter(|_| in_bulk)).into_iter();
            let mut interrupted = false;
            batch.for_each(printing, out, |puzzle, out| match verdicts.next() {
                _ if interrupted => {}
                Some(Verdict::Unique(_)) if self.counting.is_whole() && self.format.is_plain() => {
                    out.text("1\n")
                }
                verdict => {
                    self.print(puzzle, &self.answer(solver, puzzle, verdict, &options, out), out);
                    interrupted = interrupt::happened();
                }
            });
        }))
    }

    fn answer(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle<'_>,
        verdict: Option<Verdict>,
        options: &CountOptions,
        out: &mut Output<'_>,
    ) -> Answer {
        let grid = puzzle.grid();
        if self.counting.estimate {
            let limits = counting::limits(&self.solving.run);
            return Answer::Estimated(grid.estimate(self.counting.seed, &limits));
        }
        let Some(verdict) = verdict else {
            return Answer::Counted(solver.count_one_by_one(grid, options));
        };
        let quick = solver.count_from(&verdict, options).or_else(|| grid.count_if_few(options));
        Answer::Counted(quick.unwrap_or_else(|| {
            // Waiting for its turn lets one long count at a time have every core.
            out.flush();
            let copy = grid.clone();
            let estimate = move |limits: &Limits| copy.estimate(0, limits);
            let run = &self.solving.run;
            let options = self.counting.options_for_long_count(run, puzzle.place(), estimate);
            grid.count(&options.with_learning(self.solving.engine.may_learn()))
        }))
    }

    fn print(&self, puzzle: &Puzzle<'_>, answer: &Answer, out: &mut Output<'_>) {
        match (self.format, answer) {
            (Format::Json, Answer::Counted(count)) => out.json(puzzle.report().counted(count)),
            (Format::Json, Answer::Estimated(guess)) => out.json(puzzle.report().estimated(guess)),
            (Format::Csv, _) => puzzle.csv(out, &[&answer.to_string()]),
            _ => out.line(answer),
        }
        answer.settle(out).inspect(|warning| puzzle.say(out, warning));
    }
}
