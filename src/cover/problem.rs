//! An exact-cover problem: its items and options.

use super::links::{Index, Links};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use std::hash::BuildHasher;
use std::ops::{Range, RangeInclusive};

/// Items, and options that each cover some of them. Make one with a [`Builder`](super::Builder),
/// or parse Knuth's text format, which is also how it prints.
///
/// Options are numbered from 0 in the order that they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// Primary items first.
    pub(super) names: Vec<String>,
    pub(super) primary_count: usize,
    /// One for each primary item.
    pub(super) multiplicities: Vec<RangeInclusive<u32>>,
    /// Colour `c` is entry `c - 1`.
    pub(super) colour_names: Vec<String>,
    /// The item and the colour of each entry, one option after another.
    pub(super) items: Vec<Index>,
    pub(super) colours: Vec<Index>,
    /// Where each option's entries end.
    pub(super) ends: Vec<Index>,
    /// Each option's cost. Empty if none was given one.
    pub(super) costs: Vec<u64>,
}

/// An option that is the same as an earlier one.
pub(super) struct Repeat {
    pub option: usize,
    pub original: usize,
}

impl Problem {
    /// The names of the items that a solution covers exactly once, or as often as
    /// their multiplicities say.
    pub fn primary_items(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names[..self.primary_count].iter().map(String::as_str)
    }

    /// How many times a solution covers each primary item.
    pub(crate) fn multiplicities(&self) -> impl ExactSizeIterator<Item = RangeInclusive<u32>> {
        self.multiplicities.iter().cloned()
    }

    /// Whether some primary item is covered other than exactly once. Such a problem
    /// has a search of its own, with no cache, no learning and no trace.
    pub fn has_multiplicities(&self) -> bool {
        self.multiplicities().any(|times| times != (1..=1))
    }

    /// Whether some option gives a secondary item a colour.
    pub fn has_colours(&self) -> bool {
        !self.colour_names.is_empty()
    }

    /// The names of the items that a solution covers at most once, or in one colour.
    pub fn secondary_items(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names[self.primary_count..].iter().map(String::as_str)
    }

    /// How many options there are.
    pub fn option_count(&self) -> usize {
        self.ends.len()
    }

    /// An option's items, each with its colour if it has one.
    ///
    /// # Panics
    /// If there is no option with that number.
    pub fn option(&self, option: usize) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.entries(option).map(|entry| {
            let colour = (self.colours[entry] as usize).checked_sub(1);
            let name = self.names[self.items[entry] as usize].as_str();
            (name, colour.map(|colour| self.colour_names[colour].as_str()))
        })
    }

    /// What an option costs. In a problem that was given no costs, each costs 1.
    ///
    /// # Panics
    /// If the problem has costs, and no option with that number.
    pub fn cost(&self, option: usize) -> u64 {
        if self.costs.is_empty() { 1 } else { self.costs[option] }
    }

    /// The options that name no primary item. No solution holds one.
    pub(crate) fn ignored_options(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.option_count()).filter(|&option| self.is_ignored(option))
    }

    /// The primary items that need an option, but that none names. With one,
    /// there is no solution.
    pub fn items_without_options(&self) -> impl Iterator<Item = &str> {
        self.short_items().filter_map(|(name, options)| (options == 0).then_some(name))
    }

    /// The primary items that some options name, but fewer than their multiplicity
    /// asks for. With one, there is no solution.
    pub fn items_with_too_few_options(&self) -> impl Iterator<Item = &str> {
        self.short_items().filter_map(|(name, options)| (options > 0).then_some(name))
    }

    /// Each item that has fewer options than it needs, and how many it has.
    fn short_items(&self) -> impl Iterator<Item = (&str, u32)> {
        let mut lengths = vec![0_u32; self.names.len()];
        self.items.iter().for_each(|&item| lengths[item as usize] += 1);
        let items = self.primary_items().zip(lengths).zip(&self.multiplicities);
        items.filter(|((_, length), times)| length < times.start()).map(|(item, _)| item)
    }

    /// The options that have the items, colours and cost of an earlier one, in order.
    pub(super) fn repeats(&self) -> Vec<Repeat> {
        let sorted = |option: usize| {
            let mut entries: SmallVec<[(Index, Index); 8]> =
                self.entries(option).map(|at| (self.items[at], self.colours[at])).collect();
            entries.sort_unstable();
            (entries, self.cost(option))
        };
        let options = (0..self.option_count()).filter(|&option| !self.is_ignored(option));
        let mut hashed: Vec<(u64, usize)> =
            options.map(|option| (FxBuildHasher.hash_one(sorted(option)), option)).collect();
        hashed.sort_unstable();

        let mut repeats: Vec<Repeat> = Vec::new();
        for alike in hashed.chunk_by(|one, other| one.0 == other.0) {
            let original = alike[0].1;
            let same = alike[1..].iter().filter(|&&(_, option)| sorted(option) == sorted(original));
            repeats.extend(same.map(|&(_, option)| Repeat { option, original }));
        }
        repeats.sort_unstable_by_key(|repeat| repeat.option);
        repeats
    }

    pub(super) fn entries(&self, option: usize) -> Range<usize> {
        let start = option.checked_sub(1).map_or(0, |before| self.ends[before]);
        start as usize..self.ends[option] as usize
    }

    pub(super) fn primary_items_of(&self, option: usize) -> impl Iterator<Item = usize> + Clone {
        let items = self.items[self.entries(option)].iter().map(|&item| item as usize);
        items.filter(|&item| item < self.primary_count)
    }

    pub(super) fn is_ignored(&self, option: usize) -> bool {
        self.items[self.entries(option)].iter().all(|&item| item as usize >= self.primary_count)
    }

    pub(crate) fn to_links(&self) -> Links {
        self.some_to_links(0..self.option_count())
    }

    /// The matrix of some of the options, each at most once, in this order.
    pub(super) fn some_to_links(&self, options: impl Iterator<Item = usize>) -> Links {
        let mut links = Links::default();
        links.reset(self.primary_count, self.names.len(), self.items.len());
        for option in options.filter(|&option| !self.is_ignored(option)) {
            links.add_option(option as Index, &self.items[self.entries(option)]);
            links.colour_last_option(&self.colours[self.entries(option)]);
        }
        links
    }
}
