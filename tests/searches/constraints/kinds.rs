//! Each kind, against counts that Interactive Sudoku Solver gave.

use super::{count, puzzle};
use crate::common::table;
use quadrille::Limits;
use quadrille::edit::{self, Document};
use quadrille::sudoku::{Cell, Declaration, Engine, Grid, Kind, Solver, Verdict};
use serde_json::json;
use std::collections::HashSet;
use std::ops::ControlFlow;

#[test]
fn every_newer_clause_has_its_known_count_and_reads_back() {
    for row in table("cases/kinds.tsv") {
        let grid = puzzle(&row[1]);
        assert_eq!(count(&grid).to_string(), row[2], "{}", row[1]);
        assert_eq!(puzzle(&grid.to_constraint_string()), grid, "{}", row[1]);
    }
}

#[test]
fn puzzles_that_were_once_miscounted_are_counted_rightly() {
    for row in table("cases/wrong.tsv") {
        let grid: Grid = row[1].parse().unwrap();
        let named = |name| Engine::ALL.into_iter().find(|engine| engine.name() == name).unwrap();
        let engine = row[0].strip_prefix("--engine ").map(named);
        let mut found = 0;
        let outcome =
            Solver::new().with_engine(engine.unwrap_or_default()).for_each_solution(&grid, |_| {
                found += 1;
                ControlFlow::Continue(())
            });
        assert_eq!((outcome, found.to_string()), (Ok(()), row[2].clone()), "{}", row[3]);
    }
}

#[test]
fn declarations_are_whole_and_told_apart() {
    let all: Vec<&Declaration> = Declaration::all().collect();
    assert_eq!(all.iter().map(|one| one.name()).collect::<HashSet<&str>>().len(), all.len());
    for one in all {
        assert!(one.summary().ends_with('.') && !one.summary().contains('{'), "{}", one.name());
    }
    for offered in json!(edit::kinds())["kinds"].as_array().unwrap() {
        assert!(!offered["family"].as_str().unwrap().is_empty(), "{offered}");
    }
}

#[test]
fn an_editor_builds_a_clue_from_its_first_cells() {
    let build = |name: &str, cells: &[(usize, usize)], value: &str| {
        let cells: Vec<Cell> = cells.iter().map(|&(row, column)| Cell::new(row, column)).collect();
        match Declaration::named(name).unwrap().build(&cells, value, 9) {
            Ok(built) => format!("{built}, {} cells", built.cells().len()),
            Err(error) => error.to_string(),
        }
    };
    assert_eq!(build("X-sum", &[(2, 8), (2, 7)], "12"), "the X-sum from r3c9 to r3c1, 9 cells");
    assert_eq!(
        build("little killer", &[(0, 2), (1, 1)], "9"),
        "the little killer from r1c3, 3 cells"
    );
    assert_eq!(build("quadruple", &[(0, 0)], "2, 1"), "the quadruple at r1c1, 4 cells");
    assert_eq!(build("sandwich", &[(0, 0), (0, 1)], ""), "expected one number, the total");
    assert_eq!(build("whisper line", &[(0, 0)], "-1"), "no whisper line has the value -1");
    let six = Document::new(".Shape~6x6", &[], "");
    assert_eq!(json!(six.describe(six.puzzle(1).unwrap()))["usual"]["whisper line"], "3");
}

#[test]
fn the_keys_of_f_puzzles_mean_what_their_clauses_do() {
    let line = r#"[{"lines":[["R1C1","R1C2","R1C3"]]}]"#;
    let same = [
        (
            "maximum",
            r#"[{"cell":"R1C1"},{"cell":"R1C2"}]"#,
            ".GreaterThan~R1C1~R2C1.GreaterThan~R1C2~R2C2~R1C3.GreaterThan~R1C2~R1C3",
        ),
        ("minimum", r#"[{"cell":"R1C1"}]"#, ".Thermo~R1C1~R1C2.Thermo~R1C1~R2C1"),
        (
            "clone",
            r#"[{"cells":["R1C1","R1C2"],"cloneCells":["R3C3","R3C4"]}]"#,
            ".SameValues~2~R1C1~R3C3.SameValues~2~R1C2~R3C4",
        ),
        ("columnindexer", r#"[{"cells":["R1C1","R2C3"]}]"#, ".Indexing~C~R1C1~R2C3"),
        ("rowindexer", r#"[{"cells":["R2C3"]}]"#, ".Indexing~R~R2C3"),
        (
            "boxindexer",
            r#"[{"cells":["R1C1"]}]"#,
            ".Regex~MS4uLnwyMS4ufDMuMS58NC4uMQ~R1C1~R1C2~R2C1~R2C2",
        ),
        ("xsum", r#"[{"cell":"R5C2","value":"6"},{"cell":"R0C1"}]"#, ".XSum~C2~~6"),
        ("skyscraper", r#"[{"cell":"R2C0","value":"3"}]"#, ".Skyscraper~R2~3~"),
        ("entropicline", line, ".Entropic~R1C1~R1C2~R1C3"),
        ("modularline", line, ".Modular~3~R1C1~R1C2~R1C3"),
        ("zipperline", line, ".Arrow~R1C2~R1C1~R1C3"),
        ("doublearrow", line, ".Zipper~R1C1~R1C2~R1C3"),
        ("slowthermometer", line, ".Regex~MSoyKjMqNCo~R1C1~R1C2~R1C3"),
        ("nabner", r#"[{"lines":[["R1C1","R3C3"]]}]"#, ".Whisper~2~R1C1~R3C3"),
        ("cage", r#"[{"cells":["R1C1","R3C3"],"value":"DR5"}]"#, ".Cage~5~R1C1~R3C3"),
    ];
    let grid = ["[{},{},{},{}]"; 4].join(",");
    for (key, list, clauses) in same {
        let read: Grid = format!(r#"{{"size":4,"grid":[{grid}],"{key}":{list}}}"#).parse().unwrap();
        let solutions =
            |grid: &Grid| grid.solutions().map(|one| one.to_string()).collect::<HashSet<String>>();
        let expected = solutions(&puzzle(&format!(".Shape~4x4{clauses}")));
        assert!(!expected.is_empty() && solutions(&read) == expected, "{key}");
    }
}

#[test]
fn a_machine_that_grows_too_large_is_refused_by_name() {
    let line: String =
        (1..=9).flat_map(|row| (1..=9).map(move |at| format!("~R{row}C{at}"))).collect();
    // `.*1.{40}` must remember forty digits, and the other spells out a billion.
    for pattern in [".*1.{40}", "((1{999}){999}){999}"] {
        let cells = puzzle(&format!(".Palindrome{line}")).rules().constraints()[0].cells().to_vec();
        let regex = quadrille::sudoku::Constraint::new(Kind::Regex(pattern.into()), cells);
        let refusal =
            quadrille::sudoku::Rules::default().with_constraints([regex]).unwrap_err().to_string();
        assert!(refusal.starts_with("the pattern line from r1c1"), "{refusal}");
    }
}

#[test]
fn many_counting_circles_agree_with_a_plain_count() {
    let circled = [0, 1, 3, 4, 6, 9, 10, 11, 12, 15];
    for length in 6..=circled.len() {
        let cells = &circled[..length];
        let obeys = |grid: &Grid| {
            let times =
                |digit: u8| cells.iter().filter(|&&cell| grid.digits()[cell] == digit).count();
            (1..=4).all(|digit| [0, usize::from(digit)].contains(&times(digit)))
        };
        let list: String =
            cells.iter().map(|cell| format!("~R{}C{}", cell / 4 + 1, cell % 4 + 1)).collect();
        let expected = puzzle(".Shape~4x4").solutions().filter(obeys).count();
        assert_eq!(count(&puzzle(&format!(".Shape~4x4.CountingCircles{list}"))), expected as u128);
    }
}

#[test]
fn building_the_matrix_heeds_the_limits_of_the_search() {
    let long_lines = ".Between~R1C1~R1C2~R1C3~R1C4~R1C5~R1C6~R1C7~R1C8".repeat(40);
    let mut solver = Solver::new().with_limits(Limits::new().with_poll(|| true));
    assert_eq!(solver.check(&puzzle(&long_lines)), Verdict::Unknown(quadrille::Stop::Cancelled));
    assert_eq!(solver.stats().nodes(), 0);
}
