//! Cages, lines, dots and outside clues. Classic Sudoku needs nothing from here.
//! A *variant*, such as the diagonals, only adds houses or pairs: see `sudoku/variant.rs`.
//!
//! A [`Constraint`] is what a setter draws: a [`Kind`] and some cells. No kind has
//! search code of its own.
//!
//! ```text
//!   families/      declares each kind: its names, shape, meaning, words and look
//!   condition.rs   the five general conditions that a meaning is made of
//!   encoding.rs    turns conditions into more items and options for the one search
//! ```
//!
//! To add a kind, declare it in its family's file and list it in `kind.rs`.

pub(crate) mod codes;
pub(crate) mod condition;
mod constrained;
mod constraint;
pub(crate) mod declaration;
pub(crate) mod encoding;
mod families;
mod guesses;
mod kind;
pub(crate) mod look;
pub(crate) mod machine;
mod meaning;
mod shape;
mod site;
pub(crate) mod totals;
pub(crate) mod value;

pub use constraint::Constraint;
pub use declaration::Declaration;
pub use kind::Kind;
pub use machine::{Machine, StateMachine};
pub use shape::Shape;

pub(crate) use constrained::{Constrained, MAX_CONSTRAINTS};
pub(crate) use meaning::Meaning;
