//! HoDoKu's library lines:
//! `:technique:digits:cells:struck candidates:eliminations:placements:extra`.
//! The last three describe the next step, and are no part of the puzzle.

use crate::format::cells;
use crate::format::line::{Span, span_of};
use crate::format::record::{Parsed, Record, named};
use crate::format::settings::Settings;
use crate::sudoku::{Grid, Rules, mask_of};

const COLONS: usize = 7;

pub(super) fn length(text: &str) -> Option<usize> {
    let Some(fields) = text.strip_prefix(':') else { return bare_length(text) };
    let (technique, rest) =
        fields.split_at(span_of(fields, |c| c.is_ascii_alphanumeric() || c == '-'));
    let digits = rest.strip_prefix(':')?;
    if span_of(technique, |c| c.is_ascii_digit()) != 4
        || !digits.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).starts_with(':')
    {
        return None;
    }
    // The lists of candidates have spaces in them, but the cells and the last field do not.
    let mut colons = 0;
    let end = text.find(|c| {
        colons += usize::from(c == ':');
        "\"'`,;\t\n#|<".contains(c) || (c == ' ' && !(4..COLONS).contains(&colons))
    });
    Some(text[..end.unwrap_or(text.len())].trim_end().len())
}

/// The cells are also quoted alone. Then it takes a `+`, and 81 of them, to be sure.
fn bare_length(text: &str) -> Option<usize> {
    let start = &text.as_bytes()[..text.len().min(2 * 81 + 1)];
    memchr::memchr(b'+', start)?;
    let length = start.iter().take_while(|byte| b"0123456789.+".contains(byte)).count();
    let placed =
        start[..length].windows(2).filter(|pair| matches!(pair, [b'+', b'1'..=b'9'])).count();
    (placed > 0 && length == 81 + placed && text[..length].matches('+').count() == placed)
        .then_some(length)
}

pub(super) fn read(text: Span<'_>) -> Parsed {
    let fields: Vec<_> = text.pieces(|c| c == ':').take(COLONS).collect();
    let [_, technique, digits, cells, rest @ ..] = &fields[..] else {
        return read_position(text, text.end());
    };
    let id = format!("{}:{}", technique.text, digits.text).trim_end_matches(':').into();
    named(read_position(*cells, rest.first().copied().unwrap_or(text.end())), Some(id))
}

fn read_position(text: Span<'_>, struck: Span<'_>) -> Parsed {
    let mut record = Record::bare(Grid::empty(Rules::default()), text.number());
    let cells: Vec<_> = text.characters().filter(|cell| cell.text != "+").collect();
    if cells.len() != 81 {
        return Err(text.error(format!("{} cells, expected 81", cells.len())));
    }
    let all = cells::read(&cells, text, &Settings::default())?.grid;
    for index in all.filled() {
        // A `+` marks a digit that the player placed.
        if text[..cells[index].start - text.start].ends_with('+') {
            record.enter(index, all.digits[index]);
        } else {
            record.grid.digits[index] = all.digits[index];
        }
    }
    for candidate in struck.words() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes()
        else {
            return Err(
                candidate.error("a struck candidate is a digit, a row and a column, such as 524")
            );
        };
        let cell = usize::from(row - b'1') * 9 + usize::from(column - b'1');
        record.grid.restrict(cell, !mask_of(digit - b'0'));
    }
    Ok(record)
}
