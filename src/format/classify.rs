//! Putting each line in one class. A sure signature comes first, and prose last.

use super::addition::{Addition, RULES_LABEL};
use super::block::Kind;
use super::cell::{bare, is_blank};
use super::cells::{self, LONGEST_ROW, MOST_CELLS};
use super::line::Span;
use super::one_line::{self, Found};
use super::programs::{self, iss, tatham};
use super::record::Parsed;
use super::row::{self, Row};
use super::settings::Settings;
use super::table::Header;
use super::{lists, prose, run, xml};
use crate::sudoku::MIN_SIZE;

pub(super) enum Class<'a> {
    /// Nothing, or a code fence.
    Blank,
    Comment,
    /// Part of a frame.
    Rule,
    /// A whole constraint string.
    String(Parsed),
    /// The first line of a record that takes several.
    Opens(Kind),
    Xml,
    /// The rest of the line, from where a list or an object opens.
    Brackets(Span<'a>),
    /// The names of a table's columns.
    Header(Header),
    /// A row of a table, or a fault. It takes no title.
    Record(Parsed),
    /// Whole puzzles, sound or damaged.
    Puzzles(Vec<Found<'a>>),
    Row(Row<'a>),
    /// Anything else. It is an error unless it is plainly prose.
    Prose,
}

/// `header` is that of the table that the line may belong to.
pub(super) fn classify<'a>(
    line: Span<'a>,
    header: Option<&mut Header>,
    settings: &Settings,
) -> Class<'a> {
    // Tabs are not trimmed, since eight of them are an empty row.
    let text = line.trim_by(|c| matches!(c, ' ' | '\x0c' | '\x1a'));
    if text.is_empty() || text.starts_with("```") || text.starts_with("~~~") {
        return row::split(line, settings).map_or(Class::Blank, Class::Row);
    }
    if let Some(class) = by_signature(text, settings) {
        return class;
    }
    if is_comment(text, settings) {
        return Class::Comment;
    }
    let is_underline = text.contains("--") && text.chars().all(|c| "|-: ".contains(c));
    if row::is_rule(&text) || (is_underline && header.as_ref().is_some_and(|one| one.is_markdown()))
    {
        return Class::Rule;
    }
    let is_code = programs::length(&text).is_some();
    let is_tag = xml::starts(&text) && !is_code;
    let opening = lists::opening(line).filter(|_| !is_code && !is_listed_row(text, settings));
    // Brackets after a delimiter are in a field, and a table's first field may look like a tag.
    let is_in_field = |at: usize| line[..at].contains([',', ';', '\t', '|', '"']);
    if let Some(header) = header.filter(|_| opening.is_none_or(is_in_field)) {
        match header.split(line).map(|fields| header.read(line, fields, settings)) {
            None if !is_tag => return Class::Opens(Kind::Quote),
            Some(Some(read)) if read.is_ok() || !is_tag || !text.ends_with('>') => {
                return Class::Record(read);
            }
            _ => {}
        }
    }
    if is_tag {
        return Class::Xml;
    }
    if let Some(at) = opening {
        return Class::Brackets(line.skip(at));
    }
    // Two kinds of line have a grid's worth of fields, and yet are no puzzle.
    if run::count(&text, |c| " \t,;|".contains(c)) >= LONGEST_ROW {
        if let Some(header) = Header::parse(line).filter(Header::has_cell_columns) {
            return Class::Header(header);
        }
        if let Some(cells) = too_wide(text) {
            return Class::Row(Row::new(line, cells, Some(' ')));
        }
    }
    let found = one_line::find(line, settings);
    if !found.is_empty() {
        return Class::Puzzles(found);
    }
    Header::parse(line).map_or_else(|| row_or_prose(line, settings), Class::Header)
}

/// The class of a line of constraints, or of a saved game. `text` has no margins.
fn by_signature<'a>(text: Span<'_>, settings: &Settings) -> Option<Class<'a>> {
    if iss::is_line(&text) {
        let whole = iss::is_whole(&text).then(|| iss::read(text, settings));
        return Some(whole.map_or(Class::Opens(Kind::Clauses), Class::String));
    }
    if tatham::is_saved(&text) {
        return Some(Class::Opens(Kind::SavedSolo));
    }
    let rules = text.inside(RULES_LABEL, "").filter(|rules| iss::has_signature(rules))?;
    Some(match Addition::of_field(rules, settings) {
        Ok(rules) => {
            let mut settings = rules.settings(settings);
            settings.rules = settings.rules.or(rules.layout.clone());
            Class::Opens(Kind::Ruled { rules: Box::new(rules), settings, rows: 0 })
        }
        Err(error) => Class::Record(Err(error)),
    })
}

fn row_or_prose<'a>(line: Span<'a>, settings: &Settings) -> Class<'a> {
    // A shorter date may as well be a row, so the lines round it decide.
    let is_date = line.trim().len() == "2024-01-15".len() && prose::is_date(&line.trim());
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
    let is_short = |cell: &Span<'_>| bare(cell).len() <= 2 || is_blank(cell);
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

/// A row of a grid that is past the limit. It is no whole puzzle, since its
/// numbers all differ, and run higher than a puzzle of that many cells has.
fn too_wide(text: Span<'_>) -> Option<Vec<Span<'_>>> {
    let words = text.pieces(|c| " \t,;|".contains(c)).filter(|word| !word.is_empty());
    let cells: Vec<_> = words.take(MOST_CELLS).collect();
    let width = cells.len();
    if width <= LONGEST_ROW {
        return None;
    }
    let filled = cells.iter().filter(|cell| !is_blank(cell));
    let mut numbers = filled.map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>()?;
    numbers.sort_unstable();
    let are_high = numbers.iter().filter(|&&number| number > width.isqrt().max(9)).count() > 1;
    (are_high && numbers.is_sorted_by(|a, b| a < b) && numbers.last() <= Some(&width))
        .then_some(cells)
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
        && !run::is_grid(name, settings)
        && (has_digit || rest.starts_with(['\t', ',', ';']))
        && !one_line::find(rest, settings).is_empty();
    let is_puzzle = run::has_odd_blanks(first) && name.contains("##");
    !((is_number && name.starts_with(char::is_numeric)) || is_id || is_puzzle)
}
