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
mod classes;
mod groups;
mod implied;
mod matrix;
mod pairs;
mod paths;
mod places;
mod size;
mod sums;
mod words;

pub(crate) use matrix::Encoding;
pub(super) use size::most_entries;

use super::condition::Condition;
use super::meaning::Meaning;
use crate::limits::{Stop, Watch};
use crate::sudoku::cell::Mask;
use crate::sudoku::tables::Tables;
use builder::Builder;
use matrix::Source;

/// The most entries that the constraints of one puzzle may add to its matrix.
pub(crate) const MAX_ENTRIES: usize = 4_000_000;

/// How many entries are added between looks at the clock.
const ENTRIES_PER_LOOK: usize = 20_000;

/// Why a matrix was not built.
pub(super) enum Unfinished {
    /// This constraint, by its number, takes it past its limit.
    TooLarge(usize),
    Stopped(Stop),
}

impl Encoding {
    /// Encodes the meanings of some constraints, which leave the cells these `digits`, in at
    /// most about `limit` entries.
    pub(super) fn new(
        tables: &Tables,
        meanings: &[Meaning],
        digits: &[Mask],
        limit: usize,
        watch: &Watch,
    ) -> Result<Self, Unfinished> {
        let numbered = meanings.iter().enumerate();
        let mut conditions: Vec<(usize, &Condition)> = numbered
            .flat_map(|(number, meaning)| meaning.0.iter().map(move |one| (number, one)))
            .collect();
        // Cages come first, since they rule out digits that the rest then need no rows for.
        conditions.sort_by_key(|(_, one)| !matches!(one, Condition::Different { .. }));
        let bare: Vec<&Condition> = conditions.iter().map(|&(_, condition)| condition).collect();

        let mut builder = Builder::new(tables, &bare, digits, limit);
        let mut next_look = ENTRIES_PER_LOOK;
        for &(number, condition) in &conditions {
            builder.source = Source::Constraint(number as u32);
            match condition {
                Condition::Digits { .. } => {}
                Condition::Pair { cells, relation } => builder.add_pair(*cells, relation),
                Condition::Different { cells, set } => builder.add_different(cells, set),
                Condition::Sum(sum) => builder.add_sum(sum),
                Condition::Path { cells, layers } => builder.add_path(cells, layers),
            }
            if builder.is_full() {
                return Err(Unfinished::TooLarge(number));
            }
            if builder.size() >= next_look {
                watch.check().map_err(Unfinished::Stopped)?;
                next_look = builder.size() + ENTRIES_PER_LOOK;
            }
        }
        builder.add_implied_sums(&bare);
        Ok(builder.finish())
    }
}

/// The digits that each cell has left after the conditions on one or two cells.
pub(super) fn first_digits(size: usize, meanings: &[Meaning]) -> Vec<Mask> {
    let mut digits = vec![(1 << size) - 1; size * size];
    loop {
        let before = digits.clone();
        for condition in meanings.iter().flat_map(|meaning| &meaning.0) {
            if matches!(condition, Condition::Digits { .. } | Condition::Pair { .. }) {
                condition.narrow(&mut digits);
            }
        }
        if digits == before {
            return digits;
        }
    }
}
