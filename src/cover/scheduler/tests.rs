//! The searches against one another, alone and taking turns.

use super::{Scheduler, Turn};
use crate::Limits;
use crate::cover::samples::{by_search, knotty_problem, random_problem, sorted};
use crate::cover::{Engine, Pause, Problem};
use crate::random::Random;

#[test]
fn every_engine_agrees_with_the_links() {
    let mut solutions = 0;
    for seed in 0..240 {
        // Narrow options make items of two, and so the chains of negations that the lanes fold.
        let problem = match seed % 4 {
            0 => knotty_problem(seed),
            1 => random_problem(seed, 12, 14 + seed as usize % 12, 2),
            _ => random_problem(seed, 6, seed as usize % 13, 2),
        };
        let expected = by_search(&problem, Engine::Dlx);
        for engine in Engine::ALL {
            assert_eq!(by_search(&problem, engine), expected, "{engine:?} on {problem}");
        }
        solutions += expected.len();
    }
    assert!(solutions > 300, "{solutions}");
}

#[test]
fn no_solution_is_lost_or_repeated_however_the_turns_fall() {
    const TURNS: [Turn; 3] = [Turn::Links, Turn::Learner, Turn::Lanes];
    let mut found_by = [0; TURNS.len()];
    for seed in 0..240 {
        let problem = knotty_problem(seed);
        let mut scheduler = Scheduler::default();
        scheduler.load(problem.to_links());
        scheduler.offer_to_lanes();
        let mut random = Random::new(seed, 2);
        let mut found = Vec::new();
        loop {
            // A turn of the lanes gets the farthest, so they have the fewest.
            let turn = random.below(21) / 10;
            let watch = Limits::new().with_node_budget(1 + random.below(300) as u64).start();
            match scheduler.take_turn(TURNS[turn], &watch) {
                Pause::Solution => {
                    found.push(scheduler.solution().to_vec());
                    found_by[turn] += 1;
                }
                Pause::OutOfTries => {}
                Pause::Finished => break,
            }
        }
        assert_eq!(sorted(found), by_search(&problem, Engine::Dlx), "{problem}");
    }
    assert!(found_by.iter().all(|&count| count >= 5), "{found_by:?}");
}

#[test]
fn one_search_finishes_a_list_too_long_to_remember() {
    let problem = random_problem(1, 16, 75, 2);
    let expected = by_search(&problem, Engine::Dlx);
    assert!(expected.len() > 1_000, "{}", expected.len());
    assert_eq!(by_search(&problem, Engine::Learn), expected);
    assert_eq!(by_search(&problem, Engine::Simd), expected);

    let problem: Problem = include_str!("../../../tests/data/cover/latin5.dlx").parse().unwrap();
    let mut search = problem.solutions().with_engine(Engine::Learn);
    let found: std::collections::HashSet<_> = search.by_ref().take(3_000).collect();
    assert_eq!(found.len(), 3_000);
    assert!(search.stats().learned() > 0 && search.stats().updates() > 0);
}
