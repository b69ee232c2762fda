//! Finding solutions one at a time, with restarts.
//!
//! One bad guess near the top can hold a search for minutes in a subtree that
//! has no solution. Starting again, with the weights learnt down there, puts
//! the troublesome items first. Runs grow geometrically, so that little is
//! wasted where one long run is needed after all. Restarts end at the first
//! solution, so that none is found twice.

use super::links::Links;
use super::observer::Observer;
use super::search::{AlgorithmX, Pause};
use crate::Stats;
use crate::limits::Watch;

/// The shortest run has the square of the number of primary items, over this,
/// in nodes: 2,000 for a 9x9 Sudoku. Larger problems need longer to learn anything.
const RUN_DIVISOR: u64 = 50;

/// A later run is as long as all before it, over this.
const GROWTH_DIVISOR: u64 = 4;

/// How many nodes pass between looks at the clock.
pub(crate) const NODES_PER_LOOK: u64 = 1 << 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Restarts {
    search: AlgorithmX,
    found_one: bool,
    runs: u64,
    /// The node count at which the present run ends.
    run_end: u64,
    /// The share of the tree that was done when the present run began.
    progress: f64,
}

impl Restarts {
    pub fn load(&mut self, matrix: Links) {
        self.search.load(matrix);
        self.search.weigh_dead_ends();
        self.found_one = false;
        self.runs = 0;
        self.progress = 0.0;
        self.begin_run();
    }

    /// Searches on for a short while, and charges the nodes to `watch`.
    pub fn step(&mut self, watch: &Watch, observer: &mut impl Observer) -> Pause {
        let before = self.stats().nodes;
        let mut nodes = NODES_PER_LOOK.min(watch.nodes_left());
        if !self.found_one {
            if self.stats().nodes >= self.run_end {
                self.end_run(observer);
            }
            nodes = nodes.min(self.run_end - self.stats().nodes);
        }
        let pause = self.search.run(nodes, observer);
        watch.spend(self.stats().nodes - before);
        self.found_one |= pause == Pause::Solution;
        pause
    }

    fn begin_run(&mut self) {
        self.runs += 1;
        let items = self.links().primary_lengths().len().max(256) as u64;
        let (shortest, nodes) = (items * items / RUN_DIVISOR, self.stats().nodes);
        self.run_end = nodes + shortest.max(nodes / GROWTH_DIVISOR);
    }

    fn end_run(&mut self, observer: &mut impl Observer) {
        // A search that is getting through its tree is better left to finish.
        let progress = self.search.progress(0);
        let gain = progress - self.progress;
        if gain * (4 * self.runs + 4) as f64 > 1.0 - progress {
            self.progress = progress;
        } else {
            self.search.rewind(observer);
            observer.restarted();
            self.progress = 0.0;
        }
        self.begin_run();
    }

    /// Undoes everything, for an observer that wants to see the links restored.
    #[cfg(feature = "render")]
    pub fn rewind(&mut self, observer: &mut impl Observer) {
        self.search.rewind(observer);
    }

    pub fn take_links(&mut self) -> Links {
        self.search.take_links()
    }

    pub fn links(&self) -> &Links {
        self.search.links()
    }

    pub fn stats(&self) -> Stats {
        self.search.stats()
    }
}
