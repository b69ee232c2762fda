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
use crate::cover::matrix::Lists;
use fearless_simd::prelude::*;

/// Lengths are told apart up to this.
const LONG: usize = 5;

/// These span a range of 2^32 in the scores.
const GRADES: Index = 64 * 32;

/// The part of the blame that lasts from one ranking to the next.
const MEMORY: f32 = 0.95;

/// A guess reaches far if its option is in this many items, as a digit in a cell is and
/// a row of a cage's table is not. An item of only such options weighs more.
const CENTRAL: usize = 4;
const FAVOUR: f32 = 8.0;

/// For so many rankings the weights know little, and an option must be in one item more.
const EARLY_RANKINGS: u64 = 10;

#[derive(Clone, Debug)]
pub(super) struct Ranking {
    /// These two have an entry for each option.
    blame: Vec<f32>,
    degrees: Vec<usize>,
    /// How many times the items have been ranked.
    rankings: u64,
    /// For each grade, from the best, its pairs of an item and a length.
    pairs: Lists<(Index, u8)>,
}

impl Ranking {
    pub fn new(items: &Items) -> Self {
        let mut degrees = vec![0; items.option_count];
        items.literals.iter().flatten().for_each(|one| degrees[one.option() as usize] += 1);
        let blame = vec![0.0; items.option_count];
        let mut ranking = Self { blame, degrees, rankings: 0, pairs: Lists::default() };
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
        let central = CENTRAL + usize::from(self.rankings < EARLY_RANKINGS);
        self.rankings += 1;
        let mut graded: Vec<(Index, (Index, u8))> = Vec::with_capacity(LONG * items.open.len());
        for &item in &items.open {
            let options = items.literals.get(item);
            let blame: f32 = options.iter().map(|one| self.blame[one.option() as usize]).sum();
            let is_central =
                options.iter().all(|one| self.degrees[one.option() as usize] >= central);
            let weight =
                (1.0 + blame / options.len() as f32) * if is_central { FAVOUR } else { 1.0 };
            for length in 2..=options.len().min(LONG) {
                graded.push((grade(length as f32 / weight), (item, length as u8)));
            }
        }
        self.pairs = Lists::new(GRADES as usize, graded.iter().copied());
        self.blame.iter_mut().for_each(|blame| *blame *= MEMORY);
    }

    /// Each item with each length that it may have, the best first.
    #[inline(always)]
    pub fn pairs(&self) -> impl Iterator<Item = (Index, u8)> + '_ {
        self.pairs.joined(&(0..GRADES)).iter().copied()
    }
}

/// Scores that differ by under a 64th share a grade, which saves sorting them.
fn grade(score: f32) -> Index {
    let logarithm = |score: f32| score.to_bits() >> (f32::MANTISSA_DIGITS - 7);
    (GRADES - 1).saturating_sub(logarithm(LONG as f32) - logarithm(score))
}

/// The lanes in which none of these options is chosen and `length` are live, or with
/// [`LONG`] at least that many.
#[inline(always)]
pub(super) fn of_length<S: Simd>(
    simd: S,
    planes: &[Plane],
    options: &[Literal],
    length: u8,
) -> Vector<S> {
    // The lanes that have more than 0 live options, more than 1, and so on.
    let mut more_than = [no_lanes(simd); LONG + 1];
    let mut covered = no_lanes(simd);
    for &option in options {
        covered |= planes[option.index()].load(simd);
        let live = !planes[(!option).index()].load(simd);
        for count in (1..LONG).rev() {
            more_than[count] |= more_than[count - 1] & live;
        }
        more_than[0] |= live;
    }
    more_than[usize::from(length) - 1] & !more_than[usize::from(length)] & !covered
}
