//! Reading puzzles in the forms that people have them. `docs/formats.md` shows each.

// A line passes through these steps:
//
//   line      replace look-alike characters
//   parser    decide what kind of line it is
//   one_line, table, row + block, brackets, xml
//             find each puzzle's cells
//   cells     settle the alphabet, and make the grid
mod block;
mod brackets;
mod cells;
mod fields;
mod hints;
mod keyed;
mod line;
mod one_line;
mod parser;
mod reader;
mod record;
mod row;
mod runs;
mod table;
pub(crate) mod write;
mod xml;

pub use crate::sudoku::Symbols;
pub use reader::Reader;
pub use record::Record;
pub use write::Layout;

/// Results that are waiting to be asked for, in input order.
type Ready = std::collections::VecDeque<Result<Record, crate::ReadError>>;
