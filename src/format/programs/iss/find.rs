//! Finding constraint strings among the lines of an input, and in links.

use super::read::puzzle;
use super::words::packed;
use crate::format::line::{Span, span_of, word_length};
use crate::format::record::Parsed;
use crate::format::settings::Settings;
use crate::sudoku::Grid;
use percent_encoding::percent_decode_str;

pub const MIXED_LINES: &str = "these lines mix whole puzzles with single constraints; \
    give each constraint a line of its own, or put a blank line between puzzles";

/// Whether the text starts as `.~R1C1`, `.X~` or `.NoBoxes` does. No row of cells can, since
/// its letters are all of one case, but for `x` as a blank.
pub fn has_signature(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    let clause = rest.trim_start_matches('.');
    let (name, after) = clause.split_at(span_of(clause, |c| c.is_ascii_alphabetic()));
    match (after.trim_start().strip_prefix('~'), name.as_bytes()) {
        (Some(arguments), []) => arguments.trim_start().starts_with(['R', 'r']),
        (Some(_), _) => true,
        // Several dots and a word are more often prose.
        (None, [b'A'..=b'Z', b'a'..=b'w' | b'y' | b'z', ..]) => {
            clause == rest || after.contains('~')
        }
        _ => false,
    }
}

/// For a string, or a link with one in it, that is a word or a field of its line.
pub fn length(text: &str) -> Option<usize> {
    (has_signature(text) || in_link(text).is_some()).then(|| word_length(text))
}

/// For a line that has constraints and nothing else. A long clause may go on in the next.
pub fn is_line(line: &str) -> bool {
    let is_constraints =
        |field: &str| field.trim().is_empty() || field.trim_start().starts_with(['.', '~']);
    (has_signature(line) || line.starts_with("~R") || line.starts_with("~r"))
        && !line.contains([',', ';'])
        && line.split('\t').all(is_constraints)
}

/// A line with several constraints is a whole puzzle.
pub fn is_whole(line: &str) -> bool {
    line.split('.').filter(|clause| !clause.trim().is_empty()).nth(1).is_some()
}

/// ISS keeps the string in its address, as the parameter `q`.
fn in_link(text: &str) -> Option<String> {
    let link = Some(text).filter(|text| text.starts_with("http") || text.starts_with("sigh."))?;
    let (_, parameters) = link[..word_length(link)].split_once('?')?;
    let query = parameters.split(['&', '#']).find_map(|parameter| parameter.strip_prefix("q="))?;
    let string: String = percent_decode_str(&query.replace('+', " ")).decode_utf8_lossy().into();
    has_signature(&string).then_some(string)
}

/// Reads a link, a string, or several lines with a clause on each.
pub fn read(text: Span<'_>, settings: &Settings) -> Parsed {
    let base = settings.rules.clone().map(Grid::empty);
    let read = |string: &str| puzzle(packed(text.number(), string).all(), base.as_ref());
    let mut lines = text.pieces(|c| c == '\n').filter(|line| !line.trim().starts_with('#'));
    if let Some(line) = lines.find(|line| line.len() < text.len() && is_whole(line)) {
        return Err(line.error(MIXED_LINES));
    }
    let mut record = match in_link(&text) {
        Some(string) => read(&string).map_err(|error| text.error(error.cause()))?,
        None => read(&text.in_its_column())?,
    };
    if let Some(given) = settings.symbols.as_ref().filter(|given| !given.is_usual())
        && given.size() == Some(record.grid.size())
        && record.symbols.own.is_none()
    {
        record.symbols = given.clone();
    }
    record.line = text.number();
    Ok(record)
}
