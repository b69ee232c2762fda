//! Hooks into the search, for counting, caching and tracing.
//!
//! The search is generic over its observer, so a hook that is left empty
//! compiles to nothing.

use super::links::{Index, Links};

#[allow(unused_variables)]
pub(crate) trait Observer {
    /// Whether even a forced option must be hidden, as in the textbook. The tree is
    /// the same either way.
    const WANTS_EVERY_LINK: bool = false;

    /// `item` is the next to be covered. `failures` is how many dead ends it
    /// has had a part in, if those had a say in picking it.
    fn picked(&mut self, links: &Links, item: Index, failures: u32) {}

    /// The search is about to branch, with `depth` branches above and `tries`
    /// options tried so far. Returning false skips everything below this point.
    fn entering(&mut self, links: &Links, depth: usize, tries: u64) -> bool {
        true
    }

    /// Every option of the branch that was entered at `depth` has been tried.
    fn leaving(&mut self, depth: usize, tries: u64) {}

    /// The options in `item`'s list are about to be hidden.
    fn covering(&mut self, item: Index) {}

    fn unlinked(&mut self, node: Index) {}

    fn relinked(&mut self, node: Index) {}

    /// `node`'s option has joined the partial solution.
    fn chosen(&mut self, links: &Links, node: Index) {}

    /// `node`'s option has left the partial solution.
    fn retracted(&mut self, node: Index) {}

    /// `item` is open and has no option left.
    fn dead_end(&mut self, item: Index) {}

    /// The search has gone back to the top, to start afresh.
    fn restarted(&mut self) {}

    /// Every primary item is covered. Returning true hands the solution to the
    /// caller; returning false searches on.
    fn solved(&mut self, links: &Links) -> bool {
        true
    }
}

/// Nobody is watching.
impl Observer for () {}
