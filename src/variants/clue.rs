//! Constraints as a player meets them: a few cells at a time.

use super::condition::{Condition, Set, Sum};
use super::encoding::implied_sums;
use super::{Constraint, Meaning};
use crate::sudoku::Rules;
use crate::sudoku::cell::{Mask, digits_in, mask_of};
use crate::sudoku::tables::Tables;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::ops::RangeInclusive;

/// How many answers all the clues of a puzzle may remember between them.
const MAX_REMEMBERED: usize = 1 << 19;

/// Innies and outies that are not all in one house are used up to this many cells.
const MAX_SCATTERED_CELLS: usize = 4;

/// The digits of each of a clue's cells.
pub(crate) type Masks = SmallVec<[Mask; 6]>;

/// Something that a puzzle says about a few cells.
pub(crate) struct Clue<'a> {
    /// In reading order, each once.
    pub cells: Vec<usize>,
    pub origin: Origin<'a>,
    meaning: Meaning,
    tables: &'a Tables,
    /// A proof asks the same questions again and again.
    answers: RefCell<FxHashMap<Masks, Option<Masks>>>,
    most_answers: usize,
}

pub(crate) enum Origin<'a> {
    Constraint(&'a Constraint),
    /// A rule about all neighbours, on one pair of them.
    Edge(&'a Constraint),
    /// Innies and outies: these houses, less their cages, leave the cells with this weighted total.
    Houses {
        houses: RangeInclusive<usize>,
        weights: Vec<i32>,
        total: i32,
    },
}

impl Rules {
    /// The constraints, and then the sums that follow from the cages.
    pub(crate) fn clues(&self) -> Vec<Clue<'_>> {
        let tables = self.tables();
        let mut clues: Vec<Clue<'_>> = Vec::new();
        for (constraint, meaning) in self.constraints().iter().zip(self.meanings()) {
            if !constraint.is_global() {
                let cells = meaning.cells();
                clues.push(Clue::new(
                    cells,
                    Origin::Constraint(constraint),
                    meaning.clone(),
                    tables,
                ));
                continue;
            }
            for condition in &meaning.0 {
                let meaning = Meaning(vec![condition.clone()]);
                clues.push(Clue::new(condition.cells(), Origin::Edge(constraint), meaning, tables));
            }
        }
        let conditions: Vec<&Condition> = self.meanings().iter().flat_map(|own| &own.0).collect();
        let implied = implied_sums(tables, &conditions, tables.size);
        clues.extend(implied.filter_map(|(houses, sum)| Clue::implied(houses, sum, tables)));

        let share = MAX_REMEMBERED / clues.len().max(1);
        clues.iter_mut().for_each(|clue| clue.most_answers = share);
        clues
    }
}

impl<'a> Clue<'a> {
    fn new(
        mut cells: Vec<usize>,
        origin: Origin<'a>,
        meaning: Meaning,
        tables: &'a Tables,
    ) -> Self {
        cells.sort_unstable();
        cells.dedup();
        Self { cells, origin, meaning, tables, answers: RefCell::default(), most_answers: 0 }
    }

    /// `None` if the sum is too long for a player to use.
    fn implied(houses: RangeInclusive<usize>, sum: Sum, tables: &'a Tables) -> Option<Self> {
        let (cells, weights): (Vec<usize>, Vec<i32>) =
            sum.terms.iter().map(|term| (term.cell, term.weight)).unzip();
        let has_all =
            |&house: &usize| cells.iter().all(|&cell| tables.houses_of[cell].contains(&house));
        let is_like_cage = tables.houses_of[*cells.first()?].iter().any(has_all)
            && weights.iter().all(|&weight| weight == 1);
        let origin = Origin::Houses { houses, weights, total: sum.total };
        let condition = match cells.len() {
            few if is_like_cage && few < tables.size => {
                Condition::Different { cells: cells.clone(), set: Set::Total(sum.total) }
            }
            ..=MAX_SCATTERED_CELLS if !is_like_cage => Condition::Sum(sum),
            _ => return None,
        };
        Some(Self::new(cells, origin, Meaning(vec![condition]), tables))
    }

    pub fn is_implied(&self) -> bool {
        matches!(self.origin, Origin::Houses { .. })
    }

    /// Of these digits of its cells, those that it may still use. `None` if it cannot
    /// be met. It never drops a digit that it could use, and once every cell has one
    /// digit its answer is exact.
    pub fn usable(&self, masks: &Masks) -> Option<Masks> {
        let mut answers = self.answers.borrow_mut();
        if let Some(answer) = answers.get(masks) {
            return answer.clone();
        }
        if answers.len() >= self.most_answers {
            answers.clear();
        }
        answers.entry(masks.clone()).or_insert(self.work_out(masks)).clone()
    }

    fn work_out(&self, masks: &[Mask]) -> Option<Masks> {
        let mut grid: Vec<Mask> = vec![0; self.tables.size.pow(2)];
        self.cells.iter().zip(masks).for_each(|(&cell, &mask)| grid[cell] = mask);
        if masks.contains(&0) || !self.meaning.narrow(&mut grid) {
            return None;
        }
        // A meaning knows nothing of houses, but a player knows that 5 and 5 make no 10
        // within one. A cage's digits differ anyway, and a long line would take too long.
        let is_cage = matches!(self.meaning.0[..], [Condition::Different { .. }]);
        if !is_cage && self.cells.len() <= self.tables.size {
            let narrowed = grid.clone();
            for &cell in &self.cells {
                let fits = |&digit: &u8| self.allows(cell, digit, narrowed.clone());
                grid[cell] = digits_in(narrowed[cell]).filter(fits).map(mask_of).sum();
            }
        }
        let kept: Masks = self.cells.iter().map(|&cell| grid[cell]).collect();
        (!kept.contains(&0)).then_some(kept)
    }

    /// Whether it can be met with `digit` in `cell`, and so in no cell that sees that one.
    fn allows(&self, cell: usize, digit: u8, mut grid: Vec<Mask>) -> bool {
        self.tables.peers(cell).for_each(|peer| grid[peer] &= !mask_of(digit));
        grid[cell] = mask_of(digit);
        self.cells.iter().all(|&own| grid[own] != 0) && self.meaning.narrow(&mut grid)
    }
}
