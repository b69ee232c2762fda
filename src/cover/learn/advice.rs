//! What the maker of a matrix knows about it, and a search would be slow to find out.

use crate::cover::links::Index;

/// Options are given by the caller's numbers. Any that the matrix lacks count as struck.
#[derive(Clone, Debug, Default)]
pub(crate) struct Advice {
    /// Further primary items, as their options, which every solution covers exactly once.
    pub implied_items: Vec<Vec<Index>>,
    /// Options that are in no solution.
    pub struck: Vec<Index>,
    /// Rules that pick one from each set of symmetric solutions. They keep
    /// *whether* there is a solution, but not how many.
    pub ordering: Vec<Precedence>,
}

/// `option` may be chosen only along with one of `after`.
#[derive(Clone, Debug)]
pub(crate) struct Precedence {
    pub option: Index,
    pub after: Vec<Index>,
}
