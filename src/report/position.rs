//! Where a shard's record stands among those of its run.

use super::joined::Joined;
use crate::ReadError;
use serde::Serialize;

use std::str::FromStr;

/// Which of a run's puzzles or problems a shard's record is about. It is written as `3/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub number: u64,
    pub total: u64,
}

impl Position {
    /// Place `number`, from 1, of `total`. `None` if there is no such place, or no other.
    fn new(number: u64, total: u64) -> Option<Self> {
        (total > 1 && (1..=total).contains(&number)).then_some(Self { number, total })
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let parts = text.split_once('/');
        let position = parts.and_then(|(i, n)| Self::new(i.parse().ok()?, n.parse().ok()?));
        position.ok_or_else(|| ReadError::new("the \"position\" of this record is not like 3/5"))
    }
}

/// A shard's record, and then that it is about `number`, from 1, of the `total` puzzles or
/// problems of its run, if there are several. With that, a [`Merger`](super::Merger) notices
/// one that no shard reached.
pub fn with_position(record: impl Serialize, number: u64, total: u64) -> impl Serialize {
    #[derive(Serialize)]
    struct Placed {
        position: String,
    }
    let second =
        Position::new(number, total).map(|_| Placed { position: format!("{number}/{total}") });
    Joined { first: record, second }
}
