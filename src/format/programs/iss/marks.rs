//! The clauses that stand for cages, lines, dots and outside clues.

use super::words::{Clause, Fault, Word};
use crate::sudoku::{Cell, Constraint, Kind, StateMachine};
use rustc_hash::FxHashMap;

/// The constraints that a clause stands for. A name that is not known is a fault.
pub(super) fn constraints(clause: &Clause<'_>, size: usize) -> Result<Vec<Constraint>, Fault> {
    let arguments = clause.arguments.as_slice();
    let bare = |kind: Kind| clause.exactly::<0>("").map(|_| (kind, Vec::new()));
    let valued = || clause.first_and_rest("~NUMBER~CELL~CELL...");
    let (kind, cells) = match clause.name.text {
        "Cage" => {
            let (total, rest) = valued()?;
            let total = if total.text.is_empty() { 0 } else { total.number()? };
            (Kind::Cage((total != 0).then_some(total)), cells(rest)?)
        }
        "Sum" | "PillArrow" | "Difference" | "Ratio" => {
            let (value, rest) = valued()?;
            let kind = match clause.name.text {
                "Sum" => Kind::Sum(value.number()?),
                "PillArrow" => Kind::Arrow(value.number()?),
                "Difference" => Kind::Difference(value.number()?),
                _ => Kind::Ratio(value.number()?),
            };
            (kind, cells(rest)?)
        }
        "Whisper" => match arguments {
            [gap, rest @ ..] if gap.cell().is_err() => (Kind::Whisper(gap.number()?), cells(rest)?),
            _ => (Kind::Whisper(5), cells(arguments)?),
        },
        "AllDifferent" => (Kind::Region, cells(arguments)?),
        "Thermo" => (Kind::Thermometer, cells(arguments)?),
        "Arrow" => (Kind::Arrow(1), cells(arguments)?),
        "WhiteDot" => (Kind::Difference(1), cells(arguments)?),
        "BlackDot" => (Kind::Ratio(2), cells(arguments)?),
        "X" => (Kind::X, cells(arguments)?),
        "V" => (Kind::V, cells(arguments)?),
        "GreaterThan" => (Kind::GreaterThan, cells(arguments)?),
        "Renban" => (Kind::Renban, cells(arguments)?),
        "Palindrome" => (Kind::Palindrome, cells(arguments)?),
        "Between" => (Kind::Between, cells(arguments)?),
        "RegionSumLine" => (Kind::RegionSum, cells(arguments)?),
        "Quad" => {
            let (corner, digits) = clause.first_and_rest("~CELL~DIGIT~DIGIT...")?;
            let digits = digits.iter().map(|digit| digit.digit(size)).collect::<Result<_, _>>()?;
            (Kind::Quadruple(digits), corner.cell()?.square().to_vec())
        }
        "Sandwich" => {
            let [total, line] = clause.exactly("~TOTAL~R3, or with C3 for a column")?;
            (Kind::Sandwich(total.number()?), line.line(size)?)
        }
        "LittleKiller" => match *arguments {
            [total, end, again] if end.text == again.text => {
                (Kind::LittleKiller(total.number()?), vec![end.cell()?])
            }
            _ => {
                let [total, end] = clause.exactly("~TOTAL~CELL")?;
                (Kind::LittleKiller(total.number()?), diagonal(end, size)?)
            }
        },
        "AntiConsecutive" => bare(Kind::NonConsecutive)?,
        "StrictKropki" => bare(Kind::StrictKropki)?,
        "StrictXV" => bare(Kind::StrictXv)?,
        "NegativeDifference" | "NegativeRatio" => {
            let [value] = clause.exactly("~NUMBER")?;
            let is_ratio = clause.name.text == "NegativeRatio";
            let kind = if is_ratio { Kind::NegativeRatio } else { Kind::NegativeDifference };
            (kind(value.number()?), Vec::new())
        }
        "Machine" => return Ok(vec![machine(clause, size)?]),
        _ => return Err(clause.name.fault(format!("unknown rule {}", clause.name.quoted()))),
    };
    if kind.is_on_edge() && cells.len() > 2 {
        return on_each_edge(clause, &kind, &cells, size);
    }
    Ok(vec![Constraint::new(kind, cells)])
}

fn cells(words: &[Word<'_>]) -> Result<Vec<Cell>, Fault> {
    words.iter().map(|word| word.cell()).collect()
}

/// A dot that lists many cells binds every two of them that share an edge.
fn on_each_edge(
    clause: &Clause<'_>,
    kind: &Kind,
    cells: &[Cell],
    size: usize,
) -> Result<Vec<Constraint>, Fault> {
    if cells.len() > size * size {
        return Err(clause.name.fault(format!("this {} lists too many cells", kind.name())));
    }
    let words = &clause.arguments[clause.arguments.len() - cells.len()..];
    words.iter().try_for_each(|word| word.cell_within(size).map(drop))?;
    let mut constraints = Vec::new();
    for (at, &cell) in cells.iter().enumerate() {
        let neighbours = cells[at + 1..].iter().filter(|later| later.is_beside(cell));
        constraints.extend(neighbours.map(|&later| Constraint::new(kind.clone(), [cell, later])));
    }
    if constraints.is_empty() {
        return Err(clause
            .name
            .fault(format!("no two cells of this {} share an edge", kind.name())));
    }
    Ok(constraints)
}

/// The diagonal that a little killer names by one end.
fn diagonal(end: Word<'_>, size: usize) -> Result<Vec<Cell>, Fault> {
    let (cell, last) = (end.cell_within(size)?, size - 1);
    let (down, across) = match (cell.row(), cell.column()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (row, column) if column == last && row < last => (-1, -1),
        (row, column) if row == last && (1..last).contains(&column) => (-1, 1),
        _ => return Err(end.fault(format!("no little killer's diagonal starts at {cell}"))),
    };
    Ok(cell.ray(down, across, size).collect())
}

/// A machine as it is written: for each cell, where each state goes on each digit.
struct Moves(Vec<FxHashMap<(u32, u8), u32>>);

impl StateMachine for Moves {
    /// How many cells have been read, and the state's number.
    type State = (usize, u32);

    fn start(&self) -> Self::State {
        (0, 0)
    }

    fn next(&self, &(read, state): &Self::State, digit: u8) -> Option<Self::State> {
        Some((read + 1, *self.0[read].get(&(state, digit))?))
    }
}

/// `.Machine~name~R1C1_0-1-0_0-2-1~...`, where each move is `from-digit-to`.
fn machine(clause: &Clause<'_>, size: usize) -> Result<Constraint, Fault> {
    let (name, layers) = clause.first_and_rest("~NAME~CELL_FROM-DIGIT-TO_...")?;
    let (mut cells, mut moves) = (Vec::new(), Moves(Vec::new()));
    for &layer in layers {
        let mut words = layer.split('_');
        cells.push(words.next().unwrap_or(layer).cell()?);
        let mut targets = FxHashMap::default();
        for step in words {
            let [from, digit, to] = step.split('-').collect::<Vec<Word<'_>>>()[..] else {
                return Err(step.expected("a move, such as 0-7-1"));
            };
            if targets.insert((from.number()?, digit.digit(size)?), to.number()?).is_some() {
                return Err(step.fault("a state has one move for each digit, at the most"));
            }
        }
        moves.0.push(targets);
    }
    Constraint::custom(&name.text.replace('_', " "), &moves, cells, size)
        .map_err(|error| clause.name.fault(error))
}
