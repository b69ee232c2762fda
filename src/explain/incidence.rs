//! The items and options of `sudoku::encode`, listed both ways for looking up.

use super::local::gather::local_rules;
use super::local::rule::LocalRule;
use super::sight::{Sight, cages};
use crate::cover::Index;
use crate::sudoku::numbering::{self, meaning};
use crate::sudoku::tables::{House, Tables};
use crate::sudoku::{Constraint, Grid, Mask, digits_in};
use smallvec::SmallVec;
use std::ops::Range;
use std::rc::Rc;

pub(super) type OptionId = Index;
pub(super) type ItemId = Index;

/// Items that share no option with each other. In a pair of sides, the `n`th option of each
/// item of one lies in the `n`th item of the other.
pub(super) type Side = SmallVec<[ItemId; 9]>;

pub(super) fn cell_of(option: OptionId) -> usize {
    meaning(option).0
}

pub(super) fn digit_of(option: OptionId) -> u8 {
    meaning(option).1
}

/// The options that put one of `digits` in `cell`.
pub(super) fn options_in(cell: usize, digits: Mask) -> impl Iterator<Item = OptionId> {
    digits_in(digits).map(move |digit| numbering::option(cell, digit))
}

/// Those of `options` that have the same digit as `model`.
pub(super) fn with_digit_of(model: OptionId, options: &[OptionId]) -> Vec<OptionId> {
    options.iter().copied().filter(|&option| digit_of(option) == digit_of(model)).collect()
}

/// Which options cover which items. It never changes during a solve.
pub(super) struct Incidence<'a> {
    pub tables: &'a Tables,
    pub sight: Rc<Sight>,
    /// Cages and lines have no primary items here. Each is asked in turn what it allows.
    pub rules: Vec<LocalRule<'a>>,
    pub primary_count: usize,
    /// For each item, its options: a cell's by digit, a house's by cell.
    pub options: Vec<SmallVec<[OptionId; 9]>>,
    /// For each option, its items, and the bit that stands for it in each.
    pub spots: Vec<SmallVec<[(ItemId, Mask); 4]>>,
    /// For each house, its cells and its digits.
    pub house_sides: Vec<[Side; 2]>,
    /// For each digit, its rows and its columns, and then its columns and its rows.
    pub line_sides: Vec<[Side; 2]>,
    /// For each primary item, its house if it has one.
    houses: Vec<Option<&'a House>>,
    /// The last items are secondary: one for each digit of each of these.
    cages: Vec<&'a Constraint>,
}

impl<'a> Incidence<'a> {
    pub fn new(puzzle: &'a Grid) -> Self {
        let (tables, sight) = (puzzle.rules().tables(), Rc::new(Sight::new(puzzle.rules())));
        let (size, cell_count) = (tables.size, sight.cell_count);
        let houses = tables.houses.iter().flat_map(|house| std::iter::repeat_n(Some(house), size));
        let digits = 1..=size as u8;
        let sides = |(number, house): (usize, &House)| -> [Side; 2] {
            let cells = house.cells.iter().map(|&cell| cell as ItemId).collect();
            [cells, digits.clone().map(|digit| tables.house_item(number, digit)).collect()]
        };
        let lines = |digit: u8, firsts: [usize; 2]| -> [Side; 2] {
            firsts.map(|first| (first..first + size).map(|n| tables.house_item(n, digit)).collect())
        };
        let both_ways = |digit: u8| [lines(digit, [0, size]), lines(digit, [size, 0])];
        let mut incidence = Self {
            tables,
            rules: local_rules(puzzle, &sight),
            sight,
            primary_count: tables.primary_count(),
            options: (0..tables.item_count()).map(|_| SmallVec::new()).collect(),
            spots: (0..numbering::option(cell_count, 0)).map(|_| SmallVec::new()).collect(),
            house_sides: tables.houses.iter().enumerate().map(sides).collect(),
            line_sides: digits.clone().flat_map(both_ways).collect(),
            houses: std::iter::repeat_n(None, cell_count).chain(houses).collect(),
            cages: Vec::new(),
        };
        for option in (0..cell_count).flat_map(|cell| options_in(cell, puzzle.all_digits())) {
            for item in tables.items_of(cell_of(option), digit_of(option)) {
                incidence.join(option, item);
            }
        }
        for (constraint, cells) in cages(puzzle.rules()) {
            incidence.cages.push(constraint);
            for digit in digits.clone() {
                let item = incidence.options.len() as ItemId;
                incidence.options.push(SmallVec::new());
                cells.iter().for_each(|&cell| incidence.join(numbering::option(cell, digit), item));
            }
        }
        incidence
    }

    fn join(&mut self, option: OptionId, item: ItemId) {
        let options = &mut self.options[item as usize];
        self.spots[option as usize].push((item, 1 << options.len()));
        options.push(option);
    }

    /// A table with `value` for every option.
    pub fn per_option<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.spots.len()]
    }

    /// The items of the cells. A cell's item has the cell's own number.
    pub fn cells(&self) -> Range<ItemId> {
        0..self.sight.cell_count as ItemId
    }

    /// Every option of an item, ruled out or not.
    #[inline]
    pub fn options_of(&self, item: ItemId) -> &[OptionId] {
        &self.options[item as usize]
    }

    pub fn items_of(&self, option: OptionId) -> impl Iterator<Item = ItemId> + '_ {
        self.spots[option as usize].iter().map(|&(item, _)| item)
    }

    pub fn covers(&self, option: OptionId, item: ItemId) -> bool {
        self.items_of(option).any(|own| own == item)
    }

    /// Whether two different options share an item, so that one rules out the other.
    #[inline]
    pub fn clash(&self, one: OptionId, other: OptionId) -> bool {
        let ((cell, digit), (other_cell, other_digit)) = (meaning(one), meaning(other));
        if digit == other_digit { self.sight.sees(cell, other_cell) } else { cell == other_cell }
    }

    /// The items that every one of `options` covers.
    pub fn shared_items<'s>(
        &'s self,
        options: &'s [OptionId],
    ) -> impl Iterator<Item = ItemId> + 's {
        let items = options.first().into_iter().flat_map(|&first| self.items_of(first));
        items.filter(|&item| options.iter().all(|&option| self.covers(option, item)))
    }

    /// The options in a rule's cells that `masks` leaves out.
    pub fn gone_from(&self, rule: usize, masks: &[Mask]) -> Vec<OptionId> {
        let (all, cells) = ((1 << self.tables.size) - 1, self.rules[rule].cells.iter());
        cells.zip(masks).flat_map(|(&cell, mask)| options_in(cell, all & !mask)).collect()
    }

    /// The house of an item such as "row 1 has 3".
    #[inline]
    pub fn house_of(&self, item: ItemId) -> Option<&'a House> {
        *self.houses.get(item as usize)?
    }

    /// The constraint of an item such as "this cage has at most one 3".
    pub fn cage_of(&self, item: ItemId) -> Option<&'a Constraint> {
        Some(self.cages[(item as usize).checked_sub(self.tables.item_count())? / self.tables.size])
    }
}
