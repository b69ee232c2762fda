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

use super::cells::{ALL_DIGITS, Cells, Vector, one_if, thrice, without_lowest};
use fearless_simd::prelude::*;

/// What a sweep saw, for each lane.
pub(super) struct Findings<S: Simd> {
    /// Digits that some house has no place for.
    pub homeless: Vector<S>,
    /// How many cells had one candidate when the stacks were swept.
    pub placed: Vector<S>,
}

/// Sweeps the three bands, then the three stacks. A `thorough` sweep also looks for
/// hidden triples, which costs less than the links would, but more than a lane's guess.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, cells: &mut Cells<S>, thorough: bool) -> Findings<S> {
    let zero = Vector::<S>::splat(simd, 0);
    let mut findings = Findings { homeless: zero, placed: zero };
    for band in 0..3 {
        sweep_chute::<S, 9, 1>(&mut cells[27 * band..][..27], thorough, &mut findings);
    }
    findings.placed = zero;
    for stack in 0..3 {
        sweep_chute::<S, 1, 9>(&mut cells[3 * stack..][..75], thorough, &mut findings);
    }
    findings
}

/// Sweeps one band or stack. Its lines are `ACROSS` cells apart, and the cells
/// of a line are `ALONG` apart.
#[inline(always)]
fn sweep_chute<S: Simd, const ACROSS: usize, const ALONG: usize>(
    cells: &mut [Vector<S>],
    thorough: bool,
    findings: &mut Findings<S>,
) {
    let first_cell = |line: usize, block: usize| line * ACROSS + 3 * block * ALONG;

    // For each triad, the digits that it may hold.
    let may = thrice!(|line| thrice!(|block| {
        let at = first_cell(line, block);
        cells[at] | cells[at + ALONG] | cells[at + 2 * ALONG]
    }));

    // The digits that it must hold, and what follows inside the triad.
    let must = thrice!(|line| thrice!(|block| {
        let (rest_of_line, rest_of_box) = neighbours::<S>(&may, line, block);
        let may = may[line][block];
        let needed = !(rest_of_line & rest_of_box) & ALL_DIGITS;
        findings.homeless |= needed & !may;
        // Three cells with three candidates between them need all three.
        let beyond_three = without_lowest::<S>(without_lowest::<S>(without_lowest::<S>(may)));
        let needed = beyond_three.simd_eq(0).select(may, needed);
        let triad = &mut cells[first_cell(line, block)..];
        needed | place::<S, ALONG>(triad, needed, &mut findings.placed)
    }));

    // Strike those digits from the four neighbouring triads.
    thrice!(|line| thrice!(|block| {
        let (rest_of_line, rest_of_box) = neighbours::<S>(&must, line, block);
        for offset in 0..3 {
            cells[first_cell(line, block) + offset * ALONG] &= !(rest_of_line | rest_of_box);
        }
    }));

    // A triad that must hold three digits has no room for any other.
    if thorough {
        thrice!(|line| thrice!(|block| {
            let must = must[line][block];
            let has_room = without_lowest::<S>(without_lowest::<S>(must)).simd_eq(0);
            for offset in 0..3 {
                let masks = &mut cells[first_cell(line, block) + offset * ALONG];
                *masks = has_room.select(*masks, *masks & must);
            }
        }));
    }
}

/// The digits of the two other triads of a line, and of the two others of a box.
#[inline(always)]
fn neighbours<S: Simd>(
    triads: &[[Vector<S>; 3]; 3],
    line: usize,
    block: usize,
) -> (Vector<S>, Vector<S>) {
    let others = |at: usize| [(at + 1) % 3, (at + 2) % 3];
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
        let is_single = without_lowest::<S>(*masks).simd_eq(0);
        *singles += one_if(masks.token(), is_single);
        *masks = is_single.select(*masks, *masks & hidden);
    }
    let placed = fixed[0] | fixed[1] | fixed[2];
    for (offset, fixed) in fixed.into_iter().enumerate() {
        let masks = &mut triad[offset * ALONG];
        *masks = fixed.simd_eq(0).select(*masks & !placed, fixed);
    }
    placed
}
