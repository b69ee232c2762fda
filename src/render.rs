//! Pictures for people: in the terminal, as SVG, and on paper.

pub mod board;
pub mod book;
mod candidate_grid;
mod candidates;
mod geometry;
mod heat;
mod step;
pub mod svg;
mod terminal;

pub use terminal::Palette;
