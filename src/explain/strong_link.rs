//! Items whose options fall into two parts, so that if one fails the other holds.

use super::board::Board;
use super::incidence::{Choice, ItemId};
use smallvec::{SmallVec, smallvec};

/// One option, or several of one digit in one house. It *holds* if any of them does.
pub(super) type Group = SmallVec<[Choice; 4]>;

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

    pub fn options(&self) -> impl Iterator<Item = Choice> + '_ {
        self.off.iter().chain(&self.on).copied()
    }
}

impl Board<'_> {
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
        let items = self.options_of(item).flat_map(|choice| incidence.items_of(choice));
        for crossing in items.filter(is_crossing) {
            let (off, on): (Group, Group) =
                self.options_of(item).partition(|&choice| incidence.covers(choice, crossing));
            let is_group = incidence.shared_items(&on).any(|other| is_crossing(&other));
            let link = StrongLink { item, off, on };
            if is_group && !links.contains(&link) {
                links.push(link);
            }
        }
        links
    }
}
