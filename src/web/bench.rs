//! What the bench asks, none of which is a search: a puzzle's parts, and its edits.

use crate::input::{Content, Input, Unreadable};
use crate::{Result, json};
use quadrille::cover::Problem;
use quadrille::edit::{Document, Edit, Writing};
use quadrille::format::Record;
use quadrille::render::svg;
use quadrille::sudoku::{Cell, Constraint, Declaration, Grid, Variant};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Description {
    /// How many puzzles the text holds, readable or not.
    puzzles: usize,
    /// What was passed over in reading.
    warnings: Vec<String>,
    #[serde(flatten)]
    content: Described,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Described {
    Sudoku {
        symbols: Vec<String>,
        givens: Writing,
        entries: Writing,
        constraints: Vec<Value>,
        variants: Vec<String>,
        /// For each kind, the value to offer at this size.
        usual: BTreeMap<&'static str, String>,
        /// Of the rules alone. The page writes the digits.
        picture: String,
    },
    Cover {
        primary: usize,
        secondary: usize,
        options: usize,
    },
    Unreadable(Unreadable),
}

pub fn describe(input: &Input) -> String {
    let (document, mut warnings) = (input.document(), Vec::new());
    let content = match input.read_from(&document) {
        Ok(Content::Puzzle(record)) => {
            warnings.extend_from_slice(record.warnings());
            describe_puzzle(&record, &document)
        }
        Ok(Content::Problem(problem)) => {
            _ = Problem::read_with_warnings(input.text.as_bytes(), |text| warnings.push(text));
            Described::Cover {
                primary: problem.primary_items().len(),
                secondary: problem.secondary_items().len(),
                options: problem.option_count(),
            }
        }
        Err(unreadable) => Described::Unreadable(unreadable),
    };
    let records = document.records();
    let puzzles = if records.iter().any(|record| record.is_ok()) { records.len() } else { 0 };
    json(&Description { puzzles, warnings, content })
}

/// A cell's number in reading order, which is how the page knows it.
pub fn place(record: &Record, cell: Cell) -> usize {
    cell.row() * record.grid().rules().size() + cell.column()
}

fn describe_puzzle(record: &Record, document: &Document) -> Described {
    let (rules, size) = (record.grid().rules(), record.grid().rules().size());
    let constraint = |constraint: &Constraint| {
        json!({
            "name": constraint.to_string(),
            "kind": constraint.kind().declaration().name(),
            "value": constraint.kind().value_text(),
            "cells": constraint.cells().iter().map(|&cell| place(record, cell)).collect::<Vec<_>>(),
        })
    };
    Described::Sudoku {
        symbols: (1..=size as u8).map(|digit| record.symbols().text(digit)).collect(),
        givens: Writing::of(record.grid()),
        entries: document.entries(record),
        constraints: rules.constraints().iter().map(constraint).collect(),
        variants: rules.variants().map(|variant| variant.to_string()).collect(),
        usual: Declaration::all().map(|kind| (kind.name(), kind.default_value(size))).collect(),
        picture: svg::picture(&Grid::empty(rules.clone()), record.symbols(), None),
    }
}

pub fn kinds() -> String {
    let kind = |kind: &Declaration| {
        json!({
            "name": kind.name(),
            "family": kind.family(),
            "summary": kind.summary(),
            "hint": kind.shape().hint(),
            "prompt": kind.prompt(),
        })
    };
    json(&json!({
        "kinds": Declaration::all().map(kind).collect::<Vec<_>>(),
        "variants": Variant::ALL.map(|variant| variant.to_string()),
    }))
}

pub fn edit(input: &Input, edit: &Edit) -> Result<String> {
    let mut document = input.document();
    let changed = document.apply(input.number, edit)?;
    Ok(json(&json!({ "changed": changed, "text": document.text(), "entries": document.saved() })))
}
