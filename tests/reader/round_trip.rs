//! What the program prints reads back as the same puzzle.

use crate::common;
use quadrille::format::{Reader, Record};
use quadrille::sudoku::{Cell, Grid, Rules, Symbols, Variant};
use quickcheck::{Arbitrary, Gen};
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

/// Any layout, variant, cage, alphabet and pencil marks together. It need not have a solution.
#[derive(Clone, Debug)]
struct Puzzle(Grid, String);

impl Arbitrary for Puzzle {
    fn arbitrary(rng: &mut Gen) -> Self {
        let below = |rng: &mut Gen, bound: usize| {
            usize::arbitrary(rng).wrapping_add(u32::arbitrary(rng) as usize / 7) % bound
        };
        let size = *rng.choose(&[4, 5, 6, 7, 8, 9, 9, 9, 12, 16]).unwrap();
        let staircase: Vec<_> =
            (0..size * size).map(|cell| Some((cell + 2) / size % size)).collect();
        let tall = Rules::new(size).ok().and_then(|rules| rules.box_shape());
        let mut rules = match (below(rng, 6), tall) {
            (0, Some((rows, columns))) => Rules::boxes(columns, rows),
            (1, _) => Rules::from_regions(&vec![None; size * size]),
            (2, _) | (_, None) => Rules::from_regions(&staircase),
            _ => Rules::new(size),
        }
        .unwrap();
        for variant in [Variant::Diagonal, Variant::Windoku, Variant::AntiKing] {
            if below(rng, 6) == 0 {
                rules = rules.clone().with_variant(variant).unwrap_or(rules);
            }
        }
        let (mut grid, density, has_marks) =
            (Grid::empty(rules), 2 + below(rng, 30), below(rng, 4) == 0);
        for cell in (0..size * size).map(|cell| Cell::new(cell / size, cell % size)) {
            let digit = 1 + below(rng, size) as u8;
            match below(rng, density) {
                0 => grid.set(cell, Some(digit)).unwrap(),
                1 if has_marks => {
                    grid.set_pencil_marks(cell, [digit, digit % size as u8 + 1]).unwrap()
                }
                _ => {}
            }
        }
        if below(rng, 6) == 0 {
            grid = grid.with_constraint_string(".Cage~5~R1C1~R1C2").unwrap();
        }
        let alphabets = [
            "123456789ABCDEFG",
            "123456789ABCDEFG",
            "0123456789ABCDEF",
            "XWORDPLAYSZCEFGH",
            "abcdefghijklmnop",
            "一二三四五六七八九十百千万甲乙丙",
        ];
        Self(grid, rng.choose(&alphabets).unwrap().chars().take(size).collect())
    }
}

fn written_in(record: &Record) -> (Grid, String) {
    let digits = 1..=record.grid().rules().size() as u8;
    (record.grid().clone(), digits.filter_map(|digit| record.symbols().symbol(digit)).collect())
}

fn read_back(text: &str) -> Vec<(Grid, String)> {
    let read =
        |record: Result<Record, _>| record.unwrap_or_else(|error| panic!("{error:#}\n{text}"));
    Reader::new(text.as_bytes()).map(|record| written_in(&read(record))).collect()
}

#[test]
fn whatever_show_prints_reads_back_with_no_flags() {
    fn property(puzzles: Vec<Puzzle>) {
        let expected: Vec<_> =
            puzzles.into_iter().map(|Puzzle(grid, symbols)| (grid, symbols)).collect();
        let string = |(grid, symbols): &(Grid, String)| {
            format!("{}.Symbols~{symbols}\n", grid.to_constraint_string())
        };
        let input: String = expected.iter().map(string).collect();
        for format in FORMATS.into_iter().filter(|_| !input.is_empty()) {
            let shown = common::run(&["show", "--format", format], &input).out;
            assert_eq!(read_back(&shown), expected, "{format}:\n{shown}");
        }
    }
    common::check_property(12, property as fn(Vec<Puzzle>));
}

#[test]
fn whatever_generate_prints_reads_back_with_no_flags() {
    for flags in [
        "--size 6 --rules diagonal",
        "--box 3x2",
        "--regions 1112211322333424345544555",
        "--symbols 012345678",
        "--symbols WORD --killer",
        "--box 3x2 --rules anti-king --symbols 012345",
    ] {
        let flags: Vec<&str> = flags.split(' ').collect();
        let made = |format| {
            let request = ["generate", "--seed", "1", "--count", "2", "--format", format];
            read_back(&common::run(&[&request, &flags[..]].concat(), "").out)
        };
        let expected = made("json");
        let symbols = flags.iter().skip_while(|&&flag| flag != "--symbols").nth(1);
        assert!(symbols.is_none_or(|symbols| *symbols == expected[0].1));
        assert!(expected.iter().all(|(grid, _)| grid.solutions().count() == 1), "{flags:?}");
        for format in FORMATS {
            assert_eq!(made(format), expected, "{flags:?} as {format}");
        }
    }
}

#[test]
fn a_line_of_rules_is_for_one_grid() {
    let text =
        "rules: .Shape~4x4.AntiKing.Symbols~WORD\nW...\n....\n....\n....\n1...\n....\n....\n....\n";
    let [first, second] = &read_back(text)[..] else { panic!() };
    assert_eq!(
        (first.0.rules().variants().count(), first.1.parse()),
        (1, "WORD".parse::<Symbols>())
    );
    assert_eq!(second.0, common::grid("1..............."));
}
