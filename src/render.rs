//! Pictures for people: in the terminal, as SVG, and as a web page.

pub(crate) mod heat;
pub(crate) mod svg;
pub(crate) mod terminal;
pub mod trace;
