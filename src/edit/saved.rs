//! A player's entries, as a text for a link: `PUZZLE_CELL-DIGIT-MARKS_CELL-DIGIT-MARKS*PUZZLE...`.
//!
//! Each puzzle is named by a hash, not by its place. So the entries stay with it when the
//! text round it changes, and never pass to another.

use super::writing::Writing;
use crate::sudoku::Grid;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hasher;

/// A mark is one character.
const RADIX: u32 = 36;

#[derive(Clone, Debug, Default)]
pub(super) struct Saved(BTreeMap<String, String>);

/// Links keep this hash, so it takes in nothing that a release might spell differently.
fn name_of(puzzle: &Grid) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(puzzle.digits());
    for cell in puzzle.rules().constraints().iter().flat_map(|constraint| constraint.cells()) {
        hasher.write(&[cell.row() as u8, cell.column() as u8]);
    }
    format!("{:x}", hasher.finish())
}

impl Saved {
    pub fn parse(text: &str) -> Self {
        let puzzles = text.split('*').filter_map(|puzzle| puzzle.split_once('_'));
        Self(puzzles.map(|(name, cells)| (name.into(), cells.into())).collect())
    }

    /// Anything may stand in a link, so what does not fit the grid is left out.
    pub fn get(&self, puzzle: &Grid) -> Option<Writing> {
        let mut writing = Writing::blank(puzzle.size());
        for written in self.0.get(&name_of(puzzle))?.split('_') {
            let [cell, digit, marks] = written.split('-').collect::<Vec<_>>()[..] else { continue };
            let (Ok(cell), Ok(digit)) = (cell.parse(), digit.parse()) else { continue };
            for mark in marks.chars().filter_map(|mark| mark.to_digit(RADIX)) {
                _ = writing.write(&[cell], mark as u8, true);
            }
            if digit != 0 {
                _ = writing.write(&[cell], digit, false);
            }
        }
        Some(writing)
    }

    pub fn insert(&mut self, puzzle: &Grid, writing: &Writing) {
        let cells = writing.digits.iter().zip(&writing.marks).enumerate();
        let written = cells.filter(|&(_, (&digit, marks))| digit != 0 || !marks.is_empty());
        let texts = written.map(|(cell, (digit, marks))| {
            let marks = marks.iter().filter_map(|&mark| char::from_digit(mark.into(), RADIX));
            format!("{cell}-{digit}-{}", marks.collect::<String>())
        });
        self.0.insert(name_of(puzzle), texts.collect::<Vec<_>>().join("_"));
    }
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzles = self.0.iter().map(|(name, cells)| format!("{name}_{cells}"));
        f.write_str(&puzzles.collect::<Vec<_>>().join("*"))
    }
}
