//! The records that `odds` gives.

use super::puzzle::PuzzleReport;
use crate::Stop;
use crate::sudoku::{Grid, Odds, Round};
use serde::Serialize;

/// For each cell, each digit's chance.
type Chances = Vec<Vec<f64>>;

fn chances(odds: &Odds) -> Chances {
    odds.cells().map(Vec::from).collect()
}

impl PuzzleReport<'_> {
    /// What `odds` gives.
    pub fn odds(self, odds: &Odds) -> impl Serialize {
        #[derive(Serialize)]
        struct Weighed {
            exact: bool,
            count: Option<String>,
            cells: Chances,
        }
        let count = odds.solutions().map(|count| count.to_string());
        self.with(Weighed { exact: count.is_some(), count, cells: chances(odds) })
    }

    /// There are no odds: the puzzle has no solution, or `stop` cut the work short.
    pub fn no_odds(self, stop: Option<Stop>) -> impl Serialize {
        #[derive(Serialize)]
        struct NoOdds {
            verdict: &'static str,
            exact: bool,
            cells: Option<Chances>,
        }
        let verdict = if stop.is_some() { "unknown" } else { "none" };
        self.with(NoOdds { verdict, exact: false, cells: None })
    }

    /// Round `number` of `odds --steps`, which was decided on `grid`.
    pub fn round(self, number: usize, round: &Round, grid: &Grid) -> impl Serialize {
        #[derive(Serialize)]
        struct Played {
            round: usize,
            kind: &'static str,
            text: String,
            place: Vec<String>,
            cells: Chances,
        }
        self.with(Played {
            round: number,
            kind: match round {
                Round::Filled(_) => "fill",
                Round::Fork(_) => "fork",
                Round::Contradiction(_) => "contradiction",
                Round::Return(_) => "return",
            },
            text: round.text(self.record.symbols()),
            place: self.names(round.place()),
            cells: chances(&grid.odds()),
        })
    }

    /// The last record of `odds --steps`.
    pub fn last_round(self, solution: &Grid) -> impl Serialize {
        #[derive(Serialize)]
        struct Finished {
            solution: String,
            kind: &'static str,
            cells: Chances,
        }
        let cells = chances(&solution.odds());
        self.with(Finished { solution: self.one_line(solution), kind: "solved", cells })
    }
}
