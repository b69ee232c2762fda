//! The minlex form, `canon`, and `check --duplicates`.

use crate::common::{B, check_property, grid, run, shuffled, table};
use quadrille::sudoku::{Grid, Rules, Solver};
use serde_json::json;

fn form(grid: &Grid) -> Grid {
    grid.canonical().unwrap()
}

fn grid_of(digit: impl Fn(usize, usize) -> usize) -> Grid {
    let digits: Vec<u8> = (0..81).map(|cell| digit(cell / 9, cell % 9) as u8).collect();
    Grid::from_digits(Rules::default(), &digits).unwrap()
}

/// The form by its definition: every symmetry is tried.
fn least_of_all(grid: &Grid) -> Vec<u8> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| -> [usize; 9] {
        let three = |place: usize| threes[code / 6_usize.pow(place as u32) % 6];
        std::array::from_fn(|at| 3 * three(3)[at / 3] + three(at / 3)[at % 3])
    };
    let orders: Vec<[usize; 9]> = (0..1296).map(order).collect();
    let mut least = vec![u8::MAX; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|a| orders.iter().map(move |b| (a, b))) {
            let labelled = || {
                let (mut labels, mut last) = ([0; 10], 0);
                (0..81).map(move |cell| {
                    let digit = grid.digits()[down * rows[cell / 9] + across * columns[cell % 9]];
                    if digit != 0 && labels[usize::from(digit)] == 0 {
                        last += 1;
                        labels[usize::from(digit)] = last;
                    }
                    labels[usize::from(digit)]
                })
            };
            if labelled().lt(least.iter().copied()) {
                least = labelled().collect();
            }
        }
    }
    least
}

#[test]
fn the_known_forms_match() {
    for row in table("cases/minlex.tsv") {
        assert_eq!(form(&grid(&row[0])).to_string(), row[1]);
    }
}

/// Few digits and few clues make the most ties, and most of these grids clash.
fn scattered(clues: &[(u8, u8)], digits: u8) -> Grid {
    let mut cells = [0; 81];
    for &(cell, digit) in clues {
        cells[usize::from(cell) % 81] = digit % (digits % 9 + 1) + 1;
    }
    Grid::from_digits(Rules::default(), &cells).unwrap()
}

#[test]
fn every_symmetry_gives_the_same_form() {
    fn property(clues: Vec<(u8, u8)>, digits: u8, seed: u64) -> bool {
        [scattered(&clues, digits), shuffled(&grid(B), !seed)].iter().all(|grid| {
            let least = form(grid);
            least == form(&shuffled(grid, seed))
                && least == form(&least)
                && least.givens().count() == grid.givens().count()
        })
    }
    check_property(2000, property as fn(_, _, _) -> bool);
}

fn highly_symmetric() -> Vec<Grid> {
    vec![
        grid_of(|_, _| 1),
        grid_of(|_, column| column + 1),
        grid_of(|row, column| row / 3 * 3 + column / 3 + 1),
        grid_of(|row, column| usize::from(row == column)),
        grid_of(|row, column| usize::from(row != column)),
        grid_of(|row, column| if row == column { row + 1 } else { 0 }),
        grid_of(|row, column| (row + column) % 3 + 1),
        grid_of(|row, column| (row + column) % 9 + 1),
        grid_of(|row, column| 1 + usize::from(row + column == 0)),
    ]
}

#[test]
fn grids_with_many_symmetries_of_their_own_have_one_form() {
    for (seed, grid) in (0..).zip(highly_symmetric()) {
        assert_eq!(form(&grid), form(&shuffled(&grid, seed)), "{grid}");
    }
}

#[test]
#[ignore = "tries 3,359,232 symmetries of each grid"]
fn no_symmetry_gives_a_smaller_form() {
    for grid in highly_symmetric() {
        assert_eq!(form(&grid).digits(), least_of_all(&grid), "{grid}");
    }
    fn property(clues: Vec<(u8, u8)>, digits: u8) -> bool {
        let grid = scattered(&clues, digits);
        form(&grid).digits() == least_of_all(&grid)
    }
    check_property(12, property as fn(_, _) -> bool);
}

#[test]
fn canon_refuses_other_grids_with_a_reason() {
    let marks = format!("12.......{}", "123456789".repeat(80));
    for (flags, puzzle, reason) in [
        (&[][..], "1...243......1.2", "is 4x4"),
        (&["--rules", "diagonal"], B, "variant rules"),
        (&[], &marks, "pencil marks"),
    ] {
        let ran = run(&[&["canon"], flags].concat(), puzzle);
        assert_eq!((&*ran.out, ran.code), ("error\n", 2));
        assert!(ran.err.contains("line 1") && ran.err.contains(reason), "{}", ran.err);
    }
    let ran = run(&["canon", "--format", "json"], B);
    assert_eq!(ran.json()[0]["canonical"], form(&grid(B)).to_string());
}

/// Forty classes, each many times over, so that they span batches.
fn copies() -> Vec<String> {
    let puzzles = run(&["generate", "--seed", "1", "--count", "40"], "").out;
    let puzzles: Vec<Grid> = puzzles.lines().map(grid).collect();
    (0..1200).map(|at| shuffled(&puzzles[at % 40], at as u64).to_string() + "\n").collect()
}

#[test]
fn the_first_of_each_class_is_kept_and_named_on_any_number_of_threads() {
    let copies = copies();
    for threads in ["1", "5"] {
        let ran = run(&["canon", "--unique", "--threads", threads], &copies.concat());
        assert_eq!((ran.out, ran.code), (copies[..40].concat(), 0));
        let named = (40..1200).map(|at| {
            let (line, first) = (at + 1, at % 40 + 1);
            format!(
                "<stdin>: line {line}: left out, since it is equivalent to <stdin>: line {first}"
            )
        });
        assert!(ran.err.lines().eq(named), "{}", ran.err);

        let flags = ["check", "--duplicates", "--format", "json", "--threads", threads];
        let ran = run(&flags, &copies.concat());
        let firsts = (0..1200).map(|at| json!((at >= 40).then_some(at % 40 + 1)));
        assert!(ran.json().iter().map(|record| record["duplicate"]["line"].clone()).eq(firsts));
        assert_eq!(ran.code, 3);
    }
}

#[test]
fn check_names_the_puzzle_that_shares_a_solution() {
    let solution = Solver::new().check(&grid(B)).solution().unwrap().to_string();
    let easier = format!("{}{}", &solution[..9], &B[9..]);
    let book = format!("id,puzzle\nfirst,{B}\nsecond,{easier}\nthird,{}\n", shuffled(&grid(B), 1));
    assert_eq!(run(&["check"], &book).code, 0);
    let ran = run(&["check", "--duplicates"], &book);
    let report = "\
<stdin>: line 3 (second): duplicate
  It has the same solution as <stdin>: line 2 (first).
<stdin>: line 4 (third): duplicate
  It is equivalent to <stdin>: line 2 (first).
3 puzzles: 1 sound, 2 repeating an earlier one
";
    assert_eq!((&*ran.out, ran.code), (report, 3));
    let ran = run(&["check", "--duplicates", "--format", "line"], &book);
    assert_eq!((&*ran.out, ran.err.lines().count(), ran.code), ("unique\nunique\nunique\n", 2, 3));

    let small = run(&["check", "--duplicates"], "1...243......1.2\n1...243......1.2\n");
    assert!(small.code == 3 && small.err.contains("only among classic 9x9"), "{}", small.err);
}
