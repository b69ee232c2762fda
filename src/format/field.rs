//! Reading a text that must be one puzzle.

use super::cell::are_mostly_cells;
use super::cells::{self, LONGEST_ROW, MOST_CELLS};
use super::layout::Layout;
use super::line::Span;
use super::record::{Parsed, Record};
use super::settings::Settings;
use super::{grid, programs, run};
use smallvec::SmallVec;

pub(super) type Words<'a> = SmallVec<[Span<'a>; 8]>;

/// Reads cells with anything or nothing between them, another program's format, or a link.
pub(super) fn read(field: Span<'_>, settings: &Settings) -> Parsed {
    if let Some(digits) = cells::plain_9x9(&field).filter(|_| settings.allow_plain_9x9()) {
        return Ok(Record::bare(cells::plain_grid(digits, settings), field.number()));
    }
    if let Some(read) =
        programs::read(field, settings).or_else(|| cells::read_marks(field, settings))
    {
        return read;
    }
    if run::is_rounded(&field) {
        return Err(field.error("a spreadsheet has rounded these cells; save the column as text"));
    }
    if field.contains("://")
        && let [run] =
            words(field).iter().filter(|word| run::is_run(word, settings)).collect::<Vec<_>>()[..]
        && run.len() < field.len()
    {
        return read(*run, settings);
    }
    let is_gap = |c: char| c.is_whitespace() || ",;|/[]{}'".contains(c);
    let count = run::count(&field, |c| !is_gap(c));
    if count > MOST_CELLS {
        return Err(field.error(cells::side(count, settings).err().unwrap_or_default()));
    }
    if let Some(read) = grid::read_lines(field, settings) {
        return read.map(|record| Record { layout: Layout::Line, ..record });
    }
    let cells =
        cells_of(&field.pieces(is_gap).filter(|word| !word.is_empty()).collect::<Words<'_>>());
    let is_too_few =
        |(digit, size): (char, usize)| cells.len() < size * size && field.contains(digit);
    if settings.size().is_none() && ('7'..='9').zip(7..).any(is_too_few) {
        return Err(field.error(format!("{} cells, expected 81", cells.len())));
    }
    cells::read(&cells, field, settings)
}

pub(super) fn is_link(text: &str) -> bool {
    text.contains('?') && text.contains(['/', '='])
}

/// The words of a line. Text in another program's format is one word, whatever is in it.
pub(super) fn words(line: Span<'_>) -> Words<'_> {
    let is_link = is_link(&line);
    let ends_word =
        |byte: u8| b" \t\n,;:|/=&#\"'`()[]<>".contains(&byte) || (is_link && byte == b'?');
    let (mut words, mut rest) = (Words::new(), line);
    while !rest.is_empty() && words.len() < MOST_CELLS {
        let plain = || rest.bytes().position(ends_word).unwrap_or(rest.len());
        let word = rest.take(programs::length(&rest).unwrap_or_else(plain));
        words.extend((!word.is_empty()).then_some(word));
        rest = rest.skip(word.len());
        rest = rest.skip(usize::from(rest.bytes().next().is_some_and(ends_word)));
    }
    words
}

/// Whether there are many words, and they are a cell each. A few words are runs of cells.
pub(super) fn are_single_cells(words: &[Span<'_>]) -> bool {
    words.len() > LONGEST_ROW && are_mostly_cells(words.iter().map(|word| word.text))
}

pub(super) fn cells_of<'a>(words: &[Span<'a>]) -> Vec<Span<'a>> {
    match are_single_cells(words) {
        true => words.to_vec(),
        false => words.iter().flat_map(|word| word.characters()).collect(),
    }
}
