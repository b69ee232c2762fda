//! Counting with a cache of subproblems.
//!
//! Different choices often leave the same items to cover, and so the same number
//! of solutions.
//!
//! A look-up costs more than a small subtree, and on some problems never hits. So
//! each depth has an account. It earns a sliver of the search's work, and all
//! that its hits save; it looks up only while in credit.

use super::cache::{Cache, Entry};
use super::counter::Counter;
use super::key::{Key, Keys, Waypoint};
use crate::count::Tally;
use crate::cover::links::Links;
use crate::cover::observer::Observer;

// Accounts are kept in nodes.
const LOOKUP_COST: f64 = 12.0;
/// Making a key reads this many items in the time of one node.
const ITEMS_PER_NODE: f64 = 64.0;
const OPENING_CREDIT: f64 = 40.0 * LOOKUP_COST;
const SHARE_OF_WORK: f64 = 1.0 / 400.0;
/// Keeps the accounts finite when hits save astronomical amounts.
const MAX_SAVING: f64 = 1e12;

/// A subproblem that missed the cache, and is being counted.
struct Pending {
    depth: usize,
    key: Key,
    waypoint: Waypoint,
    solutions: Tally,
    began: f64,
}

/// Watches the solutions go by, and may insist on seeing some. A plain count's is `()`.
pub(super) trait Picker {
    /// Whether the next so many solutions may go by unseen. If so, they have.
    fn passes(&mut self, _solutions: &Tally) -> bool {
        true
    }

    /// The links hold the next solution.
    fn sees(&mut self, _links: &Links) {}
}

impl Picker for () {}

/// One thread's use of the cache.
pub(super) struct Memo<'a, P = ()> {
    pub picker: P,
    cache: &'a Cache,
    pub keys: Keys,
    pending: Vec<Pending>,
    pending_bytes: usize,
    /// For each depth, the time at which its account will be in credit.
    due: Vec<f64>,
    /// The nodes that hits have saved. With those really tried, they tell the time.
    saved: f64,
    /// Solutions visited that are not yet in any tally.
    fresh: u64,
    unreported: Tally,
}

impl<'a, P: Picker> Memo<'a, P> {
    pub fn new(cache: &'a Cache, picker: P) -> Self {
        let (keys, pending, due, unreported) = Default::default();
        Self {
            picker,
            cache,
            keys,
            pending,
            pending_bytes: 0,
            due,
            saved: 0.0,
            fresh: 0,
            unreported,
        }
    }

    fn add(&mut self, solutions: &Tally) {
        self.unreported += solutions;
        if let Some(innermost) = self.pending.last_mut() {
            innermost.solutions += solutions;
        }
    }

    fn add_fresh(&mut self) {
        let fresh = std::mem::take(&mut self.fresh);
        self.add(&fresh.into());
    }

    /// Returns whether the subproblem still has to be searched.
    #[inline(never)]
    fn look_up(&mut self, links: &Links, depth: usize, now: f64) -> bool {
        if self.due.len() <= depth {
            self.due.resize(depth + 1, -OPENING_CREDIT / SHARE_OF_WORK);
        }
        self.add_fresh();
        let above = self.pending.last().map(|parent| parent.waypoint).unwrap_or_default();
        let read_before = self.keys.items_read;
        let key = self.keys.key(links, above);
        let cost = LOOKUP_COST + (self.keys.items_read - read_before) as f64 / ITEMS_PER_NODE;
        let hit = self.cache.get(&key).filter(|entry| self.picker.passes(&entry.solutions));
        let saving = hit.as_ref().map_or(0.0, |entry| f64::from(entry.worth));
        self.due[depth] += (cost - saving) / SHARE_OF_WORK;
        self.saved += saving;
        match &hit {
            Some(entry) => self.add(&entry.solutions),
            None if self.pending_bytes > self.cache.pending_bytes => {}
            None => {
                self.pending_bytes += 4 * key.capacity();
                let (waypoint, solutions) = (self.keys.waypoint(links), Tally::default());
                self.pending.push(Pending { depth, key, waypoint, solutions, began: now })
            }
        }
        hit.is_none()
    }

    #[inline(never)]
    fn store(&mut self, now: f64) {
        self.add_fresh();
        let Pending { key, solutions, began, .. } = self.pending.pop().expect("one is pending");
        self.pending_bytes -= 4 * key.capacity();
        if let Some(parent) = self.pending.last_mut() {
            parent.solutions += &solutions;
        }
        self.cache.insert(key, Entry { solutions, worth: (now - began).min(MAX_SAVING) as f32 });
    }
}

impl<P: Picker> Observer for Memo<'_, P> {
    #[inline(always)]
    fn entering(&mut self, links: &Links, depth: usize, nodes: u64) -> bool {
        let now = nodes as i64 as f64 + self.saved;
        self.due.get(depth).is_some_and(|&due| due > now) || self.look_up(links, depth, now)
    }

    #[inline(always)]
    fn leaving(&mut self, depth: usize, nodes: u64) {
        if self.pending.last().is_some_and(|innermost| innermost.depth == depth) {
            self.store(nodes as f64 + self.saved);
        }
    }

    #[inline(always)]
    fn solved(&mut self, links: &Links) -> bool {
        self.picker.sees(links);
        self.fresh += 1;
        false
    }
}

impl<P: Picker> Counter for Memo<'_, P> {
    fn take(&mut self) -> Tally {
        self.add_fresh();
        std::mem::take(&mut self.unreported)
    }

    fn visited(&mut self, solutions: u64) -> bool {
        let passes = self.picker.passes(&solutions.into());
        self.fresh += if passes { solutions } else { 0 };
        passes
    }

    fn saved(&self) -> f64 {
        self.saved
    }
}
