//! Constraints as more items and options.
//!
//! Nearly every condition becomes *tables*. A table has a column for each of a
//! few *variables*, and a row for each way that their values can go together. A
//! variable is a cell's digit, or something that the digits settle, such as a
//! running total. A *fact* is a variable with one of its values.
//!
//! Each row is an option. Each fact has a *label*, an item, in every table that
//! has its variable, and one option that *denies* it by covering all its labels.
//! So a label is covered either by the row that uses its fact or by the denial.
//! For a V between cells `a` and `b`:
//!
//! ```text
//!                  a1? a2? ...   V:a1 V:a2 ... V:b3 V:b4
//!   a=1             x                                       and its cell and houses
//!   a is not 1      x             x
//!   a=1, b=4                      x                  x
//!   a=2, b=3                           x        x
//! ```
//!
//! Forced moves alone now do what a hand-written propagator would. If `b` cannot
//! be 4, then `b4?` forces the denial, which takes away the row `a=1, b=4`. That
//! leaves `V:a1` only the denial of `a=1`, which takes away `a=1`.
//!
//! A full grid settles every variable, so it extends to a cover in exactly one
//! way, and counts of solutions stay right.

mod builder;
mod groups;
mod implied;
mod pairs;
mod places;
mod sums;
mod words;

pub(crate) use implied::implied_sums;
pub(crate) use words::HelperWords;

use super::Meaning;
use super::condition::Condition;
use crate::cover::{Index, Links};
use crate::sudoku::cell::{Mask, mask_of};
use crate::sudoku::numbering::{FIRST_HELPER, meaning};
use crate::sudoku::tables::Tables;
use builder::Builder;
use places::Cut;

/// The most entries that the constraints of one puzzle may add to its matrix.
pub(crate) const MAX_ENTRIES: usize = 4_000_000;

/// The constraint, by its number, that takes the matrix past its limit.
pub(crate) struct TooLarge(pub usize);

/// The whole matrix of some rules that have constraints, before any givens.
#[derive(Debug, Default)]
pub(crate) struct Encoding {
    /// The primary items first. Cells and houses keep their usual numbers.
    items: Vec<Item>,
    primary_count: usize,
    /// Each option's number, and where its items end in `entries`.
    options: Vec<(Index, u32)>,
    entries: Vec<Index>,
    /// For each cell, the digits that have options.
    digits: Vec<Mask>,
    /// The fact that each denial denies. Rows are numbered on from the denials.
    facts: Vec<Fact>,
    groups: Vec<Group>,
    /// The constraint or implied sum that each table serves.
    sources: Vec<Source>,
}

/// What an item stands for.
#[derive(Clone, Copy, Debug)]
enum Item {
    /// A cell, house or pair, by its number in a matrix without constraints.
    Plain(Index),
    /// A fact is either affirmed or denied.
    Either {
        fact: u32,
    },
    Label {
        table: u32,
        fact: u32,
    },
    /// A group takes one of the sets of digits that it may.
    Set {
        group: u32,
    },
    /// A group has a digit in exactly one cell, or in one of the pieces that `cut`
    /// makes, unless it lacks that digit.
    Place {
        group: u32,
        digit: u8,
        cut: Option<Cut>,
    },
    /// Secondary: a group has a digit in at most one cell.
    Once {
        group: u32,
        digit: u8,
    },
    /// Secondary: a digit in the first cell, or one in the second that may not meet it.
    Clash {
        cells: [u16; 2],
        digit: u8,
    },
    /// It has no options, since a constraint can never be met.
    Impossible(Source),
}

#[derive(Clone, Copy, Debug)]
struct Fact {
    variable: Variable,
    value: i32,
}

#[derive(Clone, Copy, Debug)]
enum Variable {
    Cell(usize),
    /// 1 if the group has the digit, and 0 if not.
    Has {
        group: u32,
        digit: u8,
    },
    Total {
        group: u32,
    },
    /// The total of the first few parts of a sum.
    RunningTotal {
        source: Source,
        parts: usize,
    },
    /// A machine's state once it has read a cell.
    State {
        source: Source,
        cell: usize,
    },
}

/// Cells that hold different digits.
#[derive(Clone, Debug)]
struct Group {
    cells: Vec<usize>,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Constraint(u32),
    /// A sum that follows from the cages and the total of some houses, from the
    /// first of them to the last.
    Implied([u16; 2]),
}

impl Encoding {
    /// Encodes the meanings of some constraints, in at most about `limit` entries.
    pub fn new(tables: &Tables, meanings: &[Meaning], limit: usize) -> Result<Self, TooLarge> {
        let numbered = meanings.iter().enumerate();
        let mut conditions: Vec<(usize, &Condition)> = numbered
            .flat_map(|(number, meaning)| meaning.0.iter().map(move |one| (number, one)))
            .collect();
        // Cages come first, since they rule out digits that the rest then need no rows for.
        conditions.sort_by_key(|(_, one)| !matches!(one, Condition::Different { .. }));
        let bare: Vec<&Condition> = conditions.iter().map(|&(_, condition)| condition).collect();

        let mut builder = Builder::new(tables, &bare, limit);
        for &(number, condition) in &conditions {
            builder.source = Source::Constraint(number as u32);
            match condition {
                Condition::Digits { .. } => {}
                Condition::Pair { cells, relation } => builder.add_pair(*cells, relation),
                Condition::Different { cells, set } => builder.add_different(cells, *set),
                Condition::Sum(sum) => builder.add_sum(sum),
                Condition::Path { cells, layers } => builder.add_path(cells, layers),
            }
            if builder.is_full() {
                return Err(TooLarge(number));
            }
        }
        builder.add_implied_sums(&bare);
        Ok(builder.finish())
    }

    /// The digits of a cell that the constraints do not rule out from the start.
    pub fn digits(&self, cell: usize) -> Mask {
        self.digits[cell]
    }

    pub fn primary_count(&self) -> usize {
        self.primary_count
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// Each option's number and items, but for the digits that `candidates` rule out.
    pub fn options<'a>(
        &'a self,
        candidates: &'a [Mask],
    ) -> impl Iterator<Item = (Index, &'a [Index])> {
        let mut start = 0;
        self.options.iter().filter_map(move |&(option, end)| {
            let items = &self.entries[std::mem::replace(&mut start, end) as usize..end as usize];
            let (cell, digit) = meaning(option);
            let is_open = option >= FIRST_HELPER || candidates[cell] & mask_of(digit) != 0;
            is_open.then_some((option, items))
        })
    }

    /// Puts the matrix into the links. A given is a cell with one option.
    pub fn load(&self, candidates: &[Mask], links: &mut Links) {
        links.reset(self.primary_count, self.items.len(), self.entries.len());
        links.favour(candidates.len());
        self.options(candidates).for_each(|(option, items)| links.add_option(option, items));
    }
}
