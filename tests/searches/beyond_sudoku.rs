//! Exact cover beyond Sudoku: multiplicities, other layouts, models and pictures.

#[cfg(feature = "render")]
mod boards;
#[cfg(feature = "cli")]
mod commands;
mod costs;
mod layouts;
mod models;
mod multiplicities;
mod samples;
mod solids;

use quadrille::CountOptions;
use quadrille::cover::Problem;

/// A problem written with ` / ` between its lines.
fn problem(text: &str) -> Problem {
    text.replace(" / ", "\n").parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn fault(text: &str) -> String {
    text.replace(" / ", "\n").parse::<Problem>().expect_err(text).to_string()
}

fn load(name: &str) -> Problem {
    Problem::read(std::fs::File::open(format!("tests/data/cover/{name}")).unwrap()).unwrap()
}

fn count(problem: &Problem) -> u128 {
    problem.count(&CountOptions::new()).exact().unwrap()
}
