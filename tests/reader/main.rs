//! Reading puzzles: sample files, cases that are easy to misread, and properties.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod damage;
mod editing;
mod forms;
#[cfg(feature = "cli")]
mod links;
mod programs;
mod properties;
mod records;
#[cfg(feature = "cli")]
mod released;
#[cfg(feature = "cli")]
mod round_trip;
#[cfg(feature = "cli")]
mod saved;
