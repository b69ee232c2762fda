//! The rules that add houses, or pairs of cells that differ.

use super::error::Error;
use std::fmt;
use std::str::FromStr;

/// A rule on top of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Both main diagonals hold each digit once.
    Diagonal,
    /// So do the box-sized windows set one cell apart and one cell from the edge.
    Windoku,
    /// So do the cells that have the same position in their boxes.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Only the diagonal from the top left holds each digit once.
    FallingDiagonal,
    /// Only the diagonal from the bottom left does.
    RisingDiagonal,
}

impl Variant {
    /// Every variant.
    pub const ALL: [Self; 7] = [
        Self::Diagonal,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::Windoku,
        Self::Disjoint,
        Self::AntiKnight,
        Self::AntiKing,
    ];

    /// Whether this rule says all that `other` does.
    pub(crate) fn includes(self, other: Self) -> bool {
        self == other
            || (self == Self::Diagonal
                && matches!(other, Self::FallingDiagonal | Self::RisingDiagonal))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::FallingDiagonal => "falling-diagonal",
            Self::RisingDiagonal => "rising-diagonal",
        }
    }

    pub(super) fn sentence(self) -> &'static str {
        match self {
            Self::Diagonal => "Each marked diagonal holds every digit once.",
            Self::FallingDiagonal | Self::RisingDiagonal => {
                "The marked diagonal holds every digit once."
            }
            Self::Windoku => "Each shaded window holds every digit once.",
            Self::Disjoint => "Cells in the same position in their boxes hold different digits.",
            Self::AntiKnight => "Cells a knight's move apart hold different digits.",
            Self::AntiKing => "Cells that touch, even at a corner, hold different digits.",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.into_iter().find(|v| v.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error(format!("unknown rule {name:?}; the rules are {names}"))
        })
    }
}
