//! The search for problems with multiplicities, after Knuth's Algorithm M.
//!
//! An item may take several of its options, so a branch asks which is the
//! *first* of them in the solution. Each option is tried in turn, and then stays
//! withdrawn while the later ones are, so no set is found twice.
//!
//! Once every item has all that it needs, some may have room for more. Those
//! are branched on in order, with one last way: to take no more.

use super::branching::Branching;
use super::links::quotas::Quota;
use super::links::walk::{Coloured, Plain, Quads, Walk};
use super::links::{Index, Links, Mark};
use super::observer::Observer;
use super::problem::Problem;
use super::restarts::NODES_PER_LOOK;
use super::search::Pause;
use super::tree::Tree;
use crate::limits::Watch;
use crate::random::Random;
use crate::{Stats, Stop};

#[derive(Clone, Copy, Debug)]
struct Branch {
    item: Index,
    /// The option being tried, or the item's header for taking no more.
    node: Index,
    ways: Index,
    untried: Index,
    /// Whether the item has room for just one option, so that all were hidden at once.
    all_hidden: bool,
    /// The moment before the branch, and the moment before its option was taken.
    entered: Mark,
    mark: Mark,
}

/// The links and the items' quotas, and how far the search through them has come.
#[derive(Clone, Debug)]
pub(super) struct AlgorithmM {
    links: Links,
    quotas: Vec<Quota>,
    /// Whether some option could still be added when every item has what it needs.
    has_extras: bool,
    /// No item before this one takes any more extras.
    next_with_room: Index,
    branching: Branching,
    branches: Vec<Branch>,
    start: Mark,
    alive: bool,
    tries: u64,
    guesses: u64,
}

impl AlgorithmM {
    pub fn new(problem: &Problem) -> Self {
        let mut links = problem.to_links();
        let quotas = links.finish_with_quotas(problem.multiplicities());
        let is_loose = |&item: &Index| {
            let quota = quotas[item as usize];
            item as usize >= problem.primary_count || quota.room > quota.need
        };
        let has_extras = (0..problem.option_count()).any(|option| {
            !problem.is_ignored(option)
                && problem.items[problem.entries(option)].iter().all(is_loose)
        });
        Self {
            start: links.mark(),
            links,
            quotas,
            has_extras,
            next_with_room: 0,
            branching: Branching::default(),
            branches: Vec::new(),
            alive: true,
            tries: 0,
            guesses: 0,
        }
    }

    #[inline(never)]
    fn search<W: Walk>(&mut self, limit: u64, observer: &mut impl Observer) -> Pause {
        while self.tries < limit {
            if !self.alive {
                while !self.move_on::<W>() {
                    if self.branches.pop().is_none() {
                        return Pause::Finished;
                    }
                }
                self.alive = self.try_way::<W>();
            } else if self.links.open_count() != 0 {
                let item = self.branching.pick(&mut self.links, self.branches.len());
                self.alive = self.descend::<W>(item, self.links.length(item));
            } else if let Some(item) = self.item_with_room() {
                self.alive = self.descend::<W>(item, self.links.ways_of_covered(item));
            } else {
                self.alive = false;
                if observer.solved(&self.links) {
                    return Pause::Solution;
                }
                continue;
            }
            self.tries += 1;
        }
        Pause::OutOfTries
    }

    /// The next item that needs no more options, but could take one.
    #[inline(always)]
    fn item_with_room(&self) -> Option<Index> {
        let end = if self.has_extras { self.links.primary_lengths().len() as Index } else { 0 };
        (self.next_with_room..end)
            .find(|&item| self.quotas[item as usize].room > 0 && self.links.down(item) != item)
    }

    /// Tries the first of an item's ways. Returns false at a dead end.
    #[inline(always)]
    fn descend<W: Walk>(&mut self, item: Index, ways: Index) -> bool {
        if ways == 0 {
            return false;
        }
        let node = self.links.down(item);
        if ways == 1 {
            self.links.withdraw::<W>(node);
            self.links.take::<W>(node, &mut self.quotas);
            return self.claim::<W>(node);
        }
        let entered = self.links.mark();
        let all_hidden = self.quotas[item as usize].room == 1;
        if !all_hidden {
            self.links.withdraw::<W>(node);
        } else if !self.links.hide_options_but_one::<W>(item) {
            return false;
        }
        self.guesses += 1;
        let (untried, mark) = (ways - 1, self.links.mark());
        self.branches.push(Branch { item, node, ways, untried, all_hidden, entered, mark });
        self.try_way::<W>()
    }

    /// Moves the latest branch on to its next way, if it has one that might work.
    #[inline(always)]
    fn move_on<W: Walk>(&mut self) -> bool {
        let Some(branch) = self.branches.last_mut().filter(|branch| branch.untried > 0) else {
            return false;
        };
        self.links.give_back::<W>(branch.mark, &mut self.quotas);
        branch.untried -= 1;
        branch.node = self.links.down(branch.node);
        if !branch.all_hidden && branch.node != branch.item {
            // Some other item may be unable to do without the options passed over.
            if self.links.is_stuck_since(branch.entered) {
                return false;
            }
            self.links.withdraw::<W>(branch.node);
            branch.mark = self.links.mark();
        }
        true
    }

    /// Goes the way that the latest branch has come to. Returns false at a dead end.
    #[inline(always)]
    fn try_way<W: Walk>(&mut self) -> bool {
        let &Branch { item, node, all_hidden, entered, .. } =
            self.branches.last().expect("the search is at a branch");
        let takes_no_more = node == item;
        self.next_with_room =
            if self.links.open_count() == 0 { item + Index::from(takes_no_more) } else { 0 };
        if takes_no_more {
            return true;
        }
        self.links.take::<W>(node, &mut self.quotas);
        !(all_hidden && self.links.is_stuck_since(entered)) && self.claim::<W>(node)
    }

    #[inline(always)]
    fn claim<W: Walk>(&mut self, node: Index) -> bool {
        let is_solved = self.links.open_count() == 0 && !self.has_extras;
        is_solved || self.links.claim_full::<W>(node, &self.quotas)
    }

    /// Searches on to the next solution. Returns whether there is one.
    pub fn next(&mut self, watch: &Watch) -> Result<bool, Stop> {
        loop {
            watch.check()?;
            let before = self.tries;
            let pause = self.run(watch.nodes_left().min(NODES_PER_LOOK), &mut ());
            watch.spend(self.tries - before);
            if pause != Pause::OutOfTries {
                return Ok(pause == Pause::Solution);
            }
        }
    }

    pub fn links(&self) -> &Links {
        &self.links
    }
}

impl Tree for AlgorithmM {
    fn run(&mut self, tries: u64, observer: &mut impl Observer) -> Pause {
        let limit = self.tries.saturating_add(tries);
        if self.links.has_colours() {
            self.search::<Coloured>(limit, observer)
        } else if self.links.all_quads() {
            self.search::<Quads>(limit, observer)
        } else {
            self.search::<Plain>(limit, observer)
        }
    }

    fn rewind(&mut self) {
        self.links.give_back::<Plain>(self.start, &mut self.quotas);
        self.branches.clear();
        self.next_with_room = 0;
        self.alive = true;
    }

    fn run_to_branch(&mut self) -> Index {
        let depth = self.branches.len();
        while self.alive {
            if self.run(1, &mut ()) == Pause::Solution {
                return 1;
            }
            if let Some(branch) = self.branches.get(depth) {
                return branch.ways;
            }
        }
        0
    }

    fn commit(&mut self, way: Index) {
        if way > 0 {
            self.alive = (0..way).all(|_| self.move_on::<Plain>())
                && if self.links.has_colours() {
                    self.try_way::<Coloured>()
                } else {
                    self.try_way::<Plain>()
                };
        }
        self.branches.last_mut().expect("the search is at a branch").untried = 0;
    }

    /// Far more sets begin with an early option than with a late one. So each option
    /// in turn is taken with its chance of being in a set of the likeliest size.
    fn commit_at_random(&mut self, ways: Index, random: &mut Random) -> f64 {
        let item = self.branches.last().expect("the search is at a branch").item;
        // The first option has been taken already.
        let Quota { need, room } = self.quotas[item as usize];
        let (need, room) = ((need + 1).max(0) as usize, (room + 1) as usize);
        let (mut way, mut odds) = (0, 1.0);
        while way < ways - 1 {
            let options = (ways - way - 1) as usize + need;
            let twice_the_size = if need > 0 { 2 * need } else { options.min(2 * room) };
            let chance = twice_the_size as f64 / (2 * options) as f64;
            if random.below(2 * options) < twice_the_size {
                odds /= chance;
                break;
            }
            odds /= 1.0 - chance;
            way += 1;
        }
        self.commit(way);
        odds
    }

    fn progress(&self, skip: usize) -> f64 {
        let branches = self.branches.iter().skip(skip).take(64).rev();
        branches.fold(0.0, |below, branch| {
            (f64::from(branch.ways - branch.untried - 1) + below) / f64::from(branch.ways)
        })
    }

    fn stats(&self) -> Stats {
        let updates = self.links.updates();
        Stats { nodes: self.tries, guesses: self.guesses, updates, ..Stats::default() }
    }
}
