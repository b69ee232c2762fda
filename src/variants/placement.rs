//! Whether a constraint can be drawn on a grid at all.

use super::{Constraint, Kind};
use crate::sudoku::cell::Cell;
use crate::sudoku::error::Error;
use std::ops::RangeInclusive;

/// A constraint lists at most this many cells: twice the largest grid.
const MAX_CELLS: usize = 1_250;

impl Constraint {
    /// Fails, naming the constraint, if it is misshapen, off a grid of side
    /// `size`, or asks for a total that its cells cannot reach.
    pub(crate) fn check(&self, size: usize) -> Result<(), Error> {
        let checked = self.check_cells(size).and_then(|()| self.check_value(size));
        checked.map_err(|fault| Error(format!("{self} {fault}")))
    }

    fn check_cells(&self, size: usize) -> Result<(), String> {
        let cells = self.cells.as_slice();
        if let Some(cell) = cells.iter().find(|cell| cell.row().max(cell.column()) >= size) {
            return Err(format!("has {cell}, which is outside a {size}x{size} grid"));
        }
        let counts = self.cell_counts(size);
        if !counts.contains(&cells.len()) {
            let needed = match counts.into_inner() {
                (fewest, most) if fewest == most => format!("needs {fewest}"),
                (fewest, _) if cells.len() < fewest => format!("needs at least {fewest}"),
                (_, most) => format!("can have at most {most}"),
            };
            let plural = if cells.len() == 1 { "" } else { "s" };
            return Err(format!("has {} cell{plural}, and {needed}", cells.len()));
        }
        let fault = match &self.kind {
            Kind::Cage(_) | Kind::Region | Kind::Renban | Kind::Thermometer => {
                let repeated = (0..cells.len()).find(|&at| cells[..at].contains(&cells[at]));
                return repeated.map_or(Ok(()), |at| Err(format!("lists {} twice", cells[at])));
            }
            kind if kind.is_on_edge() && !cells[0].is_beside(cells[1]) => {
                "joins cells that share no edge"
            }
            Kind::Quadruple(_) if cells != cells[0].square() => "is not a square of four cells",
            Kind::Sandwich(_) if !crosses_grid(cells, &[(0, 1), (1, 0)], size) => {
                "is not a whole row or column"
            }
            Kind::LittleKiller(_) if !crosses_grid(cells, &DIAGONAL_STEPS, size) => {
                "is not a whole diagonal"
            }
            _ => return Ok(()),
        };
        Err(fault.into())
    }

    fn cell_counts(&self, size: usize) -> RangeInclusive<usize> {
        match &self.kind {
            kind if kind.is_global() => 0..=0,
            kind if kind.is_on_edge() => 2..=2,
            Kind::Odd | Kind::Even => 1..=1,
            Kind::Quadruple(_) => 4..=4,
            Kind::Cage(_) | Kind::Region | Kind::Renban | Kind::Thermometer => 1..=size,
            Kind::Arrow(pill) => pill.saturating_add(1)..=MAX_CELLS,
            Kind::Custom(machine) => machine.layers().len()..=machine.layers().len(),
            _ => 1..=MAX_CELLS,
        }
    }

    fn check_value(&self, size: usize) -> Result<(), String> {
        let (count, top) = (self.cells.len() as u32, size as u32);
        let triangle = |n: u32| n * (n + 1) / 2;
        let within = |what: &str, value: u32, range: RangeInclusive<u32>| {
            let (least, most) = (range.start(), range.end());
            let fault = || format!("cannot have {what} {value}, only {least} to {most}");
            range.contains(&value).then_some(()).ok_or_else(fault)
        };
        match self.kind {
            Kind::Cage(Some(total)) => {
                within("a total of", total, triangle(count)..=triangle(top) - triangle(top - count))
            }
            Kind::Sum(total) | Kind::LittleKiller(total) => {
                within("a total of", total, count..=count * top)
            }
            // A filling holds neither the 1 nor the top digit, and nor does what is left out.
            Kind::Sandwich(total) if total == 1 || total == triangle(top - 1) - 2 => {
                Err(format!("cannot have a total of {total}"))
            }
            Kind::Sandwich(total) => within("a total of", total, 0..=triangle(top - 1) - 1),
            Kind::Arrow(pill) => within("a pill of length", pill as u32, 1..=3),
            Kind::Whisper(gap) => within("a difference of", gap.into(), 0..=top - 1),
            Kind::Difference(gap) | Kind::NegativeDifference(gap) => {
                within("a difference of", gap.into(), 1..=top - 1)
            }
            Kind::Ratio(ratio) | Kind::NegativeRatio(ratio) => {
                within("a ratio of", ratio.into(), 2..=top)
            }
            Kind::Quadruple(ref digits) => {
                within("a digit count of", digits.len() as u32, 1..=4)?;
                digits.iter().try_for_each(|&digit| within("the digit", digit.into(), 1..=top))
            }
            Kind::Custom(ref machine) if machine.size() != size => {
                Err(format!("was made for {0}x{0}, not {size}x{size}", machine.size()))
            }
            _ => Ok(()),
        }
    }
}

const DIAGONAL_STEPS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// Whether the cells go from edge to edge by one of `steps`.
fn crosses_grid(cells: &[Cell], steps: &[(isize, isize)], size: usize) -> bool {
    steps.iter().any(|&(down, across)| {
        let starts_at_edge = cells[0].ray(-down, -across, size).count() == 1;
        starts_at_edge && cells[0].ray(down, across, size).eq(cells.iter().copied())
    })
}

/// A diagonal is the same from either end, so it always starts from one: a
/// falling diagonal from the left or right edge, a rising one from the top or bottom.
pub(super) fn turn_diagonal(cells: &mut [Cell]) {
    cells.sort();
    if let [top, next, ..] = *cells {
        let is_falling = next.column() > top.column();
        if (if is_falling { top.column() } else { top.row() }) != 0 {
            cells.reverse();
        }
    }
}
