//! New puzzles.

use crate::bad_input;
use crate::limits::{Limits, stopped};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use pyo3::prelude::*;
use quadrille::generate::{self, Error, Generator, Offer, Symmetry};
use quadrille::sudoku::{Grid, Symbols};
use quadrille::text::listed;

const SYMMETRIES: [(&str, Symmetry); 6] = [
    ("none", Symmetry::None),
    ("rotate180", Symmetry::Rotate180),
    ("rotate90", Symmetry::Rotate90),
    ("mirror", Symmetry::Mirror),
    ("flip", Symmetry::Flip),
    ("diagonal", Symmetry::Diagonal),
];

fn symmetry_named(name: &str) -> PyResult<Symmetry> {
    let found = SYMMETRIES.into_iter().find(|&(known, _)| known == name);
    found.map(|(_, symmetry)| symmetry).ok_or_else(|| {
        let names = listed(SYMMETRIES.map(|(known, _)| known));
        bad_input(format!("unknown symmetry {name:?}; the symmetries are {names}"))
    })
}

fn unmade(error: Error) -> PyErr {
    match error {
        Error::Stopped(stop) => stopped(stop),
        _ => bad_input(error),
    }
}

/// What new puzzles have to be like.
#[pyclass(frozen, module = "quadrille._native")]
pub struct Request {
    request: generate::Request,
    symmetry: Symmetry,
    distinct: bool,
}

#[pymethods]
impl Request {
    #[new]
    fn new(
        difficulty: Option<&str>,
        rating: Option<(f64, f64)>,
        clues: Option<(usize, usize)>,
        symmetry: &str,
        techniques: &str,
        killer: bool,
        distinct: bool,
    ) -> PyResult<Self> {
        let mut request =
            generate::Request::new().with_techniques(techniques.parse().map_err(bad_input)?);
        if let Some(difficulty) = difficulty {
            request = request.with_difficulty(difficulty.parse().map_err(bad_input)?);
        }
        if let Some((least, most)) = rating {
            request = request.with_rating(least..=most);
        }
        if let Some((fewest, most)) = clues {
            request = request.with_clues(fewest..=most);
        }
        if killer {
            request = request.killer();
        }
        Ok(Self { request, symmetry: symmetry_named(symmetry)?, distinct })
    }
}

/// Threads share the making of a series, and one accepts the offers in order.
#[pyclass(frozen, module = "quadrille._native")]
pub struct Series {
    series: generate::Series,
    symbols: Symbols,
    limits: Py<Limits>,
}

#[pyclass(frozen, module = "quadrille._native")]
pub struct Offers(Vec<Offer>);

#[pymethods]
impl Series {
    #[new]
    fn new(
        py: Python<'_>,
        count: u64,
        seed: u64,
        size: usize,
        rules: &Rules,
        request: &Request,
        limits: Py<Limits>,
    ) -> PyResult<Self> {
        let empty = rules.constrained(Grid::empty(rules.sized(size)?))?;
        if empty != Grid::empty(empty.rules().clone()) {
            return Err(bad_input("constraints: new puzzles cannot start from givens"));
        }
        let make = || {
            let limits = limits.get().for_library();
            let generator = Generator::new(empty.rules().clone(), seed)?.with_limits(limits);
            let generator = generator.with_symmetry(request.symmetry);
            let series = generate::Series::new(generator, request.request.clone(), count)?;
            if request.distinct { series.distinct() } else { Ok(series) }
        };
        let series = limits.get().run(py, || make().map_err(unmade))?;
        Ok(Self { series, symbols: rules.symbols(), limits })
    }

    fn offer(&self, py: Python<'_>, start: u64, stop: u64) -> PyResult<Offers> {
        self.limits.get().run(py, || {
            let offers: Result<_, _> = self.series.offers(start..stop).into_iter().collect();
            offers.map(Offers).map_err(unmade)
        })
    }

    fn accept(&self, py: Python<'_>, offers: &Offers) -> PyResult<Vec<Puzzle>> {
        let accept = |offer: &Offer| {
            let grid = self.series.accept(offer.clone()).map_err(unmade)?;
            Ok(Puzzle::bare(grid, self.symbols.clone()))
        };
        self.limits.get().run(py, || offers.0.iter().map(accept).collect())
    }
}
