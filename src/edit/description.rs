//! What an editor shows of a puzzle, and what it offers to add.

use super::Document;
use super::writing::Writing;
use crate::format::Record;
use crate::sudoku::{Constraint, Declaration, Variant};
use serde::Serialize;
use serde_json::{Map, Value, json};

impl Document {
    /// The parts of one of the puzzles, by the names and numbers that an [`Edit`](super::Edit) takes.
    pub fn describe(&self, puzzle: &Record) -> impl Serialize + use<> {
        let (rules, size) = (puzzle.grid().rules(), puzzle.grid().size());
        let constraint = |constraint: &Constraint| {
            json!({
                "name": constraint.to_string(),
                "kind": constraint.kind().declaration().name,
                "value": constraint.kind().value_text(),
                "cells": Vec::from_iter(constraint.cells().iter().map(|cell| cell.index(size))),
            })
        };
        let usual = |kind: &Declaration| (kind.name.into(), kind.default_value(size).into());
        json!({
            "symbols": Vec::from_iter((1..=size as u8).map(|digit| puzzle.symbols().text(digit))),
            "givens": Writing::of(puzzle.grid()),
            "entries": self.written_in(puzzle),
            "constraints": Vec::from_iter(rules.constraints().iter().map(constraint)),
            "variants": Vec::from_iter(rules.variants().map(|variant| variant.to_string())),
            "usual": Declaration::all().map(usual).collect::<Map<String, Value>>(),
        })
    }
}

/// Every kind of constraint and every variant, with the words that a menu needs.
pub fn kinds() -> impl Serialize {
    let kind = |kind: &Declaration| {
        json!({
            "name": kind.name,
            "family": kind.family,
            "summary": kind.summary(),
            "hint": kind.shape.hint(),
            "prompt": kind.prompt(),
        })
    };
    json!({
        "kinds": Vec::from_iter(Declaration::all().map(kind)),
        "variants": Variant::ALL.map(|variant| variant.to_string()),
    })
}
