//! Sudoku from 4x4 to 25x25, and its variants.
//!
//! A [`Grid`] holds digits and its [`Rules`]. A [`Solver`] turns it into an
//! exact-cover problem, searches that, and gives a [`Verdict`].

mod bands;
pub(crate) mod constraint;
mod count;
pub(crate) mod encode;
pub(crate) mod engine;
mod grid;
mod matrix;
mod odds;
pub(crate) mod pigeonhole;
mod regions;
mod rounds;
mod rules;
mod solutions;
mod solver;
mod symbols;
pub(crate) mod tables;

pub use crate::generate::{Generator, Symmetry};
pub use constraint::{Constraint, Kind, Machine, StateMachine};
pub use engine::Engine;
pub use grid::{Candidate, Cell, Grid};
pub use odds::Odds;
pub use rounds::Round;
pub use rules::{Error, Rules, Variant};
pub use solutions::Solutions;
pub use solver::{Solver, Verdict};
pub use symbols::Symbols;
pub use tables::{House, HouseKind};

pub(crate) use grid::{Mask, PerCell, SYMBOLS, digits_in, mask_of};
#[cfg(feature = "render")]
pub(crate) use matrix::item_name;
pub(crate) use rules::{MAX_CONSTRAINTS, MAX_SIZE, MIN_SIZE, check_size};

#[cfg(test)]
mod tests;
