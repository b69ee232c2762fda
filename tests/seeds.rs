//! Seeds mean the same in every release. Add to `seeds.tsv`; never change what is there.

mod common;

use quadrille::generate::{Error, Generator, Symmetry};
use quadrille::sudoku::{Rules, Variant};
use quadrille::{Limits, Stop};

fn rules(size: &str, variants: &str) -> Rules {
    let variants = variants.split(',').filter_map(|name| name.parse::<Variant>().ok());
    variants.fold(Rules::new(size.parse().unwrap()).unwrap(), |rules, variant| {
        rules.with_variant(variant).unwrap()
    })
}

fn check_pinned(wanted: impl Fn(usize) -> bool) {
    for row in common::table("seeds.tsv").iter().filter(|row| wanted(row[0].parse().unwrap())) {
        let symmetry = if row[2] == "none" { Symmetry::None } else { Symmetry::Rotate180 };
        let generator = Generator::new(rules(&row[0], &row[1]), row[3].parse().unwrap()).unwrap();
        let puzzle = generator.with_symmetry(symmetry).puzzle(0, &Limits::new()).unwrap();
        assert_eq!(puzzle.to_string(), row[4], "{:?}", &row[..4]);
    }
}

#[test]
fn small_and_variant_seeds() {
    check_pinned(|size| size <= 9);
}

#[test]
#[ignore = "slow"]
fn large_seeds() {
    check_pinned(|size| size > 9);
}

#[test]
fn a_batch_gives_the_same_puzzles_as_one_at_a_time() {
    for symmetry in [Symmetry::None, Symmetry::Rotate90] {
        let generator = Generator::new(Rules::default(), 5).unwrap().with_symmetry(symmetry);
        let singly: Vec<_> = (3..60).map(|index| generator.puzzle(index, &Limits::new())).collect();
        assert_eq!(generator.puzzles(3..60, &Limits::new()), singly);
    }
}

#[test]
fn the_search_for_a_first_grid_heeds_limits() {
    let tight = rules("12", "diagonal,anti-knight,anti-king,disjoint");
    let made = Generator::new_within(tight, 0, &Limits::new().with_node_budget(10_000));
    assert_eq!(made.unwrap_err(), Error::Stopped(Stop::NodeBudget));
}
