//! Two cells whose digits are related: dots, and the steps of most lines.

use super::Item;
use super::builder::Builder;
use crate::sudoku::cell::{Mask, digits_in, mask_of};

/// A relation is loose if it allows more than this share of all pairs of digits.
const LOOSE_PERCENT: u32 = 55;

impl Builder<'_> {
    /// `relation` has, for each digit of the first cell, those of the second that suit it.
    pub fn add_pair(&mut self, cells: [usize; 2], relation: &[Mask]) {
        let allowed: u32 = relation.iter().map(|partners| partners.count_ones()).sum();
        if allowed * 100 > LOOSE_PERCENT * relation.len().pow(2) as u32 {
            self.add_clashes(cells, relation);
        } else {
            self.add_pair_table(cells, relation);
        }
    }

    fn add_pair_table(&mut self, [first, second]: [usize; 2], relation: &[Mask]) {
        let columns = [first, second].map(|cell| self.cell_variable(cell));
        let labels = self.add_table(&columns);
        for digit in digits_in(self.digits[first]) {
            let same = if self.are_apart(first, second) { mask_of(digit) } else { 0 };
            let partners = relation[usize::from(digit) - 1] & self.digits[second] & !same;
            for partner in digits_in(partners) {
                let label = |column: usize, digit: u8| {
                    let position = self.position(columns[column], digit.into());
                    labels[column] + position.expect("a cell never gains a digit")
                };
                self.add_row([label(0, digit), label(1, partner)]);
            }
        }
    }

    /// A loose relation would make a long table that seldom rules anything out.
    /// Instead, each digit shares a secondary item with those that it may not meet.
    fn add_clashes(&mut self, [first, second]: [usize; 2], relation: &[Mask]) {
        for digit in digits_in(self.digits[first]) {
            let rivals = self.digits[second] & !relation[usize::from(digit) - 1];
            if rivals != 0 {
                let item =
                    self.add_item(Item::Clash { cells: [first as u16, second as u16], digit });
                self.attach(first, digit, item);
                digits_in(rivals).for_each(|rival| self.attach(second, rival, item));
            }
        }
    }
}
