//! Sudoku from 4x4 to 25x25, and its variants.
//!
//! A [`Grid`] holds digits and its [`Rules`]. A [`Solver`] turns it into an
//! exact-cover problem, searches that, and gives a [`Verdict`].

mod bands;
mod count;
mod diagnose;
pub(crate) mod encode;
mod engine;
mod generate;
mod grid;
mod matrix;
mod odds;
mod pigeonhole;
mod regions;
mod rules;
mod solutions;
mod solver;
mod symbols;
pub(crate) mod tables;

pub use engine::Engine;
pub use generate::{Generator, Symmetry};
pub use grid::{Candidate, Cell, Grid};
pub use odds::Odds;
pub use rules::{Error, Rules, Variant};
pub use solutions::Solutions;
pub use solver::{Solver, Verdict};
pub use symbols::Symbols;
pub use tables::{House, HouseKind};

pub(crate) use diagnose::PlainCause;
pub(crate) use grid::{Mask, PerCell, SYMBOLS, digits_in, mask_of};
pub(crate) use matrix::item_name;
pub(crate) use odds::{Round, solve_in_rounds};
pub(crate) use rules::{MAX_SIZE, MIN_SIZE};

#[cfg(test)]
mod tests;
