//! Results on their way out. A puzzle whose label says that more may follow is held
//! until its answer key, its player's entries or the next puzzle comes.

use super::line::Span;
use super::settings::Role;
use super::{Layout, Parsed, Record, likeness};
use crate::ReadError;
use crate::sudoku::Grid;
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Outbox {
    /// In input order.
    pub ready: VecDeque<Parsed>,
    held: Option<Record>,
    /// Whether the puzzle that is held, or else the next one, may have moves below it.
    expects_moves: bool,
    /// The last result to be handed over, if there was one: its puzzle, or `None` for an error.
    last: Option<Option<Grid>>,
    /// What to say if the input turns out to have no puzzle.
    no_puzzle: Option<ReadError>,
    /// How many lines of prose in succession might be parts of a puzzle.
    suspects: usize,
}

impl Outbox {
    pub fn push(&mut self, read: Parsed) {
        self.release();
        self.ready.push_back(read);
    }

    /// Takes a result whose ID is a title or a label, which may tie it to the one before.
    pub fn push_titled(&mut self, read: Parsed) {
        let label = Label::of(read.as_ref().map_or_else(ReadError::id, Record::id));
        match (label.word.as_str(), &mut self.held, read) {
            ("state", Some(game), Ok(state)) if state.grid.size() == game.grid.size() => {
                let differs = |&cell: &usize| state.grid.digits[cell] != game.grid.digits[cell];
                for cell in state.grid.filled().filter(differs).collect::<Vec<usize>>() {
                    game.enter(cell, state.grid.digits[cell]);
                }
            }
            // The player's notes.
            ("pencilmarks", Some(_), _) => {}
            (_, Some(puzzle), key) if label.is_key_of(puzzle, &key) => {
                puzzle.set_key(key);
                self.release();
            }
            (_, _, read) => match read {
                // It has come too late to be a key, but there is nothing to say of it.
                Ok(key) if label.names_a_key() && self.is_solved_by(&key.grid) => {}
                Ok(puzzle)
                    if label.promises_more()
                        || (self.expects_moves && puzzle.layout == Layout::Framed) =>
                {
                    self.hold(puzzle);
                }
                read => self.push(read),
            },
        }
    }

    pub fn hold(&mut self, puzzle: Record) {
        self.ready.extend(self.held.replace(puzzle).map(Ok));
        self.suspects = 0;
    }

    pub fn held(&mut self) -> Option<&mut Record> {
        self.held.as_mut()
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Notes a rule of the kind that Simple Sudoku draws.
    pub fn expect_moves(&mut self) {
        self.expects_moves = true;
    }

    pub fn saved_game(&mut self) -> Option<&mut Record> {
        self.held.as_mut().filter(|_| self.expects_moves)
    }

    pub fn release(&mut self) {
        self.ready.extend(self.held.take().map(Ok));
        (self.expects_moves, self.suspects) = (false, 0);
    }

    /// Call this before the results that are ready are taken.
    pub fn remember_last(&mut self) {
        if let Some(read) = self.ready.back() {
            self.last = Some(read.as_ref().ok().map(|record| record.grid.clone()));
        }
    }

    /// Whether a grid is a right answer to the latest puzzle.
    fn is_solved_by(&mut self, key: &Grid) -> bool {
        self.remember_last();
        let last = self.last.as_ref().and_then(Option::as_ref).filter(|_| !self.is_holding());
        last.is_some_and(|puzzle| likeness::is_answer_to(puzzle, key))
    }

    /// An error, if prose might hold a puzzle, alone or with the lines above it.
    pub fn suspect(&mut self, prose: Span<'_>) -> Option<ReadError> {
        let needed = likeness::lines_for_a_puzzle(&prose);
        self.suspects = if needed.is_some() { self.suspects + 1 } else { 0 };
        let is_enough = needed == Some(self.suspects);
        likeness::unknown_puzzle(prose).or_else(|| is_enough.then(|| likeness::unknown_form(prose)))
    }

    /// The first digits are the place to point at if no puzzle is found.
    pub fn note(&mut self, line: Span<'_>) {
        if self.no_puzzle.is_none() && line.contains(char::is_numeric) && !line.starts_with('#') {
            self.no_puzzle = Some(line.trim().error("no puzzle in the input, in any known form"));
        }
    }

    pub fn end(&mut self) {
        self.release();
        if self.ready.is_empty() && self.last.is_none() {
            let error = self.no_puzzle.take();
            self.push(Err(error.unwrap_or_else(|| ReadError::new("no puzzle in the input"))));
        }
    }
}

/// A title such as `Puzzle 3:` or `[State]`, without its punctuation.
struct Label {
    word: String,
    number: String,
}

impl Label {
    fn of(id: Option<&str>) -> Self {
        let keep = |test: fn(&char) -> bool| {
            id.unwrap_or("").chars().filter(test).map(|c| c.to_ascii_lowercase()).collect()
        };
        Self { word: keep(|c| c.is_alphabetic()), number: keep(char::is_ascii_digit) }
    }

    fn promises_more(&self) -> bool {
        matches!(self.word.as_str(), "puzzle" | "problem" | "question" | "quiz")
    }

    fn names_a_key(&self) -> bool {
        Role::of(&self.word) == Some(Role::Key) || matches!(self.word.as_str(), "key" | "output")
    }

    /// `Solutions` heads the answers to many puzzles, and `Solution 1` is not that of `Puzzle 2`.
    fn is_key_of(&self, puzzle: &Record, key: &Parsed) -> bool {
        self.names_a_key()
            && !self.word.ends_with('s')
            && (self.number.is_empty() || self.number == Self::of(puzzle.id()).number)
            && puzzle.key().is_none()
            && key.as_ref().map_or(true, |key| {
                key.grid.rules() == puzzle.grid.rules() && key.symbols == puzzle.symbols
            })
    }
}
