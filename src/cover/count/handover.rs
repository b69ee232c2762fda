//! When to hand a subproblem over from the links to the bit sets.
//!
//! Bit sets try an option several times faster, but a subproblem must first be
//! copied into them. They slow down as it grows, and they cannot use the cache. So
//! the links keep the top of the tree, and hand over at the size that has lately given
//! subtrees of a few thousand tries. Every choice here rests on work done, never on time.

use super::bit_sets::{self, MAX_ITEMS, Subproblem};
use super::counter::Counter;
use crate::Stats;
use crate::cover::links::{COVERED, Index, Links};
use crate::cover::observer::Observer;
use crate::cover::restarts::NODES_PER_LOOK;
use crate::cover::search::Pause;
use crate::cover::tree::Tree;
use crate::limits::Watch;
use fearless_simd::Level;

/// Any one try on the links may lead to thousands on bit sets, so they go in short runs.
const TRIES_PER_RUN: u64 = 32;

/// The links start alone. That settles small counts, and shows what the cache is worth.
const HEAD_START: u64 = 2_000;

/// The mean subtree to aim for, and the size at which one goes back to the links, in tries.
const AIM: f64 = 2_000.0;
const MAX_TRIES: u64 = 1 << 18;

/// How much one subtree that is far from the aim moves the reach.
const STEP: f64 = 0.15;
/// How much a subproblem that is out of bounds moves that bound towards itself.
const DRIFT: f64 = 1.0 + STEP / 200.0;

/// What things cost, in link updates: a copy, each node in it, and a try apart from its updates.
const COPY_COST: usize = 350;
const NODE_COST: usize = 4;
const TRY_COST: u64 = 8;

/// Where copies do not pay, they get one part in this many of the work.
const PATIENCE: i64 = 200;
const OPENING_CREDIT: i64 = 2_000 * PATIENCE;
const MAX_CREDIT: i64 = 100_000 * PATIENCE;

/// The bit sets stand aside for a cache that saves this many times the work done.
const CACHE_PAYS: f64 = 4.0;

/// A counter, helped by bit sets.
pub(super) struct Handover<C> {
    pub counter: C,
    /// The work done on bit sets.
    pub stats: Stats,
    /// How many more options they may try.
    allowance: u64,
    level: Level,
    subproblem: Subproblem,
    /// The largest subproblem to hand over, by the sum of its open items' lengths.
    reach: Option<f64>,
    /// The smallest. A pause in copying ends deep in the tree, where no copy could pay
    /// and each would bring on another pause. So after one, we wait for a large subproblem.
    floor: f64,
    /// How many options the links must have tried before the first copy, and the next.
    first: u64,
    due: i64,
}

impl<C: Counter> Handover<C> {
    /// For a search that has already tried `tries` options.
    pub fn new(counter: C, tries: u64) -> Self {
        Self {
            counter,
            stats: Stats::default(),
            allowance: u64::MAX,
            level: Level::new(),
            subproblem: Subproblem::default(),
            reach: None,
            floor: 0.0,
            first: tries + HEAD_START,
            due: tries as i64 - OPENING_CREDIT,
        }
    }

    /// Counts on until it is time to look at the limits. Returns whether the search is finished.
    pub fn run_until_next_look(&mut self, search: &mut impl Tree, watch: &Watch) -> bool {
        let allowed = watch.nodes_left();
        let start = search.stats().nodes() + self.stats.nodes();
        let (mut spent, mut finished) = (0, false);
        while spent < allowed.min(16 * NODES_PER_LOOK) && !finished {
            let tries = TRIES_PER_RUN.min(allowed - spent);
            self.allowance = allowed - spent - tries;
            finished = search.run(tries, self) == Pause::Finished;
            spent = search.stats().nodes() + self.stats.nodes() - start;
        }
        watch.spend(spent);
        finished
    }

    /// Counts what is left in the links, if that seems wise and proves quick.
    #[inline(never)]
    fn try_bit_sets(&mut self, links: &Links, tries: u64) -> Option<u64> {
        let open = links.primary_lengths().iter().filter(|&&length| length < COVERED);
        let size = f64::from(open.sum::<Index>());
        let reach = *self.reach.get_or_insert(size);
        self.charge(links.primary_lengths().len() / 256, 0, tries);
        // Each bound gives way slowly, in case no subproblem ever meets it again.
        if size > reach {
            self.reach = Some(reach * DRIFT);
            return None;
        } else if size < self.floor {
            self.floor /= DRIFT;
            return None;
        }

        let outcome = if self.subproblem.copy_from(links) {
            bit_sets::count(self.level, &self.subproblem, MAX_TRIES.min(self.allowance))
        } else {
            bit_sets::Outcome::default()
        };
        self.allowance = self.allowance.saturating_sub(outcome.tries);
        self.stats.nodes += outcome.tries;
        self.stats.bit_set_nodes += outcome.tries;
        self.stats.guesses += outcome.guesses;
        let useful = outcome.solutions.map_or(0, |_| outcome.tries);
        let one_try = (TRY_COST + links.updates() / tries) as usize;
        let cost = COPY_COST + NODE_COST * self.subproblem.node_count();
        self.charge(cost.div_ceil(one_try), useful, tries);
        let reach = match outcome.solutions {
            Some(_) => {
                let factor = (1.0 + STEP * (1.0 - useful as f64 / AIM)).max(0.5);
                (reach * factor).min(f64::from(Index::MAX))
            }
            None => size * 0.7,
        };
        self.reach = Some(reach);
        self.floor = if self.due > tries as i64 { reach / 2.0 } else { 0.0 };
        outcome.solutions
    }

    /// Keeps the account, in tries: a cost puts the next copy off, and a gain brings it on.
    fn charge(&mut self, cost: usize, gain: u64, tries: u64) {
        self.due += (cost as i64 - gain as i64) * PATIENCE;
        self.due = self.due.max(tries as i64 - MAX_CREDIT);
    }
}

impl<C: Counter> Observer for Handover<C> {
    #[inline(always)]
    fn entering(&mut self, links: &Links, depth: usize, tries: u64) -> bool {
        let all_tries = tries + self.stats.nodes();
        if !self.counter.entering(links, depth, all_tries) {
            return false;
        }
        if tries as i64 >= self.due
            && tries >= self.first
            && links.open_count() as usize <= MAX_ITEMS
            && self.counter.saved() < CACHE_PAYS * all_tries as f64
            && let Some(solutions) = self.try_bit_sets(links, tries)
            && self.counter.visited(solutions)
        {
            self.leaving(depth, tries);
            return false;
        }
        true
    }

    #[inline(always)]
    fn leaving(&mut self, depth: usize, tries: u64) {
        self.counter.leaving(depth, tries + self.stats.nodes());
    }

    #[inline(always)]
    fn solved(&mut self, links: &Links) -> bool {
        self.counter.solved(links)
    }
}
