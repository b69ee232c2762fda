//! Exact cover. Python has already given every item and colour a name.

use crate::bad_input;
use crate::limits::{Limits, digits_of, finished};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use quadrille::cover::{self, Search};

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
