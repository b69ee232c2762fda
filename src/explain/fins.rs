//! Finned fish: a fish but for a few places, its *fins*.
//!
//! Either a fin holds or the fish does. So of the options that the fish would
//! remove, those that clash with every fin go.

use super::deduction::{Deduction, Reason};
use super::incidence::{ItemId, OptionId, Side, digit_of};
use super::patterns::{members, outside, tight_sets_of};
use super::position::Position;
use super::rating::Rating;
use super::technique::Technique;
use crate::sudoku::{Mask, digits_in, mask_of};

/// A finned fish of `size` lines that removes one of `suspects`. With that one in place, those
/// lines would have too few crossing lines left.
pub(super) fn finned_fish(
    position: &Position<'_>,
    suspects: &[OptionId],
    size: usize,
    technique: Technique,
    rating: Rating,
) -> Option<Deduction> {
    let incidence = position.incidence;
    let against = |suspect: OptionId, [lines, crossing]: &[Side; 2]| {
        let number = |item: ItemId| crossing.iter().position(|&own| own == item);
        let own: Mask = 1 << incidence.items_of(suspect).find_map(number)?;
        // The suspect's own line is spared nothing, and so is never a base.
        let spared = |line: ItemId| {
            let options = incidence.options_of(line);
            let is_spared =
                |&place: &u8| !incidence.clash(suspect, options[usize::from(place) - 1]);
            (line, digits_in(position.mask(line) & !own).filter(is_spared).map(mask_of).sum())
        };
        tight_sets_of(lines.iter().copied().map(spared), size, size - 1, |bases, within| {
            let covers = members(crossing, within | own);
            let (fins, mut remove) =
                (outside(position, bases, &covers), outside(position, &covers, bases));
            remove.retain(|&gone| fins.iter().all(|&fin| incidence.clash(fin, gone)));
            let reason = Reason::FinnedFish { bases: bases.to_vec(), covers, fins };
            Deduction::removing(remove, technique, rating, reason)
        })
    };
    suspects.iter().find_map(|&suspect| {
        let of_digit = &incidence.line_sides[2 * usize::from(digit_of(suspect) - 1)..][..2];
        of_digit.iter().find_map(|family| against(suspect, family))
    })
}
