//! Which cells a kind of constraint can be drawn on.

use crate::sudoku::cell::Cell;
use serde::Serialize;
use std::ops::RangeInclusive;

/// A constraint lists at most this many cells: twice the largest grid.
const MAX_CELLS: usize = 1_250;

/// How the cells of a constraint lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// None: it is a rule about the whole grid.
    Grid,
    /// One cell.
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// The same, in an order that matters.
    DirectedEdge,
    /// A square of four cells.
    Square,
    /// Any cells, in any order.
    Area,
    /// Any cells, in an order that matters.
    List,
    /// Cells in the order that a line is drawn through them.
    Line,
    /// A circle or pill, and then a line.
    Arrow,
    /// A whole row or column.
    Lane,
    /// A whole row or column, from the end where the clue stands.
    Sightline,
    /// A whole diagonal.
    Diagonal,
}

const STRAIGHT_STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL_STEPS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

impl Shape {
    /// What a setter is to pick, for [`Declaration::build`](crate::sudoku::Declaration::build).
    pub(crate) fn hint(self) -> &'static str {
        match self {
            Self::Grid => "no cells",
            Self::Cell => "one cell",
            Self::Edge => "two cells that share an edge",
            Self::DirectedEdge => "two cells that share an edge, in order",
            Self::Square => "a square of four cells, or its top left one",
            Self::Area => "any cells",
            Self::List => "any cells, in order",
            Self::Line => "the cells of a line, in order",
            Self::Arrow => "the circle or pill, and then the line",
            Self::Lane | Self::Sightline => "the first two cells of a row or column, from its clue",
            Self::Diagonal => "the first two cells of a diagonal, from its clue",
        }
    }

    pub(crate) fn is_edge(self) -> bool {
        matches!(self, Self::Edge | Self::DirectedEdge)
    }

    /// Whether its clue stands outside the grid.
    pub(crate) fn is_outside(self) -> bool {
        !self.steps().is_empty()
    }

    /// The ways in which it can cross the grid.
    fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Lane | Self::Sightline => &STRAIGHT_STEPS,
            Self::Diagonal => &DIAGONAL_STEPS,
            _ => &[],
        }
    }

    pub(super) fn cell_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Grid => 0..=0,
            Self::Cell => 1..=1,
            Self::Edge | Self::DirectedEdge => 2..=2,
            Self::Square => 4..=4,
            _ => 1..=MAX_CELLS,
        }
    }

    /// Adds the cells that follow from the first one or two.
    pub(super) fn complete(self, cells: &[Cell], size: usize) -> Vec<Cell> {
        match *cells {
            [corner] if self == Self::Square => corner.square().to_vec(),
            [first, second] => {
                let rays = self.steps().iter().map(|&(down, across)| first.ray(down, across, size));
                let ray = rays.map(Vec::from_iter).find(|ray| ray.get(1) == Some(&second));
                ray.unwrap_or_else(|| cells.to_vec())
            }
            _ => cells.to_vec(),
        }
    }

    /// Where the order of the cells means nothing, puts them in one order, so that equal
    /// constraints compare equal. An arrow starts with a `pill` of so many cells.
    pub(super) fn arrange(self, cells: &mut [Cell], pill: usize) {
        match self {
            Self::Edge | Self::Square | Self::Area | Self::Lane => cells.sort(),
            Self::Arrow => cells.get_mut(..pill).unwrap_or_default().sort(),
            Self::Diagonal => turn_diagonal(cells),
            _ => {}
        }
    }

    /// What is wrong with some cells of the grid, whose number is right.
    pub(super) fn fault(self, cells: &[Cell], size: usize) -> Option<&'static str> {
        let crosses_grid = |&(down, across): &(isize, isize)| {
            let starts_at_edge = cells[0].ray(-down, -across, size).count() == 1;
            starts_at_edge && cells[0].ray(down, across, size).eq(cells.iter().copied())
        };
        let is_whole = self.steps().iter().any(crosses_grid);
        match self {
            _ if self.is_edge() && !cells[0].is_beside(cells[1]) => {
                Some("joins cells that share no edge")
            }
            Self::Square if cells != cells[0].square() => Some("is not a square of four cells"),
            Self::Lane | Self::Sightline if !is_whole => Some("is not a whole row or column"),
            Self::Diagonal if !is_whole => Some("is not a whole diagonal"),
            _ => None,
        }
    }

    /// Where some cells are, to follow a name: " at r1c1", " in row 3".
    pub(super) fn place(self, cells: &[Cell]) -> String {
        match (self, cells) {
            (_, []) => String::new(),
            (_, [one, other]) if self.is_edge() => format!(" between {one} and {other}"),
            (Self::Lane, [first, .., last]) if first.row() == last.row() => {
                format!(" in row {}", first.row() + 1)
            }
            (Self::Lane, [first, ..]) => format!(" in column {}", first.column() + 1),
            (Self::Sightline, [first, .., last]) => format!(" from {first} to {last}"),
            (Self::Cell, [cell]) => format!(" {cell}"),
            (Self::Square | Self::Area | Self::List, [first, ..]) => format!(" at {first}"),
            (_, [first, ..]) => format!(" from {first}"),
        }
    }
}

/// A diagonal is the same from either end, so it always starts from one: a
/// falling diagonal from the left or right edge, a rising one from the top or bottom.
fn turn_diagonal(cells: &mut [Cell]) {
    cells.sort();
    if let [top, next, ..] = *cells {
        let is_falling = next.column() > top.column();
        if (if is_falling { top.column() } else { top.row() }) != 0 {
            cells.reverse();
        }
    }
}
