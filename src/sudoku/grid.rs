//! A grid of digits under some rules.

mod candidates;

use super::cell::{Candidate, Cell, Mask, PerCell, SYMBOLS, digits_in, mask_of};
use super::error::Error;
use super::rules::Rules;
use std::fmt::{self, Write};

/// A puzzle or a solution, with its rules. Its digits may break them: such a
/// grid is a puzzle with no solution.
///
/// It parses from any form that [`Reader`](crate::format::Reader) reads, and
/// prints on one line, with `.` for a blank and `A` for 10.
///
/// ```
/// use quadrille::sudoku::{Cell, Grid};
///
/// let mut grid: Grid = "1... 243. .... .1.2".parse()?;
/// assert_eq!(grid.get(Cell::new(1, 1)), Some(4));
/// grid.set(Cell::new(0, 1), Some(3))?;
/// assert_eq!(grid.to_string(), "13..243......1.2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    /// In reading order; 0 is a blank.
    pub(crate) digits: PerCell<u8>,
    /// The digits that pencil marks leave each cell, if the puzzle has any.
    marks: Option<Box<[Mask]>>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(rules: Rules) -> Self {
        let digits = PerCell::from_elem(0, rules.cell_count());
        Self::from_parts(rules, digits)
    }

    /// A grid of these digits, in reading order, with 0 for a blank.
    pub fn from_digits(rules: Rules, digits: &[u8]) -> Result<Self, Error> {
        if digits.len() != rules.cell_count() {
            return Err(Error(format!("{} cells, expected {}", digits.len(), rules.cell_count())));
        }
        let grid = Self::from_parts(rules, PerCell::from_slice(digits));
        // Checking only the largest takes no branch on each cell.
        grid.check_digit(digits.iter().copied().fold(1, u8::max))?;
        Ok(grid)
    }

    #[inline]
    pub(crate) fn from_parts(rules: Rules, digits: PerCell<u8>) -> Self {
        Self { rules, digits, marks: None }
    }

    /// The same digits under other rules of the same size.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        let (size, other) = (self.size(), rules.size());
        if size != other {
            return Err(Error(format!(
                "the grid is {size}x{size}; the rules are for {other}x{other}"
            )));
        }
        Ok(Self { rules, ..self })
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its digits in reading order, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The digit in a cell. `None` if it is blank or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.digits[self.index_of(cell).ok()?]).filter(|&digit| digit != 0)
    }

    /// Writes a digit, or with `None` a blank.
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) -> Result<(), Error> {
        let index = self.index_of(cell)?;
        digit.map_or(Ok(()), |digit| self.check_digit(digit))?;
        self.digits[index] = digit.unwrap_or(0);
        Ok(())
    }

    /// The filled cells, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.filled().map(|cell| self.candidate(cell, self.digits[cell]))
    }

    /// The digits that pencil marks leave a blank cell. `None` if they rule none out.
    ///
    /// ```
    /// use quadrille::sudoku::{Cell, Grid, Rules};
    ///
    /// let mut grid = Grid::empty(Rules::new(4)?);
    /// grid.set_pencil_marks(Cell::new(0, 0), [2, 4])?;
    /// assert_eq!(grid.pencil_marks(Cell::new(0, 0)), Some(vec![2, 4]));
    /// assert_eq!(grid.solutions().count(), 288 / 2);
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn pencil_marks(&self, cell: Cell) -> Option<Vec<u8>> {
        let index = self.index_of(cell).ok().filter(|&index| self.digits[index] == 0)?;
        let marks = self.allowed(index);
        (marks != self.all_digits()).then(|| digits_in(marks).collect())
    }

    /// Allows only these digits in a cell, for as long as it is blank.
    pub fn set_pencil_marks(
        &mut self,
        cell: Cell,
        digits: impl IntoIterator<Item = u8>,
    ) -> Result<(), Error> {
        let (index, all) = (self.index_of(cell)?, self.all_digits());
        let mut keep: Mask = 0;
        for digit in digits {
            self.check_digit(digit)?;
            keep |= mask_of(digit);
        }
        if let Some(marks) = &mut self.marks {
            marks[index] = all;
        }
        self.restrict(index, keep);
        self.marks.take_if(|marks| marks.iter().all(|&mask| mask == all));
        Ok(())
    }

    /// The same digits, with no pencil marks.
    #[must_use]
    pub fn without_pencil_marks(&self) -> Self {
        Self::from_parts(self.rules.clone(), self.digits.clone())
    }

    pub(crate) fn index_of(&self, cell: Cell) -> Result<usize, Error> {
        let size = self.size();
        if cell.row() < size && cell.column() < size {
            Ok(cell.index(size))
        } else {
            Err(Error(format!("the cell is outside a {size}x{size} grid")))
        }
    }

    pub(crate) fn check_digit(&self, digit: u8) -> Result<(), Error> {
        if (1..=self.size()).contains(&usize::from(digit)) {
            Ok(())
        } else {
            Err(Error(format!("{digit} is not a digit from 1 to {}", self.size())))
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.rules.size()
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.size())
    }

    pub(crate) fn candidate(&self, index: usize, digit: u8) -> Candidate {
        Candidate::new(self.cell(index), digit)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.digits.len()).filter(|&cell| self.digits[cell] != 0)
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0)
    }

    /// A copy with one cell changed.
    pub(crate) fn with_digit(&self, cell: usize, digit: u8) -> Self {
        let mut grid = self.clone();
        grid.digits[cell] = digit;
        grid
    }

    pub(crate) fn all_digits(&self) -> Mask {
        (1 << self.size()) - 1
    }

    /// Whether it has pencil marks.
    #[inline]
    pub fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// The digits that a cell may hold, looking at that cell alone.
    pub(crate) fn allowed(&self, cell: usize) -> Mask {
        match (self.digits[cell], &self.marks) {
            (0, Some(marks)) => marks[cell],
            (0, None) => self.all_digits(),
            (digit, _) => mask_of(digit),
        }
    }

    /// Rules out of a blank cell the digits that are not in `keep`.
    pub(crate) fn restrict(&mut self, cell: usize, keep: Mask) {
        let (all, cells) = (self.all_digits(), self.digits.len());
        if keep & all != all {
            self.marks.get_or_insert_with(|| vec![all; cells].into())[cell] &= keep;
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.iter().try_for_each(|&digit| f.write_char(SYMBOLS[usize::from(digit)].into()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
