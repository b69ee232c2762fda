//! Copying lanes that guess into idle ones, so that a second branch need not catch up.
//!
//! Moving one lane would take a bit from every plane. But rotating a word of 64 lanes moves
//! them all at once, and four well-chosen rotations bring most guessing lanes to idle ones.

use super::plane::{Plane, WORDS, no_lanes};
use fearless_simd::prelude::*;

const ROTATIONS: usize = 4;

/// How far each word turns, and the lanes that then take what has come to them.
#[derive(Clone, Copy, Default)]
struct Rotation {
    steps: Plane,
    copies: Plane,
}

pub(super) struct Copying([Rotation; ROTATIONS]);

impl Copying {
    /// Pairs as many of the `guessing` lanes with `idle` ones as it easily can.
    #[inline(always)]
    pub fn new(mut guessing: Plane, mut idle: Plane) -> Self {
        let mut rotations = [Rotation::default(); ROTATIONS];
        for Rotation { steps, copies } in &mut rotations {
            for word in (0..WORDS).filter(move |&word| guessing.0[word] != 0) {
                let met = |steps: u32| guessing.0[word].rotate_left(steps) & idle.0[word];
                // The steps ride in the low bits, so that one vector maximum finds the best.
                let best =
                    (0..64).map(|steps| met(steps).count_ones() << 6 | steps).fold(0, u32::max);
                (steps.0[word], copies.0[word]) = (u64::from(best & 63), met(best & 63));
                guessing.0[word] ^= copies.0[word].rotate_right(best & 63);
                idle.0[word] ^= copies.0[word];
            }
        }
        Self(rotations)
    }

    /// Makes the copies, and clears all other lanes that are not `busy`.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, planes: &mut [Plane], busy: Plane) {
        for plane in planes {
            let old = plane.load(simd);
            let mut new = old & busy.load(simd);
            for Rotation { steps, copies } in &self.0 {
                let (left, right) =
                    (steps.load(simd) & 63, (no_lanes(simd) - steps.load(simd)) & 63);
                new |= (old << left | old >> right) & copies.load(simd);
            }
            *plane = Plane::of(new);
        }
    }

    /// The lane that has become a copy of this guessing one, if any has.
    #[inline(always)]
    pub fn copy_of(&self, lane: usize) -> Option<usize> {
        let word = lane / 64;
        self.0.iter().find_map(|Rotation { steps, copies }| {
            let turned = 64 * word + (lane + steps.0[word] as usize) % 64;
            copies.has(turned).then_some(turned)
        })
    }
}
