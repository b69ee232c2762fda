//! Digits and pencil marks, as a hand writes them.

use crate::sudoku::{Error, Grid};
use serde::Serialize;
use std::collections::BTreeSet;

/// What is written in each cell. Unlike a [`Grid`], it tells no marks from all of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Writing {
    /// 0 is a blank.
    pub digits: Vec<u8>,
    pub marks: Vec<BTreeSet<u8>>,
}

impl Writing {
    pub fn blank(size: usize) -> Self {
        Self { digits: vec![0; size * size], marks: vec![BTreeSet::new(); size * size] }
    }

    /// A grid's digits and pencil marks.
    pub fn of(grid: &Grid) -> Self {
        let marks = (0..grid.digits().len()).map(|cell| grid.pencil_marks(grid.cell(cell)));
        let marks = marks.map(|marks| marks.into_iter().flatten().collect()).collect();
        Self { digits: grid.digits().to_vec(), marks }
    }

    /// `grid`, with these digits and marks in place of its own.
    pub fn onto(&self, mut grid: Grid) -> Result<Grid, Error> {
        let old = Self::of(&grid);
        for (index, (&digit, marks)) in self.digits.iter().zip(&self.marks).enumerate() {
            if (digit, marks) == (old.digits[index], &old.marks[index]) {
                continue;
            }
            let cell = grid.cell(index);
            let is_allowed = |mark: &u8| digit != 0 || marks.is_empty() || marks.contains(mark);
            grid.set_pencil_marks(cell, (1..=grid.size() as u8).filter(is_allowed))?;
            grid.set(cell, (digit != 0).then_some(digit))?;
        }
        Ok(grid)
    }

    pub fn is_blank(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0) && self.marks.iter().all(BTreeSet::is_empty)
    }

    /// A digit hides a cell's marks, and erasing it shows them again. A mark goes in all
    /// the blank cells, unless they all have it, and then it comes out.
    pub fn write(&mut self, cells: &[usize], digit: u8, pencil: bool) -> Result<(), Error> {
        let count = self.digits.len();
        if cells.iter().any(|&cell| cell >= count) || usize::from(digit) > count.isqrt() {
            return Err(Error("that does not fit in the grid".into()));
        }
        let blanks: Vec<usize> = cells.iter().copied().filter(|&at| self.digits[at] == 0).collect();
        if digit == 0 {
            blanks.iter().for_each(|&cell| self.marks[cell].clear());
        }
        if digit == 0 || !pencil {
            cells.iter().for_each(|&cell| self.digits[cell] = digit);
        } else if blanks.iter().all(|&cell| self.marks[cell].contains(&digit)) {
            blanks.iter().for_each(|&cell| _ = self.marks[cell].remove(&digit));
        } else {
            blanks.iter().for_each(|&cell| _ = self.marks[cell].insert(digit));
        }
        Ok(())
    }

    /// A player cannot write over a given.
    pub fn keep_off(&mut self, puzzle: &Grid) {
        for cell in puzzle.filled() {
            self.digits[cell] = 0;
            self.marks[cell].clear();
        }
    }
}
