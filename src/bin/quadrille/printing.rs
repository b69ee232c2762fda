//! How one run prints its results.

use super::args::Format;
use super::console;
use super::sheet::Sheet;
use anyhow::Result;
use quadrille::report::Table;

pub struct Printing {
    pub format: Format,
    pub table: Table,
    /// For SVG, where the results wait until all are made.
    pub sheet: Option<Sheet>,
}

impl Printing {
    /// `columns` are the command's own in CSV, whose header this prints.
    pub fn begin(format: Format, columns: &[&str]) -> Self {
        Self::with_table(format, Table::new(columns))
    }

    /// The same, for a command whose results are the puzzles themselves.
    pub fn of_puzzles(format: Format, columns: &[&str]) -> Self {
        Self::with_table(format, Table::new(columns).with_constraints())
    }

    fn with_table(format: Format, table: Table) -> Self {
        if format == Format::Csv {
            console::print(table.header().as_bytes());
        }
        Self { format, table, sheet: (format == Format::Svg).then(Sheet::new) }
    }

    /// Prints whatever had to wait.
    pub fn end(self) -> Result<()> {
        self.sheet.map_or(Ok(()), Sheet::print)
    }
}
