//! Solving by logic, in words, and rating.
//!
//! The deductions are written over the items and options of exact cover, so a
//! few rules give the named techniques at every size and in every variant. The
//! last is proof by contradiction, which always finishes. No step is justified
//! by knowing the solution. Only [`Techniques::Full`] has steps that rely on the
//! solution being unique, and they say so.

// What a player has left, and what can be said about it.
mod board;
mod deduction;
mod incidence;
mod refutation;

// Finding deductions. `ladder` lists the techniques in order of difficulty.
mod chains;
mod clues;
mod contradiction;
mod direct;
mod fins;
mod grading;
mod ladder;
mod patterns;
mod strong_link;
mod trial;
mod uniqueness;
mod walkthrough;
mod wings;

// Telling them.
mod explainer;
mod hint;
mod outline;
mod rating;
mod step;
mod technique;
mod wording;

pub(crate) use explainer::difficulty_up_to;
pub use explainer::{Explainer, Explanation};
pub use hint::{Advice, Coach, Judgement};
pub use outline::Inference;
pub use rating::{Difficulty, Rating};
pub use step::{ChainLink, Step};
pub use technique::{Technique, Techniques};

use crate::sudoku::Grid;
use crate::{Limits, Stop};

/// Why a puzzle cannot be explained or rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one, so logic cannot fill it.
    #[error("the puzzle has several solutions, so logic cannot finish it")]
    SeveralSolutions,
    /// The work was cut short.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// Solves a puzzle by logic, easiest step first, and keeps the steps that matter.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::explain::{Technique, explain};
///
/// let explanation = explain(&"1...243......1.2".parse()?, &Limits::new())?;
/// let first = &explanation.steps()[0];
/// assert_eq!(first.technique(), Technique::HiddenSingle);
/// assert_eq!(first.text(), "In box 1, 3 fits only in r1c2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(puzzle: &Grid, limits: &Limits) -> Result<Explanation, Error> {
    Explainer::new().with_limits(limits.clone()).explain(puzzle)
}

/// Rates a puzzle by the hardest step that it needs. Relabelling its digits or
/// moving its cells by a symmetry never changes the rating.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::explain::{Difficulty, rate};
///
/// let rating = rate(&"1...243......1.2".parse()?, &Limits::new())?;
/// assert_eq!((rating.value(), rating.difficulty()), (1.2, Difficulty::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Grid, limits: &Limits) -> Result<Rating, Error> {
    Explainer::new().with_limits(limits.clone()).rate(puzzle)
}
