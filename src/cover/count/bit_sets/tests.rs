//! The bit sets, against brute force and against the links.

use super::{Subproblem, count};
use crate::cover::model::Model;
use crate::cover::samples::vector_levels;
use crate::cover::search::AlgorithmX;
use crate::cover::{Builder, Problem};
use crate::random::Random;
use crate::{CountOptions, Limits, Shard, Stop};
use fearless_simd::Level;

const SECONDARY: usize = 3;

/// Options of up to `width` primary items that lie close together, some with colours.
fn random_problem(random: &mut Random, primary: usize, options: usize, width: usize) -> Problem {
    let names: Vec<String> = (0..primary + SECONDARY).map(|item| format!("i{item}")).collect();
    let mut builder = Builder::new(&names[..primary], &names[primary..]).unwrap();
    for _ in 0..options {
        let first = random.below(primary);
        let mut words: Vec<String> = names[first..primary.min(first + width)].to_vec();
        words.truncate(1 + random.below(width));
        for name in &names[primary..] {
            let suffix = ["", ":a", ":a", ":b"].get(random.below(2 * primary / width + 4));
            words.extend(suffix.map(|suffix| format!("{name}{suffix}")));
        }
        builder.add_option(words).unwrap();
    }
    builder.build()
}

/// Tries every option for the first item that is not yet covered, by names alone.
fn brute_force<'a>(problem: &'a Problem, used: &[(&'a str, Option<&'a str>)]) -> u64 {
    let is_used = |item: &&str| used.iter().any(|(name, _)| name == item);
    let Some(item) = problem.primary_items().find(|item| !is_used(item)) else { return 1 };
    let agrees = |&(name, colour): &(&str, Option<&str>)| {
        used.iter().all(|&other| other.0 != name || (colour.is_some() && other.1 == colour))
    };
    let options = (0..problem.option_count()).map(|option| Vec::from_iter(problem.option(option)));
    options
        .filter(|option| option.contains(&(item, None)) && option.iter().all(agrees))
        .map(|option| brute_force(problem, &[used, &option].concat()))
        .sum()
}

/// The count on bit sets alone, which must be the same work at every vector level.
fn on_bit_sets(problem: &Problem, max_tries: u64) -> Option<u64> {
    let mut search = AlgorithmX::default();
    search.load(problem.to_links());
    let mut subproblem = Subproblem::default();
    assert!(subproblem.copy_from(search.links()));
    let outcome = count(Level::new(), &subproblem, max_tries);
    for level in vector_levels() {
        assert_eq!(outcome, count(level, &subproblem, max_tries));
    }
    outcome.solutions
}

#[test]
fn they_agree_with_brute_force() {
    let random = &mut Random::new(1, 0);
    for round in 0..400 {
        let problem = random_problem(random, 1 + round % 7, round % 30, 3);
        assert_eq!(on_bit_sets(&problem, u64::MAX), Some(brute_force(&problem, &[])), "{problem}");
    }
}

#[test]
fn they_agree_with_the_links_at_every_size() {
    let random = &mut Random::new(2, 0);
    for (primary, options, width) in [
        (16, 64, 6),
        (17, 65, 6),
        (33, 128, 16),
        (48, 250, 30),
        (64, 257, 30),
        (3, 513, 3),
        (2, 1024, 2),
    ] {
        let problem = random_problem(random, primary, options, width);
        let expected = problem.solutions().count() as u64;
        assert!(expected > 0, "{primary} items");
        assert_eq!(on_bit_sets(&problem, u64::MAX), Some(expected), "{primary} items");
    }
}

#[test]
fn they_give_up_on_a_large_tree() {
    assert_eq!(on_bit_sets(Model::queens(10).unwrap().problem(), 1_000), None);
}

#[test]
fn handing_over_changes_no_count_with_the_cache_threads_or_shards() {
    let random = &mut Random::new(3, 0);
    let mut bit_set_nodes = 0;
    for round in 0..12 {
        let problem = random_problem(random, 14, 70, 3);
        let options = CountOptions::new().with_enumerate(round % 2 == 0);
        let shards = 1 + round % 3;
        let mut total = 0;
        for number in 1..=shards {
            let part = options.clone().with_shard(Shard::new(number, shards).unwrap());
            // Which thread draws which piece is a matter of timing, so only one thread's work is summed.
            let count = problem.count(&part);
            assert_eq!(problem.count(&part.with_threads(3)).exact(), count.exact());
            total += count.exact().unwrap();
            bit_set_nodes += count.stats().bit_set_nodes();
        }
        assert_eq!(total, problem.solutions().count() as u128, "{problem}");
    }
    assert!(bit_set_nodes > 20_000, "{bit_set_nodes}");
}

#[test]
fn the_node_budget_holds_on_bit_sets_too() {
    let options = CountOptions::new().with_limits(Limits::new().with_node_budget(100_000));
    let count = Model::queens(14).unwrap().problem().count(&options);
    assert_eq!(count.stop(), Some(Stop::NodeBudget));
    assert!(count.stats().bit_set_nodes() > 50_000 && count.stats().nodes() < 100_100);
}

/// Most subtrees of a tiling are tiny, which must not talk the links out of copying.
#[test]
fn they_do_most_of_a_tiling_however_it_lies() {
    let pieces = "pentominoes".parse().unwrap();
    for (board, tilings) in [("4x15", 1472), ("15x4", 1472), ("3x20", 8)] {
        let model = Model::tiling(&board.parse().unwrap(), &pieces).unwrap();
        let count = model.problem().count(&CountOptions::new().with_enumerate(true));
        assert_eq!(count.exact(), Some(tilings));
        assert!(4 * count.stats().bit_set_nodes() > 3 * count.stats().nodes(), "{board}");
    }
}
