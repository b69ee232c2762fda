//! What can be wrong with rules or a grid, starting with its size.

/// The sides of the smallest and the largest grid.
pub(crate) const MIN_SIZE: usize = 4;
pub(crate) const MAX_SIZE: usize = 25;

/// Why some rules, a grid or a request for puzzles cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub(crate) fn check_size(size: usize) -> Result<(), Error> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) {
        Ok(())
    } else {
        Err(Error(format!("grids run from 4x4 to 25x25, not {size}x{size}")))
    }
}
