//! The cheapest solutions that have been found so far.

use crate::cover::problem::Problem;
use crate::cover::solutions::Solution;
use std::collections::BTreeSet;
use std::num::NonZeroUsize;

#[derive(Clone, Debug)]
pub(super) struct Best {
    wanted: NonZeroUsize,
    /// A set, so that a solution may be offered twice.
    solutions: BTreeSet<(u64, Solution)>,
}

impl Best {
    pub fn new(wanted: NonZeroUsize) -> Self {
        Self { wanted, solutions: BTreeSet::new() }
    }

    /// What a solution must cost less than to be of any use, once there are enough.
    pub fn cutoff(&self) -> Option<u64> {
        let dearest = self.solutions.last().filter(|_| self.solutions.len() == self.wanted.get());
        dearest.map(|&(cost, _)| cost)
    }

    pub fn offer(&mut self, problem: &Problem, solution: Solution) {
        let cost = solution.options().iter().map(|&option| problem.cost(option)).sum();
        self.solutions.insert((cost, solution));
        if self.solutions.len() > self.wanted.get() {
            self.solutions.pop_last();
        }
    }

    pub fn take_cheapest(&mut self) -> Option<(u64, Solution)> {
        self.solutions.pop_first()
    }
}
