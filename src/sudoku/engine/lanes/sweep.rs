//! Propagation for as many 9x9 puzzles at once as a vector has lanes.
//!
//! Each cell is a vector of candidate masks, one for each puzzle. The processor
//! decides how many: 32 with AVX-512, 16 with AVX2, and otherwise 8.
//!
//! ```text
//!              lane 0      lane 1           lane 31
//!   r1c1    [ 000010000 | 101000011 | ... | 000000001 ]
//!   r1c2    [ 011000100 | 000100000 | ... | 110110010 ]
//!   ...
//! ```
//!
//! No lane ever looks at another, so there are no shuffles and no branches.
//!
//! The unit of reasoning is the *triad*: the three cells where a line meets a
//! box. A band (or a stack) has nine. A digit that must be in triad `T` cannot
//! be in the four marked `x`, and it must be in `T` if either pair lacks it.
//!
//! ```text
//!             box 0   box 1   box 2
//!   line 0  |   T   |   x   |   x   |
//!   line 1  |   x   |       |       |
//!   line 2  |   x   |       |       |
//! ```
//!
//! Naked singles, hidden singles, pointing and claiming all follow from that.

// Indices say more here than iterators would.
#![allow(clippy::needless_range_loop)]

use super::cells::{ALL_DIGITS, Cells, Vector};
use fearless_simd::prelude::*;

/// What a sweep saw, for each lane.
#[derive(Clone, Copy)]
pub(super) struct Findings<S: Simd> {
    /// Not zero if the puzzle has no solution.
    pub broken: Vector<S>,
    /// The sum of all masks. They only lose bits, so it falls with any change.
    pub sum: Vector<S>,
    /// How many cells had one candidate when the stacks were swept.
    pub placed: Vector<S>,
}

/// All ones in the lanes that are zero.
#[inline(always)]
pub(super) fn is_zero<S: Simd>(vector: Vector<S>) -> Vector<S> {
    let zero = Vector::<S>::splat(vector.token(), 0);
    vector.simd_eq(zero).select(!zero, zero)
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd>(masks: Vector<S>) -> Vector<S> {
    masks & (masks - 1)
}

/// Sweeps the three bands, then the three stacks.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, cells: &mut Cells<S>) -> Findings<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let mut findings = Findings { broken: zero, sum: zero, placed: zero };
    for band in 0..3 {
        findings.broken |= sweep_chute::<S, 9, 1>(simd, &mut cells[27 * band..][..27]).0.broken;
    }
    let mut least = !zero;
    for stack in 0..3 {
        let (found, smallest) = sweep_chute::<S, 1, 9>(simd, &mut cells[3 * stack..][..75]);
        findings.broken |= found.broken;
        findings.sum += found.sum;
        findings.placed += found.placed;
        least = least.min(smallest);
    }
    findings.broken |= is_zero::<S>(least);
    findings
}

/// Sweeps one band or stack. Its lines are `ACROSS` cells apart, and the cells
/// of a line are `ALONG` apart. Also returns the least mask that is left.
#[inline(always)]
fn sweep_chute<S: Simd, const ACROSS: usize, const ALONG: usize>(
    simd: S,
    cells: &mut [Vector<S>],
) -> (Findings<S>, Vector<S>) {
    let zero = Vector::<S>::splat(simd, 0);
    let first_cell = |line: usize, block: usize| line * ACROSS + 3 * block * ALONG;
    let mut findings = Findings { broken: zero, sum: zero, placed: zero };

    // For each triad, the digits that it may hold.
    let mut may = [[zero; 3]; 3];
    for line in 0..3 {
        for block in 0..3 {
            let at = first_cell(line, block);
            may[line][block] = cells[at] | cells[at + ALONG] | cells[at + 2 * ALONG];
        }
    }

    // The digits that it must hold, and what follows inside the triad.
    let mut must = [[zero; 3]; 3];
    for line in 0..3 {
        for block in 0..3 {
            let (rest_of_line, rest_of_box) = neighbours::<S>(&may, line, block);
            let may = may[line][block];
            let mut needed = !(rest_of_line & rest_of_box) & ALL_DIGITS;
            findings.broken |= needed & !may;
            // Three cells with three candidates between them need all three.
            needed |= may
                & is_zero::<S>(without_lowest::<S>(without_lowest::<S>(without_lowest::<S>(may))));
            let triad = &mut cells[first_cell(line, block)..];
            must[line][block] = needed | place::<S, ALONG>(triad, needed, &mut findings.placed);
        }
    }

    // Strike those digits from the four neighbouring triads.
    let mut least = !zero;
    for line in 0..3 {
        for block in 0..3 {
            let (rest_of_line, rest_of_box) = neighbours::<S>(&must, line, block);
            for offset in 0..3 {
                let masks = &mut cells[first_cell(line, block) + offset * ALONG];
                *masks &= !(rest_of_line | rest_of_box);
                findings.sum += *masks;
                least = least.min(*masks);
            }
        }
    }
    (findings, least)
}

/// The digits of the two other triads of a line, and of the two others of a box.
#[inline(always)]
fn neighbours<S: Simd>(
    triads: &[[Vector<S>; 3]; 3],
    line: usize,
    block: usize,
) -> (Vector<S>, Vector<S>) {
    let others = |at: usize| [[1, 2], [0, 2], [0, 1]][at];
    let ([left, right], [above, below]) = (others(block), others(line));
    (triads[line][left] | triads[line][right], triads[above][block] | triads[below][block])
}

/// Fixes each cell of a triad that has one candidate, or is the only place for a
/// `needed` digit. Strikes those digits from the other cells, and returns them.
#[inline(always)]
fn place<S: Simd, const ALONG: usize>(
    triad: &mut [Vector<S>],
    needed: Vector<S>,
    singles: &mut Vector<S>,
) -> Vector<S> {
    let [a, b, c] = [triad[0], triad[ALONG], triad[2 * ALONG]];
    let hidden = needed & !(a & b | (a | b) & c);
    let mut fixed = [a, b, c];
    for masks in &mut fixed {
        let is_single = is_zero::<S>(without_lowest::<S>(*masks));
        *singles -= is_single;
        *masks &= is_single | hidden;
    }
    let placed = fixed[0] | fixed[1] | fixed[2];
    for (offset, fixed) in fixed.into_iter().enumerate() {
        let masks = &mut triad[offset * ALONG];
        *masks = fixed | *masks & !placed & is_zero::<S>(fixed);
    }
    placed
}
