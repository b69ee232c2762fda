//! Solutions that were drawn at random.

use crate::{Stats, Stop};

/// Solutions that were drawn independently, each as likely as any other.
#[derive(Clone, Debug)]
pub struct Sample<T> {
    pub(crate) solutions: Vec<T>,
    pub(crate) stop: Option<Stop>,
    pub(crate) stats: Stats,
}

impl<T> Sample<T> {
    /// As many as were asked for; or none, if there is no solution or there was a stop.
    pub fn solutions(&self) -> &[T] {
        &self.solutions
    }

    /// What cut the work short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The work that the search did.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}
