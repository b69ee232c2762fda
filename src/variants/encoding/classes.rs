//! Digits that a table cannot tell apart share its rows.
//!
//! An entropic line asks only whether a digit is low, middle or high. So its tables
//! have a column for the cell's *class*, and a third of the rows.

use super::builder::{Builder, Classes, Facts};
use super::matrix::{Item, Variable};
use crate::cover::Index;
use crate::sudoku::cell::{Mask, digits_in, mask_of};
use smallvec::SmallVec;

/// A variable for a cell's digit or class.
pub(super) struct Column {
    pub facts: Facts,
    /// One digit to stand for each value that is still open, with that value's position.
    pub values: SmallVec<[(u8, Index); 9]>,
}

/// Splits each class into the digits that are in `digits`, and those that are not.
pub(super) fn refine(classes: &mut Classes, digits: Mask) {
    for at in 0..classes.len() {
        let (inside, outside) = (classes[at] & digits, classes[at] & !digits);
        if inside != 0 && outside != 0 {
            classes[at] = inside;
            classes.push(outside);
        }
    }
}

/// The digit that stands for a class.
pub(super) fn lowest(class: Mask) -> u8 {
    class.trailing_zeros() as u8 + 1
}

impl Builder<'_> {
    /// A column for `cell`, in a table that treats the digits of each class alike.
    pub fn column(&mut self, cell: usize, classes: &[Mask]) -> Column {
        let digits = self.digits[cell];
        let mut classes: Classes = classes.iter().map(|class| class & digits).collect();
        classes.retain(|class| *class != 0);
        // A variable of its own has a cost, which a few rows less do not repay.
        if 4 * classes.len() > 3 * digits.count_ones() as usize {
            return self.digit_column(cell);
        }
        classes.sort_unstable();
        let values = classes.iter().map(|&class| lowest(class)).zip(0..).collect();
        let key = (cell, classes);
        if let Some(&facts) = self.classes.get(&key) {
            return Column { facts, values };
        }
        let facts =
            self.add_variable(Variable::Class(cell), key.1.iter().map(|&class| class as i32));
        for (fact, &class) in (facts.first..).zip(&key.1) {
            let either = self.add_item(Item::Either { fact });
            digits_in(class).for_each(|digit| self.attach(cell, digit, either));
            self.denials[fact as usize].push(either);
        }
        self.classes.insert(key, facts);
        Column { facts, values }
    }

    /// A column with a value for each digit.
    pub fn digit_column(&mut self, cell: usize) -> Column {
        let facts = self.cell_variable(cell);
        let values = self.facts(facts).iter().map(|fact| fact.value as u8).zip(0..);
        let is_open = |&(digit, _): &(u8, Index)| self.digits[cell] & mask_of(digit) != 0;
        Column { facts, values: values.filter(is_open).collect() }
    }
}
