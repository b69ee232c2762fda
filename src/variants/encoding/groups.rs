//! Groups of cells with different digits: cages, renban lines, and parts of sums.
//!
//! What matters about a group is its *set* of digits, and there are far fewer
//! sets than orders. So its table has a row for each set, and a column for each
//! digit that says whether the set has it.

use super::builder::{Builder, Facts};
use super::matrix::{Item, Variable};
use crate::cover::Index;
use crate::sudoku::cell::{Mask, digits_in, mask_of};
use crate::variants::condition::{Set, Sum};
use crate::variants::totals::{self, total_of};

/// A cage with more sets than this is encoded as different digits and a sum.
pub(super) const MAX_SETS: usize = 2_000;

/// A cage with no total gets a table only if it lacks at most this many of its
/// digits. Otherwise nearly every digit could be the one that it lacks.
const FEW_LACKING: usize = 2;

impl Builder<'_> {
    pub fn add_different(&mut self, cells: &[usize], set: &Set) {
        let (digits, count) = (self.digits_of(cells), cells.len());
        let sets = match *set {
            Set::Any if self.houses_around(cells).next().is_some() => return,
            Set::Any if count + FEW_LACKING < digits.count_ones() as usize => None,
            Set::Any => totals::sets(digits, count, 0..=i32::MAX, MAX_SETS),
            Set::Total(total) => totals::sets(digits, count, total..=total, MAX_SETS),
            Set::OneOf(ref sets) => {
                Some(sets.iter().copied().filter(|set| set & !digits == 0).collect())
            }
            Set::Run => {
                let runs = (0..=self.tables.size - count).map(|low| ((1 << count) - 1) << low);
                Some(runs.filter(|run| run & !digits == 0).collect())
            }
        };
        if let Some(sets) = sets {
            self.add_sets(cells, sets, false);
            return;
        }
        let group = self.add_group(cells);
        for digit in digits_in(digits) {
            let once = self.add_item(Item::Once { group, digit });
            cells.iter().for_each(|&cell| self.attach(cell, digit, once));
        }
        if let Set::Total(total) = *set {
            self.add_sum(&Sum::new(Sum::terms(cells, 1), total));
        }
    }

    /// Makes the cells hold one of `sets`. If `with_total`, the table also has a
    /// column for the set's total, and that variable is returned.
    pub fn add_sets(
        &mut self,
        cells: &[usize],
        mut sets: Vec<Mask>,
        with_total: bool,
    ) -> Option<Facts> {
        sets.retain(|set| cells.iter().all(|&cell| self.digits[cell] & set != 0));
        let digits = sets.iter().fold(0, |digits, set| digits | set);
        cells.iter().for_each(|&cell| self.digits[cell] &= digits);

        let presence = self.add_placed_group(cells, digits);
        let group = presence.group;
        let mut columns: Vec<Facts> = presence.variables().collect();
        let total = with_total.then(|| {
            let mut totals: Vec<i32> = sets.iter().map(|&set| total_of(set)).collect();
            totals.sort_unstable();
            totals.dedup();
            self.add_variable(Variable::Total { group }, totals.into_iter())
        });
        columns.extend(total);

        let item = self.add_item(Item::Set { group });
        let labels = self.add_table(&columns);
        for set in sets {
            let has = digits_in(digits).map(|digit| Index::from(set & mask_of(digit) != 0));
            let positions = has.chain(total.and_then(|total| self.position(total, total_of(set))));
            let row = positions.zip(&labels).map(|(position, first)| first + position);
            self.add_row(std::iter::once(item).chain(row));
        }
        total
    }

    /// The digits that any of these cells may hold.
    pub fn digits_of(&self, cells: &[usize]) -> Mask {
        cells.iter().fold(0, |digits, &cell| digits | self.digits[cell])
    }
}
