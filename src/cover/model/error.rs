//! What a model refuses.

/// The most entries that a model's options may have between them.
pub(super) const MAX_ENTRIES: usize = 10_000_000;

/// Why a model was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A size is 0.
    #[error("the size must be at least 1")]
    Empty,
    /// The options could have more than ten million entries between them.
    #[error("the model is too large: its options could have more than {MAX_ENTRIES} entries")]
    TooLarge,
    /// In a box, a piece can always be turned over.
    #[error("one-sided pieces need a flat board: in a box, any piece can be turned over")]
    OneSidedInBox,
    /// No problem was found that has just one solution for each class.
    #[error(
        "these tilings cannot be counted up to symmetry: the pieces that are used exactly once \
         may not tell a tiling from its mirror images and turns"
    )]
    SymmetryRemains,
}

/// Refuses a model before any of it is built.
pub(super) fn check_size(entries: usize) -> Result<(), Error> {
    match entries {
        0 => Err(Error::Empty),
        1..=MAX_ENTRIES => Ok(()),
        _ => Err(Error::TooLarge),
    }
}
