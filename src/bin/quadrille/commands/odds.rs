//! `quadrille odds`

use crate::args::{Format, InputArgs, RunArgs};
use crate::entries::{Entries, EntriesArgs, review};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::steps::report_error;
use crate::{batch, console};
use anyhow::{Result, ensure};
use quadrille::explain::{Explainer, Review};
use quadrille::render::svg;
use quadrille::report::with_wrong_entries;
use quadrille::sudoku::{Grid, Round, Solver};
use quadrille::text::counted;
use quadrille::{CountOptions, Stop};

/// About how many solutions `--exact` visits in a few seconds.
const MANY_SOLUTIONS_LOG10: f64 = 7.0;

/// The work spent on finding out whether there are that many.
const ESTIMATE_NODES: u64 = 500_000;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille odds puzzle.txt
  quadrille odds --exact --format svg draft.txt > odds.svg")]
pub struct Odds {
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Grid, Format::Json, Format::Svg]))]
    format: Format,
    /// Give the true share of all solutions that have each digit in each cell
    #[arg(long, conflicts_with = "steps")]
    exact: bool,
    /// Solve in rounds: fill what is certain, and show the fork when nothing is
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    input: InputArgs,
}

/// A puzzle with a player's entries written in.
struct Position {
    grid: Grid,
    review: Option<Review>,
}

impl Odds {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.steps || self.format != Format::Svg, "--steps prints text or JSON, not SVG");
        let entries = self.entries.read(&self.input)?;
        batch::each(&self.input, &self.run, Printing::begin(self.format, &[]), |puzzle, out| {
            if puzzle.ordinal > 0 && self.format.is_plain() {
                out.line("");
            }
            let position = match self.position(puzzle, entries.as_ref(), out) {
                Ok(position) => position,
                Err(error) => return report_error(&error, puzzle, out),
            };
            let shown = if self.steps {
                self.print_rounds(&position, puzzle, out)
            } else {
                self.print_odds(&position, puzzle, out)
            };
            if shown == Ok(true) {
                return;
            }
            match self.format {
                Format::Json => out.json(puzzle.report().no_odds(shown.err())),
                Format::Svg => {}
                _ => out.line(if shown.is_ok() { "none" } else { "unknown" }),
            }
            match shown {
                Ok(_) => puzzle.say_unsolvable(out),
                Err(stop) => {
                    puzzle.say(out, format_args!("cut short: {stop}"));
                    out.worsen(Status::Undecided);
                }
            }
        })
    }

    fn position(
        &self,
        puzzle: &Puzzle<'_>,
        entries: Option<&Entries>,
        out: &mut Output<'_>,
    ) -> Result<Position> {
        let Some(entries) = entries else {
            return Ok(Position { grid: puzzle.grid().clone(), review: None });
        };
        let entries = entries.in_puzzle(puzzle)?;
        let explainer = Explainer::new().with_symbols(puzzle.symbols().clone());
        let mut coach = explainer.with_limits(puzzle.limits()).coach(puzzle.grid())?;
        let review = Some(review(&mut coach, &entries, puzzle, out)?);
        Ok(Position { grid: coach.position().clone(), review })
    }

    /// Returns false, having printed nothing, if there is seen to be no solution.
    fn print_odds(
        &self,
        position: &Position,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) -> Result<bool, Stop> {
        let grid = &position.grid;
        if self.exact {
            let limits = puzzle.limits().with_node_budget(ESTIMATE_NODES);
            let estimate = grid.estimate(&CountOptions::new().with_limits(limits));
            if estimate.log10() > MANY_SOLUTIONS_LOG10 {
                puzzle.say(
                    out,
                    format_args!("exact odds visit every solution, and the estimate is {estimate}"),
                );
                out.flush_if_turn();
            }
        }
        let odds = Solver::new().with_limits(puzzle.limits()).odds(grid, self.exact)?;
        let Some(odds) = odds else { return Ok(false) };
        match self.format {
            Format::Svg => {
                puzzle.draw(out, &svg::figure(grid, puzzle.symbols(), &puzzle.title(), Some(&odds)))
            }
            Format::Json => {
                out.json(with_wrong_entries(puzzle.report().odds(&odds), position.review.as_ref()))
            }
            _ => {
                out.text(&console::palette().heat_map(grid, puzzle.symbols(), &odds));
                out.line(odds.solutions().map_or_else(
                    || "Each cell's chances come from the digits that it can see.".into(),
                    |count| format!("Exact shares of {}.", counted(count, "solution")),
                ));
            }
        }
        Ok(true)
    }

    fn print_rounds(
        &self,
        position: &Position,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) -> Result<bool, Stop> {
        let (mut number, mut forked) = (0, false);
        let mut solver = Solver::new().with_limits(puzzle.limits());
        let solved = solver.solve_in_rounds(&position.grid, |round, grid| {
            number += 1;
            if self.format == Format::Json {
                out.json(puzzle.report().round(number, &round, grid));
            } else {
                // The first fork is where a player gets stuck, so that is the map to see.
                if matches!(round, Round::Fork(_)) && !std::mem::replace(&mut forked, true) {
                    out.text(&console::palette().heat_map(grid, puzzle.symbols(), &grid.odds()));
                }
                out.line(format_args!("Round {number}: {}", round.text(puzzle.symbols())));
            }
            out.flush_if_due();
        })?;
        let Some(solution) = solved else { return Ok(false) };
        if self.format == Format::Json {
            out.json(with_wrong_entries(
                puzzle.report().last_round(&solution),
                position.review.as_ref(),
            ));
        } else {
            out.line("Solved:");
            puzzle.print_frame(out, &solution);
        }
        Ok(true)
    }
}
