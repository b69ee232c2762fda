//! Items whose options fall into two parts, so that if one fails the other holds.

use super::distinct::distinct;
use super::incidence::{ItemId, OptionId};
use super::position::Position;
use smallvec::{SmallVec, smallvec};

/// One option, or several of one digit in one house. It *holds* if any of them does.
pub(super) type Group = SmallVec<[OptionId; 4]>;

/// The item has no options but these: if `off` fails, `on` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StrongLink {
    pub item: ItemId,
    pub off: Group,
    pub on: Group,
}

impl StrongLink {
    pub fn is_grouped(&self) -> bool {
        self.off.len() + self.on.len() > 2
    }

    pub fn options(&self) -> impl Iterator<Item = OptionId> + '_ {
        self.off.iter().chain(&self.on).copied()
    }
}

impl Position<'_> {
    /// An item's link in both directions, if it has two options left.
    pub fn plain_links(&self, item: ItemId) -> impl Iterator<Item = StrongLink> + use<> {
        let mut options = self.options_of(item);
        let two = options.next().zip(options.next()).filter(|_| options.next().is_none());
        let link = move |off, on| StrongLink { item, off: smallvec![off], on: smallvec![on] };
        two.into_iter().flat_map(move |(one, other)| [link(one, other), link(other, one)])
    }

    /// The links of a digit that has more than two places in a house, all of them
    /// within two other houses.
    pub fn grouped_links(&self, item: ItemId) -> Vec<StrongLink> {
        let incidence = self.incidence;
        let mut links: Vec<StrongLink> = Vec::new();
        if self.count(item) <= 2 || incidence.house_of(item).is_none() {
            return links;
        }
        let is_crossing = |&other: &ItemId| other != item && incidence.house_of(other).is_some();
        let split = |crossing: ItemId| {
            let (off, on) = self.options_of(item).partition(|&one| incidence.covers(one, crossing));
            StrongLink { item, off, on }
        };
        let first = self.options_of(item).take(1).flat_map(|option| incidence.items_of(option));
        for one in first.filter(is_crossing) {
            let rest = self.options_of(item).filter(|&option| !incidence.covers(option, one));
            let others = rest.clone().take(1).flat_map(|option| incidence.items_of(option));
            let has_rest = |&other: &ItemId| rest.clone().all(|own| incidence.covers(own, other));
            for other in others.filter(is_crossing).filter(has_rest) {
                links
                    .extend([one, other].map(split).into_iter().filter(|link| !link.on.is_empty()));
            }
        }
        distinct(links)
    }
}
