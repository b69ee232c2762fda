//! Deductions in a player's words. This file has the names of things.

mod constraints;
mod hints;
mod matrix_terms;
mod proofs;
mod reasons;

use super::incidence::{Incidence, ItemId, OptionId};
use crate::sudoku::numbering::meaning;
use crate::sudoku::{Candidate, Cell, Symbols};
use crate::text::list;
use std::collections::BTreeMap;

pub(super) struct Wording<'a> {
    pub incidence: &'a Incidence<'a>,
    pub symbols: &'a Symbols,
}

impl Wording<'_> {
    pub fn candidate(&self, option: OptionId) -> Candidate {
        let (cell, digit) = meaning(option);
        Candidate::new(Cell::at(cell, self.incidence.tables.size), digit)
    }

    /// "r1c2"
    pub fn cell(&self, option: OptionId) -> String {
        self.candidate(option).cell().to_string()
    }

    /// "r1c2 or r1c3"
    fn cells(&self, options: &[OptionId], conjunction: &str) -> String {
        list(options.iter().map(|&option| self.cell(option)), conjunction)
    }

    /// "3 and 4"
    fn digits(&self, digits: impl IntoIterator<Item = u8>, conjunction: &str) -> String {
        list(digits.into_iter().map(|digit| self.symbols.text(digit)), conjunction)
    }

    /// "3"
    pub fn digit(&self, option: OptionId) -> String {
        self.symbols.text(meaning(option).1)
    }

    /// "r1c2=3"
    pub fn holds(&self, option: OptionId) -> String {
        format!("{}={}", self.cell(option), self.digit(option))
    }

    /// "r1c2 is not 3"
    pub fn fails(&self, option: OptionId) -> String {
        format!("{} is not {}", self.cell(option), self.digit(option))
    }

    /// "r1c2=3", or "r1c2 or r1c3 is 3".
    fn any_holds(&self, group: &[OptionId]) -> String {
        match *group {
            [only] => self.holds(only),
            _ => format!("{} is {}", self.cells(group, "or"), self.digit(group[0])),
        }
    }

    /// "r1c2 is not 3", or "r1c2 and r1c3 are not 3".
    fn all_fail(&self, group: &[OptionId]) -> String {
        match *group {
            [only] => self.fails(only),
            _ => format!("{} are not {}", self.cells(group, "and"), self.digit(group[0])),
        }
    }

    /// Where an item is: "r1c2" or "row 1".
    pub fn place(&self, item: ItemId) -> String {
        match self.incidence.house_of(item) {
            Some(house) => house.to_string(),
            None => self.cell(self.incidence.options_of(item)[0]),
        }
    }

    /// The digit of an item such as "row 1 has 3".
    fn item_digit(&self, item: ItemId) -> String {
        self.digit(self.incidence.options_of(item)[0])
    }

    /// "r1c2 and r1c3", or "rows 1 and 4".
    pub fn places(&self, items: &[ItemId]) -> String {
        let number = |&item: &ItemId| Some(self.incidence.house_of(item)?.label.clone());
        match items.iter().map(number).collect::<Option<Vec<String>>>() {
            Some(numbers) => {
                let first = self.place(items[0]);
                let kind = first.split(' ').next().unwrap_or_default();
                format!("{kind}s {}", list(numbers, "and"))
            }
            None => list(items.iter().map(|&item| self.place(item)), "and"),
        }
    }

    /// "remove 3 from r1c2 and r1c3; 4 and 5 from r1c4"
    fn removal(&self, options: &[OptionId]) -> String {
        let mut digits_of: BTreeMap<Cell, Vec<u8>> = BTreeMap::new();
        for candidate in options.iter().map(|&option| self.candidate(option)) {
            digits_of.entry(candidate.cell()).or_default().push(candidate.digit());
        }
        let mut cells_of: BTreeMap<Vec<u8>, Vec<String>> = BTreeMap::new();
        for (cell, digits) in digits_of {
            cells_of.entry(digits).or_default().push(cell.to_string());
        }
        let groups = cells_of.into_iter().map(|(digits, cells)| {
            let digits = self.digits(digits, "and");
            format!("{digits} from {}", list(cells, "and"))
        });
        format!("remove {}", groups.collect::<Vec<String>>().join("; "))
    }

    /// "r1c2=3 (last place in row 1)"
    fn last_option(&self, item: ItemId, group: &[OptionId]) -> String {
        let (holds, plural) = (self.any_holds(group), if group.len() > 1 { "s" } else { "" });
        match self.incidence.house_of(item) {
            Some(house) => format!("{holds} (last place{plural} in {house})"),
            None => format!("{holds} (last candidate)"),
        }
    }
}
