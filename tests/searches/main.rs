//! Solving, counting and exact cover. These share one program, which builds sooner than many.

mod beyond_sudoku;
#[path = "../common/mod.rs"]
mod common;
mod constraints;
mod count;
mod cover;
mod learning;
mod solve;
