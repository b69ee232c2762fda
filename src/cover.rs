//! Exact cover, by Algorithm X on dancing links. It knows nothing of Sudoku.
//!
//! A problem has *items* and *options*, and each option covers some items. A
//! solution is a set of options that covers every *primary* item exactly once.
//! A *secondary* item may be covered at most once, or by any number of options
//! that all give it the same *colour*. A primary item with a *multiplicity* is
//! covered some other number of times.
//!
//! ```
//! use quadrille::cover::Problem;
//!
//! let problem: Problem = "a b c d e f g
//!                         c e
//!                         a d g
//!                         b c f
//!                         a d f
//!                         b g
//!                         d e g".parse()?;
//! let solution = problem.solutions().next().unwrap();
//! assert_eq!(solution.options(), [0, 3, 4]);
//! # Ok::<(), quadrille::ReadError>(())
//! ```
//!
//! To learn how it works, read `textbook.rs` in the source, and then `links.rs`
//! and `search.rs`.

mod branching;
mod builder;
mod cells;
mod cheapest;
mod cnf;
mod count;
mod engine;
mod error;
mod lanes;
mod learn;
pub(crate) mod links;
mod literal;
mod matrix;
pub mod model;
mod multiplicity;
mod observer;
mod problem;
mod proof;
mod restarts;
mod scheduler;
pub(crate) mod search;
mod solutions;
mod text;
pub mod textbook;
mod tree;

pub use builder::Builder;
pub use cheapest::Cheapest;
pub use count::CountOptions;
pub use engine::{Engine, Learning};
pub use error::Error;
pub use problem::Problem;
pub use proof::ProofError;
pub use solutions::{Search, Solution};
pub use text::Reader;

pub(crate) use count::{Job, count, estimate, sample};
pub(crate) use learn::{Learner, TURN};
pub(crate) use links::{Index, Links};
pub(crate) use proof::Crowd;
pub(crate) use scheduler::Scheduler;
pub(crate) use search::Pause;
pub(crate) use search::sieve::Sieve;
#[cfg(feature = "render")]
pub(crate) use {
    cells::{cell_named, numbered},
    observer::Observer,
    restarts::Restarts,
};

#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;
