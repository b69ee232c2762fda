//! Cages, lines and dots as a player meets them: a few cells at a time.
//!
//! The search sees these through helper options, which mean nothing to a player. Here
//! each is a *local rule*, which is asked what it makes of its cells' candidates.
//! Only their general conditions are read, so a new kind of constraint needs nothing here.

mod bounds;
mod filling;
pub(super) mod gather;
pub(super) mod rule;
pub(super) mod sums;
pub(super) mod ways;
