//! A grid, band by band and stack by stack.

use super::splits::Chute;
use crate::sudoku::cell::Mask;
use crate::sudoku::grid::Grid;

/// A grid as the join sees it: `candidates[row * 9 + column]`, perhaps transposed.
pub(super) struct View {
    candidates: Vec<Mask>,
    /// The digits that the puzzle treats all alike. Swapping them round gives
    /// other solutions, so only one order of them need be counted.
    pub unused: Mask,
}

impl View {
    pub fn new(grid: &Grid, candidates: &[Mask], transposed: bool) -> Self {
        let cell = |at: usize| if transposed { at % 9 * 9 + at / 9 } else { at };
        let restricted =
            (0..81).map(|cell| grid.allowed(cell)).filter(|&mask| mask != grid.all_digits());
        let unused = restricted.fold(grid.all_digits(), |unused, mask| unused & !mask);
        Self { candidates: (0..81).map(|at| candidates[cell(at)]).collect(), unused }
    }

    /// The ways to deal each box of a stack its digits by columns.
    pub fn stack(&self, stack: usize) -> Chute {
        Chute::new(|band, column, row| self.candidates[(3 * band + row) * 9 + 3 * stack + column])
    }

    /// The ways to deal each box of a band its digits by rows.
    pub fn band(&self, band: usize) -> Chute {
        Chute::new(|stack, row, column| self.candidates[(3 * band + row) * 9 + 3 * stack + column])
    }

    pub fn box_candidates(&self, band: usize, stack: usize) -> [Mask; 9] {
        std::array::from_fn(|at| self.candidates[(3 * band + at / 3) * 9 + 3 * stack + at % 3])
    }
}
