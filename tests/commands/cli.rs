//! The commands as scripts see them: lines, JSON and exit codes.

use crate::common::{B, grid, is_solution, run};
use serde_json::json;

const TWO: &str =
    "..6....8.1...5463....8.69...6....37...1...4.84..179..........4..2..6...9.3..178..";

fn clash() -> String {
    format!("44{}", &B[2..])
}

fn solved(puzzle: &str) -> String {
    run(&["solve", puzzle], "").out.trim().to_owned()
}

#[test]
fn baekjoon_layouts_come_back_as_they_went_in() {
    for (file, separator) in [("baekjoon_2580.txt", " "), ("baekjoon_2239.txt", "")] {
        let text = std::fs::read_to_string(format!("tests/data/forms/{file}")).unwrap();
        let puzzle: String = text.split_whitespace().collect();
        let digits: Vec<String> = solved(&puzzle).chars().map(String::from).collect();
        assert!(is_solution(&grid(&digits.concat()), &grid(&puzzle)));
        let expected: String = digits.chunks(9).map(|row| row.join(separator) + "\n").collect();
        assert_eq!(run(&["solve"], &text).out, expected);
    }
    let smallest = run(&["solve", "--smallest"], &"000000000\n".repeat(9));
    assert!(smallest.out.starts_with("123456789\n456789123\n789123456\n214365897\n"));
}

#[test]
fn a_batch_keeps_its_order_and_exits_with_its_worst() {
    let book = [B, TWO, &clash(), &B[1..], B].join("\n");
    let ran = run(&["check", "--format", "line"], &book);
    assert_eq!((&*ran.out, ran.code), ("unique\nmultiple\nnone\nerror\nunique\n", 2));
    assert!(ran.err.contains("line 4") && ran.err.contains("80 cells, expected 81"));
    assert_eq!(run(&["count"], &book).out, "1\n2\n0\nerror\n1\n");
    for (command, puzzles, code) in [
        ("check", vec![B], 0),
        ("check", vec![B, TWO], 3),
        ("check", vec![TWO, &clash()], 1),
        ("solve", vec![TWO], 0),
        ("solve", vec![&clash(), B], 1),
        ("count", vec![&clash()], 0),
    ] {
        assert_eq!(run(&[command], &puzzles.join("\n")).code, code, "{command} {puzzles:?}");
    }
}

#[test]
fn output_never_depends_on_threads_or_engine() {
    let book = run(&["generate", "--count", "300", "--seed", "1", "--threads", "1"], "").out;
    assert_eq!(run(&["generate", "--count", "300", "--seed", "1", "--threads", "5"], "").out, book);
    let book = book.repeat(10);
    let expected = run(&["solve", "--threads", "1"], &book).out;
    assert!(
        expected
            .lines()
            .zip(book.lines())
            .all(|(solution, puzzle)| is_solution(&grid(solution), &grid(puzzle)))
    );
    for flags in [["--threads", "7"], ["--engine", "simd"], ["--no-presolve", "--stats"]] {
        assert_eq!(run(&["solve", flags[0], flags[1]], &book).out, expected);
    }
}

#[test]
fn all_engines_count_alike() {
    for engine in ["dlx", "simd", "backtrack"] {
        let ran = run(&["count", "--engine", engine], &format!("{TWO}\n{B}\n\n................"));
        assert_eq!(ran.out, "2\n1\n288\n");
    }
}

#[test]
fn solve_lists_solutions_and_warns_of_more() {
    assert!(run(&["solve", TWO], "").err.contains("more than one solution"));
    assert_eq!(run(&["solve", "--first", TWO], "").err, "");
    assert_eq!(run(&["solve", "--all", TWO], "").out.lines().count(), 2);
    assert_eq!(run(&["solve", "--limit", "5", "................"], "").out.lines().count(), 5);
    assert_eq!(solved(&format!("---{}", &TWO.replace('.', "-")[3..])).len(), 81);
}

#[test]
fn a_search_cut_short_never_says_none() {
    let sparse = format!("{}8{}6{}", ".".repeat(56), ".".repeat(17), ".".repeat(6));
    assert_eq!(run(&["check", "--format", "line", &sparse], "").out, "multiple\n");
    let ran = run(&["solve", "--engine", "backtrack", "--timeout", "0", &sparse], "");
    assert_eq!((&*ran.out, ran.code), ("unknown\n", 4));
    let ran = run(&["count", "--enumerate", "--timeout", "0", &sparse], "");
    assert!(ran.out.ends_with("+\n") && ran.code == 4);
    let ran = run(&["count", "--limit", "1000", &sparse], "");
    assert_eq!((&*ran.out, ran.code), ("1000+\n", 0));
    let ran = run(&["odds", "--exact", "--timeout", "0", "--format", "json", &sparse], "");
    assert_eq!((&ran.json()[0]["exact"], ran.code), (&json!(false), 4));
}

#[test]
fn clashing_givens_are_named() {
    for (puzzle, digit) in [(clash(), 4), (format!("77{}", ".".repeat(79)), 7)] {
        assert!(
            run(&["solve", &puzzle], "")
                .err
                .contains(&format!("{digit} twice in row 1, at r1c1 and r1c2"))
        );
        let audit = &run(&["check", "--format", "json", &puzzle], "").json()[0];
        assert_eq!(audit["conflict"], json!([format!("r1c1={digit}"), format!("r1c2={digit}")]));
    }
    assert!(run(&["check", &clash()], "").out.contains("The typo could be: r1c2=4"));
}

#[test]
fn several_solutions_come_with_every_repair() {
    let audit = &run(&["check", "--format", "json", TWO], "").json()[0];
    assert_eq!(audit["differ"], json!(["r1c2", "r1c9", "r3c2", "r3c9"]));
    assert_eq!(
        (audit["add"].as_array().unwrap().len(), audit["solutions"].as_array().unwrap().len()),
        (8, 2)
    );
    assert!(run(&["check", &format!("1{}", ".".repeat(80))], "").out.contains("at least 17"));
}

#[test]
fn the_last_cell_counts_without_a_final_newline() {
    let puzzle =
        "........21..7.........12.9..681..5..37..24........8.6.....3.....51.76.2463.84.9.5";
    assert_eq!(run(&["count"], puzzle).out, "1\n");
}

#[test]
fn boxes_that_lie_the_other_way_are_suggested() {
    let puzzle = "..26.........3.526...2..3.6.54..5.6.";
    let ran = run(&["solve", puzzle], "");
    assert!(ran.out == "none\n" && ran.err.contains("With 3x2 boxes it has one solution"));
    assert_eq!(run(&["check", "--box", "3x2", puzzle], "").code, 0);
}

#[test]
fn a_wrong_key_and_spare_clues_are_found() {
    let key = solved(B);
    let wrong = format!("{}{}{}{}", &key[..1], &key[2..3], &key[1..2], &key[3..]);
    let ran = run(&["check"], &format!("id,puzzle,solution\nfine,{B},{key}\nbad,{B},{wrong}\n"));
    assert_eq!(ran.code, 3);
    assert!(ran.out.contains("line 3 (bad)") && ran.out.contains("wrong at r1c2 and r1c3"));
    assert!(ran.out.ends_with("2 puzzles: 1 sound, 1 with a wrong answer key\n"));

    let spare = |puzzle: &str| {
        run(&["check", "--minimal", "--format", "json"], puzzle).json()[0]["spare"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!((spare(&key), spare(&run(&["generate"], "").out)), (81, 0));
}

#[test]
fn a_damaged_key_is_reported_and_spoils_no_puzzle() {
    let key = solved(B);
    let book = format!("b7,{B},{}\n", &key[1..]);
    let ran = run(&["solve", "--format", "line"], &book);
    assert_eq!((ran.code, ran.out.trim()), (0, key.as_str()));
    assert!(ran.err.contains("answer key: 80 cells, expected 81"));
    let ran = run(&["check", "--format", "json"], &book);
    assert_eq!(ran.code, 3);
    assert_eq!(ran.json()[0]["key_error"], "answer key: 80 cells, expected 81");
}

#[test]
fn a_key_is_not_blamed_for_the_givens_that_it_clashes_with() {
    let ran = run(&["check", "--format", "json"], "..343412..434321,1234341221434322");
    assert_eq!(ran.json()[0]["wrong_key"], json!(["r4c4"]));
}

#[test]
fn an_unreadable_record_keeps_its_id() {
    let book = format!("a,{B}\nb7,{}\n", &B[1..]);
    assert!(run(&["check"], &book).out.contains("line 2 (b7): error\n  80 cells, expected 81"));
    assert_eq!(run(&["solve", "--format", "json"], &book).json()[1]["id"], "b7");
    assert!(run(&["count", "--format", "csv"], &book).out.contains(",2,b7,"));
}

#[test]
fn converting_a_book_keeps_its_keys() {
    let key = solved(B);
    for format in ["csv", "json"] {
        let converted = run(&["show", "--format", format], &format!("a,{B},{key}\nb,{B}\n")).out;
        let shown = run(&["show", "--format", "json"], &converted).json();
        assert_eq!([&shown[0]["solution"], &shown[1]["solution"]], [&json!(key), &json!(null)]);
    }
}

#[test]
fn ids_stay_text() {
    let book = json!({ "id": "=1+1<b>&\u{1b}[31m\u{9b}", "puzzle": TWO }).to_string();
    assert!(run(&["show", "--format", "csv"], &book).out.contains(",'=1+1"));
    assert!(run(&["show", "--format", "svg"], &book).out.contains("=1+1&lt;b&gt;&amp;"));
    for format in ["auto", "csv", "json"] {
        assert!(!run(&["check", "--format", format], &book).out.contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn our_own_outputs_read_back() {
    for puzzle in [B, "1...243......1.2"] {
        for format in ["line", "spaced", "grid", "csv", "json"] {
            let shown = run(&["show", "--format", format, puzzle, puzzle], "").out;
            assert_eq!(
                run(&["show", "--format", "line"], &shown).out,
                format!("{puzzle}\n").repeat(2),
                "{shown}"
            );
            let answered = run(&["solve", "--format", format, puzzle], "").out;
            assert_eq!(
                run(&["solve", "--format", "line"], &answered).out.trim(),
                solved(puzzle),
                "{answered}"
            );
        }
    }
}

#[test]
fn matrix_into_cover_agrees_with_count() {
    for arguments in [vec![TWO], vec![&clash()], vec!["--rules", "anti-knight", "................"]]
    {
        let matrix = run(&[&["matrix"], &arguments[..]].concat(), "").out;
        assert_eq!(
            run(&["cover", "--count"], &matrix).out,
            run(&[&["count"], &arguments[..]].concat(), "").out
        );
    }
    let full = run(&["matrix", "--full", B], "").out;
    assert_eq!((full.lines().next().unwrap().split(' ').count(), full.lines().count()), (324, 730));
}

#[test]
fn cover_pitfalls() {
    let cover =
        |flags: &[&str], text: &str| run(&[&["cover"], flags].concat(), &text.replace(" / ", "\n"));
    assert_eq!(
        cover(&["--all", "--format", "line"], "a b c / a / b c / a b / c").out,
        "1 2\n3 4\n"
    );
    assert_eq!(cover(&["--count"], "a b c / a / b c / b c / a").out, "4\n");
    let ran = cover(&[], "a b / a");
    assert!(ran.out == "none\n" && ran.code == 1 && ran.err.contains("item \"b\" has no option"));
    let ran = cover(&["--count"], "a | x / a / x");
    assert!(ran.out == "1\n" && ran.err.contains("option 2 has no primary item and is ignored"));
    let ran = cover(&["--count"], "2|a b / a b");
    assert!(ran.out == "0\n" && ran.code == 0 && ran.err.contains("\"a\""), "{}", ran.err);
    assert!(cover(&[], "a b / a c").err.contains("line 2, column 3: unknown item \"c\""));
    assert_eq!(
        cover(&["--format", "json"], "a | x / a x:red").json()[0]["items"],
        json!([["a", "x:red"]])
    );
}

#[test]
fn odds_are_local_unless_exact() {
    let cells = |flags: &[&str], puzzle| {
        run(&[&["odds", "--format", "json", puzzle], flags].concat(), "").json()[0]["cells"].clone()
    };
    assert_eq!(cells(&[], "1...243......1.2")[2], json!([0.0, 0.5, 0.0, 0.5]));
    assert_eq!(cells(&["--exact"], "1...243......1.2")[2], json!([0.0, 1.0, 0.0, 0.0]));
    assert_eq!(
        cells(&["--exact"], TWO)[1]
            .as_array()
            .unwrap()
            .iter()
            .filter(|&chance| chance == 0.5)
            .count(),
        2
    );

    let hard = "...2...7..6.8.7..5...93..2.9.......7....12.93.4..6.....9....1..2.4..3...8.5......";
    let rounds = run(&["odds", "--steps", "--format", "json", hard], "").json();
    assert!(
        ["fill", "fork", "contradiction", "return"]
            .iter()
            .all(|kind| rounds.iter().any(|round| round["kind"] == *kind))
    );
    assert_eq!(rounds.last().unwrap()["solution"], solved(hard));
}

#[test]
fn generated_puzzles_are_what_was_asked_for() {
    let generate = |flags: &[&str]| {
        run(&[&["generate", "--seed", "3", "--count", "3"], flags].concat(), "").out
    };
    let jigsaw = "1122211122334453344535545";
    for rules in [
        ["--box", "3x2"],
        ["--box", "3x4"],
        ["--rules", "diagonal,anti-king"],
        ["--rules", "windoku"],
        ["--regions", jigsaw],
    ] {
        let verdicts =
            run(&[&["check", "--format", "line"], &rules[..]].concat(), &generate(&rules));
        assert_eq!(verdicts.out, "unique\n".repeat(3), "{rules:?}");
    }
    for puzzle in generate(&["--symmetry", "rotate180"]).lines() {
        assert!(puzzle.chars().zip(puzzle.chars().rev()).all(|(a, b)| (a == '.') == (b == '.')));
    }
    for difficulty in ["easy", "medium", "hard", "expert", "extreme"] {
        let ratings =
            run(&["rate", "--format", "line"], &generate(&["--difficulty", difficulty])).out;
        assert_eq!(ratings.matches(difficulty).count(), 3, "{ratings}");
    }
    assert_ne!(run(&["generate"], "").out, run(&["generate"], "").out);
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    for (flags, cause) in [
        (&["--size", "4", "--rules", "anti-king"][..], "no 4x4 grid obeys"),
        (&["--size", "4", "--difficulty", "extreme", "--count", "9"], "no extreme puzzle"),
        (&["--size", "25"], "4x4 to 16x16"),
        (&["--size", "9", "--box", "2x3"], "agree on the size"),
    ] {
        let ran = run(&[&["generate"], flags].concat(), "");
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.matches(cause).count() == 1,
            "{}",
            ran.err
        );
    }
}

#[test]
fn every_command_has_an_example_and_is_in_the_manual() {
    let help = run(&["--help"], "").out;
    let listed = help.split("Options:").next().unwrap().lines();
    let (manual, completions) = (run(&["man"], "").out, run(&["completions", "bash"], "").out);
    let names: Vec<&str> = listed
        .filter(|line| line.starts_with("  "))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert_eq!(names.len(), manual.matches(".SH \"QUADRILLE ").count());
    for name in names {
        assert!(run(&[name, "--help"], "").out.contains("Example"), "{name}");
        assert!(manual.contains(&name.to_uppercase()) && completions.contains(name), "{name}");
    }
}

#[test]
fn a_timeout_covers_reading_a_problem() {
    for (flags, printed) in [(&["--count"][..], "0+\n"), (&[], "unknown\n")] {
        let ran = run(&[&["cover", "--timeout", "0"], flags].concat(), "a\na\n");
        assert_eq!((&*ran.out, ran.code), (printed, 4));
        assert!(ran.err.contains("while the problem was being read"));
    }
}

#[test]
fn a_timeout_that_is_not_reached_changes_nothing_in_a_mixed_batch() {
    let book = [B, "1...243......1.2", TWO, &B[1..], "..343412..434321", &clash()].join("\n");
    for command in [&["check", "--duplicates"][..], &["count"], &["solve"], &["rate"]] {
        let [plain, timed] = [&[][..], &["--timeout", "3600"]]
            .map(|flags| run(&[command, flags, &["--format", "json"]].concat(), &book));
        assert_eq!((plain.out, plain.code), (timed.out, timed.code));
    }
}
