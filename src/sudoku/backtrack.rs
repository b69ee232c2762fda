//! Backtracking with no cleverness at all: fill the blanks in reading
//! order, try each digit upward, and rub it out on the way back.
//!
//! It shares no search code with the other engines, so it can check them.

use crate::limits::Watch;
use crate::sudoku::cell::mask_of;
use crate::sudoku::grid::Grid;
use crate::sudoku::verdict::Verdict;
use crate::{Stats, Stop};

/// The verdict from a puzzle's first `wanted` solutions.
pub(crate) fn decide(puzzle: &Grid, wanted: usize, watch: &Watch, stats: &mut Stats) -> Verdict {
    let mut solutions: Vec<Grid> = Vec::new();
    let ended = search(puzzle, watch, stats, &mut |solution| {
        solutions.push(solution);
        if solutions.len() < wanted { Ok(()) } else { Err(Stop::Limit) }
    });
    Verdict::new(solutions, ended.err())
}

/// Calls `visit` on each solution, smallest first, until it returns an error.
pub(crate) fn search(
    puzzle: &Grid,
    watch: &Watch,
    stats: &mut Stats,
    visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if !puzzle.filled().all(|cell| fits(puzzle, cell, puzzle.digits[cell]))
        || puzzle.broken_constraint().is_some()
    {
        return Ok(());
    }
    let blanks: Vec<usize> = puzzle.blanks().collect();
    let grid = Grid::from_parts(puzzle.rules().clone(), puzzle.digits.clone());
    let bound = puzzle.rules().meanings().iter().map(|meaning| meaning.cells()).collect();
    Backtrack { puzzle, grid, bound, watch, stats, visit }.fill(&blanks)
}

struct Backtrack<'a> {
    puzzle: &'a Grid,
    grid: Grid,
    /// The cells that each constraint binds.
    bound: Vec<Vec<usize>>,
    watch: &'a Watch,
    stats: &'a mut Stats,
    visit: &'a mut dyn FnMut(Grid) -> Result<(), Stop>,
}

impl Backtrack<'_> {
    fn fill(&mut self, blanks: &[usize]) -> Result<(), Stop> {
        let Some((&cell, rest)) = blanks.split_first() else {
            return (self.visit)(self.grid.clone());
        };
        self.watch.check()?;
        let mut tried = 0;
        for digit in 1..=self.grid.size() as u8 {
            if self.puzzle.allowed(cell) & mask_of(digit) != 0 && fits(&self.grid, cell, digit) {
                tried += 1;
                self.stats.nodes += 1;
                self.watch.spend(1);
                self.stats.guesses += u64::from(tried == 2);
                self.grid.digits[cell] = digit;
                if meets_constraints(&self.grid, &self.bound, cell) {
                    self.fill(rest)?;
                }
                self.grid.digits[cell] = 0;
            }
        }
        Ok(())
    }
}

/// Whether no other cell of this row, column or box holds `digit`.
fn fits(grid: &Grid, cell: usize, digit: u8) -> bool {
    grid.rules().tables().peers(cell).all(|peer| grid.digits[peer] != digit)
}

/// Whether each constraint that binds `cell` can still be met.
fn meets_constraints(grid: &Grid, bound: &[Vec<usize>], cell: usize) -> bool {
    bound.iter().enumerate().all(|(index, cells)| !(cells.contains(&cell) && grid.breaks(index)))
}
