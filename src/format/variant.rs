//! The formats in which setters exchange variant puzzles. `docs/variants.md` shows each.

use super::line::Span;
use super::programs::iss;
use super::settings::Settings;
use super::{Parsed, Record, programs};
use crate::ReadError;
use crate::sudoku::{Grid, Rules};

/// What a `constraints` field may say of a classic puzzle.
const NO_CONSTRAINTS: [&str; 6] = ["", "-", "null", "none", "classic", "standard"];

/// The length of a word that may hold any punctuation but a table's or a quotation's.
pub(super) fn word_length(text: &str) -> usize {
    text.find(|c: char| c.is_whitespace() || ",;|\"'`<>()[]".contains(c)).unwrap_or(text.len())
}

/// Notes that the record's rules came from the input, and so are to be written back.
pub(super) fn from_setter(mut record: Record) -> Record {
    record.extras().has_own_rules = true;
    record
}

/// A setter's puzzle, under any boxes or regions that the caller gave.
pub(super) fn fitted(mut record: Record, place: Span<'_>, settings: &Settings) -> Parsed {
    if let Some(rules) = &settings.rules {
        let own = record.grid.to_constraint_string();
        let grid = Grid::empty(rules.clone()).with_constraint_string(&own);
        record.replace_grid(grid.map_err(|error| place.error(error.cause()))?);
    }
    Ok(from_setter(record))
}

/// Constraints that come beside a grid rather than with it.
#[derive(Clone)]
pub(super) struct Addition {
    text: String,
    /// Their regions, if they have some: a grid of prime side cannot be read without.
    pub regions: Option<Rules>,
    warnings: Vec<String>,
}

impl Addition {
    /// From a constraint string, which takes its size from the grid, or any other puzzle.
    pub fn new(text: &str) -> Result<Self, ReadError> {
        let is_comment = |line: &&str| line.is_empty() || line.starts_with('#');
        let first = text.lines().map(str::trim).find(|line| !is_comment(line));
        if first.and_then(iss::length).is_none() {
            return Ok(Self::of(&super::reader::only_record(text)?));
        }
        let regions = match Grid::from_constraint_string(text) {
            Err(error) if text.contains(".Shape") => return Err(error),
            whole => whole.ok().and_then(|whole| regions_of(&whole)),
        };
        Ok(Self { text: text.into(), regions, warnings: Vec::new() })
    }

    fn of(record: &Record) -> Self {
        let (text, warnings) = (record.grid.to_constraint_string(), record.warnings().to_vec());
        Self { text, regions: regions_of(&record.grid), warnings }
    }

    pub fn add_to(&self, record: &mut Record) -> Result<(), ReadError> {
        record.replace_grid(record.grid.with_constraint_string(&self.text)?);
        if !self.warnings.is_empty() {
            record.extras().warnings.extend_from_slice(&self.warnings);
        }
        Ok(())
    }
}

fn regions_of(grid: &Grid) -> Option<Rules> {
    grid.rules().box_shape().is_none().then(|| grid.rules().layout())
}

/// Whether a `constraints` field has any.
pub(super) fn says_something(field: &str) -> bool {
    !NO_CONSTRAINTS.iter().any(|word| word.eq_ignore_ascii_case(field.trim()))
}

/// Reads a record's grid, and adds what its `constraints` field holds.
pub(super) fn constrained(
    field: Option<Span<'_>>,
    read_grid: impl FnOnce(&Settings) -> Parsed,
    settings: &Settings,
) -> Parsed {
    let Some(field) = field.filter(|field| says_something(field)) else {
        return read_grid(settings);
    };
    let at_field = |error: ReadError| field.error(error.cause());
    let addition = match iss::length(&field) {
        Some(_) => Addition::new(&field).map_err(at_field)?,
        None => {
            let unknown =
                || Err(field.error("unknown rule: these are not constraints in any known form"));
            Addition::of(&programs::read(field, settings).unwrap_or_else(unknown)?)
        }
    };
    let rules = settings.rules.clone().or(addition.regions.clone());
    let mut record = read_grid(&Settings { rules, ..settings.clone() })?;
    addition.add_to(&mut record).map_err(at_field)?;
    Ok(record)
}
