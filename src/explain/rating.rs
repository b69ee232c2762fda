//! How hard a step or a puzzle is.

use crate::sudoku::Error;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The difficulty of the hardest step that a puzzle needs, on a scale like
/// Sukaku Explainer's. It prints with one decimal, as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    tenths: u8,
}

impl Rating {
    pub(super) const fn tenths(tenths: u8) -> Self {
        Self { tenths }
    }

    /// The `n`th of a rising scale of tenths. Its last entry serves for all beyond.
    pub(super) fn on_scale(scale: &[u8], n: usize) -> Self {
        Self::tenths(scale[n.min(scale.len() - 1)])
    }

    /// From 1.2 to 12.0, or 0 for a grid that is already full.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The band that it falls in.
    pub fn difficulty(self) -> Difficulty {
        let band = Difficulty::ALL.into_iter().find(|band| self <= band.ceiling());
        band.unwrap_or(Difficulty::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

/// A band of ratings. It prints and parses as its name in lower case.
///
/// ```
/// use quadrille::explain::Difficulty;
///
/// assert!("hard".parse::<Difficulty>()? < Difficulty::Expert);
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 2.3: singles, and the easier direct forms.
    Easy,
    /// Up to 3.4: pointing, claiming, pairs and X-Wings.
    Medium,
    /// Up to 5.4: triples, quads, larger fish, wings and chains of two links.
    Hard,
    /// Up to 7.4: longer chains.
    Expert,
    /// Above 7.4: proofs by contradiction, and long chains with grouped links.
    Extreme,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The highest rating in the band.
    pub(super) fn ceiling(self) -> Rating {
        Rating::tenths(match self {
            Self::Easy => 23,
            Self::Medium => 34,
            Self::Hard => 54,
            Self::Expert => 74,
            Self::Extreme => u8::MAX,
        })
    }

    /// The [values](Rating::value) that the band spans.
    pub(crate) fn ratings(self) -> RangeInclusive<f64> {
        let below = Self::ALL.into_iter().rfind(|&band| band < self);
        let floor = Rating::tenths(below.map_or(0, |band| band.ceiling().tenths + 1));
        floor.value()..=self.ceiling().value().min(12.0)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.into_iter().find(|d| d.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error(format!("unknown difficulty {name:?}; the difficulties are {names}"))
        })
    }
}
