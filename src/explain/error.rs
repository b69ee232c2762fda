//! Why logic has nothing to say.

use crate::Stop;

/// Why a puzzle cannot be explained or rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one, and so has no rating.
    #[error("the puzzle has several solutions, so logic cannot finish it")]
    SeveralSolutions,
    /// The work was cut short.
    #[error(transparent)]
    Stopped(#[from] Stop),
}
