//! `--with`, on `show` and `generate`.

use crate::common::{B, grid, is_solution, run};
use serde_json::{Value, json};

const ALL: &str = "solution,verdict,rating,difficulty,clues,canonical";

fn printed(command: &str, puzzle: &str) -> String {
    run(&[command], puzzle).out.trim().to_owned()
}

#[test]
fn labels_agree_with_the_commands_on_any_number_of_threads() {
    let generate = |threads| {
        let flags = ["--count", "30", "--format", "json", "--with", ALL, "--threads", threads];
        run(&[&["generate", "--seed", "3"], &flags[..]].concat(), "")
    };
    let made = generate("1");
    assert_eq!((&made.out, made.code), (&generate("4").out, 0));
    let (ratings, forms) = (printed("rate", &made.out), printed("canon", &made.out));
    for ((record, rating), form) in made.json().iter().zip(ratings.lines()).zip(forms.lines()) {
        let text = |name: &str| record[name].as_str().unwrap();
        assert!(is_solution(&grid(text("solution")), &grid(text("puzzle"))));
        assert_eq!(format!("{} {}", record["rating"], text("difficulty")), rating);
        assert_eq!((text("canonical"), text("verdict")), (form, "unique"));
        assert_eq!(record["clues"], text("puzzle").replace('.', "").len());
    }
    assert_eq!(ratings.lines().count(), 30);
}

#[test]
fn what_is_written_reads_back_with_its_key() {
    for format in ["csv", "json"] {
        for size in ["4", "9", "12"] {
            let generate = ["generate", "--seed", "1", "--count", "2", "--size", size];
            let easy = [&generate[..], &["--difficulty", "easy"]].concat();
            let with = if size == "9" { ALL } else { "clues,rating,solution" };
            let labelled = run(&[&easy[..], &["--format", format, "--with", with]].concat(), "");
            let back = run(&["show", "--format", "line"], &labelled.out);
            assert_eq!((back.out, back.code), (run(&easy, "").out, 0));
            let keys = run(&["show", "--format", "json"], &labelled.out).json();
            assert!(keys.iter().all(|record| record["solution"].is_string()));
            assert_eq!(run(&["check"], &labelled.out).out, "2 puzzles: 2 sound\n");
        }
    }
}

#[test]
fn the_inputs_own_columns_are_kept_whatever_their_names() {
    let table = format!(
        "source,puzzle,rating,note\nforum,{},7,short\nforum,{B},-0.5,\"=a, \"\"b\"\"\"\n",
        &B[1..]
    );
    let ran = run(&["show", "--format", "csv", "--with", "columns,rating"], &table);
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(lines[0].contains("puzzle,solution,rating,input_source,input_rating,note"));
    assert!(lines[2].contains(",forum,-0.5,\"'=a, \"\"b\"\"\""), "{}", ran.out);
    assert_eq!((lines.len(), ran.code), (3, 2));

    let back = run(&["show", "--format", "json", "--with", "columns"], &ran.out).json();
    assert_eq!((&back[1]["note"], &back[1]["input_rating"]), (&json!("=a, \"b\""), &json!("-0.5")));

    let uneven =
        format!("{{\"puzzle\":\"{B}\",\"a\":\"1\"}}\n{{\"puzzle\":\"{B}\",\"b\":\"2\"}}\n");
    let ran = run(&["show", "--format", "csv", "--with", "columns"], &uneven);
    assert!(ran.code == 2 && ran.err.contains("\"b\" is left out"), "{}", ran.err);
}

#[test]
fn a_label_that_cannot_be_had_is_null_with_a_reason() {
    for (puzzle, label, code, reason) in [
        ("..343412..434321", "solution", 3, "several solutions"),
        ("11..............", "rating", 1, "no solution"),
        ("1...243......1.2", "canonical", 2, "is 4x4"),
    ] {
        let ran = run(&["show", "--format", "json", "--with", label], puzzle);
        assert_eq!((ran.json()[0].get(label), ran.code), (Some(&Value::Null), code));
        assert!(ran.err.contains(reason), "{}", ran.err);
    }
    let ran = run(&["show", "--format", "json", "--with", "verdict"], "..343412..434321");
    assert_eq!((&ran.json()[0]["verdict"], ran.code), (&json!("multiple"), 0));
    let ran = run(&["show", "--with", "clues"], B);
    assert!(ran.code == 2 && ran.err.contains("--format csv"));
}

#[test]
fn a_wrong_key_is_replaced_only_on_request_and_never_silently() {
    let keyed = "puzzle,solution\n1...243......1.2,1234341221434321\n";
    let ran = run(&["show", "--format", "json", "--with", "clues"], keyed);
    assert_eq!((&ran.json()[0]["solution"], &*ran.err), (&json!("1234341221434321"), ""));
    let ran = run(&["show", "--format", "json", "--with", "solution"], keyed);
    assert_eq!(ran.json()[0]["solution"], "1324243142133142");
    assert!(ran.err.contains("answer key was wrong"));
}
