//! What the program prints reads back as the same puzzle.

use crate::common;
use quadrille::format::Reader;
use quadrille::sudoku::{Grid, Rules};
use std::fs;

const FORMATS: [&str; 6] = ["auto", "line", "spaced", "grid", "csv", "json"];

fn grids(reader: Reader<&[u8]>) -> Vec<Result<Grid, String>> {
    reader.map(|read| read.map(|record| record.grid().clone()).map_err(|e| e.to_string())).collect()
}

#[test]
fn every_sample_reads_back_from_every_format() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/forms")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.starts_with("err_") || name == "expected.tsv" {
            continue;
        }
        let expected = grids(Reader::new(&fs::read(&path).unwrap()));
        for format in FORMATS {
            // Neither has anywhere to show that boxes are tall.
            if name.contains("tall") && matches!(format, "line" | "spaced") {
                continue;
            }
            let shown = common::run(&["show", "--format", format, path.to_str().unwrap()], "").out;
            assert_eq!(grids(Reader::new(shown.as_bytes())), expected, "{name}:\n{shown}");
        }
    }
}

#[test]
fn pencil_marks_read_back_at_every_size() {
    for size in [4, 6, 9, 16] {
        // One cell has no mark left, one has a single mark, and the rest have several.
        let is_marked = |cell: usize, digit: usize| match cell {
            0 => false,
            1 => digit == size,
            _ => !(cell * cell + digit).is_multiple_of(3 + cell % 5),
        };
        let place = |at: usize| match is_marked(at / size, at % size + 1) {
            true => char::from(b"123456789ABCDEFG"[at % size]),
            false => '.',
        };
        let text: String = (0..size * size * size).map(place).collect();
        let expected: Grid = text.parse().unwrap();
        for format in FORMATS {
            let shown = common::run(&["show", "--format", format], &text).out;
            assert_eq!(shown.parse().as_ref(), Ok(&expected), "{shown}");
        }
    }
}

#[test]
fn a_jigsaw_frame_reads_back_only_with_its_regions() {
    let (map, puzzle) = ("aaabbaacbbdccebddcceddeee", "1...........2...........3");
    let shown = common::run(&["show", "--format", "grid", "--regions", map], puzzle).out;
    let rules = Rules::jigsaw(map).unwrap();
    let read = |text: &str| grids(Reader::new(text.as_bytes()).with_rules(rules.clone()));
    assert_eq!(read(&shown), read(puzzle), "{shown}");
    assert!(shown.parse::<Grid>().unwrap_err().cause().contains("--regions"));
}
