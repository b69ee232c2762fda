//! The counts of subproblems, shared among threads and held to a size.

use super::key::Key;
use crate::count::Tally;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Threads share the cache, and rarely want the same stripe at once.
const STRIPES: usize = 64;

pub(super) struct Cache {
    stripes: Vec<Mutex<Stripe>>,
    bytes_per_stripe: usize,
    /// What each thread may hold in the keys of subproblems that it is still counting.
    pub pending_bytes: usize,
}

#[derive(Default)]
struct Stripe {
    entries: FxHashMap<Key, Entry>,
    /// What the entries hold outside the table.
    heap_bytes: usize,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub solutions: Tally,
    /// The nodes that it would take to count them with no cache.
    pub worth: f32,
}

impl Cache {
    pub fn new(bytes: usize, threads: usize) -> Self {
        let stripes = (0..STRIPES).map(|_| Mutex::default()).collect();
        // An eighth is kept back: half for pending keys, half for tables that are growing.
        Self {
            stripes,
            bytes_per_stripe: bytes / 8 * 7 / STRIPES,
            pending_bytes: bytes / 16 / threads,
        }
    }

    fn stripe(&self, key: &Key) -> MutexGuard<'_, Stripe> {
        let stripe = (FxBuildHasher.hash_one(key) >> 40) as usize % STRIPES;
        self.stripes[stripe].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        self.stripe(key).entries.get(key).cloned()
    }

    pub fn insert(&self, key: Key, entry: Entry) {
        let stripe = &mut *self.stripe(&key);
        let heap_bytes = |key: &Key, entry: &Entry| {
            entry.solutions.heap_bytes() + if key.spilled() { 4 * key.capacity() + 16 } else { 0 }
        };
        let fits = |stripe: &Stripe| {
            let (used, room) = (stripe.entries.len(), stripe.entries.capacity());
            let slots = if used == room { 2 * room + 3 } else { room } * 8 / 7;
            let table = slots * (size_of::<(Key, Entry)>() + 1);
            table + stripe.heap_bytes + heap_bytes(&key, &entry) <= self.bytes_per_stripe
        };
        if !fits(stripe) && !stripe.entries.is_empty() {
            // Forget the cheaper three quarters.
            let mut kept: Vec<(Key, Entry)> = stripe.entries.drain().collect();
            kept.sort_unstable_by(|(_, one), (_, other)| other.worth.total_cmp(&one.worth));
            kept.truncate(kept.len() / 4);
            stripe.heap_bytes = kept.iter().map(|(key, entry)| heap_bytes(key, entry)).sum();
            stripe.entries.extend(kept);
        }
        if fits(stripe) {
            stripe.heap_bytes += heap_bytes(&key, &entry);
            stripe.entries.insert(key, entry);
        }
    }
}
