//! Records with more to them than a grid: cages, unread parts, quoted fields and odd bytes.

use crate::cases::{PUZZLE, expect, key, plain, rows};
use quadrille::ReadError;
use quadrille::format::{Reader, Record};
use quadrille::sudoku::Grid;

const OPEN: &str = "1...............";

fn first(text: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    Reader::new(text.as_ref()).next().unwrap()
}

#[test]
fn cages_are_read_however_their_cells_are_named() {
    let expected: Grid = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~7~R4C3~R4C4.~R1C1_1".parse().unwrap();
    for [one, other] in [
        ["[0,1]", "[14,15]"],
        ["[1.0,2.0]", "[15,16]"],
        ["[[0,0],[0,1]]", "[[3,2],[3,3]]"],
        ["[[1,1],[1,2]]", "[[4,3],[4,4]]"],
        [r#"["r1c1","R1C2"]"#, r#"["r4c3","r4c4"]"#],
        [r#"[{"x":0,"y":0},{"x":1,"y":0}]"#, r#"[{"row":3,"col":2},{"row":3,"col":3}]"#],
    ] {
        let cages = format!(r#"[{{"sum":3,"cells":{one}}},{{"cells":{other},"total":"7"}}]"#);
        for text in [
            format!(r#"{{"areas":{cages},"puzzle":"{OPEN}"}}"#),
            format!("{{'board': '{OPEN}', 'cages': {}}}", cages.replace('"', "'")),
            format!("puzzle,cages\n{OPEN},\"{}\"", cages.replace('"', "\"\"")),
        ] {
            assert_eq!(first(&text).unwrap().grid(), &expected, "{text}");
        }
    }
    let alone = first(r#"{"size":4,"cages":[{"sum":3,"cells":[0,1]}]}"#).unwrap();
    assert_eq!(alone.grid().to_constraint_string(), ".Shape~4x4.Cage~3~R1C1~R1C2");
}

#[test]
fn a_puzzle_with_unread_parts_must_be_unique_without_them() {
    for (fields, part) in [
        (r#""rules":"Knights differ.""#, "\"rules\""),
        (r#""killer":"5:r1c1r1c2""#, "\"killer\""),
        (r#""cage_ids":"1122112233443344""#, "\"cage_ids\""),
        (r#""thermos":[[0,1,2]]"#, "\"thermos\""),
        (r#""extra":{"odd":["r1c2"]}"#, "\"extra\""),
        (r#""cages":[{"sum":3,"op":"*","cells":[0,1]}]"#, "not a list of totals and cells"),
        (r#""cages":[{"sum":3,"cells":[5,6]}]"#, "could count from 0 or from 1"),
    ] {
        for puzzle in
            [r#""puzzle":"GRID""#, r#""data":{"grid":"GRID"}"#, r#""puzzles":["GRID","GRID"]"#]
        {
            let record = |grid: &str| format!("{{{},{fields}}}", puzzle.replace("GRID", grid));
            assert!(first(record("1...243......1.2")).unwrap().warnings()[0].contains(part));
            for (grid, rest) in [(OPEN, "several solutions"), ("11..............", "no solution")] {
                let cause = first(record(grid)).unwrap_err().to_string();
                assert!(cause.contains(part) && cause.contains(rest), "{cause}");
                let ignored = Reader::new(record(grid).as_bytes()).ignoring_unread().next();
                assert_eq!(ignored.unwrap().unwrap().unread().len(), 1);
            }
        }
    }
    assert!(first(format!("puzzle,rules\n{OPEN},Knights differ")).is_err());
    assert!(first(format!("rules,start\nKnights differ,{OPEN}")).is_err());
    assert!(first(format!("<s><puzzle>{OPEN}</puzzle><cage sum='5' cells='0 1'/></s>")).is_err());
    let harmless = r#""rules":"Normal sudoku rules apply.","tags":["easy2","2024-01-02"],"cages":[],"box_size":[2,2]"#;
    assert!(first(format!(r#"{{"puzzle":"{OPEN}",{harmless}}}"#)).unwrap().warnings().is_empty());
}

#[cfg(feature = "cli")]
#[test]
fn every_command_heeds_unread_parts() {
    let text = format!(r#"{{"puzzle":"{OPEN}","rules":"Knights differ."}}"#);
    for command in ["solve", "count", "check", "show", "hint", "odds", "matrix", "trace"] {
        let refused = crate::common::run(&[command, "-"], &text);
        assert!(refused.code == 2 && refused.err.contains("the rest has several"), "{command}");
        let ignored = crate::common::run(&[command, "--ignore-unread", "-"], &text);
        assert!(ignored.code != 2 && ignored.err.contains("warning: not read"), "{command}");
    }
}

#[test]
fn a_killer_may_point_any_way() {
    let slanted = format!("jaZVQKGA9{}", "0````````".repeat(8));
    for text in [slanted.clone(), format!("b7 {slanted}")] {
        assert_eq!(first(text).unwrap().grid().rules().constraints().len(), 17);
    }
    let cut = format!("{PUZZLE}\n{}\n{PUZZLE}", &slanted[..70]);
    expect(&[(cut, "P | this might be a puzzle, but its form is not known | P")]);
}

#[test]
fn a_quoted_field_may_run_over_lines() {
    let open = "a quoted field here is never closed";
    expect(&[
        (format!("id,puzzle\n\"a\nb, \"\"c\"\"\",{PUZZLE}\nd,{PUZZLE}"), "a\nb, \"c\"=P | d=P"),
        (format!("id,puzzle\na,\"{}\"\nb,{PUZZLE}", plain("0", " ")), "a=P | b=P"),
        (format!("id,puzzle\n\"a,{PUZZLE}\nb,{PUZZLE}"), &format!("{open} | b=P")),
        (format!("id,puzzle\n\"a,{PUZZLE}\n\"b\"\",{PUZZLE}"), &format!("{open} | {open}")),
    ]);
}

#[test]
fn a_key_is_kept_however_it_is_damaged() {
    let key = key();
    let grouped = |gap: &str| (0..27).map(|at| &key[3 * at..][..3]).collect::<Vec<_>>().join(gap);
    let rounded = "P, answer key: a spreadsheet has rounded these cells; save the column as text";
    expect(&[
        (format!("{PUZZLE} {}", grouped(" ")), "P+"),
        (format!("puzzle,solution\n{PUZZLE},{}", grouped(",")), "P+"),
        (format!("{PUZZLE},4.33333E+80"), rounded),
        (format!("puzzle;solution\n{PUZZLE};4,33333E+80"), rounded),
        (
            format!("{{\"puzzle\":\"{PUZZLE}\",\"answer\":{}}}", &key[..20]),
            "P, answer key: 20 cells, expected 81",
        ),
        (format!("puzzle,solution\n{PUZZLE},43333"), "P, answer key: 5 cells, expected 81"),
        (format!("puzzle,solutions\n{PUZZLE},288"), "P"),
    ]);
}

#[test]
fn a_damaged_or_endless_list_keeps_its_other_records() {
    let record = format!("{{\"puzzle\": \"{PUZZLE}\"}}");
    expect(&[
        (format!("[\n  {record},\n  {record},\n  {{\"puzz"), "P | P | this { is never closed"),
        (
            format!("[\n  {record},\n  {{\"puzzle\": \"4..\n  {record}\n]"),
            "P | this { is never closed | P",
        ),
        (format!("x = [\n{}", plain(".", "")), "this [ is never closed | P"),
    ]);
    let padded =
        format!("  {{\"puzzle\": \"{PUZZLE}\", \"note\": \"{}\"}},\n", "word ".repeat(2000));
    let long = format!("{{\"puzzles\": [\n{}  {record}\n]}}", padded.repeat(450));
    assert_eq!(Reader::new(long.as_bytes()).map(Result::unwrap).count(), 451);
}

#[test]
fn bytes_that_are_not_utf_8_are_never_guessed_at() {
    let latin = |text: String| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    let advice = "save the file as UTF-8";
    assert!(first(latin(format!("# café\n{PUZZLE}"))).unwrap().warnings().is_empty());
    let named = first(latin(format!("café,{PUZZLE}"))).unwrap();
    assert!(named.grid().to_string() == PUZZLE && named.warnings()[0].contains(advice));
    let no_mark = PUZZLE.chars().flat_map(|c| [c, '\0']).collect();
    for text in [PUZZLE.replacen('.', "·", 1), PUZZLE.replace('.', "·"), plain("·", ""), no_mark]
    {
        assert!(first(latin(text.clone())).unwrap_err().cause().contains("UTF-8"), "{text}");
    }
}

#[test]
fn the_direct_paths_read_as_the_long_way_does() {
    let key = key();
    for text in [
        format!("b7 {PUZZLE}\nb8,{PUZZLE},{key}\n{PUZZLE}\teasy\n{PUZZLE} {key} 2.5\n"),
        format!("id,puzzle,solution,level\nb7,{PUZZLE},{key},easy\nb8,{PUZZLE},,easy\n"),
        format!("#12 {PUZZLE}\n#a {PUZZLE}\n3. {PUZZLE}\n4..7,{key}\n"),
        plain(".", "").replace("98....74.", "98.é.74.") + &plain("0", " ").replace("9 8", "9 O"),
        format!("Puzzle1 {PUZZLE}\nSolution1 {key}\n1,{PUZZLE}\n2,\n3,{PUZZLE}\n"),
        format!("{0}\n{1}{0}Grid 2\n{0}", plain(".", ""), plain("0", " ")),
        rows(".", "", |at, row| (row + "\n").repeat(1 + usize::from(at == 4))),
    ] {
        let read = |text: String| {
            let brief = |read: Result<Record, ReadError>| {
                read.map_err(|error| (error.line(), error.cause().to_owned()))
            };
            Reader::new(text.as_bytes()).map(brief).collect::<Vec<_>>()
        };
        // A character of no width changes nothing, but that the line is no longer ASCII.
        assert_eq!(
            read(format!("#\n{text}")),
            read(format!("#\n{}", text.replace('\n', "\n\u{200b}"))),
            "{text}"
        );
    }
}

#[test]
fn a_sheet_may_follow_a_data_set() {
    let sheet = "1,,,\n2,4,3,\n,0,,\n,1,,2";
    expect(&[(format!("id,puzzle\na,{PUZZLE}\n\n{sheet}"), "a=P | 1...243......1.2")]);
}

#[test]
fn an_id_that_looks_like_a_tag_does_not_hide_its_row() {
    let table = format!("id,puzzle\n<b>&,{OPEN}\n<i>x</i>,{OPEN}\n<b>y,{}\n", &OPEN[1..]);
    let read: Vec<Result<Record, ReadError>> = Reader::new(table.as_bytes()).collect();
    let ids: Vec<Option<&str>> = read.iter().flatten().map(Record::id).collect();
    assert_eq!((ids, read.len()), (vec![Some("<b>&"), Some("<i>x</i>")], 3));
}

#[test]
fn a_list_of_cages_that_is_cut_short_is_never_read_in_part() {
    let list = r#"[{"sum": 3, "cells": [0, 1]}, {"sum": 7, "cells": [2, 13], "name": "é"}]"#;
    let read = |cages: &str| {
        let text = format!("puzzle,cages\n{OPEN},\"{}\"\n", cages.replace('"', "\"\""));
        Reader::new(text.as_bytes()).ignoring_unread().next().unwrap().unwrap()
    };
    assert_eq!(read(list).grid().rules().constraints().len(), 2);
    for (end, _) in list.char_indices().skip(4) {
        let record = read(&list[..end]);
        assert!(record.grid().rules().constraints().is_empty(), "{}", &list[..end]);
        assert_eq!(record.unread().len(), 1, "{}", &list[..end]);
    }
}
