//! What is left of a puzzle for a search, on its way to a matrix and back.

use super::cell::{Mask, PerCell};
use super::encode::{decode, encode};
use super::grid::Grid;
use crate::Stop;
use crate::cover::{Index, Links};
use crate::limits::Watch;

/// A puzzle's digits so far, which do not clash, and the candidates that they leave each cell.
#[derive(Clone, Debug)]
pub(crate) struct Rest {
    pub grid: Grid,
    pub candidates: PerCell<Mask>,
}

impl Rest {
    /// The whole puzzle. `None` if givens clash, as the links would then cover an item twice.
    pub fn of(puzzle: &Grid) -> Option<Self> {
        let (candidates, givens_clash) = puzzle.unseen_digits();
        (!givens_clash).then(|| Self { grid: puzzle.clone(), candidates })
    }

    /// Its matrix, in the memory of `spare`. Only the rows of cages and lines take long
    /// enough to work out that `watch` may stop it.
    #[inline]
    pub fn encode(&self, spare: Links, watch: &Watch) -> Result<Links, Stop> {
        // The rules keep these rows, from `variants/encoding.rs`, and `encode` loads them.
        self.grid.rules().build_encoding(watch)?;
        Ok(encode(&self.grid, &self.candidates, spare))
    }

    /// The solution that has these options of its matrix.
    #[inline]
    pub fn decode(&self, chosen: &[Index]) -> Grid {
        decode(&self.grid, chosen)
    }
}
