//! Shards, and `merge`.

use crate::common::{B, run};

const TOY: &str = "tests/data/cover/sudoku4.dlx";
const SIX_BY_SIX: &str = "123456..............................";

/// What each of `count` shards prints.
fn shards(arguments: &[&str], count: usize, input: &str) -> Vec<String> {
    let shard = |number| {
        let shard = format!("{number}/{count}");
        run(&[arguments, &["--format", "json", "--shard", &shard]].concat(), input).out
    };
    (1..=count).map(shard).collect()
}

/// Merges these outputs from files named 1, 2 and so on, which must be refused.
fn refusal(outputs: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.current_dir(&folder).arg("merge");
    for (number, output) in (1..).zip(outputs) {
        std::fs::write(folder.path().join(format!("{number}")), output).unwrap();
        command.arg(format!("{number}"));
    }
    let ran = command.assert().code(2).stdout("");
    String::from_utf8_lossy(&ran.get_output().stderr).replace(TOY, "toy")
}

#[test]
fn merged_shards_print_what_one_count_would() {
    let puzzles = format!("{B}\n................\n{B}\n{SIX_BY_SIX}\n");
    let problems = ["cover", "--count", TOY, "tests/data/cover/domino8.dlx"];
    for (arguments, input) in [(&["count"][..], &*puzzles), (&problems[..], "")] {
        for count in [1, 3] {
            let mut outputs = shards(arguments, count, input);
            outputs.reverse();
            for format in ["line", "json"] {
                let merged = run(&["merge", "--format", format], &outputs.concat());
                let whole = run(&[arguments, &["--format", format]].concat(), input);
                assert_eq!((merged.out, merged.code), (whole.out, 0), "{}", merged.err);
            }
        }
    }
}

#[test]
fn messages_and_line_ends_from_a_batch_system_do_no_harm() {
    let saved = format!("\u{feff}job 17 starts\n{}", shards(&["cover", TOY], 2, "").concat());
    assert_eq!(run(&["merge"], &saved.replace('\n', "\r\n")).out, "288\n");
}

#[test]
fn a_shard_that_is_missing_repeated_or_cut_short_is_named() {
    let outputs = shards(&["cover", TOY], 4, "");
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| &*outputs[at]);
    let limited = &shards(&["cover", "--limit", "5", TOY], 4, "")[1];
    for (outputs, message) in [
        (&[a, b, "", d][..], "shard 3/4 of toy is missing"),
        (&[b], "shards 1/4 and 3/4 to 4/4 of toy are missing"),
        (&[a, b, c, d, b], "5: shard 2/4 of toy is repeated; it is also in 2"),
        (&[a, b, c, d, &b.replace(TOY, "copy")], "5: shard 2/4 of copy is repeated"),
        (&[a, limited, c, d], "2: shard 2/4 of toy was cut short"),
        (&[a, &b[..b.len() / 2], c, d], "2: line 1: this record is cut short"),
        (&["72\n"], "1: no JSON here; count each shard with --format json"),
        (&[&run(&["cover", "--count", "--format", "json", TOY], "").out], "has no \"shard\""),
        (&[&shards(&["count"], 1, "11\n").concat()], "error: "),
        (&[""], "no shards in the input"),
    ] {
        let said = refusal(outputs);
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn a_shard_of_another_problem_or_division_is_named() {
    let ours = shards(&["count", SIX_BY_SIX], 3, "");
    let with_second = |flags: &[&str], count| {
        let other = shards(&[&["count", SIX_BY_SIX], flags].concat(), count, "");
        refusal(&[&ours[0], &other[1], &ours[2]])
    };
    let said = with_second(&["--rules", "diagonal"], 3);
    assert!(said.contains("2: shard 2/3 of <argument> (line 1) is from another problem"), "{said}");
    for said in [
        with_second(&[], 2),
        with_second(&["--enumerate"], 3),
        with_second(&["--engine", "backtrack"], 3),
    ] {
        assert!(said.contains("was not divided like shard 1/3 in 1"), "{said}");
    }
}

#[test]
fn a_shard_that_stopped_between_two_puzzles_is_missing_for_the_second() {
    let outputs = shards(&["count"], 2, &format!("{B}\n................\n"));
    let said = refusal(&[&outputs[0], outputs[1].lines().next().unwrap()]);
    assert_eq!(said, "error: shard 2/2 of <stdin> (line 2) is missing\n");
}

#[test]
fn a_puzzle_or_problem_that_no_shard_reached_is_not_left_out() {
    let puzzles = format!("{B}\n{B}\n................\n");
    for (arguments, input) in [(&["count"][..], &*puzzles), (&["cover", TOY, "-", "-"], "a\na\n")] {
        let outputs = shards(arguments, 2, input);
        let first_lines = |output: &String| output.lines().next().unwrap().to_owned();
        let killed: Vec<String> = outputs.iter().map(first_lines).collect();
        let said = refusal(&[&killed[0], &killed[1]]);
        assert_eq!(said, "error: no shard reached number 2 to 3 of the 3 in its input\n");
    }
    // A finished run over another input of the same length hides nothing.
    let whole = shards(&["count"], 1, &format!("{B}\n{B}\n")).concat();
    let other = shards(&["count"], 1, "................\n1...............\n").concat();
    assert!(refusal(&[&whole, other.lines().next().unwrap()]).contains("number 2 of the 2"));
    assert_eq!(run(&["merge"], &(whole + &other)).out, "1\n1\n288\n72\n");

    let unopened = shards(&["count", "no-such-file.txt", B], 1, "").concat();
    assert!(refusal(&[&unopened]).contains("number 1 of the 2"));
}

#[test]
fn the_records_of_the_first_release_still_add_up() {
    assert_eq!(run(&["merge", "tests/data/cover/shards-0.1.json"], "").out, "288\n72\n");
}
