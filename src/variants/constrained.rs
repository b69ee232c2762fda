//! A puzzle's constraints, with their meanings, and their matrix once it is needed.

use super::constraint::Constraint;
use super::encoding::{Encoding, MAX_ENTRIES, Unfinished, first_digits, most_entries};
use super::meaning::Meaning;
use super::site::{Marks, Refusal, Site};
use crate::limits::{Stop, Watch};
use crate::sudoku::cell::Mask;
use crate::sudoku::error::Error;
use crate::sudoku::tables::Tables;
use std::cell::Cell;
use std::sync::OnceLock;

/// The most constraints that one puzzle may have.
pub(crate) const MAX_CONSTRAINTS: usize = 10_000;

pub(crate) struct Constrained {
    pub constraints: Vec<Constraint>,
    pub meanings: Vec<Meaning>,
    /// For each cell, the digits that the conditions on one or two cells leave it.
    pub digits: Vec<Mask>,
    encoding: OnceLock<Encoding>,
}

impl Constrained {
    /// Works out what some checked constraints mean. Fails, naming one, if it means
    /// nothing here, or would take the matrix past its limit.
    pub fn new(constraints: Vec<Constraint>, tables: &Tables) -> Result<Self, Error> {
        let meanings = meanings(&constraints, tables, MAX_ENTRIES)?;
        let own = Self::with_meanings(constraints, meanings, tables);
        // Nearly every puzzle is plainly small enough. Any other is built at once, to see.
        if most_entries(&own.meanings, tables.size) > MAX_ENTRIES {
            match Encoding::new(tables, &own.meanings, &own.digits, MAX_ENTRIES, &Watch::default())
            {
                Ok(encoding) => _ = own.encoding.set(encoding),
                Err(Unfinished::TooLarge(at)) => return Err(too_large(&own.constraints[at])),
                Err(Unfinished::Stopped(_)) => {}
            }
        }
        Ok(own)
    }

    /// For some of the constraints of a puzzle that was small enough.
    pub fn fewer(constraints: Vec<Constraint>, tables: &Tables) -> Self {
        let meanings = meanings(&constraints, tables, usize::MAX);
        Self::with_meanings(constraints, meanings.expect("each had a meaning before"), tables)
    }

    pub fn with_meanings(
        constraints: Vec<Constraint>,
        meanings: Vec<Meaning>,
        tables: &Tables,
    ) -> Self {
        let digits = first_digits(tables.size, &meanings);
        Self { constraints, meanings, digits, encoding: OnceLock::new() }
    }

    /// The matrix, which the first caller builds.
    pub fn encoding(&self, tables: &Tables, watch: &Watch) -> Result<&Encoding, Stop> {
        if let Some(encoding) = self.encoding.get() {
            return Ok(encoding);
        }
        match Encoding::new(tables, &self.meanings, &self.digits, usize::MAX, watch) {
            Ok(encoding) => Ok(self.encoding.get_or_init(|| encoding)),
            Err(Unfinished::Stopped(stop)) => Err(stop),
            Err(Unfinished::TooLarge(_)) => unreachable!("there is no limit"),
        }
    }
}

/// Gives up once the meanings have taken `room` moves of a machine, or as much other work.
fn meanings(all: &[Constraint], tables: &Tables, room: usize) -> Result<Vec<Meaning>, Error> {
    let (size, room) = (tables.size, &Cell::new(room));
    let numbered = |one: &Constraint| one.cells().iter().map(|cell| cell.index(size)).collect();
    let cells: Vec<Vec<usize>> = all.iter().map(numbered).collect();
    let placed = || all.iter().zip(cells.iter().map(Vec::as_slice));
    let marks: Marks<'_> =
        placed().map(|(one, cells)| (one.kind().declaration().name, cells)).collect();
    let meaning = |(constraint, cells): (&Constraint, &[usize])| {
        let (runs, value) = (constraint.runs(cells), &constraint.kind().value());
        let site = Site { cells, runs, value, size, tables, marks: &marks, room };
        match (constraint.kind().declaration().meaning)(&site) {
            Ok(conditions) => Ok(Meaning(conditions)),
            Err(Refusal::TooLarge) => Err(too_large(constraint)),
            Err(Refusal::Fault(fault)) => Err(Error(format!("{constraint} {fault}"))),
        }
    };
    placed().map(meaning).collect()
}

fn too_large(constraint: &Constraint) -> Error {
    Error(format!("{constraint} takes the matrix past {MAX_ENTRIES} entries"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{self, Kind, Rules};

    #[test]
    fn a_killer_has_no_matrix_until_it_is_searched() {
        for size in [9, 16, 25] {
            let cage = |first: usize| {
                let cells = (first..first + 4).map(|cell| sudoku::Cell::at(cell, size));
                Constraint::new(Kind::Cage(Some(2 * size as u32)), cells)
            };
            let rules = Rules::new(size).unwrap();
            let cages = (0..size * size - 3).step_by(4).map(cage).collect();
            assert!(Constrained::new(cages, rules.tables()).unwrap().encoding.get().is_none());
        }
    }
}
