//! The items and options of `sudoku::encode`, listed both ways for looking up.

use crate::cover::Index;
use crate::sudoku::encode::{Item, meaning, option};
use crate::sudoku::tables::{House, Tables};
use crate::sudoku::{Mask, Rules, digits_in};
use crate::variants::clue::Clue;
use smallvec::SmallVec;
use std::ops::Range;

/// An option's number. `Option` is taken.
pub(super) type Choice = Index;

/// An item's number.
pub(super) type ItemId = Index;

pub(super) fn cell_of(choice: Choice) -> usize {
    meaning(choice).0
}

pub(super) fn digit_of(choice: Choice) -> u8 {
    meaning(choice).1
}

/// Those of `choices` that have the same digit as `model`.
pub(super) fn with_digit_of(model: Choice, choices: &[Choice]) -> Vec<Choice> {
    choices.iter().copied().filter(|&choice| digit_of(choice) == digit_of(model)).collect()
}

/// The options in a clue's cells that `masks` has and `kept` lacks.
pub(super) fn lost(clue: &Clue<'_>, masks: &[Mask], kept: &[Mask]) -> Vec<Choice> {
    let of_cell = |(n, &cell): (usize, &usize)| {
        digits_in(masks[n] & !kept[n]).map(move |digit| option(cell, digit))
    };
    clue.cells.iter().enumerate().flat_map(of_cell).collect()
}

/// Which options cover which items. It never changes during a solve.
pub(super) struct Incidence<'a> {
    pub tables: &'a Tables,
    /// Cages and lines have no items here. Each is asked in turn what it allows.
    pub clues: Vec<Clue<'a>>,
    pub primary_count: usize,
    /// For each item, its options: a cell's by digit, a house's by position.
    pub options: Vec<SmallVec<[Choice; 9]>>,
    /// For each option, its items, and the bit that stands for it in each.
    pub spots: Vec<SmallVec<[(ItemId, Mask); 4]>>,
}

impl<'a> Incidence<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let tables = rules.tables();
        let cells = tables.size * tables.size;
        let mut options: Vec<SmallVec<[Choice; 9]>> = vec![SmallVec::new(); tables.item_count()];
        let mut spots = vec![SmallVec::new(); option(cells, 0) as usize];
        for cell in 0..cells {
            for digit in 1..=tables.size as u8 {
                let choice = option(cell, digit);
                for item in tables.items_of(cell, digit) {
                    spots[choice as usize].push((item, 1 << options[item as usize].len()));
                    options[item as usize].push(choice);
                }
            }
        }
        Self { tables, clues: rules.clues(), primary_count: tables.primary_count(), options, spots }
    }

    /// A table with `value` for every option.
    pub fn per_option<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.spots.len()]
    }

    /// The items of the cells. A cell's item has the cell's own number.
    pub fn cells(&self) -> Range<ItemId> {
        0..self.tables.size.pow(2) as ItemId
    }

    /// Every option of an item, ruled out or not.
    pub fn options_of(&self, item: ItemId) -> &[Choice] {
        &self.options[item as usize]
    }

    pub fn items_of(&self, choice: Choice) -> impl Iterator<Item = ItemId> + '_ {
        self.spots[choice as usize].iter().map(|&(item, _)| item)
    }

    pub fn covers(&self, choice: Choice, item: ItemId) -> bool {
        self.items_of(choice).any(|own| own == item)
    }

    /// Whether two different options share an item, so that one rules out the other.
    pub fn clash(&self, one: Choice, other: Choice) -> bool {
        let ((cell, digit), (other_cell, other_digit)) = (meaning(one), meaning(other));
        if cell == other_cell {
            return digit != other_digit;
        }
        digit == other_digit && self.items_of(one).any(|item| self.covers(other, item))
    }

    /// The items that every one of `choices` covers.
    pub fn shared_items<'s>(&'s self, choices: &'s [Choice]) -> impl Iterator<Item = ItemId> + 's {
        let items = choices.first().into_iter().flat_map(|&first| self.items_of(first));
        items.filter(|&item| choices.iter().all(|&choice| self.covers(choice, item)))
    }

    /// The options in a clue's cells that `masks` leaves out.
    pub fn gone_from(&self, clue: usize, masks: &[Mask]) -> Vec<Choice> {
        let clue = &self.clues[clue];
        lost(clue, &vec![(1 << self.tables.size) - 1; masks.len()], masks)
    }

    /// The house of an item such as "row 1 has 3".
    pub fn house_of(&self, item: ItemId) -> Option<&'a House> {
        match self.tables.item(item) {
            Item::House { house, .. } => Some(&self.tables.houses[house]),
            Item::Cell(_) | Item::Pair { .. } => None,
        }
    }
}
