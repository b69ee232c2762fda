//! The cheapest solutions of a problem with costs.
//!
//! `taxes.rs` moves as much of the options' costs as it can onto the items, where every
//! solution pays it. `bounded.rs` then searches with what is left, which tells early
//! that a branch is too dear.

mod best;
mod bounded;
mod taxes;

use super::error::Error;
use super::problem::Problem;
use super::solutions::Solution;
use crate::{Limits, Stats, Stop};
use best::Best;
use bounded::BoundedSearch;
use std::num::NonZeroUsize;
use taxes::Taxes;

/// An iterator over a problem's cheapest solutions, each with its cost, cheapest first.
/// The first call of `next` does all the work.
#[derive(Clone, Debug)]
pub struct Cheapest<'a> {
    problem: &'a Problem,
    best: Best,
    limits: Limits,
    outcome: Option<Result<(), Stop>>,
    stats: Stats,
}

impl Problem {
    /// Searches for the `count` cheapest solutions. If the problem has no
    /// [costs](Problem::cost), they are those with the fewest options.
    ///
    /// ```
    /// use quadrille::cover::Problem;
    /// use std::num::NonZeroUsize;
    ///
    /// let problem: Problem = "a b\n a b |9\n a |3\n b |4".parse()?;
    /// let (cost, solution) = problem.cheapest(NonZeroUsize::MIN)?.next().unwrap();
    /// assert_eq!((cost, solution.options()), (7, &[1, 2][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cheapest(&self, count: NonZeroUsize) -> Result<Cheapest<'_>, Error> {
        let mut items = self.primary_items().zip(self.multiplicities());
        if let Some((name, _)) = items.find(|(_, times)| *times != (1..=1)) {
            return Err(Error::CostsWithMultiplicity(name.into()));
        }
        self.cost_ceiling().ok_or(Error::CostOverflow)?;
        let (best, limits) = (Best::new(count), Limits::new());
        Ok(Cheapest { problem: self, best, limits, outcome: None, stats: Stats::default() })
    }

    /// A cost that no solution passes, if it fits: each primary item pays its share of
    /// the option that is dearest for it.
    fn cost_ceiling(&self) -> Option<u64> {
        let mut dearest = vec![0; self.primary_count];
        for option in 0..self.option_count() {
            let size = self.primary_items_of(option).count() as u64;
            for (place, item) in (0..).zip(self.primary_items_of(option)) {
                let cost = self.cost(option);
                dearest[item] = dearest[item].max(cost / size + u64::from(place < cost % size));
            }
        }
        dearest.into_iter().try_fold(0, u64::checked_add)
    }
}

impl Cheapest<'_> {
    /// Gives up at these limits. The solutions are then the best that were found.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits: limits.started(), ..self }
    }

    /// What cut the search short, if anything did. Then there may be cheaper solutions.
    pub fn stop(&self) -> Option<Stop> {
        self.outcome?.err()
    }

    /// The work done.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn search(&mut self) -> Result<(), Stop> {
        // The plain search is far better at finding any solution at all, or that there is none.
        let mut plain = self.problem.solutions().with_limits(self.limits.clone());
        let first = plain.next();
        self.stats = plain.stats();
        let Some(first) = first else { return plain.stop().map_or(Ok(()), Err) };
        self.best.offer(self.problem, first);

        let watch = &self.limits.start();
        let mut search = BoundedSearch::new(self.problem, Taxes::raised(self.problem, watch)?);
        let outcome = search.run(&mut self.best, watch);
        self.stats += search.stats();
        outcome
    }
}

impl Iterator for Cheapest<'_> {
    type Item = (u64, Solution);

    fn next(&mut self) -> Option<(u64, Solution)> {
        if self.outcome.is_none() {
            self.outcome = Some(self.search());
        }
        self.best.take_cheapest()
    }
}
