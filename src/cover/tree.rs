//! A search tree, as counting, splitting and estimating see it.

use super::links::Index;
use super::observer::Observer;
use super::search::{AlgorithmX, Pause};
use crate::Stats;
use crate::random::Random;

/// A search that can pause anywhere, and be steered from branch to branch.
/// [`AlgorithmX`] says what each method does.
pub(super) trait Tree: Clone + Sync {
    fn run(&mut self, tries: u64, observer: &mut impl Observer) -> Pause;
    fn rewind(&mut self);
    fn run_to_branch(&mut self) -> Index;
    fn commit(&mut self, way: Index);
    fn progress(&self, skip: usize) -> f64;
    fn stats(&self) -> Stats;

    /// Commits the latest branch, which has this many ways, to one at random.
    /// Returns one over the chance that it had.
    fn commit_at_random(&mut self, ways: Index, random: &mut Random) -> f64;

    /// A search that keeps no weights does nothing here.
    fn weigh_dead_ends(&mut self) {}

    fn without_weights(&mut self, moves: impl FnOnce(&mut Self)) {
        moves(self);
    }
}

impl Tree for AlgorithmX {
    fn run(&mut self, tries: u64, observer: &mut impl Observer) -> Pause {
        self.run(tries, observer)
    }

    fn rewind(&mut self) {
        self.rewind(&mut ());
    }

    fn run_to_branch(&mut self) -> Index {
        self.run_to_branch()
    }

    fn commit(&mut self, way: Index) {
        self.commit(way);
    }

    fn progress(&self, skip: usize) -> f64 {
        self.progress(skip)
    }

    fn stats(&self) -> Stats {
        self.stats()
    }

    fn commit_at_random(&mut self, ways: Index, random: &mut Random) -> f64 {
        self.commit(random.below(ways as usize) as Index);
        f64::from(ways)
    }

    fn weigh_dead_ends(&mut self) {
        self.weigh_dead_ends();
    }

    fn without_weights(&mut self, moves: impl FnOnce(&mut Self)) {
        self.without_weights(moves);
    }
}
