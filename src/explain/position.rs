//! The items and options that a player has left.
//!
//! Each item keeps its options as a set of bits, so a whole position is cheap to
//! copy for a trial.

use super::incidence::{Incidence, ItemId, OptionId, cell_of, digit_of};
use super::local::rule::LocalRule;
use super::local::ways::Masks;
use crate::sudoku::numbering;
use crate::sudoku::{Grid, Mask, PerCell, digits_in, mask_of};

/// Marks an item that a placed option covers. No item has this many options.
const COVERED: Mask = 1 << 31;

/// The options that are left part of the way through a solve.
#[derive(Clone)]
pub(super) struct Position<'a> {
    pub incidence: &'a Incidence<'a>,
    /// For each item, the options that it has left, or `COVERED`.
    left: Vec<Mask>,
    /// For each cell, the digit that has been placed in it, or 0.
    digits: PerCell<u8>,
}

impl<'a> Position<'a> {
    /// The position with a puzzle's marks and givens, which must not clash.
    pub fn new(incidence: &'a Incidence<'a>, puzzle: &Grid) -> Self {
        let left = incidence.options.iter().map(|options| (1 << options.len()) - 1).collect();
        let mut position =
            Self { incidence, left, digits: PerCell::from_elem(0, incidence.cells().len()) };
        for cell in puzzle.blanks() {
            for digit in digits_in(puzzle.all_digits() & !puzzle.allowed(cell)) {
                position.remove(numbering::option(cell, digit), &mut |_| ());
            }
        }
        for cell in puzzle.filled() {
            position.place(numbering::option(cell, puzzle.digits()[cell]), &mut |_| ());
        }
        position
    }

    /// Becomes a copy of another position of the same puzzle, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.left.copy_from_slice(&other.left);
        self.digits.copy_from_slice(&other.digits);
    }

    /// Bit `n` is set if the item's `n`th option is left.
    pub fn mask(&self, item: ItemId) -> Mask {
        self.left[item as usize] & !COVERED
    }

    pub fn count(&self, item: ItemId) -> usize {
        self.mask(item).count_ones() as usize
    }

    pub fn has_at_most_one(&self, item: ItemId) -> bool {
        self.mask(item) & self.mask(item).wrapping_sub(1) == 0
    }

    pub fn has_two(&self, item: ItemId) -> bool {
        let but_one = self.mask(item) & self.mask(item).wrapping_sub(1);
        but_one != 0 && but_one & (but_one - 1) == 0
    }

    /// Whether an item still needs an option and has none.
    pub fn is_dead_end(&self, item: ItemId) -> bool {
        self.left[item as usize] == 0
    }

    /// Whether an option is neither placed nor ruled out.
    pub fn is_live(&self, option: OptionId) -> bool {
        let (item, bit) = self.incidence.spots[option as usize][0];
        self.left[item as usize] & bit != 0
    }

    /// The items that must be covered and are not yet: cells first, then houses.
    pub fn open_items(&self) -> impl Iterator<Item = ItemId> + '_ {
        (0..self.incidence.primary_count as ItemId)
            .filter(|&item| self.left[item as usize] != COVERED)
    }

    /// The options that an item has left.
    pub fn options_of(&self, item: ItemId) -> impl Iterator<Item = OptionId> + Clone + use<'a> {
        let options = self.incidence.options_of(item);
        digits_in(self.mask(item)).map(move |place| options[usize::from(place) - 1])
    }

    pub fn only_option(&self, item: ItemId) -> Option<OptionId> {
        if self.has_at_most_one(item) { self.options_of(item).next() } else { None }
    }

    /// Whether a cell has its digit.
    pub fn is_filled(&self, cell: usize) -> bool {
        self.digits[cell] != 0
    }

    /// A cell's candidates, or the digit that has been placed in it.
    pub fn digits_left(&self, cell: usize) -> Mask {
        if self.is_filled(cell) { mask_of(self.digits[cell]) } else { self.left[cell] }
    }

    /// The digits that are left in each of a rule's cells.
    pub fn masks_of(&self, rule: &LocalRule<'_>) -> Masks {
        rule.cells.iter().map(|&cell| self.digits_left(cell)).collect()
    }

    /// Every option that is left, in reading order.
    pub fn options(&self) -> impl Iterator<Item = OptionId> + '_ {
        self.incidence.cells().flat_map(|cell| self.options_of(cell))
    }

    /// Those of the options left that `solution` does not have.
    pub fn options_outside(&self, solution: &Grid) -> Vec<OptionId> {
        self.options()
            .filter(|&option| solution.digits()[cell_of(option)] != digit_of(option))
            .collect()
    }

    /// `grid` with the digits that have been placed, and the candidates as its pencil marks.
    pub fn pencilled(&self, grid: &Grid) -> Grid {
        let mut pencilled = Grid::from_parts(grid.rules().clone(), self.digits.clone());
        for cell in (0..self.digits.len()).filter(|&cell| !self.is_filled(cell)) {
            pencilled.restrict(cell, self.left[cell]);
        }
        pencilled
    }

    /// The options left that clash with `option`. Some come more than once.
    pub fn rivals(&self, option: OptionId) -> impl Iterator<Item = OptionId> + '_ {
        let sharers = self.incidence.items_of(option).flat_map(|item| self.options_of(item));
        sharers.filter(move |&other| other != option)
    }

    /// If one of `options` must hold, the options that go: those that clash with them all.
    pub fn common_rivals(&self, options: &[OptionId]) -> Vec<OptionId> {
        let Some((&first, rest)) = options.split_first() else { return Vec::new() };
        let with_rest =
            |&rival: &OptionId| rest.iter().all(|&other| self.incidence.clash(rival, other));
        let mut rivals: Vec<OptionId> = self.rivals(first).filter(with_rest).collect();
        rivals.sort_unstable();
        rivals.dedup();
        rivals
    }

    /// Rules an option out. `urgent` hears of each open item left with one option or none.
    #[inline]
    pub fn remove(&mut self, option: OptionId, urgent: &mut impl FnMut(ItemId)) {
        for &(item, bit) in &self.incidence.spots[option as usize] {
            let left = self.left[item as usize] & !bit;
            self.left[item as usize] = left;
            let at_most_one = left & left.wrapping_sub(1) == 0;
            if at_most_one && left != COVERED && (item as usize) < self.incidence.primary_count {
                urgent(item);
            }
        }
    }

    /// Chooses an option: covers its items, and removes their other options.
    pub fn place(&mut self, option: OptionId, urgent: &mut impl FnMut(ItemId)) {
        self.digits[cell_of(option)] = digit_of(option);
        let spots = &self.incidence.spots[option as usize];
        for &(item, bit) in spots {
            self.left[item as usize] = self.left[item as usize] & !bit | COVERED;
        }
        for &(item, _) in spots {
            for rival in self.options_of(item) {
                self.remove(rival, urgent);
            }
        }
    }

    /// Places every item's only option, until no item has just one.
    pub fn place_singles(&mut self) {
        let mut urgent: Vec<ItemId> =
            self.open_items().filter(|&item| self.has_at_most_one(item)).collect();
        while let Some(item) = urgent.pop() {
            if let Some(option) = self.only_option(item) {
                self.place(option, &mut |item| urgent.push(item));
            }
        }
    }
}
