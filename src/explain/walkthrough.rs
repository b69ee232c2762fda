//! A solve by logic in progress.

use super::board::{Board, Position};
use super::deduction::Deduction;
use super::incidence::{Choice, Incidence};
use super::ladder;
use super::{Difficulty, Rating, Techniques};
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::Grid;

/// Yields each deduction as it makes it, until the grid is full.
pub(super) struct Walkthrough<'a> {
    pub position: Position<'a>,
    techniques: Techniques,
    pub watch: &'a Watch,
}

impl<'a> Walkthrough<'a> {
    /// `solution` must be the puzzle's only one.
    pub fn new(
        incidence: &'a Incidence<'a>,
        puzzle: &'a Grid,
        solution: &'a Grid,
        techniques: Techniques,
        watch: &'a Watch,
    ) -> Self {
        let position = Position { board: Board::new(incidence, puzzle), puzzle, solution };
        Self { position, techniques, watch }
    }

    /// Writes in a digit that the player has found.
    pub fn enter(&mut self, choice: Choice) {
        self.position.board.place(choice, &mut |_| ());
    }

    pub fn is_finished(&self) -> bool {
        self.position.board.open_items().next().is_none()
    }

    /// Takes the easiest step, unless it is rated above `ceiling`.
    fn step(&mut self, ceiling: Rating) -> Result<Option<Deduction>, Stop> {
        if self.is_finished() {
            return Ok(None);
        }
        let found = ladder::easiest(&self.position, self.techniques, ceiling, self.watch)?;
        Ok(found.inspect(|deduction| deduction.apply(&mut self.position.board)))
    }

    /// Goes as far as steps up to `ceiling` lead, and gives the rating of the hardest.
    pub fn advance(&mut self, ceiling: Rating) -> Result<Rating, Stop> {
        let mut hardest = Rating::tenths(0);
        while let Some(deduction) = self.step(ceiling)? {
            hardest = hardest.max(deduction.rating);
        }
        Ok(hardest)
    }
}

impl Iterator for Walkthrough<'_> {
    type Item = Result<Deduction, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step(Difficulty::Extreme.ceiling()).transpose()
    }
}
