//! `quadrille show`

use crate::args::{Format, InputArgs, RunArgs};
use crate::batch;
use crate::feed::Feed;
use crate::input::Puzzles;
use crate::labels::{self, LabelArgs};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Batch;
use crate::status::Status;
use anyhow::Result;
use quadrille::collection::{Label, Labeller};
use quadrille::sudoku::Solver;

/// A header waits for the first puzzle that can be read, but for no more records than this.
const MOST_READ_AHEAD: usize = 10_000;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille show --format line book.txt
  quadrille show --format sudokupad killer.txt
  quadrille show --format csv --with solution,rating,columns data.csv")]
pub struct Show {
    /// How to print; csv and json keep IDs and answer keys, and the last three are links
    #[arg(long, value_enum, default_value = "auto")]
    format: Format,
    #[command(flatten)]
    labels: LabelArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    input: InputArgs,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        if let Some(labeller) = self.labels.labeller(self.format)? {
            return self.label(&labeller.keeping_keys());
        }
        let printing = Printing::of_puzzles(self.format, &["solution"]);
        batch::each(&self.input, &self.run, printing, |puzzle, out| puzzle.show_with_key(out))
    }

    fn label(&self, labeller: &Labeller) -> Result<Status> {
        let mut puzzles = Puzzles::new(&self.input)?.within(&self.run);
        puzzles.keeps_columns = self.labels.with.contains(&Label::Columns);
        let ahead = if puzzles.keeps_columns { read_ahead(&mut puzzles) } else { Vec::new() };
        let sample = ahead.iter().flat_map(|batch| &batch.records).flatten().next();
        let printing = &labels::printing(self.format, labeller, sample);

        let mut feed = Feed::new(puzzles, &self.run);
        feed.ahead = ahead.into();
        let work = |solver: &mut Solver, batch: &Batch, out: &mut Output<'_>| {
            *solver = std::mem::take(solver).with_limits(batch.limits.clone());
            let before = solver.stats();
            let mut found = labeller.label(solver, batch.records.iter().flatten());
            batch.for_each(printing, out, |puzzle, out| {
                labels::print(puzzle, &found.next().expect("each puzzle has labels"), out);
            });
            out.stats += solver.stats().since(before);
        };
        Ok(batch::stream(
            &self.run,
            printing,
            |most, spent| feed.next(most, spent),
            Solver::new,
            work,
        ))
    }
}

/// The batches up to the first puzzle that can be read, whose columns name those of a table.
fn read_ahead(puzzles: &mut Puzzles<'_>) -> Vec<Batch> {
    let mut batches = Vec::new();
    while let Some(batch) = puzzles.next_batch(1) {
        let has_puzzle = batch.grids().next().is_some();
        batches.push(batch);
        if has_puzzle || batches.len() == MOST_READ_AHEAD {
            break;
        }
    }
    batches
}
