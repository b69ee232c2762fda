//! Observers that count, and the plainest of them.

use crate::count::Tally;
use crate::cover::links::Links;
use crate::cover::observer::Observer;

/// An observer that counts.
pub(super) trait Counter: Observer {
    /// The solutions counted since the last call.
    fn take(&mut self) -> Tally;

    /// Adds solutions that were visited elsewhere, below the present branch. Returns
    /// false, and adds none, if it has to see them for itself.
    fn visited(&mut self, solutions: u64) -> bool;

    /// How many tries it has been spared.
    fn saved(&self) -> f64 {
        0.0
    }
}

/// Counts one solution at a time.
#[derive(Default)]
pub(super) struct Enumerator(pub u64);

impl Observer for Enumerator {
    #[inline(always)]
    fn solved(&mut self, _: &Links) -> bool {
        self.0 += 1;
        false
    }
}

impl Counter for Enumerator {
    fn take(&mut self) -> Tally {
        std::mem::take(&mut self.0).into()
    }

    fn visited(&mut self, solutions: u64) -> bool {
        self.0 += solutions;
        true
    }
}
