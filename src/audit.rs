//! What a setter asks of a puzzle, beyond its solution.
//!
//! An [`Audit`] says what is wrong with a puzzle and how to mend it. Its findings come
//! from many searches on nearly the same grid.
//! While the puzzle is still a draft, [`TrueCandidates`] shows what each cell can hold.

mod candidates;
mod canonical;
mod cause;
mod conflict;
mod constraints;
mod diagnosis;
pub(crate) mod duplicates;
mod inquiry;
mod proof;
mod repairs;
mod wording;

pub use candidates::TrueCandidates;
pub use diagnosis::Audit;
