//! Changing one puzzle of a text, or a player's entries in it, with nothing else lost.
//!
//! ```
//! use quadrille::edit::{Document, Edit, Layer};
//!
//! let mut document = Document::new("one 1...243......1.2\ntwo 4...............\n", &[], "");
//! let edit = Edit::Write { layer: Layer::Givens, cells: vec![1], digit: 3, pencil: false };
//! document.apply(2, &edit)?;
//! assert_eq!(document.text(), "one 1...243......1.2\ntwo 43..............\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod description;
mod paste;
mod rewrite;
mod saved;
mod writing;

pub use description::kinds;

use crate::ReadError;
use crate::format::Record;
use crate::sudoku::{Cell, Declaration, Error, Grid, Rules, Shape, Variant};
use paste::Pasted;
use rewrite::{read, rewritten};
use saved::Saved;
use serde::{Deserialize, Serialize};
use writing::Writing;

/// Whose digits an edit is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// The setter's, which are part of the puzzle.
    Givens,
    /// The player's.
    Entries,
}

/// One change. Cells are numbered from 0, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Edit {
    /// Writes a digit, or with `pencil` turns its mark on or off. 0 erases.
    Write { layer: Layer, cells: Vec<usize>, digit: u8, pencil: bool },
    /// Writes some rows or cells, starting at `cell`. A whole puzzle replaces the text.
    Paste { layer: Layer, cell: usize, text: String },
    /// Adds what the [`Declaration`] named `kind` builds, perhaps in place of a constraint.
    Constrain { kind: String, cells: Vec<usize>, value: String, replacing: Option<usize> },
    /// Removes the constraint at this index.
    Remove(usize),
    /// Turns a [`Variant`] on or off.
    Variant { name: String, on: bool },
}

/// How far an edit reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Changed {
    /// It was so already.
    Nothing,
    /// The player's entries.
    Entries,
    /// One puzzle.
    Puzzle,
    /// Another text has replaced the old one.
    Everything,
}

/// A text of puzzles, in any form that the reader takes, and a player's entries in them.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    records: Vec<Result<Record, ReadError>>,
    saved: Saved,
}

impl Document {
    /// Reads `text`, adding `variants` to each puzzle. `saved` is from [`Document::saved`].
    pub fn new(text: &str, variants: &[Variant], saved: &str) -> Self {
        Self { text: text.into(), records: read(text, variants), saved: Saved::parse(saved) }
    }

    /// The text. Once a puzzle has been changed, it states the variants by itself.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the text holds, readable or not.
    pub fn records(&self) -> &[Result<Record, ReadError>] {
        &self.records
    }

    /// The puzzle with this number, from 1.
    pub fn puzzle(&self, number: usize) -> Result<&Record, ReadError> {
        let missing = || match self.records.len() {
            0 => ReadError::new("there is no puzzle here yet"),
            last => ReadError::new(format!("there is no puzzle {number}; the last is {last}")),
        };
        let record = self.records.get(number.wrapping_sub(1)).ok_or_else(missing)?;
        record.as_ref().map_err(Clone::clone)
    }

    /// What the player has written in one of the puzzles, here or in a saved game, if anything.
    pub fn entries(&self, puzzle: &Record) -> Result<Option<Grid>, Error> {
        let blank = Grid::empty(puzzle.grid().rules().clone());
        Ok(Some(self.written_in(puzzle).onto(blank.clone())?).filter(|entries| *entries != blank))
    }

    fn written_in(&self, puzzle: &Record) -> Writing {
        let none = || Writing::blank(puzzle.grid().size());
        self.saved.get(puzzle.grid()).or(puzzle.entries().map(Writing::of)).unwrap_or_else(none)
    }

    /// The player's entries, as a text that needs no escapes in a link.
    pub fn saved(&self) -> String {
        self.saved.to_string()
    }

    /// Makes an edit to the puzzle with this number. If it fails, nothing has changed.
    pub fn apply(&mut self, number: usize, edit: &Edit) -> Result<Changed, Error> {
        let record = self.puzzle(number).map_err(|error| Error(error.to_string()))?;
        let (grid, rules) = (record.grid(), record.grid().rules());
        let (mut givens, mut entries) = (Writing::of(grid), self.written_in(record));
        let mut on = |layer: Layer, act: &dyn Fn(&mut Writing) -> Result<(), Error>| {
            act(if layer == Layer::Givens { &mut givens } else { &mut entries })
                .map(|()| rules.clone())
        };
        let rules = match edit {
            &Edit::Write { layer, ref cells, digit, pencil } => {
                on(layer, &|writing| writing.write(cells, digit, pencil))?
            }
            &Edit::Paste { layer, cell, ref text } => match paste::read(text, cell, record)? {
                Pasted::Cells(start, digits) => on(layer, &|writing| {
                    let mut run = (start..).zip(&digits);
                    run.try_for_each(|(cell, &digit)| writing.write(&[cell], digit, false))
                })?,
                Pasted::Puzzle => {
                    *self = Self::new(text, &[], "");
                    return Ok(Changed::Everything);
                }
            },
            Edit::Constrain { kind, cells, value, replacing } => {
                let kept = replacing.map_or(rules.clone(), |old| rules.without_constraint(old));
                constrained(kept, kind, cells, value)?
            }
            &Edit::Remove(index) => rules.without_constraint(index),
            Edit::Variant { name, on: true } => rules.clone().with_variant(name.parse()?)?,
            Edit::Variant { name, on: false } => without_variant(rules, name.parse()?)?,
        };
        let grid = givens.onto(grid.clone().with_rules(rules)?)?;
        entries.keep_off(&grid);
        self.replace(number - 1, grid, entries)
    }

    fn replace(&mut self, index: usize, grid: Grid, entries: Writing) -> Result<Changed, Error> {
        let puzzles = self.records.iter().enumerate();
        let puzzles = puzzles.filter_map(|(at, record)| Some((at, record.as_ref().ok()?)));
        let (mut saved, mut changed) = (Saved::default(), Changed::Nothing);
        for (at, puzzle) in puzzles {
            let old = self.written_in(puzzle);
            let (now, written) =
                if at == index { (&grid, &entries) } else { (puzzle.grid(), &old) };
            // A saved game's own entries may not survive the rewriting, or may have been erased.
            if !written.is_blank() || puzzle.entries().is_some() {
                saved.insert(now, written);
            }
            if now != puzzle.grid() {
                changed = Changed::Puzzle;
            } else if *written != old {
                changed = Changed::Entries;
            }
        }
        if changed == Changed::Puzzle {
            (self.text, self.records) = rewritten(&self.text, &self.records, index, grid)?;
        }
        self.saved = saved;
        Ok(changed)
    }
}

fn constrained(rules: Rules, kind: &str, cells: &[usize], value: &str) -> Result<Rules, Error> {
    let unknown = || Error(format!("there is no kind of constraint called {kind:?}"));
    let size = rules.size();
    let declaration = Declaration::named(kind).ok_or_else(unknown)?;
    // Some cell is always selected, but a rule for the whole grid takes none.
    let cells = if declaration.shape() == Shape::Grid { &[] } else { cells };
    let cells: Vec<_> = cells.iter().map(|&cell| Cell::new(cell / size, cell % size)).collect();
    let constraint = declaration.build(&cells, value, size)?;
    if rules.constraints().contains(&constraint) {
        return Err(Error(format!("{constraint} is there already")));
    }
    rules.with_constraints([constraint])
}

/// Of both diagonals, one can be taken away and the other kept.
fn without_variant(rules: &Rules, unwanted: Variant) -> Result<Rules, Error> {
    let is_kept = |&variant: &Variant| {
        rules.variants().any(|own| own.includes(variant))
            && !variant.includes(unwanted)
            && !unwanted.includes(variant)
    };
    let kept =
        Variant::ALL.into_iter().filter(is_kept).try_fold(rules.layout(), Rules::with_variant)?;
    kept.with_constraints(rules.constraints().iter().cloned())
}
