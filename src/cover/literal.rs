//! Statements about options, of which the learner and the lanes keep track.

use super::links::Index;
use std::ops::Not;

/// "This option is chosen", or "this option is struck". Each is the other's `!`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Literal(pub u32);

impl Literal {
    #[inline(always)]
    pub fn chosen(option: Index) -> Self {
        Self(option << 1)
    }

    #[inline(always)]
    pub fn struck(option: Index) -> Self {
        !Self::chosen(option)
    }

    #[inline(always)]
    pub fn option(self) -> Index {
        self.0 >> 1
    }

    /// The same statement about another option.
    pub fn with_option(self, option: Index) -> Self {
        Self(option << 1 | self.0 & 1)
    }

    #[inline(always)]
    pub fn is_chosen(self) -> bool {
        self.0 & 1 == 0
    }

    /// Its place in a table with two entries for each option.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
