//! New puzzles: draw a full grid at random, then take clues away while one solution remains.
//!
//! A seed gives the same puzzles on any machine and with any number of threads. Each
//! puzzle draws on a random stream of its own, and a search that has to give up does
//! so after an amount of work, never of time.

mod dig;
mod error;
mod fill;
mod generator;
mod killer;
mod request;
mod series;
mod stir;
mod symmetry;
mod tailor;

pub use error::Error;
pub use generator::Generator;
pub use request::Request;
pub use series::{Offer, Series};
pub use symmetry::Symmetry;
