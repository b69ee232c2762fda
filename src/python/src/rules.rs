//! What the caller says of a puzzle's rules, and reading puzzles under them.

use crate::bad_input;
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use quadrille::format::{self, Layout};
use quadrille::sudoku::{self, Grid, Symbols, Variant};
use std::io::{Cursor, Read};

#[pyclass(frozen, module = "quadrille._native")]
pub struct Rules {
    variants: Vec<Variant>,
    /// The boxes or regions, if they were given.
    shape: Option<sudoku::Rules>,
    symbols: Option<Symbols>,
    constraints: Option<String>,
    ignores_unread: bool,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(
        variants: Vec<String>,
        box_shape: Option<(usize, usize)>,
        regions: Option<&str>,
        symbols: Option<&str>,
        constraints: Option<String>,
        ignore_unread: bool,
    ) -> PyResult<Self> {
        let shape = match (box_shape, regions) {
            (Some(_), Some(_)) => return Err(bad_input("give box or regions, not both")),
            (Some((rows, columns)), None) => Some(sudoku::Rules::boxes(rows, columns)),
            (None, regions) => regions.map(sudoku::Rules::jigsaw),
        };
        let variants = variants.iter().map(|name| name.parse().map_err(bad_input));
        Ok(Self {
            variants: variants.collect::<PyResult<_>>()?,
            shape: shape.transpose().map_err(bad_input)?,
            symbols: symbols.map(str::parse).transpose().map_err(bad_input)?,
            constraints,
            ignores_unread: ignore_unread,
        })
    }

    /// The side of the grid, if the boxes, regions or symbols fix it.
    #[getter]
    fn size(&self) -> Option<usize> {
        self.shape.as_ref().map(sudoku::Rules::size).or_else(|| self.symbols.as_ref()?.size())
    }

    /// `limits` bound the solving of a puzzle that has unread parts.
    fn read(&self, text: PyBackedBytes, limits: Py<Limits>) -> PyResult<Reader> {
        let reader = self.reader(Cursor::new(text))?.with_limits(limits.get().for_library());
        Ok(Reader(reader, limits))
    }

    /// The puzzle with these digits, in reading order.
    fn puzzle(&self, digits: &[u8]) -> PyResult<Puzzle> {
        let grid = self.grid(&self.sized(digits.len().isqrt())?, digits)?;
        Ok(Puzzle::bare(grid, self.symbols()))
    }
}

impl Rules {
    pub fn symbols(&self) -> Symbols {
        self.symbols.clone().unwrap_or_default()
    }

    /// The rules of a grid with this side, but for any constraints.
    pub fn sized(&self, size: usize) -> PyResult<sudoku::Rules> {
        let sizes = [self.size(), self.symbols.as_ref().and_then(Symbols::size)];
        if let Some(other) = sizes.into_iter().flatten().find(|&other| other != size) {
            return Err(bad_input(format!(
                "the grid is {size}x{size}; the box, regions or symbols are for {other}x{other}"
            )));
        }
        let shape = self.shape.clone().map_or_else(|| sudoku::Rules::new(size), Ok);
        let mut variants = self.variants.iter().copied();
        shape
            .and_then(|shape| variants.try_fold(shape, sudoku::Rules::with_variant))
            .map_err(bad_input)
    }

    /// `sized` comes from [`Rules::sized`], so that many grids can share its tables.
    #[inline]
    pub fn grid(&self, sized: &sudoku::Rules, digits: &[u8]) -> PyResult<Grid> {
        self.constrained(Grid::from_digits(sized.clone(), digits).map_err(bad_input)?)
    }

    /// Constraints may be a puzzle in any form, and it is the reader that adds those.
    #[inline]
    pub fn constrained(&self, grid: Grid) -> PyResult<Grid> {
        if self.constraints.is_none() {
            return Ok(grid);
        }
        let line = Layout::Line.text(&grid, &self.symbols());
        let record = self.reader(line.as_bytes())?.next().expect("any text gives a result");
        Ok(record.map_err(|error| bad_input(error.cause()))?.grid().clone())
    }

    fn reader<Text: Read>(&self, text: Text) -> PyResult<format::Reader<Text>> {
        let reader = format::Reader::new(text).keeping_columns();
        let reader = reader.with_variants(self.variants.iter().copied());
        let reader = self.shape.clone().into_iter().fold(reader, format::Reader::with_rules);
        let reader = self.symbols.clone().into_iter().fold(reader, format::Reader::with_symbols);
        let reader = if self.ignores_unread { reader.ignoring_unread() } else { reader };
        let Some(text) = &self.constraints else { return Ok(reader) };
        reader.with_constraints(text).map_err(|error| bad_input(format!("constraints: {error}")))
    }
}

/// The puzzles of a text. It goes on after an error.
#[pyclass(module = "quadrille._native")]
pub struct Reader(format::Reader<Cursor<PyBackedBytes>>, Py<Limits>);

#[pymethods]
impl Reader {
    fn __iter__(reader: PyRef<'_, Self>) -> PyRef<'_, Self> {
        reader
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Puzzle>> {
        let Self(reader, limits) = self;
        let limits = limits.get();
        let failure = |error| limits.check().err().unwrap_or_else(|| bad_input(error));
        let next = || reader.next().transpose().map_err(failure);
        Ok(limits.run(py, next)?.map(Puzzle::from))
    }
}
