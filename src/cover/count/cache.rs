//! The counts of subproblems, shared among threads and held to a size.

use super::key::Key;
use crate::count::Tally;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Threads share the cache, and rarely want the same stripe at once.
const STRIPES: usize = 64;

/// What a stripe may take before it has to ask whether the system has more.
const FIRST_ALLOWANCE: usize = 32 << 10;

/// The cache leaves at least this much memory for the rest of the program.
const SPARE_BYTES: usize = 48 << 20;

pub(super) struct Cache {
    stripes: Vec<Mutex<Stripe>>,
    /// What each thread may hold in the keys of subproblems that it is still counting.
    pub pending_bytes: usize,
}

#[derive(Default)]
struct Stripe {
    entries: FxHashMap<Key, Entry>,
    /// What the entries hold outside the table.
    heap_bytes: usize,
    /// The bytes that it may take now, and the most to which that may be raised.
    allowance: usize,
    most: usize,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub solutions: Tally,
    /// The nodes that it would take to count them with no cache.
    pub worth: f32,
}

impl Cache {
    pub fn new(bytes: usize, threads: usize) -> Self {
        // An eighth is kept back: half for pending keys, half for tables that are growing.
        let most = bytes / 8 * 7 / STRIPES;
        let stripe = || Stripe { allowance: most.min(FIRST_ALLOWANCE), most, ..Stripe::default() };
        let stripes = (0..STRIPES).map(|_| Mutex::new(stripe())).collect();
        Self { stripes, pending_bytes: bytes / 16 / threads }
    }

    fn stripe(&self, key: &Key) -> MutexGuard<'_, Stripe> {
        let stripe = (FxBuildHasher.hash_one(key) >> 40) as usize % STRIPES;
        self.stripes[stripe].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        self.stripe(key).entries.get(key).cloned()
    }

    pub fn insert(&self, key: Key, entry: Entry) {
        self.stripe(&key).insert(key, entry);
    }
}

impl Stripe {
    fn insert(&mut self, key: Key, entry: Entry) {
        let extra = heap_bytes(&key, &entry);
        if !self.has_room(extra) {
            self.forget_the_cheapest();
        }
        if self.has_room(extra) {
            self.heap_bytes += extra;
            // A sample counts some subproblems again.
            if self.entries.insert(key, entry).is_some() {
                self.heap_bytes -= extra.min(self.heap_bytes);
            }
        }
    }

    /// Whether one more entry fits, with `extra` bytes outside the table.
    fn has_room(&mut self, extra: usize) -> bool {
        let (used, room) = (self.entries.len(), self.entries.capacity());
        let slots = if used == room { 2 * room + 3 } else { room } * 8 / 7;
        let needed = slots * (size_of::<(Key, Entry)>() + 1) + self.heap_bytes + extra;
        if needed > self.allowance && needed <= self.most {
            // All the stripes fill at about the same pace, so ask on behalf of them all.
            let raised = self.most.min(needed + needed / 4);
            if system_can_give(((raised - self.allowance) * STRIPES).saturating_add(SPARE_BYTES)) {
                self.allowance = raised;
            } else {
                self.most = self.allowance;
            }
        }
        needed <= self.allowance
    }

    /// Keeps the quarter of the entries that took the most work to count.
    fn forget_the_cheapest(&mut self) {
        let mut kept: Vec<(Key, Entry)> = self.entries.drain().collect();
        kept.sort_unstable_by(|(_, one), (_, other)| other.worth.total_cmp(&one.worth));
        kept.truncate(kept.len() / 4);
        self.heap_bytes = kept.iter().map(|(key, entry)| heap_bytes(key, entry)).sum();
        self.entries.extend(kept);
    }
}

fn heap_bytes(key: &Key, entry: &Entry) -> usize {
    entry.solutions.heap_bytes() + if key.spilled() { 4 * key.capacity() + 16 } else { 0 }
}

/// A failed allocation ends the program, and any small one might be the first to
/// fail. So the cache tries for a large block beforehand, and gives it straight back.
fn system_can_give(bytes: usize) -> bool {
    let mut block: Vec<u8> = Vec::new();
    let granted = block.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(block);
    granted
}
