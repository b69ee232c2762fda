//! Numbers that a grid's count of solutions cannot pass, as base-10 logarithms.

use crate::sudoku::cell::Mask;
use crate::sudoku::grid::Grid;

/// The published numbers of filled grids, by the shorter and longer side of a box,
/// rounded up. Further rules only take grids away.
const FILLED_GRIDS: [([usize; 2], f64); 6] = [
    ([2, 2], 288.0),
    ([2, 3], 28_200_960.0),
    ([2, 4], 2.9137e16),
    ([3, 3], 6.6710e21),
    ([2, 5], 1.9039e30),
    ([3, 4], 8.1172e46),
];

pub(super) fn log10_ceiling(grid: &Grid, candidates: &[Mask]) -> f64 {
    row_by_row(grid, candidates).min(share_of_all_grids(grid).unwrap_or(f64::INFINITY))
}

/// Filling a row matches its blanks with its missing digits. If a blank has `n`
/// digits to choose from, it multiplies the matchings by at most the `n`th root
/// of `n!` (Bregman's inequality). Each row above takes a digit from its houses.
fn row_by_row(grid: &Grid, candidates: &[Mask]) -> f64 {
    let (tables, digits) = (grid.rules().tables(), grid.digits());
    let factor = |cell: usize| {
        let row_start = cell - cell % tables.size;
        let is_unfilled = |other: &&usize| **other >= row_start && digits[**other] == 0;
        let houses = tables.houses_of[cell].iter().map(|&house| &tables.houses[house].cells);
        let unfilled = houses.map(|cells| cells.iter().filter(is_unfilled).count());
        let choices = unfilled.fold(candidates[cell].count_ones() as usize, usize::min);
        log10_product(1..=choices) / choices.max(1) as f64
    };
    (0..digits.len()).filter(|&cell| digits[cell] == 0).map(factor).sum()
}

/// Relabelling the digits turns each solution into other filled grids: one for
/// each way to rename the digits that are given, and no grid arises twice.
fn share_of_all_grids(grid: &Grid) -> Option<f64> {
    let (high, wide) = grid.rules().box_shape()?;
    let (_, total) =
        FILLED_GRIDS.iter().find(|(sides, _)| *sides == [high.min(wide), high.max(wide)])?;
    let size = grid.rules().size();
    let given = (1..=size as u8).filter(|digit| grid.digits().contains(digit)).count();
    Some(total.log10() - log10_product(size - given + 1..=size))
}

fn log10_product(numbers: impl Iterator<Item = usize>) -> f64 {
    numbers.map(|number| (number as f64).log10()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Rules;

    #[test]
    fn no_known_count_passes_either_bound() {
        for row in include_str!("../../../tests/data/cases/counts.tsv").lines() {
            let fields: Vec<&str> = row.split('\t').collect();
            let (grid, count): (Grid, f64) =
                (fields[0].parse().unwrap(), fields[1].parse().unwrap());
            let Some(candidates) = grid.candidates() else { continue };
            assert!(count.log10() <= log10_ceiling(&grid, &candidates) + 1e-9, "{row}");
        }
    }

    #[test]
    fn the_rows_of_an_empty_grid_give_a_close_bound_at_any_size() {
        // The counts at 16x16 and 25x25 are published estimates.
        for (size, log10) in [(4, 2.46), (9, 21.83), (16, 98.78), (25, 308.64)] {
            let empty = Grid::empty(Rules::new(size).unwrap());
            let bound = row_by_row(&empty, &empty.candidates().unwrap());
            assert!((log10..1.35 * log10).contains(&bound), "{size}: {bound}");
        }
    }
}
