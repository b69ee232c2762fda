//! Solving, checking and counting one puzzle.

use crate::limits::{Limits, digits_of, finished, stopped};
use crate::puzzle::Puzzle;
use pyo3::prelude::*;

use quadrille::render::svg;
use quadrille::report::{PuzzleReport, json_line};
use quadrille::sudoku::{self, Grid, Solver};

pub fn solver(limits: &Limits) -> Solver {
    Solver::new().with_limits(limits.for_library())
}

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: &Puzzle, limits: &Limits) -> PyResult<Option<Puzzle>> {
    limits.run(py, || {
        let verdict = solver(limits).solve(&puzzle.grid);
        finished(verdict.stop())?;
        Ok(verdict.solution().map(|solution| puzzle.with_grid(solution.clone())))
    })
}

#[pyfunction]
pub fn check(py: Python<'_>, puzzle: &Puzzle, limits: &Limits) -> PyResult<Verdict> {
    limits.run(py, || {
        let verdict = solver(limits).check(&puzzle.grid);
        finished(verdict.stop())?;
        Ok(Verdict { puzzle: puzzle.clone(), verdict })
    })
}

#[pyclass(frozen, module = "quadrille._native")]
pub struct Verdict {
    puzzle: Puzzle,
    verdict: sudoku::Verdict,
}

#[pymethods]
impl Verdict {
    #[getter]
    fn word(&self) -> &'static str {
        self.verdict.word()
    }

    #[getter]
    fn is_sound(&self) -> bool {
        PuzzleReport::new("", &self.puzzle.record()).audit(self.verdict.clone()).is_sound()
    }

    #[getter]
    fn solutions(&self) -> Vec<Puzzle> {
        let found: Vec<&Grid> = match &self.verdict {
            sudoku::Verdict::Multiple(two) => two.iter().collect(),
            verdict => verdict.solution().into_iter().collect(),
        };
        found.into_iter().map(|solution| self.puzzle.with_grid(solution.clone())).collect()
    }

    /// The audit's record, and its findings in sentences.
    fn audit(
        &self,
        py: Python<'_>,
        minimal: bool,
        limits: &Limits,
    ) -> PyResult<(String, Vec<String>)> {
        limits.run(py, || {
            let record = self.puzzle.record();
            let report = PuzzleReport::new("", &record);
            let (mut audit, mut solver) = (report.audit(self.verdict.clone()), solver(limits));
            audit.diagnose(&mut solver);
            if minimal {
                audit.find_spare_clues(&mut solver);
            }
            finished(audit.stop())?;
            Ok((json_line(&report.checked(&audit)), audit.findings(self.puzzle.symbols())))
        })
    }
}

/// The record of the true candidates and their picture, unless there is no solution.
#[pyfunction]
pub fn candidates(
    py: Python<'_>,
    puzzle: &Puzzle,
    limits: &Limits,
) -> PyResult<Option<(String, String)>> {
    limits.run(py, || {
        let found = solver(limits).true_candidates(&puzzle.grid);
        finished(found.stop())?;
        let record = json_line(&PuzzleReport::new("", &puzzle.record()).candidates(&found));
        let figure = found.figure(puzzle.symbols(), puzzle.origin.id().unwrap_or_default());
        Ok((!found.is_empty()).then(|| (record, svg::sheet([figure].into_iter()).collect())))
    })
}

#[pyclass(module = "quadrille._native")]
pub struct Solutions {
    puzzle: Puzzle,
    search: sudoku::Solutions,
    limits: Py<Limits>,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle, limits: Py<Limits>) -> Self {
        let search = py.detach(|| puzzle.grid.solutions()).with_limits(limits.get().for_library());
        Self { puzzle: puzzle.clone(), search, limits }
    }

    fn __iter__(solutions: PyRef<'_, Self>) -> PyRef<'_, Self> {
        solutions
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Puzzle>> {
        let solution = self.limits.get().run(py, || Ok(self.search.next()))?;
        finished(self.search.stop())?;
        Ok(solution.map(|solution| self.puzzle.with_grid(solution)))
    }
}

#[pyfunction]
pub fn count(
    py: Python<'_>,
    puzzle: &Puzzle,
    limit: Option<u64>,
    threads: usize,
    limits: &Limits,
) -> PyResult<String> {
    limits.run(py, || digits_of(&puzzle.grid.count(&limits.for_count(limit).with_threads(threads))))
}

#[pyfunction]
pub fn sample(
    py: Python<'_>,
    puzzle: &Puzzle,
    size: usize,
    seed: u64,
    threads: usize,
    limits: &Limits,
) -> PyResult<Vec<Puzzle>> {
    limits.run(py, || {
        let options = limits.for_count(None).with_seed(seed).with_threads(threads);
        let sample = puzzle.grid.sample(size, &options);
        finished(sample.stop())?;
        Ok(sample.solutions().iter().map(|solution| puzzle.with_grid(solution.clone())).collect())
    })
}

/// The record of the odds and their picture, unless there is seen to be no solution.
#[pyfunction]
pub fn odds(
    py: Python<'_>,
    puzzle: &Puzzle,
    exact: bool,
    limits: &Limits,
) -> PyResult<Option<(String, String)>> {
    limits.run(py, || {
        let (grid, record) = (&puzzle.grid, puzzle.record());
        let odds = solver(limits).odds(grid, exact).map_err(stopped)?;
        let report = PuzzleReport::new("", &record);
        Ok(odds.map(|odds| (json_line(&report.odds(&odds)), puzzle.picture(Some(&odds)))))
    })
}
