//! Results on their way out. A puzzle whose label says that more may follow is held
//! until its answer key, its player's entries or the next puzzle comes.

use super::layout::Layout;
use super::line::Span;
use super::prose;
use super::record::{Parsed, Record};
use crate::ReadError;
use crate::sudoku::Grid;
use smallvec::SmallVec;
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Outbox {
    /// In input order.
    pub ready: VecDeque<Parsed>,
    held: Option<Record>,
    /// Whether the puzzle that is held, or else the next one, may have moves below it.
    expects_moves: bool,
    /// The last result to be handed over, if there was one: its puzzle, or `None` for an error.
    last: Option<Option<Record>>,
    /// What to say if the input turns out to have no puzzle.
    no_puzzle: Option<ReadError>,
    /// How many lines of prose in succession might be parts of a puzzle.
    suspects: usize,
}

impl Outbox {
    #[inline]
    pub fn push(&mut self, read: Parsed) {
        self.release();
        self.ready.push_back(read);
    }

    /// Takes a result whose ID is a title or a label, which may tie it to the one before.
    pub fn push_titled(&mut self, read: Parsed) {
        let label = Label::of(read.as_ref().map_or_else(ReadError::id, Record::id));
        match (label, &mut self.held, read) {
            (Label::State, Some(game), Ok(state)) if state.grid.size() == game.grid.size() => {
                let differs = |&cell: &usize| state.grid.digits[cell] != game.grid.digits[cell];
                for cell in state.grid.filled().filter(differs).collect::<Vec<usize>>() {
                    game.enter(cell, state.grid.digits[cell]);
                }
            }
            (Label::Notes, Some(_), _) => {}
            (Label::Key, Some(puzzle), key) if is_key_of(puzzle, &key) => {
                puzzle.set_key(key);
                self.release();
            }
            (_, _, read) => match read {
                // It has come too late to be a key, but there is nothing to say of it.
                Ok(key)
                    if matches!(label, Label::Key | Label::Keys)
                        && self.is_solved_by(&key.grid) => {}
                Ok(puzzle)
                    if label == Label::Puzzle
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

    #[inline]
    pub fn release(&mut self) {
        if self.is_holding() {
            self.ready.extend(self.held.take().map(Ok));
        }
        (self.expects_moves, self.suspects) = (false, 0);
    }

    /// Call this before the results that are ready are taken.
    pub fn remember_last(&mut self) {
        if let Some(read) = self.ready.back() {
            self.last = Some(read.as_ref().ok().cloned());
        }
    }

    /// Whether a grid is a right answer to the latest puzzle.
    fn is_solved_by(&mut self, key: &Grid) -> bool {
        self.remember_last();
        let last = self.last.as_ref().and_then(Option::as_ref).filter(|_| !self.is_holding());
        last.is_some_and(|puzzle| puzzle.is_solved_by(key))
    }

    /// An error, if prose might hold a puzzle, alone or with the lines above it.
    pub fn suspect(&mut self, text: Span<'_>) -> Option<ReadError> {
        let needed = prose::lines_for_a_puzzle(&text);
        self.suspects = if needed.is_some() { self.suspects + 1 } else { 0 };
        let is_enough = needed == Some(self.suspects);
        prose::doubt(text).or_else(|| is_enough.then(|| prose::unknown_form(text)))
    }

    /// The first digits are the place to point at if no puzzle is found.
    pub fn note(&mut self, line: Span<'_>) {
        if self.no_puzzle.is_none() && line.contains(char::is_numeric) && !line.starts_with('#') {
            self.no_puzzle = Some(line.trim().error("no puzzle in the input, in any known form"));
        }
    }

    /// Whether there has been no result yet.
    pub fn is_untouched(&self) -> bool {
        self.ready.is_empty() && self.last.is_none() && !self.is_holding()
    }

    pub fn end(&mut self) {
        self.release();
        if self.is_untouched() {
            let error = self.no_puzzle.take();
            self.push(Err(error.unwrap_or_else(|| ReadError::new("no puzzle in the input"))));
        }
    }
}

/// What a title such as `Puzzle 3:` or `[State]` says of its grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Puzzle,
    Key,
    /// It heads the answers to many puzzles.
    Keys,
    /// A saved game's digits so far, and then its player's notes.
    State,
    Notes,
    Other,
}

impl Label {
    fn of(id: Option<&str>) -> Self {
        let letters = id.unwrap_or("").bytes().filter(u8::is_ascii_alphabetic).take(12);
        let word: SmallVec<[u8; 12]> = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        match word.as_slice() {
            b"puzzle" | b"problem" | b"question" | b"quiz" => Self::Puzzle,
            b"solution" | b"answer" | b"answerkey" | b"solved" | b"key" | b"output" => Self::Key,
            b"solutions" | b"answers" => Self::Keys,
            b"state" => Self::State,
            b"pencilmarks" => Self::Notes,
            _ => Self::Other,
        }
    }
}

/// `Solution 1` is not that of `Puzzle 2`.
fn is_key_of(puzzle: &Record, key: &Parsed) -> bool {
    let number = |id: Option<&str>| id.unwrap_or("").replace(|c: char| !c.is_ascii_digit(), "");
    let own = number(key.as_ref().map_or_else(ReadError::id, Record::id));
    (own.is_empty() || own == number(puzzle.id()))
        && puzzle.key().is_none()
        && key.as_ref().map_or(true, |key| {
            key.grid.rules() == puzzle.grid.rules() && key.symbols == puzzle.symbols
        })
}
