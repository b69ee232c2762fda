//! The solutions that have been reported, so that no other search reports one again.

use crate::cover::links::Index;
use rustc_hash::FxHashSet;

/// Only this many are remembered. From then on one search goes on alone.
const MOST: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Reported {
    /// Most problems never see a second search, so a solution is sorted only when one asks.
    unsorted: Vec<Vec<Index>>,
    sorted: FxHashSet<Vec<Index>>,
}

impl Reported {
    pub fn clear(&mut self) {
        self.unsorted.clear();
        self.sorted.clear();
    }

    pub fn is_full(&self) -> bool {
        self.unsorted.len() + self.sorted.len() >= MOST
    }

    pub fn add(&mut self, solution: &[Index]) {
        if !self.is_full() {
            self.unsorted.push(solution.to_vec());
        }
    }

    /// Whether a solution is among them. It is sorted on the way.
    pub fn has(&mut self, solution: &mut [Index]) -> bool {
        self.unsorted.iter_mut().for_each(|earlier| earlier.sort_unstable());
        self.sorted.extend(self.unsorted.drain(..));
        solution.sort_unstable();
        self.sorted.contains(&*solution)
    }
}
