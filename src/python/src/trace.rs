//! The search at work. A trace is cut at a number of events, so it needs no other limit.

use crate::bad_input;
use crate::cover::Problem;
use crate::puzzle::Puzzle;
use pyo3::prelude::*;
use quadrille::teach::{Replay, Tracer};

/// The search in words, line by line, and as a page.
fn told(mut replay: Replay<'_>) -> PyResult<(Vec<String>, String)> {
    let mut lines = Vec::new();
    replay.narrate(false, |line| lines.push(line.to_owned()));
    Ok((lines, replay.page().map_err(bad_input)?))
}

#[pyfunction]
pub fn trace_puzzle(
    py: Python<'_>,
    puzzle: &Puzzle,
    limit: u64,
) -> PyResult<(Vec<String>, String)> {
    py.detach(|| {
        let replay = Tracer::new().with_solutions(limit).puzzle(&puzzle.grid, puzzle.symbols());
        told(replay.map_err(bad_input)?)
    })
}

#[pyfunction]
pub fn trace_problem(
    py: Python<'_>,
    problem: &Problem,
    limit: u64,
) -> PyResult<(Vec<String>, String)> {
    py.detach(|| told(Tracer::new().with_solutions(limit).problem(&problem.0).map_err(bad_input)?))
}
