//! Constraints that come beside a grid rather than with it.

use super::line::Span;
use super::programs::{self, iss};
use super::record::{Parsed, Record};
use super::settings::Settings;
use crate::ReadError;
use crate::sudoku::{Rules, Symbols};

/// How the line starts that gives the rules of the grid below it.
pub(super) const RULES_LABEL: &str = "rules: ";

pub(super) struct Addition {
    text: String,
    /// Their boxes or regions, if they can be read with no grid.
    pub layout: Option<Rules>,
    symbols: Option<Symbols>,
    unread: Vec<String>,
}

impl Addition {
    /// From a constraint string, which may take its size from the grid.
    pub fn of_string(text: &str) -> Result<Self, ReadError> {
        let whole = match iss::parse(text, None) {
            Err(error) if text.contains(".Shape") => return Err(error),
            whole => whole.ok(),
        };
        let layout = whole.as_ref().map(|whole| whole.grid.rules().layout());
        let symbols = whole.map(|whole| whole.symbols).filter(|symbols| symbols.own.is_some());
        Ok(Self { text: text.into(), layout, symbols, unread: Vec::new() })
    }

    pub fn of_puzzle(record: &Record) -> Self {
        let (text, layout) =
            (record.grid.to_constraint_string(), Some(record.grid.rules().layout()));
        Self { text, layout, symbols: None, unread: record.unread().to_vec() }
    }

    /// From a record's `constraints` field.
    pub fn of_field(field: Span<'_>, settings: &Settings) -> Result<Self, ReadError> {
        if iss::has_signature(&field) {
            return Self::of_string(&field).map_err(|error| field.error(error.cause()));
        }
        let unknown =
            || Err(field.error("unknown rule: these are not constraints in any known form"));
        Ok(Self::of_puzzle(&programs::read(field, settings).unwrap_or_else(unknown)?))
    }

    /// What to read the grid under. One of prime side cannot be read without its regions.
    pub fn settings(&self, settings: &Settings) -> Settings {
        let regions = self.layout.clone().filter(|layout| layout.box_shape().is_none());
        Settings {
            rules: settings.rules.clone().or(regions),
            symbols: settings.symbols.clone().or(self.symbols.clone()),
            ..settings.clone()
        }
    }

    pub fn added_to(&self, mut record: Record) -> Parsed {
        record.replace_grid(record.grid.with_constraint_string(&self.text)?);
        if !self.unread.is_empty() {
            record.extras().unread.extend_from_slice(&self.unread);
        }
        Ok(record)
    }
}
