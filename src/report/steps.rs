//! The records that `explain`, `hint` and `rate` give.

use super::joined::Joined;
use super::puzzle::PuzzleReport;
use crate::explain::{Advice, Error, Explanation, Hint, Judgement, Rating, Review, Step};
use crate::sudoku::{Candidate, Grid, mask_of};
use serde::Serialize;

#[derive(Serialize)]
struct Rated {
    rating: f64,
    difficulty: String,
}

impl Rated {
    fn new(rating: Rating) -> Self {
        Self { rating: rating.value(), difficulty: rating.difficulty().to_string() }
    }
}

#[derive(Serialize)]
struct Told {
    technique: String,
    text: String,
    place: Vec<String>,
    remove: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    matrix: Option<String>,
}

/// What a record gains if its puzzle has several solutions.
#[derive(Serialize)]
struct Draft {
    verdict: &'static str,
    /// Where logic stops, if the steps get that far.
    candidates: Option<String>,
}

/// The cells of a player's wrong entries. Null if the player gave none.
fn cells_of(review: Option<&Review>) -> Option<Vec<String>> {
    Some(review?.wrong().iter().map(ToString::to_string).collect())
}

/// A record, and then the cells of a player's wrong entries if the player gave any entries.
pub fn with_wrong_entries(record: impl Serialize, review: Option<&Review>) -> impl Serialize {
    #[derive(Serialize)]
    struct Reviewed {
        #[serde(skip_serializing_if = "Option::is_none")]
        wrong: Option<Vec<String>>,
    }
    Joined { first: record, second: Reviewed { wrong: cells_of(review) } }
}

impl PuzzleReport<'_> {
    /// What `rate` gives.
    pub fn rated(self, rating: Rating) -> impl Serialize {
        self.with(Rated::new(rating))
    }

    /// What `explain` gives. With `matrix`, each step is in exact-cover terms too.
    pub fn explained(self, explanation: &Explanation, matrix: bool) -> impl Serialize {
        #[derive(Serialize)]
        struct Explained {
            #[serde(flatten)]
            rated: Option<Rated>,
            steps: Vec<Told>,
            #[serde(flatten)]
            draft: Option<Draft>,
        }
        let tell = |step: &Step| Told {
            matrix: matrix.then(|| step.matrix_text().into()),
            ..self.tell(step)
        };
        let draft = explanation.candidates().map(|grid| self.draft(Some(grid)));
        self.with(Explained {
            rated: draft.is_none().then(|| Rated::new(explanation.rating())),
            steps: explanation.steps().iter().map(tell).collect(),
            draft,
        })
    }

    /// The candidates are a character for each digit of each cell, as the reader takes them.
    fn draft(self, candidates: Option<&Grid>) -> Draft {
        let line = |grid: &Grid| {
            let mark = |cell: usize, digit: u8| {
                let symbol = self.record.symbols().symbol(digit);
                symbol.filter(|_| grid.allowed(cell) & mask_of(digit) != 0).unwrap_or('.')
            };
            let marks = |cell: usize| (1..=grid.size() as u8).map(move |digit| mark(cell, digit));
            (0..grid.digits().len()).flat_map(marks).collect()
        };
        Draft { verdict: Error::SeveralSolutions.verdict_word(), candidates: candidates.map(line) }
    }

    /// Why the puzzle cannot be explained, rated or hinted at.
    pub fn unexplained(self, error: Error) -> impl Serialize {
        #[derive(Serialize)]
        struct Unexplained {
            verdict: &'static str,
        }
        self.with(Unexplained { verdict: error.verdict_word() })
    }

    /// What `hint` gives at `level`, after any `review` of entries. It tells no more than the level does.
    pub fn hinted(self, review: Option<&Review>, hint: &Hint, level: u8) -> impl Serialize {
        #[derive(Serialize)]
        struct Hinted {
            wrong: Option<Vec<String>>,
            level: u8,
            steps: Vec<Told>,
            #[serde(flatten)]
            draft: Option<Draft>,
        }
        let tell = |advice: &Advice| {
            let mut told = Told { text: advice.text(level).into(), ..self.tell(advice.step()) };
            told.remove.retain(|_| level >= 2);
            told.place.retain(|_| level >= 3);
            told
        };
        self.with(Hinted {
            wrong: cells_of(review),
            level,
            steps: hint.steps().iter().map(tell).collect(),
            draft: hint.is_on_draft.then(|| self.draft(hint.candidates())),
        })
    }

    /// What `hint --why` gives for the move `why`.
    pub fn judged(
        self,
        review: Option<&Review>,
        why: Candidate,
        judgement: &Judgement,
    ) -> impl Serialize {
        #[derive(Serialize)]
        struct Judged {
            wrong: Option<Vec<String>>,
            why: String,
            right: bool,
            #[serde(flatten)]
            reason: Option<Reason>,
        }
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Reason {
            Blocked { text: String },
            Refuted(Told),
        }
        let reason = match judgement {
            Judgement::Right => None,
            Judgement::Blocked(text) => Some(Reason::Blocked { text: text.clone() }),
            Judgement::Refuted(advice) => Some(Reason::Refuted(self.tell(advice.step()))),
        };
        let why = self.record.symbols().name(why);
        self.with(Judged { wrong: cells_of(review), why, right: reason.is_none(), reason })
    }

    fn tell(self, step: &Step) -> Told {
        Told {
            technique: step.technique().to_string(),
            text: step.text().into(),
            place: self.names(step.place()),
            remove: self.names(step.remove()),
            matrix: None,
        }
    }
}

impl Error {
    /// The verdict that stands in the output: `none`, `multiple` or `unknown`.
    pub fn verdict_word(self) -> &'static str {
        match self {
            Self::NoSolution => "none",
            Self::SeveralSolutions => "multiple",
            Self::Stopped(_) => "unknown",
        }
    }
}
