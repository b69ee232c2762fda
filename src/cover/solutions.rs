//! Solutions, one at a time.

use super::engine::{Engine, Learning};
use super::links::Index;
use super::multiplicity::AlgorithmM;
use super::problem::Problem;
use super::scheduler::Scheduler;
use super::search::Pause;
use super::tree::Tree;
use crate::limits::Watch;
use crate::{Limits, Stats, Stop};

/// Options that together cover every primary item exactly once, or as often as its
/// multiplicity says.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Vec<usize>);

impl Solution {
    pub(super) fn new(chosen: impl Iterator<Item = Index>) -> Self {
        let mut options: Vec<usize> = chosen.map(|option| option as usize).collect();
        options.sort_unstable();
        Self(options)
    }

    /// The options' numbers, from 0, in rising order.
    pub fn options(&self) -> &[usize] {
        &self.0
    }
}

/// A lazy iterator over a problem's solutions. Their order is not promised.
#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    watch: Watch,
    stop: Option<Stop>,
}

#[derive(Clone, Debug)]
enum Method {
    Plain(Box<Scheduler>),
    Multiplicities(Box<AlgorithmM>),
}

impl Problem {
    /// Searches for solutions, doing only the work for those that are asked for.
    ///
    /// ```
    /// use quadrille::cover::Problem;
    ///
    /// let problem: Problem = "a b c\n a\n b c\n a b\n c".parse()?;
    /// let mut found: Vec<Vec<usize>> = problem.solutions().map(|s| s.options().to_vec()).collect();
    /// found.sort();
    /// assert_eq!(found, [[0, 1], [2, 3]]);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn solutions(&self) -> Search {
        if self.has_multiplicities() {
            Search::by(Method::Multiplicities(Box::new(AlgorithmM::new(self))))
        } else {
            let mut scheduler = Box::<Scheduler>::default();
            scheduler.load(self.to_links());
            Search::by(Method::Plain(scheduler))
        }
    }
}

impl Search {
    fn by(method: Method) -> Self {
        Self { method, watch: Watch::default(), stop: None }
    }

    /// Ends the iteration at these limits. The timeout runs from this call.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { watch: limits.start(), ..self }
    }

    /// Starts with another search than the links. A problem with multiplicities stays
    /// on the links in any case.
    #[must_use]
    pub fn with_engine(mut self, engine: Engine) -> Self {
        if let Method::Plain(scheduler) = &mut self.method {
            scheduler.engine = engine;
        }
        self
    }

    /// Shares a slow search among this many threads. The solutions and their order
    /// stay the same.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        if let Method::Plain(scheduler) = &mut self.method {
            scheduler.spare_threads = threads.saturating_sub(1);
        }
        self
    }

    /// Says whether a slow search gets help. Without this it is [`Learning::WhenSlow`].
    /// A problem with multiplicities stays on the links in any case.
    ///
    /// ```
    /// use quadrille::cover::{Learning, Problem};
    ///
    /// let problem: Problem = "a b c\n a b\n b c\n a c".parse()?;
    /// let mut search = problem.solutions().with_learning(Learning::AtOnce);
    /// assert_eq!(search.next(), None);
    /// assert_eq!(search.stats().learned(), 1);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    #[must_use]
    pub fn with_learning(mut self, learning: Learning) -> Self {
        if let Method::Plain(scheduler) = &mut self.method {
            scheduler.learning = learning;
        }
        self
    }

    /// What cut the iteration short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        match &self.method {
            Method::Plain(scheduler) => scheduler.stats(),
            Method::Multiplicities(search) => search.stats(),
        }
    }
}

impl Iterator for Search {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let found = match &mut self.method {
            Method::Plain(scheduler) => search_on(scheduler, &self.watch),
            Method::Multiplicities(search) => search.next(&self.watch),
        };
        self.stop = found.err();
        found.ok()?.then(|| match &self.method {
            Method::Plain(scheduler) => Solution::new(scheduler.solution().iter().copied()),
            Method::Multiplicities(search) => Solution::new(search.links().chosen_options()),
        })
    }
}

/// Searches on to the next solution. Returns whether there is one.
fn search_on(scheduler: &mut Scheduler, watch: &Watch) -> Result<bool, Stop> {
    loop {
        watch.check()?;
        match scheduler.step(watch) {
            Pause::OutOfTries => {}
            pause => return Ok(pause == Pause::Solution),
        }
    }
}
