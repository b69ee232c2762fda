//! The classic 9x9 matrix as a table, since building it is a large part of a quick solve.

use super::option;
use crate::cover::{Index, Links};
use crate::sudoku::cell::Mask;

/// The 729 rows, nine to a cell: each option's number, and its four items of the 324.
const ROWS: [(u16, [u16; 4]); 729] = {
    let mut rows = [(0, [0; 4]); 729];
    let mut at = 0;
    while at < 729 {
        let (cell, digit) = (at / 9, at % 9);
        let (row, column) = (cell / 9, cell % 9);
        let block = row / 3 * 3 + column / 3;
        let items = [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * block + digit];
        rows[at as usize] = (option(cell as usize, digit as u8 + 1) as u16, items);
        at += 1;
    }
    rows
};

/// The rows of this many cells fit the bits of a word. One loop over the word has
/// one hard-to-predict exit, where a loop for each cell would have seven.
const CELLS_AT_ONCE: usize = 7;

pub(super) fn load(givens: &[u8], candidates: &[Mask], links: &mut Links) {
    links.reset(324, 324, 4 * ROWS.len());
    let cells = givens.chunks(CELLS_AT_ONCE).zip(candidates.chunks(CELLS_AT_ONCE));
    for (rows, (givens, candidates)) in ROWS.chunks(9 * CELLS_AT_ONCE).zip(cells) {
        let (mut given, mut open) = (0_u64, 0_u64);
        for (cell, (&digit, &mask)) in givens.iter().zip(candidates).enumerate() {
            given |= (1 << digit >> 1) << (9 * cell);
            open |= u64::from(if digit == 0 { mask } else { 0 }) << (9 * cell);
        }
        while given != 0 {
            let (_, items) = rows[given.trailing_zeros() as usize];
            given &= given - 1;
            items.iter().for_each(|&item| links.cover_from_start(item.into()));
        }
        while open != 0 {
            let (option, items) = rows[open.trailing_zeros() as usize];
            open &= open - 1;
            links.add_option(option.into(), &items.map(Index::from));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Rules;

    #[test]
    fn the_table_is_the_general_matrix() {
        let rules = Rules::new(9).unwrap();
        for (at, (number, items)) in ROWS.into_iter().enumerate() {
            let (cell, digit) = (at / 9, (at % 9) as u8 + 1);
            assert_eq!(Index::from(number), option(cell, digit));
            assert_eq!(items.map(Index::from), rules.tables().items_of(cell, digit).as_slice());
        }
    }
}
