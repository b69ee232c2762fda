//! What one constraint means.

use super::condition::Condition;
use crate::sudoku::cell::Mask;

/// The conditions of one constraint, all of which must hold.
#[derive(Clone, Debug)]
pub(crate) struct Meaning(pub(crate) Vec<Condition>);

impl Meaning {
    /// The cells that it binds, in reading order. An indexer binds more than it lists.
    pub(crate) fn cells(&self) -> Vec<usize> {
        let mut cells: Vec<usize> = self.0.iter().flat_map(Condition::cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Takes from `masks`, which has the candidates of every cell of the grid,
    /// digits that this one constraint leaves no room for. Returns false, and
    /// leaves `masks` half done, if it cannot be met at all.
    ///
    /// It never takes a digit that the constraint allows, and where each cell has
    /// one digit its answer is exact. It knows nothing of rows, columns and boxes.
    pub(crate) fn narrow(&self, masks: &mut [Mask]) -> bool {
        loop {
            let before = (self.0.len() > 1).then(|| masks.to_vec());
            if !self.0.iter().all(|condition| condition.narrow(masks)) {
                return false;
            }
            if before.is_none_or(|before| before == masks) {
                return true;
            }
        }
    }
}
