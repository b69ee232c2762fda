//! Every sample in `tests/data/forms` reads as `expected.tsv` says.

use quadrille::ReadError;
use quadrille::format::{Reader, Record};
use quadrille::sudoku::{Solver, Verdict};
use std::fs;

fn data(path: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(name: &str) -> Vec<Result<Record, ReadError>> {
    Reader::new(data(&format!("forms/{name}")).as_slice()).collect()
}

/// The solution in the input's symbols, `none` or `error`.
fn answer(result: &Result<Record, ReadError>) -> String {
    let Ok(record) = result else { return "error".into() };
    match Solver::new().check(record.grid()) {
        Verdict::Unique(grid) => {
            grid.digits().iter().map(|&digit| record.symbols().symbol(digit).unwrap()).collect()
        }
        verdict if verdict.solution().is_none() => "none".into(),
        _ => "multiple".into(),
    }
}

#[test]
fn every_form_gives_its_answers() {
    let table = String::from_utf8(data("forms/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let results = read(fields[0]);
        let answers: Vec<String> = results.iter().map(answer).collect();
        assert_eq!(answers.join(" "), fields[1], "{}: {results:?}", fields[0]);
    }
}

#[test]
fn errors_give_place_and_cause() {
    for (name, expected) in [
        ("err_80_cells.txt", "line 1, column 1: 80 cells, expected 81"),
        ("err_82_cells.txt", "line 1, column 1: 82 cells, expected 81"),
        ("err_row_of_10.txt", "line 3, column 10: 10 cells, expected 9"),
        ("err_stray_letter.txt", "line 5, column 5: letter O is not a digit or a blank"),
        ("err_8_rows.txt", "line 8, column 10: input ends after 8 rows, expected 9"),
        ("err_empty.txt", "no puzzle in the input"),
        ("err_picture.png", "not text (a PNG picture)"),
        ("err_book_short_line.txt", "line 2, column 1: 80 cells, expected 81"),
        ("err_16x16_0_or_G.txt", "sixteenth symbol could be 0 or G; give --symbols"),
    ] {
        let error = read(name).into_iter().find_map(Result::err).unwrap().to_string();
        assert!(error.contains(expected), "{name}: {error}");
    }
}

#[test]
fn ids_and_keys_come_with_their_puzzles() {
    let first = |name: &str| read(name).remove(0).unwrap();
    assert_eq!(first("puzzle_bank.txt").id(), Some("5d236013b446"));
    assert_eq!(first("euler96.txt").id(), Some("Grid 01"));
    assert_eq!(first("lines_comments.txt").id(), Some("ED=7.1/1.2/1.2"));
    for name in ["count_first.txt", "kaggle.csv", "link.txt", "sadman.sdk", "table.md"] {
        assert_eq!(first(name).id(), None, "{name}");
    }
    for name in ["kaggle.csv", "qqwing_stats.csv"] {
        let record = first(name);
        assert_eq!(record.key(), Solver::new().check(record.grid()).solution(), "{name}");
    }
}

#[test]
fn tables_of_cases_read_by_their_first_field() {
    for name in ["counts", "large", "large-hard", "traps", "variants"] {
        let table = String::from_utf8(data(&format!("cases/{name}.tsv"))).unwrap();
        let fields = table.lines().map(|row| row.split('\t').next().unwrap());
        let expected: Vec<&str> = fields.filter(|&field| field != "puzzle").collect();
        let found: Vec<String> = Reader::new(table.as_bytes())
            .ignoring_unread()
            .map(|record| record.unwrap().grid().to_string())
            .collect();
        assert_eq!(found, expected, "{name}");
    }
}
