//! The learner's copy of the matrix: plain lists, which never change.

use crate::cover::links::{COVERED, Index, Links, NO_COLOUR};
use rustc_hash::FxHashMap;

/// Many short lists in one array.
#[derive(Clone, Debug)]
struct Lists<T> {
    values: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn new<List: IntoIterator<Item = T>>(lists: impl IntoIterator<Item = List>) -> Self {
        let (mut values, mut starts) = (Vec::new(), vec![0]);
        for list in lists {
            values.extend(list);
            starts.push(values.len() as u32);
        }
        Self { values, starts }
    }

    #[inline(always)]
    fn get(&self, list: Index) -> &[T] {
        let bounds = &self.starts[list as usize..list as usize + 2];
        &self.values[bounds[0] as usize..bounds[1] as usize]
    }
}

/// An option's use of a secondary item, as seen from one of the two.
#[derive(Clone, Copy, Debug)]
struct Use {
    other: Index,
    colour: Index,
}

/// Options are numbered afresh, with no gaps. The caller's number for one is its *label*.
#[derive(Clone, Debug)]
pub(super) struct Matrix {
    labels: Vec<Index>,
    by_label: FxHashMap<Index, Index>,
    /// The options of each primary item, and the primary items of each option.
    options_of: Lists<Index>,
    items_of: Lists<Index>,
    /// The same for the secondary items, which are numbered apart.
    users_of: Lists<Use>,
    uses_of: Lists<Use>,
}

impl Matrix {
    /// The matrix that was put into the links, however far their search has come.
    /// Each of `implied` is one more primary item, as the labels of its options.
    pub fn new(links: &Links, implied: &[Vec<Index>]) -> Self {
        let lengths = links.primary_lengths();
        let mut labels = Vec::new();
        let mut primary = vec![Vec::new(); lengths.len()];
        let mut secondary = vec![Vec::new(); links.item_count() - lengths.len()];
        for node in links.option_nodes() {
            if labels.last() != Some(&links.option_of(node)) {
                labels.push(links.option_of(node));
            }
            let (option, item) = (labels.len() as Index - 1, links.item_of(node) as usize);
            match item.checked_sub(lengths.len()) {
                None => primary[item].push(option),
                Some(at) => {
                    secondary[at].push(Use { other: option, colour: links.colour_of(node) })
                }
            }
        }
        // An item that is covered, though it has no option, was settled from the start.
        let mut lengths = lengths.iter();
        primary.retain(|options| lengths.next() < Some(&COVERED) || !options.is_empty());

        let by_label: FxHashMap<Index, Index> = labels.iter().copied().zip(0..).collect();
        let find = |label| by_label.get(label).copied();
        primary.extend(implied.iter().map(|item| item.iter().filter_map(find).collect()));

        let mut items_of = vec![Vec::new(); labels.len()];
        for (item, options) in (0..).zip(&primary) {
            options.iter().for_each(|&option| items_of[option as usize].push(item));
        }
        let mut uses_of = vec![Vec::new(); labels.len()];
        for (item, users) in (0..).zip(&secondary) {
            users
                .iter()
                .for_each(|user| uses_of[user.other as usize].push(Use { other: item, ..*user }));
        }
        Self {
            labels,
            by_label,
            options_of: Lists::new(primary),
            items_of: Lists::new(items_of),
            users_of: Lists::new(secondary),
            uses_of: Lists::new(uses_of),
        }
    }

    pub fn option_count(&self) -> usize {
        self.labels.len()
    }

    pub fn label(&self, option: Index) -> Index {
        self.labels[option as usize]
    }

    /// The option with this label, if the matrix has one.
    pub fn find(&self, label: Index) -> Option<Index> {
        self.by_label.get(&label).copied()
    }

    /// The options of each primary item.
    pub fn primary_items(&self) -> impl Iterator<Item = &[Index]> {
        (0..self.options_of.starts.len() as Index - 1).map(|item| self.options_of(item))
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

    /// The options that cannot be chosen along with this one. Some come more than once.
    pub fn rivals_of(&self, option: Index) -> impl Iterator<Item = Index> + '_ {
        let by_primary = self.items_of(option).iter().flat_map(|&item| self.options_of(item));
        let by_secondary =
            self.uses_of.get(option).iter().flat_map(|&Use { other: item, colour }| {
                let users = self.users_of.get(item).iter();
                users.filter(move |user| colour == NO_COLOUR || user.colour != colour)
            });
        let rivals = by_primary.copied().chain(by_secondary.map(|user| user.other));
        rivals.filter(move |&rival| rival != option)
    }
}
