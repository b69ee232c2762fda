//! Which item each lane guesses in: as on the links, the shortest for its weight.
//!
//! When a lane dies at an item, that item's options share the blame. An item's *weight* is
//! the mean blame of its own options, so it also feels the dead ends of its neighbours.
//! Each lane has its own lengths, but the weights are common to all. So every pair of an item
//! and a length is ranked once, and each lane takes the first pair that is true of it.

use super::items::Items;
use super::plane::{Plane, Vector, no_lanes};
use crate::cover::links::Index;
use crate::cover::literal::Literal;
use fearless_simd::prelude::*;

/// Lengths are told apart up to this.
const LONG: usize = 5;

/// The part of the blame that lasts from one ranking to the next.
const MEMORY: f32 = 0.95;

/// A guess reaches far if its option is in this many items, as a digit in a cell is and
/// a row of a cage's table is not. An item of only such options weighs more.
const CENTRAL: usize = 4;
const FAVOUR: f32 = 8.0;

#[derive(Clone, Debug)]
pub(super) struct Ranking {
    /// These two have an entry for each option.
    blame: Vec<f32>,
    is_central: Vec<bool>,
    /// A score's bits, an item and a length, packed so that the best sorts first.
    pairs: Vec<u64>,
}

impl Ranking {
    pub fn new(items: &Items) -> Self {
        let mut degrees = vec![0; items.option_count];
        items.literals.iter().flatten().for_each(|one| degrees[one.option() as usize] += 1);
        let is_central = degrees.into_iter().map(|degree: usize| degree >= CENTRAL).collect();
        let mut ranking =
            Self { is_central, blame: vec![0.0; items.option_count], pairs: Vec::new() };
        ranking.rank(items);
        ranking
    }

    /// Takes from the caller the count of deaths at each item.
    pub fn blame(&mut self, items: &Items, deaths: &mut [u32]) {
        for (options, deaths) in items.literals.iter().zip(deaths).filter(|(_, n)| **n > 0) {
            let each = std::mem::take(deaths) as f32 / options.len() as f32;
            options.iter().for_each(|option| self.blame[option.option() as usize] += each);
        }
    }

    pub fn rank(&mut self, items: &Items) {
        self.pairs.clear();
        for &item in &items.open {
            let options = items.literals.get(item);
            let blame: f32 = options.iter().map(|one| self.blame[one.option() as usize]).sum();
            let is_central = options.iter().all(|one| self.is_central[one.option() as usize]);
            let weight =
                (1.0 + blame / options.len() as f32) * if is_central { FAVOUR } else { 1.0 };
            for length in 2..=options.len().min(LONG) {
                let score = length as f32 / weight;
                self.pairs
                    .push(u64::from(score.to_bits()) << 32 | u64::from(item) << 3 | length as u64);
            }
        }
        self.pairs.sort_unstable();
        self.blame.iter_mut().for_each(|blame| *blame *= MEMORY);
    }

    /// Each item with each length that it may have, the best first.
    #[inline(always)]
    pub fn pairs(&self) -> impl Iterator<Item = (Index, u8)> + '_ {
        self.pairs.iter().map(|&pair| (pair as Index >> 3, pair as u8 & 7))
    }
}

/// The lanes in which this many options are live, or with [`LONG`] at least that many.
#[inline(always)]
pub(super) fn of_length<S: Simd>(
    simd: S,
    planes: &[Plane],
    options: &[Literal],
    length: u8,
) -> Vector<S> {
    // The lanes that have more than 0 live options, more than 1, and so on.
    let mut more_than = [no_lanes(simd); LONG + 1];
    for &option in options {
        let live = !planes[(!option).index()].load(simd);
        for count in (1..LONG).rev() {
            more_than[count] |= more_than[count - 1] & live;
        }
        more_than[0] |= live;
    }
    more_than[usize::from(length) - 1] & !more_than[usize::from(length)]
}
