//! Tying the digits that a group has to its cells, and to the houses around them.
//!
//! A group inside a house gives the house its digits, in place of its cells. So a
//! digit leaves the rest of the house as soon as the group is known to have it,
//! before its cell is known. A group that spreads over several houses is cut into
//! *pieces* along their borders, and each piece does the same. That gives a player's
//! "the cage's 7 must be in box 2" and "box 2's 7 must be in the cage".

use super::builder::{Builder, Facts};
use super::matrix::{Cut, Group, Item, Variable};
use crate::cover::Index;
use crate::sudoku::cell::{Mask, digits_in};

/// A group, with a variable for each of `digits` that says whether it has that digit.
#[derive(Clone, Copy)]
pub(super) struct Presence {
    pub group: u32,
    digits: Mask,
    first_fact: u32,
}

impl Presence {
    /// Each digit's variable, upward.
    pub fn variables(self) -> impl Iterator<Item = Facts> {
        (0..self.digits.count_ones())
            .map(move |at| Facts { first: self.first_fact + 2 * at, count: 2 })
    }
}

// To deny one of two values is to affirm the other. These are the options that do so.
const HAS: u32 = 0;
const LACKS: u32 = 1;

impl Builder<'_> {
    pub fn add_group(&mut self, cells: &[usize]) -> u32 {
        self.encoding.groups.push(Group { cells: cells.to_vec(), source: self.source });
        self.encoding.groups.len() as u32 - 1
    }

    /// A group of cells that can hold only `digits`.
    pub fn add_placed_group(&mut self, cells: &[usize], digits: Mask) -> Presence {
        let whole = self.add_presence(cells, digits);
        for house in self.houses_around(cells).collect::<Vec<usize>>() {
            if self.is_free(house, cells) {
                self.stand_in(whole, cells, house);
            }
        }
        let mut known: Vec<(Vec<usize>, Presence)> = Vec::new();
        for cut in [Cut::Regions, Cut::Rows, Cut::Columns] {
            let pieces = self.pieces(cells, cut);
            if pieces.is_empty() {
                continue;
            }
            let places = self.add_places(whole, Some(cut));
            let is_loose = |cell: &usize| pieces.iter().all(|(_, piece)| !piece.contains(cell));
            let loose: Vec<usize> = cells.iter().copied().filter(is_loose).collect();
            self.fill_places(&loose, digits, places);
            for (house, cells) in pieces {
                // Two cells side by side are often a piece of both their row and their box.
                let piece =
                    known.iter().find(|(other, _)| *other == cells).map(|&(_, piece)| piece);
                let piece = piece.unwrap_or_else(|| self.add_piece(&cells, digits));
                self.stand_in(piece, &cells, house);
                self.cover_when(HAS, piece, places..);
                known.push((cells, piece));
            }
        }
        if known.is_empty() {
            let places = self.add_places(whole, None);
            self.fill_places(cells, digits, places);
        }
        whole
    }

    fn add_piece(&mut self, cells: &[usize], digits: Mask) -> Presence {
        let piece = self.add_presence(cells, digits);
        let places = self.add_places(piece, None);
        self.fill_places(cells, digits, places);
        piece
    }

    /// The houses of one sort that hold several of the cells but not all, each with those cells.
    fn pieces(&self, cells: &[usize], cut: Cut) -> Vec<(usize, Vec<usize>)> {
        let size = self.tables.size;
        let house_of = |&cell: &usize| match cut {
            Cut::Rows => Some(cell / size),
            Cut::Columns => Some(size + cell % size),
            Cut::Regions => {
                Some(2 * size + self.tables.region_of(cell)).filter(|&house| house < 3 * size)
            }
        };
        let mut sorted = cells.to_vec();
        sorted.sort_by_key(house_of);
        (sorted.chunk_by(|one, other| house_of(one) == house_of(other)))
            .filter(|piece| 1 < piece.len() && piece.len() < cells.len())
            .filter_map(|piece| Some((house_of(&piece[0])?, piece.to_vec())))
            .filter(|(house, piece)| self.is_free(*house, piece))
            .collect()
    }

    fn add_presence(&mut self, cells: &[usize], digits: Mask) -> Presence {
        let group = self.add_group(cells);
        let presence = Presence { group, digits, first_fact: self.encoding.facts.len() as u32 };
        let first_item = self.encoding.items.len() as Index;
        for digit in digits_in(digits) {
            let facts = self.add_variable(Variable::Has { group, digit }, 0..2);
            self.add_item(Item::Either { fact: facts.first + 1 });
        }
        self.cover_when(HAS, presence, first_item..);
        self.cover_when(LACKS, presence, first_item..);
        presence
    }

    /// Adds an item for each digit, which is covered if the group lacks the digit, and
    /// otherwise needs a cell or a piece to hold it. Returns the first of them.
    fn add_places(&mut self, presence: Presence, cut: Option<Cut>) -> Index {
        let first = self.encoding.items.len() as Index;
        for digit in digits_in(presence.digits) {
            self.add_item(Item::Place { group: presence.group, digit, cut });
        }
        self.cover_when(LACKS, presence, first..);
        first
    }

    /// Lets each digit of these cells cover its item among the places that start at `first`.
    fn fill_places(&mut self, cells: &[usize], digits: Mask, first: Index) {
        for &cell in cells {
            (first..)
                .zip(digits_in(digits))
                .for_each(|(place, digit)| self.attach(cell, digit, place));
        }
    }

    /// Makes the "has" or the "lacks" option of each digit cover the next of `items`.
    fn cover_when(&mut self, answer: u32, presence: Presence, items: impl Iterator<Item = Index>) {
        for (facts, item) in presence.variables().zip(items) {
            self.denials[(facts.first + answer) as usize].push(item);
        }
    }

    /// A cell can be stood in for only once in each of its houses.
    fn is_free(&self, house: usize, cells: &[usize]) -> bool {
        cells.iter().all(|&cell| !self.handed_over[cell].contains(&house))
    }

    /// Makes a group cover a house's items on behalf of its cells.
    fn stand_in(&mut self, presence: Presence, cells: &[usize], house: usize) {
        cells.iter().for_each(|&cell| self.handed_over[cell].push(house));
        let tables = self.tables;
        self.cover_when(
            HAS,
            presence,
            digits_in(presence.digits).map(|digit| tables.house_item(house, digit)),
        );
    }

    /// The houses that hold all of these cells.
    pub fn houses_around(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        let houses_of = &self.tables.houses_of;
        let holds_all = |house: &usize| cells.iter().all(|&cell| houses_of[cell].contains(house));
        houses_of[cells[0]].iter().copied().filter(holds_all)
    }
}
