//! The keys of f-puzzles that stand for cages, lines, dots and outside clues.

use super::values::{Fault, is_empty, number, shortened};
use crate::sudoku::{Cell, Constraint, Kind};
use serde::Deserialize;
use serde_json::Value;

/// One element of a key's list. Each key uses a few of these fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Mark {
    cell: String,
    cells: Vec<String>,
    lines: Vec<Vec<String>>,
    value: Value,
    values: Vec<Value>,
    direction: String,
}

/// The constraints that a key stands for. A key that is not known is a fault.
pub(super) fn read(key: &str, list: &Value, size: usize) -> Result<Vec<Constraint>, Fault> {
    let unknown = || format!("unknown rule {:?}", shortened(key));
    let mut constraints = Vec::new();
    for (number, mark) in (1..).zip(list.as_array().ok_or_else(unknown)?) {
        let placed = |error: Fault| format!("{} {number}: {error}", shortened(key));
        let mark = Mark::deserialize(mark).map_err(|error| placed(error.into()))?;
        constraints.extend(mark.constraints(key, size).map_err(placed)?.ok_or_else(unknown)?);
    }
    Ok(constraints)
}

impl Mark {
    /// `None` if the key is not known.
    fn constraints(&self, key: &str, size: usize) -> Result<Option<Vec<Constraint>>, Fault> {
        let on_cells =
            |kind: Kind| Ok::<_, Fault>(vec![Constraint::new(kind, cells(&self.cells)?)]);
        let on_lines = |kind: Kind| -> Result<Vec<Constraint>, Fault> {
            self.lines.iter().map(|line| Ok(Constraint::new(kind.clone(), cells(line)?))).collect()
        };
        Ok(Some(match key {
            "killercage" => on_cells(Kind::Cage(number(&self.value)?.filter(|&total| total != 0)))?,
            "extraregion" => on_cells(Kind::Region)?,
            "thermometer" => on_lines(Kind::Thermometer)?,
            "palindrome" => on_lines(Kind::Palindrome)?,
            "betweenline" => on_lines(Kind::Between)?,
            "renban" => on_lines(Kind::Renban)?,
            "regionsumline" => on_lines(Kind::RegionSum)?,
            "whispers" => {
                on_lines(Kind::Whisper(number(&self.value)?.unwrap_or(size.div_ceil(2) as u8)))?
            }
            "arrow" => self.arrows()?,
            "difference" => on_cells(Kind::Difference(number(&self.value)?.unwrap_or(1)))?,
            "ratio" => on_cells(Kind::Ratio(number(&self.value)?.unwrap_or(2)))?,
            "odd" => vec![Constraint::new(Kind::Odd, [self.cell.parse()?])],
            "even" => vec![Constraint::new(Kind::Even, [self.cell.parse()?])],

            // A clue that was placed and left blank says nothing.
            "xv" | "sandwichsum" | "littlekillersum" if is_empty(&self.value) => Vec::new(),
            "quadruple" if self.values.is_empty() => Vec::new(),

            "xv" => match self.value.as_str().map(str::trim) {
                Some("X" | "x") => on_cells(Kind::X)?,
                Some("V" | "v") => on_cells(Kind::V)?,
                _ => return Err("expected X or V".into()),
            },
            "quadruple" => {
                let digits = self.values.iter().filter_map(|value| number(value).transpose());
                on_cells(Kind::Quadruple(digits.collect::<Result<_, _>>()?))?
            }
            "sandwichsum" | "littlekillersum" => {
                let kind = if key == "sandwichsum" { Kind::Sandwich } else { Kind::LittleKiller };
                let total = number(&self.value)?.unwrap_or_default();
                vec![Constraint::new(kind(total), self.cells_in_view(size)?)]
            }
            _ => return Ok(None),
        }))
    }

    /// Each line starts in the circle or pill, and totals it by itself.
    fn arrows(&self) -> Result<Vec<Constraint>, Fault> {
        let shafts =
            self.lines.iter().filter_map(|line| line.get(1..)).filter(|shaft| !shaft.is_empty());
        let arrow = |shaft: &[String]| {
            Ok(Constraint::new(
                Kind::Arrow(self.cells.len()),
                cells(&[&self.cells, shaft].concat())?,
            ))
        };
        shafts.map(arrow).collect()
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

/// Whether drawings are all lines that are constraints too. The newer kinds are saved both ways.
pub(super) fn only_redraws(drawings: &Value, constraints: &[Constraint]) -> bool {
    let is_known = |line: &Vec<String>| {
        cells(line)
            .is_ok_and(|line| constraints.iter().any(|constraint| constraint.cells() == line))
    };
    let is_redrawn = |mark: &Mark| !mark.lines.is_empty() && mark.lines.iter().all(is_known);
    Vec::<Mark>::deserialize(drawings).is_ok_and(|marks| marks.iter().all(is_redrawn))
}
