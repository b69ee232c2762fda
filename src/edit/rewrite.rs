//! Putting a changed puzzle back in its text.
//!
//! Texts come in too many forms to write each one. So the smallest changes are tried first,
//! and the first text that reads back as it should is taken.

use crate::ReadError;
use crate::format::{Layout, Reader, Record};
use crate::report::{PuzzleReport, json_line};
use crate::sudoku::{Error, Grid, Variant};
use std::ops::Range;

type Records = Vec<Result<Record, ReadError>>;

/// No puzzle in rows takes more lines than this, with its frame and title.
const MOST_LINES: usize = 55;

const BLANKS: [char; 6] = ['.', '0', '*', '_', '?', 'x'];

/// A puzzle with parts that were not read can still be changed.
pub(super) fn read(text: &str, variants: &[Variant]) -> Records {
    Reader::new(text.as_bytes()).with_variants(variants.iter().copied()).ignoring_unread().collect()
}

/// The digit that a character stands for in this puzzle, or 0 for a blank.
pub(super) fn digit_of(symbol: char, puzzle: &Record) -> Option<u8> {
    let digit = puzzle.symbols().digit(symbol);
    let digit = digit.filter(|&digit| usize::from(digit) <= puzzle.grid().size());
    digit.or(BLANKS.contains(&symbol).then_some(0))
}

/// `text`, with `grid` in place of the record at `index`, and the records that it then has.
pub(super) fn rewritten(
    text: &str,
    records: &Records,
    index: usize,
    grid: Grid,
) -> Result<(String, Records), Error> {
    let old = records[index].as_ref().map_err(|error| Error(error.to_string()))?;
    let new =
        old.id().into_iter().fold(Record::new(grid, old.symbols().clone(), 1), Record::with_id);
    let mut wanted = records.clone();
    wanted[index] = Ok(new.clone());

    let spans = spans(text, records);
    let (before, after) = (&text[..spans[index].start], &text[spans[index].end..]);
    let own = &text[spans[index].clone()];
    let near =
        with_cells_changed(own, old, new.grid()).into_iter().chain(with_lines_changed(own, &new));
    let afresh = |write: fn(&Record) -> String| {
        let each = wanted.iter().zip(&spans);
        each.map(|(record, span)| record.as_ref().map_or(text[span.clone()].into(), write))
            .collect()
    };
    let texts = near.map(|own| format!("{before}{own}{after}"));
    (texts.chain([as_line, as_json].into_iter().map(afresh)))
        .map(|text| (read(&text, &[]), text))
        .find(|(read, _)| agree(read, &wanted))
        .map(|(read, text)| (text, read))
        .ok_or_else(|| {
            Error("this text cannot be changed without loss; copy the puzzle out".into())
        })
}

/// For each record, the bytes from its first line to that of the next.
fn spans(text: &str, records: &Records) -> Vec<Range<usize>> {
    let ends = text.match_indices('\n').map(|(at, _)| at + 1);
    let lines: Vec<usize> = std::iter::once(0).chain(ends).collect();
    let start = |record: &Result<Record, ReadError>| {
        let line = record.as_ref().map_or_else(ReadError::line, |record| Some(record.line()));
        let start = line.and_then(|line| lines.get((line as usize).checked_sub(1)?));
        start.copied().unwrap_or(text.len())
    };
    let starts: Vec<usize> = records.iter().map(start).collect();
    let end = |at: usize| starts[at..].iter().copied().find(|&next| next > starts[at]);
    (0..starts.len()).map(|at| starts[at]..end(at).unwrap_or(text.len())).collect()
}

/// Finds the old digits among the characters that could be cells, and changes those that differ.
fn with_cells_changed(own: &str, old: &Record, new: &Grid) -> Option<String> {
    let mut characters: Vec<char> = own.chars().collect();
    let cell = |(at, &symbol): (usize, &char)| Some((at, digit_of(symbol, old)?));
    let cells: Vec<(usize, u8)> = characters.iter().enumerate().filter_map(cell).collect();
    let digits = old.grid().digits();
    let found =
        (cells.windows(digits.len())).find(|run| run.iter().map(|(_, digit)| digit).eq(digits))?;
    let blank = found.iter().find(|&&(_, digit)| digit == 0).map_or('.', |&(at, _)| characters[at]);
    for (&(at, was), &digit) in found.iter().zip(new.digits()) {
        if was != digit {
            characters[at] = old.symbols().symbol(digit).unwrap_or(blank);
        }
    }
    Some(characters.into_iter().collect())
}

/// Where the puzzle ends is not known, so it is put in place of one line, then two, and so on.
fn with_lines_changed(own: &str, new: &Record) -> impl Iterator<Item = String> {
    let lines: Vec<&str> = own.split_inclusive('\n').collect();
    let forms = [new.text(Layout::Line), as_line(new)];
    (1..=lines.len().min(MOST_LINES)).flat_map(move |taken| {
        let rest = lines[taken..].concat();
        forms.clone().map(|form| form + &rest)
    })
}

fn as_line(record: &Record) -> String {
    let title = record.id().map_or(String::new(), |id| format!("{id}\n"));
    title + &record.text(Layout::Line)
}

fn as_json(record: &Record) -> String {
    json_line(&PuzzleReport::new("", record).shown()) + "\n"
}

/// The changed puzzle is wanted with no answer key, but it may keep one.
fn agree(read: &Records, wanted: &Records) -> bool {
    let symbols = |record: &Record| -> Vec<Option<char>> {
        (1..=record.grid().size() as u8).map(|digit| record.symbols().symbol(digit)).collect()
    };
    read.len() == wanted.len()
        && read.iter().zip(wanted).all(|pair| match pair {
            (Ok(read), Ok(wanted)) => {
                (read.grid(), read.id(), symbols(read))
                    == (wanted.grid(), wanted.id(), symbols(wanted))
                    && wanted.key().is_none_or(|key| read.key() == Some(key))
            }
            (read, wanted) => read.is_err() && wanted.is_err(),
        })
}
