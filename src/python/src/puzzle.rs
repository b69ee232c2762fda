//! A grid, with the way that it was written.

use crate::bad_input;
use crate::limits::Limits;
use pyo3::prelude::*;
use quadrille::format::{Layout, Record, Site};
use quadrille::render::svg;
use quadrille::sudoku::{Grid, Odds, Rules, Solver, Symbols};
use std::sync::Arc;

/// A puzzle or a solution.
#[pyclass(frozen, module = "quadrille._native")]
#[derive(Clone)]
pub struct Puzzle {
    pub grid: Grid,
    /// The record that it came from, which has its name, symbols, layout and answer key.
    pub origin: Arc<Record>,
}

impl From<Record> for Puzzle {
    fn from(record: Record) -> Self {
        Self { grid: record.grid().clone(), origin: Arc::new(record) }
    }
}

impl Puzzle {
    /// A puzzle that was made rather than read.
    pub fn bare(grid: Grid, symbols: Symbols) -> Self {
        Record::new(grid, symbols, 1).into()
    }

    /// Another grid, to be written as this one is.
    pub fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, origin: Arc::clone(&self.origin) }
    }

    pub fn symbols(&self) -> &Symbols {
        self.origin.symbols()
    }

    /// The grid as a record, for a report about it.
    pub fn record(&self) -> Record {
        self.origin.with_grid(self.grid.clone())
    }

    pub fn picture(&self, odds: Option<&Odds>) -> String {
        let title = self.origin.id().unwrap_or_default();
        svg::sheet([svg::figure(&self.grid, self.symbols(), title, odds)].into_iter()).collect()
    }
}

#[pymethods]
impl Puzzle {
    #[getter]
    fn size(&self) -> usize {
        self.grid.rules().size()
    }

    #[getter]
    fn digits(&self) -> &[u8] {
        self.grid.digits()
    }

    /// Whether its digits say all there is to say: it has the usual rules and no pencil marks.
    #[getter]
    fn is_plain(&self) -> bool {
        let plain =
            Rules::new(self.size()).and_then(|rules| Grid::from_digits(rules, self.digits()));
        plain.is_ok_and(|plain| plain == self.grid)
    }

    #[getter]
    fn id(&self) -> Option<&str> {
        self.origin.id()
    }

    #[getter]
    fn line(&self) -> u64 {
        self.origin.line()
    }

    #[getter]
    fn key(&self) -> Option<Self> {
        self.origin.key().map(|key| self.with_grid(key.clone()))
    }

    #[getter]
    fn columns(&self) -> Vec<(&str, &str)> {
        self.origin.columns().collect()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.origin.warnings().to_vec()
    }

    fn text(&self) -> String {
        self.origin.layout().text(&self.grid, self.symbols()).trim_end().into()
    }

    /// It reads back with its rules and symbols.
    fn one_line(&self) -> String {
        self.record().text(Layout::Line).trim_end().into()
    }

    fn link(&self, py: Python<'_>, site: &str, limits: &Limits) -> PyResult<String> {
        let known = Site::ALL.into_iter().find(|known| known.name() == site);
        let names = Site::ALL.map(Site::name).join(", ");
        let site = known.ok_or_else(|| bad_input(format!("site: expected one of {names}")))?;
        limits.run(py, || {
            let mut solver = Solver::new().with_limits(limits.for_library());
            self.record().link_with_answer(site, &mut solver).map_err(bad_input)
        })
    }

    fn svg(&self) -> String {
        self.picture(None)
    }

    fn canonical(&self, py: Python<'_>) -> PyResult<Self> {
        let form = py.detach(|| self.grid.canonical()).map_err(bad_input)?;
        Ok(Self::bare(form, Symbols::default()))
    }

    fn has_grid_of(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}
