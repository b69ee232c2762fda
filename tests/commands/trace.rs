//! The `trace` command and the exercises. `tests/browser` drives the pages themselves.

use crate::common::{B, run, table};
use quadrille::teach::Exercise;
use serde_json::{Value, json};
use std::collections::HashSet;

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const TOY: &str = include_str!("../data/cover/toy7.dlx");

fn solutions(narration: &str) -> Vec<&str> {
    narration.lines().filter_map(|line| Some(line.split_once("Solution: ")?.1)).collect()
}

/// The recording inside a page.
fn recording(page: &str) -> Value {
    let (_, rest) = page.split_once("id=\"trace\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn it_tells_the_search_that_solve_runs() {
    let told = run(&["trace", "--all", "--unfold", HARD], "");
    let solved = run(&["solve", "--no-presolve", "--stats", HARD], "");
    assert_eq!(solutions(&told.out), [solved.out.trim()]);
    let choices = told.out.matches("Try ").count() + told.out.matches("; take ").count();
    assert!(solved.err.contains(&format!(" {choices} nodes")), "{choices}: {}", solved.err);
    assert!(told.out.ends_with("exactly 1 solution.\n"));
}

#[test]
fn forced_runs_are_folded_unless_asked_for() {
    let (folded, unfolded) = (run(&["trace", B], "").out, run(&["trace", "--unfold", B], "").out);
    assert!(folded.contains("Forced: ") && !folded.contains("; take "));
    assert!(unfolded.contains("; take ") && !unfolded.contains("Forced: "));
    assert_eq!(solutions(&folded), solutions(&unfolded));
}

#[test]
fn variants_are_honoured() {
    for case in table("cases/variants.tsv").iter().filter(|case| case[0].len() == 16) {
        let told = run(&["trace", "--all", "--rules", &case[1], &case[0]], "");
        assert_eq!(solutions(&told.out).len().to_string(), case[3]);
        assert_eq!(told.code, i32::from(case[3] == "0"));
    }
}

const KILLER: &str = ".Shape~4x4.Cage~6~R1C1~R2C1~R2C2.Cage~8~R1C2~R1C3~R2C3.Cage~7~R1C4~R2C4~R3C4\
                      .Cage~7~R3C1~R4C1.Cage~3~R3C2~R4C2.Cage~9~R3C3~R4C3~R4C4";

#[test]
fn a_killer_is_told_in_sets_of_digits() {
    let told = run(&["trace", "--unfold", KILLER], "").out;
    assert!(
        told.contains("The cage at r3c2 needs a set of digits and has 1 set left; take {1 2}.")
    );
    assert_eq!(solutions(&told), [run(&["solve", KILLER], "").out.trim()]);

    let mistyped = run(&["trace", &KILLER.replace("7~R3C1", "6~R3C1")], "");
    let dead_end = mistyped.out.lines().find(|line| line.contains("Dead end")).unwrap();
    assert!(mistyped.code == 1 && dead_end.contains("he cage at r3c1"), "{dead_end}");
}

#[test]
fn a_sum_of_many_ways_is_filled_cell_by_cell() {
    let puzzle = ".Shape~6x6.Sum~32~R1C1~R2C2~R3C3~R4C4~R5C5~R6C6~R1C6~R6C1~R5C2\
                  .~R1C2_1~R1C3_2~R2C1_4~R3C1_1~R4C5_2~R5C3_3~R6C4_4~R2C5_5";
    assert!(run(&["trace", "--html", "-", puzzle], "").out.contains(", total 0 to "));
    let told = run(&["trace", "--all", puzzle], "").out;
    assert_eq!(solutions(&told).len().to_string(), run(&["count", puzzle], "").out.trim());
}

#[test]
fn givens_that_break_a_mark_name_it() {
    let told = run(&["trace", ".Shape~4x4.Thermo~R1C1~R2C2.~R1C1_3~R2C2_2"], "");
    assert!(told.code == 1 && told.err.contains("clash with the thermometer from r1c1"));
}

#[test]
fn it_speaks_in_the_inputs_symbols() {
    let told = run(&["trace", "--unfold", "--symbols", "WXYZ", "W...XZY......W.X"], "");
    assert!(told.out.contains("take r1c2=Y"));
    assert_eq!(solutions(&told.out), ["WYXZXZYWZXWYYWZX"]);
}

#[test]
fn limits_are_kept_and_stated() {
    let three = run(&["trace", "--limit", "3", &".".repeat(16)], "");
    assert_eq!(solutions(&three.out).len(), 3);

    let cut = run(&["trace", "--max-events", "500", HARD], "");
    assert!(cut.out.lines().last().unwrap().contains("limit of 500 events"));
    assert_eq!((cut.code, solutions(&cut.out).len()), (0, 0));
}

#[test]
fn bad_input_is_refused() {
    let clash = run(&["trace", "11.............."], "");
    assert!(clash.code == 1 && clash.err.contains("clash"));
    let unknown = run(&["trace", "--cover"], "a b\na c\n");
    assert!(unknown.code == 2 && unknown.err.contains("line 2"));
    let several = run(&["trace"], &format!("{B}\n{HARD}\n"));
    assert!(several.code == 2 && several.err.contains("one puzzle"));
}

#[test]
fn a_page_never_replaces_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("toy.dlx").to_str().unwrap().to_owned();
    std::fs::write(&path, TOY).unwrap();
    assert_eq!(run(&["trace", "--cover", &path, "--html", &path], "").code, 2);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), TOY);
}

#[test]
fn names_stay_text() {
    let name = "</script><!--\u{1b}[2J";
    let problem = format!("{name} b\n{name}\nb\n");
    let page = run(&["trace", "--cover", "--html", "-"], &problem).out;
    assert_eq!(recording(&page)["items"][0]["code"], name);
    assert!(!run(&["trace", "--cover"], &problem).out.contains('\u{1b}'));
}

#[test]
fn a_long_search_is_cut_to_fit_a_page() {
    let empty = ".".repeat(81);
    let ran = run(&["trace", "--all", "--max-events", "1500000", "--html", "-", &empty], "");
    assert!((4_700_000..5_000_000).contains(&ran.out.len()));
    assert_eq!(recording(&ran.out)["ending"], "cut");
    assert!(ran.err.contains("5 MB"));
}

#[test]
fn a_problem_too_large_for_a_page_is_refused() {
    let names: Vec<String> = (0..60_000).map(|item| format!("item{item}")).collect();
    let problem = format!("{}\n{}\n", names.join(" "), names.join("\n"));
    let ran = run(&["trace", "--cover", "--html", "-"], &problem);
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("60000 items"));
}

/// What `trace --cover --all` says of a problem, without its matrices and indents.
fn story(problem: &str) -> Vec<String> {
    let told = run(&["trace", "--cover", "--all"], problem).out;
    told.lines().map(str::trim).filter(|line| !line.starts_with('|')).map(String::from).collect()
}

#[test]
fn a_move_counts_the_rows_that_change() {
    let toy = story(TOY);
    assert_eq!(toy[2], "Try {a d g} (1 of 2). Out go 3 options: {a d f}, {b g}, {d e g}.");
    assert_eq!(toy[3], "Forced: {b c f}. Out goes {c e}.");
    assert_eq!(toy[5], "Undo 2 choices, which brings back 4 options, and return to item a.");

    let last_move = story("a b\na b\na\nb\n");
    assert_eq!(last_move[2], "Try {a b} (1 of 2). Out go 2 options: {a}, {b}.");
    assert_eq!(last_move[4], "Undo 1 choice, which brings back 2 options, and return to item a.");
}

#[test]
fn a_move_that_is_broken_off_says_so() {
    let told = story("a b c d\na b c\nb d\nb d\nc\n");
    assert_eq!(
        told[2],
        "Dead end. Item d must be covered and has no option left. The search breaks off {a b c} \
         without covering item c, so 1 option that it rules out is still linked."
    );
}

#[test]
fn secondary_items_and_colours_are_told_truly() {
    let told = run(&["trace", "--cover"], "a b | x y\na x:1\na x\nb x:1\nb x:2\n").out;
    assert!(told.contains("| {a x:1} 1 . :1\n  | {a x}   1 . 1\n"), "{told}");
    assert!(told.contains("It gives x the colour 1; options that agree may stay."));
    assert!(told.contains("Every primary item is covered."));
}

#[test]
fn options_keep_their_numbers_past_an_ignored_one() {
    let page = run(&["trace", "--cover", "--html", "-"], "a | x\nx\na x\n").out;
    assert_eq!(recording(&page)["options"][0]["number"], 2);
}

#[test]
fn the_page_tells_the_story_that_the_text_does() {
    let page = recording(&run(&["trace", "--all", "--html", "-", HARD], "").out);
    let sentence =
        |step: &Value| page["sentences"][step["says"].as_u64().unwrap() as usize].clone();
    let on_page: Vec<Value> = page["guesses"].as_array().unwrap().iter().map(sentence).collect();
    let told = run(&["trace", "--all", HARD], "").out;
    let lines: Vec<&str> =
        told.lines().map(|line| line.split(" Solution: ").next().unwrap().trim()).collect();
    assert_eq!(on_page, lines[1..lines.len() - 1]);
}

fn choices(exercise: &Exercise) -> Vec<String> {
    serde_json::from_value(json!(exercise.asked())["choices"].take()).unwrap()
}

#[test]
fn each_exercise_has_one_right_set_of_choices() {
    let right_answers = |exercise: &Exercise| -> Vec<String> {
        let choices = choices(exercise);
        let subset = |set: usize| {
            let members = choices.iter().enumerate().filter(|(place, _)| set >> place & 1 == 1);
            members.map(|(_, choice)| choice.as_str()).collect::<Vec<_>>().join("\n")
        };
        (0..1 << choices.len()).map(subset).filter(|answer| exercise.mark(answer).is_ok()).collect()
    };
    let found: Vec<String> = Exercise::all().iter().flat_map(right_answers).collect();
    let expected = [
        "{c e}\n{a d f}\n{b g}",
        "{c e}\n{a d f}\n{b g}",
        "cell r3c2\n2 in row 3\n2 in column 2\n2 in box 3",
        "the head of the list\n{b g}",
        "cell r1c2\n2 in row 1\n1 in column 3",
        "3",
        "very hard",
    ];
    assert_eq!(found, expected);
}

/// Checks what an exercise says to each answer. Only `praise` goes with a right one.
fn assert_marked(number: usize, praise: &str, answers: &[(&str, &str)]) {
    let exercise = &Exercise::all()[number - 1];
    for (answer, told) in answers {
        let marked = exercise.mark(answer);
        let (Ok(text) | Err(text)) = &marked;
        assert!(text.contains(told), "{answer}: {text}");
        assert_eq!(marked.is_ok(), *told == praise, "{answer}");
    }
}

#[test]
fn any_model_of_the_rooks_is_right_and_a_wrong_one_is_told_why() {
    let model = |items: &str, more: &str| {
        format!("{items}\nr1 c1\nc2 r1\nr1 c3\nr2 c1\nr2 c2\nr2 c3\n{more}")
    };
    let right = "finds 6 solutions: one for each";
    let answers = [
        (&*model("r2 r1 | c1 c2 c3", ""), right),
        (&model("R1 R2|c1 c2 c3", ""), right),
        (&model("r1 r2 c1 c2 c3", "c1\nc2\nc3"), right),
        (&model("r1 r2 c1 c2 c3 gap", "gap c1\ngap c2\ngap c3"), right),
        ("r1 r2 | c1 c2 c3\n{r1 c1}, {r1 c2}, {r1 c3}\n{r2 c1} {r2 c2}\n{r2, c3}", right),
        (&model("r1 r2 c1 c2 c3", ""), "finds 0 solutions"),
        (&model("r1 r2 c1 c2 c3", "c1"), "any of the three"),
        (&model("r1 | r2 c1 c2 c3", ""), "lets r2 stay empty"),
        (&model("r1 r2 | c1 c2 c3", "c1 r1"), "there twice"),
        ("r1 r2 | c1 c2 c3\nr1 r2", "{r1 r2} is no move"),
        ("r1 r2 | c1 c2 c3\nr1 c1", "you have 1 of them"),
        ("r1 r2 | c1 c2 c3\nr1 c4", "line 2"),
        ("r1 r2|c1", "c2 is not among them"),
    ];
    assert_marked(7, right, &answers);
}

#[test]
fn a_cage_is_marked_set_by_set() {
    let right = "finds 4 solutions";
    let answers = [
        ("cage d2 d3 d4\n{d5 d3 d1 cage}", right),
        ("", "No option covers the item cage"),
        ("cage d2 d3 d4", "another set"),
        ("cage d1 d5", "leaves out"),
        ("d2 d3 d4", "must cover the item cage"),
        ("cage a b", "covers a cell"),
        ("cage d1 d2 d4 d5", "leaves 1 digit"),
        ("cage d1 d2 d3", "leaves 4 and 5"),
        ("cage d2 d3 d6", "may name only"),
        ("cage d2 d3 d4\ncage d4 d3 d2", "twice"),
    ];
    assert_marked(8, right, &answers);
}

#[test]
fn each_wrong_count_gets_a_hint_of_its_own() {
    let dominoes = &Exercise::all()[5];
    let hints = choices(dominoes).into_iter().map(|count| dominoes.mark(&count));
    assert_eq!(hints.collect::<HashSet<_>>().len(), 6);
}

#[test]
fn the_race_shows_what_each_idea_gains() {
    let races = json!(Exercise::all()[8].races());
    let nodes = |race: usize| [0, 1, 2, 3].map(|at| races[race][1][at]["nodes"].as_u64().unwrap());
    let ([blind, textbook, tuned, presolved], hard) = (nodes(0), nodes(2));
    assert!(blind > textbook && textbook == tuned && presolved == 0);
    assert!(hard[0] > 100 * hard[1] && hard[1] > hard[2]);
}

#[test]
fn the_tutorial_asks_every_exercise() {
    let words: Vec<&str> = include_str!("../../docs/tutorial.md").split_whitespace().collect();
    let tutorial = words.join(" ").replace('`', "");
    for exercise in Exercise::all() {
        let question = &json!(exercise.asked())["question"];
        assert!(tutorial.contains(question.as_str().unwrap()), "{question}");
    }
}
