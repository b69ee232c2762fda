//! Work on many puzzles at once: finding those that repeat, and labelling them for a data set.

mod labels;

pub use crate::audit::duplicates::{Duplicates, Fingerprint, Likeness};
pub(crate) use labels::HEADING;
pub use labels::{Label, Labeller, Labels};
