//! Where a shard's record stands among those of its run.

use super::joined::Joined;
use crate::ReadError;
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// Which of a run's puzzles or problems a shard's record is about. It prints as `3/5`.
/// With it, a [`Merger`](super::Merger) notices one that no shard reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) number: u64,
    pub(super) total: u64,
}

impl Position {
    /// Place `number`, from 1, of `total`. `None` if there is no such place, or no other.
    pub fn new(number: u64, total: u64) -> Option<Self> {
        (total > 1 && (1..=total).contains(&number)).then_some(Self { number, total })
    }

    /// `record`, and then the position if there is one.
    pub fn add(position: Option<Self>, record: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Placed {
            position: String,
        }
        let second = position.map(|position| Placed { position: position.to_string() });
        Joined { first: record, second }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.total)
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
