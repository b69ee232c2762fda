//! The records that `explain`, `hint` and `rate` give.

use super::{Joined, PuzzleReport};
use crate::explain::{Advice, Error, Explanation, Judgement, Rating, Step};
use crate::sudoku::Candidate;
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

#[derive(Serialize)]
struct Steps {
    steps: Vec<Told>,
}

/// The cells of a player's wrong entries. Null if the player gave none.
fn cells_of(wrong: Option<&[Candidate]>) -> Option<Vec<String>> {
    Some(wrong?.iter().map(|entry| entry.cell().to_string()).collect())
}

/// A record, and then the cells of a player's `wrong` entries if the player gave any entries.
pub fn with_wrong_entries(record: impl Serialize, wrong: Option<&[Candidate]>) -> impl Serialize {
    #[derive(Serialize)]
    struct Reviewed {
        #[serde(skip_serializing_if = "Option::is_none")]
        wrong: Option<Vec<String>>,
    }
    Joined { first: record, second: Reviewed { wrong: cells_of(wrong) } }
}

impl PuzzleReport<'_> {
    /// What `rate` gives.
    pub fn rated(self, rating: Rating) -> impl Serialize {
        self.with(Rated::new(rating))
    }

    /// What `explain` gives. With `matrix`, each step is in exact-cover terms too.
    pub fn explained(self, explanation: &Explanation, matrix: bool) -> impl Serialize {
        let tell = |step: &Step| Told {
            matrix: matrix.then(|| step.matrix_text().into()),
            ..self.tell(step)
        };
        let steps = Steps { steps: explanation.steps().iter().map(tell).collect() };
        self.with(Joined { first: Rated::new(explanation.rating()), second: steps })
    }

    /// Why the puzzle cannot be explained, rated or hinted at.
    pub fn unexplained(self, error: Error) -> impl Serialize {
        #[derive(Serialize)]
        struct Unexplained {
            verdict: &'static str,
        }
        self.with(Unexplained { verdict: error.verdict_word() })
    }

    /// What `hint` gives at `level`, after any `wrong` entries. It tells no more than the level does.
    pub fn hinted(
        self,
        wrong: Option<&[Candidate]>,
        advice: &[Advice],
        level: u8,
    ) -> impl Serialize {
        #[derive(Serialize)]
        struct Hinted {
            wrong: Option<Vec<String>>,
            level: u8,
            steps: Vec<Told>,
        }
        let tell = |advice: &Advice| {
            let mut told = Told { text: advice.text(level).into(), ..self.tell(advice.step()) };
            told.remove.retain(|_| level >= 2);
            told.place.retain(|_| level >= 3);
            told
        };
        self.with(Hinted {
            wrong: cells_of(wrong),
            level,
            steps: advice.iter().map(tell).collect(),
        })
    }

    /// What `hint --why` gives for the move `why`.
    pub fn judged(
        self,
        wrong: Option<&[Candidate]>,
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
            Judgement::Refuted(step) => Some(Reason::Refuted(self.tell(step))),
        };
        let why = self.record.symbols().name(why);
        self.with(Judged { wrong: cells_of(wrong), why, right: reason.is_none(), reason })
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
