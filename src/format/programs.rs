//! Other programs' formats. Each has a signature that cannot be mistaken, so it is
//! tried before any guessing, and a fault after the signature is an error.
//!
//! To add one, write its two functions and list them in `FORMATS`.

pub(super) mod fpuzzles;
mod hodoku;
pub(super) mod iss;
mod killer;
mod link;
mod opensudoku;
pub(super) mod simple_sudoku;
mod sudokuwiki;
pub(super) mod tatham;

use super::line::Span;
use super::record::{Parsed, Record};
use super::settings::Settings;
use crate::sudoku::Grid;

/// A format that fits on a line. It is read wherever a puzzle can stand: alone, after
/// an ID, in a link, in a table's field, or in a string of JSON or XML.
struct Format {
    /// How many bytes at the start of the text are in this format, if it has the signature.
    /// It is asked at each word of each line, so it should say no quickly.
    length: fn(&str) -> Option<usize>,
    /// Reads those bytes.
    read: fn(Span<'_>) -> Parsed,
}

/// A constraint string is not among these, since it alone may take its size from the caller.
const FORMATS: &[Format] = &[
    Format { length: link::length, read: link::read },
    Format { length: killer::sumocue_length, read: killer::read_sumocue },
    Format { length: killer::short_length, read: killer::read_short },
    Format { length: hodoku::length, read: hodoku::read },
    Format { length: sudokuwiki::length, read: sudokuwiki::read },
    Format { length: tatham::length, read: tatham::read },
    Format { length: opensudoku::length, read: opensudoku::read },
];

/// How many bytes at the start of the text are in a strict format.
pub(super) fn length(text: &str) -> Option<usize> {
    iss::length(text).or_else(|| FORMATS.iter().find_map(|format| (format.length)(text)))
}

/// `None` unless all of the text is in one strict format.
pub(super) fn read(text: Span<'_>, settings: &Settings) -> Option<Parsed> {
    if iss::length(&text) == Some(text.len()) {
        return Some(iss::read(text, settings));
    }
    let format = FORMATS.iter().find(|format| (format.length)(&text) == Some(text.len()))?;
    Some((format.read)(text).and_then(|record| fitted(record, text, settings)))
}

/// A puzzle that has its own rules, under any boxes or regions that the caller gave.
pub(super) fn fitted(mut record: Record, place: Span<'_>, settings: &Settings) -> Parsed {
    if let Some(rules) = settings.rules.as_ref().filter(|&rules| rules != record.grid.rules()) {
        let own = record.grid.to_constraint_string();
        let grid = Grid::empty(rules.clone()).with_constraint_string(&own);
        record.replace_grid(grid.map_err(|error| place.error(error.cause()))?);
    }
    Ok(record)
}
