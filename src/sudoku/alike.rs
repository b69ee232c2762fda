//! Digits that can trade places in any solution, as those that no given mentions can.
//!
//! A search that finds no solution would refute each of their orders in turn. So a slow
//! one looks only for solutions that have them rising along one house, and the rest
//! come from those by relabelling.

use super::cell::{Mask, digits_in, mask_of};
use super::encode;
use super::grid::Grid;
use super::numbering::{meaning, option};
use crate::cover::{Index, Links};

/// The largest set of such digits.
pub(crate) fn alike_digits(puzzle: &Grid, candidates: &[Mask]) -> Mask {
    // Houses and pairs treat all digits alike, but cages and lines do not.
    if !puzzle.rules().constraints().is_empty() {
        return 0;
    }
    let like = |digit: u8| {
        let side = |mask: Mask| if mask & mask_of(digit) != 0 { mask } else { !mask };
        candidates.iter().fold(puzzle.all_digits(), |alike, &mask| alike & side(mask))
    };
    digits_in(puzzle.all_digits()).map(like).max_by_key(|alike| alike.count_ones()).unwrap_or(0)
}

/// Puts into the links the puzzle's matrix, for the solutions that have the `alike`
/// digits in rising order along the house where they have the fewest places.
pub(super) fn encode_in_order(puzzle: &Grid, candidates: &[Mask], alike: Mask, links: &mut Links) {
    let places = puzzle.rules().tables().houses.iter().map(|house| {
        house.cells.iter().copied().filter(|&cell| candidates[cell] & alike != 0).collect()
    });
    let places: Vec<usize> = places.min_by_key(Vec::len).unwrap_or_default();
    let digits: Vec<u8> = digits_in(alike).collect();

    // Each digit must leave room for the lower ones before it, and the higher ones after.
    let mut candidates = candidates.to_vec();
    for (rank, &digit) in digits.iter().enumerate() {
        for (at, &cell) in places.iter().enumerate() {
            if at < rank || places.len() - at < digits.len() - rank {
                candidates[cell] &= !mask_of(digit);
            }
        }
    }
    // Wherever the house is cut, a digit before the cut clashes with the next lower one after it.
    let mut clashes: Vec<Vec<Index>> = Vec::new();
    for (&lower, &higher) in digits.iter().zip(&digits[1..]) {
        for (before, after) in (1..places.len()).map(|cut| places.split_at(cut)) {
            let before = before.iter().map(|&cell| option(cell, higher));
            clashes.push(before.chain(after.iter().map(|&cell| option(cell, lower))).collect());
        }
    }
    encode::load(puzzle, &candidates, &clashes, links);
}

/// Steps through the solutions that differ from one only in the order of the alike digits.
#[derive(Clone, Debug)]
pub(super) struct Relabelling {
    alike: Mask,
    /// What each of the alike digits, from the lowest, is written as.
    order: Vec<u8>,
}

impl Relabelling {
    /// It begins by leaving each digit as it is.
    pub fn new(alike: Mask) -> Self {
        Self { alike, order: digits_in(alike).collect() }
    }

    /// Goes on to the next order, as a dictionary would list them. False after the last.
    pub fn advance(&mut self) -> bool {
        let Some(pivot) = self.order.windows(2).rposition(|two| two[0] < two[1]) else {
            return false;
        };
        self.order[pivot + 1..].reverse();
        let lower = self.order[pivot + 1..].partition_point(|&digit| digit < self.order[pivot]);
        self.order.swap(pivot, pivot + 1 + lower);
        true
    }

    pub fn apply(&self, chosen: Index) -> Index {
        let (cell, digit) = meaning(chosen);
        let rank = digits_in(self.alike).position(|alike| alike == digit);
        option(cell, rank.map_or(digit, |rank| self.order[rank]))
    }
}
