//! Other programs' strings, saved games, data sets and source code.

use crate::cases::{PUZZLE, expect, key, plain, rows};
use quadrille::format::{Reader, Record};
use quadrille::sudoku::{Grid, Rules, Solver, Variant};

fn only(text: &str) -> Record {
    let mut results: Vec<_> = Reader::new(text.as_bytes()).keeping_columns().collect();
    assert_eq!(results.len(), 1, "{text}\n{results:?}");
    results.remove(0).unwrap()
}

fn entries(record: &Record) -> Vec<String> {
    record.entries().iter().flat_map(|grid| grid.givens()).map(|entry| entry.to_string()).collect()
}

fn solution() -> String {
    Solver::new().check(&PUZZLE.parse().unwrap()).solution().unwrap().to_string()
}

/// The puzzle as a SudokuWiki string, with every candidate in each blank.
fn s9b() -> String {
    let cell = |c: char| if c == '.' { "ep".into() } else { format!("0{c}") };
    format!("S9B{}", PUZZLE.chars().map(cell).collect::<String>())
}

const SOLO: &str = "2x2:1c2_4_3f1a2";
const SMALL: &str = "1...243......1.2";

#[test]
fn a_strict_format_stands_wherever_a_puzzle_can() {
    let hodoku = format!(":0000:x:{PUZZLE}:212 213:::");
    for (code, grid) in [(s9b(), "P"), (SOLO.into(), SMALL), (hodoku, "P")] {
        let named = format!("b7={grid}");
        expect(&[
            (format!("b7 {code}"), &named),
            (format!("id,puzzle\nb7,{code}"), &named),
            (format!("{{\"id\":\"b7\",\"puzzle\":\"{code}\"}}"), &named),
            (format!("<game id='b7' data='{code}'/>"), &named),
        ]);
    }
    let older = |c: char| match c.to_digit(10) {
        Some(digit) => [(1 << digit | 1) / 32, (1 << digit | 1) % 32],
        None => [31, 30],
    };
    let older: String =
        PUZZLE.chars().flat_map(older).filter_map(|n| char::from_digit(n, 32)).collect();
    expect(&[
        (format!("https://a.example/solo.html#{SOLO}"), SMALL),
        (format!("https://a.example/s.htm?bd={older}"), "P"),
        (
            format!("[a](https://a.example/?bd={}) [b](https://a.example/?bd={PUZZLE})", s9b()),
            "P | P",
        ),
        (format!("[\"https://a.example/?bd={}\", \"{PUZZLE}\"]", s9b()), "P | P"),
        (format!("9x9:{PUZZLE}"), "9x9=P"),
    ]);
}

#[test]
fn a_fault_after_a_signature_is_an_error() {
    let struck = "a struck candidate is a digit, a row and a column, such as 524";
    expect(&[
        (s9b()[..163].into(), "160 characters after S9B, expected 162"),
        (s9b().replacen("ep", "zz", 1), "zz is not a cell of a SudokuWiki string"),
        (format!(":0000:x:+{}:::", &PUZZLE[..80]), "0000:x=80 cells, expected 81"),
        (format!(":0000:x:{PUZZLE}:21::"), &format!("0000:x={struck}")),
        (SOLO.replace('f', "e"), "15 cells, expected 16"),
        (SOLO.replace('4', "5"), "5 is not a digit from 1 to 4"),
        ("6x6:z1z".into(), "a 36x36 grid; the largest is 25x25"),
        ("2x2k:p,_a_a,3a4".into(), "Solo's killer puzzles are not read"),
    ]);
}

#[test]
fn a_solo_id_gives_its_rules() {
    let rules = |text: &str| only(text).grid().rules().clone();
    assert_eq!(rules("3x2:z1i"), Rules::boxes(3, 2).unwrap());
    assert_eq!(
        rules("2x2xdb:1o"),
        Rules::boxes(2, 2).unwrap().with_variant(Variant::Diagonal).unwrap()
    );
    assert_eq!(rules("2x2dx:1o"), Rules::boxes(2, 2).unwrap());
    assert_eq!(rules("4j:1o,l____________"), Rules::jigsaw("1111222233334444").unwrap());
}

#[test]
fn given_boxes_leave_a_solo_id_its_diagonals() {
    let tall = Rules::boxes(3, 2).unwrap();
    let record = Reader::new("2x3x:z1i".as_bytes()).with_rules(tall.clone()).next().unwrap();
    assert_eq!(record.unwrap().grid().rules(), &tall.with_variant(Variant::Diagonal).unwrap());
}

#[test]
fn a_saved_game_is_its_givens_and_keeps_its_entries_apart() {
    let played = format!("42{}", &PUZZLE[2..]);
    let frame = rows(".", "", |_, row| format!(" |{}|{}|{}|\n", &row[..3], &row[3..6], &row[6..]));
    let cell = |(given, digit): (char, char)| {
        format!("{}|-|{}|", digit.to_digit(10).unwrap_or(0), u8::from(given == '.'))
    };
    let cells: String = PUZZLE.chars().zip(played.chars()).map(cell).collect();
    let state = plain(".", "").replacen("4.", "42", 1);
    for text in [
        format!(":0000:x:4+2{}:::", &PUZZLE[2..]),
        format!("4+2{}", &PUZZLE[2..]),
        s9b().replacen("ep", "0b", 1),
        format!(
            "[Puzzle]\n{}[State]\n{state}[PencilMarks]\n{}",
            plain(".", ""),
            ",,12,,,,,,\n".repeat(9)
        ),
        format!(" *-----------*\n{frame} *-----------*\n\nI012\nI023\nE03005\nI020\n"),
        format!(
            "{}\nI012\n",
            rows(".", "", |at, row| format!(
                "{}|{}|{}\n{}",
                &row[..3],
                &row[3..6],
                &row[6..],
                if at == 2 || at == 5 { "-----------\n" } else { "" }
            ))
        ),
        format!("<game data=\"version: 1&#10;{cells}\"/>"),
    ] {
        let record = only(&text);
        assert_eq!(record.grid(), &PUZZLE.parse::<Grid>().unwrap(), "{text}");
        assert_eq!(entries(&record), ["r1c2=2"], "{text}");
    }
    assert_eq!(only(PUZZLE).entries(), None);
}

#[test]
fn moves_that_solo_undid_are_not_entries() {
    let fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Solo"),
        ("CPARAMS", "2x2"),
        ("DESC", &SOLO[4..]),
        ("STATEPOS", "3"),
        ("MOVE", "R1,0,3"),
        ("MOVE", "P2,0,4"),
        ("MOVE", "R3,0,4"),
    ];
    let record =
        only(&fields.map(|(name, value)| format!("{name:8}:{}:{value}\n", value.len())).concat());
    assert_eq!(record.grid().to_string(), SMALL);
    assert_eq!(entries(&record), ["r1c2=3"]);
}

#[test]
fn highlights_on_pencil_marks_are_left_out() {
    let marks = include_str!("../data/forms/hodoku_marks.txt");
    let highlighted = (marks.replace(" 189 ", "*189 ").replace(" 2389 ", "-2389 "))
        .replace(" 378 ", "#378 ")
        .replace("1569", "15-69")
        .replace(" 26 ", "A26 ");
    assert_eq!(only(&highlighted).grid(), only(marks).grid());
}

#[test]
fn a_labelled_answer_is_a_key() {
    let (wrong, right, grid) = (key(), solution(), plain(".", ""));
    let answer: String = (0..9).map(|row| format!("{}\n", &right[9 * row..][..9])).collect();
    expect(&[
        (
            format!("Puzzle: {PUZZLE}\nSolution: {wrong}\nquiz = {PUZZLE}\nanswer = {right}"),
            "Puzzle=P+ | quiz=P+",
        ),
        (format!("Puzzle 1\n{grid}\nSolution 1\n{answer}"), "Puzzle 1=P+"),
        (
            format!("Puzzle: {PUZZLE}\nSolution: {}", &right[1..]),
            "Puzzle=P, answer key: 80 cells, expected 81",
        ),
        (
            format!("Puzzle 2: {PUZZLE}\nSolution 1: {wrong}"),
            &format!("Puzzle 2=P | Solution 1={wrong}"),
        ),
        (format!("{PUZZLE}\n{PUZZLE}\nSolution: {right}"), "P | P"),
        (format!("{PUZZLE}\nSolution: {wrong}"), &format!("P | Solution={wrong}")),
        (format!(r#"{{"input":"{PUZZLE}","output":"{right}"}}"#), "P+"),
        (format!("<s><puzzle>{PUZZLE}</puzzle>\n<solution>{right}</solution></s>"), "P+"),
    ]);
}

#[test]
fn a_hash_starts_an_id_or_a_comment() {
    expect(&[
        (format!("#T1,{PUZZLE}\n#easy;{PUZZLE}\n#B2 {PUZZLE}"), "#T1=P | #easy=P | #B2=P"),
        (format!("#{PUZZLE},{}\n# 1,{PUZZLE}\n#old {PUZZLE}\n{PUZZLE}", key()), "P"),
    ]);
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let names = |name: fn(usize) -> String| (0..81).map(name).collect::<Vec<String>>().join(",");
    let cells =
        |grid: &str| grid.replace('.', "0").chars().map(String::from).collect::<Vec<_>>().join(",");
    let (puzzle, key) = (cells(PUZZLE), cells(&key()));
    let by_place = names(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1));
    expect(&[
        (format!("Week 1{0}\n{0}\n{by_place}\n{puzzle}\n{0}", ",".repeat(80)), "P"),
        (
            format!(
                "{}\n{}",
                names(|cell| format!("c{}", 80 - cell)),
                puzzle.chars().rev().collect::<String>()
            ),
            "P",
        ),
        (format!(",{}\n7,{puzzle}", names(|cell| cell.to_string())), "7=P"),
        (format!("{by_place},level\n{puzzle},3\n{puzzle}"), "P | 81 fields, expected 82"),
        (format!("{},{by_place}\n{key},{puzzle}", names(|cell| format!("solution_{cell}"))), "P+"),
    ]);
}

#[test]
fn other_columns_are_kept_on_request() {
    let columns = |text: &str| {
        only(text).columns().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>()
    };
    let table = format!("level,id,puzzle,solution,note\n2.5,b7,{PUZZLE},,\"a, \"\"b\"\"\"");
    let object =
        format!(r#"{{"level":2.5,"id":"b7","puzzle":"{PUZZLE}","tags":[],"note":"a, \"b\""}}"#);
    for text in [table, object] {
        assert_eq!(columns(&text), ["level=2.5", "note=a, \"b\""]);
        assert_eq!(Reader::new(text.as_bytes()).next().unwrap().unwrap().columns().count(), 0);
    }
}

#[test]
fn lists_in_source_code() {
    let each = |blank: &str, open: &str, close: &str| {
        rows(blank, ", ", |_, row| format!("  {open}{row}{close}\n"))
    };
    let cases = [
        format!("n = 9;\n% 1 2 3\nstart = [|\n{}];", each("_", "", " |")),
        format!("x = array2d(1..9, 1..9, [ % nine rows\n{}]);", each("<>", "", ",")),
        format!("x = array2d(1..9, 1..9, [{}]);", rows("0", ",", |_, row| row + ",")),
        format!("let grid = vec![\n{}];", each("0", "vec![", "],")),
        format!("let grid: [[u8; 9]; 9] = [\n{}];", each("0", "[", "], // a row")),
        format!("int[][] grid = new int[][] {{\n{}}};", each("0", "new int[] {", "}, /* 1 row */")),
        format!("val grid = arrayOf(\n{})", each("0", "intArrayOf(", "),")),
        format!("grid = (\n{})", each("None", "(", "),")),
        format!("grid = np.array([\n{}], dtype=int)", each("0", "[", "],")),
        format!("{{'puzzle': array([\n{}], dtype=int)}}", each("0", "[", "],")),
        format!("array<array<int, 9>, 9> grid{{{{\n{}}}}};", each("0", "{{", "}},")),
        format!("x = [\n/* rows\n1 to 9 */\n{}];", each("0", "", ",")),
        format!("grid <- c(\n{})", each("NA", "", ",")),
        format!("grid = [\n{}]", each("0", "", ";")),
        rows("0", ", ", |at, row| format!("grid[{at}] = [{row}]\n")),
        format!("id,puzzle\n,\"[{}]\"", rows("0", ", ", |_, row| format!("[{row}], "))),
    ];
    for text in cases {
        assert_eq!(only(&text).grid().to_string(), PUZZLE, "{text}");
    }
}

#[test]
fn rows_may_have_numbers_remarks_and_spaces_as_blanks() {
    expect(&[
        (rows(".", "", |at, row| format!("{}) {row}\n", at + 1)), "P"),
        (rows(".", " ", |at, row| format!("{}. {row}\n", at + 1)), "P"),
        (rows("0", " ", |at, row| row + if at == 3 { "  <- check this\n" } else { "\n" }), "P"),
        (plain(" ", ""), "P"),
        (rows(" ", "", |_, row| row + " \n"), "P"),
        (rows("0", "", |at, row| format!("Row {} {row} (me)\n", at + 1)), "P"),
        (
            rows(".", "", |at, row| {
                format!("{}. {} {} {}\n", at + 1, &row[..3], &row[3..6], &row[6..])
            }),
            "P",
        ),
        (rows(".", "", |_, row| format!("{} {} {}\n", &row[..3], &row[3..6], &row[6..])), "P"),
        (rows(".", "", |_, row| format!("{} | {} | {}\n", &row[..3], &row[3..6], &row[6..])), "P"),
        (rows("0", ".000000 ", |_, row| row + ".000000\n"), "P"),
        (rows("0", "E+00,", |_, row| row + "E+00\n"), "P"),
        (
            plain(" ", "").replacen("4      71", "         ", 1),
            &format!(".........{}", &PUZZLE[9..]),
        ),
        (rows("0", ".0e+00 ", |_, row| row + ".0e+00\n"), "P"),
        (rows("0", ". ", |_, row| row + ".\n"), "P"),
    ]);
}

#[test]
fn what_might_be_a_puzzle_is_an_error_and_prose_is_not() {
    let unknown = "P | this might be a puzzle, but its form is not known | P";
    let between = |text: &str| format!("{PUZZLE}\n{text}\n\n{PUZZLE}");
    let code = s9b().replace("S9B", "X9B?");
    let givens: Vec<String> =
        PUZZLE.parse::<Grid>().unwrap().givens().map(|given| given.to_string()).collect();
    expect(&[
        (between("f8_6e8a1_3_4e4a9_7_6c9a3e4_2_7f6a3a4_1a1b4_8a7_9_4a9_7b2b3h"), unknown),
        (between(&givens.join(" ").replace('=', "-")), unknown),
        (
            between(&rows(".", "", |_, row| format!("and then {row}\n"))),
            "P | this might be a puzzle, but its form is not known | and then .....1857=P",
        ),
        (format!("[\"{PUZZLE}\", \"see {code}\", \"{PUZZLE}\"]"), unknown),
        (format!("{PUZZLE}\n{}{PUZZLE}", "given(1,2,3).\n".repeat(17)), unknown),
        (format!("<a p='{PUZZLE}'/>{}<a p='{PUZZLE}'/>", "<td>4</td>".repeat(20)), unknown),
        (format!("<a p='{PUZZLE}'/><a p='see {code}'/><a p='{PUZZLE}'/>"), unknown),
        (format!("[\"{PUZZLE}\"] {PUZZLE}"), "P | P"),
        (between("row = [4, 0, 0, 0, 0, 0, 0, 7, 1, 0]"), unknown),
    ]);
    for prose in [
        "https://a.example/how-to-solve-very-hard-sudoku-puzzles-with-pencil-marks-part-2.html",
        "Made on 2024-01-15T12:30:45 from sudoku_2024-01-15_12-30-45_easy.txt",
        "id 123e4567-e89b-12d3-a456-426614174000",
    ] {
        expect(&[(format!("{prose}\n{PUZZLE}"), &format!("{prose}=P"))]);
    }
}
