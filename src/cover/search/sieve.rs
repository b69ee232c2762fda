//! Many short searches of one matrix, each for a solution that holds a certain option.
//!
//! Loading a matrix takes longer than most of these searches, so it stays in the links.
//! An option that is in no solution is struck for good, and what that forces is chosen
//! for good. The items keep their weights, too. So each search is easier than the last.

use super::{AlgorithmX, Pause};
use crate::Stats;
use crate::cover::links::walk::Plain;
use crate::cover::links::{COVERED, Index, Links};
use crate::limits::Watch;

pub(crate) struct Sieve {
    search: AlgorithmX,
}

impl Sieve {
    /// The matrix must have a solution, and no colours.
    pub fn new(matrix: Links) -> Self {
        assert!(!matrix.has_colours());
        let mut search = AlgorithmX::default();
        search.load(matrix);
        search.weigh_dead_ends();
        let mut sieve = Self { search };
        sieve.choose_forced();
        sieve
    }

    /// Looks, for up to `nodes`, for a solution in which `option` covers the primary `item`.
    /// It must not be in every solution. If it is in none, it is struck.
    pub fn test(&mut self, item: Index, option: Index, nodes: u64, watch: &Watch) -> Pause {
        let Some(node) = self.find(item, option) else { return Pause::Finished };
        let search = &mut self.search;
        let before = search.tries;
        search.links.hide_options::<Plain>(item, &mut ());
        search.alive = search.links.choose::<Plain>(node, &mut ());
        let pause = search.run(nodes.min(watch.nodes_left()), &mut ());
        watch.spend(search.tries - before);
        if pause == Pause::Finished {
            search.rewind(&mut ());
            search.links.strike(node);
            self.choose_forced();
        }
        pause
    }

    /// The options of the solution that the last test found.
    pub fn solution(&self) -> Vec<Index> {
        self.search.links.chosen_options().collect()
    }

    /// From now on, tries this option of the primary `item` only after its rivals.
    pub fn put_last(&mut self, item: Index, option: Index) {
        if let Some(node) = self.find(item, option) {
            self.search.links.put_last(node);
        }
    }

    pub fn stats(&self) -> Stats {
        self.search.stats()
    }

    /// Ends the last test, and gives the option's node unless it is struck or chosen.
    fn find(&mut self, item: Index, option: Index) -> Option<Index> {
        self.search.rewind(&mut ());
        let links = &self.search.links;
        let is_open = links.primary_lengths()[item as usize] < COVERED;
        is_open.then(|| links.list(item).find(|&node| links.option_of(node) == option))?
    }

    fn choose_forced(&mut self) {
        let links = &mut self.search.links;
        while let Some(item) = links.next_urgent() {
            let alive = links.length(item) == 1 && links.choose::<Plain>(links.down(item), &mut ());
            assert!(alive, "the matrix has a solution");
        }
        self.search.start = links.mark();
    }
}
