//! A whole number that is a plain `u64` for as long as it can be.

use num_bigint::BigUint;
use std::fmt;
use std::ops::AddAssign;

#[derive(Clone, Debug)]
pub(crate) enum Tally {
    Small(u64),
    Big(Box<BigUint>),
}

impl Tally {
    pub fn to_u128(&self) -> Option<u128> {
        match self {
            Self::Small(small) => Some(u128::from(*small)),
            Self::Big(big) => u128::try_from(&**big).ok(),
        }
    }

    pub fn to_big(&self) -> BigUint {
        match self {
            Self::Small(small) => (*small).into(),
            Self::Big(big) => (**big).clone(),
        }
    }

    pub fn reaches(&self, limit: u64) -> bool {
        self.to_u128().is_none_or(|value| value >= u128::from(limit))
    }

    /// About how much memory it holds outside itself.
    pub fn heap_bytes(&self) -> usize {
        match self {
            Self::Small(_) => 0,
            Self::Big(big) => 64 + big.bits() as usize / 8,
        }
    }

    #[cold]
    fn add_big(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Big(big), Self::Small(small)) => **big += *small,
            (Self::Big(big), Self::Big(other)) => **big += &**other,
            (Self::Small(small), _) => {
                *self = Self::Big(Box::new(BigUint::from(*small)));
                self.add_big(other);
            }
        }
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self::Small(0)
    }
}

impl From<u64> for Tally {
    fn from(small: u64) -> Self {
        Self::Small(small)
    }
}

impl From<u128> for Tally {
    fn from(value: u128) -> Self {
        u64::try_from(value).map_or_else(|_| Self::Big(Box::new(value.into())), Self::Small)
    }
}

impl AddAssign<&Tally> for Tally {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        if let (Self::Small(small), Self::Small(other)) = (&mut *self, other)
            && let Some(sum) = small.checked_add(*other)
        {
            *small = sum;
        } else {
            self.add_big(other);
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(small) => small.fmt(f),
            Self::Big(big) => big.fmt(f),
        }
    }
}
