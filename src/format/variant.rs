//! The formats in which setters exchange variant puzzles. `docs/variants.md` shows each.

pub(crate) mod iss;
