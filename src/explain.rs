//! Solving by logic, in words, and rating.
//!
//! The deductions are written over the items and options of exact cover, so a
//! few ideas give the named techniques at every size and in every variant. The
//! last is proof by contradiction, which always finishes. No step is justified
//! by knowing the solution. A few rely on the solution being unique. They say so,
//! and [`Techniques::Standard`] leaves them out.

// What a player has left, and what can be said about it.
mod deduction;
mod distinct;
mod incidence;
mod local;
mod position;
mod refutation;
mod sight;

// Finding deductions. `ladder` lists the techniques in order of difficulty.
mod chains;
mod constraints;
mod contradiction;
mod direct;
mod fins;
mod grading;
mod ladder;
mod patterns;
mod strong_link;
mod trial;
mod uniqueness;
mod walkthrough;
mod wings;

// Telling them.
mod coach;
mod diagram;
mod entries;
mod error;
mod explainer;
mod explanation;
mod hint;
mod rating;
mod step;
mod technique;
mod wording;

pub use coach::{Coach, Judgement};
pub use diagram::Inference;
pub use entries::Review;
pub use error::Error;
pub use explainer::Explainer;
pub(crate) use explainer::difficulty_up_to;
pub use explanation::Explanation;
pub use hint::{Advice, Hint};
pub use rating::{Difficulty, Rating};
pub use step::{ChainLink, Step};
pub use technique::{Technique, Techniques};
