//! What the page's editor holds, and reading it.

use crate::Result;
use quadrille::ReadError;
use quadrille::cover::Problem;
use quadrille::cover::model::Model;
use quadrille::edit::Document;
use quadrille::format::Record;
use quadrille::sudoku::Variant;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Input {
    /// What to try the text as first. Some texts can be read as either.
    kind: Kind,
    pub text: String,
    /// The names of variants, as `--rules` takes them.
    rules: Vec<String>,
    /// Which of several puzzles, from 1.
    pub number: usize,
    /// A player's entries, as [`Document::saved`] gives them.
    #[serde(default)]
    entries: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Sudoku,
    Cover,
}

pub enum Content {
    Puzzle(Record),
    Problem(Problem),
}

#[derive(Debug, Serialize)]
pub struct Unreadable {
    headline: &'static str,
    message: String,
    line: Option<u64>,
    column: Option<usize>,
}

type Read = std::result::Result<Content, Unreadable>;

impl Input {
    pub fn document(&self) -> Document {
        let variants: Vec<Variant> = self.rules.iter().flat_map(|name| name.parse()).collect();
        Document::new(&self.text, &variants, &self.entries)
    }

    pub fn read(&self) -> Read {
        self.read_from(&self.document())
    }

    pub fn read_from(&self, document: &Document) -> Read {
        let puzzle = document.puzzle(self.number).map(|record| Content::Puzzle(record.clone()));
        let puzzle = puzzle.map_err(|error| match document.records().len() {
            0 => Unreadable::new("no puzzle", error),
            last if self.number == 0 || self.number > last => {
                Unreadable::new("no such puzzle", error)
            }
            _ => error.into(),
        });
        let has_puzzles = document.records().iter().any(|record| record.is_ok());
        if self.kind == Kind::Sudoku && has_puzzles {
            return puzzle;
        }
        match self.text.parse::<Problem>() {
            // Almost any one line is a problem with no options, so that proves nothing.
            Ok(problem) if problem.option_count() > 0 => Ok(Content::Problem(problem)),
            _ if self.kind == Kind::Sudoku || has_puzzles => puzzle,
            problem => Ok(Content::Problem(problem?)),
        }
    }
}

impl Content {
    pub fn puzzle(&self) -> Result<&Record> {
        match self {
            Self::Puzzle(record) => Ok(record),
            Self::Problem(_) => Err("this needs a Sudoku".into()),
        }
    }
}

impl Unreadable {
    fn new(headline: &'static str, error: ReadError) -> Self {
        Self { headline, message: error.to_string(), line: error.line(), column: error.column() }
    }
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        Self::new("this cannot be read", error)
    }
}

impl From<Unreadable> for Box<dyn std::error::Error> {
    fn from(unreadable: Unreadable) -> Self {
        unreadable.message.into()
    }
}

/// The arguments of `quadrille model`.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModelName {
    Queens(usize),
    Langford(usize),
    Tiling { board: String, pieces: String },
}

impl ModelName {
    pub fn text(&self) -> Result<String> {
        let model = match self {
            Self::Queens(size) => Model::queens(*size),
            Self::Langford(size) => Model::langford(*size),
            Self::Tiling { board, pieces } => Model::tiling(&board.parse()?, &pieces.parse()?),
        };
        Ok(model?.to_string())
    }
}
