//! Data sets: a header that names the columns, then one puzzle a line.

use super::likeness::{self, LONGEST_ROW};
use super::line::Span;
use super::record::named;
use super::settings::{Role, Settings};
use super::{Parsed, cells, fields, one_line, variant};
use crate::ReadError;
use smallvec::SmallVec;

const MOST_COLUMNS: usize = 2048;

pub(super) struct Header {
    delimiter: char,
    names: Vec<String>,
    roles: Vec<Option<Role>>,
    /// In a table with a column for each cell, those of the puzzle and then of its key.
    grids: Vec<Vec<usize>>,
}

impl Header {
    /// `None` unless the line names a column of puzzles, or a column for each cell.
    pub fn parse(line: Span<'_>) -> Option<Self> {
        let delimiter = delimiter(&line)?;
        let names: Vec<_> = split(line, delimiter).take(MOST_COLUMNS).collect();
        let roles: Vec<Option<Role>> = names.iter().map(|name| Role::of(name)).collect();
        let grids =
            if roles.iter().any(|role| matches!(role, Some(Role::Puzzle | Role::Constraints))) {
                Vec::new()
            } else {
                cell_columns(&names)?
            };
        let names = names.iter().map(|name| unescaped(name.written())).collect();
        Some(Self { delimiter, names, roles, grids })
    }

    pub fn has_cell_columns(&self) -> bool {
        !self.grids.is_empty()
    }

    /// Whether a blank line ends the table.
    pub fn is_markdown(&self) -> bool {
        self.delimiter == '|'
    }

    /// Whether a line is the rule under a Markdown table's header.
    pub fn is_underline(&self, text: &str) -> bool {
        self.is_markdown() && text.contains('-') && text.chars().all(|c| "|-: ".contains(c))
    }

    /// `None` if the line is not one of this table's.
    pub fn read(&self, line: Span<'_>, settings: &Settings) -> Option<Parsed> {
        let fields: SmallVec<[Span<'_>; 16]> =
            split(line, self.delimiter).take(MOST_COLUMNS).collect();
        let all = |role: Role| {
            let named = fields.iter().zip(&self.roles).filter(move |(_, r)| **r == Some(role));
            named.map(|(&field, _)| field)
        };
        let get = |role: Role| all(role).find(|field| !field.is_empty());
        let text = |role: Role| get(role).map(|field| field.text);
        let settings = settings.with_fields(text(Role::Box), text(Role::Symbols));
        let is_grid = |field: &Span<'_>| likeness::is_grid(field, &settings);

        let mut constraints = get(Role::Constraints).filter(|field| variant::says_something(field));
        let read = if self.has_cell_columns() {
            let read = self.read_cells(line, &fields, &settings)?;
            variant::constrained(constraints, |_| read, &settings)
        } else {
            // With no grid beside them, the constraints are the whole puzzle.
            let grid = all(Role::Puzzle).max_by_key(|field| field.len()).map(as_text);
            let puzzle =
                constraints.take_if(|_| grid.is_none_or(|grid| grid.is_empty())).or(grid)?;
            let key = all(Role::Key).map(as_text).find(is_grid);
            // `Sudoku, easy` is only a title, so one known name is not enough to insist.
            let is_sure = || {
                self.roles.iter().flatten().count() > 1
                    && fields.len() >= self.roles.len()
                    && fields.iter().any(|field| !field.is_empty())
                    && Self::parse(line).is_none()
            };
            if !is_grid(&puzzle) && key.is_none() && !is_sure() {
                return None;
            }
            variant::constrained(
                constraints,
                |settings| one_line::read(puzzle, key, settings),
                &settings,
            )
        };
        let id_column = self.roles.iter().position(|&role| role == Some(Role::Id));
        let first_is_id = id_column.is_none() && !self.is_read(0) && !is_grid(&fields[0]);
        let id = get(Role::Id).or(first_is_id.then_some(fields[0])).filter(|id| !id.is_empty());

        let is_other = |&column: &usize| !self.is_read(column) && Some(column) != id_column;
        let value = |column: usize| fields.get(column).map_or("", |field| field.written());
        let kept = (0..if settings.keeps_columns { self.names.len() } else { 0 }).filter(is_other);
        let columns = kept.map(|at| (self.names[at].clone(), unescaped(value(at)))).collect();
        let id = id.map(|id| unescaped(id.written()).into());
        Some(named(read.map(|record| record.with_columns(columns)), id))
    }

    /// Whether a column is part of the puzzle, its key or its rules.
    fn is_read(&self, column: usize) -> bool {
        self.roles[column].is_some_and(|role| role != Role::Id)
            || self.grids.iter().any(|grid| grid.contains(&column))
    }

    fn read_cells(
        &self,
        line: Span<'_>,
        fields: &[Span<'_>],
        settings: &Settings,
    ) -> Option<Parsed> {
        if fields.len() <= LONGEST_ROW
            || fields.iter().all(|field| field.is_empty())
            || Self::parse(line).is_some()
        {
            return None;
        }
        let (found, wanted) = (fields.len(), self.names.len());
        if found < wanted || fields[wanted..].iter().any(|field| !field.is_empty()) {
            return Some(Err(line.error(format!("{found} fields, expected {wanted}"))));
        }
        let cells = |columns: &Vec<usize>| -> Option<Vec<Span<'_>>> {
            let cells: Vec<_> = columns.iter().map(|&column| fields[column]).collect();
            // A dash in every column is a row of units, or a missing grid.
            cells.iter().any(|cell| !matches!(cell.text, "" | "-")).then_some(cells)
        };
        let key = self.grids.get(1).and_then(cells);
        Some(match cells(&self.grids[0]) {
            Some(puzzle) => one_line::read_cells(&puzzle, key.as_deref(), settings),
            None => Err(line.error("no puzzle in this record")),
        })
    }
}

/// The sets of columns, such as `c0` to `c80` or `r1c1` to `r9c9`, that each hold a grid, in
/// the order of their numbers. They must be too many to be a sheet's column labels.
fn cell_columns(names: &[Span<'_>]) -> Option<Vec<Vec<usize>>> {
    if names.len() <= LONGEST_ROW {
        return None;
    }
    let place = |name: &str| {
        let mut numbers: Vec<u32> =
            name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        let letters = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        if ["cr", "colrow", "xy"].iter().any(|column_first| letters.ends_with(column_first)) {
            numbers.reverse();
        }
        (stem(name), numbers)
    };
    let mut numbered: Vec<_> = names.iter().map(|name| place(name)).zip(0..).collect();
    numbered.retain(|((_, numbers), _)| !numbers.is_empty());
    numbered.sort();
    let mut grids: Vec<Vec<usize>> = Vec::new();
    for set in numbered.chunk_by(|((one, _), _), ((other, _), _)| one == other) {
        let length = if set.len() == 2 * 81 { 81 } else { set.len() };
        // A row of a 36x36 grid has no number twice either.
        let are_names = set.windows(2).all(|pair| pair[0].0 != pair[1].0)
            && (length == 81 || !stem(&names[set[0].1]).is_empty());
        if are_names && length > LONGEST_ROW && cells::side(length, &Settings::default()).is_ok() {
            grids.extend(
                set.chunks(length).map(|grid| grid.iter().map(|&(_, column)| column).collect()),
            );
        }
    }
    grids.sort_by_key(|grid| (Role::of(&stem(&names[grid[0]])) == Some(Role::Key), grid[0]));
    (!grids.is_empty()).then_some(grids)
}

/// The error for a line with no puzzle, if it is clearly of one list with a
/// `neighbour` that has one: as many fields, and the same ID but for its number.
pub(super) fn gap_in_list(line: Span<'_>, neighbour: Span<'_>) -> Option<ReadError> {
    let delimiter = delimiter(&neighbour)?;
    let [own, other] =
        [line, neighbour].map(|line| split(line, delimiter).take(MOST_COLUMNS).collect::<Vec<_>>());
    let is_gap = own.len() == other.len()
        && stem(&own[0]) == stem(&other[0])
        && stem(&own[0]) != own[0].text
        && line.line.number.abs_diff(neighbour.line.number) == 1;
    is_gap.then(|| {
        line.error("no puzzle in this record").named(Some(unescaped(own[0].written()).into()))
    })
}

/// A name without its number.
fn stem(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}

fn delimiter(text: &str) -> Option<char> {
    let is_markdown = text.trim_start().starts_with('|');
    if is_markdown { Some('|') } else { Some(fields::delimiter(text)?.0) }
}

fn split(line: Span<'_>, delimiter: char) -> impl Iterator<Item = Span<'_>> {
    let inside = || line.trim().inside("|", "|").or_else(|| line.trim().inside("|", ""));
    let text = if delimiter == '|' { inside().unwrap_or(line) } else { line };
    fields::split(text, delimiter).map(|field| field.trim_by(|c| c == '`'))
}

/// An apostrophe keeps a spreadsheet from taking the field for a number or a formula.
fn as_text(field: Span<'_>) -> Span<'_> {
    field.inside("'", "").unwrap_or(field)
}

fn unescaped(field: &str) -> String {
    let formula =
        field.strip_prefix('\'').filter(|text| text.starts_with(['=', '+', '-', '@', '\t']));
    formula.unwrap_or(field).replace("\"\"", "\"")
}
