//! The codes in which Interactive Sudoku Solver keeps a setter's own rules.

mod bits;
mod nfa;
mod pattern;

pub(crate) use bits::{BASE64, flags, key};
pub(crate) use nfa::Nfa;
pub(crate) use pattern::Pattern;
