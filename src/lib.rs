//! Sudoku as exact cover: solve it fast, count its solutions, and see how.
//!
//! ```
//! use quadrille::sudoku::{Grid, Solver, Verdict};
//!
//! let puzzle: Grid =
//!     "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857".parse()?;
//! assert!(matches!(Solver::new().check(&puzzle), Verdict::Unique(_)));
//! # Ok::<(), quadrille::ReadError>(())
//! ```
//!
//! | Module | For |
//! |---|---|
//! | [`cover`] | Any exact-cover problem, on dancing links |
//! | [`sudoku`] | Rules and grids: solve and count |
//! | [`audit`] | What is wrong with a puzzle, and how to mend it |
//! | [`explain`] | Solving by logic, in words; hints and ratings |
//! | [`generate`] | New puzzles |
//! | [`collection`] | Finding duplicates, and labelling puzzles for a data set |
//! | [`format`](mod@format) | Reading and writing puzzles in the forms that people have them |
//! | [`report`] | Results as JSON and CSV, just as the command prints them |
//! | [`edit`] | Describing and changing one puzzle of a text, as the playground does |
//! | `render` | Pictures: grids for a terminal, SVG and books |
//! | `teach` | The search at work: traces, the search by hand, and exercises |
//!
//! The default `cli` feature builds the `quadrille` command. Without default features
//! there is only [`cover`]; ask for `sudoku` to have the rest, or `render` for pictures too.

// Some of what `cover` offers inside the crate is there for Sudoku alone.
#![cfg_attr(not(feature = "sudoku"), allow(dead_code, unused_imports))]

#[cfg(feature = "sudoku")]
pub mod audit;
#[cfg(feature = "sudoku")]
pub mod collection;
pub mod cover;
#[cfg(feature = "sudoku")]
pub mod edit;
#[cfg(feature = "sudoku")]
pub mod explain;
#[cfg(feature = "sudoku")]
pub mod format;
#[cfg(feature = "sudoku")]
pub mod generate;
#[cfg(feature = "render")]
pub mod render;
#[cfg(feature = "sudoku")]
pub mod report;
#[cfg(feature = "sudoku")]
pub mod sudoku;
#[cfg(feature = "render")]
pub mod teach;
pub mod text;

mod count;
mod limits;
mod random;
#[cfg(feature = "sudoku")]
mod variants;

pub use count::{Count, Estimate, Sample, Shard};
pub use cover::CountOptions;
pub use limits::{Limits, Stats, Stop};
pub use text::ReadError;

/// Runs the Rust examples of the manual as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/exact-cover.md")]
#[doc = include_str!("../docs/counting.md")]
#[doc = include_str!("../docs/tutorial.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/variants.md")]
struct Manual;
