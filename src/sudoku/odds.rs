//! Each digit's chance of being in each cell.

use super::cell::{Cell, mask_of};
use super::grid::Grid;
use super::solver::Solver;
use crate::Stop;

/// Each digit's chance in each cell.
///
/// ```
/// use quadrille::sudoku::{Cell, Grid, Solver};
///
/// let puzzle: Grid = "1...243......1.2".parse()?;
/// let cell = Cell::new(0, 2);
/// assert_eq!(Solver::new().odds(&puzzle, false)?.unwrap().chance(cell, 2), 0.5);
/// assert_eq!(Solver::new().odds(&puzzle, true)?.unwrap().chance(cell, 2), 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    size: usize,
    /// At `cell * size + digit - 1`.
    chances: Vec<f64>,
    solutions: Option<u64>,
}

impl Odds {
    /// From 0 to 1. It is 0 for a cell or digit that the grid does not have.
    pub fn chance(&self, cell: Cell, digit: u8) -> f64 {
        let digit = usize::from(digit).wrapping_sub(1);
        let inside = cell.row().max(cell.column()).max(digit) < self.size;
        if inside { self.chances[cell.index(self.size) * self.size + digit] } else { 0.0 }
    }

    /// How many solutions the chances are shares of, if they are exact.
    pub fn solutions(&self) -> Option<u64> {
        self.solutions
    }

    /// Each cell's chances, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &[f64]> {
        self.chances.chunks(self.size)
    }
}

impl Grid {
    /// The odds by a method that looks only at a cell's own houses, and at each
    /// cage or line by itself, and so gives nothing away.
    ///
    /// In each house the missing digits share the chance equally; the houses are
    /// averaged; a digit that any rules out gets 0; and the rest are scaled to
    /// sum to 1. A digit that survives has had the same share from each house as
    /// every other survivor, so this comes to one over the number of candidates.
    pub fn odds(&self) -> Odds {
        let chances = self.local_candidates().into_iter().flat_map(|mask| {
            let share = 1.0 / f64::from(mask.count_ones());
            (1..=self.size() as u8)
                .map(move |digit| if mask & mask_of(digit) != 0 { share } else { 0.0 })
        });
        Odds { size: self.size(), chances: chances.collect(), solutions: None }
    }

    /// Whether the givens break no rule and each blank has a candidate, as [`Grid::odds`] assumes.
    fn looks_possible(&self) -> bool {
        self.candidates().is_some()
            && self.broken_constraint().is_none()
            && !self.local_candidates().contains(&0)
    }
}

impl Solver {
    /// [`Grid::odds`] or, if they are to be `exact`, the share of all solutions that have
    /// each digit in each cell, found by visiting every one. `None` if there is seen to
    /// be no solution.
    pub fn odds(&mut self, grid: &Grid, exact: bool) -> Result<Option<Odds>, Stop> {
        if !exact {
            return Ok(grid.looks_possible().then(|| grid.odds()));
        }
        let size = grid.size();
        let mut tallies: Vec<u64> = vec![0; size * size * size];
        let mut solutions: u64 = 0;
        self.visit_solutions(grid, &self.limits().start(), &mut |solution| {
            solutions += 1;
            for (tallies, &digit) in tallies.chunks_exact_mut(size).zip(solution.digits()) {
                tallies[usize::from(digit) - 1] += 1;
            }
            Ok(())
        })?;
        let chances = tallies.into_iter().map(|tally| tally as f64 / solutions as f64).collect();
        Ok((solutions > 0).then_some(Odds { size, chances, solutions: Some(solutions) }))
    }
}
