//! Random problems for the tests of the searches.

use super::builder::Builder;
use super::engine::{Engine, Learning};
use super::links::Index;
use super::problem::Problem;
use crate::random::Random;
use fearless_simd::Level;

pub type Solution = Vec<Index>;

/// A problem whose options have `width` primary items, and perhaps a secondary one,
/// with or without a colour.
pub fn random_problem(seed: u64, items: usize, options: usize, width: usize) -> Problem {
    let mut random = Random::new(seed, 0);
    let names = |letter: char, count| (0..count).map(move |number| format!("{letter}{number}"));
    let mut primary: Vec<String> = names('p', items).collect();
    let secondary: Vec<String> = names('s', items / 3).collect();
    let mut builder = Builder::new(&primary, &secondary).unwrap();
    for _ in 0..options {
        random.shuffle(&mut primary);
        let mut words = primary[..width - usize::from(random.below(8) == 0)].to_vec();
        if let Some(item) = secondary.get(random.below(2 * secondary.len())) {
            words.push(format!("{item}{}", ["", ":a", ":a", ":b"][random.below(4)]));
        }
        builder.add_option(words).unwrap();
    }
    builder.build()
}

/// Large enough for hundreds of dead ends, and with a few solutions or none.
pub fn knotty_problem(seed: u64) -> Problem {
    random_problem(seed, 28, 105 + seed as usize % 40, 4)
}

pub fn sorted(solutions: impl IntoIterator<Item = Solution>) -> Vec<Solution> {
    let mut solutions: Vec<Solution> = solutions.into_iter().collect();
    solutions.iter_mut().for_each(|solution| solution.sort_unstable());
    solutions.sort();
    solutions
}

/// Every solution, by one engine with no help.
pub fn by_search(problem: &Problem, engine: Engine) -> Vec<Solution> {
    let solutions = problem.solutions().with_engine(engine).with_learning(Learning::Never);
    sorted(solutions.map(|found| found.options().iter().map(|&option| option as Index).collect()))
}

/// Each level of vector instructions that this CPU has.
pub fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut)]
    let mut levels = vec![best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}
