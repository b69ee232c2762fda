//! Seeded random choices.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Another seed for each `salt`, unrelated to the first and to the others.
pub(crate) fn derived_seed(seed: u64, salt: u64) -> u64 {
    Random::new(seed, salt).0.next_u64()
}

#[derive(Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of a seed's many independent streams. Giving each piece of work its
    /// own stream keeps results the same for any number of threads.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed ^ stream))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last + 1));
        }
    }
}
