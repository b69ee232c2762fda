//! The search that learns: its verdicts, its diagnoses and its proofs.

mod common;

use common::{B, grid, is_solution, shuffled, table};
use quadrille::sudoku::{Engine, Grid, Rules, Solver, Variant, Verdict};
use quadrille::{Limits, Stop};
use std::ops::ControlFlow;

fn learner() -> Solver {
    Solver::new().with_engine(Engine::Learn)
}

fn with_variants(puzzle: Grid, names: &str) -> Grid {
    let variants = names.split(',').map(|name| name.parse::<Variant>().unwrap());
    let rules =
        variants.fold(puzzle.rules().clone(), |rules, one| rules.with_variant(one).unwrap());
    puzzle.with_rules(rules).unwrap()
}

fn all_solutions(mut solver: Solver, puzzle: &Grid) -> Vec<String> {
    let mut found = Vec::new();
    let visit = |solution: Grid| {
        found.push(solution.to_string());
        ControlFlow::Continue(())
    };
    solver.for_each_solution(puzzle, visit).unwrap();
    found.sort();
    found
}

#[test]
fn only_a_slow_search_learns() {
    let mut solver = Solver::new().with_presolve(false);
    assert!(matches!(solver.check(&grid(B)), Verdict::Unique(_)));
    assert_eq!(solver.stats().steps(), 0);

    let puzzle = shuffled(&grid(&table("cases/large-hard.tsv")[3][0]), 1);
    let limits = Limits::new().with_node_budget(2_000_000);
    let mut solver = Solver::new().with_limits(limits.clone());
    let Verdict::Unique(solution) = solver.check(&puzzle) else { panic!() };
    assert!(is_solution(&solution, &puzzle) && solver.stats().learned() > 0);

    let mut alone = Solver::new().with_limits(limits).with_learning(false);
    alone.check(&puzzle);
    assert_eq!((alone.stop(), alone.stats().steps()), (Some(Stop::NodeBudget), 0));
}

#[test]
fn the_learner_heeds_limits() {
    let puzzle = grid(&table("cases/large-hard.tsv")[5][0]);
    let mut solver = learner().with_limits(Limits::new().with_node_budget(5_000));
    assert_eq!((solver.check(&puzzle), solver.stop()), (Verdict::Unknown, Some(Stop::NodeBudget)));
    assert!(solver.stats().nodes() < 6_000);
    let mut solver = learner().with_limits(Limits::new().with_poll(|| true));
    assert_eq!((solver.check(&puzzle), solver.stop()), (Verdict::Unknown, Some(Stop::Cancelled)));
}

/// The learner orders the digits that no given mentions, and knows windoku's hidden houses.
#[test]
fn advice_to_the_learner_loses_no_solution_and_repeats_none() {
    let mut puzzles =
        vec![grid("................"), grid("1..............2"), grid(".3..............")];
    puzzles.push(with_variants(grid("................"), "windoku"));
    let windoku = with_variants(Grid::empty(Rules::default()), "windoku");
    for (number, full) in windoku.solutions().step_by(500).take(6).enumerate() {
        let is_kept = |cell: usize, digit: u8| digit > 2 && !(cell + number).is_multiple_of(2);
        let digits = full.digits().iter().enumerate();
        let digits: Vec<u8> =
            digits.map(|(cell, &digit)| digit * u8::from(is_kept(cell, digit))).collect();
        puzzles.push(Grid::from_digits(windoku.rules().clone(), &digits).unwrap());
    }
    for puzzle in puzzles {
        let expected = all_solutions(Solver::new().with_learning(false), &puzzle);
        assert!(expected.len() > 1);
        assert_eq!(all_solutions(learner(), &puzzle), expected, "{puzzle}");
    }
}

#[test]
fn impossible_rules_are_refuted_once_and_not_for_each_order_of_the_digits() {
    let empty = with_variants(Grid::empty(Rules::default()), "windoku,anti-knight,anti-king");
    let mut solver = Solver::new().with_limits(Limits::new().with_node_budget(200_000));
    assert_eq!(solver.check(&empty), Verdict::None);
}
