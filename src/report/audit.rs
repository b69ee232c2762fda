//! The record that `check` gives.

use super::puzzle::PuzzleReport;
use crate::audit::Audit;
use crate::sudoku::{Candidate, Cell, Constraint, Verdict};
use serde::Serialize;

#[derive(Serialize)]
struct Checked {
    verdict: &'static str,
    #[serde(flatten)]
    diagnosis: Option<Diagnosis>,
    #[serde(flatten)]
    constraints: Option<Constraints>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong_key: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key_error: Option<String>,
}

/// A list is null if the search for it was cut short.
#[derive(Serialize)]
#[serde(untagged)]
enum Diagnosis {
    None {
        conflict: Option<Vec<String>>,
        typos: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        wrong_marks: Option<Vec<String>>,
    },
    Multiple {
        solutions: [String; 2],
        differ: Vec<String>,
        add: Option<Vec<String>>,
    },
    Unique {
        spare: Option<Vec<String>>,
    },
}

/// The same, for a puzzle that has cages, lines or other marks.
#[derive(Serialize)]
#[serde(untagged)]
enum Constraints {
    None { conflict_constraints: Option<Vec<String>> },
    Unique { spare_constraints: Option<Vec<String>> },
}

impl<'a> PuzzleReport<'a> {
    /// Starts the audit of the puzzle and its answer key, given the puzzle's verdict.
    #[inline]
    pub fn audit(self, verdict: Verdict) -> Audit<'a> {
        let audit = Audit::new(self.record.grid(), verdict);
        match self.record.key().map(Ok).or(self.record.key_error().map(Err)) {
            Some(key) => audit.with_key(key),
            None => audit,
        }
    }

    /// What `check` gives.
    pub fn checked(self, audit: &Audit<'_>) -> impl Serialize {
        let cells = |cells: &[Cell]| -> Vec<String> { cells.iter().map(Cell::to_string).collect() };
        let names = |list: Option<&[Candidate]>| list.map(|list| self.names(list));
        let diagnosis = match audit.verdict() {
            Verdict::None => Some(Diagnosis::None {
                conflict: names(audit.conflict()),
                typos: names(audit.typos().as_deref()),
                wrong_marks: audit.wrong_marks().map(cells),
            }),
            Verdict::Multiple(two) => Some(Diagnosis::Multiple {
                solutions: two.each_ref().map(|solution| self.one_line(solution)),
                differ: cells(&audit.differences()),
                add: names(audit.settling_clues()),
            }),
            Verdict::Unique(_) if audit.spare_clues().is_some() || audit.stop().is_some() => {
                Some(Diagnosis::Unique { spare: names(audit.spare_clues()) })
            }
            _ => None,
        };
        let named =
            |list: Option<&[Constraint]>| Some(list?.iter().map(Constraint::to_string).collect());
        let constraints = match diagnosis {
            _ if audit.puzzle().rules().constraints().is_empty() => None,
            Some(Diagnosis::None { .. }) => Some(Constraints::None {
                conflict_constraints: named(audit.conflicting_constraints()),
            }),
            Some(Diagnosis::Unique { .. }) => {
                Some(Constraints::Unique { spare_constraints: named(audit.spare_constraints()) })
            }
            _ => None,
        };
        self.with(Checked {
            constraints,
            verdict: audit.verdict().word(),
            diagnosis,
            wrong_key: audit.wrong_key().map(cells),
            key_error: audit.key_error().map(|error| error.cause().into()),
        })
    }
}
