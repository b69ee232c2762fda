//! Reading puzzles in the forms that people have them. `docs/formats.md` shows each.

// A line passes through these steps:
//
//   line      replace look-alike characters; a `Span` is a piece of a line
//   classify  put it in one class: part of a puzzle, prose, or an error.
//             `strict` knows other programs' formats, and `likeness` makes every guess
//   parser    pass it to the part that reads its class:
//             one_line, table, row + pile, brackets or xml
//   cells     work out the alphabet, and make the grid
//   outbox    join a puzzle to the answer or the moves below it, and hand it over
mod brackets;
mod cells;
mod classify;
mod fields;
mod likeness;
mod line;
mod one_line;
mod outbox;
mod parser;
mod pile;
mod programs;
mod reader;
mod record;
mod row;
mod settings;
mod table;
mod variant;
pub(crate) mod write;
mod xml;

pub use reader::Reader;
pub use record::Record;
pub use write::Layout;

/// A puzzle, or the reason why it could not be read.
type Parsed = Result<Record, crate::ReadError>;
