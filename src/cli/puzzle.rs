//! A puzzle on its way through a command: naming it, and printing about it in
//! each format.

use super::args::Format;
use super::batch::Load;
use super::console;
use super::output::{Output, merged};
use super::sheet::Sheet;
use super::status::Status;
use crate::ReadError;
use crate::format::{Layout, Record, write};
use crate::sudoku::{Candidate, Grid};
use crate::text::printable;
use serde_json::{Value, json};
use std::sync::Arc;

/// The columns with which every CSV row about a puzzle starts.
const CSV_COLUMNS: &str = "source,line,id,box,symbols,puzzle";

/// Prints the CSV header, with the command's own columns last. `format` decides
/// whether there is one.
pub fn print_header(format: Format, columns: &[&str]) {
    if format == Format::Csv {
        console::print(format!("{}\n", [&[CSV_COLUMNS], columns].concat().join(",")).as_bytes());
        CSV_WIDTH.get_or_init(|| CSV_COLUMNS.split(',').count() + columns.len());
    }
}

static CSV_WIDTH: std::sync::OnceLock<usize> = std::sync::OnceLock::new();

/// Records that follow one another in one input.
#[derive(Default)]
pub struct Batch {
    pub source: Arc<str>,
    pub records: Vec<Result<Record, ReadError>>,
    /// How many records came before, in all inputs.
    pub first: u64,
    /// Whether this is the only puzzle, or puzzles are being typed one by one.
    pub alone: bool,
    /// Why the input could not be opened.
    pub failure: Option<anyhow::Error>,
}

impl Load for Batch {
    fn puzzles(&self) -> usize {
        self.records.len()
    }

    fn is_alone(&self) -> bool {
        self.alone
    }
}

impl Batch {
    /// The puzzles that could be read.
    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.records.iter().flatten().map(Record::grid)
    }

    /// Calls `work` on each of those, and reports the others in their places.
    #[inline]
    pub fn for_each(
        &self,
        format: Format,
        out: &mut Output<'_>,
        work: impl FnMut(&Puzzle<'_>, &mut Output<'_>),
    ) {
        self.for_each_or(out, |error, out| self.print_error(error, format, out), work);
    }

    /// The same, where `stand_in` prints the result for a record that could not be read.
    #[inline]
    pub fn for_each_or(
        &self,
        out: &mut Output<'_>,
        stand_in: impl Fn(&ReadError, &mut Output<'_>),
        mut work: impl FnMut(&Puzzle<'_>, &mut Output<'_>),
    ) {
        if let Some(failure) = &self.failure {
            out.say(format!("error: {failure:#}"));
            out.worsen(Status::BadInput);
        }
        for (ordinal, record) in (self.first..).zip(&self.records) {
            match record {
                Ok(record) => {
                    if let Some(error) = record.key_error() {
                        out.say(format!("warning: {}: {error:#}", printable(&self.source)));
                    }
                    work(&Puzzle { source: &self.source, record, ordinal, alone: self.alone }, out)
                }
                Err(error) => {
                    report_unreadable(&self.source, error, out);
                    stand_in(error, out);
                }
            }
        }
    }

    pub fn print_error(&self, error: &ReadError, format: Format, out: &mut Output<'_>) {
        match format {
            Format::Csv => {
                let line = error.line().map(|line| line.to_string()).unwrap_or_default();
                let mut fields =
                    vec![&*self.source, &line, error.id().unwrap_or_default(), "", "", "error"];
                fields.resize(CSV_WIDTH.get().copied().unwrap_or(fields.len()), "");
                out.csv(&fields);
            }
            Format::Json => out.json(&error_json(&self.source, error)),
            Format::Svg => {}
            Format::Auto if self.alone && console::is_terminal() => {}
            _ => out.line("error"),
        }
    }
}

pub fn report_unreadable(source: &str, error: &ReadError, out: &mut Output<'_>) {
    out.say(format!("error: {}: {error:#}", printable(source)));
    out.worsen(Status::BadInput);
}

pub fn error_json(source: &str, error: &ReadError) -> Value {
    json!({
        "source": source,
        "line": error.line(),
        "column": error.column(),
        "id": error.id(),
        "verdict": "error",
        "error": error.cause(),
    })
}

/// "book.txt: line 12 (Grid 02)", safe for a terminal.
pub fn place(source: &str, line: u64, id: Option<&str>) -> String {
    let id = id.map(|id| format!(" ({id})")).unwrap_or_default();
    printable(&format!("{source}: line {line}{id}"))
}

pub struct Puzzle<'a> {
    pub source: &'a str,
    pub record: &'a Record,
    /// How many records came before it, in all inputs.
    pub ordinal: u64,
    /// See [`Batch::alone`].
    pub alone: bool,
}

impl Puzzle<'_> {
    #[inline]
    pub fn grid(&self) -> &Grid {
        self.record.grid()
    }

    pub fn place(&self) -> String {
        place(self.source, self.record.line(), self.record.id())
    }

    /// Queues a message about this puzzle for standard error.
    pub fn say(&self, out: &mut Output<'_>, message: impl std::fmt::Display) {
        out.say(format!("{}: {message}", self.place()));
    }

    /// "r1c2=3", in the puzzle's own symbols.
    pub fn name(&self, candidate: Candidate) -> String {
        format!("{}={}", candidate.cell(), self.record.symbols().text(candidate.digit()))
    }

    /// A grid on one line, in the puzzle's own symbols.
    pub fn one_line(&self, grid: &Grid) -> String {
        write::one_line(grid, self.record.symbols())
    }

    fn box_and_symbols(&self) -> (Option<String>, String) {
        let shape =
            self.grid().rules().box_shape().map(|(rows, columns)| format!("{rows}x{columns}"));
        let digits = 1..=self.grid().size() as u8;
        (shape, digits.filter_map(|digit| self.record.symbols().symbol(digit)).collect())
    }

    /// Prints one object: what names the puzzle, then the members of `fields`.
    pub fn json(&self, out: &mut Output<'_>, fields: Value) {
        let (shape, symbols) = self.box_and_symbols();
        let object = json!({
            "source": self.source,
            "line": self.record.line(),
            "id": self.record.id(),
            "box": shape,
            "symbols": symbols,
            "puzzle": self.one_line(self.grid()),
        });
        out.json(&merged(object, fields));
    }

    /// Prints one row: what names the puzzle, then `fields`.
    pub fn csv(&self, out: &mut Output<'_>, fields: &[&str]) {
        let (shape, symbols) = self.box_and_symbols();
        let (line, puzzle) = (self.record.line().to_string(), self.one_line(self.grid()));
        let (id, shape) = (self.record.id().unwrap_or_default(), shape.unwrap_or_default());
        out.csv(&[&[self.source, &line, id, &shape, &symbols, &puzzle], fields].concat());
    }

    /// Prints the puzzle itself. SVG goes on `sheet`, to be printed at the end.
    pub fn show(&self, out: &mut Output<'_>, format: Format, sheet: &Sheet) {
        match format {
            Format::Json => self.json(out, json!({})),
            Format::Csv => self.csv(out, &[]),
            Format::Svg => sheet.add(self, None),
            _ => self.print_grid(out, self.layout(format), self.grid(), false),
        }
    }

    /// The layout that a plain-text format gives this puzzle's grids.
    #[inline]
    pub fn layout(&self, format: Format) -> Layout {
        match format {
            Format::Spaced => Layout::Rows(Some(' ')),
            Format::Grid => Layout::Framed,
            Format::Auto if self.alone && console::is_terminal() => Layout::Framed,
            Format::Auto => self.record.layout,
            _ => Layout::Line,
        }
    }

    /// Prints the puzzle or a solution of it. If another grid came before, as
    /// `follows` says or for an earlier puzzle, a blank line parts the two.
    #[inline]
    pub fn print_grid(&self, out: &mut Output<'_>, layout: Layout, grid: &Grid, follows: bool) {
        let symbols = self.record.symbols();
        let text = match layout {
            Layout::Line => return layout.append(grid, symbols, out.bytes()),
            Layout::Rows(_) => layout.text(grid, symbols),
            Layout::Framed => console::palette().grid(self.grid(), grid, symbols, &|_| None),
        };
        if follows || self.ordinal > 0 {
            out.line("");
        }
        out.text(&text);
    }
}
