//! One bit for each lane.

use fearless_simd::{prelude::*, u64x8};

/// The same on every CPU, so that the search is too. Narrower vectors take several steps.
pub(super) const LANES: usize = 512;
pub(super) const WORDS: usize = LANES / 64;

/// A set of lanes, in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Plane(pub [u64; WORDS]);

/// A set of lanes, in registers.
pub(super) type Vector<S> = u64x8<S>;

#[inline(always)]
pub(super) fn no_lanes<S: Simd>(simd: S) -> Vector<S> {
    Vector::splat(simd, 0)
}

#[inline(always)]
pub(super) fn any<S: Simd>(lanes: Vector<S>) -> bool {
    lanes.simd_ne(0).any_true()
}

#[inline(always)]
pub(super) fn count<S: Simd>(lanes: Vector<S>) -> u32 {
    Plane::of(lanes).count()
}

impl Plane {
    #[inline(always)]
    pub fn of<S: Simd>(lanes: Vector<S>) -> Self {
        Self(lanes.into())
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::simd_from(simd, self.0)
    }

    #[inline(always)]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn add(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The lanes that are not in it.
    #[inline(always)]
    pub fn others(self) -> Self {
        Self(self.0.map(|word| !word))
    }

    /// Its lanes, each from the word that has the most left, so that the words stay even.
    #[inline(always)]
    pub fn lanes_in_turn(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (at, word) =
                self.0.iter_mut().enumerate().max_by_key(|(_, word)| word.count_ones())?;
            Some(64 * at + take_lowest(word)?)
        })
    }

    /// Its lanes, upward.
    #[inline(always)]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, mut word): (usize, u64)| {
            std::iter::from_fn(move || Some(first + take_lowest(&mut word)?))
        })
    }
}

/// Clears a word's lowest set bit, and says which that was.
#[inline(always)]
fn take_lowest(word: &mut u64) -> Option<usize> {
    let lowest = (*word != 0).then(|| word.trailing_zeros() as usize);
    *word &= word.wrapping_sub(1);
    lowest
}
