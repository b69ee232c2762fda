//! Counts and estimates of Sudoku grids, and variants.

use crate::common::{grid, table};
use quadrille::sudoku::{Grid, Rules, Solver, Variant, Verdict};
use quadrille::{CountOptions, Limits, Shard, Stop};

const SPARSE: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

fn check_known_counts(slow: bool) {
    for row in table("cases/counts.tsv").iter().filter(|row| slow == (row[1].len() > 7)) {
        assert_eq!(
            grid(&row[0]).count(&CountOptions::new().with_threads(2)).to_string(),
            row[1],
            "{}",
            row[0]
        );
    }
}

#[test]
fn known_counts() {
    check_known_counts(false);
}

#[test]
#[ignore = "slow"]
fn slow_known_counts() {
    check_known_counts(true);
}

#[test]
fn shards_add_up_for_every_method() {
    let one_band = format!("123456789{}", ".".repeat(72));
    for (puzzle, total) in
        [("................", 288), (SPARSE, 148_357_268), (&one_band, 18_383_222_420_692_992)]
    {
        let part = |number| {
            grid(puzzle)
                .count(&CountOptions::new().with_shard(Shard::new(number, 3).unwrap()))
                .exact()
        };
        assert_eq!((1..=3).map(part).sum::<Option<u128>>(), Some(total));
    }
}

#[test]
fn a_limit_is_reported_as_a_lower_bound() {
    for (limit, expected) in
        [(10, "10+"), (20_000, "20000+"), (100_000_000, "100000000+"), (200_000_000, "148357268")]
    {
        assert_eq!(
            grid(SPARSE).count(&CountOptions::new().with_limit(limit)).to_string(),
            expected
        );
    }
}

const FEW_KNIGHTS: &str =
    "...6...................9...........................29.4.................1..4..7..";

fn anti_knight(line: &str) -> Grid {
    grid(line).with_rules(Rules::default().with_variant(Variant::AntiKnight).unwrap()).unwrap()
}

#[test]
#[ignore = "slow"]
fn counting_to_a_limit_among_dead_ends_costs_about_what_solving_does() {
    // Solving takes about 300 nodes for each of these solutions.
    for limit in [6_000, 40_000] {
        let limits = Limits::new().with_node_budget(600 * limit);
        let options = CountOptions::new().with_limit(limit).with_limits(limits);
        assert_eq!(anti_knight(FEW_KNIGHTS).count(&options).stop(), Some(Stop::Limit), "{limit}");
    }
}

#[test]
fn a_rough_estimate_never_passes_what_is_possible() {
    let limits = Limits::new().with_node_budget(20_000);
    let estimate =
        anti_knight(FEW_KNIGHTS).estimate(&CountOptions::new().with_limits(limits.clone()));
    assert!(!estimate.is_reliable() && estimate.log10_interval().1 < 18.0, "{estimate}");
    let estimate = Grid::empty(Rules::new(25).unwrap())
        .estimate(&CountOptions::new().with_limits(limits.clone()));
    assert!((308.7..400.0).contains(&estimate.log10_interval().1), "{estimate}");
}

fn covers(puzzle: &Grid, seed: u64, log10: f64) -> bool {
    let (low, high) = puzzle.estimate(&CountOptions::new().with_seed(seed)).log10_interval();
    low < high && (low..=high).contains(&log10)
}

#[test]
#[ignore = "slow"]
fn the_interval_covers_known_counts_about_as_often_as_it_claims() {
    let rows: Vec<_> =
        table("cases/counts.tsv").into_iter().filter(|row| row[1].len() > 7).collect();
    let trials: Vec<bool> = (0..10 * rows.len())
        .map(|seed| (seed as u64, &rows[seed % rows.len()]))
        .map(|(seed, row)| covers(&grid(&row[0]), seed, row[1].parse::<f64>().unwrap().log10()))
        .collect();
    let share = trials.iter().filter(|&&covered| covered).count() as f64 / trials.len() as f64;
    // Three standard deviations below 95%, for this many trials.
    assert!((0.89..1.0).contains(&share), "{share}");
}

#[test]
#[ignore = "slow"]
fn large_estimates_cover_the_published_figures() {
    // 8.1171e46, 5.9584e98 and 4.3648e308 grids; the last two are estimates themselves.
    for (size, log10) in [(12, 46.9094), (16, 98.7751), (25, 308.64)] {
        assert!(covers(&Grid::empty(Rules::new(size).unwrap()), 1, log10), "{size}");
    }
}

#[test]
fn variants_and_their_matrices() {
    for row in &table("cases/variants.tsv")[1..] {
        let plain = grid(&row[0]);
        let shape =
            if row[2] == "-" { plain.rules().clone() } else { Rules::jigsaw(&row[2]).unwrap() };
        let names = row[1].split(',').filter(|&name| name != "-");
        let rules =
            names.fold(shape, |rules, name| rules.with_variant(name.parse().unwrap()).unwrap());
        let puzzle = plain.with_rules(rules).unwrap();
        assert_eq!(puzzle.count(&CountOptions::new()).to_string(), row[3], "{row:?}");
        assert_eq!(puzzle.to_problem().count(&CountOptions::new()).to_string(), row[3], "{row:?}");
        if let Verdict::Unique(solution) = Solver::new().check(&puzzle) {
            assert_eq!(solution.to_string(), row[4]);
        }
    }
}

#[test]
fn bad_rules_are_refused_with_the_cause() {
    let cause = |rules: Result<Rules, quadrille::sudoku::Error>| rules.unwrap_err().to_string();
    assert!(cause(Rules::jigsaw("112211223344334")).contains("15 labels"));
    assert!(
        cause(Rules::jigsaw("1112112233443344")).contains("region \"1\" has 5, region \"2\" has 3")
    );
    assert!(cause(Rules::new(7)).contains("region map"));
    assert!(cause(Rules::boxes(6, 6)).contains("25x25"));
    assert!(
        cause(Rules::new(6).unwrap().with_variant("windoku".parse().unwrap()))
            .contains("square boxes")
    );
}

#[test]
fn the_first_look_and_the_long_count_draw_on_one_allowance() {
    let empty = Grid::empty(Rules::new(6).unwrap());
    let first_look = empty.count(&CountOptions::new().with_limit(5_000)).stats().nodes();
    let limits = Limits::new().with_node_budget(first_look + 10_000);
    let count = empty.count(&CountOptions::new().with_limits(limits));
    assert_eq!(count.stop(), Some(quadrille::Stop::NodeBudget));
    assert!(count.stats().nodes().abs_diff(first_look + 10_000) < 100, "{:?}", count.stats());
}
