//! What counting gives, and how to ask for it, for Sudoku and exact cover alike.

mod estimate;
mod job;
mod tally;

pub use estimate::Estimate;
pub(crate) use job::Job;
pub(crate) use tally::Tally;

use crate::{Limits, Stats, Stop};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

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

/// How to count. The default is exact, on one thread, with a 1 GB cache.
///
/// ```
/// use quadrille::CountOptions;
/// use quadrille::sudoku::{Grid, Rules};
///
/// let empty = Grid::empty(Rules::new(4)?);
/// assert_eq!(empty.count(&CountOptions::new().with_threads(2)).exact(), Some(288));
/// assert_eq!(empty.count(&CountOptions::new().with_limit(100)).to_string(), "100+");
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct CountOptions {
    pub(crate) limits: Limits,
    pub(crate) limit: Option<u64>,
    pub(crate) threads: usize,
    pub(crate) shard: Shard,
    /// Whether a shard was asked for, even if only 1 of 1.
    is_sharded: bool,
    pub(crate) enumerate: bool,
    pub(crate) learning: bool,
    pub(crate) cache_bytes: usize,
    progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
}

impl Default for CountOptions {
    fn default() -> Self {
        Self {
            limits: Limits::new(),
            limit: None,
            threads: 1,
            shard: Shard::WHOLE,
            is_sharded: false,
            enumerate: false,
            learning: true,
            cache_bytes: 1_000_000_000,
            progress: None,
        }
    }
}

impl CountOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up at a timeout, or when cancelled.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Stops on reaching this many solutions.
    #[must_use]
    pub fn with_limit(self, solutions: u64) -> Self {
        Self { limit: Some(solutions), ..self }
    }

    /// Shares one count among this many threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Counts one part only.
    #[must_use]
    pub fn with_shard(self, shard: Shard) -> Self {
        Self { shard, is_sharded: true, ..self }
    }

    /// Whether to visit every solution, with no cache and no band join.
    #[must_use]
    pub fn with_enumerate(self, enumerate: bool) -> Self {
        Self { enumerate, ..self }
    }

    /// Whether the search that settles a grid's count, if that is small, may learn
    /// from its dead ends when the links prove slow. It may unless this says not.
    #[must_use]
    pub fn with_learning(self, learning: bool) -> Self {
        Self { learning, ..self }
    }

    /// Bounds the memory that the cache of subproblems may take.
    #[must_use]
    pub fn with_cache_bytes(self, cache_bytes: usize) -> Self {
        Self { cache_bytes, ..self }
    }

    /// Calls `report` often during a long count, from any of its threads, with
    /// a rough share of the work done, from 0 to 1.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }
}

impl CountOptions {
    /// Whether this many solutions of the whole problem reach the limit.
    pub(crate) fn is_enough(&self, found: u64) -> bool {
        self.limit.is_some_and(|limit| self.shard.part_of(found) >= limit)
    }

    /// The count to report when a search has visited `found` solutions of the whole problem.
    pub(crate) fn known(&self, found: u64, outcome: Result<(), Stop>) -> Count {
        let job = Job::new(self);
        let _ = job.report(&self.shard.part_of(found).into(), 1.0);
        job.note_outcome(outcome, Stats::default());
        Count { part: self.part("visit"), ..job.finish() }
    }

    fn part(&self, method: &'static str) -> Option<Part> {
        self.is_sharded.then_some(Part { shard: self.shard, method })
    }
}

impl fmt::Debug for CountOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CountOptions")
            .field("limits", &self.limits)
            .field("limit", &self.limit)
            .field("threads", &self.threads)
            .field("shard", &self.shard)
            .field("enumerate", &self.enumerate)
            .field("learning", &self.learning)
            .field("cache_bytes", &self.cache_bytes)
            .finish_non_exhaustive()
    }
}
