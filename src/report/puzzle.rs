//! The fields that name a puzzle, and the simplest records that start with them.

use super::joined::Joined;
use crate::format::{Record, layout};
use crate::sudoku::{Candidate, Grid, Verdict};
use serde::Serialize;

/// Makes the records about one puzzle. Each starts with the fields that name it.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleReport<'a> {
    source: &'a str,
    pub(super) record: &'a Record,
}

#[derive(Serialize)]
pub(super) struct Heading<'a> {
    pub source: &'a str,
    pub line: u64,
    pub id: Option<&'a str>,
    #[serde(rename = "box")]
    pub box_shape: Option<String>,
    pub symbols: String,
    pub puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constraints: Option<String>,
}

impl<'a> PuzzleReport<'a> {
    /// `source` names the file or other input that held the record.
    pub fn new(source: &'a str, record: &'a Record) -> Self {
        Self { source, record }
    }

    /// The puzzle alone, as `generate` gives it.
    pub fn puzzle(self) -> impl Serialize {
        self.heading()
    }

    /// The puzzle with the answer key that came with it, as `show` gives it.
    pub fn shown(self) -> impl Serialize {
        #[derive(Serialize)]
        struct Shown {
            solution: Option<String>,
        }
        self.with(Shown { solution: self.record.key().map(|key| self.one_line(key)) })
    }

    /// What `solve` gives.
    pub fn solved(self, verdict: &Verdict) -> impl Serialize {
        #[derive(Serialize)]
        struct Solved {
            solution: Option<String>,
            verdict: &'static str,
        }
        let solution = verdict.solution().map(|solution| self.one_line(solution));
        self.with(Solved { solution, verdict: verdict.word() })
    }

    /// A request that makes no sense for this puzzle.
    pub fn refused(self, error: String) -> impl Serialize {
        #[derive(Serialize)]
        struct Refused {
            verdict: &'static str,
            error: String,
        }
        self.with(Refused { verdict: "error", error })
    }

    /// A grid on one line, in the puzzle's own symbols.
    pub fn one_line(self, grid: &Grid) -> String {
        layout::one_line(grid, self.record.symbols())
    }

    pub(super) fn names(self, candidates: &[Candidate]) -> Vec<String> {
        candidates.iter().map(|&candidate| self.record.symbols().name(candidate)).collect()
    }

    pub(super) fn with<Fields>(self, fields: Fields) -> Joined<Heading<'a>, Fields> {
        Joined { first: self.heading(), second: fields }
    }

    pub(super) fn heading(self) -> Heading<'a> {
        let (record, grid) = (self.record, self.record.grid());
        let digits = 1..=grid.size() as u8;
        Heading {
            source: self.source,
            line: record.line(),
            id: record.id(),
            box_shape: grid.rules().box_shape().map(|(rows, columns)| format!("{rows}x{columns}")),
            symbols: digits.filter_map(|digit| record.symbols().symbol(digit)).collect(),
            puzzle: self.one_line(grid),
            constraints: (!grid.rules().is_classic()).then(|| grid.to_constraint_string()),
        }
    }
}
