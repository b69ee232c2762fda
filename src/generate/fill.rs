//! A random full grid: each cell takes the first of its shuffled digits that leaves a solution.

use super::MAX_SIZE;
use super::oracle::Oracle;
use crate::Stop;
use crate::limits::Watch;
use crate::random::Random;
use crate::sudoku::{Grid, digits_in};
use smallvec::SmallVec;

/// Plain backtracking fills nearly every classic 9x9 grid within this many steps.
const PLAIN_STEPS: u32 = 5_000;

/// A digit that takes this many nodes to complete is given up for another.
const NODES_PER_DIGIT: u64 = 200_000;

/// `example` is any full grid under the rules.
pub(super) fn random_grid(
    example: &Grid,
    oracle: &mut Oracle,
    random: &mut Random,
    watch: &Watch,
) -> Result<Grid, Stop> {
    let size = example.size();
    let mut grid = Grid::empty(example.rules().clone());
    // Relabelled, the example is a witness that the first row can be anything.
    let mut labels: Vec<u8> = (1..=size as u8).collect();
    random.shuffle(&mut labels);
    let mut witness = example.clone();
    witness.digits.iter_mut().for_each(|digit| *digit = labels[usize::from(*digit) - 1]);
    grid.digits[..size].copy_from_slice(&witness.digits[..size]);

    // Where plain backtracking gets through, it reaches the same grid with no matrix to build.
    let mut steps = PLAIN_STEPS;
    if let Some(advanced) = fill_plainly(&mut grid, size, random.clone(), &mut steps) {
        *random = advanced;
        return Ok(grid);
    }
    for cell in size..size * size {
        let digits = shuffled_candidates(&grid, cell, random);
        let known = witness.digits[cell];
        for digit in digits.into_iter().take_while(|&digit| digit != known) {
            let verdict = oracle.ask(&grid.with_digit(cell, digit), NODES_PER_DIGIT, watch)?;
            if let Some(solution) = verdict.solution() {
                witness = solution.clone();
                break;
            }
        }
        grid.digits[cell] = witness.digits[cell];
    }
    Ok(grid)
}

/// Fills the grid from `cell` on, and returns `random` as the successful path left it.
/// If that takes more than `steps`, the grid is left as it was.
fn fill_plainly(
    grid: &mut Grid,
    cell: usize,
    mut random: Random,
    steps: &mut u32,
) -> Option<Random> {
    if cell == grid.digits.len() {
        return Some(random);
    }
    *steps = steps.checked_sub(1)?;
    for digit in shuffled_candidates(grid, cell, &mut random) {
        grid.digits[cell] = digit;
        if let Some(advanced) = fill_plainly(grid, cell + 1, random.clone(), steps) {
            return Some(advanced);
        }
    }
    grid.digits[cell] = 0;
    None
}

fn shuffled_candidates(grid: &Grid, cell: usize, random: &mut Random) -> SmallVec<[u8; MAX_SIZE]> {
    let mut digits: SmallVec<_> = digits_in(grid.unseen_at(cell)).collect();
    random.shuffle(&mut digits);
    digits
}
