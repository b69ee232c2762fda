//! Pictures for people: in the terminal, as SVG, and as a web page.

pub mod board;
pub mod book;
mod heat;
pub mod svg;
mod terminal;
pub mod trace;

pub use terminal::Palette;
