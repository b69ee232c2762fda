//! Making a random full grid a fair one.
//!
//! Filling cell after cell favours the grids that leave few choices on the way: at 4x4,
//! some come twice as often as others. So the grid is then stirred, by swaps that keep
//! it valid. Each swap is exactly as likely as the one that undoes it, and so every swap
//! brings the grids nearer to being equally likely (a Markov chain with uniform balance).
//! Rules as tight as anti-knight allow few swaps, and keep some of the bias.

use crate::random::Random;
use crate::sudoku::{Grid, Mask, digits_in};

/// A classic 9x9 grid loses over half of its bias in each round, and is made in bulk.
const CLASSIC_ROUNDS: usize = 6;
const ROUNDS: usize = 24;

pub(super) fn stir(grid: &mut Grid, random: &mut Random) {
    let (size, boxes) = (grid.size(), grid.rules().box_shape());
    let (high, wide) = (boxes.map(|shape| shape.0), boxes.map(|shape| shape.1));
    for _ in 0..if grid.rules().is_classic_9x9() { CLASSIC_ROUNDS } else { ROUNDS } {
        for (one, other) in near_lines(size, high) {
            swap_cycles(grid, [one * size, other * size], 1, random);
        }
        for (one, other) in near_lines(size, wide) {
            swap_cycles(grid, [one, other], size, random);
        }
        let (cell, other) = (random.below(size * size), 1 + random.below(size) as u8);
        if other != grid.digits[cell] {
            swap_chain(grid, cell, other);
        }
    }
}

/// The pairs of lines that run through the same boxes, which are `thick` lines across.
/// In a jigsaw, it is neighbours that share most regions.
fn near_lines(size: usize, thick: Option<usize>) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(move |one| {
        let end = thick.map_or(size.min(one + 2), |thick| (one + 1).next_multiple_of(thick));
        (one + 1..end).map(move |other| (one, other))
    })
}

/// Two lines fall into cycles: sets of places in which both have the same digits. Swapping
/// one leaves each line whole. A coin decides for each, and the other rules may forbid it.
/// The lines begin at the cells `one` and `other`, and go on by `step`.
fn swap_cycles(grid: &mut Grid, [one, other]: [usize; 2], step: usize, random: &mut Random) {
    let (size, is_classic) = (grid.size(), grid.rules().is_classic());
    let (mut place_in_one, digits) = ([0_u8; Mask::BITS as usize], grid.digits());
    (0..size).for_each(|place| place_in_one[usize::from(digits[one + place * step])] = place as u8);
    let (mut unvisited, coins): (Mask, usize) = ((1 << size) - 1, random.below(1 << size));
    while unvisited != 0 {
        let (first, digits) = (unvisited.trailing_zeros() as usize, grid.digits());
        let (mut cycle, mut place): (Mask, usize) = (0, first);
        while cycle & 1 << place == 0 {
            cycle |= 1 << place;
            place = place_in_one[usize::from(digits[other + place * step])].into();
        }
        unvisited &= !cycle;
        if coins & 1 << first != 0 {
            let offsets = digits_in(cycle).map(|number| usize::from(number - 1) * step);
            let facing = offsets.map(|offset| [one + offset, other + offset]);
            let swap = |digits: &mut [u8]| facing.clone().for_each(|[a, b]| digits.swap(a, b));
            swap(&mut grid.digits);
            if !is_classic && !facing.clone().flatten().all(|cell| fits(grid, cell)) {
                swap(&mut grid.digits);
            }
        }
    }
}

fn fits(grid: &Grid, cell: usize) -> bool {
    let digits = grid.digits();
    grid.rules().tables().peers(cell).all(|peer| digits[peer] != digits[cell])
}

/// Writes `digit` in a cell. Each cell that then clashes takes this one's old digit, and
/// so on, until none does. This is a Kempe chain, as in colouring a map.
fn swap_chain(grid: &mut Grid, cell: usize, digit: u8) {
    let old = std::mem::replace(&mut grid.digits[cell], digit);
    loop {
        let digits = grid.digits();
        let clash = grid.rules().tables().peers(cell).find(|&peer| digits[peer] == digit);
        let Some(peer) = clash else { return };
        swap_chain(grid, peer, old);
    }
}
