//! The grid that one value may be: a string, a list of cells or a list of rows.

use super::cell::{self, are_mostly_cells};
use super::cells::{self, LONGEST_ROW};
use super::line::Span;
use super::record::Parsed;
use super::row::{self, Row};
use super::settings::Settings;
use super::value::{Kind, Member, Value};
use super::{field, grid, run};
use crate::sudoku::MIN_SIZE;

enum Shape<'a> {
    Cells(Vec<Span<'a>>),
    Rows(Vec<Row<'a>>),
    /// Rows, and this beside them.
    Stray(Span<'a>),
}

/// Whether a value was meant as a grid, even if it is a damaged one.
pub(super) fn is_grid(value: &Value<'_>, settings: &Settings) -> bool {
    match value.kind {
        Kind::Brackets => shape(value, settings).is_some(),
        Kind::Unclosed => false,
        _ => value.read_text(|text| Ok(run::is_grid(&text, settings))) == Ok(true),
    }
}

pub(super) fn read(value: &Value<'_>, settings: &Settings) -> Parsed {
    if !value.has_brackets() {
        return value.read_text(|text| field::read(text, settings));
    }
    match shape(value, settings) {
        Some(Shape::Cells(cells)) => cells::read(&cells, value.span, settings),
        Some(Shape::Rows(rows)) => grid::read(&rows, value.span, settings),
        Some(Shape::Stray(stray)) => Err(stray.error("a cell outside the brackets of any row")),
        None => Err(value.span.error("these brackets hold no grid")),
    }
}

fn shape<'a>(list: &Value<'a>, settings: &Settings) -> Option<Shape<'a>> {
    let members = list.members();
    if members.iter().any(|member| member.name.is_some()) {
        return None;
    }
    let (lists, texts): (Vec<_>, Vec<_>) = members.iter().partition(|one| one.value.has_brackets());
    let are_cells = |row: &[Span<'_>], least: usize| {
        row.len() >= least && are_mostly_cells(row.iter().map(|cell| cell.text))
    };
    let spans: Vec<Span<'a>> = texts.iter().map(|one| one.value.span.trim()).collect();
    if !lists.is_empty() {
        let row =
            |list: &&Member<'a>| Some(Row::new(list.value.span, short_items(&list.value)?, None));
        let rows: Vec<_> = lists.iter().map(row).collect::<Option<_>>()?;
        let is_grid = rows.iter().filter(|row| are_cells(&row.cells, MIN_SIZE - 1)).count() > 1
            || rows.iter().any(|row| are_cells(&row.cells, 9));
        return is_grid
            .then(|| spans.first().map_or(Shape::Rows(rows), |&stray| Shape::Stray(stray)));
    }
    let count = |test: &dyn Fn(&str) -> bool| spans.iter().filter(|text| test(text)).count();
    // Sixteen cells in each string are whole puzzles, unless they run too high for 4x4.
    let are_puzzles = count(&|text| run::is_run(text, settings)) > 0
        || 8 * count(&|text| run::is_short_run(text, settings)) >= 7 * spans.len();
    let rows = texts.iter().filter(|text| is_packed_row(&text.value.span)).count();
    if are_puzzles && !are_cells(&spans, MIN_SIZE * MIN_SIZE) {
        None
    } else if rows >= MIN_SIZE - 1 && spans.len() <= LONGEST_ROW {
        Some(Shape::Rows(texts.iter().map(|text| row_in(text.value.span, settings)).collect()))
    } else {
        are_cells(&spans, MIN_SIZE * MIN_SIZE).then_some(Shape::Cells(spans))
    }
}

/// What a list holds, if that could be one row's cells.
fn short_items<'a>(list: &Value<'a>) -> Option<Vec<Span<'a>>> {
    let members = list.members();
    let item = |Member { name, value, .. }: &Member<'a>| {
        let text = value.span.trim();
        let is_short = text.len() < 4 || cell::is_cell(&text);
        (name.is_none() && !value.has_brackets() && is_short).then_some(text)
    };
    (members.len() <= LONGEST_ROW).then(|| members.iter().map(item).collect())?
}

fn is_packed_row(text: &str) -> bool {
    let is_cell =
        |c: char| c.is_ascii_digit() || c.is_uppercase() || cell::is_blank_mark(c) || c == ' ';
    cell::bare(text).len() >= MIN_SIZE && text.chars().all(is_cell)
}

fn row_in<'a>(text: Span<'a>, settings: &Settings) -> Row<'a> {
    row::split(text, settings)
        .unwrap_or_else(|| Row::new(text, text.trim().characters().collect(), None))
}
