//! `quadrille odds`

use super::check::short_cause;
use crate::cli::args::{Format, InputArgs, RunArgs};
use crate::cli::output::Output;
use crate::cli::puzzle::Puzzle;
use crate::cli::sheet::Sheet;
use crate::cli::status::Status;
use crate::cli::{batch, console};
use crate::render::heat;
use crate::sudoku::{self, Candidate, Grid, Round, Solver, solve_in_rounds};
use crate::text::{counted, listed};
use crate::{Limits, Stop};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::time::Duration;

/// About how many solutions `--exact` visits in a few seconds.
const MANY_SOLUTIONS_LOG10: f64 = 7.0;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille odds puzzle.txt
  quadrille odds --exact --format svg draft.txt > odds.svg")]
pub struct Odds {
    /// Give the true share of all solutions that have each digit in each cell
    #[arg(long, conflicts_with = "steps")]
    exact: bool,
    /// Solve in rounds: fill what is certain, and show the fork when nothing is
    #[arg(long)]
    steps: bool,
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Grid, Format::Json, Format::Svg]))]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Odds {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.steps || self.format != Format::Svg, "--steps prints text or JSON, not SVG");
        let sheet = Sheet::default();
        let status = batch::each(&self.input, &self.run, self.format, |puzzle, out| {
            if puzzle.ordinal > 0 && self.format.is_plain() {
                out.line("");
            }
            let shown = if self.steps {
                self.print_rounds(puzzle, out)
            } else {
                self.print_odds(puzzle, &sheet, out)
            };
            let (verdict, status, message) = match shown {
                Ok(true) => return,
                Ok(false) => {
                    ("none", Status::NoSolution, format!("no solution: {}", short_cause(puzzle)))
                }
                Err(stop) => ("unknown", Status::Undecided, format!("cut short: {stop}")),
            };
            match self.format {
                Format::Json => {
                    puzzle.json(out, json!({ "verdict": verdict, "exact": false, "cells": null }))
                }
                Format::Svg => {}
                _ => out.line(verdict),
            }
            puzzle.say(out, message);
            out.worsen(status);
        })?;
        sheet.print();
        Ok(status)
    }

    /// Returns false, having printed nothing, if there is seen to be no solution.
    fn print_odds(
        &self,
        puzzle: &Puzzle<'_>,
        sheet: &Sheet,
        out: &mut Output<'_>,
    ) -> Result<bool, Stop> {
        let grid = puzzle.grid();
        let odds = if self.exact {
            let estimate =
                grid.estimate(0, &Limits::new().with_timeout(Duration::from_millis(100)));
            if estimate.log10() > MANY_SOLUTIONS_LOG10 {
                puzzle.say(
                    out,
                    format_args!("exact odds visit every solution, and the estimate is {estimate}"),
                );
                out.flush();
            }
            grid.exact_odds(&self.run.limits())?
        } else {
            grid.candidates().filter(|masks| !masks.contains(&0)).map(|_| grid.odds())
        };
        let Some(odds) = odds else { return Ok(false) };
        match self.format {
            Format::Svg => sheet.add(puzzle, Some(&odds)),
            Format::Json => {
                let count = odds.solutions.map(|count| count.to_string());
                puzzle.json(
                    out,
                    json!({ "exact": self.exact, "count": count, "cells": cells(&odds) }),
                );
            }
            _ => {
                out.text(&heat::map(console::palette(), grid, puzzle.record.symbols(), &odds));
                out.line(odds.solutions.map_or_else(
                    || "Each cell's chances come from the digits that it can see.".into(),
                    |count| format!("Exact shares of {}.", counted(count, "solution")),
                ));
            }
        }
        Ok(true)
    }

    fn print_rounds(&self, puzzle: &Puzzle<'_>, out: &mut Output<'_>) -> Result<bool, Stop> {
        let limits = self.run.limits();
        let watch = &limits.start();
        if Solver::new().first_solution(puzzle.grid(), watch)?.is_none() {
            return Ok(false);
        }
        let (mut number, mut forked) = (0, false);
        let solved = solve_in_rounds(puzzle.grid(), watch, &mut |round, grid| {
            number += 1;
            let (kind, text, place) = describe(&round, puzzle);
            if self.format == Format::Json {
                let fields = json!({ "round": number, "kind": kind, "text": text, "place": place, "cells": cells(&grid.odds()) });
                puzzle.json(out, fields);
            } else {
                // The first fork is where a player gets stuck, so that is the map to see.
                if matches!(round, Round::Fork(_)) && !std::mem::replace(&mut forked, true) {
                    out.text(&heat::map(
                        console::palette(),
                        grid,
                        puzzle.record.symbols(),
                        &grid.odds(),
                    ));
                }
                out.line(format_args!("Round {number}: {text}"));
            }
            out.flush_if_due();
        })?;
        solved.as_ref().inspect(|solution| self.print_solution(puzzle, solution, out));
        Ok(solved.is_some())
    }

    fn print_solution(&self, puzzle: &Puzzle<'_>, solution: &Grid, out: &mut Output<'_>) {
        let digits = Grid::from_parts(solution.rules().clone(), solution.digits.clone());
        if self.format == Format::Json {
            let fields = json!({ "solution": puzzle.one_line(&digits), "kind": "solved", "cells": cells(&digits.odds()) });
            puzzle.json(out, fields);
        } else {
            out.line("Solved:");
            out.text(&console::palette().grid(
                puzzle.grid(),
                &digits,
                puzzle.record.symbols(),
                &|_| None,
            ));
        }
    }
}

fn cells(odds: &sudoku::Odds) -> Value {
    odds.cells().collect()
}

/// A round's kind, its sentence, and the digits that it writes.
fn describe(round: &Round, puzzle: &Puzzle<'_>) -> (&'static str, String, Vec<String>) {
    let names =
        |moves: &[Candidate]| moves.iter().map(|&one| puzzle.name(one)).collect::<Vec<String>>();
    match round {
        Round::Filled(sure) => {
            ("fill", format!("certain: {}.", names(sure).join(" ")), names(sure))
        }
        Round::Fork(choices) => {
            let digits =
                listed(choices.iter().map(|choice| puzzle.record.symbols().text(choice.digit())));
            let (cell, chance) = (choices[0].cell(), heat::percent(1.0 / choices.len() as f64));
            let first = puzzle.name(choices[0]);
            (
                "fork",
                format!(
                    "nothing is certain. A fork at {cell}: {digits} have {chance} each. Try {first}."
                ),
                vec![first],
            )
        }
        Round::Contradiction(cell) => {
            ("contradiction", format!("a contradiction: no digit fits {cell}."), Vec::new())
        }
        Round::Return(choice) => {
            let text =
                format!("back to the fork at {}. Try {}.", choice.cell(), puzzle.name(*choice));
            ("return", text, names(&[*choice]))
        }
    }
}
