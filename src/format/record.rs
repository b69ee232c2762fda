//! One puzzle as it was read.

use super::{Layout, Symbols};
use crate::ReadError;
use crate::sudoku::{Error, Grid};

/// A puzzle, with where it was and what came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) grid: Grid,
    pub(crate) line: u64,
    pub(crate) id: Option<Box<str>>,
    pub(crate) key: Option<Box<Result<Grid, ReadError>>>,
    pub(crate) symbols: Symbols,
    pub(crate) layout: Layout,
}

impl Record {
    /// A puzzle on one line, in the usual symbols, with nothing round it.
    #[inline]
    pub(crate) fn bare(grid: Grid, line: u64) -> Self {
        Self { grid, line, id: None, key: None, symbols: Symbols::default(), layout: Layout::Line }
    }

    /// A record for a puzzle that was made rather than read, as if it stood on `line`.
    pub fn new(grid: Grid, symbols: Symbols, line: u64) -> Self {
        Self { symbols, ..Self::bare(grid, line) }
    }

    /// The puzzle.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its ID, number or title, just as the input had it.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The answer key that came with it, which may be wrong.
    pub fn key(&self) -> Option<&Grid> {
        self.key.as_deref()?.as_ref().ok()
    }

    /// Why the answer key could not be read. That does not spoil the puzzle.
    pub fn key_error(&self) -> Option<&ReadError> {
        self.key.as_deref()?.as_ref().err()
    }

    /// The symbols that it was written in.
    #[inline]
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// How it was laid out, so that its answer can look the same.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// This grid's digits as a player's entries in `puzzle`, and so in its symbols and rules.
    pub fn as_entries_in(&self, puzzle: &Self) -> Result<Grid, Error> {
        let (size, other) = (puzzle.grid.size(), self.grid.size());
        if size != other {
            return Err(Error(format!("the grid is {other}x{other}; the puzzle is {size}x{size}")));
        }
        let mut entries = Grid::empty(puzzle.grid.rules().clone());
        for entry in self.grid.givens() {
            let (cell, symbol) = (entry.cell(), self.symbols.text(entry.digit()));
            let same = (self.symbols.own == puzzle.symbols.own).then_some(entry.digit());
            let digit = same.or_else(|| puzzle.symbols.digit_named(&symbol, size));
            let unknown = || Error(format!("{symbol} at {cell} is not one of the puzzle's digits"));
            entries.set(cell, Some(digit.ok_or_else(unknown)?))?;
        }
        Ok(entries)
    }
}

/// Gives a record its ID, whether or not it could be read.
pub(super) fn named(
    read: Result<Record, ReadError>,
    id: Option<Box<str>>,
) -> Result<Record, ReadError> {
    match read {
        Ok(record) => Ok(Record { id, ..record }),
        Err(error) => Err(error.named(id)),
    }
}
