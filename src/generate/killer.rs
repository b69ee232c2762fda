//! Killer puzzles: every cell in a cage, and no givens.
//!
//! With a cage for each cell, the solution is plainly unique. Neighbouring cages then
//! merge for as long as it stays so. Each question gets an exact answer, so a seed
//! does not depend on the search.

use crate::Stop;
use crate::limits::Watch;
use crate::random::Random;
use crate::sudoku::{Cell, Constraint, Grid, Kind, Solver, Verdict};

pub(super) const LARGEST_KILLER: usize = 9;

/// A cage aims at one of these numbers of cells, as a newspaper's would.
const AIMS: [usize; 8] = [2, 2, 3, 3, 3, 4, 4, 5];

/// A cell that is left by itself may join a cage that has fewer cells than this.
const LARGEST_CAGE: usize = 6;

/// A killer whose one solution is `solution`. `None` if some cell is left in a cage
/// by itself, since that would be a given in all but name.
pub(super) fn cage(
    solution: &Grid,
    random: &mut Random,
    watch: &Watch,
) -> Result<Option<Grid>, Stop> {
    let cells = solution.digits().len();
    let mut cages = Cages { solution, cage_of: (0..cells).collect(), solver: Solver::new() };
    let mut order: Vec<usize> = (0..cells).collect();
    random.shuffle(&mut order);
    for &cell in &order {
        if cages.cells_with(cell).len() == 1 {
            let aim = AIMS[random.below(AIMS.len())];
            while cages.grow(cell, aim, random, watch)? {}
        }
    }
    for &cell in &order {
        if cages.cells_with(cell).len() == 1 && !cages.grow(cell, LARGEST_CAGE, random, watch)? {
            return Ok(None);
        }
    }
    Ok(Some(cages.puzzle()))
}

struct Cages<'a> {
    solution: &'a Grid,
    /// For each cell, the first cell of its cage.
    cage_of: Vec<usize>,
    solver: Solver,
}

impl Cages<'_> {
    fn cells_with(&self, cell: usize) -> Vec<usize> {
        (0..self.cage_of.len()).filter(|&other| self.cage_of[other] == self.cage_of[cell]).collect()
    }

    /// Merges `cell`'s cage with a neighbour, to at most `most` cells. Returns whether one would do.
    fn grow(
        &mut self,
        cell: usize,
        most: usize,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<bool, Stop> {
        let (own, grid) = (self.cells_with(cell), self.solution);
        let touches = |&other: &usize| {
            !own.contains(&other)
                && own.iter().any(|&one| grid.cell(one).is_beside(grid.cell(other)))
        };
        let mut neighbours: Vec<usize> = (0..self.cage_of.len()).filter(touches).collect();
        random.shuffle(&mut neighbours);
        for neighbour in neighbours {
            let theirs = self.cells_with(neighbour);
            let repeats =
                |&one: &usize| theirs.iter().any(|&other| grid.digits[one] == grid.digits[other]);
            if own.len() + theirs.len() > most || own.iter().any(repeats) {
                continue;
            }
            let before = self.cage_of.clone();
            own.iter().chain(&theirs).for_each(|&one| self.cage_of[one] = own[0].min(theirs[0]));
            if let Verdict::Unique(_) = self.solver.check_fully(&self.puzzle(), watch)? {
                return Ok(true);
            }
            self.cage_of = before;
        }
        Ok(false)
    }

    fn puzzle(&self) -> Grid {
        let grid = self.solution;
        let firsts = (0..self.cage_of.len()).filter(|&cell| self.cage_of[cell] == cell);
        let cages = firsts.map(|first| {
            let cells = self.cells_with(first);
            let total = cells.iter().map(|&cell| u32::from(grid.digits[cell])).sum();
            Constraint::new(
                Kind::Cage(Some(total)),
                cells.iter().map(|&cell| Cell::at(cell, grid.size())),
            )
        });
        Grid::empty(grid.rules().clone().with_constraints(cages).expect("the solution obeys them"))
    }
}
