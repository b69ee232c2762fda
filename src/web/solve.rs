//! The searches of the Solve part. Each answer has the `record` that the command prints as JSON,
//! and beside it the words and pictures that the command would print in its other formats.

use crate::input::{Content, Input};
use crate::{Result, json, report_progress};
use quadrille::cover::Problem;
use quadrille::explain::Explainer;
use quadrille::format::{Layout, Record, Site};
use quadrille::render::board::Board;
use quadrille::render::svg;
use quadrille::report::{ProblemReport, PuzzleReport};
use quadrille::sudoku::{Cell, Solver, Verdict};
use quadrille::{CountOptions, Limits};
use serde_json::{Value, json};
use std::time::Duration;

/// A browser gives a worker far less memory than the command may use.
const CACHE_BYTES: usize = 256 << 20;

const ESTIMATE_TIME: Duration = Duration::from_secs(1);

/// A diagnosis can take far longer than the verdict, so the page asks for each in turn.
pub fn check(content: &Content, diagnose: bool) -> String {
    json(&match content {
        Content::Puzzle(record) => check_puzzle(record, diagnose),
        Content::Problem(problem) => check_problem(problem),
    })
}

fn check_puzzle(record: &Record, diagnose: bool) -> Value {
    let (report, mut solver) = (PuzzleReport::new("", record), Solver::new());
    let mut audit = report.audit(solver.check(record.grid()));
    if diagnose {
        audit.diagnose(&mut solver);
    }
    let (mut headline, mut findings) = (audit.headline(), audit.findings(record.symbols()));
    if !record.unread().is_empty() && !matches!(audit.verdict(), Verdict::Unique(_)) {
        findings.insert(0, format!("What was read has {headline}."));
        headline = "not all of it was read";
    }
    let constraints = record.grid().rules().constraints();
    let conflicting = audit.conflicting_constraints().unwrap_or_default();
    let guilty = (0..constraints.len()).filter(|&at| conflicting.contains(&constraints[at]));
    let typos = audit.likely_typos().into_iter().map(|given| given.cell().to_string());
    json!({
        "record": report.checked(&audit),
        "headline": headline,
        "findings": findings,
        "likelyTypos": typos.collect::<Vec<_>>(),
        "guilty": guilty.collect::<Vec<_>>(),
        "solution": audit.verdict().solution().map(|solution| {
            json!({ "text": report.one_line(solution), "digits": solution.digits() })
        }),
    })
}

fn check_problem(problem: &Problem) -> Value {
    let report = ProblemReport::new("");
    let Some(solution) = problem.solutions().next() else {
        let lacking =
            problem.items_without_options().map(|item| format!("No option covers {item}."));
        let findings: Vec<String> = lacking.collect();
        return json!({ "record": report.unsolved(None), "headline": "no solution", "findings": findings });
    };
    let lines = solution.options().iter().map(|&option| problem.option_text(option) + "\n");
    let picture = Board::new(problem).ok().map(|board| board.svg(std::slice::from_ref(&solution)));
    json!({
        "record": report.solved(problem, &solution),
        "headline": "solvable",
        "findings": [],
        "solution": { "text": lines.collect::<String>(), "picture": picture },
    })
}

pub fn candidates(record: &Record) -> String {
    json(&PuzzleReport::new("", record).candidates(&Solver::new().true_candidates(record.grid())))
}

pub fn count(content: &Content, seconds: Option<u64>) -> String {
    let timeout = seconds.map(Duration::from_secs);
    let options = CountOptions::new()
        .with_limits(timeout.into_iter().fold(Limits::new(), Limits::with_timeout))
        .with_cache_bytes(CACHE_BYTES)
        .with_progress(|share, so_far| report_progress(share, &so_far.digits()));
    let briefly = CountOptions::new().with_limits(Limits::new().with_timeout(ESTIMATE_TIME));
    let (record, estimate) = match content {
        Content::Puzzle(record) => {
            let count = record.grid().count(&options);
            let estimate = count.stop().map(|_| record.grid().estimate(&briefly));
            (json!(PuzzleReport::new("", record).counted(&count)), estimate)
        }
        Content::Problem(problem) => {
            let count = problem.count(&options);
            let estimate = count.stop().map(|_| problem.estimate(&briefly));
            (json!(ProblemReport::new("").counted(problem, &count)), estimate)
        }
    };
    let estimate = estimate.filter(|guess| guess.is_reliable()).map(|guess| guess.to_string());
    json(&json!({ "record": record, "estimate": estimate }))
}

fn picture(figure: String) -> String {
    svg::sheet([figure].into_iter()).collect()
}

pub fn odds(record: &Record, exact: bool) -> Result<String> {
    let odds = Solver::new().odds(record.grid(), exact)?;
    let odds = odds.ok_or("the puzzle has no solution, and so no odds")?;
    Ok(json(&json!({
        "record": PuzzleReport::new("", record).odds(&odds),
        "picture": picture(svg::figure(record.grid(), record.symbols(), "", Some(&odds))),
    })))
}

pub fn hint(input: &Input, level: u8) -> Result<String> {
    let document = input.document();
    let record = document.puzzle(input.number)?;
    let (symbols, entries) = (record.symbols(), document.entries(record)?);
    let mut coach = Explainer::new().with_symbols(symbols.clone()).coach(record.grid())?;
    let review = entries.map(|entries| coach.enter(&entries)).transpose()?;
    let hint = coach.hint()?;

    let remarks = review.iter().map(|review| review.text()).chain(hint.headline());
    let figures = hint.steps().iter().map(|step| step.figure(level, symbols, ""));
    let place = |cell: Cell| cell.row() * record.grid().rules().size() + cell.column();
    let placed = hint.steps().iter().flat_map(|advice| advice.step().place()).next();
    Ok(json(&json!({
        "record": PuzzleReport::new("", record).hinted(review.as_ref(), &hint, level),
        "remarks": remarks.collect::<Vec<_>>(),
        "pictures": figures.map(picture).collect::<Vec<_>>(),
        "placed": placed.map(|one| json!({ "cells": [place(one.cell())], "digit": one.digit() })),
    })))
}

/// A link, if `format` names a site, and otherwise the puzzle's text.
pub fn write(record: &Record, format: &str) -> Result<String> {
    Ok(json(&match Site::ALL.into_iter().find(|site| site.name() == format) {
        Some(site) => record.link_with_answer(site, &mut Solver::new())?,
        None => record.text(Layout::Line).trim_end().to_owned(),
    }))
}
