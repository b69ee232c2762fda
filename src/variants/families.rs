//! Every kind of constraint, declared once, in a file for each family.

pub(super) mod cages;
pub(super) mod cells;
mod counters;
pub(super) mod counting;
pub(super) mod edges;
pub(super) mod global;
pub(super) mod lines;
pub(super) mod outside;
pub(super) mod own;
pub(super) mod sums;
