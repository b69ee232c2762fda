//! Innies and outies: sums that follow from the cages.
//!
//! Every house has the same total. Take the cages away from a few houses, and the
//! cells that are left over, or that stick out, have a known total too. These sums
//! change no solution, but a search could not find them by itself.

use super::builder::Builder;
use super::matrix::Source;
use crate::sudoku::tables::{House, HouseKind, Tables};
use crate::variants::condition::{Condition, Set, Sum, Term};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

/// An implied sum of several parts is worth its rows up to this many cells. Longer
/// ones save some guesses, but make every guess dearer.
const MAX_CELLS: usize = 3;

/// If its cells must all differ it takes only one table, and can be longer.
const MAX_CELLS_OF_ONE_PART: usize = 4;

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

impl Crossing {
    fn takes(self, cage: &Cage, cells_inside: usize) -> bool {
        match self {
            Self::None => cells_inside == cage.cells.len(),
            Self::All => cells_inside > 0,
            Self::MostlyInside => 2 * cells_inside > cage.cells.len(),
        }
    }
}

impl Builder<'_> {
    pub fn add_implied_sums(&mut self, conditions: &[&Condition]) {
        for (houses, sum) in implied_sums(self.tables, conditions, MAX_CELLS_OF_ONE_PART) {
            self.source = Source::Implied([*houses.start() as u16, *houses.end() as u16]);
            if self.is_worth_adding(&sum) && !self.is_full() {
                self.add_sum(&sum);
            }
        }
    }

    fn is_worth_adding(&self, sum: &Sum) -> bool {
        sum.terms.len() <= MAX_CELLS || self.parts(&sum.terms).len() == 1
    }
}

/// Each different sum of up to `most_cells` that some houses leave over, with those
/// houses. Few houses come first.
fn implied_sums(
    tables: &Tables,
    conditions: &[&Condition],
    most_cells: usize,
) -> impl Iterator<Item = (RangeInclusive<usize>, Sum)> + use<> {
    let (cages, cage_of) = separate_cages(conditions, tables.size.pow(2));
    let known = cages.iter().map(|cage| Sum::new(Sum::terms(&cage.cells, 1), cage.total));
    let mut seen: FxHashSet<Sum> = known.collect();
    let mut sums = Vec::new();
    let mut inside = vec![0; cages.len()];
    for run in if cages.is_empty() { Vec::new() } else { runs_of_houses(tables) } {
        let houses = &tables.houses[run.clone()];
        inside.fill(0);
        let cells = houses.iter().flat_map(|house| &house.cells);
        cells.filter_map(|&cell| cage_of[cell]).for_each(|cage| inside[cage] += 1);

        for crossing in [Crossing::None, Crossing::All, Crossing::MostlyInside] {
            let taken =
                cages.iter().zip(&inside).filter(|&(cage, &inside)| crossing.takes(cage, inside));
            // A cage takes its cells inside the houses out of the sum, and brings in the others.
            let cell_count = (taken.clone())
                .fold(houses.len() * tables.size, |count, (cage, inside)| {
                    count + cage.cells.len() - 2 * inside
                });
            if cell_count <= most_cells {
                let sum = left_over(houses, taken.map(|(cage, _)| cage));
                if seen.insert(sum.clone()) {
                    sums.push((run.clone(), sum));
                }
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
        let may_overlap = matches!(first.kind, HouseKind::Diagonal | HouseKind::Extra);
        run.start() == run.end() || last.is_some_and(|last| last.kind == first.kind && !may_overlap)
    };
    let of_length = |more: usize| (0..houses.len()).map(move |first| first..=first + more);
    (0..size).flat_map(of_length).filter(is_run).collect()
}

/// The sum of some houses, less some cages.
fn left_over<'a>(houses: &[House], cages: impl Iterator<Item = &'a Cage>) -> Sum {
    let size = houses[0].cells.len();
    let mut weights: Vec<i32> = vec![0; size * size];
    let mut total = (houses.len() * size * (size + 1) / 2) as i32;
    houses.iter().flat_map(|house| &house.cells).for_each(|&cell| weights[cell] += 1);
    for cage in cages {
        cage.cells.iter().for_each(|&cell| weights[cell] -= 1);
        total -= cage.total;
    }
    // A sum and its negation are the same sum.
    let sign = weights.iter().copied().find(|&weight| weight != 0).unwrap_or(1);
    let terms = weights.iter().enumerate().filter(|&(_, &weight)| weight != 0);
    let terms = terms.map(|(cell, weight)| Term { cell, weight: weight * sign }).collect();
    Sum { terms, total: total * sign }
}

/// The cages and plain sums, but for those that overlap an earlier one, and
/// the one of them that holds each cell.
fn separate_cages(conditions: &[&Condition], cell_count: usize) -> (Vec<Cage>, Vec<Option<usize>>) {
    let cages = conditions.iter().filter_map(|condition| match condition {
        Condition::Different { cells, set: Set::Total(total) } => {
            Some(Cage { cells: cells.clone(), total: *total })
        }
        Condition::Sum(Sum { terms, total }) if terms.iter().all(|term| term.weight == 1) => {
            Some(Cage { cells: terms.iter().map(|term| term.cell).collect(), total: *total })
        }
        _ => None,
    });
    let (mut separate, mut cage_of) = (Vec::new(), vec![None; cell_count]);
    for cage in cages {
        if cage.cells.iter().all(|&cell| cage_of[cell].is_none()) {
            cage.cells.iter().for_each(|&cell| cage_of[cell] = Some(separate.len()));
            separate.push(cage);
        }
    }
    (separate, cage_of)
}
