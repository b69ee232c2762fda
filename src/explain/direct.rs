//! Direct forms: an elimination that at once leaves a hidden single.
//!
//! A player sees these with no pencil marks, so they are rated as easier than the
//! elimination alone. For the same reason only the digit is written in.

use super::deduction::{Deduction, Reason};
use super::incidence::ItemId;
use super::patterns::is_box;
use super::position::Position;
use super::technique::Technique;

/// The single that `first` leaves: after pointing, in another box, and after a
/// hidden subset, in the same house.
pub(super) fn single_after(position: &Position<'_>, first: Deduction) -> Option<Deduction> {
    let incidence = position.incidence;
    let technique = match first.technique {
        Technique::Pointing => Technique::DirectPointing,
        Technique::HiddenPair => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    let is_in_sight = |&item: &ItemId| match &first.reason {
        Reason::Subset { bases, .. } => incidence.house_of(item) == incidence.house_of(bases[0]),
        _ => incidence.house_of(item).is_some_and(is_box),
    };
    let items = first.remove.iter().flat_map(|&gone| incidence.items_of(gone));
    let (item, option) = items.filter(is_in_sight).find_map(|item| {
        let mut left = position.options_of(item).filter(|option| !first.remove.contains(option));
        Some((item, left.next().filter(|_| left.next().is_none())?))
    })?;
    let Deduction { rating, mut remove, .. } = first.clone();
    remove.retain(|&gone| incidence.covers(gone, item));
    let first = Box::new(Deduction { remove, ..first });
    Some(Deduction::placing(technique, rating, Reason::Direct { first, item, option }))
}
