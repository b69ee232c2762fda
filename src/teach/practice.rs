//! A search in which a student makes the choices.

use super::subject::Subject;
use super::{Replay, Untraceable};
use crate::cover::Problem;
use crate::sudoku::{Grid, Symbols};
use crate::teach::trace::{ByHand, Move, Refusal, Turn};

/// Algorithm X with you choosing each item and option, and the links doing the rest.
///
/// ```
/// use quadrille::cover::Problem;
/// use quadrille::teach::{Move, Practice, Refusal, Turn};
///
/// let problem: Problem = "a b c\n a b\n a\n b c".parse()?;
/// let mut practice = Practice::problem(&problem)?;
/// practice.make(Move::Pick(0))?;
/// practice.make(Move::Try(0))?;
/// assert_eq!(practice.turn(), Turn::Undo); // {a b} leaves c with no option.
/// practice.make(Move::Undo)?;
/// assert_eq!(practice.make(Move::Try(0)), Err(Refusal::Tried));
/// practice.make(Move::Try(1))?;
/// practice.make(Move::Pick(2))?;
/// assert_eq!(practice.replay().solution_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Practice<'a> {
    subject: Subject<'a>,
    search: ByHand,
}

impl<'a> Practice<'a> {
    /// Starts on a puzzle. Givens that clash make no matrix, and so give `None`.
    pub fn puzzle(grid: &'a Grid, symbols: &'a Symbols) -> Option<Self> {
        Self::new(Subject::Sudoku { grid, symbols })
    }

    /// Starts on an exact-cover problem, unless it has multiplicities.
    pub fn problem(problem: &'a Problem) -> Result<Self, Untraceable> {
        Ok(Self::new(Subject::cover(problem)?).expect("a problem is a matrix already"))
    }

    fn new(subject: Subject<'a>) -> Option<Self> {
        Some(Self { search: ByHand::new(subject.links()?), subject })
    }

    /// The kind of move that is due.
    pub fn turn(&self) -> Turn {
        self.search.turn()
    }

    /// Every move that is allowed now.
    pub fn moves(&self) -> Vec<Move> {
        self.search.moves()
    }

    /// Makes a move. One that is refused changes nothing.
    pub fn make(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.search.make(wanted)
    }

    /// The search so far, to tell or to show.
    pub fn replay(&self) -> Replay<'a> {
        Replay { subject: self.subject.clone(), trace: self.search.trace() }
    }
}
