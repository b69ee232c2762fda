//! The answers of the Solve part: what `check`, `cover`, `count`, `odds` and `hint` print.

use crate::input::{Content, document, picture};
use crate::{Result, json, report_progress};
use quadrille::cover::Problem;
use quadrille::explain::{Advice, Explainer};
use quadrille::format::Record;
use quadrille::render::StepPicture;
use quadrille::render::board::Board;
use quadrille::report::PuzzleReport;
use quadrille::sudoku::{Cell, Solver};
use quadrille::{CountOptions, Limits};
use serde::Serialize;
use std::time::Duration;

/// A browser gives a worker far less memory than the command may use.
const CACHE_BYTES: usize = 256 << 20;

const ESTIMATE_TIME: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct Checked {
    verdict: &'static str,
    headline: &'static str,
    findings: Vec<String>,
    /// The givens that conflict, or the cells in which two solutions differ.
    marked: Vec<usize>,
    solution: Option<Solution>,
}

#[derive(Serialize)]
struct Solution {
    text: String,
    digits: Vec<u8>,
    picture: Option<String>,
}

/// A diagnosis can take far longer than the verdict, so the page asks for each in turn.
pub fn check(content: &Content, diagnose: bool) -> String {
    json(&match content {
        Content::Puzzle(record) => check_puzzle(record, diagnose),
        Content::Problem(problem) => check_problem(problem),
    })
}

fn place(record: &Record, cell: Cell) -> usize {
    cell.row() * record.grid().rules().size() + cell.column()
}

fn check_puzzle(record: &Record, diagnose: bool) -> Checked {
    let (report, mut solver) = (PuzzleReport::new("", record), Solver::new());
    let mut audit = report.audit(solver.check(record.grid()));
    if diagnose {
        audit.diagnose(&mut solver);
    }
    let conflict = audit.conflict().into_iter().flatten().map(|given| given.cell());
    Checked {
        verdict: audit.verdict().word(),
        headline: audit.headline(),
        findings: audit.findings(record.symbols()),
        marked: conflict.chain(audit.differences()).map(|cell| place(record, cell)).collect(),
        solution: audit.verdict().solution().map(|solution| Solution {
            text: report.one_line(solution),
            digits: solution.digits().to_vec(),
            picture: Some(picture(solution, record, None)),
        }),
    }
}

fn check_problem(problem: &Problem) -> Checked {
    let solution = problem.solutions().next().map(|solution| {
        let lines = solution.options().iter().map(|&option| problem.option_text(option) + "\n");
        let text = lines.collect();
        let picture = Board::new(problem).ok().map(|board| board.svg(&[solution]));
        Solution { text, digits: Vec::new(), picture }
    });
    let (verdict, headline) =
        if solution.is_some() { ("solvable", "solvable") } else { ("none", "no solution") };
    let lacking = problem.items_without_options().map(|item| format!("No option covers {item}."));
    Checked { verdict, headline, findings: lacking.collect(), marked: Vec::new(), solution }
}

#[derive(Serialize)]
struct Counted {
    /// A lower bound, if it is not exact.
    digits: String,
    exact: bool,
    estimate: Option<String>,
}

pub fn count(content: &Content, seconds: Option<u64>) -> String {
    let timeout = seconds.map(Duration::from_secs);
    let options = CountOptions::new()
        .with_limits(timeout.into_iter().fold(Limits::new(), Limits::with_timeout))
        .with_threads(1)
        .with_cache_bytes(CACHE_BYTES)
        .with_progress(|share, _| report_progress(share));
    let count = match content {
        Content::Puzzle(record) => record.grid().count(&options),
        Content::Problem(problem) => problem.count(&options),
    };
    let options = CountOptions::new().with_limits(Limits::new().with_timeout(ESTIMATE_TIME));
    let estimate = count.stop().map(|_| match content {
        Content::Puzzle(record) => record.grid().estimate(&options),
        Content::Problem(problem) => problem.estimate(&options),
    });
    json(&Counted {
        digits: count.digits(),
        exact: count.stop().is_none(),
        estimate: estimate.filter(|guess| guess.is_reliable()).map(|guess| guess.to_string()),
    })
}

#[derive(Serialize)]
struct Weighed {
    picture: String,
    /// How many solutions the exact odds are shares of.
    solutions: Option<String>,
}

pub fn odds(record: &Record, exact: bool) -> Result<String> {
    let grid = record.grid();
    let odds = Solver::new().odds(grid, exact)?;
    let odds = odds.ok_or("the puzzle has no solution, and so no odds")?;
    let solutions = odds.solutions().map(|count| count.to_string());
    Ok(json(&Weighed { picture: picture(grid, record, Some(&odds)), solutions }))
}

#[derive(Serialize)]
struct Hinted {
    /// What there is to say of a saved game's own entries.
    review: Option<String>,
    steps: Vec<HintStep>,
    /// The puzzle's digits with the hinted one written in, at the level that tells it.
    digits: Option<Vec<u8>>,
}

#[derive(Serialize)]
struct HintStep {
    technique: String,
    text: String,
    picture: String,
}

pub fn hint(record: &Record, level: u8) -> Result<String> {
    let explainer = Explainer::new().with_symbols(record.symbols().clone());
    let mut coach = explainer.coach(record.grid())?;
    let review = record.entries().map(|entries| coach.enter(entries)).transpose()?;
    let (review, hint) = (review.map(|review| review.text().to_string()), coach.hint()?);
    let advice = hint.steps();
    let step = |advice: &Advice| HintStep {
        technique: advice.step().technique().to_string(),
        text: advice.text(level).into(),
        picture: document(StepPicture::of_advice(advice, level).figure(record.symbols(), "")),
    };
    let mut digits = coach.position().digits().to_vec();
    for placed in advice.iter().flat_map(|advice| advice.step().place()) {
        digits[place(record, placed.cell())] = placed.digit();
    }
    let steps = advice.iter().map(step).collect();
    Ok(json(&Hinted { review, steps, digits: (level == 3).then_some(digits) }))
}
