//! Looks over the whole grid after a sweep: is it full, is it right, and where to guess.

use super::cells::{ALL_DIGITS, Cells, Masks, Vector, one_if, thrice, without_lowest};
use fearless_simd::prelude::*;

/// A score keeps its cell's number below this.
const ONE_POINT: u16 = 128;

/// How many cells are *open*, with several candidates, in each house and lane.
pub(super) struct Survey<S: Simd> {
    /// By band, and then by line or by stack.
    rows: [[Vector<S>; 3]; 3],
    boxes: [[Vector<S>; 3]; 3],
    /// By stack, and then by line.
    columns: [[Vector<S>; 3]; 3],
    /// In the whole grid.
    pub open: Vector<S>,
    /// Zero if some cell has no candidate.
    pub least_mask: Vector<S>,
}

impl<S: Simd> Survey<S> {
    #[inline(always)]
    pub fn of(simd: S, cells: &Cells<S>) -> Self {
        let zero = Vector::<S>::splat(simd, 0);
        let all_open = [[zero + 9; 3]; 3];
        let (mut rows, mut boxes, mut columns) = (all_open, all_open, all_open);
        let (mut open, mut least_mask) = (zero, !zero);
        for band in 0..3 {
            let triads = thrice!(|line| thrice!(|stack| {
                let [a, b, c] = thrice!(|offset| {
                    let masks = cells[27 * band + 9 * line + 3 * stack + offset];
                    least_mask = least_mask.min(masks);
                    let placed = one_if(simd, without_lowest::<S>(masks).simd_eq(0));
                    columns[stack][offset] -= placed;
                    placed
                });
                zero + 3 - a - b - c
            }));
            rows[band] = thrice!(|line| triads[line][0] + triads[line][1] + triads[line][2]);
            boxes[band] = thrice!(|stack| triads[0][stack] + triads[1][stack] + triads[2][stack]);
            open += rows[band][0] + rows[band][1] + rows[band][2];
        }
        Self { rows, boxes, columns, open, least_mask }
    }

    /// The best score of a cell with two candidates, or 0 if there is none. The best
    /// has the most open neighbours, above all in its box: a guess there does the most.
    #[inline(always)]
    pub fn best_guess(&self, simd: S, cells: &Cells<S>) -> Vector<S> {
        let zero = Vector::<S>::splat(simd, 0);
        // For each column, the best that its pairs score for their row and box.
        let mut in_column = [[zero; 3]; 3];
        for band in 0..3 {
            thrice!(|line| thrice!(|stack| {
                let points = self.rows[band][line] + self.boxes[band][stack] * 2;
                // A row's and a column's parts add up to the cell's number.
                let score = points * ONE_POINT + (27 * band + 9 * line) as u16;
                for (offset, best) in in_column[stack].iter_mut().enumerate() {
                    let is_pair = has_two::<S>(cells[27 * band + 9 * line + 3 * stack + offset]);
                    *best = (*best).max(is_pair.select(score, zero));
                }
            }));
        }
        let mut best = zero;
        thrice!(|stack| thrice!(|offset| {
            let points = self.columns[stack][offset];
            let score = in_column[stack][offset] + points * ONE_POINT + (3 * stack + offset) as u16;
            best = best.max(in_column[stack][offset].simd_eq(0).select(zero, score));
        }));
        best
    }
}

#[inline(always)]
fn has_two<S: Simd>(masks: Vector<S>) -> S::mask16s {
    // `x ^ (x - 1)` is the lowest bit and all below it, which passes `x - 1` only if
    // that bit is alone. With no bit, both sides are -1.
    let rest: S::i16s = without_lowest::<S>(masks).bitcast();
    (rest ^ (rest - 1)).simd_gt(rest - 1)
}

/// The cell to guess in, given a lane's best score and its masks.
#[inline(always)]
pub(super) fn cell_to_guess(score: u16, masks: &Masks) -> Option<usize> {
    if score != 0 {
        return Some(usize::from(score % ONE_POINT));
    }
    (0..81)
        .filter(|&cell| masks[cell].count_ones() > 1)
        .min_by_key(|&cell| masks[cell].count_ones())
}

/// Whether every row, column and box has every digit. A full grid is then a solution.
#[inline(always)]
pub(super) fn has_every_digit<S: Simd>(simd: S, cells: &Cells<S>) -> S::mask16s {
    let mut everywhere = Vector::<S>::splat(simd, ALL_DIGITS);
    let mut columns = [[Vector::<S>::splat(simd, 0); 3]; 3];
    for band in cells.as_chunks::<27>().0 {
        let triads = thrice!(|line| thrice!(|stack| {
            let at = 9 * line + 3 * stack;
            thrice!(|offset| columns[stack][offset] |= band[at + offset]);
            band[at] | band[at + 1] | band[at + 2]
        }));
        thrice!(|line| everywhere &= triads[line][0] | triads[line][1] | triads[line][2]);
        thrice!(|stack| everywhere &= triads[0][stack] | triads[1][stack] | triads[2][stack]);
    }
    thrice!(|stack| thrice!(|offset| everywhere &= columns[stack][offset]));
    everywhere.simd_eq(ALL_DIGITS)
}

/// The sum of all masks. They only lose digits, so it falls with any change.
#[inline(always)]
pub(super) fn checksum<S: Simd>(simd: S, cells: &Cells<S>) -> Vector<S> {
    let mut sums = [Vector::<S>::splat(simd, 0); 3];
    for triad in cells[..81].as_chunks::<3>().0 {
        thrice!(|offset| sums[offset] += triad[offset]);
    }
    sums[0] + sums[1] + sums[2]
}
