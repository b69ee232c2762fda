//! Records that are made of two others.

use serde::Serialize;

/// The fields of one record, and then those of another.
#[derive(Serialize)]
pub(super) struct Joined<First, Second> {
    #[serde(flatten)]
    pub first: First,
    #[serde(flatten)]
    pub second: Second,
}
