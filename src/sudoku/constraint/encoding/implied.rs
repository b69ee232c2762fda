//! Innies and outies: sums that follow from the cages.
//!
//! Every house has the same total. Take the cages away from a few houses, and the
//! cells that are left over, or that stick out, have a known total too. These sums
//! change no solution, but a search could not find them by itself.

use super::Source;
use super::builder::Builder;
use crate::sudoku::constraint::condition::{Condition, Set, Sum, Term};
use crate::sudoku::tables::{HouseKind, Tables};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

/// An implied sum of several parts is worth its rows up to this many cells.
const MAX_CELLS: usize = 4;

/// Cells with a known total.
struct Cage {
    cells: Vec<usize>,
    total: i32,
}

/// Which of the cages that cross the border of some houses are taken away.
#[derive(Clone, Copy)]
enum Crossing {
    None,
    All,
    MostlyInside,
}

impl Builder<'_> {
    pub fn add_implied_sums(&mut self, conditions: &[&Condition]) {
        for (houses, sum) in implied_sums(self.tables, conditions) {
            self.source = Source::Implied([*houses.start() as u16, *houses.end() as u16]);
            if self.is_worth_adding(&sum) && !self.is_full() {
                self.add_sum(&sum);
            }
        }
    }

    fn is_worth_adding(&self, sum: &Sum) -> bool {
        let cells = sum.terms.len();
        cells <= MAX_CELLS || (cells < self.tables.size && self.parts(&sum.terms).len() == 1)
    }
}

/// Each different sum that some houses leave over, with those houses. Few houses come first.
pub(in crate::sudoku::constraint) fn implied_sums(
    tables: &Tables,
    conditions: &[&Condition],
) -> impl Iterator<Item = (RangeInclusive<usize>, Sum)> + use<> {
    let cages = separate_cages(conditions, tables.size.pow(2));
    let known = cages.iter().map(|cage| Sum::new(Sum::terms(&cage.cells, 1), cage.total));
    let mut seen: FxHashSet<Sum> = known.collect();
    let mut sums = Vec::new();
    for houses in if cages.is_empty() { Vec::new() } else { runs_of_houses(tables) } {
        for crossing in [Crossing::None, Crossing::All, Crossing::MostlyInside] {
            let sum = left_over(tables, houses.clone(), &cages, crossing);
            if seen.insert(sum.clone()) {
                sums.push((houses.clone(), sum));
            }
        }
    }
    sums.into_iter()
}

/// Each house, and then each run of rows, of columns, and of boxes or regions.
fn runs_of_houses(tables: &Tables) -> Vec<RangeInclusive<usize>> {
    let (size, houses) = (tables.size, &tables.houses);
    let is_run = |run: &RangeInclusive<usize>| {
        let (first, last) = (&houses[*run.start()], houses.get(*run.end()));
        run.start() == run.end()
            || last.is_some_and(|last| last.kind == first.kind && first.kind != HouseKind::Diagonal)
    };
    let of_length = |more: usize| (0..houses.len()).map(move |first| first..=first + more);
    (0..size).flat_map(of_length).filter(is_run).collect()
}

/// The sum of some houses, less the cages inside them and some that cross their border.
fn left_over(
    tables: &Tables,
    houses: RangeInclusive<usize>,
    cages: &[Cage],
    crossing: Crossing,
) -> Sum {
    let size = tables.size;
    let mut weights = vec![0; size * size];
    let mut total = 0;
    for house in &tables.houses[houses] {
        house.cells.iter().for_each(|&cell| weights[cell] += 1);
        total += (size * (size + 1) / 2) as i32;
    }
    for cage in cages {
        let inside = cage.cells.iter().filter(|&&cell| weights[cell] > 0).count();
        let is_taken = match crossing {
            Crossing::None => inside == cage.cells.len(),
            Crossing::All => inside > 0,
            Crossing::MostlyInside => 2 * inside > cage.cells.len(),
        };
        if is_taken {
            cage.cells.iter().for_each(|&cell| weights[cell] -= 1);
            total -= cage.total;
        }
    }
    // A sum and its negation are the same sum.
    let sign =
        weights.iter().find(|&&weight| weight != 0).map_or(1, |&weight: &i32| weight.signum());
    let terms = weights.iter().enumerate().filter(|&(_, &weight)| weight != 0);
    let terms = terms.map(|(cell, weight)| Term { cell, weight: weight * sign }).collect();
    Sum { terms, total: total * sign }
}

/// The cages and plain sums, but for those that overlap an earlier one.
fn separate_cages(conditions: &[&Condition], cell_count: usize) -> Vec<Cage> {
    let cages = conditions.iter().filter_map(|condition| match condition {
        Condition::Different { cells, set: Set::Total(total) } => {
            Some(Cage { cells: cells.clone(), total: *total })
        }
        Condition::Sum(Sum { terms, total }) if terms.iter().all(|term| term.weight == 1) => {
            Some(Cage { cells: terms.iter().map(|term| term.cell).collect(), total: *total })
        }
        _ => None,
    });
    let mut is_caged = vec![false; cell_count];
    let is_separate = |cage: &Cage| {
        let is_separate = cage.cells.iter().all(|&cell| !is_caged[cell]);
        cage.cells.iter().for_each(|&cell| is_caged[cell] |= is_separate);
        is_separate
    };
    cages.filter(is_separate).collect()
}
