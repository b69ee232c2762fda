//! True candidates, in the library and through the command.

use crate::common::{B, check_property, run};
use quadrille::Limits;
use quadrille::sudoku::{Cell, Engine, Grid, Solver};
use quickcheck::TestResult;
use std::collections::BTreeSet;

const THERMO: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3.~R2C1_3";

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let size = grid.rules().size();
    (0..size * size).map(move |cell| Cell::new(cell / size, cell % size))
}

/// Each cell's digits over all solutions.
fn enumerated(grid: &Grid) -> Vec<Vec<u8>> {
    let mut seen = vec![BTreeSet::new(); grid.digits().len()];
    for solution in grid.solutions() {
        seen.iter_mut().zip(solution.digits()).for_each(|(set, &digit)| _ = set.insert(digit));
    }
    seen.into_iter().map(Vec::from_iter).collect()
}

/// A small draft with up to five clauses, each placed by three random numbers.
fn draft(is_large: bool, clauses: &[(u8, u8, u8)]) -> Option<Grid> {
    let size = if is_large { 6 } else { 4 };
    let six = ".Shape~6x6.~R6C1_1~R6C2_2~R6C3_3~R6C4_4~R5C1_4~R4C6_1";
    let mut text = String::from(if is_large { six } else { ".Shape~4x4" });
    for &(kind, place, number) in clauses.iter().take(5) {
        let (row, column, digit) = (place % 3 + 1, place / 3 % (size - 1) + 1, number % size + 1);
        let [one, two, three] = [(0, 0), (0, 1), (1, 1)]
            .map(|(down, across)| format!("R{}C{}", row + down, column + across));
        text += &match kind % 10 {
            0 => format!(".~{one}_{digit}"),
            1 => format!(".~{one}_{digit}_{}", digit % size + 1),
            2 => format!(".Cage~{}~{one}~{two}~{three}", 5 + digit),
            3 => format!(".Thermo~{one}~{two}~{three}"),
            4 => format!(".Arrow~{one}~{two}~{three}"),
            5 => format!(".Renban~{one}~{two}~{three}"),
            6 => format!(".BlackDot~{one}~{two}"),
            7 => format!(".Sandwich~{}~R{row}", digit - 1),
            8 => format!(".Whisper~2~{one}~{two}~{three}"),
            _ => ".Diagonal~1".into(),
        };
    }
    Grid::from_constraint_string(&text).ok()
}

#[test]
fn they_are_the_digits_of_all_solutions() {
    fn property(is_large: bool, clauses: Vec<(u8, u8, u8)>, count: usize) -> TestResult {
        let Some(grid) = draft(is_large, &clauses[..clauses.len().min(1 + count % 5)]) else {
            return TestResult::discard();
        };
        let (expected, text) = (enumerated(&grid), grid.to_constraint_string());
        // The first uses the sieve, and the second asks each question at length.
        for engine in [Engine::Dlx, Engine::Learn] {
            let found = Solver::new().with_engine(engine).true_candidates(&grid);
            assert!(cells(&grid).map(|cell| found.digits(cell)).eq(expected.clone()), "{text}");
            assert_eq!(found.is_empty(), expected[0].is_empty(), "{text}");
            assert_eq!((found.stop(), found.unsettled()), (None, Vec::new()), "{text}");
        }
        TestResult::passed()
    }
    check_property(100, property as fn(bool, Vec<(u8, u8, u8)>, usize) -> TestResult);
}

#[test]
fn a_search_cut_short_is_right_as_far_as_it_goes() {
    let grid: Grid = ".Shape~9x9.Arrow~R1C1~R2C2~R2C3~R1C2.Renban~R1C4~R1C5~R2C5".parse().unwrap();
    let whole = Solver::new().true_candidates(&grid);
    assert_eq!(whole.digits(Cell::new(0, 0)), [6, 7, 8, 9]);
    let limits = Limits::new().with_node_budget(500);
    let part = Solver::new().with_limits(limits).true_candidates(&grid);
    let unsettled = part.unsettled();
    assert!(part.stop().is_some() && !part.is_empty() && !unsettled.is_empty());
    for cell in cells(&grid) {
        let mut settled = whole.digits(cell);
        settled.retain(|&digit| !unsettled.iter().any(|c| (c.cell(), c.digit()) == (cell, digit)));
        assert_eq!(part.digits(cell), settled);
    }
}

#[test]
fn the_line_and_the_grid_read_back_as_pencil_marks() {
    let expected = enumerated(&THERMO.parse().unwrap());
    for format in ["auto", "line", "grid"] {
        let ran = run(&["candidates", "--format", format, THERMO], "");
        let marked: Grid = ran.out.parse().unwrap();
        let marks = |cell: Cell| match marked.get(cell) {
            Some(digit) => vec![digit],
            None => marked.pencil_marks(cell).unwrap_or_else(|| vec![1, 2, 3, 4]),
        };
        assert!(ran.code == 0 && cells(&marked).map(marks).eq(expected.clone()), "{}", ran.out);
    }
    let record = &run(&["candidates", "--format", "json", THERMO], "").json()[0];
    assert_eq!(record["cells"], serde_json::json!(expected));
    assert_eq!(record["verdict"], "multiple");
}

#[test]
fn every_puzzle_of_a_batch_gets_its_line() {
    let ran = run(&["candidates"], &format!("{B}\n{}\n44{}\n", ".".repeat(81), &B[2..]));
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!(lines[0].replace('.', "") + "\n", run(&["solve", B], "").out);
    assert_eq!((lines[1], lines[2], ran.code), (&"123456789".repeat(81)[..], "none", 1));
}

#[test]
fn a_timeout_names_what_is_not_settled() {
    let cut = |format: &str| run(&["candidates", "--timeout", "0", "--format", format, THERMO], "");
    let ran = cut("line");
    assert!(ran.code == 4 && ran.err.contains("not settled: r1c1=1,2 "), "{}", ran.err);
    assert!(ran.out.starts_with("??..") && ran.out.len() == 65, "{}", ran.out);
    let line = run(&["candidates", "--timeout", "0", B], "").out;
    assert_eq!(run(&["show"], &line).code, 2, "unsettled digits must not pass for struck ones");
    assert_eq!(cut("json").json()[0]["unsettled"][1], "r1c1=2");
    assert!(cut("grid").out.contains("1?2?") && cut("svg").out.contains(">2?<"));
}

#[test]
fn the_picture_has_every_true_candidate() {
    let picture = run(&["candidates", "--format", "svg", THERMO], "").out;
    let expected: usize = enumerated(&THERMO.parse().unwrap()).iter().map(Vec::len).sum();
    let digits = (1..=4).map(|digit| picture.matches(&format!(">{digit}</text>")).count());
    assert_eq!(digits.sum::<usize>(), expected);
}
