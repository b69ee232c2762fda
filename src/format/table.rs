//! Data sets: a header that names the columns, then one puzzle a row.

use super::cells::{self, LONGEST_ROW};
use super::entry::Entry;
use super::line::Span;
use super::missing::stem;
use super::record::Parsed;
use super::settings::{Role, Settings};
use super::value::{Kind, Member, Value};
use super::{one_line, row, shape};
use csv_core::{ReadFieldResult, ReaderBuilder};

const MOST_COLUMNS: usize = 2048;

pub(super) struct Header {
    pub delimiter: u8,
    csv: Box<csv_core::Reader>,
    names: Vec<String>,
    pub roles: Vec<Option<Role>>,
    /// In a table with a column for each cell, those of the puzzle and then of its key.
    grids: Vec<Vec<usize>>,
}

impl Header {
    /// `None` unless the line names a column of puzzles or of rules, or a column for each cell.
    pub fn parse(line: Span<'_>) -> Option<Self> {
        let delimiter = if line.trim().starts_with('|') { '|' } else { row::delimiter(&line)?.0 };
        let is_puzzle = |name: &str| {
            matches!(
                Role::of(name),
                Some(Role::Puzzle | Role::Constraints | Role::Cages | Role::Unread)
            )
        };
        let rough: Vec<_> = row::fields(line, delimiter).take(MOST_COLUMNS).collect();
        let has_puzzles = rough.iter().any(|name| is_puzzle(name));
        if !has_puzzles {
            cell_columns(&rough.iter().map(|name| name.text).collect::<Vec<_>>())?;
        }
        let csv = ReaderBuilder::new().delimiter(delimiter as u8).quoting(delimiter != '|').build();
        let (names, roles, grids) = Default::default();
        let mut header =
            Self { delimiter: delimiter as u8, csv: Box::new(csv), names, roles, grids };
        let names = header.split(line)?;
        let names: Vec<&str> = names.iter().map(Value::written).collect();
        header.grids = if has_puzzles { Vec::new() } else { cell_columns(&names)? };
        header.roles = names.iter().map(|name| Role::of(name)).collect();
        header.grids.iter().flatten().for_each(|&at| header.roles[at] = Some(Role::Puzzle));
        header.names = names.into_iter().map(String::from).collect();
        Some(header)
    }

    pub fn has_cell_columns(&self) -> bool {
        !self.grids.is_empty()
    }

    /// Whether a blank line ends the table.
    pub fn is_markdown(&self) -> bool {
        self.delimiter == b'|'
    }

    /// The fields of a row. `None` if it ends inside quotes.
    pub fn split<'a>(&mut self, line: Span<'a>) -> Option<Vec<Value<'a>>> {
        let inside = || line.trim().inside("|", "|").or_else(|| line.trim().inside("|", ""));
        let mut rest = if self.is_markdown() { inside().unwrap_or(line) } else { line };
        // Fields are taken from the line, where errors can point, and not from this copy.
        let (mut fields, mut copy) = (Vec::new(), vec![0; line.len() + 1]);
        self.csv.reset();
        while fields.len() < MOST_COLUMNS {
            rest = rest.skip(rest.len() - rest.trim_start_matches(' ').len());
            let (result, length, _) = self.csv.read_field(rest.as_bytes(), &mut copy);
            if result != (ReadFieldResult::Field { record_end: false }) {
                let (end, ..) = self.csv.read_field(&[self.delimiter], &mut copy);
                fields.push(field(rest, self.is_markdown()));
                return (end != ReadFieldResult::InputEmpty || rest.is_empty()).then_some(fields);
            }
            fields.push(field(rest.take(length - 1), self.is_markdown()));
            rest = rest.skip(length);
        }
        Some(fields)
    }

    /// Whether a quoted field has run on over a puzzle, for want of its closing quote.
    pub fn hides_puzzle(&self, fields: &[Value<'_>]) -> bool {
        fields.iter().zip(&self.roles).any(|(field, role)| {
            let is_text = matches!(role, None | Some(Role::Id | Role::Unread));
            let is_mixed = |line: Span<'_>| {
                (is_text || line.contains(char::from(self.delimiter)))
                    && one_line::find(line, &Settings::default()).iter().any(|one| one.read.is_ok())
            };
            field.span.contains('\n') && field.span.pieces(|c| c == '\n').any(is_mixed)
        })
    }

    /// `None` if the line is not one of this table's.
    pub fn read<'a>(
        &self,
        line: Span<'a>,
        mut values: Vec<Value<'a>>,
        settings: &Settings,
    ) -> Option<Parsed> {
        let count = values.len();
        if count < 2 || values.iter().all(|value| value.span.is_empty()) {
            return None;
        }
        let last_filled = values.iter().rposition(|value| !value.span.is_empty())?;
        let (has_extra, last) = (last_filled >= self.names.len(), self.names.len() - 1);
        if has_extra
            && self.roles[last] == Some(Role::Key)
            && !shape::is_grid(&values[last], settings)
        {
            // The key has delimiters in it, and no quotes.
            let range = values[last].span.start..values[last_filled].span.range().end;
            values[last].span = line.line.all().slice(range);
        }
        values.resize(self.names.len(), Value { span: line.end(), kind: Kind::Text });
        let fields = (values.into_iter().zip(&self.names).zip(&self.roles))
            .map(|((value, name), &role)| Member { name: Some(name.clone()), role, value });
        let mut entry = Entry::new(line, fields.collect(), settings);
        let names = |role: Role| self.roles.contains(&Some(role));
        entry.adopt_grid(|_| !names(Role::Puzzle));
        let first = entry.fields[0].clone();
        if first.role.is_none()
            && !names(Role::Id)
            && !shape::is_grid(&first.value, &entry.settings)
        {
            entry.fields.push(Member { name: None, role: Some(Role::Id), ..first });
        }

        if self.has_cell_columns() {
            let read = |settings: &Settings| match count <= last || has_extra {
                true => Err(line.error(format!("{count} fields, expected {}", last + 1))),
                false => self.read_cells(line, &entry.fields, settings),
            };
            return (count > LONGEST_ROW && Self::parse(line).is_none())
                .then(|| entry.read_with(read));
        }
        // `Sudoku, easy` is only a title, so one known name is not enough to insist.
        let is_sure = || {
            (self.roles.iter().flatten().count() > 1 || entry.has_rules())
                && count > last
                && !has_extra
                && (count == last + 1 || row::split(line, settings).is_none())
                && Self::parse(line).is_none()
        };
        let has_grid = entry.grid(Role::Puzzle).or_else(|| entry.grid(Role::Key)).is_some();
        (has_grid || is_sure()).then(|| entry.read())?
    }

    fn read_cells(&self, line: Span<'_>, fields: &[Member<'_>], settings: &Settings) -> Parsed {
        let cells = |columns: &Vec<usize>| {
            let cells: Vec<_> = columns.iter().map(|&column| fields[column].value.span).collect();
            // A dash in every column is a row of units, or a missing grid.
            cells.iter().any(|cell| !matches!(cell.text, "" | "-")).then_some(cells)
        };
        let puzzle = cells(&self.grids[0]).ok_or_else(|| line.error("no puzzle in this record"))?;
        one_line::read_cells(&puzzle, self.grids.get(1).and_then(cells).as_deref(), settings)
    }
}

fn field(raw: Span<'_>, is_markdown: bool) -> Value<'_> {
    let span = raw.unquoted().trim_by(|c| is_markdown && c == '`');
    // An apostrophe keeps a spreadsheet from taking the field for a formula or a number.
    let is_guarded = |text: &Span<'_>| {
        text.starts_with(['=', '+', '-', '@', '\t']) || (text.len() >= 16 && !text.contains(' '))
    };
    let span = span.inside("'", "").filter(is_guarded).unwrap_or(span);
    let unescaped = span.contains("\"\"").then(|| span.written().replace("\"\"", "\""));
    Value { span, kind: unescaped.map_or(Kind::Text, Kind::Escaped) }
}

/// The sets of columns, such as `c0` to `c80` or `r1c1` to `r9c9`, that each hold a grid, in
/// the order of their numbers. They must be too many to be a sheet's column labels.
fn cell_columns(names: &[&str]) -> Option<Vec<Vec<usize>>> {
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
            && (length == 81 || !stem(names[set[0].1]).is_empty());
        if are_names && length > LONGEST_ROW && cells::side(length, &Settings::default()).is_ok() {
            grids.extend(set.chunks(length).map(|grid| grid.iter().map(|&(_, at)| at).collect()));
        }
    }
    grids.sort_by_key(|grid| (Role::of(&stem(names[grid[0]])) == Some(Role::Key), grid[0]));
    (!grids.is_empty()).then_some(grids)
}
