//! Results as CSV.

use super::puzzle::PuzzleReport;
use crate::ReadError;
use crate::collection::{HEADING, Labels};
use crate::text::printable;

const CONSTRAINTS: &str = "constraints";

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

    /// The same with a last column, `constraints`, for the string of each puzzle that is not classic.
    #[must_use]
    pub fn with_constraints(mut self) -> Self {
        self.columns.push(CONSTRAINTS.into());
        self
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
        // With no column of their own, the constraints take the place of the digits.
        let own_column = self.columns.iter().position(|name| name == CONSTRAINTS);
        let constraints = heading.constraints.as_deref();
        let whole = constraints.filter(|_| own_column.is_none()).unwrap_or(&heading.puzzle);
        let mut all = vec![heading.source, &line, id, &shape, &heading.symbols, whole];
        all.extend(fields);
        all.resize(self.columns.len(), "");
        own_column.into_iter().for_each(|column| all[column] = constraints.unwrap_or_default());
        self.line(all.into_iter())
    }

    /// The line for a puzzle, with each of its labels in the column of that name.
    pub fn labelled_row(&self, puzzle: PuzzleReport<'_>, labels: &Labels) -> String {
        let own = self.columns[HEADING.len()..].iter();
        let fields: Vec<String> = own.map(|name| labels.text(name)).collect();
        self.row(puzzle, &fields.iter().map(String::as_str).collect::<Vec<&str>>())
    }

    /// The first of these labels that it has no column for.
    pub fn lacks<'a>(&self, labels: &'a Labels) -> Option<&'a str> {
        labels.names().find(|&name| !self.columns.iter().any(|column| column == name))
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
        // A number such as -0.5 in a data set's own column is no formula, and must stay a number.
        let fields = fields.enumerate().map(|(column, field)| match field.parse::<f64>() {
            Ok(number) if number.is_finite() && column >= HEADING.len() => field.into(),
            _ => as_text(field),
        });
        writer.write_record(fields).expect("a vector takes any bytes");
        let bytes = writer.into_inner().expect("a vector takes any bytes");
        String::from_utf8(bytes).expect("the fields were text")
    }
}

fn as_text(field: &str) -> String {
    let field = printable(field);
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}
