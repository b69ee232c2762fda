//! Inputs that are easy to misread, and the reader's limits.

use quadrille::format::Reader;
use quadrille::sudoku::{Grid, Rules};
use std::io::Read;

pub const PUZZLE: &str =
    "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857";

/// A full grid. The reader does not ask whether a key is right.
pub fn key() -> String {
    PUZZLE.replace('.', "3")
}

/// Each record as `ID=grid+` (the `+` if it has a key), or each error as `ID=cause`.
fn summary(reader: Reader<impl Read>) -> Vec<String> {
    let label = |id: Option<&str>| id.map(|id| format!("{id}=")).unwrap_or_default();
    let describe = |result: Result<quadrille::format::Record, quadrille::ReadError>| match result {
        Ok(record) => {
            let key = match record.key_error() {
                Some(error) => format!(", {}", error.cause()),
                None => record.key().map_or("", |_| "+").into(),
            };
            let grid = record.grid().to_string().replace(PUZZLE, "P");
            format!("{}{grid}{key}", label(record.id()))
        }
        Err(error) => label(error.id()) + error.cause(),
    };
    reader.map(describe).collect()
}

/// Checks every case before failing, to show them all.
#[track_caller]
pub fn expect(cases: &[(String, &str)]) {
    let wrong: Vec<String> = (cases.iter())
        .map(|(text, wanted)| (text, summary(Reader::new(text.as_bytes())).join(" | "), wanted))
        .filter(|(_, found, wanted)| found != *wanted)
        .map(|(text, found, wanted)| format!("{text:.600}\n gave {found}\n not {wanted}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// The puzzle's rows, each written from its index and its cells.
pub fn rows(blank: &str, between: &str, write: impl Fn(usize, String) -> String) -> String {
    let cell = |c: char| if c == '.' { blank.into() } else { c.to_string() };
    let row = |at: usize| PUZZLE[9 * at..][..9].chars().map(cell).collect::<Vec<_>>().join(between);
    (0..9).map(|at| write(at, row(at))).collect()
}

pub fn plain(blank: &str, between: &str) -> String {
    rows(blank, between, |_, row| row + "\n")
}

#[test]
fn text_round_a_line_names_it() {
    expect(&[
        (format!("#12 {PUZZLE}"), "#12=P"),
        (format!("3. {PUZZLE} hard"), "3.=P"),
        (format!("[3] {PUZZLE}"), "[3]=P"),
        (PUZZLE.replace('.', " "), "P"),
        (
            format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[..12]),
            "P | 12 cells, expected 81, or 9 for a row | P",
        ),
        (format!("Monday’s\n{PUZZLE} hard\n{PUZZLE} easy"), "Monday’s=P | easy=P"),
        (format!("1000\n{PUZZLE}"), "P"),
        (format!("#{PUZZLE}\n{}\n{PUZZLE}", "-".repeat(80)), "P"),
        (
            format!("12345678-1234-1234-1234-1234567890ab,{PUZZLE}"),
            "12345678-1234-1234-1234-1234567890ab=P",
        ),
        (PUZZLE.replace("...", "…"), "P"),
        (format!("\"{PUZZLE}\","), "P"),
        (format!("{PUZZLE} {PUZZLE}"), "P | P"),
        (rows(".", "", |_, row| row + "/"), "P"),
        (rows("0", " ", |_, row| row + " "), "P"),
        (format!("a,{}", rows("", ",", |_, row| row + ",")), "a=P"),
    ]);
}

#[test]
fn a_key_is_never_taken_for_a_damaged_puzzle() {
    let key = key();
    expect(&[
        (format!("{PUZZLE},{key}\n{key},{PUZZLE}"), "P+ | P+"),
        (format!("{},{key}", &PUZZLE[..80]), "80 cells, expected 81"),
        (format!("{},{key}", &PUZZLE[..12]), "12 cells, expected 81"),
        (format!("{} {},{key}", &PUZZLE[..50], &PUZZLE[51..]), "50 cells, expected 81"),
        (format!("{PUZZLE},{}", &key[1..]), "P, answer key: 80 cells, expected 81"),
        (format!("puzzle,solution\n,{key}"), "0 cells, expected 81"),
        (
            format!("solution;id;puzzle\n{key};\"a;\"\"b\";{PUZZLE}\n;'=1;{PUZZLE}"),
            "a;\"b=P+ | =1=P",
        ),
        (format!("{{\"solution\":\"{key}\",\"puzzle\":\"4..\"}}"), "3 cells, expected 81"),
    ]);
}

#[test]
fn any_one_mark_may_be_the_blank() {
    let hashes = PUZZLE.replace('.', "#");
    let open = format!(".{}", &PUZZLE[1..]);
    expect(&[
        (format!("{PUZZLE}\n{hashes}\nb7 {hashes}\n{PUZZLE}"), "P | P | b7=P | P"),
        (PUZZLE.replace('.', "+"), "P"),
        (open.replace('.', "#"), &open),
        (format!("{}\n{PUZZLE}", &hashes[..80]), "80 cells, expected 81 | P"),
    ]);
}

#[test]
fn a_row_too_many_spoils_its_own_grid_alone() {
    let airy =
        |twice| rows(".", " ", |at, row| (row + "\n\n").repeat(1 + usize::from(at == twice)));
    let sparse = |at: usize| format!("{:.>1$}{2:.<3$}\n", "A.4E", 4 + at % 8, "5C", 12 - at % 8);
    expect(&[
        (format!("{}\n{}", airy(8), airy(9)), "P | the grid ends after 1 row, expected 9 | P"),
        (
            format!("{}\n{}\n{}", airy(9), airy(0), airy(9)),
            "P | the grid has 10 rows, expected 9 | P",
        ),
        (
            plain("0", "")
                + &rows(".", " ", |at, row| (row + "\n").repeat(1 + usize::from(at == 0))),
            "P | the grid ends after 1 row, expected 9 | P",
        ),
        ((0..17).map(sparse).collect(), "the grid has 17 rows, expected 16"),
    ]);
}

#[test]
fn small_grids_may_be_lettered() {
    let six = "A....FB..E....C.....D......A..F....B";
    expect(&[
        (format!("{PUZZLE}\nA...BDC......A.B\n{PUZZLE}"), "P | 1...243......1.2 | P"),
        (format!("{six}\n{PUZZLE}"), "1....62..5....3.....4......1..6....2 | P"),
    ]);
}

#[test]
fn a_lettered_puzzle_that_is_cut_short_is_no_title() {
    let cut = "GIHFCEDA.FC..AB.IH..B.IH..EIH.C.DABG.EDAB.IHF...IHF..DHF";
    expect(&[(format!("{cut}\n{PUZZLE}"), "56 cells, expected 81 | P")]);
}

#[test]
fn a_record_with_no_puzzle_is_reported_by_its_id() {
    let empty = "2=no puzzle in this record";
    expect(&[
        (format!("1,{PUZZLE}\n2,\n3,{PUZZLE}"), &format!("1=P | {empty} | 3=P")),
        (format!("2,\n3,{PUZZLE}"), &format!("{empty} | 3=P")),
        (format!("id,puzzle\n2,\n3,{PUZZLE}"), "2=0 cells, expected 81 | 3=P"),
        (format!("b7 {}", &PUZZLE[1..]), "b7=80 cells, expected 81"),
        (format!("{{\"id\":\"b7\",\"puzzle\":\"{}\"}}", &PUZZLE[1..]), "b7=80 cells, expected 81"),
        (format!("<game id='b7' data='{}'/>", &PUZZLE[1..]), "b7=80 cells, expected 81"),
    ]);
}

#[test]
fn a_markdown_table_may_be_a_data_set() {
    let table =
        format!("| ID | Puzzle |\n|---|---|\n| a | `{PUZZLE}` |\n| b | |\n| c | {PUZZLE} |");
    expect(&[(
        format!("{table}\n\n{}", plain(".", " ")),
        "a=P | b=0 cells, expected 81 | c=P | P",
    )]);
}

#[test]
fn a_date_above_a_grid_is_its_title() {
    for date in ["2024-01-15", "20240115", "1-15-2024", "15.1.2024"] {
        let grid = plain(".", "");
        expect(&[(format!("{date}\n{grid}{date}\n{grid}"), &format!("{date}=P | {date}=P"))]);
    }
}

#[test]
fn labels_and_margins_are_not_cells() {
    let band =
        |at: usize, rule: &str| if at == 2 || at == 5 { rule.to_string() } else { String::new() };
    let lettered = rows("", ",", |at, row| format!("{},{row}\n", char::from(b'A' + at as u8)));
    expect(&[
        (format!(",1,2,3,4,5,6,7,8,9\n{lettered}"), "P"),
        (
            format!(",0,1,2,3,4,5,6,7,8\n{}", rows("0.0", ",", |at, row| format!("{at},{row}\n"))),
            "P",
        ),
        (format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", plain("", ",")), "P"),
        (format!("Week 1,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", plain("", ",")), "Week 1=P"),
        (rows("", ";", |_, row| row + ";\n") + ";;;;;;;;;\n", "P"),
        (rows("", ",", |_, row| format!(",,{row},\n")), "P"),
        (plain("", ",") + &",,,,,,,,\n".repeat(20), "P"),
        (rows("", ",", |at, row| row + "\n" + &band(at, ",,,,,,,,\n")), "P"),
        (rows("-", "", |at, row| row + "\n" + &band(at, "---------\n")), "P"),
        (rows(".", "", |at, row| row + "\n" + &band(at, "---------\n")), "P"),
        (rows(".", " ", |at, row| format!("Row {}: {row}\n", at + 1)), "P"),
        (rows(".", " ", |at, row| format!("{} | {row}\n", at + 1)), "P"),
        (format!("= Level 1 =\n{}", rows(".", "", |_, row| format!("> {row}\n"))), "Level 1=P"),
        (rows(".", "", |at, row| row + "\n" + &band(at, "# a note\n")), "P"),
        (format!("## Sudoku 4\n\n{}", plain(".", "")), "Sudoku 4=P"),
        ("1--2\n----\n-3--\n4---".into(), "1..2.....3..4..."),
    ]);
}

#[test]
fn damaged_grids_are_one_error_each() {
    let with = |text: &str| rows(".", "", |at, row| if at == 4 { text.into() } else { row + "\n" });
    let good = plain(".", "");
    expect(&[
        (format!("{}\n{good}", with("oops, lost it\n")), "not a row of 9 cells | P"),
        (
            format!("{0}\n{0}", with("")),
            "the grid ends after 8 rows, expected 9 | input ends after 8 rows, expected 9",
        ),
        (plain(".", " ").replacen('4', "45", 1), "45 is not a digit from 1 to 9"),
        (
            "1....\n.....\n..2..\n.....\n....3".into(),
            "a 5x5 grid has no boxes; it needs a region map (--regions)",
        ),
        (
            "x,,,\n".replace('x', "Title") + ",,,\n1,,,\n,,,\n,,,2\n,,,\n",
            "Title=ambiguous: the grid's empty row could be its first or its last; put a 0 in a cell of that row",
        ),
    ]);
}

#[test]
fn lists_and_objects() {
    let lists = rows("0", ", ", |_, row| format!("  [{row}],\n"));
    expect(&[
        (format!("int grid[9][9] = {{\n{}}};", lists.replace('[', "{").replace(']', "}")), "P"),
        (format!("np.array([{}])", rows("0", " ", |_, row| format!("[{row}]\n"))), "P"),
        (rows("0", ", ", |_, row| format!("[{row}]\n")), "P"),
        (format!("[{}]", rows(".", "", |_, row| format!("'{row}',"))), "P"),
        (format!("[{}]", rows("0", ",", |_, row| row + ",")), "P"),
        (
            format!("[\"{PUZZLE}\", \"{}\", \"{PUZZLE}\"]", &PUZZLE[1..]),
            "P | 80 cells, expected 81 | P",
        ),
        (format!("{{\"v\":2,\"puzzles\":[{{\"id\":\"\\u00e9\",\"grid\":[{lists}]}}]}}"), "é=P"),
        (format!("{{\"value\":[{lists}],\"solution\":\"{}\"}}", key()), "P+"),
        (format!("{{\"other\":[{lists}],\"puzzle\":\"{PUZZLE}\",\"cells\":[{lists}]}}"), "P"),
        (format!("{{\"puzzle\":\"{}\"}}", rows(".", "", |_, row| row + "\\n")), "P"),
        (format!("{{\"puzzle\":\"4...\n{{\"puzzle\":\"{PUZZLE}\"}}"), "this { is never closed | P"),
        ("{\"id\":3}".into(), "3=no puzzle in this record"),
        (
            format!("<a><!-- x\n<game data='1'/> --><game\n id='a&amp;b' data='{PUZZLE}'/></a>"),
            "a&b=P",
        ),
        (format!("<game data=\"12\n<puzzle>{PUZZLE}</puzzle>"), "this tag is never closed | P"),
    ]);
}

#[test]
fn sixteen_short_lines_are_one_grid_only_if_a_symbol_exceeds_four() {
    let small = "1..2............\n".repeat(15);
    assert_eq!(Reader::new(format!("{small}...3............").as_bytes()).flatten().count(), 16);
    let large: Grid = format!("{small}...7............").parse().unwrap();
    assert_eq!(large.rules().size(), 16);
}

#[test]
fn given_rules_and_symbols_settle_the_size_and_the_alphabet() {
    let jigsaw = Rules::jigsaw("aaabbaacbbdccebddcceddeee").unwrap();
    let text = "1...........2...........3\n1....\n.....\n..2..\n.....\n....3\n";
    let grid = "1...........2...........3";
    assert_eq!(summary(Reader::new(text.as_bytes()).with_rules(jigsaw)), [grid, grid]);
    let word =
        Reader::new("w...\n.o..\n..r.\n...d".as_bytes()).with_symbols("WORD".parse().unwrap());
    assert_eq!(summary(word), ["1....2....3....4"]);
}

#[test]
fn a_whole_puzzle_is_given_without_waiting_for_more() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("this read would wait for ever");
        }
    }
    let json = format!("{{\"puzzle\":\"{PUZZLE}\"}}\n");
    for text in [format!("{PUZZLE}\n"), plain("0", " "), "1...243......1.2\n".into(), json] {
        assert!(Reader::new(text.as_bytes().chain(Silent)).next().unwrap().is_ok(), "{text}");
    }
}

#[test]
fn a_grid_parses_from_exactly_one_puzzle() {
    assert_eq!(PUZZLE.parse::<Grid>().unwrap().to_string(), PUZZLE);
    assert_eq!("hello".parse::<Grid>().unwrap_err().cause(), "no puzzle in the input");
    assert_eq!(format!("{PUZZLE}\n{PUZZLE}").parse::<Grid>().unwrap_err().line(), Some(2));
}

#[test]
fn limits_refuse_one_record_and_go_on() {
    let deep = "[".repeat(10_000) + &"]".repeat(10_000);
    expect(&[
        (
            format!("{}\n{PUZZLE}", "1".repeat(17 << 20)),
            "the line is longer than the limit of 16 MiB | P",
        ),
        (format!("{deep}\n{PUZZLE}"), "brackets are nested deeper than the limit of 64 | P"),
        (
            format!("{}\n{PUZZLE}", ".".repeat(36 * 36)),
            "1296 cells; the largest grid, 25x25, has 625 | P",
        ),
    ]);
}

#[test]
fn the_caret_counts_characters_as_they_were_written() {
    let error = "１…\n２４Ｏ．\n….\n.1.2".parse::<Grid>().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
}

#[test]
fn unsettled_candidates_are_no_grid() {
    let unsettled = "a ? among pencil marks is neither kept nor struck";
    let eight = format!("5?{}", ".".repeat(62));
    expect(&[
        (format!("1....2.?{}", "????".repeat(14)), unsettled),
        (format!("1....2.?{}", "1?34".repeat(14)), unsettled),
        ("?".repeat(64), unsettled),
        (eight.clone(), &eight.replace('?', ".")),
    ]);
}

#[test]
fn a_damaged_grid_with_a_margin_spoils_no_other() {
    let grid =
        |lost| rows("0", ",", |at, row| if at == lost { String::new() } else { row + ",\n" });
    let lost = "the grid ends after 8 rows, expected 9";
    expect(&[(format!("{}{1}{1}", grid(4), grid(9)), &format!("{lost} | P | P"))]);
}

#[test]
fn a_line_of_rules_needs_a_grid_in_rows() {
    let alone = "these rules have no grid in rows below them | P";
    expect(&[(format!("rules: .AntiKing\n{PUZZLE}"), alone)]);
}
