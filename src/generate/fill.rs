//! Full grids: any one that obeys the rules, and one drawn at random.

use super::error::Error;
use super::stir::stir;
use crate::Stop;
use crate::limits::Watch;
use crate::random::Random;
use crate::sudoku::tables::Tables;
use crate::sudoku::{Grid, Mask, Rules, Solver, Verdict, Wanted, digits_in, mask_of};

/// Rules so tight that this many nodes find no grid at all are refused.
const NODES_FOR_ANY_GRID: u64 = 100_000_000;

/// Plain backtracking fills nearly every classic 9x9 grid within this many steps.
const PLAIN_STEPS: u32 = 5_000;

/// A digit that takes this many nodes to complete is given up for another.
const NODES_PER_DIGIT: u64 = 200_000;

/// A grid whose first row is 1, 2, 3, ... Any can be relabelled so, which shortens a refutation.
pub(super) fn any_grid(rules: &Rules, watch: &Watch) -> Result<Grid, Error> {
    let (size, mut start) = (rules.size(), Grid::empty(rules.clone()));
    (0..size).for_each(|column| start.digits[column] = column as u8 + 1);
    let verdict = solve_within(NODES_FOR_ANY_GRID, &start, &mut Solver::new(), watch)?;
    let failure = match verdict {
        Verdict::None => format!("no {size}x{size} grid obeys these rules"),
        _ => format!("a long search found no {size}x{size} grid that obeys these rules"),
    };
    verdict.solution().cloned().ok_or(Error::Unmet(failure))
}

/// `example` is any full grid under the rules.
pub(super) fn random_grid(
    example: &Grid,
    random: &mut Random,
    watch: &Watch,
) -> Result<Grid, Stop> {
    let (mut grid, tables) = (Grid::empty(example.rules().clone()), example.rules().tables());
    let missing = vec![grid.all_digits(); tables.houses.len()];
    let mut plain = Backtracking { tables, digits: &mut grid.digits, missing, steps: PLAIN_STEPS };
    if !plain.fill_from(0, random) {
        grid = fill_by_search(example, random, watch)?;
    }
    stir(&mut grid, random);
    Ok(grid)
}

/// Random digits in reading order, with no matrix to build.
struct Backtracking<'a> {
    tables: &'a Tables,
    digits: &'a mut [u8],
    /// The digits that each house still lacks.
    missing: Vec<Mask>,
    /// How many more it may write before it gives up.
    steps: u32,
}

impl Backtracking<'_> {
    fn fill_from(&mut self, cell: usize, random: &mut Random) -> bool {
        let Some(houses) = self.tables.houses_of.get(cell) else { return true };
        let mut untried = houses.iter().fold(Mask::MAX, |all, &house| all & self.missing[house]);
        for &pair in &self.tables.pairs_of[cell] {
            let earlier = self.tables.pairs[pair].cells.into_iter().filter(|&other| other < cell);
            earlier.for_each(|other| untried &= !mask_of(self.digits[other]));
        }
        while self.steps > 0
            && let Some(digit) = draw(&mut untried, random)
        {
            self.steps -= 1;
            self.digits[cell] = digit;
            houses.iter().for_each(|&house| self.missing[house] &= !mask_of(digit));
            if self.fill_from(cell + 1, random) {
                return true;
            }
            houses.iter().for_each(|&house| self.missing[house] |= mask_of(digit));
        }
        false
    }
}

/// Each cell takes a random digit that leaves a solution. The last one found is the
/// witness that some digit does.
fn fill_by_search(example: &Grid, random: &mut Random, watch: &Watch) -> Result<Grid, Stop> {
    let size = example.size();
    let mut labels: Vec<u8> = (1..=size as u8).collect();
    random.shuffle(&mut labels);
    let mut witness = example.clone();
    witness.digits.iter_mut().for_each(|digit| *digit = labels[usize::from(*digit) - 1]);

    let (mut grid, mut solver) = (Grid::empty(example.rules().clone()), Solver::new());
    grid.digits[..size].copy_from_slice(&witness.digits[..size]);
    for cell in size..size * size {
        let mut untried = grid.unseen_at(cell);
        while let Some(digit) = draw(&mut untried, random)
            && digit != witness.digits[cell]
        {
            let question = grid.with_digit(cell, digit);
            let verdict = solve_within(NODES_PER_DIGIT, &question, &mut solver, watch)?;
            if let Some(solution) = verdict.solution() {
                witness = solution.clone();
                break;
            }
        }
        grid.digits[cell] = witness.digits[cell];
    }
    Ok(grid)
}

/// Takes a random digit out of the set.
fn draw(digits: &mut Mask, random: &mut Random) -> Option<u8> {
    let digit = digits_in(*digits).nth(random.below(digits.count_ones() as usize))?;
    *digits &= !mask_of(digit);
    Some(digit)
}

/// Running out of `nodes` leaves the verdict unknown. Reaching a limit is an error, since
/// the puzzle would otherwise depend on the clock.
fn solve_within(
    nodes: u64,
    grid: &Grid,
    solver: &mut Solver,
    watch: &Watch,
) -> Result<Verdict, Stop> {
    let verdict = solver.decide_within(nodes, grid, Wanted::AnySolution, watch);
    watch.check().map(|()| verdict)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    fn grids(size: usize, count: u64) -> impl Iterator<Item = Grid> {
        let example = any_grid(&Rules::new(size).unwrap(), &Watch::default()).unwrap();
        (0..count).map(move |index| {
            random_grid(&example, &mut Random::new(1, index), &Watch::default()).unwrap()
        })
    }

    #[test]
    fn every_4x4_grid_is_as_likely_as_any_other() {
        let mut tally: HashMap<String, f64> = HashMap::new();
        grids(4, 288 * 30).for_each(|grid| *tally.entry(grid.to_string()).or_default() += 1.0);
        let chi_square: f64 = tally.values().map(|seen| (seen - 30.0).powi(2) / 30.0).sum();
        // A fair draw gives 287, give or take 24. Unstirred, these grids give about 1,350.
        assert!(tally.len() == 288 && chi_square < 370.0, "{chi_square}");
    }

    #[test]
    fn mini_rows_repeat_as_seldom_in_one_band_as_in_another() {
        let mut repeats = [0; 3];
        for grid in grids(9, 3_000) {
            let mini_row =
                |at: usize| grid.digits[at..at + 3].iter().map(|&d| mask_of(d)).sum::<Mask>();
            for (band, first) in [0, 27, 54].into_iter().enumerate() {
                let in_next_box = [mini_row(first + 12), mini_row(first + 21)];
                repeats[band] += usize::from(in_next_box.contains(&mini_row(first)));
            }
        }
        // A fair draw gives 108, give or take 10. Unstirred, the first band has about 310.
        assert!(repeats.iter().all(|count| (75..145).contains(count)), "{repeats:?}");
    }
}
