//! The numbers and names of a Sudoku's items and options. `encode.rs` has a picture of them.

use super::cell::{Cell, SYMBOLS};
use super::error::MAX_SIZE;
use super::tables::{HouseKind, Tables};
use crate::cover::Index;
use smallvec::SmallVec;

/// What an item stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Cell(usize),
    House { house: usize, digit: u8 },
    Pair { pair: usize, digit: u8 },
}

/// Options are numbered so that taking one apart needs no division.
#[inline]
pub(crate) const fn option(cell: usize, digit: u8) -> Index {
    (cell as Index) << 5 | digit as Index
}

/// The options that constraints add are numbered from here. They place no digit.
pub(crate) const FIRST_HELPER: Index = ((MAX_SIZE * MAX_SIZE) as Index) << 5;

/// The cell and digit of an option below [`FIRST_HELPER`].
#[inline]
pub(crate) fn meaning(option: Index) -> (usize, u8) {
    (option as usize >> 5, option as u8 & 31)
}

impl Tables {
    pub fn primary_count(&self) -> usize {
        (self.size + self.houses.len()) * self.size
    }

    pub fn item_count(&self) -> usize {
        self.primary_count() + self.pairs.len() * self.size
    }

    /// The item "`house` has `digit`". Pairs are numbered on from the houses.
    #[inline]
    pub fn house_item(&self, house: usize, digit: u8) -> Index {
        ((self.size + house) * self.size + usize::from(digit) - 1) as Index
    }

    pub fn item(&self, item: Index) -> Item {
        let (group, digit) = (item as usize / self.size, (item as usize % self.size) as u8 + 1);
        match group.checked_sub(self.size) {
            None => Item::Cell(item as usize),
            Some(house) if house < self.houses.len() => Item::House { house, digit },
            Some(beyond) => Item::Pair { pair: beyond - self.houses.len(), digit },
        }
    }

    /// An item's name. Knuth's programs take names of up to eight characters.
    pub fn item_name(&self, item: Index) -> String {
        let symbol = |number: usize| char::from(SYMBOLS[number]);
        let place = |cell: usize| Cell::at(cell, self.size).code();
        match self.item(item) {
            Item::Cell(cell) => format!("p{}", place(cell)),
            Item::House { house, digit } => {
                let house = &self.houses[house];
                let letter = match house.kind {
                    HouseKind::Row => 'r',
                    HouseKind::Column => 'c',
                    HouseKind::Box | HouseKind::Region => 'b',
                    HouseKind::Diagonal => 'd',
                    HouseKind::Window => 'w',
                    HouseKind::Hidden => 'v',
                    HouseKind::Group => 'g',
                    HouseKind::Extra => 'a',
                };
                format!("{letter}{}{}", symbol(house.number), symbol(digit.into()))
            }
            Item::Pair { pair, digit } => {
                let [one, other] = self.pairs[pair].cells;
                format!("x{}{}{}", place(one), place(other), symbol(digit.into()))
            }
        }
    }

    /// The items that an option covers.
    #[inline]
    pub fn items_of(&self, cell: usize, digit: u8) -> SmallVec<[Index; 8]> {
        let mut items = SmallVec::new();
        items.push(cell as Index);
        for &house in &self.houses_of[cell] {
            items.push(self.house_item(house, digit));
        }
        for &pair in &self.pairs_of[cell] {
            items.push(self.house_item(self.houses.len() + pair, digit));
        }
        items
    }
}
