//! The ways to search a grid.

pub(crate) mod advice;
pub(super) mod backtrack;
pub(crate) mod dlx;
pub(super) mod lanes;

/// How a [`Solver`](super::Solver) searches. All engines give the same verdicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Algorithm X on dancing links, for every size and variant.
    #[default]
    Dlx,
    /// Up to 32 puzzles at a time in vector lanes: the fastest on large batches.
    /// It covers classic 9x9. The links take other grids, and any puzzle that
    /// needs very many guesses.
    Simd,
    /// Textbook backtracking: slow, plain, and independent of the others.
    Backtrack,
    /// Clause learning from the start. [`Engine::Dlx`] turns to it only when the
    /// links prove slow.
    Learn,
}
