//! Solving through the library, held against a checker that shares none of its code.

use crate::common::{check_property, grid, is_solution, shuffled, table};
use quadrille::CountOptions;
use quadrille::audit::Audit;
use quadrille::generate::Generator;
use quadrille::sudoku::{Engine, Grid, Rules, Solver, Verdict};

fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(_) => "multiple",
        Verdict::None => "none",
        _ => "unknown",
    }
}

fn solvers() -> [Solver; 3] {
    [Solver::new(), Solver::new().with_presolve(false), Solver::new().with_engine(Engine::Simd)]
}

#[test]
fn traps_are_decided_in_few_nodes_in_any_orientation() {
    for row in table("cases/traps.tsv") {
        let trap = grid(&row[0]);
        for seed in 0..if trap.rules().size() == 9 { 51 } else { 1 } {
            let puzzle = if seed == 0 { trap.clone() } else { shuffled(&trap, seed) };
            for mut solver in solvers() {
                let verdict = solver.check(&puzzle);
                assert_eq!(word(&verdict), row[1], "{}: {puzzle}", row[2]);
                assert!(verdict.solution().is_none_or(|solution| is_solution(solution, &puzzle)));
                assert!(solver.stats().nodes() < 50_000, "{}: {:?}", row[2], solver.stats());
            }
        }
    }
}

#[test]
fn large_puzzles() {
    for row in table("cases/large.tsv") {
        assert_eq!(Solver::new().check(&grid(&row[0])), Verdict::Unique(grid(&row[1])));
    }
}

#[test]
fn empty_grids_of_every_size_are_filled() {
    for rules in (4..=25).filter_map(|size| Rules::new(size).ok()) {
        let empty = Grid::empty(rules);
        assert!(is_solution(Solver::new().solve(&empty).solution().unwrap(), &empty));
    }
}

/// A small puzzle with a few clues gone, and perhaps one changed.
fn damaged(seed: u64) -> Grid {
    let rules = [Rules::new(4), Rules::new(6), Rules::boxes(3, 2), Rules::new(9)]
        [seed as usize % 4]
        .clone()
        .unwrap();
    let puzzle = Generator::new(rules.clone(), seed).unwrap().puzzle(0).unwrap();
    let mut digits = puzzle.digits().to_vec();
    for shift in [8, 20, 32] {
        let cell = (seed >> shift) as usize % digits.len();
        digits[cell] = if (seed >> shift).is_multiple_of(7) { 1 } else { 0 };
    }
    Grid::from_digits(rules, &digits).unwrap()
}

#[test]
fn all_engines_agree_and_every_solution_is_right() {
    fn property(seed: u64) -> bool {
        let puzzle = damaged(seed);
        let mut all: Vec<Grid> = puzzle.solutions().collect();
        all.sort_by(|one, other| one.digits().cmp(other.digits()));
        all.dedup();
        let expected = ["none", "unique", "multiple"][all.len().min(2)];
        let mut engines =
            solvers().into_iter().chain([Solver::new().with_engine(Engine::Backtrack)]);
        all.iter().all(|solution| is_solution(solution, &puzzle))
            && puzzle.count(&CountOptions::new()).exact() == Some(all.len() as u128)
            && Solver::new().smallest(&puzzle) == Ok(all.first().cloned())
            && engines.all(|mut solver| {
                let verdict = solver.check(&puzzle);
                word(&verdict) == expected
                    && verdict.solution().is_none_or(|solution| all.contains(solution))
            })
    }
    check_property(120, property as fn(u64) -> bool);
}

#[test]
fn symmetries_keep_the_count() {
    fn property(seed: u64, other: u64) -> bool {
        let count = |puzzle: &Grid| puzzle.count(&CountOptions::new()).exact();
        count(&damaged(seed)) == count(&shuffled(&damaged(seed), other))
    }
    check_property(100, property as fn(u64, u64) -> bool);
}

fn diagnosed(puzzle: &Grid) -> Audit<'_> {
    let mut audit = Audit::new(puzzle, Solver::new().check(puzzle));
    audit.diagnose(&mut Solver::new());
    audit
}

#[test]
fn a_conflict_has_no_solution_and_no_spare_given() {
    for row in table("cases/traps.tsv").iter().filter(|row| row[1] == "none") {
        let puzzle = grid(&row[0]);
        let audit = diagnosed(&puzzle);
        let conflict = audit.conflict().unwrap();
        let without = |dropped: usize| {
            let mut rest = Grid::empty(puzzle.rules().clone());
            for (_, given) in conflict.iter().enumerate().filter(|&(place, _)| place != dropped) {
                assert_eq!(puzzle.get(given.cell()), Some(given.digit()));
                rest.set(given.cell(), Some(given.digit())).unwrap();
            }
            Solver::new().solve(&rest)
        };
        assert_eq!(without(usize::MAX), Verdict::None, "{}", row[2]);
        assert!(
            (0..conflict.len()).all(|dropped| without(dropped).solution().is_some()),
            "{}",
            row[2]
        );
    }
}

#[test]
fn settling_clues_are_those_in_exactly_one_solution() {
    fn property(seed: u64) -> bool {
        let puzzle = damaged(seed);
        let held = puzzle.solutions().flat_map(|solution| solution.givens().collect::<Vec<_>>());
        let mut held: Vec<_> = held.filter(|clue| puzzle.get(clue.cell()).is_none()).collect();
        held.sort();
        let once: Vec<_> = held
            .chunk_by(|a, b| a == b)
            .filter(|same| same.len() == 1)
            .map(|same| same[0])
            .collect();
        let is_draft = puzzle.solutions().nth(1).is_some();
        diagnosed(&puzzle).settling_clues() == is_draft.then_some(&once)
    }
    check_property(60, property as fn(u64) -> bool);
}
