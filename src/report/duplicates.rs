//! The records of `canon`, `check --duplicates` and `--with`.

use super::joined::Joined;
use super::puzzle::PuzzleReport;
use crate::audit::Audit;
use crate::collection::{Labels, Likeness};
use crate::sudoku::Grid;
use serde::Serialize;

/// How a puzzle repeats an earlier one, and where that one stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Repeat {
    kind: &'static str,
    source: String,
    line: u64,
    id: Option<String>,
}

impl Repeat {
    /// The earlier puzzle starts on `line` of `source`.
    pub fn new(likeness: Likeness, source: &str, line: u64, id: Option<&str>) -> Self {
        Self { kind: likeness.word(), source: source.into(), line, id: id.map(String::from) }
    }
}

impl PuzzleReport<'_> {
    /// What `canon` gives. The form is always in the digits 1 to 9.
    pub fn canonical(self, form: &Grid) -> impl Serialize {
        #[derive(Serialize)]
        struct Canonical {
            canonical: String,
        }
        self.with(Canonical { canonical: form.to_string() })
    }

    /// What `show --with` and `generate --with` give.
    pub fn labelled(self, labels: &Labels) -> impl Serialize {
        self.with(labels)
    }

    /// What `check --duplicates` gives.
    pub fn compared(self, audit: &Audit<'_>, duplicate: Option<Repeat>) -> impl Serialize {
        #[derive(Serialize)]
        struct Compared {
            duplicate: Option<Repeat>,
        }
        Joined { first: self.checked(audit), second: Compared { duplicate } }
    }
}
