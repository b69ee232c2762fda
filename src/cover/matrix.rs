//! The matrix as plain lists, which never change, for the searches that do not dance.

use super::links::{COVERED, Index, Links, NO_COLOUR};
use std::ops::Range;

/// Many short lists in one array.
#[derive(Clone, Debug, Default)]
pub(super) struct Lists<T> {
    values: Vec<T>,
    starts: Vec<u32>,
}

impl<T: Copy + Default> Lists<T> {
    /// `count` lists. Each entry is the number of a list, and a value to append to it.
    pub fn new(count: usize, entries: impl Iterator<Item = (Index, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 1];
        entries.clone().for_each(|(list, _)| starts[list as usize + 1] += 1);
        (0..count).for_each(|list| starts[list + 1] += starts[list]);
        let (mut values, mut ends) = (vec![T::default(); starts[count] as usize], starts.clone());
        for (list, value) in entries {
            values[ends[list as usize] as usize] = value;
            ends[list as usize] += 1;
        }
        Self { values, starts }
    }

    #[inline(always)]
    pub fn get(&self, list: Index) -> &[T] {
        let bounds = &self.starts[list as usize..list as usize + 2];
        &self.values[bounds[0] as usize..bounds[1] as usize]
    }

    /// Some lists that follow one another, as one.
    #[inline(always)]
    pub fn joined(&self, lists: &Range<Index>) -> &[T] {
        let [start, end] = [lists.start, lists.end].map(|list| self.starts[list as usize] as usize);
        &self.values[start..end]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> {
        (0..self.starts.len() as Index - 1).map(|list| self.get(list))
    }
}

/// An option's use of a secondary item, as seen from one of the two.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Use {
    pub other: Index,
    pub colour: Index,
}

/// Options are numbered afresh, with no gaps. The caller's number for one is its *label*.
#[derive(Clone, Debug)]
pub(super) struct Matrix {
    labels: Vec<Index>,
    /// The options of each primary item, and the primary items of each option.
    options_of: Lists<Index>,
    items_of: Lists<Index>,
    /// The same for the secondary items, which are numbered apart.
    users_of: Lists<Use>,
    uses_of: Lists<Use>,
}

impl Matrix {
    /// The matrix that was put into the links, however far their search has come.
    pub fn new(links: &Links) -> Self {
        let lengths = links.primary_lengths();
        let mut labels: Vec<Index> = Vec::new();
        let mut primary: Vec<(Index, Index)> = Vec::with_capacity(links.option_nodes().len());
        let mut secondary: Vec<(Index, Use)> = Vec::new();
        for node in links.option_nodes() {
            if labels.last() != Some(&links.option_of(node)) {
                labels.push(links.option_of(node));
            }
            let (option, item) = (labels.len() as Index - 1, links.item_of(node));
            match item.checked_sub(lengths.len() as Index) {
                None => primary.push((item, option)),
                Some(at) => {
                    secondary.push((at, Use { other: option, colour: links.colour_of(node) }))
                }
            }
        }

        // An item that is covered, though it has no option, was settled from the start.
        let mut is_wanted: Vec<bool> = lengths.iter().map(|&length| length < COVERED).collect();
        primary.iter().for_each(|&(item, _)| is_wanted[item as usize] = true);
        let mut wanted: Index = 0;
        let numbers: Vec<Index> = (is_wanted.into_iter())
            .map(|is_wanted| {
                wanted += Index::from(is_wanted);
                wanted.saturating_sub(1)
            })
            .collect();
        primary.iter_mut().for_each(|(item, _)| *item = numbers[*item as usize]);

        let uses = secondary.iter().map(|&(item, user)| (user.other, Use { other: item, ..user }));
        Self {
            options_of: Lists::new(wanted as usize, primary.iter().copied()),
            items_of: Lists::new(
                labels.len(),
                primary.iter().map(|&(item, option)| (option, item)),
            ),
            users_of: Lists::new(links.item_count() - lengths.len(), secondary.iter().copied()),
            uses_of: Lists::new(labels.len(), uses),
            labels,
        }
    }

    pub fn option_count(&self) -> usize {
        self.labels.len()
    }

    pub fn label(&self, option: Index) -> Index {
        self.labels[option as usize]
    }

    /// The options of each primary item.
    pub fn primary_items(&self) -> impl ExactSizeIterator<Item = &[Index]> {
        self.options_of.iter()
    }

    /// The options that use each secondary item.
    pub fn secondary_items(&self) -> impl ExactSizeIterator<Item = &[Use]> {
        self.users_of.iter()
    }

    #[inline(always)]
    pub fn options_of(&self, item: Index) -> &[Index] {
        self.options_of.get(item)
    }

    /// An option's primary items.
    #[inline(always)]
    pub fn items_of(&self, option: Index) -> &[Index] {
        self.items_of.get(option)
    }

    /// An option's secondary items.
    pub fn uses_of(&self, option: Index) -> &[Use] {
        self.uses_of.get(option)
    }

    /// The options that cannot be chosen along with this one. Some come more than once.
    pub fn rivals_of(&self, option: Index) -> impl Iterator<Item = Index> + '_ {
        let by_primary = self.items_of(option).iter().flat_map(|&item| self.options_of(item));
        let by_secondary = self.uses_of(option).iter().flat_map(|&Use { other: item, colour }| {
            let users = self.users_of.get(item).iter();
            users.filter(move |user| colour == NO_COLOUR || user.colour != colour)
        });
        let rivals = by_primary.copied().chain(by_secondary.map(|user| user.other));
        rivals.filter(move |&rival| rival != option)
    }
}
