//! The search must be the same on every CPU, and with any number of threads.

use super::Lanes;
use crate::Stats;
use crate::cover::links::Index;
use crate::cover::matrix::Matrix;
use crate::cover::samples::{by_search, sorted, vector_levels};
use crate::cover::{Engine, Pause, Problem, model};
use fearless_simd::Level;

/// The solutions in the order that they come, the work, and the most crews at any time.
fn search(problem: &Problem, level: Level, threads: usize) -> (Vec<Vec<Index>>, Stats, usize) {
    let links = problem.to_links();
    let mut lanes = Lanes { level, ..Lanes::new(&Matrix::new(&links)).unwrap() };
    let (mut solutions, mut work, mut crews) = (Vec::new(), Stats::default(), 0);
    loop {
        let (pause, done) = lanes.run(threads, solutions.is_empty());
        work += done;
        crews = crews.max(lanes.crews.len());
        match pause {
            Pause::Solution => solutions.push(lanes.take_solution()),
            Pause::OutOfTries => {}
            Pause::Finished => break,
        }
    }
    assert!((lanes.progress() - 1.0).abs() < 1e-9, "{}", lanes.progress());
    (solutions, work, crews)
}

#[test]
fn every_vector_level_and_number_of_threads_agrees() {
    let problem = model::Model::queens(12).unwrap().into_problem();
    let alone = search(&problem, Level::new(), 1);
    assert_eq!(sorted(alone.0.clone()), by_search(&problem, Engine::Dlx));
    assert!(alone.2 > 1, "one crew did it all");
    for (threads, level) in (2..).zip(vector_levels()) {
        assert_eq!(search(&problem, level, threads), alone);
    }
}
