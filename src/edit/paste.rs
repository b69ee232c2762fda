//! What a text means when it is pasted into a grid.

use super::rewrite::{self, digit_of};
use crate::format::Record;
use crate::sudoku::Error;

pub(super) enum Pasted {
    /// The digits for a run of cells, from this one. 0 is a blank.
    Cells(usize, Vec<u8>),
    Puzzle,
}

/// Rows of the grid's own width come first, since four rows of nine are also a 6x6 puzzle.
pub(super) fn read(text: &str, cell: usize, puzzle: &Record) -> Result<Pasted, Error> {
    let size = puzzle.grid().size();
    let lines: Option<Vec<Vec<u8>>> = text.lines().map(|line| cells_in(line, puzzle)).collect();
    let rows: Vec<Vec<u8>> = lines.into_iter().flatten().filter(|line| !line.is_empty()).collect();
    match rows.as_slice() {
        rows if (1..size).contains(&rows.len()) && rows.iter().all(|row| row.len() == size) => {
            Ok(Pasted::Cells(cell - cell % size, rows.concat()))
        }
        _ if rewrite::read(text, &[]).iter().any(Result::is_ok) => Ok(Pasted::Puzzle),
        [run] if run.len() < size => Ok(Pasted::Cells(cell, run.clone())),
        _ => Err(Error(format!("what was pasted is neither a puzzle nor rows of {size} cells"))),
    }
}

/// `None` if the line has anything but cells and what sets them apart.
fn cells_in(line: &str, puzzle: &Record) -> Option<Vec<u8>> {
    let field = |field: &str| match field.trim().chars().collect::<Vec<_>>()[..] {
        [] => Some(0),
        [symbol] => digit_of(symbol, puzzle),
        _ => puzzle.symbols().digit_named(field.trim(), puzzle.grid().size()),
    };
    // A spreadsheet leaves a blank cell empty.
    if line.contains(['\t', ',', ';']) {
        return line.split(['\t', ',', ';']).map(field).collect();
    }
    let words = line.split([' ', '|', '│']).filter(|word| !word.is_empty());
    let cells = |word: &str| match field(word) {
        Some(digit) => Some(vec![digit]),
        None => word.chars().map(|symbol| digit_of(symbol, puzzle)).collect(),
    };
    Some(words.map(cells).collect::<Option<Vec<_>>>()?.concat())
}
