use super::{count, load, problem};
use crate::common::{grid, is_solution};
use quadrille::cover::model::Model;
use quadrille::cover::{Problem, Solution};
use quadrille::{CountOptions, Limits, Stop};
use std::collections::HashMap;
use std::hash::Hash;

fn seeded(seed: u64) -> CountOptions {
    CountOptions::new().with_seed(seed)
}

/// A chi-squared test, four standard deviations wide on each side.
fn assert_even<T: Hash + Eq>(draws: impl IntoIterator<Item = T>, outcomes: usize) {
    let mut tallies: HashMap<T, f64> = HashMap::new();
    draws.into_iter().for_each(|draw| *tallies.entry(draw).or_default() += 1.0);
    assert_eq!(tallies.len(), outcomes);
    let expected = tallies.values().sum::<f64>() / outcomes as f64;
    let sum: f64 = tallies.values().map(|tally| (tally - expected).powi(2) / expected).sum();
    let freedom = (outcomes - 1) as f64;
    assert!((sum - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{sum} for {freedom}");
}

fn dominoes(board: &str) -> Problem {
    Model::tiling(&board.parse().unwrap(), &"dominoes".parse().unwrap()).unwrap().into_problem()
}

#[test]
fn every_solution_is_as_likely_as_any_other() {
    let colours = "p q r s | x y / p x:A / p x:B y:A / p q / q x:A y:B / q x:B / q y:A / r x:A \
                   / r y:B / r s x:B / r / s y:A / s y:B / s x";
    for problem in [
        Model::queens(8).unwrap().into_problem(),
        load("sudoku4.dlx"),
        problem(colours),
        problem("1:3|a 2|b / a / a / a b / a b / b / b"),
        dominoes("4x8"),
    ] {
        let outcomes = count(&problem) as usize;
        let sample = problem.sample(20 * outcomes.max(50), &seeded(1));
        let all: Vec<Solution> = problem.solutions().collect();
        assert!(sample.solutions()[..500].iter().all(|drawn| all.contains(drawn)));
        assert_even(sample.solutions(), outcomes);
    }
    assert_even(grid(&".".repeat(16)).sample(288 * 20, &seeded(1)).solutions(), 288);
}

#[test]
fn a_seed_gives_one_sample_whatever_the_threads_and_the_cache() {
    // The cache and the bit sets skip most of these solutions. With no cache, others are skipped.
    for problem in [dominoes("6x8"), Model::queens(10).unwrap().into_problem()] {
        let drawn = |options: CountOptions| problem.sample(40, &options).solutions().to_vec();
        let expected = drawn(seeded(5));
        assert_eq!(expected.len(), 40);
        assert_eq!(drawn(seeded(5).with_threads(3)), expected);
        assert_eq!(drawn(seeded(5).with_cache_bytes(0)), expected);
        assert_ne!(drawn(seeded(6)), expected);
    }
}

#[test]
fn counts_past_128_bits_are_drawn_from_evenly() {
    let items: Vec<String> = (0..140).map(|item| format!("i{item}")).collect();
    let text = format!("{} / {}", items.join(" "), [&items[..], &items].concat().join(" / "));
    let sample = problem(&text).sample(400, &seeded(2));
    let takes_first = |solution: &Solution, item| solution.options().contains(&item);
    let draws = sample.solutions().iter().map(|one| [0, 70, 138, 139].map(|i| takes_first(one, i)));
    assert_even(draws, 16);
}

#[test]
fn a_sample_is_whole_or_empty() {
    let options = seeded(0).with_limits(Limits::new().with_node_budget(20_000));
    let sample = Model::queens(16).unwrap().problem().sample(5, &options);
    assert_eq!((sample.solutions().len(), sample.stop()), (0, Some(Stop::NodeBudget)));
    let sample = problem("a b / a").sample(5, &seeded(0));
    assert_eq!((sample.solutions().len(), sample.stop()), (0, None));
}

/// Some digit's share of the solutions in each blank, by exact counts.
#[test]
fn the_bands_of_a_sparse_grid_give_each_digit_its_true_share() {
    let line = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    let (puzzle, size) = (grid(line), 400);
    let sample = puzzle.sample(size, &seeded(3));
    assert!(sample.stats().nodes() < 1_000_000, "the links did not visit them all");
    assert!(sample.solutions().iter().all(|solution| is_solution(solution, &puzzle)));
    for (cell, digit) in [(0, 3), (36, 7), (80, 9)] {
        let mut fixed = line.to_owned();
        fixed.replace_range(cell..=cell, &digit.to_string());
        let share = grid(&fixed).count(&seeded(0)).exact().unwrap() as f64 / 148_357_268.0;
        let seen = sample.solutions().iter().filter(|one| one.digits()[cell] == digit).count();
        let (mean, variance) = (size as f64 * share, size as f64 * share * (1.0 - share));
        assert!((seen as f64 - mean).abs() <= 4.0 * variance.sqrt(), "{seen} for {mean}");
    }
}

/// Swapping bands and transposing turn grids into grids, so all six chutes are alike. A
/// search that fills the cells in order makes the first band repeat three times as often as the last.
#[test]
#[ignore = "slow"]
fn full_grids_have_repeating_mini_rows_as_often_in_each_chute() {
    let empty = grid(&".".repeat(81));
    let sample = empty.sample(10_000, &seeded(4));
    assert!(sample.solutions().iter().all(|solution| is_solution(solution, &empty)));
    let repeating = sample.solutions().iter().flat_map(|solution| {
        (0..6).filter(|chute| {
            let at = |line: usize, place: usize| {
                let line = chute % 3 * 3 + line;
                solution.digits()[if *chute < 3 { line * 9 + place } else { place * 9 + line }]
            };
            let set =
                |line, start: usize| (start..start + 3).map(|to| 1 << at(line, to)).sum::<u32>();
            set(0, 0) == set(1, 3) || set(0, 0) == set(2, 3)
        })
    });
    assert_even(repeating, 6);
}
