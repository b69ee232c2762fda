//! What `generate` is asked for, and that its puzzles differ.

use crate::common::{Ran, run};
use quadrille::generate::{Error, Generator, Request, Series, Symmetry};
use quadrille::sudoku::{Rules, Variant};
use quadrille::{Limits, Stop};
use serde_json::Value;
use std::collections::HashSet;

fn generate(flags: &str) -> Ran {
    run(&format!("generate {flags}").split(' ').collect::<Vec<_>>(), "")
}

fn labelled(flags: &str) -> Vec<Value> {
    let ran = generate(&format!("{flags} --format json --with solution,rating,clues"));
    assert_eq!(ran.code, 0, "{flags}: {}", ran.err);
    ran.json()
}

fn solutions(records: &[Value]) -> HashSet<&str> {
    records.iter().map(|record| record["solution"].as_str().unwrap()).collect()
}

#[test]
fn puzzles_are_within_their_bounds() {
    for (flags, clues, ratings) in [
        ("--clues 36-45 --difficulty easy", 36..=45, 1.2..=2.3),
        ("--clues 40 --difficulty hard", 40..=40, 3.5..=5.4),
        ("--clues 17-23", 17..=23, 1.2..=12.0),
        ("--clues 37 --symmetry rotate180", 37..=37, 1.2..=12.0),
        ("--clues 12-14 --size 6 --rules diagonal", 12..=14, 1.2..=12.0),
        ("--rating 1.2", 17..=80, 1.2..=1.2),
        ("--rating 2.8-4.2 --clues 25-30", 25..=30, 2.8..=4.2),
        ("--rating 3-9 --difficulty medium", 17..=80, 3.0..=3.4),
        ("--rating 4.3-4.6 --techniques full", 17..=80, 4.3..=4.6),
    ] {
        let records = labelled(&format!("--seed 2 --count 3 {flags}"));
        assert_eq!(records.len(), 3);
        for record in records {
            assert!(clues.contains(&record["clues"].as_u64().unwrap()), "{flags}: {record}");
            assert!(ratings.contains(&record["rating"].as_f64().unwrap()), "{flags}: {record}");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("--clues 5-10", "at least 17 clues"),
        ("--clues 1-3 --rules anti-knight", "at least 8 clues"),
        ("--clues 40-30", "lower bound must come first"),
        ("--clues 82-90", "has 81 cells"),
        ("--clues 30-31 --symmetry rotate90", "this symmetry"),
        ("--clues many", "expected a number"),
        ("--clues 11-12 --size 12", "the fewest clues were"),
        ("--killer --size 16", "up to 9x9"),
        ("--rating 13-14", "rated from 1.2 to 12.0"),
        ("--rating NaN", "lower bound"),
        ("--rating 4-5 --difficulty easy", "rated from 1.2 to 2.3"),
        ("--size 4 --count 289 --distinct", "only 288"),
        ("--size 4 --count 49 --distinct --rules diagonal", "only 48"),
    ] {
        let ran = generate(&format!("--seed 1 {flags}"));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(reason), "{}", ran.err);
    }
}

#[test]
fn a_distinct_run_can_use_up_every_grid_on_any_number_of_threads() {
    let flags = "--seed 5 --size 4 --count 288 --distinct";
    let records = labelled(&format!("{flags} --threads 1"));
    assert_eq!(solutions(&records).len(), 288);
    assert_eq!(records, labelled(&format!("{flags} --threads 5")));

    let generator = Generator::new(Rules::new(4).unwrap(), 5).unwrap();
    let series = Series::new(generator, Request::new(), 288).unwrap().distinct().unwrap();
    let puzzles = series.into_puzzles().map(|puzzle| puzzle.unwrap().to_string());
    assert!(puzzles.eq(records.iter().map(|record| record["puzzle"].as_str().unwrap())));
}

#[test]
fn one_seed_gives_unrelated_puzzles_for_different_requests() {
    let requests = [
        "--difficulty easy",
        "--difficulty medium",
        "--clues 40-50",
        "--symmetry none",
        "--symmetry mirror",
        "--rules falling-diagonal",
    ];
    let chapter = |request| labelled(&format!("--seed 7 --count 3 {request}"));
    let records: Vec<Value> = requests.into_iter().flat_map(chapter).collect();
    let first_rows: HashSet<&str> = solutions(&records).iter().map(|grid| &grid[..9]).collect();
    assert_eq!(first_rows.len(), records.len());
}

#[test]
fn no_puzzle_comes_twice_on_any_number_of_threads() {
    for (flags, count) in
        [("--clues 16", 100), ("--killer --rules anti-knight --symmetry mirror", 30)]
    {
        let flags = format!("--seed 5 --size 4 --format line --count {count} {flags}");
        let made = generate(&format!("{flags} --threads 1")).out;
        assert_eq!(made.lines().collect::<HashSet<&str>>().len(), count, "{flags}");
        assert_eq!(made, generate(&format!("{flags} --threads 3")).out, "{flags}");
    }
}

#[test]
fn a_run_ends_when_the_puzzles_run_out() {
    let ran = generate("--seed 1 --size 4 --rules anti-knight --clues 16 --count 25 --format line");
    assert_eq!((ran.out.lines().collect::<HashSet<&str>>().len(), ran.code), (24, 2));
    assert!(ran.err.contains("the puzzles are running out"), "{}", ran.err);
}

#[test]
fn a_batch_gives_the_same_puzzles_as_one_at_a_time() {
    for symmetry in [Symmetry::None, Symmetry::Rotate90] {
        let generator = Generator::new(Rules::default(), 5).unwrap().with_symmetry(symmetry);
        let singly: Vec<_> = (0..20).map(|index| generator.puzzle(index)).collect();
        assert!(Series::new(generator, Request::new(), 20).unwrap().into_puzzles().eq(singly));
    }
}

#[test]
fn the_search_for_a_first_grid_heeds_limits() {
    let variants = [Variant::Diagonal, Variant::AntiKnight, Variant::AntiKing, Variant::Disjoint];
    let tight = variants.into_iter().try_fold(Rules::new(12).unwrap(), Rules::with_variant);
    let limits = Limits::new().with_node_budget(1_000);
    let generator = Generator::new(tight.unwrap(), 0).unwrap().with_limits(limits);
    assert_eq!(generator.puzzle(0), Err(Error::Stopped(Stop::NodeBudget)));
}
