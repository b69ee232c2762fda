//! Every file in `tests/data/saved` and `received`, from another program or from a person,
//! gives what `expected.tsv` says.

use crate::common::{Ran, run, table};

fn on_file(command: &str, name: &str) -> Ran {
    run(&[command, "--format", "line", &format!("tests/data/saved/{name}")], "")
}

#[test]
fn every_file_is_read_or_refused_with_its_place() {
    for folder in ["saved", "received"] {
        for row in &table(&format!("{folder}/expected.tsv"))[1..] {
            let [name, must, command, lines, _] = &row[..] else { panic!("{row:?}") };
            let path = format!("tests/data/{folder}/{name}");
            let format = if must == "tell" { "auto" } else { "line" };
            let ran = run(&[command, "--format", format, &path], "");
            let found: Vec<&str> = ran.out.lines().collect();
            let report = format!("{name}:\n{}{}", ran.out, ran.err);
            if must == "tell" {
                assert!(ran.code == 3 && ran.out.contains("answer key"), "{report}");
            } else if must == "read" || (must == "either" && ran.code == 0) {
                assert_eq!((found.join(" "), ran.code), (lines.clone(), 0), "{report}");
            } else {
                assert!(ran.code == 2 && ran.err.contains(": line "), "{report}");
                assert!(
                    found.iter().all(|line| *line == "error" || lines.contains(line)),
                    "{report}"
                );
                assert!(must == "either" || found == ["error"], "{report}");
            }
        }
    }
}

#[test]
fn refusals_name_the_cause() {
    for (name, cause) in [
        ("saved/too_large_36.txt", "a row of 36 cells; the largest grid is 25x25"),
        ("saved/zero_based.json", "give --symbols 012345678"),
        ("saved/side_by_side.txt", "not side by side"),
        ("saved/cell_objects.json", "its form is not known"),
        ("received/samurai_square.txt", "samurai"),
        ("received/samurai_ragged.txt", "samurai"),
        ("received/jigsaw_stacked.json", "a 7x7 jigsaw above its region map"),
        ("received/iss_or_first.txt", "\"Or\""),
        ("received/bench_record.jsonl", "\"rules\" and \"visual_elements\"; the rest has several"),
        ("received/key_as_float.csv", "a spreadsheet has rounded these cells"),
    ] {
        let ran = run(&["solve", &format!("tests/data/{name}")], "");
        assert!(ran.err.contains(cause), "{name}: {}", ran.err);
    }
}

#[test]
fn strings_from_other_programs_may_be_arguments() {
    for name in ["tatham_id.txt", "sudokuwiki_s9b.txt", "hodoku_plus.txt"] {
        let text = std::fs::read_to_string(format!("tests/data/saved/{name}")).unwrap();
        let bare = text.trim().rsplit("bd=").next().unwrap();
        for argument in [text.trim(), bare] {
            let ran = run(&["solve", "--format", "line", argument], "");
            assert_eq!((ran.out, ran.code), (on_file("solve", name).out, 0), "{argument}");
        }
    }
}

#[test]
fn a_cover_problem_given_as_a_puzzle_gets_a_pointer() {
    for command in ["solve", "trace"] {
        for name in ["toy7", "queens12", "sudoku4", "soma"] {
            let ran = run(&[command, &format!("tests/data/cover/{name}.dlx")], "");
            assert!(ran.code == 2 && ran.err.contains("`quadrille cover`"), "{name}: {}", ran.err);
        }
    }
    assert!(run(&["solve"], "a b c\na b\nc\n").err.contains("`quadrille cover`"));
    assert!(!run(&["solve", "tests/data/forms/err_8_rows.txt"], "").err.contains("cover"));
}

#[test]
fn a_hint_takes_a_saved_games_entries_unless_it_is_given_others() {
    let wrong = |arguments: &[&str]| {
        run(&[&["hint", "--format", "json"], arguments].concat(), "").json()[0]["wrong"].to_string()
    };
    let (simple, sadman) = ("tests/data/saved/played.ss", "tests/data/saved/played.sdk");
    assert_eq!(wrong(&[simple]), r#"["r7c5"]"#);
    assert_eq!(wrong(&[sadman]), r#"["r5c8"]"#);
    let givens = on_file("show", "played.sdk").out;
    assert_eq!(wrong(&[sadman, "--entries", givens.trim()]), "[]");
    assert_eq!(wrong(&[givens.trim(), "--entries", sadman]), wrong(&[sadman]));
}
