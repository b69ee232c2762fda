//! A killer's cages as data sets keep them: a list of objects, each with a total and its cells.

use super::line::Span;
use super::record::Record;
use super::tokens::{Extent, Nesting, is_opener};
use super::value::{Member, Value};
use crate::ReadError;
use crate::sudoku::{Cell, Constraint, Kind};

/// How a list names a cell.
enum Place {
    /// Counting in reading order.
    Index(usize),
    /// Its row and its column.
    Pair(usize, usize),
    Named(Cell),
}

/// Adds the cages to a puzzle, or else returns why they cannot be read for certain.
pub(super) fn add(
    record: &mut Record,
    list: &Value<'_>,
) -> Result<Option<&'static str>, ReadError> {
    let cages = match list.read_text(|text| Ok(read(text, record.grid.size())))? {
        Ok(cages) => cages,
        Err(why) => return Ok(Some(why)),
    };
    let rules = record.grid.rules().clone().with_constraints(cages);
    let grid = rules.and_then(|rules| record.grid.clone().with_rules(rules));
    record.replace_grid(grid.map_err(|error| list.span.error(error))?);
    Ok(None)
}

fn read(list: Span<'_>, size: usize) -> Result<Vec<Constraint>, &'static str> {
    let is_whole = matches!(Nesting::default().scan(list), Extent::Ends(end) if end == list.len());
    if is_opener(&list) && !is_whole {
        return Err("its brackets do not match");
    }
    let cages: Option<Vec<_>> =
        Value::new(list).members().iter().map(|one| cage(&one.value)).collect();
    let cages = cages.filter(|cages| !cages.is_empty()).ok_or("not a list of totals and cells")?;
    let places = || cages.iter().flat_map(|(_, places)| places);
    let has = |index: usize, line: usize| {
        places().any(|place| match *place {
            Place::Index(own) => own == index,
            Place::Pair(row, column) => row == line || column == line,
            Place::Named(_) => false,
        })
    };
    let first = if has(0, 0) || places().all(|place| matches!(place, Place::Named(_))) {
        0
    } else if has(size * size, size) {
        1
    } else {
        return Err("its cells could count from 0 or from 1");
    };
    let cell = |place: &Place| match *place {
        Place::Index(index) => Cell::at(index - first, size),
        Place::Pair(row, column) => Cell::new(row - first, column - first),
        Place::Named(cell) => cell,
    };
    let cage = |(total, places): &(u32, Vec<Place>)| {
        Constraint::new(Kind::Cage((*total != 0).then_some(*total)), places.iter().map(cell))
    };
    Ok(cages.iter().map(cage).collect())
}

/// Any other key, such as a KenKen's operation, could change what the total means.
fn cage(object: &Value<'_>) -> Option<(u32, Vec<Place>)> {
    let (mut total, mut places) = (None, None);
    for Member { name, value, .. } in object.members() {
        match name?.to_lowercase().as_str() {
            "sum" | "total" | "value" | "target" => total = Some(number(&value)? as u32),
            "cells" => places = value.members().iter().map(|one| place(&one.value)).collect(),
            "id" | "name" | "label" | "color" | "colour" => {}
            _ => return None,
        }
    }
    total.zip(places)
}

fn place(value: &Value<'_>) -> Option<Place> {
    let [one, other] = &value.members()[..] else {
        return number(value).map(Place::Index).or(value.written().parse().ok().map(Place::Named));
    };
    let (row, column) = match one.name.as_deref() {
        None | Some("row" | "r" | "y") => (one, other),
        Some("column" | "col" | "c" | "x") => (other, one),
        Some(_) => return None,
    };
    Some(Place::Pair(number(&row.value)?, number(&column.value)?))
}

/// A whole number, even if it is written as a float.
fn number(value: &Value<'_>) -> Option<usize> {
    let text = value.written();
    text.strip_suffix(".0").unwrap_or(text).parse::<u16>().ok().map(usize::from)
}
