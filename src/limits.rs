//! When to give up, and how much work was done.

use std::fmt;
use std::ops::AddAssign;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use web_time::Instant;

/// When to give up on one puzzle or problem. The default is never. Whatever may work
/// for long takes these by its `with_limits`.
///
/// ```
/// use quadrille::sudoku::{Grid, Rules};
/// use quadrille::{CountOptions, Limits, Stop};
/// use std::time::Duration;
///
/// let limits = Limits::new().with_timeout(Duration::from_millis(10));
/// let count = Grid::empty(Rules::new(16)?).count(&CountOptions::new().with_limits(limits));
/// assert_eq!(count.stop(), Some(Stop::Timeout));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    timeout: Option<Duration>,
    node_budget: Option<u64>,
    poll: Option<Arc<Poll>>,
    /// These two are set once the work has started.
    clock: Option<Arc<Clock>>,
    progress: Option<Arc<Progress>>,
}

/// The search never goes on after a panic in the closure, so it is unwind safe.
struct Poll(AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>);

impl fmt::Debug for Poll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Poll")
    }
}

#[derive(Debug)]
struct Clock {
    started: Instant,
    paused_nanoseconds: AtomicU64,
}

impl Clock {
    fn elapsed(&self) -> Duration {
        let paused = Duration::from_nanos(self.paused_nanoseconds.load(Relaxed));
        self.started.elapsed().saturating_sub(paused)
    }
}

/// What the steps and threads of one piece of work share.
#[derive(Debug, Default)]
struct Progress {
    nodes: AtomicU64,
    /// The polling closure has to say so only once.
    told_to_stop: AtomicBool,
}

impl Limits {
    /// No limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after this long on each puzzle or problem.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Gives up on each puzzle or problem after about this many [nodes](Stats::nodes).
    /// Unlike a timeout, it stops at the same point on every machine. A clock that has
    /// [started](Limits::started) runs on, but the nodes are counted afresh.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Rules};
    /// use quadrille::{Limits, Stop};
    ///
    /// let limits = Limits::new().with_node_budget(1_000);
    /// let mut solutions = Grid::empty(Rules::default()).solutions().with_limits(limits);
    /// assert!(solutions.by_ref().count() < 1_000);
    /// assert_eq!(solutions.stop(), Some(Stop::NodeBudget));
    /// ```
    #[must_use]
    pub fn with_node_budget(mut self, nodes: u64) -> Self {
        self.node_budget = Some(nodes);
        self.progress = None;
        self
    }

    /// Calls `should_stop` often, from the threads that do the work, and gives up
    /// once it returns true. So a program can show progress, or stop a search when
    /// another thread sets a flag.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Rules};
    /// use quadrille::{CountOptions, Limits, Stop};
    ///
    /// let options = CountOptions::new().with_limits(Limits::new().with_poll(|| true));
    /// assert_eq!(Grid::empty(Rules::new(16)?).count(&options).stop(), Some(Stop::Cancelled));
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    #[must_use]
    pub fn with_poll(mut self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.poll = Some(Arc::new(Poll(AssertUnwindSafe(Box::new(should_stop)))));
        self
    }

    /// Starts the clock and the node budget now. Every call that is given these
    /// limits then draws on the same allowance, rather than on a fresh one.
    #[must_use]
    pub fn started(mut self) -> Self {
        // With no timeout the clock is never read.
        if self.timeout.is_some() && self.clock.is_none() {
            let clock = Clock { started: Instant::now(), paused_nanoseconds: AtomicU64::new(0) };
            self.clock = Some(Arc::new(clock));
        }
        if self.node_budget.is_some() || self.poll.is_some() {
            self.progress.get_or_insert_default();
        }
        self
    }

    /// Fails if limits that have [started](Limits::started) are used up. This is for a
    /// caller's own loops.
    pub fn check(&self) -> Result<(), Stop> {
        self.start().check()
    }

    /// Stops the clock during `wait`, which is no part of the work.
    pub fn paused<T>(&self, wait: impl FnOnce() -> T) -> T {
        let Some(clock) = &self.clock else { return wait() };
        let began = Instant::now();
        let outcome = wait();
        clock.paused_nanoseconds.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
        outcome
    }

    /// Starts on one puzzle or problem.
    #[inline]
    pub(crate) fn start(&self) -> Watch {
        Watch(self.clone().started())
    }
}

/// Why work ended before its answer was complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// As many solutions were found as were asked for.
    #[error("the limit on solutions was reached")]
    Limit,
    /// Time ran out.
    #[error("time ran out")]
    Timeout,
    /// The polling closure said to stop.
    #[error("interrupted")]
    Cancelled,
    /// The budget of nodes was used up.
    #[error("the node budget ran out")]
    NodeBudget,
}

/// [`Limits`] with the clock running. Long loops look at it now and then.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watch(Limits);

impl Watch {
    pub fn check(&self) -> Result<(), Stop> {
        let timing = self.0.clock.as_ref().zip(self.0.timeout);
        if self.is_told_to_stop() {
            Err(Stop::Cancelled)
        } else if self.nodes_left() == 0 {
            Err(Stop::NodeBudget)
        } else if timing.is_some_and(|(clock, timeout)| clock.elapsed() >= timeout) {
            Err(Stop::Timeout)
        } else {
            Ok(())
        }
    }

    /// Charges nodes to the budget.
    #[inline]
    pub fn spend(&self, nodes: u64) {
        if let Some(progress) = &self.0.progress {
            progress.nodes.fetch_add(nodes, Relaxed);
        }
    }

    #[inline]
    pub fn nodes_left(&self) -> u64 {
        match (self.0.node_budget, &self.0.progress) {
            (Some(budget), Some(progress)) => budget.saturating_sub(progress.nodes.load(Relaxed)),
            _ => u64::MAX,
        }
    }

    fn is_told_to_stop(&self) -> bool {
        let (Some(poll), Some(progress)) = (&self.0.poll, &self.0.progress) else { return false };
        if !progress.told_to_stop.load(Relaxed) && (*poll.0)() {
            progress.told_to_stop.store(true, Relaxed);
        }
        progress.told_to_stop.load(Relaxed)
    }
}

/// Work done, in units that are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) nodes: u64,
    pub(crate) guesses: u64,
    pub(crate) updates: u64,
    pub(crate) bit_set_nodes: u64,
    pub(crate) swept: u64,
    pub(crate) steps: u64,
    pub(crate) learned: u64,
}

impl Stats {
    /// Options tried, forced or not. In Sudoku, digits that a search wrote.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Times that a search had to pick among several options.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Nodes unlinked from their lists.
    pub fn updates(&self) -> u64 {
        self.updates
    }

    /// Entries of the matrix that the lanes swept, each for 512 nodes at once. With none,
    /// they never ran.
    pub fn swept(&self) -> u64 {
        self.swept
    }

    /// Looks that the learner took at an item or a clause. With none, it never ran.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Clauses learned, one from each of the learner's dead ends.
    pub fn learned(&self) -> u64 {
        self.learned
    }

    /// Those of the [nodes](Stats::nodes) that a count tried on bit sets, not on the links.
    pub fn bit_set_nodes(&self) -> u64 {
        self.bit_set_nodes
    }

    /// The work done after `earlier` was taken.
    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        Self {
            nodes: self.nodes - earlier.nodes,
            guesses: self.guesses - earlier.guesses,
            updates: self.updates - earlier.updates,
            bit_set_nodes: self.bit_set_nodes - earlier.bit_set_nodes,
            swept: self.swept - earlier.swept,
            steps: self.steps - earlier.steps,
            learned: self.learned - earlier.learned,
        }
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.guesses += other.guesses;
        self.updates += other.updates;
        self.bit_set_nodes += other.bit_set_nodes;
        self.swept += other.swept;
        self.steps += other.steps;
        self.learned += other.learned;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn started_limits_are_one_allowance_and_others_start_afresh() {
        let fresh = Limits::new().with_node_budget(10);
        let started = fresh.clone().started();
        [&fresh, &started].into_iter().for_each(|limits| limits.start().spend(10));
        assert_eq!((fresh.check(), started.check()), (Ok(()), Err(Stop::NodeBudget)));
        assert_eq!(started.with_node_budget(10).check(), Ok(()));
    }

    #[test]
    fn a_pause_is_taken_off_the_clock_of_every_copy() {
        let limits = Limits::new().with_timeout(Duration::from_secs(3600)).started();
        let (clock, nap) = (limits.clock.clone().unwrap(), Duration::from_millis(2));
        limits.with_node_budget(1).paused(|| std::thread::sleep(nap));
        assert!(clock.elapsed() + nap <= clock.started.elapsed());
    }
}
