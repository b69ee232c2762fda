//! Explanations, hints and ratings.

mod constraints;
mod full;
mod hints;
mod pictures;
mod reader;

use crate::common::{B, check_property, grid, run};
use quadrille::explain::Technique::{self, *};
use quadrille::explain::{Difficulty, Error, Explainer, Explanation, Rating, Techniques};
use quadrille::sudoku::{Cell, Grid, Rules, Solver, Variant, Verdict};
use quadrille::{Limits, Stop};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use reader::Reader;
use std::time::Duration;

/// Random minimal puzzles, and techniques that their solutions need.
#[rustfmt::skip]
const EXAMPLES: &[(&str, &[Technique])] = &[
    ("3.9.6..574..............46....2..1..13.5...8.....39....4....8...13.4..7.976......", &[HiddenSingle, NakedSingle, Pointing, Claiming, NakedPair, AlternatingChain]),
    ("..15.9...5...4.....2..7.3......6..4........282.4.8..7..4.13....6.9......1..7..5.6", &[HiddenPair]),
    ("....13...3..95.6..1.5.74...9.7...4...1......9.......2..6....2.3....9...65.21..9.7", &[XyWing, TwoStringKite]),
    ("..9..2...87..6.........18....3....5.21......9.4.6.913.16..8.54.....1.2.8.....3...", &[TurbotFish, XWing, XyzWing]),
    ("....7...4.3........98...1.71...9.6.8......95...365..1..6...8...5.1.6.......7...2.", &[Skyscraper]),
    (".....2.9..1......79.5.4.....8.6.5...6..48...2..9..3...8.43..5...2...76..5.6.....8", &[NakedTriple]),
    ("7.9...65.4...762...............537.1.5..4......3..7..4........2.94.1......1725.6.", &[Swordfish]),
    ("8..1.7.....9.3...7.4.2........6...8.9...8..2.1...75.4...3.....47..9.43...2....9..", &[XChain]),
    ("4.8.....9.39..2....2.....4.......81.8.....9753..........1.937.4.9.81.6....362....", &[HiddenQuad]),
];

/// "Loki", by mith: one of the rare puzzles that one level of nesting cannot solve.
const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

const TWO_SOLUTIONS: &str =
    "..6....8.1...5463....8.69...6....37...1...4.84..179..........4..2..6...9.3..178..";

/// Explains a puzzle to the sceptical reader, who must end with a full grid.
fn checked(puzzle: &Grid) -> Explanation {
    checked_with(&Explainer::new(), puzzle)
}

fn checked_with(explainer: &Explainer, puzzle: &Grid) -> Explanation {
    let explanation = explainer.explain(puzzle).unwrap();
    let mut reader = Reader::new(puzzle);
    for step in explanation.steps() {
        assert!(!step.text().contains("guess"));
        reader.follow(step);
    }
    assert!(reader.is_full(), "{puzzle}");
    explanation
}

fn rate(puzzle: &Grid) -> Result<Rating, Error> {
    Explainer::new().rate(puzzle)
}

fn uses(explanation: &Explanation, technique: Technique) -> bool {
    explanation.steps().iter().any(|step| step.technique() == technique)
}

fn shuffled(length: usize, random: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by_cached_key(|_| random.next_u64());
    order
}

/// A random puzzle from which no clue can be taken.
fn minimal(rules: &Rules, seed: u64) -> Grid {
    let (mut random, mut solver) = (Xoshiro256PlusPlus::seed_from_u64(seed), Solver::new());
    let size = rules.size();
    let cell = |index: usize| Cell::new(index / size, index % size);
    let mut puzzle = loop {
        let mut start = Grid::empty(rules.clone());
        for (digit, index) in (1..size as u8 / 2).zip(shuffled(size * size, &mut random)) {
            start.set(cell(index), Some(digit)).unwrap();
        }
        if let Some(solution) = solver.solve(&start).solution() {
            break solution.clone();
        }
    };
    for index in shuffled(size * size, &mut random) {
        let mut fewer = puzzle.clone();
        fewer.set(cell(index), None).unwrap();
        if matches!(solver.check(&fewer), Verdict::Unique(_)) {
            puzzle = fewer;
        }
    }
    puzzle
}

/// The same 9x9 puzzle relabelled, shuffled, and perhaps transposed.
fn disguised(puzzle: &Grid, seed: u64) -> Grid {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let [rows, columns] = [(); 2].map(|()| -> Vec<usize> {
        let within = |band: usize| shuffled(3, random).into_iter().map(move |line| 3 * band + line);
        let bands: Vec<Vec<usize>> = (0..3).map(within).map(Vec::from_iter).collect();
        shuffled(3, random).into_iter().flat_map(|band| bands[band].clone()).collect()
    });
    let (labels, flip) = (shuffled(9, random), random.next_u64().is_multiple_of(2));
    let mut result = Grid::empty(Rules::default());
    for given in puzzle.givens() {
        let (row, column) = (rows[given.cell().row()], columns[given.cell().column()]);
        let cell = if flip { Cell::new(column, row) } else { Cell::new(row, column) };
        result.set(cell, Some(labels[usize::from(given.digit()) - 1] as u8 + 1)).unwrap();
    }
    result
}

#[test]
fn each_named_technique_is_found_and_holds() {
    for &(puzzle, techniques) in EXAMPLES {
        let standard = Explainer::new().with_techniques(Techniques::Standard);
        let explanation = checked_with(&standard, &grid(puzzle));
        for &technique in techniques {
            assert!(uses(&explanation, technique), "{technique} in {puzzle}");
        }
    }
}

#[test]
fn the_hardest_puzzles_end_in_nested_proofs_and_case_splits() {
    let explanation = checked(&grid(LOKI));
    assert!(uses(&explanation, NestedContradiction) && uses(&explanation, CaseSplit));
    assert_eq!(explanation.rating().value(), 12.0);
    assert_eq!(rate(&grid(LOKI)), Ok(explanation.rating()));
}

#[test]
fn every_sentence_holds_at_each_size_and_in_variants() {
    let variant = |size: usize, variant| Rules::new(size).unwrap().with_variant(variant).unwrap();
    let cases = [
        (Rules::new(4).unwrap(), 5),
        (Rules::new(6).unwrap(), 20),
        (Rules::default(), 60),
        (Rules::new(10).unwrap(), 3),
        (variant(9, Variant::Diagonal), 5),
        (variant(6, Variant::AntiKnight), 10),
        (variant(6, Variant::AntiKing), 10),
    ];
    for (rules, puzzles) in cases {
        for seed in 0..puzzles {
            let puzzle = minimal(&rules, seed);
            assert_eq!(Ok(checked(&puzzle).rating()), rate(&puzzle));
        }
    }
}

#[test]
fn steps_agree_with_the_solution_under_other_houses() {
    let windoku = Rules::default().with_variant(Variant::Windoku).unwrap();
    let disjoint = Rules::default().with_variant(Variant::Disjoint).unwrap();
    let jigsaw =
        Rules::jigsaw("aaabbb aaabbb cccddd ccefdd ceefdf eeefff".replace(' ', "").as_str());
    for rules in [windoku, disjoint, jigsaw.unwrap()] {
        let mut puzzle = minimal(&rules, 1);
        let solution = Solver::new().solve(&puzzle).solution().unwrap().clone();
        for step in Explainer::new().explain(&puzzle).unwrap().steps() {
            assert!(step.remove().iter().all(|c| solution.get(c.cell()) != Some(c.digit())));
            step.place().iter().for_each(|c| puzzle.set(c.cell(), Some(c.digit())).unwrap());
        }
        assert_eq!(puzzle, solution);
    }
}

#[test]
fn pencil_marks_count_as_known() {
    let text = std::fs::read_to_string("tests/data/forms/sukaku_729.txt").unwrap();
    let puzzle: Grid = text.parse().unwrap();
    assert!(puzzle.pencil_marks(Cell::new(0, 0)).is_some());
    checked(&puzzle);
}

#[test]
#[should_panic(expected = "r1c3=2 (last candidate)")]
fn the_reader_rejects_a_move_that_is_not_forced() {
    let claim = "Suppose r1c2=2. Then r1c3=2 (last candidate). Now r1c4 has no candidate left.";
    Reader::new(&grid(B)).proof(claim);
}

#[test]
fn ratings_survive_symmetry() {
    fn property(puzzle: u64, disguise: u64) -> bool {
        let example = grid(EXAMPLES[puzzle as usize % EXAMPLES.len()].0);
        let rating = |puzzle: &Grid| rate(puzzle).unwrap();
        [example, minimal(&Rules::default(), puzzle)]
            .iter()
            .all(|puzzle| rating(puzzle) == rating(&disguised(puzzle, disguise)))
    }
    check_property(150, property as fn(u64, u64) -> bool);
}

#[test]
fn unsound_puzzles_and_timeouts_are_errors() {
    let clash = format!("77{}", ".".repeat(79));
    let no_time = Limits::new().with_timeout(Duration::ZERO);
    assert_eq!(rate(&grid(&clash)), Err(Error::NoSolution));
    assert_eq!(rate(&grid(TWO_SOLUTIONS)), Err(Error::SeveralSolutions));
    assert_eq!(
        Explainer::new().with_limits(no_time).rate(&grid(B)),
        Err(Error::Stopped(Stop::Timeout))
    );
    for command in ["explain", "hint", "rate"] {
        assert_eq!(run(&[command, &clash], "").code, 1);
        assert_eq!(run(&[command, TWO_SOLUTIONS], "").code, 3);
        assert_eq!(run(&[command, B, "--timeout", "0"], "").code, 4);
    }
}

#[test]
fn difficulties_parse_as_they_print() {
    assert_eq!(" Expert".parse::<Difficulty>().unwrap().to_string(), "expert");
    assert!("evil".parse::<Difficulty>().unwrap_err().to_string().contains("easy, medium"));
}

#[test]
fn rate_gives_each_record_a_line() {
    let ran = run(&["rate"], &format!("{}\n{TWO_SOLUTIONS}\n", EXAMPLES[0].0));
    assert_eq!((ran.out.as_str(), ran.code), ("6.8 expert\nmultiple\n", 3));
}

#[test]
fn json_steps_name_cells_and_matrix_terms() {
    let record =
        &run(&["explain", "--matrix", "--format", "json", "1...243......1.2"], "").json()[0];
    let first = &record["steps"][0];
    assert_eq!(record["rating"], 1.2);
    assert_eq!(first["technique"], "Hidden single");
    assert_eq!(
        (first["place"].to_string(), first["remove"].to_string()),
        ("[\"r1c2=3\"]".into(), "[]".into())
    );
    assert!(
        first["matrix"].as_str().unwrap().starts_with("Item [3 in box 1] has one option left.")
    );
}

#[test]
fn steps_use_the_puzzles_own_symbols() {
    let ran = run(&["hint", "--level", "3", "--symbols", "WORD", "W...ODR......W.O"], "");
    assert_eq!(ran.out, "Hidden single: In box 1, R fits only in r1c2.\n");
}

#[test]
fn only_level_3_gives_the_digit() {
    let hint = |level: &str, format: &str| {
        run(&["hint", "1...243......1.2", "--level", level, "--format", format], "")
    };
    let said = |level: &str| hint(level, "auto").out.lines().next().unwrap().to_string();
    assert_eq!(said("1"), "Hidden single: Look at box 1.");
    assert_eq!(said("2"), "Hidden single: One of the digits that box 1 lacks fits only in r1c2.");
    assert_eq!(said("3"), "Hidden single: In box 1, 3 fits only in r1c2.");
    for level in ["1", "2"] {
        assert!(!hint(level, "json").json()[0]["steps"].to_string().contains('3'));
    }
}

#[test]
fn a_wrong_entry_is_named_and_its_digit_kept_back() {
    let entries = format!("42{}", &B[2..]);
    let right = Solver::new().solve(&grid(B)).solution().unwrap().digits()[1];
    let ran = run(&["hint", B, "--entries", &entries], "");
    assert_eq!(ran.code, 0);
    assert!(ran.out.starts_with("The puzzle is sound, but your entry r1c2=2 is wrong."));
    assert!(!ran.out.contains(&format!("r1c2={right}")));
    let json = run(&["hint", B, "--entries", &entries, "--format", "json"], "").json();
    assert_eq!(json[0]["wrong"].to_string(), "[\"r1c2\"]");
}

#[test]
fn hints_go_on_from_the_right_entries() {
    let hint =
        |entries: &str| run(&["hint", "1...243......1.2", "--level=3", "--entries", entries], "");
    assert!(!hint("13..243......1.2").out.contains("r1c2"));
    assert_eq!(
        hint("1324243142133142").out,
        "All your entries are right.\nThe grid is complete.\n"
    );
    assert!(hint("4...243......1.2").out.contains("r1c1=4 (it replaces a given)"));
    assert_eq!(hint(B).code, 2);
}

#[test]
fn why_refutes_every_wrong_candidate_of_a_row() {
    for puzzle in [B, EXAMPLES[0].0] {
        let solution = Solver::new().solve(&grid(puzzle)).solution().unwrap().clone();
        let reader = Reader::new(&grid(puzzle));
        for &((_, column), digit) in reader.marks.iter().filter(|((row, _), _)| *row == 0) {
            let question = format!("r1c{}={digit}", column + 1);
            let answer = &run(&["hint", puzzle, "--why", &question, "--format=json"], "").json()[0];
            assert_eq!(answer["right"], solution.digits()[column] == digit);
            if answer["right"] == false {
                let refuted = reader.clone().proof(answer["text"].as_str().unwrap());
                assert_eq!(refuted, ((0, column), digit));
            }
        }
    }
}

#[test]
fn why_names_a_digit_in_the_way_and_refuses_nonsense() {
    let why = |question: &str| run(&["hint", B, "--why", question], "");
    assert_eq!(why("r1c2=4").out, "r1c2 is not 4: row 1 already has one, in r1c1.\n");
    assert_eq!(why("R1C1=5").out, "r1c1 is not 5: it already holds 4.\n");
    for question in ["r0c1=1", "r10c1=1", "r1c2=0", "r1c2=A", "r1c2", "r1c2=\u{1b}[2J"] {
        let ran = why(question);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{question}");
        assert!(ran.err.contains("--why") && !ran.err.contains('\u{1b}'), "{question}");
    }
}

#[test]
fn explain_and_odds_go_on_from_the_right_entries() {
    let with = |command: &str, format: &str| {
        run(&[command, "1...243......1.2", "--entries", "134.243......1.2", "--format", format], "")
    };
    for command in ["explain", "odds"] {
        assert!(
            with(command, "auto").out.starts_with("The puzzle is sound, but your entry r1c3=4")
        );
        assert_eq!(with(command, "json").json()[0]["wrong"].to_string(), "[\"r1c3\"]");
    }
    let moves = with("explain", "line");
    assert!(moves.out.contains("r1c3=2") && !moves.out.contains("r1c2"));
    assert!(moves.err.contains("r1c3=4 is wrong"));
}

#[test]
fn odds_go_on_from_entries_in_a_draft() {
    let blanks = ".".repeat(14);
    let with = |entries: &str| {
        let entries = format!("{entries}{blanks}");
        run(&["odds", "--exact", &format!("1.{blanks}"), "--entries", &entries], "")
    };
    assert!(with("12").out.ends_with("Exact shares of 24 solutions.\n"));
    assert!(with("2.").out.contains("r1c1=2 (it replaces a"));
}
