//! Other programs' formats. Each has a signature that cannot be mistaken, so it is
//! tried before any guessing, and a fault after the signature is an error.
//!
//! To add one, write its two functions and list them in `FORMATS` or `PARAGRAPHS`.

mod common;
pub(super) mod fpuzzles;
mod hodoku;
pub(super) mod iss;
mod killer;
mod link;
mod opensudoku;
pub(super) mod simple_sudoku;
mod sudokuwiki;
mod tatham;

use super::line::Span;
use super::record::Parsed;
use super::settings::Settings;

/// A format that fits on a line. It is read wherever a puzzle can stand: alone, after
/// an ID, in a link, in a table's field, or in a string of JSON or XML.
struct Format {
    /// How many bytes at the start of the text are in this format, if it has the signature.
    /// It is asked at each word of each line, so it should say no quickly.
    length: fn(&str) -> Option<usize>,
    /// Reads those bytes.
    read: fn(Span<'_>, &Settings) -> Parsed,
}

const FORMATS: &[Format] = &[
    Format { length: iss::length, read: iss::read_word },
    Format { length: iss::link_length, read: iss::read_link },
    Format { length: link::length, read: link::read },
    Format { length: killer::sumocue_length, read: killer::read_sumocue },
    Format { length: killer::short_length, read: killer::read_short },
    Format { length: hodoku::length, read: hodoku::read },
    Format { length: sudokuwiki::length, read: sudokuwiki::read },
    Format { length: tatham::length, read: tatham::read },
    Format { length: opensudoku::length, read: opensudoku::read },
];

/// A format in which a run of lines is one puzzle. Comments may stand between the
/// lines, and any other line ends the run.
pub(super) struct Paragraph {
    /// Whether a line, without its margins, has the signature.
    pub belongs: fn(&str) -> bool,
    /// Whether such a line is a puzzle by itself.
    pub is_whole: fn(&str) -> bool,
    /// Reads the lines.
    pub read: fn(Span<'_>, &Settings) -> Parsed,
}

pub(super) const MIXED_LINES: &str = "these lines mix whole puzzles with single constraints; \
    give each constraint a line of its own, or put a blank line between puzzles";

const PARAGRAPHS: &[Paragraph] = &[
    Paragraph { belongs: iss::is_line, is_whole: iss::is_whole, read: iss::read_word },
    Paragraph { belongs: tatham::is_saved, is_whole: |_| false, read: tatham::read_saved },
];

/// How many bytes at the start of the text are in a strict format.
pub(super) fn length(text: &str) -> Option<usize> {
    FORMATS.iter().find_map(|format| (format.length)(text))
}

/// `None` unless all of the text is in one strict format.
pub(super) fn read(text: Span<'_>, settings: &Settings) -> Option<Parsed> {
    let format = FORMATS.iter().find(|format| (format.length)(&text) == Some(text.len()))?;
    Some((format.read)(text, settings))
}

pub(super) fn paragraph(line: &str) -> Option<&'static Paragraph> {
    PARAGRAPHS.iter().find(|format| (format.belongs)(line))
}
