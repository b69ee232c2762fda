//! An exact-cover problem: its items and options.

use super::links::{Index, Links};
use std::ops::Range;

/// Items, and options that each cover some of them. Make one with a [`Builder`](super::Builder),
/// or parse Knuth's text format, which is also how it prints.
///
/// Options are numbered from 0 in the order that they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// Primary items first.
    pub(super) names: Vec<String>,
    pub(super) primary_count: usize,
    /// Colour `c` is entry `c - 1`.
    pub(super) colour_names: Vec<String>,
    /// The item and the colour of each entry, one option after another.
    pub(super) items: Vec<Index>,
    pub(super) colours: Vec<Index>,
    /// Where each option's entries end.
    pub(super) ends: Vec<Index>,
}

impl Problem {
    /// The names of the items that a solution covers exactly once.
    pub fn primary_items(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names[..self.primary_count].iter().map(String::as_str)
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

    /// The options that name no primary item. No solution holds one.
    pub fn ignored_options(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.option_count()).filter(|&option| self.is_ignored(option))
    }

    /// The primary items that no option names. With one, there is no solution.
    pub fn items_without_options(&self) -> impl Iterator<Item = &str> {
        let mut named = vec![false; self.names.len()];
        self.items.iter().for_each(|&item| named[item as usize] = true);
        self.primary_items().zip(named).filter_map(|(name, named)| (!named).then_some(name))
    }

    pub(super) fn entries(&self, option: usize) -> Range<usize> {
        let start = option.checked_sub(1).map_or(0, |before| self.ends[before]);
        start as usize..self.ends[option] as usize
    }

    pub(super) fn is_ignored(&self, option: usize) -> bool {
        self.items[self.entries(option)].iter().all(|&item| item as usize >= self.primary_count)
    }

    pub(crate) fn encode(&self, links: &mut Links) {
        links.reset(self.primary_count, self.names.len(), self.items.len());
        for option in (0..self.option_count()).filter(|&option| !self.is_ignored(option)) {
            links.add_option(option as Index, &self.items[self.entries(option)]);
            links.colour_last_option(&self.colours[self.entries(option)]);
        }
    }
}
