//! Reading and writing puzzles in the forms that people have them. `docs/formats.md` shows each.

// The steps, from the caller down to a line of input. Each imports only from those below it.
//
//   write, site    write a puzzle as text or as a link, and read it back to be sure
//   reader    adds the caller's rules, and answers for parts that were not read
//   parser    passes the line on, by the class that `classify` gives it;
//             `direct` is the short cut for clean 9x9 input, and `block` gathers long records
//   outbox, missing    join a puzzle to the answer below it, and notice a list's empty lines
//   rows, table, lists, xml, one_line    each finds the puzzles of one kind of text
//   entry     reads a record with named fields; `shape`, `cages` and `value` read the fields
//   field     reads one puzzle's text; `programs` knows the formats that have a signature
//   grid      makes a grid of rows, or says why they make none
//   row, run, prose    say whether text is a row, a whole puzzle, or plainly neither
//   cells     works out the alphabet, and turns cells into digits
//   line      replaces look-alike characters; a `Span` is a piece of a line
mod addition;
mod alphabet;
mod block;
mod cages;
mod cell;
mod cells;
mod classify;
mod direct;
mod entry;
mod field;
mod grid;
pub(crate) mod layout;
mod line;
mod lists;
mod missing;
mod one_line;
mod outbox;
mod parser;
mod programs;
mod prose;
mod reader;
mod record;
mod row;
mod rows;
mod run;
mod settings;
mod shape;
mod site;
mod table;
mod tokens;
mod value;
mod write;
mod xml;

pub use layout::Layout;
pub use reader::Reader;
pub use record::Record;
pub use site::Site;
