//! Getting puzzles into the lanes, and out again.
//!
//! A puzzle is one lane of 81 vectors, so moving it would take 81 small loads and
//! stores. Instead each square of four cells by four lanes is transposed, for all
//! puzzles at once. Four of a puzzle's cells then lie side by side, and move as one.
//!
//! ```text
//!             lane 0  1  2  3                      cell a  b  c  d
//!   cell a      a0 a1 a2 a3 ...          lane 0      a0 b0 c0 d0 ...
//!   cell b      b0 b1 b2 b3 ...    ->    lane 1      a1 b1 c1 d1 ...
//!   cell c      c0 c1 c2 c3 ...          lane 2      a2 b2 c2 d2 ...
//!   cell d      d0 d1 d2 d3 ...          lane 3      a3 b3 c3 d3 ...
//! ```

use crate::sudoku::cell::{Mask, PerCell};
use crate::sudoku::grid::Grid;
use crate::sudoku::rules::Rules;
use fearless_simd::prelude::*;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

const SQUARE: usize = 4;
const PADDED_CELLS: usize = 81_usize.next_multiple_of(SQUARE);

/// One candidate mask for each lane.
pub(super) type Vector<S> = <S as Simd>::u16s;
pub(super) type Cells<S> = [Vector<S>; PADDED_CELLS];

/// One puzzle's candidates, out of the lanes.
pub(super) type Masks = [u16; PADDED_CELLS];

/// An array of `body` for 0, 1 and 2. With every index a constant, small arrays of
/// vectors stay in registers, and the compiler will not unroll so long a loop itself.
macro_rules! thrice {
    (|$index:ident| $body:expr) => {
        [thrice!($index = 0, $body), thrice!($index = 1, $body), thrice!($index = 2, $body)]
    };
    ($index:ident = $value:literal, $body:expr) => {{
        let $index: usize = $value;
        $body
    }};
}
pub(super) use thrice;

/// One in the lanes that are `true`, and zero in the others.
#[inline(always)]
pub(super) fn one_if<S: Simd>(simd: S, condition: S::mask16s) -> Vector<S> {
    condition.select(Vector::<S>::splat(simd, 1), Vector::<S>::splat(simd, 0))
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd>(masks: Vector<S>) -> Vector<S> {
    masks & (masks - 1)
}

/// Transposes every square. Doing it again puts them back.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, cells: &mut Cells<S>) {
    let lanes = Vector::<S>::from_fn(simd, |lane| lane as u16);
    let (even, even_pair) = ((lanes & 1).simd_eq(0), (lanes & 2).simd_eq(0));
    for square in cells.as_chunks_mut::<SQUARE>().0 {
        let [a, b, c, d] = *square;
        let (a, b) = exchange::<S, 1, 7>(even, a, b);
        let (c, d) = exchange::<S, 1, 7>(even, c, d);
        let (a, c) = exchange::<S, 2, 6>(even_pair, a, c);
        let (b, d) = exchange::<S, 2, 6>(even_pair, b, d);
        *square = [a, b, c, d];
    }
}

/// Swaps the lanes of `top` that are not `kept` with those of `bottom` that lie
/// `STEP` before them. Lanes rotate in blocks of eight, so `BACK` is eight less `STEP`.
#[inline(always)]
fn exchange<S: Simd, const STEP: usize, const BACK: usize>(
    kept: S::mask16s,
    top: Vector<S>,
    bottom: Vector<S>,
) -> (Vector<S>, Vector<S>) {
    (
        kept.select(top, bottom.slide_within_blocks::<BACK>(bottom)),
        kept.select(top.slide_within_blocks::<STEP>(top), bottom),
    )
}

/// Copies a lane's puzzle out of transposed cells.
#[inline(always)]
pub(super) fn read<S: Simd>(cells: &Cells<S>, lane: usize, masks: &mut Masks) {
    let (row, start) = place::<S>(lane);
    for (four, square) in masks.chunks_exact_mut(SQUARE).zip(cells.chunks_exact(SQUARE)) {
        four.copy_from_slice(&square[row].as_slice()[start..start + SQUARE]);
    }
}

/// Copies a puzzle into a lane of transposed cells.
#[inline(always)]
pub(super) fn write<S: Simd>(cells: &mut Cells<S>, lane: usize, masks: &Masks) {
    let (row, start) = place::<S>(lane);
    for (four, square) in masks.chunks_exact(SQUARE).zip(cells.chunks_exact_mut(SQUARE)) {
        square[row].as_mut_slice()[start..start + SQUARE].copy_from_slice(four);
    }
}

/// Writes one cell of a lane of transposed cells.
#[inline(always)]
pub(super) fn write_cell<S: Simd>(cells: &mut Cells<S>, lane: usize, cell: usize, mask: u16) {
    let (row, start) = place::<S>(lane);
    cells[cell / SQUARE * SQUARE + row][start + cell % SQUARE] = mask;
}

/// Which of a square's vectors holds a lane, and where in that vector it starts.
#[inline(always)]
fn place<S: Simd>(lane: usize) -> (usize, usize) {
    (lane % SQUARE, lane % Vector::<S>::LEN / SQUARE * SQUARE)
}

#[inline(always)]
pub(super) fn masks_of(puzzle: &Grid) -> Masks {
    let mut masks = [0; PADDED_CELLS];
    let mask = |digit: u8| if digit == 0 { ALL_DIGITS } else { 1 << (digit.wrapping_sub(1) & 15) };
    let digits = &puzzle.digits()[..81];
    (0..81).for_each(|cell| masks[cell] = mask(digits[cell]));
    if puzzle.has_marks() {
        (0..81).for_each(|cell| masks[cell] = puzzle.allowed(cell) as u16);
    }
    masks
}

/// The cells that have one candidate, as a grid.
#[inline(always)]
pub(super) fn grid_of(masks: &Masks) -> Grid {
    let mut digits = [0; 81];
    for (digit, &mask) in digits.iter_mut().zip(masks) {
        let below = mask.wrapping_sub(1);
        *digit = if mask & below == 0 { below.count_ones() as u8 + 1 } else { 0 };
    }
    Grid::from_parts(Rules::default(), PerCell::from_buf(digits))
}

#[inline(always)]
pub(super) fn candidates_of(masks: &Masks) -> PerCell<Mask> {
    PerCell::from_buf(std::array::from_fn(|cell| Mask::from(masks[cell])))
}
