//! Where things lie in the SVG figure of a puzzle.

use super::heat::slots;
use crate::sudoku::{Candidate, Cell, Grid};

/// A grid's side.
pub(super) const SIDE: f64 = 450.0;

/// Across and down from a figure's corner.
pub(super) type Point = (f64, f64);

/// Where a figure has its cells, and their pencil marks.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    size: usize,
}

impl Geometry {
    pub fn of(grid: &Grid) -> Self {
        Self { size: grid.size() }
    }

    pub fn cell_size(self) -> (f64, f64) {
        (SIDE / self.size as f64, SIDE / self.size as f64)
    }

    pub fn corner(self, cell: Cell) -> Point {
        let (width, height) = self.cell_size();
        (width * cell.column() as f64, height * cell.row() as f64)
    }

    pub fn centre(self, cell: Cell) -> Point {
        middle(self.corner(cell), self.cell_size())
    }

    pub fn mark_size(self) -> (f64, f64) {
        let ((width, height), (across, down)) = (self.cell_size(), slots(self.size));
        (width / across as f64, height / down as f64)
    }

    pub fn mark_corner(self, mark: Candidate) -> Point {
        let ((x, y), (width, height)) = (self.corner(mark.cell()), self.mark_size());
        let (place, across) = (usize::from(mark.digit()) - 1, slots(self.size).0);
        (x + width * (place % across) as f64, y + height * (place / across) as f64)
    }

    pub fn mark_centre(self, mark: Candidate) -> Point {
        middle(self.mark_corner(mark), self.mark_size())
    }
}

fn middle((x, y): Point, (width, height): (f64, f64)) -> Point {
    (x + width / 2.0, y + height / 2.0)
}
