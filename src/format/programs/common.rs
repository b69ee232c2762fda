//! What the readers of other programs' formats share.

use crate::format::line::Span;
use crate::format::record::{Parsed, Record};
use crate::format::settings::Settings;
use crate::sudoku::{Grid, Rules};

/// The length of the text's start, up to the first character that is not `allowed`.
pub fn span_of(text: &str, allowed: impl Fn(char) -> bool) -> usize {
    text.find(|c| !allowed(c)).unwrap_or(text.len())
}

/// A record with no givens yet, under a format's own rules unless the caller gave others.
pub fn empty_record(own: Rules, place: Span<'_>, settings: &Settings) -> Parsed {
    let grid = match &settings.rules {
        Some(rules) => {
            Grid::empty(own).with_rules(rules.clone()).map_err(|error| place.error(error))?
        }
        None => Grid::empty(own),
    };
    Ok(Record::bare(grid, place.number()))
}

/// The length of a word that may hold any punctuation but a table's or a quotation's.
pub fn word_length(text: &str) -> usize {
    span_of(text, |c| !c.is_whitespace() && !",;|\"'`<>()[]".contains(c))
}

/// A setter's puzzle, under any boxes or regions that the caller gave.
pub fn fitted(mut record: Record, place: Span<'_>, settings: &Settings) -> Parsed {
    if let Some(rules) = &settings.rules {
        let own = record.grid.to_constraint_string();
        let grid = Grid::empty(rules.clone()).with_constraint_string(&own);
        record.replace_grid(grid.map_err(|error| place.error(error.cause()))?);
    }
    Ok(record)
}
