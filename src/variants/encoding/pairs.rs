//! Two cells whose digits are related: dots, and the steps of most lines.

use super::builder::{Builder, Classes};
use super::classes::{lowest, refine};
use super::matrix::Item;
use crate::sudoku::cell::{Mask, digits_in, mask_of};

/// A relation is loose if it allows more than this share of all pairs.
const LOOSE_PERCENT: usize = 60;

impl Builder<'_> {
    /// `relation` has, for each digit of the first cell, those of the second that suit it.
    pub fn add_pair(&mut self, cells: [usize; 2], relation: &[Mask]) {
        let (firsts, seconds) = classes_of(relation);
        let suits =
            |first: Mask, second: Mask| relation[usize::from(lowest(first)) - 1] & second != 0;
        let class_rows =
            |&first: &Mask| seconds.iter().filter(|&&second| suits(first, second)).count();
        let by_class: usize = firsts.iter().map(class_rows).sum();
        let by_digit: usize = relation.iter().map(|partners| partners.count_ones() as usize).sum();
        let is_loose = |allowed: usize, all: usize| allowed * 100 > LOOSE_PERCENT * all;
        if is_loose(by_digit, relation.len().pow(2))
            && is_loose(by_class, firsts.len() * seconds.len())
        {
            return self.add_clashes(cells, relation, &firsts);
        }
        // Only a table of digits can say that cells of one house differ.
        let uses_classes = 2 * by_class <= by_digit;
        let [first, second] = [(cells[0], firsts), (cells[1], seconds)].map(|(cell, classes)| {
            if uses_classes { self.column(cell, &classes) } else { self.digit_column(cell) }
        });
        let must_differ = !uses_classes && self.are_apart(cells[0], cells[1]);
        let labels = self.add_table(&[first.facts, second.facts]);
        for &(digit, at) in &first.values {
            let same = if must_differ { mask_of(digit) } else { 0 };
            let partners = relation[usize::from(digit) - 1] & !same;
            for &(_, other) in second.values.iter().filter(|value| partners & mask_of(value.0) != 0)
            {
                self.add_row([labels[0] + at, labels[1] + other]);
            }
        }
    }

    /// A loose relation would make a long table that seldom rules anything out.
    /// Instead, each class shares a secondary item with the digits that it may not meet.
    fn add_clashes(&mut self, [first, second]: [usize; 2], relation: &[Mask], classes: &[Mask]) {
        for &class in classes {
            let digits = class & self.digits[first];
            let rivals = self.digits[second] & !relation[usize::from(lowest(class)) - 1];
            if digits != 0 && rivals != 0 {
                let item =
                    self.add_item(Item::Clash { cells: [first as u16, second as u16], digits });
                digits_in(digits).for_each(|digit| self.attach(first, digit, item));
                digits_in(rivals).for_each(|rival| self.attach(second, rival, item));
            }
        }
    }
}

/// The digits of the first cell that have the same partners, and those of the second.
fn classes_of(relation: &[Mask]) -> (Classes, Classes) {
    let mut firsts = Classes::new();
    let mut seconds = Classes::from_slice(&[(1 << relation.len()) - 1]);
    for (digit, &partners) in (1..).zip(relation) {
        match firsts.iter_mut().find(|class| relation[usize::from(lowest(**class)) - 1] == partners)
        {
            Some(class) => *class |= mask_of(digit),
            None => {
                firsts.push(mask_of(digit));
                refine(&mut seconds, partners);
            }
        }
    }
    (firsts, seconds)
}
