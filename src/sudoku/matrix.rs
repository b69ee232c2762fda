//! A grid as a [`Problem`] with named items, to read or to hand to other programs.

use super::cell::Cell;
use super::encode::Item;
use super::grid::{Grid, SYMBOLS, digits_in};
use super::rules::Rules;
use super::tables::{HouseKind, Tables};
use crate::cover::{Builder, Index, Problem};
use crate::variants::encoding::{Encoding, HelperWords};

impl Grid {
    /// The exact-cover problem that has this puzzle's solutions. Each given has
    /// its one option, and each blank has those that no given rules out.
    ///
    /// Item `p12` is the cell in row 1, column 2, and `r13` is "row 1 has a 3".
    /// Likewise `c` is a column, `b` a box or region, `d` a diagonal, `w` a window,
    /// `v` a hidden window, `g` a disjoint group and `a` an extra region. `x12343` keeps r1c2 and r3c4
    /// from both being 3. [`Grid::item_meanings`] says what constraints add.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Rules};
    ///
    /// let problem = Grid::empty(Rules::default()).to_problem();
    /// assert_eq!((problem.primary_items().len(), problem.option_count()), (324, 729));
    /// ```
    pub fn to_problem(&self) -> Problem {
        let (rules, tables) = (self.rules(), self.rules().tables());
        let (primary_count, item_count) = match rules.encoding() {
            Some(encoding) => (encoding.primary_count(), encoding.item_count()),
            None => (tables.primary_count(), tables.item_count()),
        };
        let name = |item| {
            rules.plain_item(item).map_or_else(|words| words.code, |item| item_name(tables, item))
        };
        let names: Vec<String> = (0..item_count as Index).map(name).collect();
        let (primary, secondary) = names.split_at(primary_count);
        let mut builder = Builder::new(primary, secondary).expect("the names differ");
        let mut add = |items: &[Index]| {
            builder
                .add_option(items.iter().map(|&item| &names[item as usize]))
                .expect("the items exist");
        };
        let (candidates, _) = self.unseen_digits();
        match rules.encoding() {
            Some(encoding) => encoding.options(&candidates).for_each(|(_, items)| add(items)),
            None => {
                for (cell, &mask) in candidates.iter().enumerate() {
                    digits_in(mask).for_each(|digit| add(&tables.items_of(cell, digit)));
                }
            }
        }
        builder.build()
    }

    /// The name and the meaning of each item that constraints add to
    /// [`Grid::to_problem`]. Names have at most eight characters.
    ///
    /// ```
    /// use quadrille::sudoku::Grid;
    ///
    /// let puzzle = Grid::from_constraint_string(".Shape~4x4.Cage~5~R1C1~R1C2")?;
    /// let (_, meaning) = puzzle.item_meanings().find(|(name, _)| name == "k1.3").unwrap();
    /// assert_eq!(meaning, "3 in the cage at r1c1");
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn item_meanings(&self) -> impl Iterator<Item = (String, String)> + '_ {
        let items = 0..self.rules().encoding().map_or(0, Encoding::item_count) as Index;
        let added = items.filter_map(|item| self.rules().plain_item(item).err());
        added.map(|words| (words.code, words.name))
    }
}

impl Rules {
    /// The number that [`Tables::item`] knows an item of the matrix by, or else
    /// the words for an item that a constraint adds.
    pub(crate) fn plain_item(&self, item: Index) -> Result<Index, HelperWords> {
        self.encoding().map_or(Ok(item), |encoding| {
            encoding.item_words(item, self.tables(), self.constraints())
        })
    }
}

/// Knuth's programs take names of up to eight characters.
pub(crate) fn item_name(tables: &Tables, item: Index) -> String {
    let symbol = |number: usize| char::from(SYMBOLS[number]);
    let place = |cell: usize| Cell::at(cell, tables.size).code();
    match tables.item(item) {
        Item::Cell(cell) => format!("p{}", place(cell)),
        Item::House { house, digit } => {
            let house = &tables.houses[house];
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
            let [one, other] = tables.pairs[pair].cells;
            format!("x{}{}{}", place(one), place(other), symbol(digit.into()))
        }
    }
}
