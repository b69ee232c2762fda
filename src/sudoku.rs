//! Sudoku from 4x4 to 25x25, and its variants.
//!
//! A [`Grid`] holds digits and its [`Rules`]. A [`Solver`] turns it into an
//! exact-cover problem, searches that, and gives a [`Verdict`].

pub(crate) mod alike;
mod backtrack;
mod bands;
pub(crate) mod cell;
mod count;
pub(crate) mod encode;
pub(crate) mod error;
mod grid;
mod lanes;
mod matrix;
pub(crate) mod numbering;
mod odds;
pub(crate) mod pigeonhole;
mod progress;
mod regions;
pub(crate) mod rest;
mod rounds;
mod rules;
mod sample;
pub(crate) mod search;
mod solutions;
mod solver;
mod symbols;
pub(crate) mod tables;
mod variant;
mod verdict;

pub use crate::cover::Engine;
pub use crate::variants::{Constraint, Declaration, Kind, Machine, Shape, StateMachine};
pub use cell::{Candidate, Cell};
pub use count::Counts;
pub use error::Error;
pub use grid::Grid;
pub use odds::Odds;
pub use rounds::Round;
pub use rules::Rules;
pub use solutions::Solutions;
pub use solver::Solver;
pub use symbols::Symbols;
pub use tables::{House, HouseKind};
pub use variant::Variant;
pub use verdict::Verdict;

pub(crate) use cell::{Mask, PerCell, SYMBOLS, digits_in, mask_of};
pub(crate) use error::{MAX_SIZE, MIN_SIZE, check_size};
pub(crate) use solver::Wanted;

#[cfg(test)]
mod tests;
