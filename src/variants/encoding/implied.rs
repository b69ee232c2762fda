//! Innies and outies: sums that follow from the cages.
//!
//! Every house has the same total. Take the cages away from a few houses, and the
//! cells that are left over, or that stick out, have a known total too. These sums
//! change no solution, but a search could not find them by itself.

use super::builder::Builder;
use super::matrix::Source;
use crate::sudoku::tables::{House, HouseKind, Tables};
use crate::variants::condition::{Condition, Set, Sum, Term};
use crate::variants::totals::triangle;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// An implied sum of several parts is worth its rows up to this many cells. Longer
/// ones save some guesses, but make every guess dearer.
const MAX_CELLS: usize = 3;

/// If its cells must all differ it takes only one table, and can be longer.
const MAX_CELLS_OF_ONE_PART: usize = 4;

/// A sum is *lopsided* if its digits must be unusually high, or low. It then rules out much
/// with few rows, so the few most lopsided may be longer still.
const MAX_LOPSIDED: usize = 4;
const MAX_LOPSIDED_CELLS: usize = 12;

/// Cells with a known total.
#[derive(Clone, Copy)]
struct Cage<'a> {
    cells: &'a [usize],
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
    fn takes(self, cage: &Cage<'_>, cells_inside: usize) -> bool {
        match self {
            Self::None => cells_inside == cage.cells.len(),
            Self::All => cells_inside > 0,
            Self::MostlyInside => 2 * cells_inside > cage.cells.len(),
        }
    }
}

impl Builder<'_> {
    pub fn add_implied_sums(&mut self, conditions: &[&Condition]) {
        let size = self.tables.size;
        let (short, mut long): (Vec<_>, Vec<_>) = (implied_sums(self.tables, conditions))
            .partition(|(_, sum)| sum.terms.len() <= MAX_CELLS || self.is_one_short_part(sum));
        long.retain(|(_, sum)| Outline::of(sum).is_lopsided(size));
        long.sort_by_cached_key(|(_, sum)| Reverse(Outline::of(sum).lean_of_a_cell(size)));
        // One part would only be the rest of a house, which the matrix knows well enough.
        long.retain(|(_, sum)| self.parts(&sum.terms).len() > 1);
        for (source, sum) in short.into_iter().chain(long.into_iter().take(MAX_LOPSIDED)) {
            self.source = source;
            if !self.is_full() {
                self.add_sum(&sum);
            }
        }
    }

    fn is_one_short_part(&self, sum: &Sum) -> bool {
        sum.terms.len() <= MAX_CELLS_OF_ONE_PART && self.parts(&sum.terms).len() == 1
    }
}

/// What can be known of a sum without listing its cells.
#[derive(Clone, Copy)]
struct Outline {
    cells: usize,
    /// The cells that are added, less those that are taken away.
    weight: i32,
    total: i32,
}

impl Outline {
    fn of(sum: &Sum) -> Self {
        let weight = sum.terms.iter().map(|term| term.weight).sum();
        Self { cells: sum.terms.len(), weight, total: sum.total }
    }

    /// A cage takes its cells `inside` out of the sum, and brings in its others.
    fn without(self, cage: &Cage<'_>, inside: usize) -> Self {
        Self {
            cells: self.cells + cage.cells.len() - 2 * inside,
            weight: self.weight - cage.cells.len() as i32,
            total: self.total - cage.total,
        }
    }

    /// Twice the distance from its total to that of middling digits.
    fn lean(self, size: usize) -> usize {
        (2 * self.total).abs_diff(self.weight * (size as i32 + 1)) as usize
    }

    fn lean_of_a_cell(self, size: usize) -> usize {
        100 * self.lean(size) / self.cells
    }

    /// Whether it leans by about two and a half standard deviations.
    fn is_lopsided(self, size: usize) -> bool {
        self.cells <= MAX_LOPSIDED_CELLS
            && 2 * self.lean(size).pow(2) >= 3 * self.cells * size * size
    }
}

/// Each different short or lopsided sum that some houses leave over. Few houses come first.
fn implied_sums(
    tables: &Tables,
    conditions: &[&Condition],
) -> impl Iterator<Item = (Source, Sum)> + use<> {
    let (size, totals) = (tables.size, cells_with_totals(conditions, tables.size));
    let mut cages: Vec<Cage<'_>> =
        totals.iter().map(|(cells, total)| Cage { cells, total: *total }).collect();
    let mut sums: Vec<(Source, Sum)> = Vec::new();
    if cages.is_empty() {
        return sums.into_iter();
    }
    let separate = Separate::new(&cages, size);
    for run in runs_of_houses(tables) {
        let source = Source::Implied([*run.start() as u16, *run.end() as u16]);
        separate.take_from(tables.houses[run].iter(), |sum| sums.push((source, sum)));
    }

    // Little killers cross one another, so each diagonal picks those that lie along it.
    let diagonals = tables.houses.iter().filter(|house| house.kind == HouseKind::Diagonal);
    cages.extend(diagonals.map(|house| Cage { cells: &house.cells, total: triangle(size as i32) }));
    for falls in [true, false] {
        let boxes = boxes_along_diagonal(tables, falls);
        let is_inside = |cell: &&usize| boxes.contains(&tables.region_of(**cell));
        let share =
            |cage: &Cage<'_>| 100 * cage.cells.iter().filter(is_inside).count() / cage.cells.len();
        cages.sort_by_cached_key(|cage| Reverse(share(cage)));
        let houses = boxes.iter().map(|number| &tables.houses[2 * size + number]);
        let source = Source::ImpliedAlongDiagonal { falls };
        Separate::new(&cages, size).take_from(houses, |sum| sums.push((source, sum)));
    }

    let known = cages.iter().map(|cage| Sum::new(Sum::terms(cage.cells, 1), cage.total));
    let mut seen: FxHashSet<Sum> = known.collect();
    sums.retain(|(_, sum)| seen.insert(sum.clone()));
    sums.into_iter()
}

/// Cages that do not overlap.
struct Separate<'a> {
    size: usize,
    cages: Vec<Cage<'a>>,
    /// The cage that holds each cell.
    cage_of: Vec<Option<usize>>,
}

impl<'a> Separate<'a> {
    /// All of `all` but those that overlap an earlier one.
    fn new(all: &[Cage<'a>], size: usize) -> Self {
        let (mut cages, mut cage_of) = (Vec::new(), vec![None; size * size]);
        for cage in all {
            if cage.cells.iter().all(|&cell| cage_of[cell].is_none()) {
                cage.cells.iter().for_each(|&cell| cage_of[cell] = Some(cages.len()));
                cages.push(*cage);
            }
        }
        Self { size, cages, cage_of }
    }

    /// Takes the cages away from `houses` in a few ways, and calls `keep` with what may be of use.
    fn take_from<'h>(
        &self,
        houses: impl Iterator<Item = &'h House> + Clone,
        mut keep: impl FnMut(Sum),
    ) {
        let cells = houses.clone().flat_map(|house| &house.cells);
        let mut inside = vec![0; self.cages.len()];
        cells.clone().filter_map(|&cell| self.cage_of[cell]).for_each(|cage| inside[cage] += 1);
        let count = houses.count();
        let whole = Outline {
            cells: count * self.size,
            weight: (count * self.size) as i32,
            total: count as i32 * triangle(self.size as i32),
        };
        for crossing in [Crossing::None, Crossing::All, Crossing::MostlyInside] {
            let cages = self.cages.iter().zip(inside.iter().copied());
            let taken = cages.filter(|&(cage, inside)| crossing.takes(cage, inside));
            let left = taken.clone().fold(whole, |left, (cage, inside)| left.without(cage, inside));
            if left.cells <= MAX_CELLS_OF_ONE_PART || left.is_lopsided(self.size) {
                let mut weights: Vec<i32> = vec![0; self.cage_of.len()];
                cells.clone().for_each(|&cell| weights[cell] += 1);
                taken.flat_map(|(cage, _)| cage.cells).for_each(|&cell| weights[cell] -= 1);
                keep(sum_of(&weights, left.total));
            }
        }
    }
}

/// The sum that gives each cell its weight, or else the negation of that, which is the same sum.
fn sum_of(weights: &[i32], total: i32) -> Sum {
    let sign = weights.iter().copied().find(|&weight| weight != 0).unwrap_or(1);
    let terms = weights.iter().enumerate().filter(|&(_, &weight)| weight != 0);
    let terms = terms.map(|(cell, weight)| Term { cell, weight: weight * sign }).collect();
    Sum { terms, total: total * sign }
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

/// The numbers of the boxes that a main diagonal passes through. A jigsaw has none.
fn boxes_along_diagonal(tables: &Tables, falls: bool) -> Vec<usize> {
    let size = tables.size;
    let has_boxes = tables.houses.iter().any(|house| house.kind == HouseKind::Box);
    let cell = |row: usize| row * size + if falls { row } else { size - 1 - row };
    let mut boxes: Vec<usize> =
        (0..size).filter(|_| has_boxes).map(|row| tables.region_of(cell(row))).collect();
    boxes.dedup();
    boxes
}

/// The cells and the total of each cage and plain sum.
fn cells_with_totals(conditions: &[&Condition], size: usize) -> Vec<(Vec<usize>, i32)> {
    let with_total = |condition: &&Condition| match condition {
        Condition::Different { cells, set: Set::Total(total) } => Some((cells.clone(), *total)),
        Condition::Sum(Sum { terms, total }) if terms.iter().all(|term| term.weight == 1) => {
            Some((condition.cells(), *total))
        }
        _ => None,
    };
    // A total that no digits could make is refuted elsewhere, and might overflow here.
    let is_sane =
        |(cells, total): &(Vec<usize>, i32)| (1..=cells.len() * size).contains(&(*total as usize));
    conditions.iter().filter_map(with_total).filter(is_sane).collect()
}
