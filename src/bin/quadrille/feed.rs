//! The batches that threads draw, each with its allowance of time.

use super::args::RunArgs;
use super::input::Puzzles;
use super::puzzle::Batch;
use quadrille::Limits;
use quadrille::sudoku::Grid;
use std::collections::VecDeque;
use std::time::Duration;

/// Verdicts are found for a whole batch before anything else is done for its puzzles. So
/// under a timeout, a puzzle whose verdict could take long gets a batch and a clock of its own.
pub struct Feed<'a> {
    puzzles: Puzzles<'a>,
    timeout: Option<Duration>,
    /// Whether the engine takes next to no time for the verdict on a classic 9x9.
    pub has_quick_engine: bool,
    /// Batches that have been read, and not yet drawn.
    pub ahead: VecDeque<Batch>,
}

impl<'a> Feed<'a> {
    pub fn new(puzzles: Puzzles<'a>, run: &RunArgs) -> Self {
        Self {
            puzzles: puzzles.within(run),
            timeout: run.timeout,
            has_quick_engine: true,
            ahead: VecDeque::new(),
        }
    }

    /// About `most` puzzles, in the memory of a `spent` batch.
    pub fn next(&mut self, most: usize, spent: Option<Batch>) -> Option<Batch> {
        self.puzzles.spare = spent.map(|batch| batch.records).unwrap_or_default();
        let mut batch = self.ahead.pop_front().or_else(|| self.puzzles.next_batch(most))?;
        let Some(timeout) = self.timeout else { return Some(batch) };
        if !batch.grids().all(|grid| self.is_quick(grid)) {
            while batch.records.len() > 1 {
                self.ahead.push_front(batch.split_off_last());
            }
        }
        batch.limits = match batch.records.len() {
            1 => Limits::new().with_timeout(timeout.saturating_sub(batch.time_spent)).started(),
            _ => Limits::new().with_timeout(timeout),
        };
        Some(batch)
    }

    fn is_quick(&self, grid: &Grid) -> bool {
        self.has_quick_engine && grid.rules().is_classic_9x9() && !grid.has_marks()
    }

    /// Reads to the end, and says how many records there are. An input that
    /// cannot be opened counts as one.
    pub fn read_all(&mut self) -> u64 {
        let mut total = 0;
        while let Some(batch) = self.puzzles.next_batch(1) {
            let first = total;
            total += batch.records.len().max(1) as u64;
            self.ahead.push_back(Batch { first, ..batch });
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::args::SolvingArgs;
    use clap::{Args, Command, FromArgMatches};

    /// The sizes of the batches that three copies of a puzzle make.
    fn batches(puzzle: &str, flags: &[&str]) -> Vec<usize> {
        let book = [puzzle; 3].join("\n");
        let command = SolvingArgs::augment_args(Command::new("solve"));
        let matches = command.get_matches_from([&["solve", &book], flags].concat());
        let args = SolvingArgs::from_arg_matches(&matches).unwrap();
        let mut feed = Feed::new(Puzzles::new(&args.input).unwrap(), &args.run);
        std::iter::from_fn(|| feed.next(10, None)).map(|batch| batch.records.len()).collect()
    }

    #[test]
    fn a_puzzle_that_could_be_slow_shares_its_clock_with_no_other() {
        let (classic, large) = (".".repeat(81), ".".repeat(256));
        assert_eq!(batches(&large, &["--timeout", "9"]), [1, 1, 1]);
        assert_eq!(batches(&classic, &["--timeout", "9"]), batches(&classic, &[]));
        assert!(batches(&large, &[]).len() < 3);
    }
}
