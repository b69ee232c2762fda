//! Puzzles that are missing from a list: a line such as `2,` next to `1,PUZZLE`.

use super::line::{Line, Span};
use super::row;
use crate::ReadError;

/// The latest line, if it had a puzzle or was prose.
#[derive(Default)]
pub(super) struct Missing {
    number: u64,
    text: String,
    is_listed: bool,
}

impl Missing {
    pub fn note(&mut self, number: u64, text: &str, is_listed: bool) {
        (self.number, self.is_listed) = (number, is_listed);
        text.clone_into(&mut self.text);
    }

    /// The error for whichever of this line and the one above has no puzzle, if they are
    /// clearly of one list: as many fields, and the same ID but for its number.
    pub fn find(&self, line: Span<'_>, has_puzzle: bool) -> Option<ReadError> {
        if self.number + 1 != line.number() || self.is_listed == has_puzzle {
            return None;
        }
        let above = Line::new(self.number, &self.text);
        let (empty, listed) = if has_puzzle { (above.all(), line) } else { (line, above.all()) };
        let (delimiter, count) = row::delimiter(&listed)?;
        let (id, other) =
            (row::fields(empty, delimiter).next()?, row::fields(listed, delimiter).next()?);
        let are_alike = empty.matches(delimiter).count() == count
            && stem(&id) == stem(&other)
            && stem(&id) != id.text;
        are_alike.then(|| empty.error("no puzzle in this record").named(Some(id.written().into())))
    }
}

/// A name without its number.
pub(super) fn stem(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}
