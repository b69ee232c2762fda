//! The JSON of f-puzzles, which SudokuPad takes too.

mod keys;
mod marks;
mod values;
mod write;

pub(in crate::format) use write::write;

use crate::format::cells;
use crate::format::line::{Line, Span};
use crate::format::prose::says_something;
use crate::format::record::{Parsed, Record};
use crate::format::settings::Settings;
use crate::sudoku::{Cell, Constraint, Grid, Rules, check_size};
use crate::text::listed;
use serde::Deserialize;
use serde_json::{Map, Value};
use values::{DRAWINGS, Fault, VARIANTS, is_empty, number};

/// Keys that say nothing of the solution.
const REMARKS: [&str; 7] = [
    "author",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
    "triggereffect",
];

#[derive(Deserialize)]
struct Puzzle {
    size: usize,
    grid: Vec<Vec<Square>>,
    title: Option<String>,
    ruleset: Option<String>,
    solution: Option<Value>,
    metadata: Option<Map<String, Value>>,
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
    /// Absent, the cell keeps its box. Null or -1, it has no region.
    #[serde(default, deserialize_with = "present")]
    region: Option<Option<usize>>,
    #[serde(rename = "c", default)]
    colour: Value,
    #[serde(rename = "cArray", default)]
    colours: Value,
}

fn present<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Option<usize>>, D::Error> {
    let region = number::<isize>(&Value::deserialize(value)?).map_err(serde::de::Error::custom)?;
    Ok(Some(region.and_then(|region| region.try_into().ok())))
}

/// Reads the JSON that stands at `place`, or that is packed there.
pub(in crate::format) fn read(json: &str, place: Span<'_>) -> Parsed {
    record(json, place).map_err(|fault| place.error(fault))
}

fn record(json: &str, place: Span<'_>) -> Result<Record, Fault> {
    let mut puzzle: Puzzle =
        serde_json::from_str(json).map_err(|error| format!("not f-puzzles JSON: {error}"))?;
    let size = puzzle.size;
    check_size(size)?;
    if puzzle.grid.len() != size || puzzle.grid.iter().any(|row| row.len() != size) {
        return Err(format!("the size is {size}, but the grid is not {size}x{size}").into());
    }
    puzzle.take_remarks();
    let mut record = Record::bare(Grid::empty(puzzle.rules()?), place.number());
    record.id = puzzle.title.as_deref().filter(|title| !title.is_empty()).map(Box::from);
    puzzle.fill(&mut record)?;
    record.extras().unread = puzzle.unread(&record.grid);
    if let Some(key) = puzzle.key(&record.settings()) {
        record.set_key(key.map_err(|error| place.error(error.cause())));
    }
    Ok(record)
}

impl Puzzle {
    fn squares(&self) -> impl Iterator<Item = &Square> {
        self.grid.iter().flatten()
    }

    /// Leaves out fog and redrawn constraints, and gathers what SudokuPad keeps in `metadata`,
    /// or in cages such as `solution: 123...`.
    fn take_remarks(&mut self) {
        let mut metadata = self.metadata.take().unwrap_or_default();
        let mut is_remark = |drawing: &Value| {
            let text = drawing["value"].as_str().unwrap_or_default();
            let has_cells = !is_empty(&drawing["cells"]);
            let named = text.split_once(':').filter(|_| !has_cells);
            metadata.extend(named.map(|(name, text)| (name.into(), text.trim().into())));
            named.is_some()
                || matches!(text, "FOW" | "FOGLIGHT")
                || !is_empty(&drawing["fromConstraint"])
        };
        for (_, drawings) in
            self.rest.iter_mut().filter(|(key, _)| DRAWINGS.contains(&key.as_str()))
        {
            drawings.as_array_mut().into_iter().for_each(|list| list.retain(|one| !is_remark(one)));
        }
        self.negative.iter_mut().for_each(|names| names.retain(|name| name != "foglight"));
        let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        self.title = self.title.take().or(metadata.remove("title").map(text));
        self.solution = self.solution.take().or(metadata.remove("solution"));
        self.ruleset.get_or_insert_default().extend(metadata.remove("rules").map(text));
        // SudokuPad's own switches for rules.
        self.rest.extend(metadata.into_iter().filter(|(key, _)| key.starts_with("anti")));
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

    /// It is a list or a string. One that is all blanks is none.
    fn key(&self, settings: &Settings) -> Option<Parsed> {
        let text = match self.solution.as_ref()? {
            Value::Array(cells) => cells.iter().map(|cell| format!("{cell},")).collect(),
            Value::String(text) if text.contains(',') => text.clone(),
            Value::String(text) => text.trim().chars().map(|cell| format!("{cell},")).collect(),
            other => other.to_string(),
        };
        let line = Line::new(0, text.trim_end_matches(','));
        let cells: Vec<_> = line.all().pieces(|c| c == ',').map(Span::unquoted).collect();
        says_something(&text).then(|| cells::read(&cells, line.all(), settings))
    }

    /// What may be a rule, but only to a person.
    fn unread(&self, grid: &Grid) -> Vec<String> {
        let is_drawn = |(key, value): &(&str, &Value)| {
            DRAWINGS.contains(key) && !marks::only_redraws(value, grid.rules().constraints())
        };
        let is_coloured = |square: &Square| !is_empty(&square.colour) || !is_empty(&square.colours);
        let mut drawings: Vec<&str> = self.in_use().filter(is_drawn).map(|(key, _)| key).collect();
        drawings.extend(self.squares().any(is_coloured).then_some("cell colour"));
        let drawings = (!drawings.is_empty()).then(|| format!("drawings ({})", listed(drawings)));
        let ruleset = self.ruleset.clone().unwrap_or_default();
        let rest = sentences(grid).iter().fold(ruleset, |text, known| text.replace(known, ""));
        says_something(&rest)
            .then(|| "the text of the rules".into())
            .into_iter()
            .chain(drawings)
            .collect()
    }
}

/// The rules in words. Where a text has only these, it says nothing that was not read.
pub(in crate::format) fn sentences(grid: &Grid) -> Vec<String> {
    let rules = grid.rules();
    let has_regions =
        (0..rules.cell_count()).any(|at| rules.region_of(Cell::at(at, rules.size())).is_some());
    let houses = match (rules.box_shape(), has_regions) {
        (Some(_), _) => "Each row, column and box holds every digit once.",
        (None, true) => "Each row, column and outlined region holds every digit once.",
        (None, false) => "Each row and column holds every digit once.",
    };
    let marks = grid.has_marks().then(|| "A cell with pencil marks holds one of them.".into());
    [houses.into()].into_iter().chain(rules.sentences()).chain(marks).collect()
}
