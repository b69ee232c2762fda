//! Finding digits that have too few places in a house.
//!
//! If ten digits can only go in nine cells there is no solution, but a search
//! learns that only by trying every order of nine. A matching of digits to
//! cells shows it at once (Hall's theorem).

use super::cell::{Mask, digits_in, mask_of};
use super::grid::Grid;

/// Digits that have fewer places in a house than there are digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pigeonhole {
    pub house: usize,
    pub digits: Mask,
    pub cells: Vec<usize>,
}

pub(crate) fn find(grid: &Grid, candidates: &[Mask]) -> Option<Pigeonhole> {
    let houses = grid.rules().tables().houses.iter().enumerate();
    let crowded = houses.filter_map(|(number, house)| {
        let masks: Vec<Mask> = house.cells.iter().map(|&cell| candidates[cell]).collect();
        let mut holders = vec![0; masks.len()];
        digits_in(grid.all_digits()).find_map(|digit| {
            let mut tried = 0;
            (!seat(digit, &masks, &mut holders, &mut tried)).then(|| {
                let cells =
                    house.cells.iter().copied().filter(|&cell| candidates[cell] & tried != 0);
                Pigeonhole { house: number, digits: tried, cells: cells.collect() }
            })
        })
    });
    crowded.min_by_key(|pigeonhole| pigeonhole.cells.len())
}

/// Gives `digit` a cell, moving other digits along if need be. If that fails,
/// the digits in `tried` have one cell too few between them.
fn seat(digit: u8, masks: &[Mask], holders: &mut [u8], tried: &mut Mask) -> bool {
    *tried |= mask_of(digit);
    for place in (0..masks.len()).filter(|&place| masks[place] & mask_of(digit) != 0) {
        let holder = holders[place];
        if holder == 0 || (*tried & mask_of(holder) == 0 && seat(holder, masks, holders, tried)) {
            holders[place] = digit;
            return true;
        }
    }
    false
}
