//! The search at work: told in words, replayed on a web page, or made by hand.
//!
//! A [`Tracer`] records a search as a [`Replay`], a [`Practice`] lets a student make one,
//! and each [`Exercise`] asks a question that the engine marks.

mod bundle;
mod error;
mod exercise;
mod narration;
mod page;
mod plain;
mod position;
mod practice;
mod race;
mod recorder;
mod recording;
mod replay;
mod story;
mod subject;
#[cfg(test)]
mod tests;
mod text_matrix;
mod trace;
mod wording;

pub use error::Error;
pub use exercise::Exercise;

pub use practice::{Decision, Practice};

pub use replay::{Replay, Tracer};
pub use trace::Ending;
