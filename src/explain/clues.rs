//! Deductions from one clue at a time: a cage, a line, a dot, or innies and outies.
//!
//! The search sees these through helper options, which mean nothing to a player.
//! Here a clue is asked only which of its cells' candidates it can still use.

use super::board::Board;
use super::deduction::{Deduction, Reason};
use super::incidence::lost;
use super::{Rating, Technique};
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::mask_of;
use crate::variants::clue::Masks;

/// A clue with at most `most_blanks` empty cells has no use for some candidates.
pub(super) fn unused_candidates(
    board: &Board<'_>,
    technique: Technique,
    most_blanks: usize,
    rating: Rating,
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    for (number, clue) in board.incidence.clues.iter().enumerate() {
        let blanks = clue.cells.iter().filter(|&&cell| !board.is_filled(cell)).count();
        let is_wanted = clue.is_implied() == (technique == Technique::InniesAndOuties);
        if !is_wanted || !(1..=most_blanks).contains(&blanks) {
            continue;
        }
        watch.check()?;
        let masks = board.masks_of(clue);
        if let Some(kept) = clue.usable(&masks).filter(|kept| *kept != masks) {
            let remove = lost(clue, &masks, &kept);
            let reason = Reason::Unused { clue: number, masks, kept };
            return Ok(Deduction::removing(remove, technique, rating, reason));
        }
    }
    Ok(None)
}

/// A constraint cannot do without some digit, so whatever clashes with all its places there goes.
pub(super) fn required_digit(
    board: &Board<'_>,
    rating: Rating,
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let clues = board.incidence.clues.iter().enumerate();
    for (number, clue) in clues.filter(|(_, clue)| !clue.is_implied()) {
        watch.check()?;
        let masks = board.masks_of(clue);
        for digit in 1..=board.incidence.tables.size as u8 {
            let without: Masks = masks.iter().map(|mask| mask & !mask_of(digit)).collect();
            let places = lost(clue, &masks, &without);
            let remove = board.common_rivals(&places);
            if !remove.is_empty() && clue.usable(&without).is_none() {
                let reason = Reason::Required { clue: number, masks, places };
                return Ok(Deduction::removing(remove, Technique::RequiredDigit, rating, reason));
            }
        }
    }
    Ok(None)
}
