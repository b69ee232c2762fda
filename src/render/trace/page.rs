//! A trace as one web page that needs nothing else. `assets/replay.js` describes
//! the data, and reads it.

use super::subject::{Subject, closing};
use crate::cover::Index;
use crate::cover::trace::{Ending, Event, Row, Trace};
use crate::format::Symbols;
use crate::sudoku::Grid;
use crate::sudoku::encode::meaning;
use serde_json::{Value, json};

/// A page is smaller than this, so that it can be mailed.
const MAX_BYTES: usize = 5_000_000;

/// Left free for the sentence that tells of a cut.
const SPARE_BYTES: usize = 1_000;

const TEMPLATE: &str = include_str!("assets/page.html");
const STYLES: [&str; 2] = [include_str!("assets/page.css"), include_str!("assets/views.css")];

/// Modules, each after those that it imports.
const SCRIPTS: [&str; 9] = [
    include_str!("assets/dom.js"),
    include_str!("assets/replay.js"),
    include_str!("assets/steps.js"),
    include_str!("assets/words.js"),
    include_str!("assets/grid.js"),
    include_str!("assets/matrix.js"),
    include_str!("assets/links.js"),
    include_str!("assets/tree.js"),
    include_str!("assets/player.js"),
];

/// A matrix is too large for a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{items} items and {options} options do not fit in a page of 5 MB; \
     leave out --html to have the search told in words"
)]
pub struct TooLarge {
    items: usize,
    options: usize,
}

/// The page. Cuts the trace if that is what it takes to fit.
pub(crate) fn page(subject: &Subject<'_>, trace: &mut Trace) -> Result<String, TooLarge> {
    let too_large = TooLarge { items: trace.start.item_count(), options: trace.rows.len() };
    // Every node takes two bytes at the least, so some can be refused unwritten.
    if trace.start.option_nodes().end as usize > MAX_BYTES / 2 {
        return Err(too_large);
    }
    let whole = assemble(subject, trace);
    let Some(excess) = (whole.len() + SPARE_BYTES).checked_sub(MAX_BYTES) else {
        return Ok(whole);
    };
    let mut freed = 0;
    let frees_enough = |&event: &Event| {
        freed += token(event).len() + 1;
        freed > excess
    };
    trace.cut(trace.events.iter().rposition(frees_enough).unwrap_or(0));
    if trace.events.is_empty() { Err(too_large) } else { Ok(assemble(subject, trace)) }
}

fn assemble(subject: &Subject<'_>, trace: &Trace) -> String {
    // With no `<` in it, no name can end the element that holds the data.
    let data = data(subject, trace).to_string().replace('<', "\\u003c");
    // The modules become one, so their imports, each on one line, are not needed.
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let script: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    TEMPLATE
        .replacen("/* styles */", &STYLES.concat(), 1)
        .replacen("/* script */", &script.join("\n"), 1)
        .replacen("\"the trace\"", &data, 1)
}

fn data(subject: &Subject<'_>, trace: &Trace) -> Value {
    let item = |item: Index| {
        let words = subject.item(item);
        json!({
            "code": words.code,
            "name": words.name,
            "need": words.need,
            "way": words.way,
            "given": trace.is_settled(item),
        })
    };
    let option = |row: &Row| {
        let items: Value = row.nodes.clone().map(|node| trace.start.item_of(node)).collect();
        let mut option = json!({ "name": subject.option(row), "items": items });
        let colours = subject.colours(row);
        if colours.iter().any(Option::is_some) {
            option["colours"] = colours.into();
        }
        if let Subject::Sudoku { .. } = subject {
            option["digit"] = meaning(row.option).1.into();
        }
        option
    };
    json!({
        "opening": subject.opening(trace),
        "closing": closing(trace),
        "cut": matches!(trace.ending, Ending::Cut(_)),
        "sudoku": match subject {
            Subject::Sudoku { grid, symbols } => sudoku(grid, symbols),
            Subject::Cover { .. } => Value::Null,
        },
        "primaryCount": trace.primary_count(),
        "firstNode": trace.start.option_nodes().start,
        "items": (0..trace.start.item_count() as Index).map(item).collect::<Value>(),
        "options": trace.rows.iter().map(option).collect::<Value>(),
        "events": trace.events.iter().map(|&event| token(event)).collect::<Vec<_>>().join(" "),
    })
}

fn sudoku(grid: &Grid, symbols: &Symbols) -> Value {
    let tables = grid.rules().tables();
    let houses = tables.houses.iter().map(|house| {
        let kind = format!("{:?}", house.kind).to_lowercase();
        json!({ "kind": kind, "cells": house.cells })
    });
    json!({
        "size": tables.size,
        "givens": grid.digits(),
        "symbols": (1..=tables.size as u8).map(|digit| symbols.text(digit)).collect::<Value>(),
        "variants": grid.rules().variants().map(|variant| variant.to_string()).collect::<Value>(),
        "houses": houses.collect::<Value>(),
    })
}

/// A letter for the kind of event, and then its numbers.
fn token(event: Event) -> String {
    match event {
        Event::Pick { item, ways, fewest, failures } => {
            format!("p{item},{ways},{fewest},{failures}")
        }
        Event::Choose { node, way, ways } => format!("o{node},{ways},{way}"),
        Event::Retract(node) => format!("O{node}"),
        Event::Cover(node) => format!("c{node}"),
        Event::Uncover(node) => format!("C{node}"),
        Event::Unlink(node) => format!("l{node}"),
        Event::Relink(node) => format!("L{node}"),
        Event::DeadEnd(item) => format!("d{item}"),
        Event::Solved => "s".into(),
        Event::Backtrack => "b".into(),
        Event::Restart => "r".into(),
    }
}
