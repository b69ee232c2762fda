//! How to ask for a count, and which way it is then made.

use crate::count::Part;
use crate::cover::engine::{Engine, Learning};
use crate::{Count, Limits, Shard, Stats, Stop};
use std::fmt;
use std::sync::Arc;

/// Up to a limit as near as this, the search that lists solutions gets there soonest.
const NEAR_LIMIT: u64 = 25_000;

type Progress = dyn Fn(f64, &Count) + Send + Sync;

/// How to count, estimate or sample. The default is to the end, on one thread, with a 1 GB cache.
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
    pub(crate) engine: Engine,
    pub(crate) learning: Learning,
    pub(crate) seed: u64,
    pub(crate) cache_bytes: usize,
    pub(super) progress: Option<Arc<Progress>>,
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
            engine: Engine::Dlx,
            learning: Learning::WhenSlow,
            seed: 0,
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

    /// With any engine but the links, a problem's count visits each solution, which suits
    /// a hard problem that has few. For a grid, the engine is up to the solver.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Says whether a slow search for a problem's first few solutions gets help.
    #[must_use]
    pub fn with_learning(self, learning: Learning) -> Self {
        Self { learning, ..self }
    }

    /// Seeds the random choices. The same seed gives the same estimate or sample.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Bounds the memory that the cache of subproblems may take.
    #[must_use]
    pub fn with_cache_bytes(self, cache_bytes: usize) -> Self {
        Self { cache_bytes, ..self }
    }

    /// Calls `report` often during a long count, from any of its threads, with
    /// a rough share of the work done, from 0 to 1, and the solutions so far.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(f64, &Count) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }
}

impl CountOptions {
    /// The choice between the two ways to count. A count first visits this many
    /// solutions with the search that lists them, and is done if they run out. Otherwise
    /// it starts again on threads, with the cache and the bit sets, or the band join.
    ///
    /// `usual` is how many are worth a first look. An engine that was asked for by name
    /// is `alone`, and visits them all.
    pub(crate) fn solutions_to_visit(&self, usual: u64, alone: bool) -> u64 {
        match self.limit {
            _ if alone => u64::MAX,
            Some(limit) if limit <= NEAR_LIMIT && self.shard.count == 1 => limit,
            _ => usual,
        }
    }

    /// Whether this many solutions of the whole problem reach the limit.
    pub(crate) fn is_enough(&self, found: u64) -> bool {
        self.limit.is_some_and(|limit| self.shard.part_of(found) >= limit)
    }

    /// The count to report when a search has visited `found` solutions of the whole problem.
    #[inline]
    pub(crate) fn visited(&self, found: u64, stop: Option<Stop>, stats: Stats) -> Count {
        let (solutions, stop) = match self.limit {
            Some(limit) if self.is_enough(found) => (limit, Some(Stop::Limit)),
            _ => (self.shard.part_of(found), stop),
        };
        Count { tally: solutions.into(), stop, stats, part: self.part("visit") }
    }

    /// The same, with one allowance for all the steps of a count.
    pub(crate) fn started(&self) -> Self {
        Self { limits: self.limits.clone().started(), ..self.clone() }
    }

    /// The same for a sample, which is always of all the solutions.
    pub(crate) fn for_sample(&self) -> Self {
        Self { limit: None, shard: Shard::WHOLE, is_sharded: false, ..self.started() }
    }

    pub(super) fn part(&self, method: &'static str) -> Option<Part> {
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
            .field("seed", &self.seed)
            .field("cache_bytes", &self.cache_bytes)
            .finish_non_exhaustive()
    }
}
