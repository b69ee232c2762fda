//! What is known about a puzzle before its cells are read.

use super::cell::is_blank_mark;
use crate::sudoku::{Rules, Symbols};

#[derive(Clone, Default)]
pub(super) struct Settings {
    pub rules: Option<Rules>,
    pub symbols: Option<Symbols>,
    pub keeps_columns: bool,
}

impl Settings {
    pub fn size(&self) -> Option<usize> {
        self.rules.as_ref().map(Rules::size).or_else(|| self.symbols.as_ref()?.size())
    }

    /// Whether 81 digits and dots mean just what they seem to.
    pub fn allow_plain_9x9(&self) -> bool {
        self.size().is_none_or(|size| size == 9) && self.symbols.iter().all(Symbols::is_usual)
    }

    /// Whether a character is a cell in a grid of digits, or in the caller's symbols.
    pub fn is_plain(&self, character: char) -> bool {
        character.is_ascii_digit() || is_blank_mark(character) || self.is_symbol(character)
    }

    pub fn is_symbol(&self, character: char) -> bool {
        self.symbols.as_ref().is_some_and(|symbols| symbols.digit(character).is_some())
    }

    /// Adds what a record says of itself. The caller's own choices win, and
    /// values that are no box shape or alphabet mean something else.
    pub fn with_fields(&self, shape: Option<&str>, symbols: Option<&str>) -> Self {
        let boxes = || {
            let (rows, columns) = shape?.split_once('x')?;
            Rules::boxes(rows.parse().ok()?, columns.parse().ok()?).ok()
        };
        Self {
            rules: self.rules.clone().or_else(boxes),
            symbols: self.symbols.clone().or_else(|| symbols?.parse().ok()),
            ..self.clone()
        }
    }
}

/// What a CSV column, a JSON key or an XML attribute holds, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Key,
    Id,
    Box,
    Symbols,
    Constraints,
    Cages,
    /// Rules in a form that is not read.
    Unread,
}

impl Role {
    pub fn of(name: &str) -> Option<Self> {
        let letters = name.chars().take(32).filter(|c| !matches!(c, ' ' | '_' | '-'));
        let name: String = letters.map(|c| c.to_ascii_lowercase()).collect();
        Some(match name.as_str() {
            "puzzle" | "puzzles" | "quiz" | "quizzes" | "question" | "problem" | "grid"
            | "board" | "sudoku" | "mission" | "unsolved" | "initialboard" => Self::Puzzle,
            "solution" | "solutions" | "answer" | "answers" | "answerkey" | "solved" => Self::Key,
            "id" | "puzzleid" | "name" | "title" | "number" | "no" => Self::Id,
            "box" => Self::Box,
            "symbols" => Self::Symbols,
            "constraints" => Self::Constraints,
            "cages" | "killercages" | "areas" => Self::Cages,
            "rules" | "rule" | "ruleset" | "variant" | "variants" | "regions" | "regionmap"
            | "jigsaw" | "diagonal" | "antiknight" | "antiking" | "nonconsecutive"
            | "visualelements" | "drawings" => Self::Unread,
            _ => return None,
        })
    }
}
