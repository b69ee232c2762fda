//! A grid as a [`Problem`] with named items, to read or to hand to other programs.

use super::cell::digits_in;
use super::grid::Grid;
use crate::cover::{Builder, Index, Problem};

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
        let (primary_count, names): (usize, Vec<String>) = match rules.encoding() {
            Some(encoding) => {
                let names = encoding.item_names(tables, rules.constraints());
                (encoding.primary_count(), names.map(|(name, _)| name).collect())
            }
            None => {
                let items = 0..tables.item_count() as Index;
                (tables.primary_count(), items.map(|item| tables.item_name(item)).collect())
            }
        };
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
        let rules = self.rules();
        let encoding = rules.encoding().into_iter();
        let names = encoding.flat_map(|own| own.item_names(rules.tables(), rules.constraints()));
        names.filter_map(|(name, meaning)| Some((name, meaning?)))
    }
}
