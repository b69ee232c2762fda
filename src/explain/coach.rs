//! Help for a player part of the way through a puzzle.

use super::contradiction::{self, BELOW_NESTED_PROOFS};
use super::entries::{Progress, Review};
use super::error::Error;
use super::explanation::Explanation;
use super::hint::{Advice, Hint};
use super::incidence::Incidence;
use super::ladder::Ladder;
use super::position::Position;
use super::rating::{Difficulty, Rating};

use super::technique::Techniques;
use super::walkthrough::Walkthrough;
use super::wording::Wording;
use crate::sudoku::{Candidate, Grid, Symbols, mask_of, numbering};
use crate::{Limits, Stop};

/// What comes of a move that a player asks about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It is part of the solution or, in a draft, of some solution.
    Right,
    /// The grid as it stands rules it out, as this sentence says.
    Blocked(String),
    /// It leads to this contradiction.
    Refuted(Box<Advice>),
}

/// A puzzle, and those of a player's digits and pencil marks that are right.
///
/// The puzzle may be a *draft*, with several solutions. Its steps then hold in all of them.
///
/// ```
/// use quadrille::explain::Explainer;
/// use quadrille::sudoku::Cell;
///
/// let mut coach = Explainer::new().coach(&"1...243......1.2".parse()?)?;
/// assert_eq!(coach.hint()?.steps()[0].text(1), "Look at box 1.");
/// let review = coach.enter(&"134.243......1.2".parse()?)?;
/// assert_eq!(review.wrong(), [Cell::new(0, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    pub(super) puzzle: Grid,
    pub(super) progress: Progress,
    pub(super) symbols: Symbols,
    pub(super) limits: Limits,
    pub(super) techniques: Techniques,
}

impl Coach {
    /// Whether the puzzle has several solutions.
    pub fn is_draft(&self) -> bool {
        self.progress.is_draft
    }

    /// The puzzle with the right entries written in.
    pub fn position(&self) -> &Grid {
        &self.progress.grid
    }

    /// The position, with each blank's candidates as its pencil marks.
    pub fn candidates(&self) -> Grid {
        Position::new(&Incidence::new(&self.puzzle), self.position()).pencilled(self.position())
    }

    /// Takes in those digits and pencil marks of a player's grid that are right.
    pub fn enter(&mut self, entries: &Grid) -> Result<Review, Error> {
        self.progress.enter(entries, &self.symbols, &self.limits.start())
    }

    /// The next few steps.
    pub fn hint(&self) -> Result<Hint, Error> {
        self.walk(|steps, ceiling, wording| Hint::new(steps, ceiling, wording, &self.progress))
    }

    /// All the steps from here.
    pub fn explain(&self) -> Result<Explanation, Error> {
        let draft = self.is_draft().then(|| self.position());
        self.walk(|steps, ceiling, wording| Explanation::new(steps, ceiling, wording, draft))
    }

    /// Gives `tell` a walkthrough from the position, and the hardest step that it may take.
    fn walk<T>(
        &self,
        tell: impl FnOnce(Walkthrough<'_>, Rating, &Wording<'_>) -> Result<T, Stop>,
    ) -> Result<T, Error> {
        let (techniques, ceiling) = if self.is_draft() {
            // To prove that nested proofs find nothing more would be to search every solution.
            (Techniques::Standard, BELOW_NESTED_PROOFS)
        } else {
            (self.techniques, Difficulty::Extreme.ceiling())
        };
        let (incidence, watch) = (Incidence::new(&self.puzzle), self.limits.start());
        // An entry is no given: the puzzle would still let it swap with another digit.
        let ladder = Ladder::new(&self.puzzle, &self.progress.solution, techniques, &watch);
        let walkthrough = Walkthrough::new(Position::new(&incidence, self.position()), ladder);
        Ok(tell(walkthrough, ceiling, &Wording { incidence: &incidence, symbols: &self.symbols })?)
    }

    /// Follows a move to its contradiction if it has one.
    pub fn judge(&self, candidate: Candidate) -> Result<Judgement, Error> {
        let (grid, watch) = (self.position(), self.limits.start());
        let (cell, digit) = (candidate.cell(), candidate.digit());
        if let Err(error) = grid.index_of(cell).and(grid.check_digit(digit)) {
            return Ok(Judgement::Blocked(format!("{candidate} is no move: {error}.")));
        }
        if self.progress.clone().admit(cell, mask_of(digit), &watch)? {
            return Ok(Judgement::Right);
        }
        let incidence = Incidence::new(&self.puzzle);
        let wording = Wording { incidence: &incidence, symbols: &self.symbols };
        let position = Position::new(&incidence, grid);
        let option = numbering::option(cell.index(grid.size()), digit);
        if !position.is_live(option) {
            return Ok(Judgement::Blocked(wording.obstacle(grid, option)));
        }
        let refuted = match contradiction::simple(&position, &[option], &watch)? {
            None => contradiction::deep(&position, &[option], &watch)?,
            found => found,
        };
        // Only an option of some other solution could escape every proof.
        let refuted = refuted.ok_or(Error::SeveralSolutions)?;
        Ok(Judgement::Refuted(Advice::new(&refuted, &position, &wording, grid).into()))
    }
}
