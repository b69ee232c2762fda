//! The JSON of f-puzzles, which SudokuPad takes too.

#[allow(dead_code)]
mod keys;
mod marks;
mod values;

use crate::format::Record;
use crate::sudoku::{Cell, Constraint, Grid, Rules, Variant, check_size};
use crate::text::listed;
use serde::Deserialize;
use serde_json::{Map, Value};
use values::{Fault, is_empty, number};

const VARIANTS: [(&str, Variant); 5] = [
    ("diagonal+", Variant::RisingDiagonal),
    ("diagonal-", Variant::FallingDiagonal),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::Disjoint),
];

/// Keys whose meaning, if they have any, is in the text of the rules.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// Keys that say nothing of the solution.
const REMARKS: [&str; 4] =
    ["author", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];

#[derive(Deserialize)]
struct Puzzle {
    size: usize,
    grid: Vec<Vec<Square>>,
    title: Option<String>,
    ruleset: Option<String>,
    solution: Option<Value>,
    nonconsecutive: Option<bool>,
    negative: Option<Vec<String>>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize)]
struct Square {
    #[serde(default)]
    value: Value,
    given: Option<bool>,
    #[serde(rename = "givenPencilMarks")]
    marks: Option<Vec<u8>>,
    /// Absent, the cell keeps its box. Null, it has no region.
    #[serde(default, deserialize_with = "present")]
    region: Option<Option<usize>>,
    #[serde(rename = "c", default)]
    colour: Value,
}

fn present<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Option<usize>>, D::Error> {
    Option::deserialize(value).map(Some)
}

/// Reads a puzzle that starts on `line` of its input.
pub(in crate::format) fn read(json: &str, line: u64) -> Result<Record, Fault> {
    let puzzle: Puzzle =
        serde_json::from_str(json).map_err(|error| format!("not f-puzzles JSON: {error}"))?;
    let size = puzzle.size;
    check_size(size)?;
    if puzzle.grid.len() != size || puzzle.grid.iter().any(|row| row.len() != size) {
        return Err(format!("the size is {size}, but the grid is not {size}x{size}").into());
    }
    let mut record = Record::bare(Grid::empty(puzzle.rules()?), line);
    record.id = puzzle.title.as_deref().filter(|title| !title.is_empty()).map(Box::from);
    record.extras().warnings = puzzle.warnings(record.grid.rules());
    puzzle.fill(&mut record)?;
    record.extras().key = puzzle.key(record.grid.rules()).map(Ok);
    Ok(record)
}

impl Puzzle {
    fn squares(&self) -> impl Iterator<Item = &Square> {
        self.grid.iter().flatten()
    }

    /// The keys that are switched on or have something in them.
    fn in_use(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.rest
            .iter()
            .map(|(key, value)| (key.as_str(), value))
            .filter(|(_, value)| !is_empty(value))
    }

    fn rules(&self) -> Result<Rules, Fault> {
        let mut rules = self.layout()?;
        let mut constraints: Vec<Constraint> = Vec::new();
        for (key, value) in self.in_use() {
            if key == "disjointgroups" && rules.box_shape().is_none() {
                constraints.extend(marks::disjoint_groups(&rules));
            } else if let Some(&(_, variant)) = VARIANTS.iter().find(|(name, _)| *name == key) {
                rules = rules.with_variant(variant)?;
            } else if DRAWINGS.contains(&key) {
                constraints.extend(marks::among_drawings(key, value, self.size)?);
            } else if !REMARKS.contains(&key) {
                constraints.extend(marks::read(key, value, self.size)?);
            }
        }
        let negative = self.negative.as_deref().unwrap_or_default();
        let unmarked = marks::negative(negative, self.nonconsecutive == Some(true), &constraints)?;
        Ok(rules.with_constraints(constraints.into_iter().chain(unmarked))?)
    }

    fn layout(&self) -> Result<Rules, Fault> {
        let boxes = Rules::new(self.size).ok();
        // With a prime side, f-puzzles takes each row for a box.
        let usual = |cell: usize| {
            Some(boxes.as_ref().map_or(cell / self.size, |boxes| boxes.tables().region_of(cell)))
        };
        let own = |(cell, square): (usize, &Square)| square.region.unwrap_or(usual(cell));
        let mut regions: Vec<Option<usize>> = self.squares().enumerate().map(own).collect();
        if regions.iter().enumerate().all(|(cell, &region)| region == usual(cell)) {
            match boxes {
                Some(boxes) => return Ok(boxes),
                None => regions.fill(None),
            }
        }
        Ok(Rules::from_regions(&regions)?)
    }

    /// Writes in the givens, their pencil marks, and the player's entries.
    fn fill(&self, record: &mut Record) -> Result<(), Fault> {
        let marks_givens = self.squares().any(|square| square.given == Some(true));
        for (index, square) in self.squares().enumerate() {
            let cell = Cell::at(index, self.size);
            let at_cell = |error: &dyn std::fmt::Display| format!("{cell}: {error}");
            let digit = number::<u8>(&square.value).map_err(|error| at_cell(&error))?;
            if let Some(digit) = digit.filter(|&digit| digit != 0) {
                record.grid.check_digit(digit).map_err(|error| at_cell(&error))?;
                match square.given.unwrap_or(!marks_givens) {
                    true => record.grid.digits[index] = digit,
                    false => record.enter(index, digit),
                }
            }
            if let Some(marks) = square.marks.clone().filter(|marks| !marks.is_empty()) {
                record.grid.set_pencil_marks(cell, marks).map_err(|error| at_cell(&error))?;
            }
        }
        if !marks_givens && record.grid.givens().next().is_some() {
            let warning = "no digit is marked as given, so all of them are read as givens";
            record.extras().warnings.push(warning.into());
        }
        Ok(())
    }

    fn key(&self, rules: &Rules) -> Option<Grid> {
        let digit = |value: &Value| number::<u8>(value).ok().flatten().filter(|&digit| digit != 0);
        let digits: Option<Vec<u8>> =
            self.solution.as_ref()?.as_array()?.iter().map(digit).collect();
        Grid::from_digits(rules.clone(), &digits?).ok()
    }

    /// What may be a rule, but only to a person.
    fn warnings(&self, rules: &Rules) -> Vec<String> {
        let is_drawn = |(key, value): &(&str, &Value)| {
            DRAWINGS.contains(key) && !marks::only_redraws(value, rules.constraints())
        };
        let mut drawings: Vec<&str> = self.in_use().filter(is_drawn).map(|(key, _)| key).collect();
        drawings.extend(
            self.squares().any(|square| !is_empty(&square.colour)).then_some("cell colour"),
        );
        let mut warnings = Vec::new();
        if !drawings.is_empty() {
            warnings.push(format!("drawings are not read as rules: {}", listed(drawings)));
        }
        if self.ruleset.as_ref().is_some_and(|text| !text.trim().is_empty()) {
            warnings.push(
                "the text of the rules is not read; a rule that is only there is missed".into(),
            );
        }
        warnings
    }
}
