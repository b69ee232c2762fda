//! Deductions that count options: singles, locked candidates, subsets and fish.

use super::board::Board;
use super::deduction::{Deduction, Reason};
use super::incidence::{Choice, ItemId};
use super::{Rating, Technique};
use crate::sudoku::tables::{House, HouseKind};
use crate::sudoku::{Mask, digits_in};
use smallvec::SmallVec;

pub(super) fn is_box(house: &House) -> bool {
    matches!(house.kind, HouseKind::Box | HouseKind::Region)
}

/// An item with one option left must take it. Players spot those in boxes first.
pub(super) fn hidden_single(board: &Board<'_>) -> Option<Deduction> {
    let singles = board.open_items().filter_map(|item| {
        let choice = board.only_option(item)?;
        let tenths = if is_box(board.incidence.house_of(item)?) { 12 } else { 15 };
        let reason = Reason::Single { item, choice };
        Some(Deduction::placing(Technique::HiddenSingle, Rating::tenths(tenths), reason))
    });
    singles.min_by_key(|single| single.rating)
}

pub(super) fn naked_single(board: &Board<'_>, rating: Rating) -> Option<Deduction> {
    board.incidence.cells().find_map(|item| {
        let reason = Reason::Single { item, choice: board.only_option(item)? };
        Some(Deduction::placing(Technique::NakedSingle, rating, reason))
    })
}

/// An item must take one of its options, so whatever clashes with them all goes.
/// That is called pointing in a box, and claiming in any other house.
pub(super) fn locked(
    board: &Board<'_>,
    technique: Technique,
    rating: Rating,
) -> impl Iterator<Item = Deduction> {
    let in_boxes = technique == Technique::Pointing;
    let wanted = move |&item: &ItemId| board.incidence.house_of(item).map(is_box) == Some(in_boxes);
    board.open_items().filter(wanted).filter_map(move |item| {
        let choices: Vec<Choice> = board.options_of(item).collect();
        let remove = board.common_rivals(&choices);
        Deduction::removing(remove, technique, rating, Reason::Locked { item, choices })
    })
}

/// Which items are to lie within which.
#[derive(Clone, Copy)]
pub(super) enum SubsetKind {
    /// A house's cells within its digits.
    Naked,
    /// A house's digits within its cells.
    Hidden,
    /// A digit's rows within its columns, or its columns within its rows.
    Fish,
}

/// Items that share no option with each other.
pub(super) type Side = SmallVec<[ItemId; 9]>;

pub(super) fn cells_of(house: &House) -> Side {
    house.cells.iter().map(|&cell| cell as ItemId).collect()
}

/// The members of a side that stand at these positions.
pub(super) fn at_positions(side: &[ItemId], positions: Mask) -> Vec<ItemId> {
    digits_in(positions).map(|n| side[usize::from(n) - 1]).collect()
}

/// Pairs of sides in which each base's `n`th option lies in the `n`th cover.
pub(super) fn families(board: &Board<'_>, kind: SubsetKind) -> Vec<(Side, Side)> {
    let tables = board.incidence.tables;
    let (size, digits) = (tables.size, 1..=tables.size as u8);
    let houses = tables.houses.iter().enumerate().map(|(number, house)| -> (Side, Side) {
        (cells_of(house), digits.clone().map(|digit| tables.house_item(number, digit)).collect())
    });
    let lines = |first: usize, digit: u8| -> Side {
        (first..first + size).map(|line| tables.house_item(line, digit)).collect()
    };
    match kind {
        SubsetKind::Naked => houses.collect(),
        SubsetKind::Hidden => houses.map(|(cells, digits)| (digits, cells)).collect(),
        SubsetKind::Fish => (digits.clone())
            .flat_map(|d| [(lines(0, d), lines(size, d)), (lines(size, d), lines(0, d))])
            .collect(),
    }
}

/// So many items need as many different options. If those all lie within as many
/// other items, they use them up, and every other option of those items goes.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub technique: Technique,
    pub kind: SubsetKind,
    pub size: usize,
}

impl Subset {
    /// The first such deduction of which `accept` makes something.
    pub fn find(
        self,
        board: &Board<'_>,
        rating: Rating,
        accept: impl Fn(Deduction) -> Option<Deduction>,
    ) -> Option<Deduction> {
        families(board, self.kind).into_iter().find_map(|(bases, covers)| {
            tight_sets(board, &bases, self.size, self.size, |bases, within| {
                let covers = at_positions(&covers, within);
                let remove = outside(board, &covers, bases);
                let reason = Reason::Subset { bases: bases.to_vec(), covers };
                accept(Deduction::removing(remove, self.technique, rating, reason)?)
            })
        })
    }
}

/// The options of `items` that cover none of `others`, in reading order.
pub(super) fn outside(board: &Board<'_>, items: &[ItemId], others: &[ItemId]) -> Vec<Choice> {
    let mut choices: Vec<Choice> = (items.iter())
        .flat_map(|&item| board.options_of(item))
        .filter(|&choice| !others.iter().any(|&other| board.incidence.covers(choice, other)))
        .collect();
    choices.sort_unstable();
    choices
}

/// Offers `conclude` each set of `size` open `items` whose options lie within at
/// most `spread` positions, with those positions, until it concludes something.
pub(super) fn tight_sets(
    board: &Board<'_>,
    items: &[ItemId],
    size: usize,
    spread: usize,
    conclude: impl Fn(&[ItemId], Mask) -> Option<Deduction>,
) -> Option<Deduction> {
    let items: Side =
        items.iter().copied().filter(|&item| (1..=spread).contains(&board.count(item))).collect();
    TightSets { board, size, spread, conclude, chosen: Side::new() }.extend(&items, 0)
}

struct TightSets<'a, F> {
    board: &'a Board<'a>,
    size: usize,
    spread: usize,
    conclude: F,
    chosen: Side,
}

impl<F: Fn(&[ItemId], Mask) -> Option<Deduction>> TightSets<'_, F> {
    /// Adds items from `rest` to those chosen, whose options lie `within` these positions.
    fn extend(&mut self, rest: &[ItemId], within: Mask) -> Option<Deduction> {
        if within.count_ones() as usize > self.spread {
            return None;
        }
        if self.chosen.len() == self.size {
            return (self.conclude)(&self.chosen, within);
        }
        rest.iter().enumerate().find_map(|(n, &item)| {
            self.chosen.push(item);
            let found = self.extend(&rest[n + 1..], within | self.board.mask(item));
            self.chosen.pop();
            found
        })
    }
}
