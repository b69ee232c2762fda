//! Counting the options that an item has left.

use crate::cover::links::Index;
use crate::cover::literal::Literal;

/// How many options a primary item has left, and the sum of their numbers. When
/// one is left the sum is that option, so it is found with no scan. The two share
/// a word, so that one subtraction updates both.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally(pub u64);

impl Tally {
    pub fn of(options: &[Index]) -> Self {
        Self(options.iter().fold(0, |sum, &option| sum.wrapping_add(Self::share(option))))
    }

    #[inline(always)]
    fn share(option: Index) -> u64 {
        u64::from(option) << 32 | 1
    }

    /// What a literal adds to each item of its option. A struck option takes its share
    /// away. A chosen one adds it again, so that a covered item never falls to one.
    #[inline(always)]
    pub fn change(literal: Literal) -> u64 {
        let share = Self::share(literal.option());
        if literal.is_chosen() { share } else { share.wrapping_neg() }
    }

    /// How many options an open item has left.
    #[inline(always)]
    pub fn length(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn last_option(self) -> Option<Index> {
        (self.length() == 1).then_some((self.0 >> 32) as Index)
    }
}
