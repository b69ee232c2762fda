//! A puzzle's matrix while its constraints are being added, each item with its words.

use crate::cover::links::NO_COLOUR;
use crate::cover::{Index, Links};
use crate::sudoku::cell::{Mask, digits_in, mask_of};
use crate::sudoku::numbering::Item;
use crate::sudoku::{Grid, Symbols};
use crate::teach::error::Error;
use crate::teach::subject::{ItemWords, OptionWords, Source, Subject};
use rustc_hash::FxHashMap;

/// The most entries that constraints may add.
pub(super) const MAX_ENTRIES: usize = 2_000_000;

/// An item, and the colour that an option gives it.
pub(super) type Entry = (usize, Option<Index>);

pub(super) struct Draft<'a> {
    pub grid: &'a Grid,
    pub symbols: &'a Symbols,
    /// For each cell, its given or the digits that have options.
    pub candidates: Vec<Mask>,
    /// The constraint that is being added.
    pub constraint: usize,
    /// Each with whether it is primary.
    items: Vec<(ItemWords, bool)>,
    /// For each cell and digit, the items that it covers.
    covers: Vec<Vec<Vec<usize>>>,
    /// The options that constraints add.
    added: Vec<(OptionWords, Vec<Entry>)>,
    entry_count: usize,
    /// For each item that a way reserves, the item that holds the reservation.
    reservations: FxHashMap<usize, usize>,
    colours: FxHashMap<String, Index>,
}

impl<'a> Draft<'a> {
    /// The matrix of the cells and houses alone.
    pub fn new(grid: &'a Grid, symbols: &'a Symbols) -> Result<Self, Error> {
        let tables = grid.rules().tables();
        let (candidates, false) = grid.unseen_digits() else { return Err(Error::Clash(None)) };
        let item = |item| (grid_item(grid, symbols, item as Index), item < tables.primary_count());
        let items_of = |cell, digit| tables.items_of(cell, digit).into_iter().map(|i| i as usize);
        let covers = |cell| (1..=grid.size() as u8).map(|d| items_of(cell, d).collect()).collect();
        Ok(Self {
            grid,
            symbols,
            constraint: 0,
            items: (0..tables.item_count()).map(item).collect(),
            covers: (0..candidates.len()).map(covers).collect(),
            candidates: candidates.to_vec(),
            added: Vec::new(),
            entry_count: 0,
            reservations: FxHashMap::default(),
            colours: FxHashMap::default(),
        })
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.grid.digits()[cell] != 0
    }

    pub fn is_global(&self) -> bool {
        self.grid.rules().constraints()[self.constraint].is_global()
    }

    pub fn constraint_name(&self) -> String {
        self.grid.rules().constraints()[self.constraint].to_string()
    }

    pub fn placement_name(&self, cell: usize, digit: u8) -> String {
        format!("{}={}", self.grid.cell(cell), self.symbols.text(digit))
    }

    /// The start of the words for an item of the present constraint.
    pub fn about(&self, cells: &[usize]) -> ItemWords {
        ItemWords { cells: cells.to_vec(), constraint: Some(self.constraint), ..Default::default() }
    }

    /// Takes away digits that the present constraint rules out from the start.
    pub fn strike(&mut self, cell: usize, digits: Mask) -> Result<(), Error> {
        for digit in digits_in(self.candidates[cell] & digits) {
            if self.is_given(cell) {
                return Err(Error::Clash(Some(self.constraint_name())));
            }
            self.candidates[cell] ^= mask_of(digit);
            for &item in &self.covers[cell][usize::from(digit) - 1] {
                self.items[item].0.thinned_by.push(self.constraint);
            }
        }
        Ok(())
    }

    pub fn add_primary(&mut self, words: ItemWords) -> usize {
        self.items.push((words, true));
        self.items.len() - 1
    }

    pub fn add_secondary(&mut self, words: ItemWords) -> usize {
        self.items.push((words, false));
        self.items.len() - 1
    }

    /// Makes these digits of a cell cover one more item.
    pub fn attach(&mut self, cell: usize, digits: Mask, item: usize) {
        for digit in digits_in(digits & self.candidates[cell]) {
            self.covers[cell][usize::from(digit) - 1].push(item);
        }
    }

    pub fn add_option(&mut self, name: String, entries: Vec<Entry>) -> Result<(), Error> {
        self.entry_count += entries.len();
        if self.entry_count > MAX_ENTRIES {
            return Err(Error::LargeConstraint(self.constraint_name()));
        }
        let words = OptionWords { name, placement: None, constraint: Some(self.constraint) };
        self.added.push((words, entries));
        Ok(())
    }

    pub fn colour(&mut self, name: String) -> Index {
        let next = self.colours.len() as Index + 1;
        *self.colours.entry(name).or_insert(next)
    }

    /// The entries that keep all the items of one placement for it alone.
    pub fn reserve(&mut self, cell: usize, digit: u8) -> Vec<Entry> {
        let colour = self.colour(self.placement_name(cell, digit));
        let reservation = |item: usize| {
            let holder = *self.reservations.entry(item).or_insert_with(|| {
                let ItemWords { code, name, cells, constraint, .. } = self.items[item].0.clone();
                let (code, name) = (code + "*", format!("the reservation of {name}"));
                let words = ItemWords { code, name, cells, constraint, ..Default::default() };
                self.items.push((words, false));
                self.items.len() - 1
            });
            (holder, Some(colour))
        };
        self.covers[cell][usize::from(digit) - 1].clone().into_iter().map(reservation).collect()
    }

    pub fn finish(mut self) -> (Subject<'a>, Links) {
        let options = self.options();
        // The links want the primary items first.
        let mut items: Vec<_> = std::mem::take(&mut self.items).into_iter().enumerate().collect();
        items.sort_by_key(|(_, (_, is_primary))| !is_primary);
        let mut numbers = vec![0; items.len()];
        (0..).zip(&items).for_each(|(number, &(drafted, _))| numbers[drafted] = number);

        let mut links = Links::default();
        let primary_count = items.partition_point(|(_, (_, is_primary))| *is_primary);
        links.reset(primary_count, items.len(), options.iter().map(|(_, own)| own.len()).sum());
        for (option, (_, entries)) in (0..).zip(&options) {
            let entry = |&(item, colour): &Entry| (numbers[item], colour.unwrap_or(NO_COLOUR));
            let (items, colours): (Vec<Index>, Vec<Index>) = entries.iter().map(entry).unzip();
            links.add_option(option, &items);
            links.colour_last_option(&colours);
        }
        for (cell, &given) in self.grid.digits().iter().enumerate().filter(|(_, d)| **d != 0) {
            let covered = self.covers[cell][usize::from(given) - 1].iter();
            covered.for_each(|&item| links.cover_from_start(numbers[item]));
        }

        let mut colours = vec![String::new(); self.colours.len()];
        self.colours.into_iter().for_each(|(name, colour)| colours[colour as usize - 1] = name);
        let subject = Subject {
            source: Source::Puzzle { grid: self.grid, symbols: self.symbols },
            items: items.into_iter().map(|(_, (words, _))| words).collect(),
            options: options.into_iter().map(|(words, _)| words).collect(),
            colours,
            constraints: self.grid.rules().constraints().iter().map(ToString::to_string).collect(),
        };
        (subject, links)
    }

    /// The candidates of the blank cells, and then the rest. An option that covers a
    /// reserved item puts its own name on the reservation, and so clashes with any other.
    fn options(&mut self) -> Vec<(OptionWords, Vec<Entry>)> {
        let mut options = Vec::new();
        for cell in (0..self.candidates.len()).filter(|&cell| !self.is_given(cell)) {
            for digit in digits_in(self.candidates[cell]) {
                let name = self.placement_name(cell, digit);
                let words = OptionWords { name, placement: Some((cell, digit)), constraint: None };
                let items = &self.covers[cell][usize::from(digit) - 1];
                options.push((words, items.iter().map(|&item| (item, None)).collect::<Vec<_>>()));
            }
        }
        options.append(&mut self.added);
        for (words, entries) in &mut options {
            let holders = entries.iter().filter_map(|(item, _)| self.reservations.get(item));
            for holder in holders.copied().collect::<Vec<usize>>() {
                entries.push((holder, Some(self.colour(words.name.clone()))));
            }
        }
        options
    }
}

/// The words for a cell, a digit in a house, or a digit in two cells that must differ.
fn grid_item(grid: &Grid, symbols: &Symbols, item: Index) -> ItemWords {
    let tables = grid.rules().tables();
    let mut words = ItemWords { code: tables.item_name(item), ..ItemWords::default() };
    match tables.item(item) {
        Item::Cell(cell) => {
            words.name = format!("cell {}", grid.cell(cell));
            words.need = format!("{} needs a digit", words.name);
            (words.way, words.cells) = ("candidate", vec![cell]);
        }
        Item::House { house, digit } => {
            let (house, digit) = (&tables.houses[house], symbols.text(digit));
            // The code ends in the usual symbol, and the puzzle may have its own.
            words.code.pop();
            words.code += &digit;
            words.name = format!("{digit} in {house}");
            words.need = format!("{house} needs {}", with_article(&digit));
            (words.way, words.cells) = ("place", house.cells.clone());
        }
        Item::Pair { pair, digit } => {
            let [one, other] = tables.pairs[pair].cells.map(|cell| grid.cell(cell));
            words.name = format!("{} in {one} or {other}", symbols.text(digit));
            words.cells = tables.pairs[pair].cells.to_vec();
        }
    }
    words
}

/// "An" goes with the symbols whose names are spoken with a vowel first.
pub(super) fn with_article(symbol: &str) -> String {
    let vowel = matches!(symbol, "8" | "11" | "18")
        || "AEFHILMNORSX".contains(symbol.to_ascii_uppercase().as_str());
    format!("{} {symbol}", if vowel { "an" } else { "a" })
}
