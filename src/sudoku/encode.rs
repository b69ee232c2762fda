//! Sudoku as exact cover, and back.
//!
//! An *option* is "this digit in this cell". The *items* are what a solution
//! needs exactly once: a digit in each cell, and each digit in each house.
//!
//! ```text
//!   9x9       0..81       81..162         162..243          243..324
//!             cell        row has digit   column has digit  box has digit
//!   r1c2=3    r1c2        row 1 has 3     column 2 has 3    box 1 has 3
//! ```
//!
//! A variant's houses add primary items. A pair of cells that must differ adds
//! a secondary item for each digit: at most one of the two may hold it.
//! Cages and lines add options too: see `variants/encoding.rs`.

mod classic;

use super::grid::{Grid, Mask, digits_in};
pub(crate) use super::numbering::{FIRST_HELPER, Item, meaning, option};
use crate::cover::{Index, Links};

/// Puts into the links what is left of a puzzle: the items that its givens do
/// not cover, and the options in `candidates`, which must not clash with them.
pub(crate) fn encode(grid: &Grid, candidates: &[Mask], links: &mut Links) {
    if let Some(encoding) = grid.rules().encoding() {
        return encoding.load(candidates, links);
    }
    if grid.rules().is_classic_9x9() {
        return classic::encode(grid.digits(), candidates, links);
    }
    let tables = grid.rules().tables();
    let classic = grid.rules().is_classic();
    let items = |cell: usize| if classic { 4 } else { tables.items_of(cell, 1).len() };
    let nodes = (0..candidates.len()).map(|cell| items(cell) * tables.size).sum();
    links.reset(tables.primary_count(), tables.item_count(), nodes);

    for (cell, (&given, &mask)) in grid.digits().iter().zip(candidates).enumerate() {
        if classic {
            // With the length known to be four, the loops over items unroll.
            let houses = &tables.houses_of[cell][..3];
            let house = |kind: usize, digit: u8| tables.house_item(houses[kind], digit);
            let items = |digit| [cell as Index, house(0, digit), house(1, digit), house(2, digit)];
            encode_cell(links, cell, given, mask, items);
        } else {
            encode_cell(links, cell, given, mask, |digit| tables.items_of(cell, digit));
        }
    }
}

#[inline(always)]
fn encode_cell<Items: AsRef<[Index]>>(
    links: &mut Links,
    cell: usize,
    given: u8,
    candidates: Mask,
    items: impl Fn(u8) -> Items,
) {
    if given == 0 {
        for digit in digits_in(candidates) {
            links.add_option(option(cell, digit), items(digit).as_ref());
        }
    } else {
        items(given).as_ref().iter().for_each(|&item| links.cover_from_start(item));
    }
}

/// The puzzle with the options that the search has chosen written in.
pub(crate) fn with_options(puzzle: &Grid, options: impl Iterator<Item = Index>) -> Grid {
    let mut digits = puzzle.digits.clone();
    for (cell, digit) in options.filter(|&option| option < FIRST_HELPER).map(meaning) {
        digits[cell] = digit;
    }
    Grid::from_parts(puzzle.rules().clone(), digits)
}
