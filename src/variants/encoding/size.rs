//! How large a matrix can get, without building it.

use super::groups::MAX_SETS;
use super::sums::MAX_SETS_OF_PART;
use crate::variants::condition::{Condition, Set};
use crate::variants::meaning::Meaning;
use crate::variants::totals;

/// More entries than these meanings can add to the matrix of a grid of side `size`.
pub(crate) fn most_entries(meanings: &[Meaning], size: usize) -> usize {
    // Each term may be a link of a chain, and every third may start a part.
    let sum = |terms: usize, weight: usize| {
        (terms * size).saturating_mul(3 * weight * size + MAX_SETS_OF_PART / 3)
    };
    let group = |cells: usize, sets: usize| sets * (size + 2) + 20 * size * (cells + 1);
    let entries = |condition: &Condition| match condition {
        Condition::Digits { .. } => 0,
        Condition::Pair { .. } => 2 * size * (size + 3),
        Condition::Different { cells, set } => match *set {
            // Up to 12x12, no total has more sets than a cage without one may get.
            Set::Total(total) if size > 12 => {
                totals::sets((1 << size) - 1, cells.len(), total..=total, MAX_SETS).map_or_else(
                    || sum(cells.len(), cells.len()),
                    |sets| group(cells.len(), sets.len()),
                )
            }
            Set::OneOf(ref sets) => group(cells.len(), sets.len()),
            Set::Any | Set::Run | Set::Total(_) => group(cells.len(), size * size / 2),
        },
        Condition::Sum(own) => sum(
            own.terms.len(),
            own.terms.iter().map(|term| term.weight.unsigned_abs() as usize).sum(),
        ),
        Condition::Path { layers, .. } => layers.iter().map(|moves| 7 * (moves.len() + size)).sum(),
    };
    meanings.iter().flat_map(|meaning| &meaning.0).map(entries).fold(0, usize::saturating_add)
}
