//! Properties that need the crate's insides: each vector level, and the band join by itself.

use super::{Engine, Grid, Rules, Solver, Verdict, mask_of};
use crate::CountOptions;
use crate::cover::samples::vector_levels;
use crate::generate::Generator;
use crate::random::Random;
use quickcheck::{Gen, QuickCheck};

fn check_property(tests: u64, property: fn(u64) -> bool) {
    QuickCheck::new().rng(Gen::from_size_and_seed(10, 9)).tests(tests).quickcheck(property);
}

/// A minimal puzzle, cut down to `clues` if it has more.
fn thinned(seed: u64, clues: usize) -> Grid {
    let mut grid = Generator::new(Rules::default(), seed).unwrap().puzzle(0).unwrap();
    let mut filled: Vec<usize> = grid.filled().collect();
    Random::new(seed, 1).shuffle(&mut filled);
    filled.iter().skip(clues).for_each(|&cell| grid.digits[cell] = 0);
    grid
}

/// Sound, ambiguous, broken and pencil-marked puzzles, more than the lanes hold.
fn mixed_batch(seed: u64) -> Vec<Grid> {
    let (sound, mut random) = (thinned(seed, 81), Random::new(seed, 2));
    let spoil = |number: usize| {
        let mut grid = sound.clone();
        for _ in 0..number % 3 {
            let (cell, digit) = (random.below(81), random.below(9) as u8 + 1);
            match random.below(4) {
                0 => grid.digits[cell] = digit,
                1 => grid.restrict(cell, !mask_of(digit)),
                _ => grid.digits[cell] = 0,
            }
        }
        grid
    };
    (0..40).map(spoil).collect()
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let fits = |(cell, &digit)| digit != 0 && puzzle.allowed(cell) & mask_of(digit) != 0;
    solution.digits.iter().enumerate().all(fits) && solution.candidates().is_some()
}

#[test]
fn every_vector_level_agrees_with_the_links() {
    check_property(40, |seed| {
        let batch = mixed_batch(seed);
        let by_links = Solver::new().with_presolve(false).check_batch(&batch);
        [Engine::Dlx, Engine::Simd].into_iter().all(|engine| {
            let mut solver = Solver::new().with_engine(engine);
            let alone: Vec<Verdict> = batch.iter().map(|puzzle| solver.check(puzzle)).collect();
            let agrees = |((verdict, expected), puzzle): ((&Verdict, &Verdict), &Grid)| match (
                verdict, expected,
            ) {
                (Verdict::Multiple(two), Verdict::Multiple(_)) => {
                    two[0] != two[1] && two.iter().all(|one| solves(one, puzzle))
                }
                _ => verdict == expected,
            };
            // Even which two solutions are given depends on neither neighbours nor CPU.
            alone.iter().zip(&by_links).zip(&batch).all(agrees)
                && vector_levels().into_iter().all(|level| {
                    solver.level = level;
                    solver.check_batch(&batch) == alone
                })
        })
    });
}

#[test]
fn the_band_join_agrees_with_enumeration() {
    check_property(25, |seed| {
        let batch = mixed_batch(seed);
        let mut marked = thinned(seed, 21);
        (0..81).step_by(7).for_each(|cell| marked.restrict(cell, !mask_of((cell % 9) as u8 + 1)));
        [&thinned(seed, 21), &marked, &batch[1], &batch[2]].into_iter().all(|grid| {
            grid.count_by_bands() == grid.count(&CountOptions::new().with_enumerate(true)).exact()
        })
    });
}

#[test]
fn the_band_join_is_the_sum_over_one_cells_digits() {
    check_property(4, |seed| {
        let grid = thinned(seed, 16);
        let cell = grid.blanks().nth(seed as usize % 60).unwrap();
        let parts = (1..=9).map(|digit| grid.with_digit(cell, digit).count_by_bands());
        parts.sum::<Option<u128>>() == grid.count_by_bands()
    });
}

#[test]
fn one_band_agrees_with_the_general_join() {
    // One clue outside the band takes the count through the general method.
    let mut grid = thinned(5, 81).solutions().next().unwrap();
    grid.digits[22..].fill(0);
    let parts = (1..=9).map(|digit| grid.with_digit(40, digit).count_by_bands());
    assert_eq!(parts.sum::<Option<u128>>(), grid.count_by_bands());
}
