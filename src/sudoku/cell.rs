//! Cells, digits, and sets of digits.

use super::error::Error;
use smallvec::SmallVec;
use std::fmt;
use std::str::FromStr;

/// A set of digits: bit 0 stands for 1.
pub(crate) type Mask = u32;

/// One value for each cell. Up to 9x9 they need no allocation.
pub(crate) type PerCell<T> = SmallVec<[T; 81]>;

/// The usual symbol for each digit, after the one for a blank.
pub(crate) const SYMBOLS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

#[inline]
pub(crate) fn mask_of(digit: u8) -> Mask {
    1 << (digit - 1)
}

/// The digits in a set, upward.
#[inline]
pub(crate) fn digits_in(mut mask: Mask) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8 + 1);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// A place in a grid. It prints and parses as players write it, from `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: usize,
    column: usize,
}

impl Cell {
    /// The cell at `row` and `column`, which count from 0.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Its row, from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// Its column, from 0.
    pub fn column(self) -> usize {
        self.column
    }

    pub(crate) fn at(index: usize, size: usize) -> Self {
        Self::new(index / size, index % size)
    }

    pub(crate) fn index(self, size: usize) -> usize {
        self.row * size + self.column
    }

    /// Its row and its column as two symbols, for the names of items.
    pub(crate) fn code(self) -> String {
        [self.row, self.column].map(|line| char::from(SYMBOLS[line + 1])).iter().collect()
    }

    /// Whether the two share an edge.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column()) == 1
    }

    /// The step, down and across, from the first cell of an outside clue to the `next`. With no
    /// next it is in a corner, and its diagonal cuts across that corner.
    pub(crate) fn heading(self, next: Option<Self>) -> (isize, isize) {
        let step = |from: usize, to: usize| to as isize - from as isize;
        match next {
            Some(next) => (step(self.row, next.row), step(self.column, next.column)),
            None if self.row == self.column => (-1, 1),
            None => (-1, -1),
        }
    }

    /// The four cells of which this is the top left.
    pub(crate) fn square(self) -> [Self; 4] {
        [0, 1, 2, 3].map(|at| Self::new(self.row() + at / 2, self.column() + at % 2))
    }

    /// This cell and those after it in one direction, to the edge of the grid.
    pub(crate) fn ray(self, down: isize, across: isize, size: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |cell| {
            let row = cell.row().checked_add_signed(down)?;
            let column = cell.column().checked_add_signed(across)?;
            (row < size && column < size).then(|| Self::new(row, column))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = |number: &str| Some(usize::from(number.parse::<u16>().ok()?.checked_sub(1)?));
        let parse = || {
            let (row, column) = text.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(index(row)?, index(column)?))
        };
        parse().ok_or_else(|| Error(format!("{text:?} is not a cell, such as r1c2")))
    }
}

/// A digit in a cell: a given, a move, or a pencil mark. It prints as `r1c2=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: Cell,
    digit: u8,
}

impl Candidate {
    /// `digit`, which counts from 1, in `cell`.
    pub fn new(cell: Cell, digit: u8) -> Self {
        Self { cell, digit }
    }

    /// The cell.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The digit, from 1.
    pub fn digit(self) -> u8 {
        self.digit
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SYMBOLS.get(usize::from(self.digit)) {
            Some(&symbol) => write!(f, "{}={}", self.cell, char::from(symbol)),
            None => write!(f, "{}={}", self.cell, self.digit),
        }
    }
}
