//! Putting each line in one class. It is part of a puzzle, or plainly not, or an error:
//! a line that might hold a puzzle is never passed over.

use super::likeness::{self, LONGEST_ROW};
use super::line::Span;
use super::one_line::{self, Found};
use super::programs::{self, Paragraph};
use super::row::{self, Row};
use super::settings::Settings;
use super::table::Header;
use super::{Parsed, brackets, cells, xml};
use crate::sudoku::MIN_SIZE;

pub(super) enum Class<'a> {
    /// Nothing, or a code fence.
    Blank,
    Comment,
    /// Part of a frame.
    Rule,
    /// One line of a format that takes several.
    Paragraph(&'static Paragraph),
    Xml,
    /// A list or an object opens at this byte.
    Brackets(usize),
    /// The names of a table's columns.
    Header(Header),
    TableRow(Parsed),
    /// Whole puzzles, sound or damaged.
    Puzzles(Vec<Found<'a>>),
    Row(Row<'a>),
    /// A row of this many cells, of a grid that is past the limit.
    TooWide(usize),
    /// Anything else. The outbox still refuses it, if it might hold a puzzle.
    Prose,
}

/// `header` is that of the table that the line may belong to.
pub(super) fn classify<'a>(
    line: Span<'a>,
    header: Option<&Header>,
    settings: &Settings,
) -> Class<'a> {
    // Tabs are not trimmed, since eight of them are an empty row.
    let text = line.trim_by(|c| matches!(c, ' ' | '\x0c' | '\x1a'));
    if text.is_empty() || text.starts_with("```") || text.starts_with("~~~") {
        return row::split(line, settings).map_or(Class::Blank, Class::Row);
    }
    if let Some(format) = programs::paragraph(&text) {
        return Class::Paragraph(format);
    }
    if is_comment(text, settings) {
        return Class::Comment;
    }
    if likeness::is_rule(&text) || header.is_some_and(|header| header.is_underline(&text)) {
        return Class::Rule;
    }
    if let Some(read) = header.and_then(|header| header.read(line, settings)) {
        return Class::TableRow(read);
    }
    if programs::length(&text).is_none() {
        // A data set's first field may be a name such as `<stdin>`.
        if header.is_none() && xml::starts(&text) {
            return Class::Xml;
        }
        if let Some(from) = brackets::opening(line).filter(|_| !is_listed_row(text, settings)) {
            return Class::Brackets(from);
        }
    }
    // Two kinds of line have a grid's worth of fields, and yet are no puzzle.
    if text.bytes().filter(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'|')).count()
        >= LONGEST_ROW
    {
        if let Some(header) = Header::parse(line).filter(Header::has_cell_columns) {
            return Class::Header(header);
        }
        if let Some(width) = too_wide(text) {
            return Class::TooWide(width);
        }
    }
    let found = one_line::find(line, settings);
    if !found.is_empty() {
        return Class::Puzzles(found);
    }
    Header::parse(line).map_or_else(|| row_or_prose(line, settings), Class::Header)
}

fn row_or_prose<'a>(line: Span<'a>, settings: &Settings) -> Class<'a> {
    // A shorter date may as well be a row, so the lines round it decide.
    let is_date = line.trim().len() == "2024-01-15".len() && likeness::is_date(&line.trim());
    let is_drawn = line.chars().all(|c| "-_*|! \t,;\"".contains(c));
    match row::split(line, settings).filter(|_| !is_date) {
        Some(row) if !is_drawn || row.cells.iter().all(|cell| cell.len() <= 1) => {
            let alone = small_puzzle(&row, settings);
            alone.map_or(Class::Row(row), |read| Class::Puzzles(vec![Found::alone(read)]))
        }
        _ if is_drawn => Class::Rule,
        _ => Class::Prose,
    }
}

/// Whether a line is a list of one row's cells, and so no puzzle in brackets.
fn is_listed_row(text: Span<'_>, settings: &Settings) -> bool {
    let is_short = |cell: &Span<'_>| cells::bare(cell).len() <= 2 || cells::is_blank(cell);
    row::listed(text).is_some()
        && row::split(text, settings).is_some_and(|row| row.cells.iter().all(is_short))
}

/// Sixteen cells that cannot be a row of a 16x16 grid, since a digit repeats.
fn small_puzzle(Row { cells, .. }: &Row<'_>, settings: &Settings) -> Option<Parsed> {
    if cells.len() != settings.size().unwrap_or(MIN_SIZE).pow(2) {
        return None;
    }
    let record = cells::read(cells, cells[0], settings).ok()?;
    let digits = record.grid.digits();
    let repeats = |cell: usize| digits[..cell].contains(&digits[cell]);
    let is_certain = settings.size().is_some() || record.grid.filled().any(repeats);
    is_certain.then_some(Ok(record))
}

/// The number of cells, if they are too many for a row, and yet no whole puzzle: their
/// numbers all differ, and run higher than a puzzle of that many cells has.
fn too_wide(text: Span<'_>) -> Option<usize> {
    let words = text.pieces(|c| " \t,;|".contains(c)).filter(|word| !word.is_empty());
    let cells: Vec<_> = words.take(likeness::MOST_CELLS).collect();
    let width = cells.len();
    if width <= LONGEST_ROW {
        return None;
    }
    let filled = cells.iter().filter(|cell| !cells::is_blank(cell));
    let mut numbers = filled.map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>()?;
    numbers.sort_unstable();
    let are_high = numbers.iter().filter(|&&number| number > width.isqrt().max(9)).count() > 1;
    (are_high && numbers.is_sorted_by(|a, b| a < b) && numbers.last() <= Some(&width))
        .then_some(width)
}

/// `#`, `%` and `//` start a comment. But `#` may also start an ID, or be a puzzle's blank.
fn is_comment(text: Span<'_>, settings: &Settings) -> bool {
    if !text.starts_with('#') {
        return text.starts_with("//") || text.starts_with("% ") || text.text == "%";
    }
    let first = text.split([' ', '\t', ',', ';', ':']).next().unwrap_or("");
    let (name, rest) = (&first[1..], text.skip(first.len()));
    let has_digit = name.contains(char::is_numeric);
    // `#12` or `#12a` may be a title. Other IDs are known by the puzzle after them.
    let is_number =
        has_digit && name.len() < 10 && name.trim_start_matches(char::is_numeric).len() <= 1;
    let is_id = !name.is_empty()
        && !likeness::is_grid(name, settings)
        && (has_digit || rest.starts_with(['\t', ',', ';']))
        && !one_line::find(rest, settings).is_empty();
    let is_puzzle = likeness::has_odd_blanks(first) && name.contains("##");
    !((is_number && name.starts_with(char::is_numeric)) || is_id || is_puzzle)
}
