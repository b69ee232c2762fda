//! A setter's puzzles, in the forms that they are exchanged in, through each command.

use crate::common::{run, table};
use quadrille::format::{Reader, Record};
use quadrille::sudoku::{Grid, Kind};
use quadrille::{CountOptions, ReadError};

const THERMO: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R2C1_3~R2C3_1~R3C1_2~R3C2_1~R3C3_4";

fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    Reader::new(text.as_bytes()).collect()
}

fn one(text: &str) -> Record {
    let [record] = &read(text)[..] else { panic!("not one record: {text}") };
    record.clone().unwrap()
}

fn cause(text: &str) -> String {
    read(text).pop().unwrap().unwrap_err().to_string()
}

/// A 4x4 in f-puzzles JSON, with `first` as its first cell.
fn fpuzzles(first: &str, keys: &str) -> String {
    let row = "[{},{},{},{}]";
    format!(r#"{{"size":4,"grid":[[{first},{{}},{{}},{{}}],{row},{row},{row}]{keys}}}"#)
}

#[test]
fn each_link_has_the_solutions_of_its_string() {
    for row in &table("cases/constraints.tsv")[1..] {
        let record = one(&row[4]);
        let count = record.grid().count(&CountOptions::new()).to_string();
        assert_eq!(count, row[2], "{}", row[0]);
        if count == "1" {
            assert_eq!(record.grid().solutions().next().unwrap().to_string(), row[3]);
        }
        assert_eq!(record.warnings(), [""; 0], "{}", row[0]);
        assert_eq!(&record.grid().to_constraint_string().parse::<Grid>().unwrap(), record.grid());
    }
}

#[test]
fn a_link_reads_however_it_is_written() {
    let link = &table("cases/constraints.tsv")[5][4];
    let (grid, data) = (one(link).grid().clone(), link.split_once("load=").unwrap().1);
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("https://www.f-puzzles.com/?load={escaped}"),
        format!("https://sudokupad.app/fpuzzles{data}?setting-nogrid=1"),
        format!("sudokupad.app/?puzzleid=fpuz{escaped}"),
        format!("Monday: {link}"),
        format!("id,puzzle\n7,\"{link}\""),
        format!(r#"{{"constraints": "{link}"}}"#),
        data.to_string(),
    ] {
        assert_eq!(one(&text).grid(), &grid, "{text}");
    }
}

#[test]
fn a_link_without_usable_data_says_so() {
    assert!(cause("https://f-puzzles.com/?id=y2abcdef").contains("holds no puzzle data"));
    assert!(cause("https://sudokupad.app/Nb7Hq2mJ4t").contains("holds no puzzle data"));
    assert!(
        cause(&format!("https://sudokupad.app/sclN4Ig{}", "A".repeat(60))).contains("drawings")
    );
    assert!(cause(&table("cases/constraints.tsv")[1][4][..200]).contains("damaged or cut short"));
    assert!(cause(&format!("fpuzzlesN4Ig{}", "A".repeat(30_000))).contains("limit"));
    let bomb = lz_str::compress_to_base64(&format!(r#"{{"size":"{}"#, "a".repeat(1_100_000)));
    assert!(cause(&format!("https://f-puzzles.com/?load={bomb}")).contains("unpacks to more"));
}

#[test]
fn fpuzzles_json_reads_on_one_line_or_many() {
    let json = std::fs::read_to_string("tests/data/cases/f-puzzles.json").unwrap();
    let mut value: serde_json::Value = serde_json::from_str(&json).unwrap();
    let grid = one(&json).grid().clone();
    assert!(grid.rules().constraints().len() > 10 && grid.solutions().next().is_none());
    assert_eq!(one(&format!("{value:#}").replace('\n', "\r\n")).grid(), &grid);
    assert_eq!(read(&format!("[{value},{value}]")).iter().flatten().count(), 2);
    value.sort_all_objects();
    let sorted = one(&format!("{value:#}"));
    assert_eq!(sorted.grid().rules().constraints().len(), grid.rules().constraints().len());
}

#[test]
fn what_fpuzzles_cannot_be_trusted_on_is_named() {
    let with = |keys: &str| fpuzzles("{}", keys);
    assert!(cause(&with(r#","snake":[{"cells":["R1C1"]}]"#)).contains("unknown rule \"snake\""));
    assert!(cause(&with(r#","negative":["foo"]"#)).contains("\"foo\""));
    let cage =
        |cell, total| format!(r#","killercage":[{{"cells":["R1C1","{cell}"],"value":"{total}"}}]"#);
    assert!(cause(&with(&cage("R1C5", "3"))).contains("the cage at r1c1 has r1c5"));
    assert!(cause(&with(&cage("R1C2", "9"))).contains("cannot have a total of 9"));
    assert!(cause(&with(&cage("R1C2", "<9"))).contains("killercage 1: \"<9\""));

    let drawn = cause(&with(r#","clone":[],"ruleset":"Also...","circle":[{"cells":["R1C1"]}]"#));
    assert!(drawn.contains("the text of the rules and drawings (circle); the rest has several"));
    let lines = r#"[{"lines":[["R1C1","R1C2"]]}]"#;
    assert!(one(&with(&format!(r#","renban":{lines},"line":{lines}"#))).warnings().is_empty());
    let fog = r#","negative":["foglight"],"cage":[{"cells":["R1C1"],"value":"FOW"},{"value":"title: Mist"}]"#;
    assert_eq!(one(&with(fog)).id(), Some("Mist"));
    assert!(cause(&with(r#","metadata":{"rules":"Also..."}"#)).contains("the text of the rules"));
}

#[test]
fn fpuzzles_tells_givens_from_entries_and_reads_negative_rules() {
    assert_eq!(one(&fpuzzles(r#"{"value":2,"given":true}"#, "")).grid().givens().count(), 1);
    let played = fpuzzles(r#"{"value":2,"given":true}"#, "").replacen("{}", r#"{"value":3}"#, 1);
    let played = one(&played);
    assert_eq!((played.grid().givens().count(), played.entries().unwrap().digits()[1]), (1, 3));
    assert_eq!(one(&fpuzzles(r#"{"value":2}"#, "")).warnings().len(), 1);

    let last = |keys: &str| {
        one(&fpuzzles("{}", keys)).grid().rules().constraints().last().unwrap().kind().clone()
    };
    assert_eq!(last(r#","nonconsecutive":true"#), Kind::NonConsecutive);
    assert_eq!(last(r#","nonconsecutive":true,"negative":["ratio"]"#), Kind::StrictKropki);
    assert_eq!(last(r#","negative":["ratio"]"#), Kind::NegativeRatio(2));
    let dot = r#","nonconsecutive":true,"difference":[{"cells":["R1C1","R1C2"]}]"#;
    assert_eq!(last(dot), Kind::NegativeDifference(1));
}

#[test]
fn compact_killers() {
    let rows = (0..81).map(|cell| format!("{}:", 45 * 256 + cell / 9)).collect::<String>();
    let sumocue = one(&format!("3x3::k:{rows}"));
    assert_eq!(sumocue.grid().rules().constraints().len(), 9);
    assert_eq!(one(&"j<<<<<<<<".repeat(9)).grid(), sumocue.grid());
    assert_eq!(one(&format!("3x3:d:k:{rows}")).grid().rules().variants().count(), 1);
    assert!(cause(&format!("3x3::k:{}", &rows[6..])).contains("80 cells"));
    assert!(cause(&"j<<<<<<><".repeat(9)).contains("r1c8 leads to no cage"));
}

#[test]
fn lines_of_constraints() {
    let grid = one(THERMO).grid().clone();
    let apart = THERMO.replace('.', "\r\n# note\r\n.");
    assert_eq!(one(&apart).grid(), &grid);
    assert_eq!(read(&format!("{THERMO}\n{THERMO}\n\n{apart}")).iter().flatten().count(), 3);
    for mixed in [format!("{THERMO}\n.AntiKing\n"), format!(".AntiKing\n{THERMO}\n")] {
        assert!(cause(&mixed).starts_with("line 2, column 1: these lines mix"));
    }
    assert_eq!(
        cause(".Shape~4x4\n# note\n.Doppelganger\n"),
        "line 3, column 2: unknown rule \"Doppelganger\""
    );
    assert!(cause("7,.Shape~4x4.FullRank~R1").starts_with("line 1, column 14: unknown rule"));
}

#[test]
fn constraints_beside_a_grid() {
    let (grid, line) = (one(THERMO).grid().clone(), ".Thermo~R1C1~R1C2~R1C3~R1C4");
    for text in [
        format!("puzzle,constraints\n{grid},{line}\n"),
        format!("name\tconstraints\nfirst\t{THERMO}\n"),
        format!(r#"{{"puzzle":"{grid}","constraints":"{line}"}}"#),
        format!(r#"{{"puzzle":null,"constraints":"{THERMO}"}}"#),
    ] {
        assert_eq!(one(&text).grid(), &grid, "{text}");
    }
    assert!(
        one(&format!("puzzle,constraints\n{grid},none\n")).grid().rules().constraints().is_empty()
    );
    for other in ["\"diagonal\"", "[\"x\"]", "{\"diagonal\":true}"] {
        assert!(
            cause(&format!(r#"{{"puzzle":"{grid}","constraints":{other}}}"#))
                .contains("unknown rule")
        );
    }
    assert_eq!(run(&["show", "--constraints", line], &grid.to_string()).out, format!("{THERMO}\n"));
    assert_eq!(run(&["generate", "--constraints", line], "").code, 2);
}

#[test]
fn every_output_keeps_the_rules() {
    let jigsaw = "1112211322333424345544555";
    let latin = ".Shape~5x5.NoBoxes.~R1C1_1~R1C2_2";
    for text in [THERMO, latin, ".Shape~6x6.Diagonal~1.~R1C1_1_2"] {
        for format in ["line", "grid", "csv", "json"] {
            assert_eq!(
                one(&run(&["show", "--format", format, text], "").out).grid(),
                one(text).grid()
            );
        }
    }
    for rules in [["--rules", "diagonal"], ["--regions", jigsaw]] {
        let made =
            run(&[&["generate", "--seed", "1", "--format", "json"], &rules[..]].concat(), "");
        assert_eq!(run(&["check"], &made.out).out, "1 puzzle: 1 sound\n", "{}", made.err);
    }
}

#[test]
fn check_names_the_constraints_at_fault_and_those_to_spare() {
    let broken = ".Shape~4x4.Cage~7~R1C1~R1C2.V~R3C1~R3C2.~R1C1_1";
    let report = &run(&["check", "--format", "json", broken], "").json()[0];
    assert_eq!(report["conflict"], serde_json::json!(["r1c1=1"]));
    assert_eq!(report["conflict_constraints"], serde_json::json!(["the cage at r1c1"]));
    assert!(
        run(&["check", broken], "").out.contains("cannot all hold: r1c1=1 and the cage at r1c1.")
    );

    let padded = format!("{THERMO}.WhiteDot~R3C1~R3C2");
    let report = &run(&["check", "--minimal", "--format", "json", &padded], "").json()[0];
    let spare = report["spare_constraints"].as_array().unwrap();
    assert!(spare.contains(&"the white dot between r3c1 and r3c2".into()), "{report}");
}

#[test]
fn each_mark_is_drawn() {
    let picture =
        |text: &str| run(&["show", "--format", "svg", &format!(".Shape~6x6{text}")], "").out;
    let marks = ".Cage~5~R1C1~R1C2 .Sum~5~R1C1~R1C2 .AllDifferent~R1C1~R2C2 .Thermo~R1C1~R1C2 \
        .Arrow~R1C1~R1C2~R1C3 .PillArrow~2~R1C1~R1C2~R2C2~R2C3~R2C4 .WhiteDot~R1C1~R1C2 .BlackDot~R1C1~R1C2 \
        .X~R1C1~R1C2 .V~R1C1~R1C2 .GreaterThan~R1C1~R1C2 .Whisper~3~R1C1~R1C2 .Renban~R1C1~R1C2 \
        .Palindrome~R1C1~R2C4 .Between~R1C1~R1C2~R1C3 .RegionSumLine~R1C2~R1C3~R1C4 .Quad~R1C1~1 \
        .Sandwich~5~R1 .LittleKiller~5~R1C2 .~R1C1_1_3_5 .~R1C1_2_4_6 .Diagonal~1 .AntiConsecutive";
    let pictures: std::collections::HashSet<String> =
        marks.split(' ').chain([""]).map(picture).collect();
    assert_eq!(pictures.len(), marks.split(' ').count() + 1);
    assert!(pictures.iter().all(|svg| svg.ends_with("</svg>\n") && !svg.contains("NaN")));
}
