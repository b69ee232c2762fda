//! Random grids, written in every form, read back; and damage stays in its record.

use crate::common::check_property;
use quadrille::ReadError;
use quadrille::format::{Reader, Record};
use quadrille::sudoku::{Grid, Rules};
use quickcheck::{Arbitrary, Gen};
use std::io::Read;

/// A few puzzles of one size, each a shuffled pattern with half its cells blank.
#[derive(Clone, Debug)]
struct Book(Vec<Grid>);

impl Arbitrary for Book {
    fn arbitrary(rng: &mut Gen) -> Self {
        let size = *rng.choose(&[4, 6, 8, 9, 9, 9, 9, 12, 16, 25]).unwrap();
        Self((0..3).map(|_| puzzle(size, rng)).collect())
    }
}

pub fn puzzle(size: usize, rng: &mut Gen) -> Grid {
    let rules = Rules::new(size).unwrap();
    let (height, width) = rules.box_shape().unwrap();
    let mut names: Vec<u8> = (1..=size as u8).collect();
    names.sort_by_cached_key(|_| u64::arbitrary(rng));
    let mut digit = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let digit = names[(row % height * width + row / height + column) % size];
        // No row or column is empty or full, and the highest digit is there.
        let is_given = row == column || usize::from(digit) == size;
        let is_blank = (row + 1) % size == column || bool::arbitrary(rng);
        if is_given || !is_blank { digit } else { 0 }
    };
    Grid::from_digits(rules, &(0..size * size).map(&mut digit).collect::<Vec<u8>>()).unwrap()
}

fn read(input: impl Read) -> Vec<Result<Record, ReadError>> {
    Reader::new(input).collect()
}

pub fn grids(text: &str) -> Vec<Option<Grid>> {
    read(text.as_bytes()).into_iter().map(|result| Some(result.ok()?.grid().clone())).collect()
}

/// Digits in rows, which may have been damaged.
type Rows = Vec<Vec<u8>>;

pub fn rows_of(grid: &Grid) -> Rows {
    grid.digits().chunks(grid.rules().size()).map(<[u8]>::to_vec).collect()
}

fn symbols(row: &[u8], blank: &str, between: &str) -> String {
    let text = |&digit: &u8| match char::from_digit(digit.into(), 36) {
        Some('0') => blank.to_string(),
        symbol => symbol.unwrap_or('%').to_ascii_uppercase().to_string(),
    };
    row.iter().map(text).collect::<Vec<String>>().join(between)
}

fn letters(row: &[u8]) -> String {
    row.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'A' + digit - 1) }).collect()
}

fn numbers(row: &[u8], blank: &str, between: &str) -> String {
    let text = |&digit: &u8| if digit == 0 { blank.to_string() } else { digit.to_string() };
    row.iter().map(text).collect::<Vec<String>>().join(between)
}

fn each(rows: &Rows, write: impl Fn(&[u8]) -> String) -> String {
    rows.iter().map(|row| write(row) + "\n").collect()
}

fn framed(rows: &Rows, blank: &str) -> String {
    // At most one row is damaged.
    let size = if rows[0].len() == rows[1].len() { rows[0].len() } else { rows[2].len() };
    let (height, width) = Rules::new(size).unwrap().box_shape().unwrap();
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(height) + "+\n";
    let line = |row: &[u8]| {
        row.chunks(width)
            .map(|part| format!("| {} ", symbols(part, blank, " ")))
            .collect::<String>()
            + "|"
    };
    let bands = rows.chunks(height).map(|band| each(&band.to_vec(), line) + &rule);
    rule.clone() + &bands.collect::<String>() + "\n"
}

fn nested(rows: &Rows, blank: &str, between: &str) -> String {
    let lists: Vec<String> = rows.iter().map(|row| numbers(row, blank, ", ")).collect();
    format!("[[{}]]", lists.join(&format!("],{between}[")))
}

pub type Form = (&'static str, fn(&Rows) -> String);

pub const FORMS: [Form; 22] = [
    ("dots", |rows| symbols(&rows.concat(), ".", "") + "\n"),
    ("letters", |rows| letters(&rows.concat()) + "\n"),
    ("zeros and CRLF", |rows| symbols(&rows.concat(), "0", "") + "\r\n"),
    ("ID and rating", |rows| format!("p7 {} 2.5\n", symbols(&rows.concat(), ".", ""))),
    ("link", |rows| format!("https://a.example/?s={}&d=2\n", symbols(&rows.concat(), "0", ""))),
    ("values", |rows| numbers(&rows.concat(), "0", ",") + "\n"),
    ("compact", |rows| each(rows, |row| symbols(row, ".", "")) + "\n"),
    ("lower case", |rows| each(rows, |row| symbols(row, "-", "").to_lowercase()) + "\n"),
    ("titled", |rows| format!("Grid 07\n{}", each(rows, |row| symbols(row, "0", "")))),
    ("spaced", |rows| each(rows, |row| numbers(row, "0", " ")) + "\n"),
    ("airy", |rows| each(rows, |row| symbols(row, "_", " ") + "\n") + "\n"),
    ("fenced", |rows| format!("```\n{}```\n", each(rows, |row| symbols(row, ".", " ")))),
    ("framed", |rows| framed(rows, ".")),
    ("framed, blanks as spaces", |rows| framed(rows, " ")),
    ("table", |rows| each(rows, |row| format!("| {} |", numbers(row, " ", " | "))) + "\n"),
    ("commas", |rows| each(rows, |row| numbers(row, "", ",")) + "\n"),
    ("tabs", |rows| format!("Puzzle 3\t\t\t\n{}", each(rows, |row| numbers(row, "", "\t")))),
    ("quoted", |rows| each(rows, |row| format!("\"{}\"", numbers(row, "", "\";\""))) + "\n"),
    ("JSON Lines", |rows| format!("{{\"id\":1,\"board\":{}}}\n", nested(rows, "null", ""))),
    ("JSON string", |rows| format!("{{\"puzzle\":\"{}\"}}\n", symbols(&rows.concat(), ".", ""))),
    ("Python", |rows| format!("grid = {}\n", nested(rows, "0", "\n "))),
    ("XML", |rows| format!("<game data=\"{}\"/>\n", symbols(&rows.concat(), "0", ""))),
];

fn write(book: &Book, form: fn(&Rows) -> String) -> String {
    book.0.iter().map(|grid| form(&rows_of(grid))).collect()
}

#[test]
fn every_form_reads_back() {
    fn property(book: Book) {
        let expected: Vec<Option<Grid>> = book.0.iter().cloned().map(Some).collect();
        for (name, form) in FORMS {
            let text = write(&book, form);
            assert_eq!(grids(&text), expected, "{name}:\n{text}");
        }
    }
    check_property(30, property as fn(Book));
}

#[test]
fn damage_is_one_error_and_spoils_no_other_record() {
    fn property(book: Book, which: u8, row: u8, kind: u8) {
        let which = usize::from(which) % book.0.len();
        let mut pages: Vec<Rows> = book.0.iter().map(rows_of).collect();
        let page = &mut pages[which];
        let (size, row) = (page.len(), usize::from(row) % page.len());
        match kind % 5 {
            0 => drop(page[row].pop()),
            1 => page[row].push(1),
            2 => page[row][1] = 99,
            // Four cells more or less leave little of a 4x4 puzzle to know it by.
            _ if size == 4 => return,
            3 => drop(page.remove(row)),
            // Past the last row, the copy would stand outside a closed frame.
            _ => page.insert(row % (size - 1), page[row % (size - 1)].clone()),
        }
        let mut expected: Vec<Option<Grid>> = book.0.iter().cloned().map(Some).collect();
        expected[which] = None;
        for (name, form) in FORMS {
            let text: String = pages.iter().map(form).collect();
            assert_eq!(grids(&text), expected, "{name}:\n{text}");
        }
    }
    check_property(60, property as fn(Book, u8, u8, u8));
}

/// Gives a few bytes at a time, as a pipe may.
struct Drip<'a>(&'a [u8], usize);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

/// Gives one line at a time, as a terminal or a slow program does.
struct Typed<'a>(&'a [u8]);

impl Read for Typed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let line = self.0.iter().position(|&byte| byte == b'\n').map_or(self.0.len(), |at| at + 1);
        let length = line.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn a_file_and_a_slow_pipe_read_alike() {
    fn property(book: Book, step: u8, lost: usize) {
        for (name, form) in FORMS {
            let whole = write(&book, form);
            let mut lines: Vec<&str> = whole.lines().filter(|line| !line.is_empty()).collect();
            lines.remove(lost % lines.len());
            for text in [lines.join("\n"), whole.clone()] {
                let (bytes, step) = (text.as_bytes(), 1 + usize::from(step % 7));
                let expected = read(bytes);
                assert_eq!(read(Drip(bytes, step)), expected, "{name}:\n{text}");
                assert_eq!(read(Typed(bytes)), expected, "{name}:\n{text}");
            }
        }
    }
    check_property(6, property as fn(Book, u8, usize));
}

#[test]
fn a_row_that_is_lost_from_grids_with_nothing_between_them_is_reported() {
    let proper = crate::common::grid(crate::common::B);
    for seed in 0..30 {
        let book = [0, 1, 2].map(|at| crate::common::shuffled(&proper, 3 * seed + at));
        let mut rows: Rows = book.iter().flat_map(rows_of).collect();
        rows.remove(3);
        let text = each(&rows, |row| symbols(row, ".", ""));
        match &read(Typed(text.as_bytes()))[..] {
            [Err(_), Ok(second), Ok(third)] => {
                assert_eq!([second.grid(), third.grid()], [&book[1], &book[2]])
            }
            // By chance no givens clash in the first nine rows, so the count slips a grid later.
            [Ok(_), Err(error), Ok(third)] => {
                assert!(
                    error.cause().contains("the grid above") && third.grid() == &book[2],
                    "{text}"
                );
            }
            other => panic!("{other:?}\n{text}"),
        }
    }
}

/// A long token, or a row of cells: something that might be a puzzle or part of one.
#[derive(Clone, Debug)]
struct Intruder(String);

impl Arbitrary for Intruder {
    fn arbitrary(rng: &mut Gen) -> Self {
        let alphabets = [
            "123456789.........",
            "123456789+++...",
            "0123456789abcdefghijklmnopqrstuvwxyz",
            "123456789123456789abcdefg___",
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+",
        ];
        if bool::arbitrary(rng) {
            let alphabet = rng.choose(&alphabets).unwrap().as_bytes();
            let length = 70 + usize::arbitrary(rng) % 200;
            let token: String =
                (0..length).map(|_| char::from(*rng.choose(alphabet).unwrap())).collect();
            let lead = rng.choose(&["", "see ", "https://a.example/?p=", "v2:"]).unwrap();
            return Self(format!("{lead}{token}"));
        }
        let row = rows_of(&puzzle(9, rng)).remove(4);
        let (blank, between) = rng.choose(&[(".", ""), ("0", ""), (".", " "), ("0", ",")]).unwrap();
        Self(symbols(&row, blank, between))
    }
}

#[test]
fn a_long_token_or_a_row_is_never_passed_over() {
    fn property(book: Book, intruder: Intruder, place: usize) {
        for (name, form) in FORMS {
            let good = write(&book, form);
            let mut lines: Vec<&str> = good.lines().collect();
            lines.insert(place % (lines.len() + 1), &intruder.0);
            let text = lines.join("\n");
            assert_ne!(grids(&text), grids(&good), "{name}:\n{text}");
        }
    }
    check_property(20, property as fn(Book, Intruder, usize));
}

#[test]
fn a_long_book_with_nothing_between_its_grids_loses_only_the_damaged_one() {
    let mut rng = Gen::from_size_and_seed(100, 5);
    let book: Vec<Grid> = (0..70).map(|_| puzzle(9, &mut rng)).collect();
    let mut pages: Vec<Rows> = book.iter().map(rows_of).collect();
    pages[31].remove(4);
    let text = each(&pages.concat(), |row| symbols(row, "0", " "));
    let expected = book.into_iter().enumerate().map(|(at, grid)| (at != 31).then_some(grid));
    assert_eq!(grids(&text), expected.collect::<Vec<Option<Grid>>>());
}
