//! The constraint string of Interactive Sudoku Solver: `.Cage~15~R1C1~R1C2.Thermo~...`.

mod find;
mod layout;
mod marks;
mod portable;
mod read;
mod words;
mod write;

pub use find::{MIXED_LINES, has_signature, is_line, is_whole, length, read};
pub use portable::portable;
pub use write::with_symbols;

use crate::ReadError;
use crate::format::record::Parsed;
use crate::sudoku::Grid;

/// Reads a text that is one string. With a `base`, the string adds to that puzzle.
pub fn parse(text: &str, base: Option<&Grid>) -> Parsed {
    read::puzzle(words::packed(1, text).all(), base)
}

impl Grid {
    /// Reads a whole puzzle from a constraint string, which may run over several lines.
    ///
    /// ```
    /// use quadrille::sudoku::Grid;
    ///
    /// let text = ".Shape~4x4.Cage~3~R1C1~R1C2.~R4C4_2";
    /// let puzzle = Grid::from_constraint_string(text)?;
    /// assert_eq!(puzzle.rules().constraints()[0].to_string(), "the cage at r1c1");
    /// assert_eq!(puzzle.to_constraint_string(), text);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn from_constraint_string(text: &str) -> Result<Self, ReadError> {
        Ok(parse(text, None)?.grid)
    }

    /// This puzzle, with the rules and givens of a constraint string added.
    ///
    /// ```
    /// use quadrille::sudoku::Grid;
    ///
    /// let grid: Grid = "1...............".parse()?;
    /// let puzzle = grid.with_constraint_string(".Thermo~R1C1~R1C2~R1C3~R1C4")?;
    /// assert_eq!(puzzle.solutions().count(), 12);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn with_constraint_string(&self, text: &str) -> Result<Self, ReadError> {
        Ok(parse(text, Some(self))?.grid)
    }

    /// The whole puzzle as one constraint string, which starts with `.Shape` and
    /// reads back as the same puzzle.
    pub fn to_constraint_string(&self) -> String {
        write::string(self)
    }
}
