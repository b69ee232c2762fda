//! Results as CSV.

use super::PuzzleReport;
use crate::ReadError;
use crate::text::printable;

/// The columns with which every row starts.
const HEADING: [&str; 6] = ["source", "line", "id", "box", "symbols", "puzzle"];

/// Writes the lines of a CSV table about puzzles. No field can be taken for a formula.
///
/// ```
/// use quadrille::format::Reader;
/// use quadrille::report::{PuzzleReport, Table};
///
/// let record = Reader::new("1...243......1.2".as_bytes()).next().unwrap()?;
/// let table = Table::new(&["note"]);
/// assert_eq!(table.header(), "source,line,id,box,symbols,puzzle,note\n");
/// let row = table.row(PuzzleReport::new("book.txt", &record), &["=1+1"]);
/// assert_eq!(row, "book.txt,1,,2x2,1234,1...243......1.2,'=1+1\n");
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<String>,
}

impl Table {
    /// A table with these columns after those that name the puzzle.
    pub fn new(columns: &[&str]) -> Self {
        Self { columns: HEADING.iter().chain(columns).map(|&name| name.into()).collect() }
    }

    /// The first line.
    pub fn header(&self) -> String {
        self.line(self.columns.iter().map(String::as_str))
    }

    /// The line for a puzzle, with `fields` in the table's own columns.
    pub fn row(&self, puzzle: PuzzleReport<'_>, fields: &[&str]) -> String {
        let heading = puzzle.heading();
        let (line, id) = (heading.line.to_string(), heading.id.unwrap_or_default());
        let shape = heading.box_shape.unwrap_or_default();
        let start = [heading.source, &line, id, &shape, &heading.symbols, &heading.puzzle];
        self.line(start.into_iter().chain(fields.iter().copied()))
    }

    /// The line that stands in for a puzzle that could not be read.
    pub fn unreadable(&self, source: &str, error: &ReadError) -> String {
        let line = error.line().map(|line| line.to_string()).unwrap_or_default();
        self.line([source, &line, error.id().unwrap_or_default(), "", "", "error"].into_iter())
    }

    /// Columns that `fields` does not reach are left empty.
    fn line<'a>(&self, fields: impl Iterator<Item = &'a str>) -> String {
        let fields = fields.chain(std::iter::repeat("")).take(self.columns.len());
        let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
        writer.write_record(fields.map(as_text)).expect("a vector takes any bytes");
        let bytes = writer.into_inner().expect("a vector takes any bytes");
        String::from_utf8(bytes).expect("the fields were text")
    }
}

fn as_text(field: &str) -> String {
    let field = printable(field);
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}
