//! A puzzle of a book, solved and graded.

use crate::explain::Difficulty;
use crate::format::Record;
use crate::sudoku::Grid;

/// A puzzle that is fit to print, made by [`Book::entry`](super::Book::entry).
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) record: Record,
    pub(super) solution: Grid,
    pub(super) difficulty: Difficulty,
}

impl Entry {
    /// The puzzle's one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
