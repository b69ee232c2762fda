//! The search that learns: its verdicts, its diagnoses and its proofs.

use crate::common::{B, grid, is_solution, shuffled, table};
use quadrille::audit::Audit;
use quadrille::cover::model::Model;
use quadrille::cover::{Learning, Problem, Search};
use quadrille::sudoku::{Candidate, Engine, Grid, Rules, Solver, Symbols, Variant, Verdict};
use quadrille::{Limits, Stop};
use std::collections::HashMap;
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
    assert_eq!((alone.check(&puzzle).stop(), alone.stats().steps()), (Some(Stop::NodeBudget), 0));
}

#[test]
fn the_learner_heeds_limits() {
    let puzzle = grid(&table("cases/large-hard.tsv")[5][0]);
    let mut solver = learner().with_limits(Limits::new().with_node_budget(5_000));
    assert_eq!(solver.check(&puzzle), Verdict::Unknown(Stop::NodeBudget));
    assert!(solver.stats().nodes() < 6_000);
    let mut solver = learner().with_limits(Limits::new().with_poll(|| true));
    assert_eq!(solver.check(&puzzle), Verdict::Unknown(Stop::Cancelled));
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

#[test]
fn a_slow_small_problem_goes_to_the_lanes_and_threads_change_nothing() {
    let problem = Model::langford(10).unwrap().into_problem();
    let work = |mut search: Search| {
        assert_eq!((search.next(), search.stop()), (None, None));
        search.stats()
    };
    let shared = work(problem.solutions());
    assert!(shared.swept() > 0 && shared.updates() > 0, "{shared:?}");
    assert_eq!(work(problem.solutions().with_threads(3)), shared);
    let alone = work(problem.solutions().with_learning(Learning::Never));
    assert_eq!((alone.swept(), alone.steps()), (0, 0));
}

/// The rows of `stalls.tsv`, each with its verdict.
fn stalls() -> Vec<(Grid, String)> {
    let read = |row: &Vec<String>| {
        let puzzle = match row[0].split_once(' ').unwrap() {
            ("--rules", names) => with_variants(grid(&row[1]), names),
            ("--regions", map) => grid(&row[1]).with_rules(Rules::jigsaw(map).unwrap()).unwrap(),
            _ => grid(&row[1]),
        };
        (puzzle, row[2].clone())
    };
    table("cases/stalls.tsv")[1..].iter().map(read).collect()
}

fn with_only(puzzle: &Grid, givens: impl Iterator<Item = Candidate>) -> Grid {
    let mut grid = Grid::empty(puzzle.rules().clone());
    givens.for_each(|given| grid.set(given.cell(), Some(given.digit())).unwrap());
    grid
}

/// Checks the verdict and the diagnosis, within a budget of nodes for each search.
fn settle_stall(puzzle: &Grid, verdict: &str) {
    let mut solver = Solver::new().with_limits(Limits::new().with_node_budget(30_000_000));
    let mut audit = Audit::new(puzzle, solver.check(puzzle));
    assert_eq!(audit.verdict().word(), verdict, "{puzzle}");
    if verdict == "none" {
        audit.diagnose(&mut solver);
        assert_eq!(audit.stop(), None, "{puzzle}");
        let conflict = audit.conflict().unwrap();
        assert_eq!(solver.solve(&with_only(puzzle, conflict.iter().copied())), Verdict::None);
        for spared in conflict {
            let rest = with_only(puzzle, conflict.iter().copied().filter(|given| given != spared));
            assert!(solver.solve(&rest).solution().is_some(), "{spared} is spare in {puzzle}");
        }
    }
}

#[test]
#[ignore = "takes several seconds even when optimised"]
fn every_stall_gets_its_verdict_and_diagnosis() {
    stalls().iter().for_each(|(puzzle, verdict)| settle_stall(puzzle, verdict));
}

#[test]
fn impossible_regions_are_named_as_the_cause() {
    for (puzzle, verdict) in &stalls()[1..3] {
        settle_stall(puzzle, verdict);
        let mut audit = Audit::new(puzzle, Verdict::None);
        audit.diagnose(&mut Solver::new());
        let findings = audit.findings(&Symbols::default());
        assert_eq!(findings.last().unwrap(), "No grid fits these regions.");
    }
    assert_eq!(
        Solver::new().why_unsolvable(&stalls()[1].0, &Symbols::default()),
        "no grid fits these regions"
    );
}

/// Each question is put to a fresh search, to see that the lasting learner agrees.
#[test]
fn diagnoses_that_keep_their_clauses_agree_with_separate_searches() {
    let puzzle = &stalls()[3].0;
    let mut solver = Solver::new();
    let mut audit = Audit::new(puzzle, Verdict::None);
    audit.diagnose(&mut solver);
    assert!(solver.stats().learned() > 0);
    let is_typo = |&suspect: &Candidate| {
        let rest = with_only(puzzle, puzzle.givens().filter(|&given| given != suspect));
        learner().solve(&rest).solution().is_some()
    };
    assert_eq!(audit.typos().unwrap(), puzzle.givens().filter(is_typo).collect::<Vec<_>>());
}

#[test]
fn spare_and_settling_clues_are_the_same_with_and_without_learning() {
    let line = ".32....4.5...8.1...............2......5.......1....4...7.....9...................";
    let unique = with_variants(grid(line), "anti-knight");
    let loose = with_only(&unique, unique.givens().skip(1));
    let (mut learning, mut links) = (Solver::new(), Solver::new().with_learning(false));
    for puzzle in [&unique, &loose] {
        let [one, other] = [&mut learning, &mut links].map(|solver| {
            let mut audit = Audit::new(puzzle, solver.check(puzzle));
            audit.diagnose(solver);
            audit.find_spare_clues(solver);
            audit.spare_clues().or(audit.settling_clues()).unwrap().to_vec()
        });
        assert_eq!(one, other);
    }
    assert!(learning.stats().learned() > 0 && links.stats().learned() == 0);
}

#[test]
fn settling_clues_are_the_digits_that_just_one_solution_has() {
    let full = grid(B);
    for dropped in 1..6 {
        let puzzle = with_only(&full, full.givens().skip(dropped));
        let solutions: Vec<Grid> = puzzle.solutions().collect();
        let mut uses: HashMap<Candidate, usize> = HashMap::new();
        solutions
            .iter()
            .flat_map(Grid::givens)
            .for_each(|clue| *uses.entry(clue).or_default() += 1);
        uses.retain(|clue, uses| *uses == 1 && puzzle.get(clue.cell()).is_none());
        let mut audit = Audit::new(&puzzle, Solver::new().check(&puzzle));
        audit.diagnose(&mut Solver::new());
        let clues = audit.settling_clues().unwrap();
        assert!(clues.len() == uses.len() && clues.iter().all(|clue| uses.contains_key(clue)));
    }
}

#[test]
fn each_solution_is_exactly_one_model_of_the_formula() {
    // Item `x` has too many options for a clause for each pair.
    let options = (0..40).map(|n| format!("{} x{}\n", ["a", "b"][n % 2], ["", ":r", ":g"][n % 3]));
    let problem: Problem = format!("a b | x\nx\n{}", options.collect::<String>()).parse().unwrap();
    let mut cnf = Vec::new();
    problem.write_cnf(&mut cnf).unwrap();
    let lines =
        std::str::from_utf8(&cnf).unwrap().lines().filter(|line| !line.starts_with(['c', 'p']));
    let clauses: Vec<Vec<i32>> = lines
        .map(|line| line.split(' ').map(|word| word.parse().unwrap()).filter(|&n| n != 0).collect())
        .collect();
    assert_eq!(count_models(clauses), problem.solutions().count());
}

/// By trying both values of each variable in turn. None may drop out unset.
fn count_models(clauses: Vec<Vec<i32>>) -> usize {
    let Some(shortest) = clauses.iter().min_by_key(|clause| clause.len()) else { return 1 };
    let Some(&literal) = shortest.first() else { return 0 };
    let given = |literal: i32| {
        let left = clauses.iter().filter(|clause| !clause.contains(&literal));
        left.map(|clause| clause.iter().copied().filter(|&other| other != -literal).collect())
            .collect()
    };
    count_models(given(literal)) + count_models(given(-literal))
}

/// `.ci/proofs` has an outside program check the proofs themselves.
#[cfg(feature = "cli")]
#[test]
fn check_writes_a_proof_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("p.1");
    let prove =
        |input: &str| crate::common::run(&["check", "--proof", name.to_str().unwrap()], input);
    let several = prove("................");
    assert!(several.code == 3 && several.err.contains("no proof was written"));
    assert_eq!(prove(&format!("{B}\n{B}\n")).code, 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    assert_eq!(prove(B).code, 0);
    let read = |file: &str| std::fs::read_to_string(folder.path().join(file)).unwrap();
    let (formula, with_block) =
        (crate::common::run(&["matrix", "--format", "cnf", B], "").out, read("p.1.cnf"));
    let added: Vec<&str> =
        with_block.lines().filter(|line| !formula.lines().any(|old| old == *line)).collect();
    assert!(
        added.len() == 2 && added[0].starts_with("p cnf") && added[1].matches('-').count() == 81
    );
    assert_eq!(read("p.1.drat").lines().last(), Some("0"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[cfg(feature = "cli")]
#[test]
fn a_slow_diagnosis_comes_after_the_verdict_and_repeats_nothing() {
    let row = &table("cases/stalls.tsv")[4];
    let arguments = ["check", "--rules", "anti-knight,anti-king", &row[1], "--format"];
    let text = crate::common::run(&[&arguments[..], &["auto"]].concat(), "");
    assert_eq!(text.out.matches(": no solution\n").count(), 1, "{}", text.out);
    let json = crate::common::run(&[&arguments[..], &["json"]].concat(), "");
    assert!(json.err.contains("no solution; the diagnosis goes on"), "{}", json.err);
    assert!(json.json()[0]["conflict"].is_array());
}
