//! Solutions, one at a time.

use super::links::Links;
use super::problem::Problem;
use super::restarts::Restarts;
use crate::limits::Watch;
use crate::{Limits, Stats, Stop};

/// Options that together cover every primary item exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(Vec<usize>);

impl Solution {
    /// The options' numbers, from 0, in rising order.
    pub fn options(&self) -> &[usize] {
        &self.0
    }
}

/// A lazy iterator over a problem's solutions. Their order is not promised.
#[derive(Clone, Debug)]
pub struct Search {
    restarts: Restarts,
    watch: Watch,
    stop: Option<Stop>,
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
        Search::new(|links| self.encode(links))
    }
}

impl Search {
    pub(crate) fn new(build: impl FnOnce(&mut Links)) -> Self {
        let mut restarts = Restarts::default();
        restarts.load(build);
        Self { restarts, watch: Watch::default(), stop: None }
    }

    /// Ends the iteration at these limits. The timeout runs from this call.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { watch: limits.start(), ..self }
    }

    /// What cut the iteration short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.restarts.stats()
    }
}

impl Iterator for Search {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let found = self.restarts.next(&self.watch);
        self.stop = found.err();
        found.ok()?.then(|| {
            let chosen = self.restarts.links().chosen_options();
            let mut options: Vec<usize> = chosen.map(|option| option as usize).collect();
            options.sort_unstable();
            Solution(options)
        })
    }
}
