//! The items and options that a player has left.
//!
//! Each item keeps its options as a set of bits, so a whole board is cheap to
//! copy for a trial.

use super::incidence::{Choice, Incidence, ItemId, cell_of, digit_of};
use crate::sudoku::encode::option;
use crate::sudoku::{Grid, Mask, PerCell, digits_in, mask_of};
use crate::variants::clue::{Clue, Masks};

/// Marks an item that a placed option covers. No item has this many options.
const COVERED: Mask = 1 << 31;

/// The options that are left part of the way through a solve.
#[derive(Clone)]
pub(super) struct Board<'a> {
    pub incidence: &'a Incidence<'a>,
    /// For each item, the options that it has left, or `COVERED`.
    left: Vec<Mask>,
    /// For each cell, the digit that has been placed in it, or 0.
    digits: PerCell<u8>,
}

impl<'a> Board<'a> {
    /// The board with a puzzle's marks and givens, which must not clash.
    pub fn new(incidence: &'a Incidence<'a>, puzzle: &Grid) -> Self {
        let left = incidence.options.iter().map(|options| (1 << options.len()) - 1).collect();
        let mut board =
            Self { incidence, left, digits: PerCell::from_elem(0, incidence.cells().len()) };
        for cell in puzzle.blanks() {
            for digit in digits_in(puzzle.all_digits() & !puzzle.allowed(cell)) {
                board.remove(option(cell, digit), &mut |_| ());
            }
        }
        for cell in puzzle.filled() {
            board.place(option(cell, puzzle.digits()[cell]), &mut |_| ());
        }
        board
    }

    /// Becomes a copy of another board of the same puzzle, without allocating.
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

    /// Whether an item still needs an option and has none.
    pub fn is_dead_end(&self, item: ItemId) -> bool {
        self.left[item as usize] == 0
    }

    /// Whether an option is neither placed nor ruled out.
    pub fn is_live(&self, choice: Choice) -> bool {
        let (item, bit) = self.incidence.spots[choice as usize][0];
        self.left[item as usize] & bit != 0
    }

    /// The items that must be covered and are not yet: cells first, then houses.
    pub fn open_items(&self) -> impl Iterator<Item = ItemId> + '_ {
        (0..self.incidence.primary_count as ItemId)
            .filter(|&item| self.left[item as usize] != COVERED)
    }

    /// The options that an item has left.
    pub fn options_of(&self, item: ItemId) -> impl Iterator<Item = Choice> + use<'a> {
        let options = self.incidence.options_of(item);
        digits_in(self.mask(item)).map(move |place| options[usize::from(place) - 1])
    }

    pub fn only_option(&self, item: ItemId) -> Option<Choice> {
        self.options_of(item).next().filter(|_| self.mask(item).is_power_of_two())
    }

    /// Whether a cell has its digit.
    pub fn is_filled(&self, cell: usize) -> bool {
        self.digits[cell] != 0
    }

    /// A cell's candidates, or the digit that has been placed in it.
    pub fn digits_left(&self, cell: usize) -> Mask {
        if self.is_filled(cell) { mask_of(self.digits[cell]) } else { self.left[cell] }
    }

    /// The digits that are left in each of a clue's cells.
    pub fn masks_of(&self, clue: &Clue<'_>) -> Masks {
        clue.cells.iter().map(|&cell| self.digits_left(cell)).collect()
    }

    /// Every option that is left, in reading order.
    pub fn options(&self) -> impl Iterator<Item = Choice> + '_ {
        self.incidence.cells().flat_map(|cell| self.options_of(cell))
    }

    /// The options left that clash with `choice`. Some come more than once.
    pub fn rivals(&self, choice: Choice) -> impl Iterator<Item = Choice> + '_ {
        let sharers = self.incidence.items_of(choice).flat_map(|item| self.options_of(item));
        sharers.filter(move |&other| other != choice)
    }

    /// If one of `choices` must hold, the options that go: those that clash with them all.
    pub fn common_rivals(&self, choices: &[Choice]) -> Vec<Choice> {
        let Some((&first, rest)) = choices.split_first() else { return Vec::new() };
        let with_rest =
            |&rival: &Choice| rest.iter().all(|&other| self.incidence.clash(rival, other));
        let mut rivals: Vec<Choice> = self.rivals(first).filter(with_rest).collect();
        rivals.sort_unstable();
        rivals.dedup();
        rivals
    }

    /// Rules an option out. `urgent` hears of each open item left with one option or none.
    #[inline]
    pub fn remove(&mut self, choice: Choice, urgent: &mut impl FnMut(ItemId)) {
        for &(item, bit) in &self.incidence.spots[choice as usize] {
            let left = self.left[item as usize] & !bit;
            self.left[item as usize] = left;
            let at_most_one = left & left.wrapping_sub(1) == 0;
            if at_most_one && left != COVERED && (item as usize) < self.incidence.primary_count {
                urgent(item);
            }
        }
    }

    /// Chooses an option: covers its items, and removes their other options.
    pub fn place(&mut self, choice: Choice, urgent: &mut impl FnMut(ItemId)) {
        self.digits[cell_of(choice)] = digit_of(choice);
        let spots = &self.incidence.spots[choice as usize];
        for &(item, bit) in spots {
            self.left[item as usize] = self.left[item as usize] & !bit | COVERED;
        }
        for &(item, _) in spots {
            for rival in self.options_of(item) {
                self.remove(rival, urgent);
            }
        }
    }
}

/// A board, and the puzzle that it came from.
pub(super) struct Position<'a> {
    pub board: Board<'a>,
    pub puzzle: &'a Grid,
    pub solution: &'a Grid,
}

impl Position<'_> {
    /// The options that are wrong. No rule can remove any other, so this saves
    /// trying to. It never justifies anything.
    pub fn suspects(&self) -> Vec<Choice> {
        let is_wrong =
            |&choice: &Choice| self.solution.digits()[cell_of(choice)] != digit_of(choice);
        self.board.options().filter(is_wrong).collect()
    }
}
