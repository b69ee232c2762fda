//! Exact cover. Python has already given every item and colour a name.

use crate::bad_input;
use crate::limits::{Limits, digits_of, finished};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use quadrille::cover::model::{Model, Pieces};
use quadrille::cover::{self, Search};
use std::num::NonZeroUsize;

#[pyclass(module = "quadrille._native")]
pub struct Builder(cover::Builder);

#[pymethods]
impl Builder {
    #[new]
    fn new(primary: Vec<PyBackedStr>, secondary: Vec<PyBackedStr>) -> PyResult<Self> {
        cover::Builder::new(primary, secondary).map(Self).map_err(bad_input)
    }

    fn add_option(&mut self, items: Vec<PyBackedStr>) -> PyResult<usize> {
        self.0.add_option(items).map_err(bad_input)
    }

    /// Leaves the builder empty.
    fn build(&mut self) -> Problem {
        Problem(std::mem::take(&mut self.0).build())
    }
}

#[pyclass(frozen, module = "quadrille._native")]
pub struct Problem(pub cover::Problem);

#[pymethods]
impl Problem {
    /// The problem in a text, and any warnings about it.
    #[staticmethod]
    fn read(py: Python<'_>, text: &[u8]) -> PyResult<(Self, Vec<String>)> {
        py.detach(|| {
            let mut warnings = Vec::new();
            let problem = cover::Problem::read_with_warnings(text, |text| warnings.push(text));
            Ok((Self(problem.map_err(bad_input)?), warnings))
        })
    }

    /// A tiling, and any warning that it has no solution.
    #[staticmethod]
    fn tiling(
        py: Python<'_>,
        board: &str,
        pieces: &str,
        copies: Option<&str>,
        up_to_symmetry: bool,
        one_sided: bool,
    ) -> PyResult<(Self, Vec<String>)> {
        let board = board.parse().map_err(|error| bad_input(format!("board: {error}")))?;
        let pieces: Pieces =
            pieces.parse().map_err(|error| bad_input(format!("pieces: {error}")))?;
        let copies = copies.map(str::parse).transpose();
        let copies = copies.map_err(|error| bad_input(format!("copies: {error}")))?;
        let pieces = copies.into_iter().fold(pieces, Pieces::with_copies);
        let pieces = if one_sided { pieces.one_sided() } else { pieces };
        let make = if up_to_symmetry { Model::tiling_up_to_symmetry } else { Model::tiling };
        let model = py.detach(|| make(&board, &pieces)).map_err(bad_input)?;
        let warnings = model.warning().into_iter().map(String::from).collect();
        Ok((Self(model.into_problem()), warnings))
    }

    fn option(&self, option: usize) -> Option<Vec<String>> {
        let words = || self.0.option_text(option).split_terminator(' ').map(String::from).collect();
        (option < self.0.option_count()).then(words)
    }

    /// If it is cut short, the exception's `best` has the best that were found.
    fn cheapest(
        &self,
        py: Python<'_>,
        count: NonZeroUsize,
        limits: &Limits,
    ) -> PyResult<Vec<(u64, Vec<usize>)>> {
        let mut search =
            self.0.cheapest(count).map_err(bad_input)?.with_limits(limits.for_library());
        let mut best = Vec::new();
        let outcome = limits.run(py, || {
            best.extend(
                search.by_ref().map(|(cost, solution)| (cost, solution.options().to_vec())),
            );
            finished(search.stop())
        });
        match outcome {
            Ok(()) => Ok(best),
            Err(error) => {
                error.value(py).setattr("best", best)?;
                Err(error)
            }
        }
    }

    fn sample(
        &self,
        py: Python<'_>,
        size: usize,
        seed: u64,
        threads: usize,
        limits: &Limits,
    ) -> PyResult<Vec<Vec<usize>>> {
        limits.run(py, || {
            let options = limits.for_count(None).with_seed(seed).with_threads(threads);
            let sample = self.0.sample(size, &options);
            finished(sample.stop())?;
            Ok(sample.solutions().iter().map(|solution| solution.options().to_vec()).collect())
        })
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn solutions(&self, py: Python<'_>, limits: Py<Limits>) -> Covers {
        let search = py.detach(|| self.0.solutions()).with_limits(limits.get().for_library());
        Covers { search, limits }
    }

    fn count(
        &self,
        py: Python<'_>,
        limit: Option<u64>,
        threads: usize,
        limits: &Limits,
    ) -> PyResult<String> {
        limits.run(py, || digits_of(&self.0.count(&limits.for_count(limit).with_threads(threads))))
    }
}

/// A lazy iterator of solutions, each a list of option indices in rising order.
#[pyclass(module = "quadrille._native")]
pub struct Covers {
    search: Search,
    limits: Py<Limits>,
}

#[pymethods]
impl Covers {
    fn __iter__(covers: PyRef<'_, Self>) -> PyRef<'_, Self> {
        covers
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Vec<usize>>> {
        let solution = self.limits.get().run(py, || Ok(self.search.next()))?;
        finished(self.search.stop())?;
        Ok(solution.map(|solution| solution.options().to_vec()))
    }
}
