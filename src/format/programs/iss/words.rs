//! Cutting a constraint string into clauses, and reading their words.

use crate::ReadError;
use crate::format::line::{Line, Span};
use crate::sudoku::{Cell, Variant};
use std::fmt::Display;

/// The variants, each as the string spells it. Both diagonals are spelled one by one.
pub(super) const VARIANTS: [(Variant, &str); 6] = [
    (Variant::FallingDiagonal, "Diagonal~-1"),
    (Variant::RisingDiagonal, "Diagonal~1"),
    (Variant::Windoku, "Windoku"),
    (Variant::Disjoint, "DisjointSets"),
    (Variant::AntiKnight, "AntiKnight"),
    (Variant::AntiKing, "AntiKing"),
];

/// A string without its white space, and without the lines that start with `#`.
pub(super) fn packed(first_line: u64, written: &str) -> Line {
    let (mut starts_line, mut in_comment) = (true, false);
    Line::keeping(first_line, written, |c| {
        let is_space = c.is_whitespace() || c == '\u{feff}';
        in_comment = c != '\n' && (in_comment || (starts_line && c == '#'));
        starts_line = c == '\n' || (starts_line && is_space);
        !in_comment && !is_space
    })
}

/// One `.Name~argument~argument`.
pub(super) struct Clause<'a> {
    pub name: Span<'a>,
    pub arguments: Vec<Span<'a>>,
}

impl<'a> Clause<'a> {
    pub fn new(text: Span<'a>) -> Self {
        let mut words = text.pieces(|c| c == '~');
        Self { name: words.next().unwrap_or(text), arguments: words.collect() }
    }

    /// Its arguments, if there are just so many. `form` shows them to the user.
    pub fn exactly<const COUNT: usize>(&self, form: &str) -> Result<[Span<'a>; COUNT], ReadError> {
        self.arguments.as_slice().try_into().map_err(|_| self.misspelled(form))
    }

    pub fn misspelled(&self, form: &str) -> ReadError {
        self.name.error(format!("{0} is written .{0}{form}", self.name.text))
    }
}

pub(super) fn quoted(word: &str) -> String {
    format!("{:?}", format!("{word:.30}"))
}

pub(super) fn expected(word: Span<'_>, what: impl Display) -> ReadError {
    word.error(format!("expected {what}, not {}", quoted(&word)))
}

pub(super) fn digit(word: Span<'_>, size: usize) -> Result<u8, ReadError> {
    let digit = word.parse().ok().filter(|&digit| (1..=size).contains(&usize::from(digit)));
    digit.ok_or_else(|| expected(word, format_args!("a digit from 1 to {size}")))
}

/// `R1C2`, which may lie off the grid. Row 10 is `Ra`.
pub(super) fn cell(word: Span<'_>) -> Result<Cell, ReadError> {
    let place = match *word.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => coordinate(row).zip(coordinate(column)),
        _ => None,
    };
    let (row, column) = place.ok_or_else(|| expected(word, "a cell, such as R1C2"))?;
    Ok(Cell::new(row, column))
}

pub(super) fn cell_within(word: Span<'_>, size: usize) -> Result<Cell, ReadError> {
    let cell = cell(word)?;
    if cell.row().max(cell.column()) >= size {
        return Err(word.error(format!("{cell} is outside a {size}x{size} grid")));
    }
    Ok(cell)
}

/// The cells of row `R3` or column `C3`. Row 10 is `R10`, or `Ra`.
pub(super) fn lane(word: Span<'_>, size: usize) -> Result<Vec<Cell>, ReadError> {
    let number = match word.as_bytes() {
        [_, symbol] => coordinate(*symbol),
        _ => word.get(1..).and_then(|number| number.parse::<usize>().ok()?.checked_sub(1)),
    };
    match (word.bytes().next(), number.filter(|&line| line < size)) {
        (Some(b'R' | b'r'), Some(row)) => Ok(Cell::new(row, 0).ray(0, 1, size).collect()),
        (Some(b'C' | b'c'), Some(column)) => Ok(Cell::new(0, column).ray(1, 0, size).collect()),
        _ => Err(expected(word, "a row or column of the grid, such as R3 or C3")),
    }
}

/// The two numbers of `9x9`.
pub(super) fn dimensions(word: Span<'_>) -> Result<(usize, usize), ReadError> {
    let (rows, columns) = word.split_once('x').unwrap_or_default();
    let numbers = rows.parse().ok().zip(columns.parse().ok());
    numbers.ok_or_else(|| expected(word, "rows and columns, such as 9x9"))
}

fn coordinate(symbol: u8) -> Option<usize> {
    (char::from(symbol).to_digit(36)? as usize).checked_sub(1)
}
