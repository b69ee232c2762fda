//! OpenSudoku's games in progress: `version: N`, and then some fields for each cell, each
//! ending in `|`. The first is its digit, and the last is 1 if the player may change it.
//! Those between are the player's notes, and their number depends on the version.

use crate::format::line::{Span, span_of};
use crate::format::record::{Parsed, Record};
use crate::sudoku::{Grid, Rules};

pub(super) fn length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("version: ")?;
    let data = &rest[..span_of(rest, |c| c.is_ascii_digit() || "|,- \r\n".contains(c))];
    data.contains('|').then_some(text.len() - rest.len() + data.trim_end().len())
}

pub(super) fn read(text: Span<'_>) -> Parsed {
    let mut record = Record::bare(Grid::empty(Rules::default()), text.number());
    let data = text.words().nth(2).unwrap_or(text.end());
    let fields: Vec<_> = data.trim_end_by(|c| c == '|').pieces(|c| c == '|').collect();
    if !fields.len().is_multiple_of(81) || fields.len() == 81 {
        return Err(
            data.error(format!("{} fields, expected as many for each of 81 cells", fields.len()))
        );
    }
    for (cell, fields) in fields.chunks(fields.len() / 81).enumerate() {
        match (fields[0].as_bytes(), fields[fields.len() - 1].text) {
            (&[digit @ b'0'..=b'9'], "0") => record.grid.digits[cell] = digit - b'0',
            (&[digit @ b'0'..=b'9'], "1") => record.enter(cell, digit - b'0'),
            _ => return Err(fields[0].error("a cell is a digit, its notes, and then 0 or 1")),
        }
    }
    Ok(record)
}
