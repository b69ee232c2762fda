//! Solving by logic, in words, and rating.
//!
//! The deductions are written over the items and options of exact cover, so a
//! few rules give the named techniques at every size and in every variant. The
//! last is proof by contradiction, which always finishes. No step is justified
//! by knowing the solution. A few rely on the solution being unique. They say so,
//! and [`Techniques::Standard`] leaves them out.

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

use crate::Stop;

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
