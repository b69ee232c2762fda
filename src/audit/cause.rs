//! Faults that show without a search.

use crate::sudoku::Grid;
use crate::sudoku::pigeonhole::{self, Pigeonhole};

/// A reason for having no solution that can be seen without a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlainCause {
    /// Two cells hold the same digit and must differ.
    Clash(usize, usize),
    NoCandidate(usize),
    Crowded(Pigeonhole),
}

impl Grid {
    /// Every two cells that hold the same digit and must differ.
    pub(crate) fn clashes(&self) -> Vec<(usize, usize)> {
        let tables = self.rules().tables();
        let mut clashes: Vec<(usize, usize)> = (self.filled())
            .flat_map(|cell| tables.peers(cell).map(move |peer| (cell, peer)))
            .filter(|&(cell, peer)| cell < peer && self.digits[cell] == self.digits[peer])
            .collect();
        clashes.sort_unstable();
        clashes.dedup();
        clashes
    }

    /// The same grid with only the givens in some of its cells.
    pub(super) fn keeping(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        let mut less = self.clone();
        self.filled().filter(|&cell| !is_kept(cell)).for_each(|cell| less.digits[cell] = 0);
        less
    }

    pub(crate) fn plain_cause(&self) -> Option<PlainCause> {
        let Some(candidates) = self.candidates() else {
            return self.clashes().first().map(|&(cell, peer)| PlainCause::Clash(cell, peer));
        };
        let starved = candidates.iter().position(|&mask| mask == 0).map(PlainCause::NoCandidate);
        starved.or_else(|| pigeonhole::find(self, &candidates).map(PlainCause::Crowded))
    }
}
