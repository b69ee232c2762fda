//! `quadrille count`

use crate::args::{Format, SolvingArgs};
use crate::counting::{self, Answer, CountArgs};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::{batch, interrupt};
use anyhow::Result;
use quadrille::CountOptions;
use quadrille::report::with_position;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille count ................
  quadrille count --estimate sparse.txt")]
pub struct Count {
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    #[command(flatten)]
    counting: CountArgs,
    #[command(flatten)]
    solving: SolvingArgs,
}

impl Count {
    pub fn run(self) -> Result<Status> {
        let printing = &Printing::begin(self.format, &["count"]);
        let mut feed = batch::feed(&self.solving)?;
        // Only a shard says where each puzzle stands among the rest.
        let total = self.counting.shard.map_or(1, |_| feed.read_all());
        Ok(batch::solving(&self.solving, feed, printing, |solver, batch, out| {
            let options = self.counting.options(batch.limits.clone());
            let grids = batch.grids().filter(|_| !self.counting.estimate);
            let mut counts = solver.clone().count_batch(grids, &options);
            out.stats += counts.stats();
            let mut interrupted = false;
            batch.for_each(printing, out, |puzzle, out| {
                if interrupted {
                    return;
                }
                let answer = match counts.next_with(|options| self.long(options, puzzle, out)) {
                    Some(count) => Answer::Counted(count),
                    None => Answer::Estimated(puzzle.grid().estimate(&options)),
                };

                self.print(puzzle, &answer, total, out);
                interrupted = interrupt::happened();
            });
        }))
    }

    /// Waiting for its turn lets one long count at a time have every core.
    fn long(
        &self,
        options: CountOptions,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) -> CountOptions {
        out.flush();
        let grid = puzzle.grid().clone();
        let estimate = move |options: &CountOptions| grid.estimate(options);
        counting::for_long_count(options, &self.solving.run, puzzle.place(), estimate)
    }

    #[inline]
    fn print(&self, puzzle: &Puzzle<'_>, answer: &Answer, total: u64, out: &mut Output<'_>) {
        match (self.format, answer) {
            (Format::Json, Answer::Counted(count)) => {
                out.json(with_position(puzzle.report().counted(count), puzzle.ordinal + 1, total))
            }
            (Format::Json, Answer::Estimated(guess)) => out.json(puzzle.report().estimated(guess)),
            (Format::Csv, _) => puzzle.csv(out, &[&answer.to_string()]),
            // The usual answer skips the formatter, which is slow beside an easy puzzle.
            (_, Answer::Counted(count)) if count.exact() == Some(1) => out.text("1\n"),
            _ => out.line(answer),
        }
        answer.settle(out).inspect(|warning| puzzle.say(out, warning));
    }
}
