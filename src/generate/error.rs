//! Why a puzzle could not be made.

use crate::Stop;

/// Why a generator could not be set up, or could not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// What was asked for cannot be made, or did not turn up in many tries.
    #[error("{0}")]
    Unmet(String),
    /// The work was cut short.
    #[error(transparent)]
    Stopped(#[from] Stop),
}
