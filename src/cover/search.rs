//! Knuth's Algorithm X.
//!
//! 1. If every primary item is covered, the chosen options are a solution.
//! 2. Otherwise pick an item. Every solution holds exactly one of its options.
//! 3. Try each in turn: choose it, hide the options that clash with it, solve
//!    what is left, and undo.
//!
//! The recursion is an explicit stack of [`Branch`]es. So depth is limited only
//! by memory, and the search can stop anywhere and go on later. An item with
//! one option left needs no branch: there is nothing else to come back to.

pub(super) mod sieve;

use super::branching::Branching;
use super::links::walk::{Coloured, Plain, Quads, Walk};
use super::links::{Index, Links, Mark};
use super::observer::Observer;
use crate::Stats;

/// An item with several options, one of which is being tried.
#[derive(Clone, Copy, Debug)]
struct Branch {
    /// The option being tried, as its node in the item's list.
    node: Index,
    /// How many options there are, and how many come after this one.
    ways: Index,
    untried: Index,
    /// The moment when the item was covered and no option yet chosen.
    mark: Mark,
}

/// Why [`AlgorithmX::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// The chosen options are a solution.
    Solution,
    /// There are no more solutions.
    Finished,
    /// As many options have been tried as were allowed.
    OutOfTries,
}

/// The links, and how far the search through them has come.
#[derive(Clone, Debug, Default)]
pub(crate) struct AlgorithmX {
    links: Links,
    branching: Branching,
    branches: Vec<Branch>,
    start: Mark,
    /// Whether the present partial solution may still be extended.
    alive: bool,
    /// Options tried so far, which is the size of the search tree.
    tries: u64,
    guesses: u64,
}

impl AlgorithmX {
    /// Starts on a new matrix.
    pub fn load(&mut self, matrix: Links) {
        self.links = matrix;
        self.links.finish();
        self.branching.reset();
        self.branches.clear();
        self.start = self.links.mark();
        self.alive = true;
        self.tries = 0;
        self.guesses = 0;
    }

    /// Searches on, trying at most `tries` more options.
    pub fn run(&mut self, tries: u64, observer: &mut impl Observer) -> Pause {
        let limit = self.tries.saturating_add(tries);
        if self.links.has_colours() {
            self.search::<Coloured>(limit, observer)
        } else if self.links.all_quads() {
            self.search::<Quads>(limit, observer)
        } else {
            self.search::<Plain>(limit, observer)
        }
    }

    #[inline(never)]
    fn search<W: Walk>(&mut self, limit: u64, observer: &mut impl Observer) -> Pause {
        while self.tries < limit {
            let node = if !self.alive {
                match self.backtrack::<W>(observer) {
                    Some(node) => node,
                    None => return Pause::Finished,
                }
            } else if self.links.open_count() == 0 {
                self.alive = false;
                if observer.solved(&self.links) {
                    return Pause::Solution;
                }
                continue;
            } else if let Some(node) = self.descend::<W, _>(observer) {
                node
            } else {
                self.alive = false;
                continue;
            };

            self.tries += 1;
            self.alive = self.links.choose::<W>(node, observer);
            if !self.alive {
                self.dead_end(self.links.emptied_item(), observer);
            }
        }
        Pause::OutOfTries
    }

    /// Picks an item and covers it. Returns its first option, if it has one.
    #[inline(always)]
    fn descend<W: Walk, O: Observer>(&mut self, observer: &mut O) -> Option<Index> {
        let item = self.branching.pick(&mut self.links, self.branches.len());
        let ways = self.links.length(item);
        if ways == 0 {
            self.dead_end(item, observer);
            return None;
        }
        if ways > 1 && !observer.entering(&self.links, self.branches.len(), self.tries) {
            return None;
        }
        observer.picked(&self.links, item, self.branching.failures(item));
        // A lone option need not be hidden, since every list that it is in is about
        // to be covered. Only a coloured item's list stays in use.
        if ways > 1 || W::COLOURED || O::WANTS_EVERY_LINK {
            self.links.hide_options::<W>(item, observer);
        }
        let node = self.links.down(item);
        if ways > 1 {
            self.guesses += 1;
            let mark = self.links.mark();
            self.branches.push(Branch { node, ways, untried: ways - 1, mark });
        }
        Some(node)
    }

    /// Goes back to the latest branch with an untried option, and returns that.
    #[inline(always)]
    fn backtrack<W: Walk>(&mut self, observer: &mut impl Observer) -> Option<Index> {
        loop {
            let branch = self.branches.last_mut()?;
            if branch.untried > 0 {
                self.links.undo::<W>(branch.mark, observer);
                branch.untried -= 1;
                branch.node = self.links.down(branch.node);
                return Some(branch.node);
            }
            self.branches.pop();
            observer.leaving(self.branches.len(), self.tries);
        }
    }

    #[inline(always)]
    fn dead_end(&mut self, item: Index, observer: &mut impl Observer) {
        self.branching.blame(item, &self.links);
        observer.dead_end(item);
    }

    /// Undoes everything, so that the search begins again.
    pub fn rewind(&mut self, observer: &mut impl Observer) {
        if self.links.has_colours() {
            self.links.undo::<Coloured>(self.start, observer);
        } else {
            self.links.undo::<Plain>(self.start, observer);
        }
        self.branches.clear();
        self.alive = true;
    }

    /// Follows forced moves to the next branch, and stops on its first option.
    /// Returns how many options it has: 0 at a dead end, 1 at a solution.
    pub fn run_to_branch(&mut self) -> Index {
        let depth = self.branches.len();
        while self.alive && self.links.open_count() != 0 {
            self.run(1, &mut ());
            if self.branches.len() > depth {
                return self.branches[depth].ways;
            }
        }
        Index::from(self.alive)
    }

    /// Commits the latest branch to its option number `way`, and to no other.
    pub fn commit(&mut self, way: Index) {
        let branch = self.branches.last_mut().expect("the search is at a branch");
        assert!(way < branch.ways && branch.untried == branch.ways - 1);
        branch.untried = 0;
        if way > 0 {
            // Backtracking moves one node down, so stop one short.
            (1..way).for_each(|_| branch.node = self.links.down(branch.node));
            branch.untried = 1;
            self.alive = false;
            self.run(1, &mut ());
        }
    }

    /// The share of the tree behind us, if all of a branch's options were
    /// equally hard. The first `skip` branches are left out.
    pub fn progress(&self, skip: usize) -> f64 {
        self.branches.iter().skip(skip).take(64).rev().fold(0.0, |below, branch| {
            (f64::from(branch.ways - branch.untried - 1) + below) / f64::from(branch.ways)
        })
    }

    /// From now on, prefers items that have had a part in dead ends.
    pub fn weigh_dead_ends(&mut self) {
        self.branching.start_weighing(&self.links);
    }

    /// Runs `moves` with items picked by length alone, as they are on every machine
    /// and thread, whatever this search has learnt.
    pub fn without_weights(&mut self, moves: impl FnOnce(&mut Self)) {
        let mut weights = Vec::new();
        self.branching.swap_weights(&mut weights);
        moves(self);
        self.branching.swap_weights(&mut weights);
    }

    #[cfg(test)]
    pub fn items_scanned(&self) -> usize {
        self.branching.items_scanned
    }

    /// Ends the search, and gives up its links.
    pub fn take_links(&mut self) -> Links {
        self.branches.clear();
        self.alive = false;
        std::mem::take(&mut self.links)
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    pub fn stats(&self) -> Stats {
        let updates = self.links.updates();
        Stats { nodes: self.tries, guesses: self.guesses, updates, ..Stats::default() }
    }
}
