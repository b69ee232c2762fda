//! The compiled half of the Python package. It takes plain values, calls the library with the
//! interpreter's lock released, and gives plain values or the command's JSON records back.
//! The half in `../quadrille` gives all that Python's manners.

mod batch;
mod cover;
mod explain;
mod generate;
mod limits;
mod puzzle;
mod rules;
mod solve;
mod trace;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::{canonical_many, rate_many, solve_many},
        cover::{Builder, Covers, Problem},
        explain::{explain, hint, judge, rate},
        generate::{Offers, Request, Series},
        limits::Limits,
        puzzle::Puzzle,
        rules::{Reader, Rules},
        solve::{Solutions, Verdict, candidates, check, count, odds, sample, solve},
        trace::{trace_problem, trace_puzzle},
    };
}

/// Every refusal by the library is a `ValueError`.
fn bad_input(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
