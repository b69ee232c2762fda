//! One puzzle under several searches, each of which adds one idea to the one before.

use crate::sudoku::{Engine, Grid, Solver};

/// A search's name, its engine, and whether forced digits are filled before it starts.
type Runner = (&'static str, Engine, bool);

pub(super) const TEXTBOOK: Runner = ("textbook", Engine::Textbook, false);
pub(super) const TUNED: Runner = ("tuned", Engine::Dlx, false);
pub(super) const RUNNERS: [Runner; 4] =
    [("backtrack", Engine::Backtrack, false), TEXTBOOK, TUNED, ("presolve", Engine::Dlx, true)];

/// What it took one search to find a puzzle's solution, and prove that there is no other.
#[derive(serde::Serialize)]
pub(super) struct Finish {
    /// The search's name.
    pub search: &'static str,
    /// The options that it tried.
    pub nodes: u64,
    /// How often it had more than one to try.
    pub guesses: u64,
}

pub(super) fn run(puzzle: &str, (search, engine, presolve): Runner) -> Finish {
    let puzzle: Grid = puzzle.parse().expect("the puzzle is sound");
    let solver = Solver::new().with_engine(engine).with_presolve(presolve);
    let mut solver = solver.with_learning(false);
    solver.check(&puzzle);
    Finish { search, nodes: solver.stats().nodes(), guesses: solver.stats().guesses() }
}
