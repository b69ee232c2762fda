//! Files that the first two releases wrote open whole. Those in `tests/data/released` are
//! their outputs for `puzzles.txt`, and for the constraint strings of `variants.line`.

use crate::common::run;
use quadrille::cover::Problem;
use quadrille::format::{Reader, Record};
use quadrille::sudoku::Grid;

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/released/{name}")).unwrap()
}

fn records(name: &str) -> Vec<Record> {
    let read = |record: Result<Record, _>| record.unwrap_or_else(|error| panic!("{name}: {error}"));
    let records: Vec<Record> =
        Reader::new(text(name).as_bytes()).keeping_columns().map(read).collect();
    assert!(
        records.iter().all(|one| one.warnings().is_empty() && one.key_error().is_none()),
        "{name}"
    );
    records
}

fn grids(name: &str) -> Vec<Grid> {
    records(name).iter().map(|record| record.grid().clone()).collect()
}

#[test]
fn puzzles_in_every_format() {
    let expected = grids("puzzles.txt");
    assert_eq!(expected.len(), 6);
    for release in ["first", "second"] {
        for layout in ["line", "spaced", "grid"] {
            assert_eq!(grids(&format!("{release}/show.{layout}")), expected, "{release} {layout}");
        }
        for command in ["show", "solve", "check", "count"] {
            for name in ["csv", "json"].map(|format| format!("{release}/{command}.{format}")) {
                assert_eq!(grids(&name), expected, "{name}");
                assert_eq!(records(&name)[0].id(), Some("b7"), "{name}");
            }
        }
    }
}

#[test]
fn cover_files() {
    for release in ["first", "second"] {
        let problem: Problem = text(&format!("{release}/matrix.dlx")).parse().unwrap();
        assert_eq!(problem.solutions().count(), 1);
    }
}

#[test]
fn constraint_strings() {
    let strings = text("second/variants.line");
    let expected: Vec<Grid> =
        strings.lines().map(|line| Grid::from_constraint_string(line).unwrap()).collect();
    for format in ["line", "csv", "json"] {
        assert_eq!(grids(&format!("second/variants.{format}")), expected, "{format}");
    }
}

#[test]
fn labelled_data_sets() {
    for name in ["second/labelled.csv", "second/labelled.json"] {
        assert_eq!(grids(name), grids("puzzles.txt"));
        let first = &records(name)[0];
        assert_eq!(first.key(), first.grid().solutions().next().as_ref());
        assert!(first.columns().any(|column| column == ("clues", "29")), "{first:?}");
    }
}

#[test]
fn shard_records() {
    assert_eq!(run(&["merge", "tests/data/released/second/shards.json"], "").out, "72\n");
}
