//! Where each lane should guess.

// Indices say more here than iterators would.
#![allow(clippy::needless_range_loop)]

use super::cells::{Cells, Masks, Vector};
use super::sweep::{is_zero, without_lowest};
use fearless_simd::prelude::*;

/// A score keeps its cell's number below this.
const ONE_POINT: u16 = 128;

/// A look over the whole grid, for each lane.
pub(super) struct Survey<S: Simd> {
    /// How many cells have several candidates.
    pub open: Vector<S>,
    /// The best score of a cell with two, or 0 if there is none. The best has the
    /// most open neighbours, above all in its box: a guess there does the most.
    pub best: Vector<S>,
}

#[inline(always)]
pub(super) fn survey<S: Simd>(simd: S, cells: &Cells<S>) -> Survey<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let nine = Vector::<S>::splat(simd, 9);
    let mut open = zero;
    // Each column's open cells, and the best that its pairs score for row and box.
    let (mut columns, mut column_best) = ([nine; 9], [zero; 9]);
    // Shared by the bands, since clearing it for each would show in a profile.
    let mut is_pair = [[zero; 9]; 3];
    for band in 0..3 {
        let (mut rows, mut boxes) = ([nine; 3], [nine; 3]);
        for line in 0..3 {
            for stack in 0..3 {
                let mut placed = zero;
                for column in 3 * stack..3 * stack + 3 {
                    let rest = without_lowest::<S>(cells[27 * band + 9 * line + column]);
                    // "True" is all ones, which is -1, so adding it counts down.
                    let is_placed = is_zero::<S>(rest);
                    is_pair[line][column] = is_zero::<S>(without_lowest::<S>(rest)) ^ is_placed;
                    columns[column] += is_placed;
                    placed += is_placed;
                }
                rows[line] += placed;
                boxes[stack] += placed;
            }
        }
        for line in 0..3 {
            open += rows[line];
            // A row's and a column's parts add up to the cell's number.
            let row_score = rows[line] * ONE_POINT + (27 * band + 9 * line) as u16;
            for column in 0..9 {
                let score = row_score + boxes[column / 3] * (2 * ONE_POINT);
                column_best[column] = column_best[column].max(score & is_pair[line][column]);
            }
        }
    }
    let mut best = zero;
    for column in 0..9 {
        let score = column_best[column] + columns[column] * ONE_POINT + column as u16;
        best = best.max(score & !is_zero::<S>(column_best[column]));
    }
    Survey { open, best }
}

/// The cell to guess in, given a lane's score and its masks.
#[inline(always)]
pub(super) fn cell_to_guess(score: u16, masks: &Masks) -> Option<usize> {
    if score != 0 {
        return Some(usize::from(score % ONE_POINT));
    }
    (0..81)
        .filter(|&cell| masks[cell].count_ones() > 1)
        .min_by_key(|&cell| masks[cell].count_ones())
}
