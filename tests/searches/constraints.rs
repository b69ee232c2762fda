//! Cages, lines, dots and outside clues: their counts, their strings, and their faults.

mod agree;
mod checker;
mod drat;
mod drawing;
mod kinds;
mod logic;
mod own_rules;
mod strings;

use crate::common::table;
use quadrille::generate::Generator;
use quadrille::sudoku::{Cell, Constraint, Engine, Grid, Kind, Rules, Solver, Verdict};
use quadrille::{CountOptions, Limits};
use std::collections::HashSet;

fn puzzle(text: &str) -> Grid {
    Grid::from_constraint_string(text).unwrap()
}

fn count(puzzle: &Grid) -> u128 {
    puzzle.count(&CountOptions::new()).exact().unwrap()
}

#[test]
fn known_counts_and_solutions() {
    for row in &table("cases/constraints.tsv")[1..] {
        let grid = puzzle(&row[1]);
        assert_eq!(count(&grid).to_string(), row[2], "{}", row[1]);
        if let Verdict::Unique(solution) = Solver::new().check(&grid) {
            assert_eq!(solution.to_string(), row[3]);
        }
        assert_eq!(puzzle(&grid.to_constraint_string()), grid);
    }
}

#[test]
fn every_way_of_counting_honours_constraints() {
    // More solutions than a first look takes, so that the cache and the shards count them.
    let grid = puzzle(".Shape~6x6.Cage~10~R1C1~R1C2~R2C1.Thermo~R3C3~R4C4~R5C5.~R6C1_1~R6C2_2");
    let expected = grid.solutions().count() as u128;
    assert!(expected > 5_000);
    assert_eq!(count(&grid), expected);
    let shard = |name: &str| grid.count(&CountOptions::new().with_shard(name.parse().unwrap()));
    assert_eq!(
        ["1/3", "2/3", "3/3"].map(|name| shard(name).exact().unwrap()).iter().sum::<u128>(),
        expected
    );
    let estimate =
        10f64.powf(grid.estimate(&CountOptions::new().with_seed(1)).log10()) / expected as f64;
    assert!((0.8..1.25).contains(&estimate), "{estimate}");
    let odds = Solver::new().odds(&grid, true).unwrap().unwrap();
    assert_eq!(odds.chance(Cell::new(2, 2), 5), 0.0);
}

#[test]
fn no_engine_answers_for_the_bare_grid() {
    let classic: Grid = crate::common::B.parse().unwrap();
    let solution = Solver::new().solve(&classic).solution().unwrap().clone();
    for start in [classic, solution] {
        let broken = start.with_constraint_string(".Thermo~R1C8~R1C9").unwrap();
        assert_eq!(count(&broken), 0);
        for engine in [Engine::Dlx, Engine::Simd, Engine::Backtrack] {
            assert_eq!(Solver::new().with_engine(engine).check(&broken), Verdict::None);
        }
    }
    let refusal = Generator::new(puzzle(".X~R1C1~R1C2").rules().clone(), 1).unwrap_err();
    assert!(refusal.to_string().contains("the X between r1c1 and r1c2"));
}

#[test]
fn constraints_come_and_go_one_by_one() {
    let rules = puzzle(".Shape~4x4.WhiteDot~R1C1~R1C2.Sandwich~0~C3").rules().clone();
    let names: Vec<String> = rules.constraints().iter().map(ToString::to_string).collect();
    assert_eq!(names, ["the white dot between r1c1 and r1c2", "the sandwich in column 3"]);
    let dot_alone = rules.without_constraint(1);
    assert_eq!(dot_alone.clone().with_constraints([rules.constraints()[1].clone()]), Ok(rules));
    assert_eq!(dot_alone.without_constraint(0), Rules::new(4).unwrap());
    assert!(puzzle(".V~R1C1~R1C2").rules().without_constraint(0).is_classic_9x9());
}

#[test]
fn items_have_short_names_and_meanings() {
    for row in table("cases/constraints.tsv")[1..].iter().step_by(2) {
        let grid = puzzle(&row[1]);
        let problem = grid.to_problem();
        let names: HashSet<&str> =
            problem.primary_items().chain(problem.secondary_items()).collect();
        assert!(names.iter().all(|name| name.len() <= 8));
        assert!(grid.item_meanings().all(|(name, _)| names.contains(name.as_str())));
    }
}

#[test]
fn large_grids_take_cages_with_too_many_sets_to_list() {
    let digit = |row: usize, column: usize| ((row * 5 + row / 5 + column) % 25 + 1) as u8;
    let cells: Vec<Cell> = (0..12).map(|column| Cell::new(0, 2 * column)).collect();
    let total: u32 = cells.iter().map(|cell| u32::from(digit(0, cell.column()))).sum();
    let mut digits: Vec<u8> = (0..625).map(|cell| digit(cell / 25, cell % 25)).collect();
    digits[..25].fill(0);
    for (total, solutions) in [(total, 1), (total + 1, 0)] {
        let cage = Constraint::new(Kind::Cage(Some(total)), cells.clone());
        let rules = Rules::new(25).unwrap().with_constraints([cage]).unwrap();
        assert_eq!(count(&Grid::from_digits(rules, &digits).unwrap()), solutions);
    }
}

#[test]
fn an_oversized_matrix_is_refused_when_the_rules_are_built() {
    let scattered = drawing::cells(25).filter(|cell| (cell.row() + cell.column()) % 3 != 0);
    let sum = Constraint::new(Kind::Sum(5_400), scattered);
    let error = Rules::new(25).unwrap().with_constraints([sum]).unwrap_err();
    assert_eq!(error.to_string(), "the sum at r1c2 takes the matrix past 4000000 entries");

    let line = Constraint::new(Kind::Between, drawing::cells(25).take(100));
    let error = Rules::new(25).unwrap().with_constraints(vec![line; 10_000]).unwrap_err();
    assert!(error.to_string().starts_with("the between line from r1c1 takes the matrix past"));
}

#[test]
fn odd_cells_tell_digits_apart_for_the_learner() {
    let grid = puzzle(".Shape~4x4.~R1C1_2_4~R1C2_2_4~R2C3_2_4");
    let all: HashSet<Grid> = grid.solutions().collect();
    let Verdict::Multiple(two) = Solver::new().with_engine(Engine::Learn).check(&grid) else {
        panic!("it has {} solutions", all.len());
    };
    assert!(two.iter().all(|solution| all.contains(solution)));
}

#[test]
fn a_killer_with_no_givens_takes_few_guesses() {
    let rows = table("cases/constraints.tsv");
    let mut solver = Solver::new();
    assert!(matches!(solver.check(&puzzle(&rows[1][1])), Verdict::Unique(_)));
    assert!(solver.stats().guesses() < 50, "{:?}", solver.stats());
}

#[test]
fn lopsided_innies_and_outies_need_no_guess() {
    // The twelve cells that stick out of boxes 1, 5 and 9 would make 110, and can make 96.
    let diagonals = ".Diagonal~1.Diagonal~-1.LittleKiller~50~R2C1.LittleKiller~50~R3C1\
                     .LittleKiller~50~R8C9.LittleKiller~50~R7C9";
    // The six cells that these leave of rows 1 and 2 would make 50, and can make 39.
    let rows = ".Sum~20~R1C1~R1C2~R1C3~R2C4~R2C5~R2C6.Sum~20~R2C1~R2C2~R2C3~R1C4~R1C5~R1C6";
    for text in [diagonals, rows] {
        let mut solver = Solver::new();
        assert_eq!(solver.check(&puzzle(text)), Verdict::None);
        assert_eq!(solver.stats().guesses(), 0, "{text}");
    }
}

#[test]
fn a_sum_over_most_of_the_grid_is_small_and_quick() {
    // Six whole columns make 270, and the other three cells can add at most 27.
    let shaft = drawing::cells(9).filter(|cell| cell.column() > 2);
    let cells = [(0, 0), (0, 1), (0, 2), (3, 0), (6, 1), (7, 2)].map(|(r, c)| Cell::new(r, c));
    let arrow = Constraint::new(Kind::Arrow(3), cells.into_iter().chain(shaft));
    let grid = Grid::empty(Rules::default().with_constraints([arrow]).unwrap());
    assert!(grid.to_problem().option_count() < 5_000);
    let mut solver = Solver::new().with_limits(Limits::new().with_node_budget(20_000));
    assert_eq!(solver.solve(&grid).solution().unwrap().digits()[0], 2);
}
