//! The solutions that have been reported, so that no other search reports one again.

use crate::cover::links::Index;
use rustc_hash::FxHashSet;

/// Only this many are remembered. From then on one search goes on alone.
const MOST: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Reported {
    /// Most problems never see a second search. So until one asks, solutions only
    /// lie here, one after another, with their lengths.
    options: Vec<Index>,
    lengths: Vec<usize>,
    sorted: FxHashSet<Vec<Index>>,
}

impl Reported {
    pub fn clear(&mut self) {
        self.options.clear();
        self.lengths.clear();
        self.sorted.clear();
    }

    pub fn is_full(&self) -> bool {
        self.lengths.len() + self.sorted.len() >= MOST
    }

    pub fn add(&mut self, solution: &[Index]) {
        if !self.is_full() {
            self.options.extend_from_slice(solution);
            self.lengths.push(solution.len());
        }
    }

    /// Whether a solution is among them. It is sorted on the way.
    pub fn has(&mut self, solution: &mut [Index]) -> bool {
        while let Some(length) = self.lengths.pop() {
            let mut earlier = self.options.split_off(self.options.len() - length);
            earlier.sort_unstable();
            self.sorted.insert(earlier);
        }
        solution.sort_unstable();
        self.sorted.contains(&*solution)
    }
}
