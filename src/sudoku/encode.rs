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

use super::cell::{Mask, digits_in};
use super::grid::Grid;
use super::numbering::{FIRST_HELPER, meaning, option};
use crate::cover::{Index, Links};
use rustc_hash::FxHashMap;

/// A puzzle's matrix, in the memory of `links`. Its options are the `candidates`, which must
/// not clash with the givens. The givens' items are covered from the start, or among cages
/// and lines, each given is a cell with one option.
#[inline]
pub(crate) fn encode(grid: &Grid, candidates: &[Mask], mut links: Links) -> Links {
    if grid.rules().is_classic_9x9() {
        classic::load(grid.digits(), candidates, &mut links);
    } else if let Some(encoding) = grid.rules().encoding() {
        encoding.load(candidates, &mut links);
    } else {
        load(grid, candidates, &[], &mut links);
    }
    links
}

/// Fills the links for any rules with no constraints. Each of `clashes` is one more secondary
/// item, as the options that cover it.
pub(super) fn load(grid: &Grid, candidates: &[Mask], clashes: &[Vec<Index>], links: &mut Links) {
    let tables = grid.rules().tables();
    let mut clashes_of: FxHashMap<Index, Vec<Index>> = FxHashMap::default();
    for (item, options) in (tables.item_count() as Index..).zip(clashes) {
        options.iter().for_each(|&option| clashes_of.entry(option).or_default().push(item));
    }
    let groups = |cell: usize| 1 + tables.houses_of[cell].len() + tables.pairs_of[cell].len();
    let nodes = tables.size * (0..candidates.len()).map(groups).sum::<usize>()
        + clashes.iter().map(Vec::len).sum::<usize>();
    links.reset(tables.primary_count(), tables.item_count() + clashes.len(), nodes);

    for (cell, (&given, &mask)) in grid.digits().iter().zip(candidates).enumerate() {
        if given != 0 {
            tables.items_of(cell, given).into_iter().for_each(|item| links.cover_from_start(item));
            continue;
        }
        for digit in digits_in(mask) {
            let mut items = tables.items_of(cell, digit);
            if let Some(more) = clashes_of.get(&option(cell, digit)) {
                items.extend_from_slice(more);
            }
            links.add_option(option(cell, digit), &items);
        }
    }
}

/// The puzzle with the options that the search has chosen written in.
pub(crate) fn decode(puzzle: &Grid, chosen: &[Index]) -> Grid {
    let mut digits = puzzle.digits.clone();
    for (cell, digit) in chosen.iter().copied().filter(|&option| option < FIRST_HELPER).map(meaning)
    {
        digits[cell] = digit;
    }
    Grid::from_parts(puzzle.rules().clone(), digits)
}
