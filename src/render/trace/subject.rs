//! What is being solved, and its own words for items and options.

use crate::cover::trace::{Ending, Extent, Row, Trace};
use crate::cover::{Index, Problem};
use crate::format::Symbols;
use crate::sudoku::Grid;
use crate::sudoku::encode::{Item, encode, meaning};
use crate::sudoku::item_name;
use crate::text::counted;

pub(crate) enum Subject<'a> {
    Sudoku { grid: &'a Grid, symbols: &'a Symbols },
    Cover { problem: &'a Problem, names: Vec<&'a str> },
}

/// The ways to speak of one item.
pub(super) struct ItemWords {
    /// For a column's head: `r37`, as `matrix` prints it.
    pub code: String,
    /// As a noun: "7 in row 3".
    pub name: String,
    /// As a clause: "row 3 needs a 7".
    pub need: String,
    /// What each of its options is to it: "place".
    pub way: &'static str,
}

impl<'a> Subject<'a> {
    pub fn cover(problem: &'a Problem) -> Self {
        let names = problem.primary_items().chain(problem.secondary_items()).collect();
        Self::Cover { problem, names }
    }

    /// Runs the search. Givens that clash make no matrix, and so no trace.
    pub fn record(&self, extent: Extent) -> Option<Trace> {
        Some(match self {
            Self::Sudoku { grid, .. } => {
                let candidates = grid.candidates()?;
                Trace::record(|links| encode(grid, &candidates, links), extent)
            }
            Self::Cover { problem, .. } => Trace::record(|links| problem.encode(links), extent),
        })
    }

    pub(super) fn item(&self, item: Index) -> ItemWords {
        match self {
            Self::Sudoku { grid, symbols } => sudoku_item(grid, symbols, item),
            Self::Cover { names, .. } => {
                let name = names[item as usize];
                let need = format!("item {name} must be covered");
                ItemWords { code: name.into(), name: name.into(), need, way: "option" }
            }
        }
    }

    /// `r3c4=7`, or `{a d g}`.
    pub(super) fn option(&self, row: &Row) -> String {
        match self {
            Self::Sudoku { grid, symbols } => {
                let (cell, digit) = meaning(row.option);
                format!("{}={}", grid.cell(cell), symbols.text(digit))
            }
            Self::Cover { problem, .. } => {
                format!("{{{}}}", problem.option_text(row.option as usize))
            }
        }
    }

    /// The colour of each of an option's nodes.
    pub(super) fn colours(&self, row: &Row) -> Vec<Option<&'a str>> {
        match self {
            Self::Sudoku { .. } => vec![None; row.nodes.len()],
            Self::Cover { problem, .. } => {
                problem.option(row.option as usize).map(|(_, colour)| colour).collect()
            }
        }
    }

    /// What there is to do, before the first step.
    pub(super) fn opening(&self, trace: &Trace) -> String {
        let open = (0..trace.primary_count() as Index).filter(|&item| !trace.is_settled(item));
        let items = counted(open.count() as u64, "item");
        let options = counted(trace.rows.len() as u64, "option");
        let task = format!("{items} to cover, each exactly once, and {options} to choose from");
        match self {
            Self::Sudoku { .. } => format!("The givens leave {task}."),
            Self::Cover { problem, .. } => match problem.secondary_items().len() {
                0 => format!("The problem has {task}."),
                spare => format!(
                    "The problem has {task}; {} may stay uncovered.",
                    counted(spare as u64, "secondary item")
                ),
            },
        }
    }
}

fn sudoku_item(grid: &Grid, symbols: &Symbols, item: Index) -> ItemWords {
    let tables = grid.rules().tables();
    let mut code = item_name(tables, item);
    match tables.item(item) {
        Item::Cell(cell) => {
            let cell = grid.cell(cell);
            let (name, need) = (format!("cell {cell}"), format!("cell {cell} needs a digit"));
            ItemWords { code, name, need, way: "candidate" }
        }
        Item::House { house, digit } => {
            let (house, digit) = (&tables.houses[house], symbols.text(digit));
            // The code ends in the usual symbol, and the puzzle may have its own.
            code.pop();
            ItemWords {
                code: code + &digit,
                name: format!("{digit} in {house}"),
                need: format!("{house} needs {} {digit}", article(&digit)),
                way: "place",
            }
        }
        Item::Pair { pair, digit } => {
            let [one, other] = tables.pairs[pair].cells.map(|cell| grid.cell(cell));
            let digit = symbols.text(digit);
            ItemWords {
                code,
                name: format!("{digit} in {one} or {other}"),
                need: format!("{one} and {other} cannot both hold {digit}"),
                way: "place",
            }
        }
    }
}

/// "An" goes with the symbols whose names are spoken with a vowel first.
fn article(symbol: &str) -> &'static str {
    let vowel = matches!(symbol, "8" | "11" | "18")
        || "AEFHILMNORSX".contains(symbol.to_ascii_uppercase().as_str());
    if vowel { "an" } else { "a" }
}

/// How the trace ends, and what that proves.
pub(super) fn closing(trace: &Trace) -> String {
    let found = trace.solution_count();
    let solutions = counted(found as u64, "solution");
    match trace.ending {
        Ending::Enough if found == 1 => "The trace stops at the first solution.".into(),
        Ending::Enough => format!("The trace stops after {solutions}."),
        Ending::Exhausted if found == 0 => "The search is complete: there is no solution.".into(),
        Ending::Exhausted => format!("The search is complete: exactly {solutions}."),
        Ending::Cut(events) => format!(
            "The search goes on, but the trace is cut at its limit of {}, with {solutions} so far.",
            counted(events as u64, "event")
        ),
    }
}
