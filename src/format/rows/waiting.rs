//! A row or a title that waits for the rest of its grid.

use crate::format::cell::{self, is_blank, is_blank_mark, only_character};
use crate::format::layout::Layout;
use crate::format::line::{Line, Span};
use crate::format::prose;
use crate::format::row::Row;
use crate::format::run::{SLIP, count};
use crate::sudoku::MIN_SIZE;
use std::ops::Range;

/// What stands between two lines, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Rule,
    Blank,
    #[default]
    Wide,
}

/// All but a `Row` may be left out of a grid, if the count of rows says so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Row,
    Title,
    Date,
    /// A year, a count or a serial number, with no row of about its width beside it.
    Number,
    /// `1 2 3 ...`, which may head the columns.
    Labels,
    /// Only `-`, `_`, `*` or nothing, which may be a margin or a rule.
    Filler,
}

pub struct Waiting {
    pub line: Line,
    /// The gap above it.
    pub gap: Gap,
    pub sort: Sort,
    pub walls: u64,
    pub layout: Layout,
    cells: Vec<Range<usize>>,
}

impl Waiting {
    pub fn new(line: Line, Row { cells, walls, layout, .. }: &Row<'_>) -> Self {
        let (texts, text) = (|| cells.iter().map(|cell| cell.text), line.text.trim());
        let is_number = text.chars().all(char::is_alphabetic)
            || (text.len() <= 12
                && text.len() != 9
                && !text.contains("..")
                && (count(text, is_blank_mark) <= SLIP || line.number == 1));
        let sort = if cells.is_empty() {
            Sort::Title
        } else if ["", "-", "_", "*"].iter().any(|mark| texts().all(|cell| cell == *mark)) {
            Sort::Filler
        } else if are_labels(texts().filter(|cell| !cell.is_empty())) {
            Sort::Labels
        } else if prose::is_date(text) {
            Sort::Date
        } else if is_number && *layout == Layout::Rows(None) {
            Sort::Number
        } else {
            Sort::Row
        };
        let cells = cells.iter().map(|cell| cell.range()).collect();
        Self { line, gap: Gap::None, sort, walls: *walls, layout: *layout, cells }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.width(), self.layout) == (other.width(), other.layout)
    }

    pub fn cell(&self, column: usize) -> Span<'_> {
        self.line.all().slice(self.cells[column].clone())
    }

    pub fn cells(&self) -> impl Iterator<Item = Span<'_>> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn row(&self) -> Row<'_> {
        Row::new(self.line.all(), self.cells().collect(), None)
    }

    /// What it would name the grid below it. A sheet's column headings name none.
    pub fn title(&self) -> Option<&str> {
        let text = self.line.all().trim_by(|c| " \t,;\"|=".contains(c));
        let text = text.skip(text.len() - text.trim_start_matches(['#', ' ']).len());
        let is_name = matches!(self.sort, Sort::Title | Sort::Date | Sort::Number)
            && text.matches([',', ';', '\t', '|']).count() < 3;
        (is_name && !text.is_empty()).then(|| text.written())
    }

    /// Whether it may be a whole 4x4 puzzle, sound or with one slip.
    pub fn is_small_puzzle(&self) -> bool {
        let is_written_in = |alphabet: &str| {
            self.cells().filter(|cell| !is_blank(cell) && !alphabet.contains(cell.text)).count()
                <= 1
        };
        self.width().abs_diff(MIN_SIZE * MIN_SIZE) <= SLIP
            && (is_written_in("1 2 3 4") || is_written_in("A B C D a b c d"))
    }

    /// Whether this row shows a filler to be no row of its grid, by its width or its blanks.
    pub fn rules_out(&self, filler: &Self) -> bool {
        let has_other_blank = self.cells().any(|cell| is_blank(&cell))
            && !self.cells().any(|cell| cell.text == filler.cell(0).text);
        self.sort == Sort::Row && (self.width() != filler.width() || has_other_blank)
    }
}

/// Whether these are the names of rows or columns: 1, 2, 3, or A, B, C, or from 0.
pub fn are_labels<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let value = |cell: &str| {
        let cell = cell.trim_end_matches(['.', ')', ':']);
        let numbered = cell.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
        cell::number(numbered).map(u32::from).or_else(|| only_character(cell)?.to_digit(36))
    };
    let Some(values) = cells.map(value).collect::<Option<Vec<u32>>>() else { return false };
    // Chess-style labels leave out I, which looks like 1.
    let follows = |pair: &[u32]| pair[1] == pair[0] + 1 || pair == [17, 19];
    values.len() >= MIN_SIZE && matches!(values[0], 0 | 1 | 10) && values.windows(2).all(follows)
}
