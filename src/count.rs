//! What counting gives, for Sudoku and exact cover alike.

mod estimate;
mod sample;
mod tally;

pub use estimate::Estimate;
pub use sample::Sample;
pub(crate) use tally::Tally;

use crate::{Stats, Stop};
use std::fmt;
use std::str::FromStr;

/// A number of solutions, of any size: exact, or a lower bound if the work was
/// cut short. It prints as `288` or `1000+`.
#[derive(Clone, Debug)]
pub struct Count {
    pub(crate) tally: Tally,
    pub(crate) stop: Option<Stop>,
    pub(crate) stats: Stats,
    pub(crate) part: Option<Part>,
}

/// Which part of the whole a count is, if a shard was asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub shard: Shard,
    /// The way of counting. Two ways may share one total out differently.
    pub method: &'static str,
}

impl Count {
    /// The count, if it is exact and fits. [`Count::digits`] has any other.
    pub fn exact(&self) -> Option<u128> {
        self.tally.to_u128().filter(|_| self.stop.is_none())
    }

    /// The solutions counted, in decimal. A lower bound if there was a stop.
    pub fn digits(&self) -> String {
        self.tally.to_string()
    }

    /// What cut the count short. `None` means that it is exact.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The work that the search did. The band join does none of this kind.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.tally, if self.stop.is_some() { "+" } else { "" })
    }
}

/// One of `N` fixed parts of a count, parsed from `"I/N"` with `I` from 1. The
/// parts add up to the total if all use the same release and `enumerate` setting.
/// [`Merger`](crate::report::Merger) checks that, and adds them up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    index: usize,
    pub(crate) count: usize,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 0, count: 1 };

    /// Part `number`, from 1, of `count`. `None` if there is no such part.
    pub fn new(number: usize, count: usize) -> Option<Self> {
        (1..=count).contains(&number).then(|| Self { index: number - 1, count })
    }

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self.index + 1
    }

    /// This shard's part of a number of solutions that is already known.
    pub(crate) fn part_of(self, solutions: u64) -> u64 {
        solutions.saturating_sub(self.index as u64).div_ceil(self.count as u64)
    }

    /// This shard's pieces of work. Dealing them round evens out the sizes.
    pub(crate) fn deal<T>(self, pieces: Vec<T>) -> Vec<T> {
        pieces.into_iter().skip(self.index).step_by(self.count).collect()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number(), self.count)
    }
}

impl FromStr for Shard {
    type Err = crate::ReadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/');
        let shard = parts.and_then(|(i, n)| Self::new(i.parse().ok()?, n.parse().ok()?));
        shard.ok_or_else(|| crate::ReadError::new("a shard is I/N with I from 1 to N, such as 2/8"))
    }
}
