//! Writing constraints as the keys that `marks.rs` reads, with drawings beside those
//! that SudokuPad does not know.

use super::marks::negative;
use crate::sudoku::{Cell, Constraint, Declaration, Rules, Shape};
use crate::variants::look::{At, Figure, Part, Stroke};
use crate::variants::value::Takes;
use serde_json::{Map, Value, json};

/// The constraint as the kind that stands in for it, if its cells all see one another.
fn stand_in(constraint: &Constraint, rules: &Rules) -> Option<Constraint> {
    let (relative, size) = (constraint.kind().declaration().stand_in?, rules.size());
    let kind = Declaration::named(relative.name)?.with(&constraint.kind().value()).ok()?;
    let mut cells = constraint.cells().to_vec();
    if relative.is_reversed {
        cells.reverse();
    }
    let sees = |one: Cell, other: &Cell| {
        rules.tables().peers(one.index(size)).any(|peer| peer == other.index(size))
    };
    let all_differ =
        (0..cells.len()).all(|at| cells[..at].iter().all(|other| sees(cells[at], other)));
    Some(Constraint::new(kind, cells)).filter(|new| all_differ && new.check(size).is_ok())
}

/// The keys of these rules' constraints. Fails, naming it, if one has none.
pub(super) fn write(rules: &Rules) -> Result<Map<String, Value>, String> {
    let held = rules.constraints().iter().map(|own| stand_in(own, rules).unwrap_or(own.clone()));
    let (global, marks): (Vec<Constraint>, Vec<Constraint>) = held.partition(Constraint::is_global);
    let mut keys = negative_keys(&global, &marks)?;
    let mut add = |name: &str, element: Value| {
        if let Value::Array(list) = keys.entry(name).or_insert(json!([])) {
            list.push(element);
        }
    };
    for constraint in &marks {
        let key = constraint.kind().declaration().fpuzzles.ok_or_else(|| refusal(constraint))?;
        add(key.name, element(constraint, key.prefix));
        let strokes = constraint.strokes(0, rules.size(), &|digit| digit.to_string());
        for (name, mut drawing) in strokes.iter().filter(|_| !key.is_drawn).filter_map(drawing) {
            drawing["fromConstraint"] = key.name.into();
            add(name, drawing);
        }
    }
    Ok(keys)
}

fn refusal(constraint: &Constraint) -> String {
    format!("an f-puzzles or SudokuPad link cannot hold {constraint}")
}

/// What the three switches for negative rules mean depends on the dots, so try each setting.
fn negative_keys(
    wanted: &[Constraint],
    marks: &[Constraint],
) -> Result<Map<String, Value>, String> {
    let mut missed: Vec<&Constraint> = wanted.iter().collect();
    for names in [&[][..], &["ratio"], &["xv"], &["ratio", "xv"]] {
        let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
        for nonconsecutive in [false, true] {
            let read = negative(&names, nonconsecutive, marks).unwrap_or_default();
            if !read.iter().all(|one| wanted.contains(one)) {
                continue;
            }
            if wanted.iter().all(|one| read.contains(one)) {
                let keys = [("nonconsecutive", json!(nonconsecutive)), ("negative", json!(names))];
                let in_use = keys.into_iter().filter(|(_, value)| !super::values::is_empty(value));
                return Ok(in_use.map(|(key, value)| (key.into(), value)).collect());
            }
            missed.retain(|one| !read.contains(one));
        }
    }
    Err(refusal(missed.first().copied().unwrap_or(&wanted[0])))
}

fn element(constraint: &Constraint, prefix: &str) -> Value {
    let (declaration, value) = (constraint.kind().declaration(), constraint.kind().value());
    let cells = constraint.cells();
    let mut element = match (declaration.shape, &constraint.runs(cells)[..]) {
        (Shape::Cell, _) => json!({ "cell": names(cells)[0], "cells": names(cells) }),
        (Shape::Line, _) => json!({ "lines": [names(cells)] }),
        (Shape::Arrow, _) => {
            let (pill, shaft) = cells.split_at(value.number() as usize);
            let distance = |cell: &&Cell| {
                cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
            };
            let line: Vec<Cell> =
                pill.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
            return json!({ "cells": names(pill), "lines": [names(&line)] });
        }
        (Shape::Diagonal, _) => {
            let (down, across) = cells[0].heading(cells.get(1).copied());
            let direction = [if down < 0 { "U" } else { "D" }, if across < 0 { "L" } else { "R" }];
            json!({ "cell": outside(cells), "cells": names(cells), "direction": direction.concat() })
        }
        (shape, _) if shape.is_outside() => json!({ "cell": outside(cells) }),
        (_, [one, other]) => json!({ "cells": names(one), "cloneCells": names(other) }),
        _ => json!({ "cells": names(cells) }),
    };
    match (declaration.takes, format!("{prefix}{}", constraint.kind().value_text())) {
        (Takes::Digits, _) => element["values"] = json!(value.numbers()),
        (_, text) if !text.is_empty() => element["value"] = text.into(),
        _ => {}
    }
    element
}

/// A stroke under the key of the drawing that is most like it.
fn drawing(stroke: &Stroke<'_>) -> Option<(&'static str, Value)> {
    let place =
        |at: At| if at == At::Outside { vec![outside(stroke.cells)] } else { names(stroke.cells) };
    // The margin is a whole cell wide there, and half of one in our pictures.
    let scale = |at: At| if at == At::Outside { 1.8 } else { 1.0 };
    Some(match stroke.part {
        Part::Line { colour, width } => (
            "line",
            json!({ "lines": [names(stroke.cells)], "outlineC": hex(colour), "width": width }),
        ),
        Part::Spot { at, figure, width, fill, rim } => (
            if figure == Figure::Circle { "circle" } else { "rectangle" },
            json!({
                "cells": place(at), "baseC": hex(fill), "outlineC": hex(rim), "fontC": "#000000",
                "width": width * scale(at), "height": width * scale(at),
            }),
        ),
        Part::Text { at: At::Outside, ink, .. } => (
            "text",
            json!({ "cells": place(At::Outside), "value": stroke.text, "fontC": hex(ink), "size": 0.7 }),
        ),
        // Only a cage has its text in a corner, clear of the digit.
        Part::Text { at, ink, .. } => (
            "cage",
            json!({ "cells": place(at), "value": stroke.text, "fontC": hex(ink), "outlineC": hex("none") }),
        ),
        _ => return None,
    })
}

fn hex(colour: &str) -> String {
    match colour {
        "white" => "#FFFFFF".into(),
        "none" => "#FFFFFF00".into(),
        short if short.len() == 4 => short.chars().flat_map(|c| [c, c]).skip(1).collect(),
        _ => colour.into(),
    }
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// The place just before the first cell, in row or column 0, or in the one past the last.
fn outside(cells: &[Cell]) -> String {
    let (down, across) = cells[0].heading(cells.get(1).copied());
    format!("R{}C{}", cells[0].row() as isize + 1 - down, cells[0].column() as isize + 1 - across)
}
