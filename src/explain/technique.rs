//! The names that players give to deductions.

use crate::sudoku::Error;
use std::fmt;
use std::str::FromStr;

/// A set of techniques. It prints and parses as its name in lower case.
///
/// ```
/// use quadrille::explain::Techniques;
///
/// assert_eq!("full".parse::<Techniques>()?, Techniques::Full);
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Techniques {
    /// All but those that rely on the solution being unique.
    Standard,
    /// Every technique.
    #[default]
    Full,
}

impl fmt::Display for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "standard",
            Self::Full => "full",
        })
    }
}

impl FromStr for Techniques {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |set: &Self| set.to_string().eq_ignore_ascii_case(name.trim());
        [Self::Standard, Self::Full].into_iter().find(is_named).ok_or_else(|| {
            Error(format!("unknown set of techniques {name:?}; the sets are standard and full"))
        })
    }
}

/// The kind of reasoning in a step. It prints as players write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// Pointing that at once leaves a hidden single in another box.
    DirectPointing,
    /// A hidden pair that at once leaves a hidden single in its house.
    DirectHiddenPair,
    /// A hidden triple that at once leaves a hidden single in its house.
    DirectHiddenTriple,
    /// A cell sees every place that a digit has in a box or region.
    Pointing,
    /// A cell sees every place that a digit has in a line or a variant's house.
    Claiming,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// Four cells of a house have four candidates between them.
    NakedQuad,
    /// Two digits have two places between them in a house.
    HiddenPair,
    /// Three digits have three places between them in a house.
    HiddenTriple,
    /// Four digits have four places between them in a house.
    HiddenQuad,
    /// A digit's places in two lines lie on two crossing lines.
    XWing,
    /// A digit's places in three lines lie on three crossing lines.
    Swordfish,
    /// A digit's places in four lines lie on four crossing lines.
    Jellyfish,
    /// An X-Wing but for a few more places, its fins. Only what sees the fins goes.
    FinnedXWing,
    /// A Swordfish with fins.
    FinnedSwordfish,
    /// A Jellyfish with fins.
    FinnedJellyfish,
    /// Either candidate of a cell forces the same digit into one of two others.
    XyWing,
    /// An XY-Wing whose middle cell may hold that digit too.
    XyzWing,
    /// Three cells of a house have four digits, and a cell with two candidates may take one away.
    WxyzWing,
    /// A WXYZ-Wing with four cells and five digits.
    VwxyzWing,
    /// Two cells have the same two candidates, and a house keeps them from both holding one.
    WWing,
    /// A two-link chain of one digit in parallel lines, joined by a third line.
    Skyscraper,
    /// A two-link chain of one digit in a row and a column.
    TwoStringKite,
    /// Any other two-link chain of one digit.
    TurbotFish,
    /// A two-link chain of one digit that turns a corner among that digit's places in a box.
    EmptyRectangle,
    /// A chain of one digit, with three links or more.
    XChain,
    /// Any other chain of one digit in which several cells act as one.
    GroupedXChain,
    /// A chain of cells with two candidates each.
    XyChain,
    /// Any other chain of items with two options each.
    AlternatingChain,
    /// A chain of several digits in which several cells act as one.
    GroupedChain,
    /// Four cells must not be left with two digits that could swap. It relies on uniqueness.
    UniqueRectangle,
    /// The same, with six cells or eight.
    UniqueLoop,
    /// Without one candidate, the grid would have two solutions or none. It relies on uniqueness.
    BugPlusOne,
    /// No way to satisfy one cage, line, dot or other constraint uses some candidates.
    Constraint,
    /// Every way to satisfy a constraint uses some digit, and a cell sees all its places there.
    RequiredDigit,
    /// Some houses, less their cages, leave a few cells with a known total.
    InniesAndOuties,
    /// A sum, less the houses and other sums that it shares cells with, leaves a shorter one.
    CombinedSums,
    /// A candidate leads by singles to a dead end.
    Contradiction,
    /// A contradiction that needs simple contradictions along the way.
    NestedContradiction,
    /// A contradiction that splits into cases, as deep as it must.
    CaseSplit,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HiddenSingle => "Hidden single",
            Self::NakedSingle => "Naked single",
            Self::DirectPointing => "Direct pointing",
            Self::DirectHiddenPair => "Direct hidden pair",
            Self::DirectHiddenTriple => "Direct hidden triple",
            Self::Pointing => "Pointing",
            Self::Claiming => "Claiming",
            Self::NakedPair => "Naked pair",
            Self::NakedTriple => "Naked triple",
            Self::NakedQuad => "Naked quad",
            Self::HiddenPair => "Hidden pair",
            Self::HiddenTriple => "Hidden triple",
            Self::HiddenQuad => "Hidden quad",
            Self::XWing => "X-Wing",
            Self::Swordfish => "Swordfish",
            Self::Jellyfish => "Jellyfish",
            Self::FinnedXWing => "Finned X-Wing",
            Self::FinnedSwordfish => "Finned Swordfish",
            Self::FinnedJellyfish => "Finned Jellyfish",
            Self::XyWing => "XY-Wing",
            Self::XyzWing => "XYZ-Wing",
            Self::WxyzWing => "WXYZ-Wing",
            Self::VwxyzWing => "VWXYZ-Wing",
            Self::WWing => "W-Wing",
            Self::Skyscraper => "Skyscraper",
            Self::TwoStringKite => "Two-String Kite",
            Self::TurbotFish => "Turbot Fish",
            Self::EmptyRectangle => "Empty Rectangle",
            Self::XChain => "X-Chain",
            Self::GroupedXChain => "Grouped X-Chain",
            Self::XyChain => "XY-Chain",
            Self::AlternatingChain => "Alternating chain",
            Self::GroupedChain => "Grouped chain",
            Self::UniqueRectangle => "Unique rectangle",
            Self::UniqueLoop => "Unique loop",
            Self::BugPlusOne => "BUG+1",
            Self::Constraint => "Constraint",
            Self::RequiredDigit => "Required digit",
            Self::InniesAndOuties => "Innies and outies",
            Self::CombinedSums => "Combined sums",
            Self::Contradiction => "Contradiction",
            Self::NestedContradiction => "Nested contradiction",
            Self::CaseSplit => "Case split",
        })
    }
}
