//! Solving by logic. Each call gives the record that its command prints.

use crate::bad_input;
use crate::limits::{Limits, stopped};
use crate::puzzle::Puzzle;
use pyo3::prelude::*;
use quadrille::explain::{Coach, Error, Explainer, Review};
use quadrille::render::svg;
use quadrille::report::{PuzzleReport, json_line};
use quadrille::sudoku::{Candidate, Cell};

pub fn explainer(techniques: &str, limits: &Limits) -> PyResult<Explainer> {
    let techniques = techniques.parse().map_err(bad_input)?;
    Ok(Explainer::new().with_techniques(techniques).with_limits(limits.for_library()))
}

fn unexplained(error: Error) -> PyErr {
    match error {
        Error::Stopped(stop) => stopped(stop),
        _ => bad_input(format!("{error}; check() says how to mend it")),
    }
}

#[pyfunction]
pub fn rate(
    py: Python<'_>,
    puzzle: &Puzzle,
    techniques: &str,
    limits: &Limits,
) -> PyResult<String> {
    limits.run(py, || {
        let rating = explainer(techniques, limits)?.rate(&puzzle.grid).map_err(unexplained)?;
        Ok(json_line(&PuzzleReport::new("", &puzzle.record()).rated(rating)))
    })
}

#[pyfunction]
pub fn explain(
    py: Python<'_>,
    puzzle: &Puzzle,
    techniques: &str,
    limits: &Limits,
) -> PyResult<String> {
    limits.run(py, || {
        let explainer = explainer(techniques, limits)?.with_symbols(puzzle.symbols().clone());
        let explanation = explainer.explain(&puzzle.grid).map_err(unexplained)?;
        Ok(json_line(&PuzzleReport::new("", &puzzle.record()).explained(&explanation, true)))
    })
}

/// A coach who has seen the player's entries, and what is wrong in them.
fn coach(
    puzzle: &Puzzle,
    entries: Option<&Puzzle>,
    techniques: &str,
    limits: &Limits,
) -> PyResult<(Coach, Option<Review>)> {
    let entries = entries.map(|entries| entries.origin.as_entries_in(&puzzle.origin)).transpose();
    let entries = entries.map_err(|error| bad_input(format!("entries: {error}")))?;
    let entries = entries.as_ref().or(puzzle.origin.entries());
    let explainer = explainer(techniques, limits)?.with_symbols(puzzle.symbols().clone());
    let mut coach = explainer.coach(&puzzle.grid).map_err(unexplained)?;
    let review = entries.map(|entries| coach.enter(entries)).transpose().map_err(unexplained)?;
    Ok((coach, review))
}

/// The record, and each step drawn on the candidate grid.
#[pyfunction]
pub fn hint(
    py: Python<'_>,
    puzzle: &Puzzle,
    entries: Option<&Puzzle>,
    level: u8,
    techniques: &str,
    limits: &Limits,
) -> PyResult<(String, String)> {
    limits.run(py, || {
        let (coach, review) = coach(puzzle, entries, techniques, limits)?;
        let (hint, record) = (coach.hint().map_err(unexplained)?, puzzle.record());
        let report = PuzzleReport::new("", &record).hinted(review.as_ref(), &hint, level);
        let figures = (1..).zip(hint.steps()).map(|(number, advice)| {
            let title = format!("{number}. {}", advice.step().technique());
            advice.figure(level, puzzle.symbols(), &title)
        });
        let figures: Vec<String> = figures.collect();
        let picture = if figures.is_empty() {
            puzzle.with_grid(hint.candidates().unwrap_or(coach.position()).clone()).picture(None)
        } else {
            svg::sheet(figures.into_iter()).collect()
        };
        Ok((json_line(&report), picture))
    })
}

#[pyfunction]
pub fn judge(
    py: Python<'_>,
    puzzle: &Puzzle,
    entries: Option<&Puzzle>,
    choice: &str,
    techniques: &str,
    limits: &Limits,
) -> PyResult<String> {
    let size = puzzle.grid.rules().size();
    let candidate = choice.split_once('=').and_then(|(cell, symbol)| {
        let cell = cell.parse().ok().filter(|cell: &Cell| cell.row().max(cell.column()) < size)?;
        Some(Candidate::new(cell, puzzle.symbols().digit_named(symbol.trim(), size)?))
    });
    let candidate = candidate.ok_or_else(|| {
        bad_input(format!("{choice:?} is not a move in this {size}x{size} grid, such as r1c2=2"))
    })?;
    limits.run(py, || {
        let (coach, _) = coach(puzzle, entries, techniques, limits)?;
        let (judgement, record) = (coach.judge(candidate).map_err(unexplained)?, puzzle.record());
        Ok(json_line(&PuzzleReport::new("", &record).judged(None, candidate, &judgement)))
    })
}
