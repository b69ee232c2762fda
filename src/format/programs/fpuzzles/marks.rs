//! The keys of f-puzzles that stand for cages, lines, dots and outside clues.

use super::values::{DRAWINGS, Fault, is_empty, number, shortened};
use crate::sudoku::{Cell, Constraint, Declaration, HouseKind, Kind, Rules, Shape};
use crate::variants::value::{self, Takes};
use serde::Deserialize;
use serde_json::Value;

/// One element of a key's list. Each key uses a few of these fields.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Mark {
    cell: String,
    cells: Vec<String>,
    clone_cells: Vec<String>,
    lines: Vec<Vec<String>>,
    value: Value,
    values: Vec<Value>,
    direction: String,
}

/// The constraints that a key stands for. A key that is not known is a fault.
pub(super) fn read(key: &str, list: &Value, size: usize) -> Result<Vec<Constraint>, Fault> {
    let is_drawing = DRAWINGS.contains(&key);
    let list = list.as_array().filter(|_| is_drawing || declared(key).next().is_some());
    let list = list.ok_or_else(|| format!("unknown rule {:?}", shortened(key)))?;
    let mut constraints = Vec::new();
    for (number, mark) in
        (1..).zip(list).filter(|(_, mark)| !is_drawing || is_rule(key, &mark["value"]))
    {
        let placed = |error: Fault| format!("{key} {number}: {error}");
        let mark = Mark::deserialize(mark).map_err(|error| placed(error.into()))?;
        constraints.extend(mark.constraints(key, size).map_err(placed)?);
    }
    Ok(constraints)
}

/// Whether a drawing with this value is a rule after all, as a `cage` of `DR5` is.
fn is_rule(key: &str, value: &Value) -> bool {
    declared(key)
        .any(|(_, prefix)| after(prefix, value).is_some_and(|rest| rest.parse::<u8>().is_ok()))
}

/// Where regions take the place of boxes, the cells that come equally far into their regions.
pub(super) fn disjoint_groups(rules: &Rules) -> Vec<Constraint> {
    let regions = || rules.houses().iter().filter(|house| house.kind() == HouseKind::Region);
    let group =
        |at: usize| Constraint::new(Kind::Region, regions().filter_map(|one| one.cells().nth(at)));
    (0..rules.size()).map(group).filter(|group| group.cells().len() > 1).collect()
}

/// The kinds that have this key, each with what its values start with.
fn declared(key: &str) -> impl Iterator<Item = (&'static Declaration, &'static str)> {
    Declaration::all()
        .filter_map(move |one| Some((one, one.fpuzzles.filter(|own| own.name == key)?.prefix)))
}

/// What is left of a value after `prefix`, in either case.
fn after(prefix: &str, value: &Value) -> Option<String> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_uppercase);
    Some(if is_empty(value) { "" } else { text.trim() }.strip_prefix(prefix)?.to_owned())
}

impl Mark {
    fn constraints(&self, key: &str, size: usize) -> Result<Vec<Constraint>, Fault> {
        let Some(kind) = self.kind(key, size)? else { return Ok(Vec::new()) };
        let on = |names: &[String]| Ok(Constraint::new(kind.clone(), cells(names)?));
        match kind.declaration().shape {
            Shape::Cell if !self.cell.is_empty() => {
                [std::slice::from_ref(&self.cell)].into_iter().map(on).collect()
            }
            Shape::Cell if self.cells.is_empty() => Err("it has no cell".into()),
            Shape::Cell => self.cells.chunks(1).map(on).collect(),
            Shape::Line => self.lines.iter().map(|line| on(line)).collect(),
            // Each line starts in the circle or pill, and totals it by itself.
            Shape::Arrow => (self.lines.iter().filter(|line| line.len() > 1))
                .map(|line| on(&[&self.cells, &line[1..]].concat()))
                .collect(),
            Shape::List if self.cells.len() != self.clone_cells.len() => {
                Err("its two parts have different numbers of cells".into())
            }
            shape if shape.is_outside() => {
                Ok(vec![Constraint::new(kind, self.cells_in_view(size)?)])
            }
            _ => Ok(vec![on(&[&self.cells[..], &self.clone_cells].concat())?]),
        }
    }

    /// `None` for a clue that was placed and left blank, which says nothing.
    fn kind(&self, key: &str, size: usize) -> Result<Option<Kind>, Fault> {
        let spelled = declared(key)
            .filter_map(|(one, prefix)| Some((one, prefix, after(prefix, &self.value)?)));
        // With a number, the kind that takes any number. With none, the one that needs none.
        let best = spelled.min_by_key(|(one, _, rest)| one.prompt().is_some() == rest.is_empty());
        let Some((declaration, _, rest)) = best.filter(|(one, prefix, rest)| {
            prefix.is_empty() || rest.is_empty() || one.prompt().is_some()
        }) else {
            let prefixes: Vec<&str> = declared(key).map(|(_, prefix)| prefix).collect();
            let fault = format!("expected {}", prefixes.join(" or "));
            return if is_empty(&self.value) { Ok(None) } else { Err(fault.into()) };
        };
        let given: Option<i32> = match declaration.prompt() {
            Some(_) => number(&Value::String(rest))?,
            None => None,
        };
        let numbers: Vec<i32> = match declaration.takes {
            _ if declaration.shape == Shape::Arrow => vec![self.cells.len() as i32],
            Takes::Only(number) => vec![number],
            Takes::Digits => self
                .values
                .iter()
                .filter_map(|value| number(value).transpose())
                .collect::<Result<_, _>>()?,
            _ => given.or(declaration.usual.map(|usual| usual(size))).into_iter().collect(),
        };
        if numbers.is_empty() && matches!(declaration.takes, Takes::Number { .. } | Takes::Digits) {
            return Ok(None);
        }
        Ok(Some(declaration.with(&value::Value::of(numbers))?))
    }

    /// The cells that a clue outside the grid looks along. It stands in row or
    /// column 0, or in the one past the last.
    fn cells_in_view(&self, size: usize) -> Result<Vec<Cell>, Fault> {
        let fault = || format!("no clue can look into the grid from {:?}", shortened(&self.cell));
        let place = || {
            let (row, column) = self.cell.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            Some((isize::from(row.parse::<u8>().ok()?), isize::from(column.parse::<u8>().ok()?)))
        };
        let (row, column) = place().ok_or_else(fault)?;
        let inward = |line: isize| isize::from(line == 0) - isize::from(line > size as isize);
        let (down, across) = match self.direction.as_str() {
            "UL" => (-1, -1),
            "UR" => (-1, 1),
            "DL" => (1, -1),
            "DR" => (1, 1),
            _ => (inward(row), inward(column)),
        };
        let inside = |line: isize| usize::try_from(line - 1).ok().filter(|&line| line < size);
        match (inside(row + down), inside(column + across)) {
            (Some(row), Some(column)) if (down, across) != (0, 0) => {
                Ok(Cell::new(row, column).ray(down, across, size).collect())
            }
            _ => Err(fault().into()),
        }
    }
}

fn cells(names: &[String]) -> Result<Vec<Cell>, Fault> {
    Ok(names.iter().map(|name| shortened(name).parse()).collect::<Result<_, _>>()?)
}

/// The rules about edges that have no mark. Those for dots skip a dot of either colour.
pub(super) fn negative(
    names: &[String],
    nonconsecutive: bool,
    marks: &[Constraint],
) -> Result<Vec<Constraint>, Fault> {
    if let Some(name) = names.iter().find(|name| !["ratio", "xv"].contains(&name.as_str())) {
        return Err(format!("unknown negative rule {:?}", shortened(name)).into());
    }
    let is_named = |name: &str| names.iter().any(|own| own == name);
    let has = |kind: Kind| marks.iter().any(|mark| *mark.kind() == kind);
    let mut ratios: Vec<u8> = (0..=u8::MAX).filter(|&ratio| has(Kind::Ratio(ratio))).collect();
    let has_dots = !ratios.is_empty() || (0..=u8::MAX).any(|gap| has(Kind::Difference(gap)));
    ratios.extend(ratios.is_empty().then_some(2));
    ratios.retain(|_| is_named("ratio"));

    let mut kinds: Vec<Kind> = Vec::new();
    if nonconsecutive && ratios == [2] {
        kinds.push(Kind::StrictKropki);
    } else {
        let apart = if has_dots { Kind::NegativeDifference(1) } else { Kind::NonConsecutive };
        kinds.extend(nonconsecutive.then_some(apart));
        kinds.extend(ratios.into_iter().map(Kind::NegativeRatio));
    }
    kinds.extend(is_named("xv").then_some(Kind::StrictXv));
    Ok(kinds.into_iter().map(|kind| Constraint::new(kind, [])).collect())
}

/// Whether drawings are all constraints too. The newer kinds are saved both ways.
pub(super) fn only_redraws(drawings: &Value, constraints: &[Constraint]) -> bool {
    let is_known = |line: &Vec<String>| {
        cells(line)
            .is_ok_and(|line| constraints.iter().any(|constraint| constraint.cells() == line))
    };
    let is_redrawn = |mark: &Mark| match mark.lines.is_empty() {
        true => !mark.cells.is_empty() && is_rule("cage", &mark.value),
        false => mark.lines.iter().all(is_known),
    };
    Vec::<Mark>::deserialize(drawings).is_ok_and(|marks| marks.iter().all(is_redrawn))
}
