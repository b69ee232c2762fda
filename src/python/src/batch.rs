//! Work on one thread's piece of an array: the digits of many grids, one after another.

use crate::bad_input;
use crate::explain::explainer;
use crate::limits::{Limits, finished, stopped};
use crate::rules::Rules;
use crate::solve::solver;
use pyo3::prelude::*;
use quadrille::explain::Error;
use quadrille::sudoku::{self, Engine, Grid, Verdict};

/// Enough puzzles to keep the vector lanes full, and few enough to stay in the cache.
const SOLVED_AT_ONCE: usize = 2048;

/// The digits of each solution, or zeros, and each puzzle's number of solutions up to 2.
#[pyfunction]
pub fn solve_many(
    py: Python<'_>,
    digits: &[u8],
    size: usize,
    rules: &Rules,
    limits: &Limits,
) -> PyResult<(Vec<u8>, Vec<u8>)> {
    limits.run(py, || {
        let (sized, cells) = (rules.sized(size)?, size * size);
        let mut solver = solver(limits).with_engine(Engine::Simd);
        let mut solutions = Vec::with_capacity(digits.len());
        let mut counts = Vec::with_capacity(digits.len() / cells);
        let mut grids = Vec::with_capacity(SOLVED_AT_ONCE);
        for batch in digits.chunks(SOLVED_AT_ONCE * cells) {
            grids.clear();
            for puzzle in batch.chunks(cells) {
                grids.push(rules.grid(&sized, puzzle)?);
            }
            for verdict in &solver.check_batch(&grids) {
                finished(verdict.stop())?;
                match verdict.solution() {
                    Some(solution) => solutions.extend_from_slice(solution.digits()),
                    None => solutions.resize(solutions.len() + cells, 0),
                }
                counts.push(match verdict {
                    Verdict::Unique(_) => 1,
                    Verdict::Multiple(_) => 2,
                    _ => 0,
                });
            }
        }
        Ok((solutions, counts))
    })
}

/// Each rating and difficulty. Without one solution, they are NaN and the verdict.
#[pyfunction]
pub fn rate_many(
    py: Python<'_>,
    digits: &[u8],
    size: usize,
    rules: &Rules,
    techniques: &str,
    limits: &Limits,
) -> PyResult<(Vec<f64>, Vec<String>)> {
    limits.run(py, || {
        let (sized, explainer) = (rules.sized(size)?, explainer(techniques, limits)?);
        let rate = |puzzle| match explainer.rate(&rules.grid(&sized, puzzle)?) {
            Ok(rating) => Ok((rating.value(), rating.difficulty().to_string())),
            Err(Error::Stopped(stop)) => Err(stopped(stop)),
            Err(error) => Ok((f64::NAN, error.verdict_word().to_owned())),
        };
        digits.chunks(size * size).map(rate).collect()
    })
}

#[pyfunction]
pub fn canonical_many(
    py: Python<'_>,
    digits: &[u8],
    size: usize,
    limits: &Limits,
) -> PyResult<Vec<u8>> {
    limits.run(py, || {
        let rules = sudoku::Rules::new(size).map_err(bad_input)?;
        let mut forms = Vec::with_capacity(digits.len());
        for puzzle in digits.chunks(size * size) {
            limits.check()?;
            let form = Grid::from_digits(rules.clone(), puzzle).and_then(|grid| grid.canonical());
            forms.extend_from_slice(form.map_err(bad_input)?.digits());
        }
        Ok(forms)
    })
}
