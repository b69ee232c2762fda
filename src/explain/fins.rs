//! Finned fish: a fish but for a few places, its *fins*.
//!
//! Either a fin holds or the fish does. So of the options that the fish would
//! remove, those that clash with every fin go.

use super::board::Board;
use super::deduction::{Deduction, Reason};
use super::patterns::{SubsetKind, at_positions, families, outside, tight_sets};
use super::{Rating, Technique};
use crate::sudoku::Mask;

/// On how many further crossing lines the fins may lie. A 3x3 box has room for no more.
const FIN_LINES: usize = 2;

/// A finned fish of `size` lines.
pub(super) fn finned_fish(
    board: &Board<'_>,
    size: usize,
    technique: Technique,
    rating: Rating,
) -> Option<Deduction> {
    families(board, SubsetKind::Fish).into_iter().find_map(|(lines, crossing)| {
        tight_sets(board, &lines, size, size + FIN_LINES, |bases, within| {
            subsets(within).filter(|body| body.count_ones() as usize == size).find_map(|body| {
                let covers = at_positions(&crossing, body);
                let fins = outside(board, bases, &covers);
                let mut remove = outside(board, &covers, bases);
                remove.retain(|&gone| fins.iter().all(|&fin| board.incidence.clash(fin, gone)));
                let reason = Reason::FinnedFish { bases: bases.to_vec(), covers, fins };
                Deduction::removing(remove, technique, rating, reason)
            })
        })
    })
}

/// Every subset of a set of bits, but the whole set.
fn subsets(set: Mask) -> impl Iterator<Item = Mask> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set)).skip(1)
}
