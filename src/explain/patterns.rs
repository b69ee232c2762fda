//! Deductions that count options: singles, locked candidates, subsets and fish.

use super::deduction::{Deduction, Reason};
use super::incidence::{ItemId, OptionId};
use super::position::Position;
use super::rating::Rating;
use super::technique::Technique;
use crate::sudoku::tables::{House, HouseKind};
use crate::sudoku::{MAX_SIZE, Mask, digits_in};

/// The rating of the hardest single.
pub(super) const NAKED_SINGLE: Rating = Rating::tenths(23);

pub(super) fn is_box(house: &House) -> bool {
    matches!(house.kind, HouseKind::Box | HouseKind::Region)
}

/// An item with one option left must take it. Players spot those in boxes first.
pub(super) fn hidden_single(position: &Position<'_>) -> Option<Deduction> {
    let in_boxes = |wanted: bool, tenths: u8| {
        let mut items = position.open_items().filter(|&item| position.has_at_most_one(item));
        let item =
            items.find(|&item| position.incidence.house_of(item).map(is_box) == Some(wanted))?;
        let reason = Reason::Single { item, option: position.only_option(item)? };
        Some(Deduction::placing(Technique::HiddenSingle, Rating::tenths(tenths), reason))
    };
    in_boxes(true, 12).or_else(|| in_boxes(false, 15))
}

pub(super) fn naked_single(position: &Position<'_>, rating: Rating) -> Option<Deduction> {
    position.incidence.cells().find_map(|item| {
        let reason = Reason::Single { item, option: position.only_option(item)? };
        Some(Deduction::placing(Technique::NakedSingle, rating, reason))
    })
}

/// An item must take one of its options, so whatever clashes with them all goes.
/// That is called pointing in a box, and claiming in any other house.
pub(super) fn locked(
    position: &Position<'_>,
    technique: Technique,
    rating: Rating,
) -> impl Iterator<Item = Deduction> {
    let in_boxes = technique == Technique::Pointing;
    let wanted =
        move |&item: &ItemId| position.incidence.house_of(item).map(is_box) == Some(in_boxes);
    position.open_items().filter(wanted).filter_map(move |item| {
        let options: Vec<OptionId> = position.options_of(item).collect();
        let remove = position.common_rivals(&options);
        Deduction::removing(remove, technique, rating, Reason::Locked { item, options })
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

/// The members of a side that have these numbers.
pub(super) fn members(side: &[ItemId], numbers: Mask) -> Vec<ItemId> {
    digits_in(numbers).map(|n| side[usize::from(n) - 1]).collect()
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
        position: &Position<'_>,
        rating: Rating,
        accept: impl Fn(Deduction) -> Option<Deduction>,
    ) -> Option<Deduction> {
        let incidence = position.incidence;
        let is_fish = matches!(self.kind, SubsetKind::Fish);
        let families = if is_fish { &incidence.line_sides } else { &incidence.house_sides };
        families.iter().find_map(|[one, other]| {
            let is_hidden = matches!(self.kind, SubsetKind::Hidden);
            let (bases, covers) = if is_hidden { (other, one) } else { (one, other) };
            tight_sets(position, bases, self.size, self.size, |bases, within| {
                let covers = members(covers, within);
                let options = |items: &[ItemId]| {
                    items.iter().map(|&item| position.count(item)).sum::<usize>()
                };
                // Most such sets have nothing left to remove.
                if options(&covers) == options(bases) {
                    return None;
                }
                let remove = outside(position, &covers, bases);
                let reason = Reason::Subset { bases: bases.to_vec(), covers };
                accept(Deduction::removing(remove, self.technique, rating, reason)?)
            })
        })
    }
}

/// The options of `items` that cover none of `others`, in reading order.
pub(super) fn outside(
    position: &Position<'_>,
    items: &[ItemId],
    others: &[ItemId],
) -> Vec<OptionId> {
    let mut options: Vec<OptionId> = (items.iter())
        .flat_map(|&item| position.options_of(item))
        .filter(|&option| !others.iter().any(|&other| position.incidence.covers(option, other)))
        .collect();
    options.sort_unstable();
    options
}

/// Offers `conclude` each set of `size` open `items` whose options lie within at
/// most `spread` covers, with the numbers of those, until it concludes something.
pub(super) fn tight_sets(
    position: &Position<'_>,
    items: &[ItemId],
    size: usize,
    spread: usize,
    conclude: impl Fn(&[ItemId], Mask) -> Option<Deduction>,
) -> Option<Deduction> {
    tight_sets_of(items.iter().map(|&item| (item, position.mask(item))), size, spread, conclude)
}

/// The same, where each item comes with the options that count.
pub(super) fn tight_sets_of(
    items: impl Iterator<Item = (ItemId, Mask)>,
    size: usize,
    spread: usize,
    conclude: impl Fn(&[ItemId], Mask) -> Option<Deduction>,
) -> Option<Deduction> {
    let (mut narrow, mut count) = ([(0, 0); MAX_SIZE], 0);
    for item in items.filter(|&(_, mask)| mask != 0 && mask.count_ones() as usize <= spread) {
        narrow[count] = item;
        count += 1;
    }
    TightSets { size, spread, conclude, chosen: [0; LARGEST_SET] }.extend(0, &narrow[..count], 0)
}

/// No pattern has more bases.
const LARGEST_SET: usize = 4;

struct TightSets<F> {
    size: usize,
    spread: usize,
    conclude: F,
    chosen: [ItemId; LARGEST_SET],
}

impl<F: Fn(&[ItemId], Mask) -> Option<Deduction>> TightSets<F> {
    /// Adds items from `rest` to the `count` chosen, whose options lie `within` these covers.
    fn extend(&mut self, count: usize, rest: &[(ItemId, Mask)], within: Mask) -> Option<Deduction> {
        if count == self.size {
            return (self.conclude)(&self.chosen[..count], within);
        }
        for next in 0..(rest.len() + count + 1).saturating_sub(self.size) {
            let (item, mask) = rest[next];
            self.chosen[count] = item;
            if (within | mask).count_ones() as usize <= self.spread
                && let Some(found) = self.extend(count + 1, &rest[next + 1..], within | mask)
            {
                return Some(found);
            }
        }
        None
    }
}
