//! What is being solved, and its own words for items and options.

use super::Untraceable;
use crate::cover::{Index, Links, Problem};
use crate::sudoku::encode::{FIRST_HELPER, Item, encode, meaning};
use crate::sudoku::item_name;
use crate::sudoku::{Grid, Symbols};
use crate::teach::trace::Row;
use crate::variants::encoding::HelperWords;

#[derive(Clone, Debug)]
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
    pub fn cover(problem: &'a Problem) -> Result<Self, Untraceable> {
        if problem.has_multiplicities() {
            return Err(Untraceable);
        }
        let names = problem.primary_items().chain(problem.secondary_items()).collect();
        Ok(Self::Cover { problem, names })
    }

    /// The matrix that the search starts on. Givens that clash make none.
    pub fn links(&self) -> Option<Links> {
        let mut links = Links::default();
        match self {
            Self::Sudoku { grid, .. } => encode(grid, &grid.candidates()?, &mut links),
            Self::Cover { problem, .. } => problem.encode(&mut links),
        }
        Some(links)
    }

    pub(super) fn item(&self, item: Index) -> ItemWords {
        match self {
            Self::Sudoku { grid, symbols } => sudoku_item(grid, symbols, item),
            Self::Cover { names, .. } => {
                let code = names[item as usize];
                let (name, need) = (format!("item {code}"), format!("item {code} must be covered"));
                ItemWords { code: code.into(), name, need, way: "option" }
            }
        }
    }

    /// `r3c4=7`, `[r3c4 is not 7]`, or `{a d g}`.
    pub(super) fn option(&self, row: &Row) -> String {
        match self {
            Self::Sudoku { grid, .. } if row.option >= FIRST_HELPER => {
                let encoding = grid.rules().encoding().expect("only constraints add options");
                format!(
                    "[{}]",
                    encoding.option_words(
                        row.option,
                        grid.rules().tables(),
                        grid.rules().constraints()
                    )
                )
            }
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

    /// The solution that these options make: the full grid, or their names.
    pub(super) fn solution<'r>(&self, rows: impl Iterator<Item = &'r Row>) -> String {
        let Self::Sudoku { grid, symbols } = self else {
            return rows.map(|row| self.option(row)).collect::<Vec<_>>().join(", ");
        };
        let mut digits = grid.digits().to_vec();
        for (cell, digit) in rows.filter_map(|row| self.placement(row)) {
            digits[cell] = digit;
        }
        let texts: Vec<String> = digits.into_iter().map(|digit| symbols.text(digit)).collect();
        texts.join(if symbols.numbers { " " } else { "" })
    }

    /// The cell and the digit of an option that writes one in the grid.
    pub(super) fn placement(&self, row: &Row) -> Option<(usize, u8)> {
        (matches!(self, Self::Sudoku { .. }) && row.option < FIRST_HELPER)
            .then(|| meaning(row.option))
    }
}

fn sudoku_item(grid: &Grid, symbols: &Symbols, item: Index) -> ItemWords {
    let tables = grid.rules().tables();
    let item = match grid.rules().plain_item(item) {
        Ok(item) => item,
        Err(HelperWords { code, name, need }) => return ItemWords { code, name, need, way: "way" },
    };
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
