//! The rules in order of difficulty.
//!
//! Each step is the easiest on the board. And no step spoils another: with fewer
//! options left, a deduction still holds, or gives way to easier ones that do its
//! work. So the hardest step needed does not depend on which of two equal steps
//! comes first, and a puzzle's rating survives any relabelling or symmetry.

use super::board::Position;
use super::chains::Chains;
use super::deduction::Deduction;
use super::patterns::{self, Subset, SubsetKind};
use super::{Rating, Technique, Techniques, clues, contradiction, direct, fins, uniqueness, wings};
use crate::Stop;
use crate::limits::Watch;
use SubsetKind::{Fish, Hidden, Naked};

#[derive(Clone, Copy)]
enum Rung {
    HiddenSingle,
    NakedSingle,
    DirectPointing,
    DirectSubset(Subset),
    Locked(Technique),
    Subset(Subset),
    /// With this many lines.
    FinnedFish(Technique, usize),
    /// With this many candidates in the middle cell.
    PivotWing(Technique, usize),
    /// With this many cells besides the one that has two candidates.
    LargeWing(Technique, usize),
    WWing,
    /// With at most this many empty cells.
    Clue(Technique, usize),
    RequiredDigit,
    Chain(Chains),
    /// With at most this many cells.
    DeadlyPattern(usize),
    BugPlusOne,
    Contradiction,
    DeepContradiction,
}

const fn subset(technique: Technique, kind: SubsetKind, size: usize) -> Subset {
    Subset { technique, kind, size }
}

const SHORT_CHAIN: Chains =
    Chains { most_links: 2, grouped: false, one_digit: false, scale: &[41] };
const SHORT_GROUPED: Chains = Chains { grouped: true, scale: &[43], ..SHORT_CHAIN };
const X_CHAIN: Chains =
    Chains { most_links: 4, grouped: true, one_digit: true, scale: &[57, 57, 59] };
const CHAIN: Chains =
    Chains { most_links: usize::MAX, scale: &[68, 68, 71, 73, 74], ..SHORT_CHAIN };
const GROUPED_CHAIN: Chains = Chains { grouped: true, scale: &[75], ..CHAIN };

/// Each rung, after the least rating that it gives, in tenths.
#[rustfmt::skip]
const LADDER: &[(u8, Rung)] = &[
    (12, Rung::HiddenSingle),
    (17, Rung::DirectPointing),
    (20, Rung::DirectSubset(subset(Technique::HiddenPair, Hidden, 2))),
    (23, Rung::NakedSingle),
    (23, Rung::Clue(Technique::Constraint, 2)),
    (24, Rung::Clue(Technique::InniesAndOuties, 1)),
    (25, Rung::DirectSubset(subset(Technique::HiddenTriple, Hidden, 3))),
    (26, Rung::Locked(Technique::Pointing)),
    (27, Rung::Clue(Technique::Constraint, usize::MAX)),
    (28, Rung::Locked(Technique::Claiming)),
    (29, Rung::RequiredDigit),
    (30, Rung::Subset(subset(Technique::NakedPair, Naked, 2))),
    (32, Rung::Subset(subset(Technique::XWing, Fish, 2))),
    (33, Rung::Clue(Technique::InniesAndOuties, 2)),
    (34, Rung::Subset(subset(Technique::HiddenPair, Hidden, 2))),
    (36, Rung::Subset(subset(Technique::NakedTriple, Naked, 3))),
    (38, Rung::Subset(subset(Technique::Swordfish, Fish, 3))),
    (39, Rung::Clue(Technique::InniesAndOuties, usize::MAX)),
    (40, Rung::Subset(subset(Technique::HiddenTriple, Hidden, 3))),
    (41, Rung::Chain(SHORT_CHAIN)),
    (42, Rung::PivotWing(Technique::XyWing, 2)),
    (43, Rung::FinnedFish(Technique::FinnedXWing, 2)),
    (43, Rung::Chain(SHORT_GROUPED)),
    (44, Rung::PivotWing(Technique::XyzWing, 3)),
    (45, Rung::DeadlyPattern(4)),
    (46, Rung::DeadlyPattern(6)),
    (47, Rung::DeadlyPattern(8)),
    (50, Rung::Subset(subset(Technique::NakedQuad, Naked, 4))),
    (52, Rung::Subset(subset(Technique::Jellyfish, Fish, 4))),
    (54, Rung::Subset(subset(Technique::HiddenQuad, Hidden, 4))),
    (55, Rung::FinnedFish(Technique::FinnedSwordfish, 3)),
    (55, Rung::LargeWing(Technique::WxyzWing, 3)),
    (56, Rung::BugPlusOne),
    (57, Rung::Chain(Chains { most_links: 3, ..X_CHAIN })),
    (58, Rung::FinnedFish(Technique::FinnedJellyfish, 4)),
    (59, Rung::Chain(X_CHAIN)),
    (63, Rung::LargeWing(Technique::VwxyzWing, 4)),
    (65, Rung::WWing),
    (68, Rung::Chain(CHAIN)),
    (75, Rung::Chain(GROUPED_CHAIN)),
    (76, Rung::Contradiction),
    (95, Rung::DeepContradiction),
];

/// The easiest deduction, trying no rung that starts above `ceiling`.
pub(super) fn easiest(
    position: &Position<'_>,
    techniques: Techniques,
    ceiling: Rating,
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let board = &position.board;
    for &(tenths, rung) in LADDER {
        let rating = Rating::tenths(tenths);
        let assumes_one_solution = matches!(rung, Rung::DeadlyPattern(_) | Rung::BugPlusOne);
        if rating > ceiling || assumes_one_solution && techniques == Techniques::Standard {
            continue;
        }
        watch.check()?;
        let single_after = |first: Deduction| direct::single_after(board, first);
        let found = match rung {
            Rung::HiddenSingle => patterns::hidden_single(board),
            Rung::NakedSingle => patterns::naked_single(board, rating),
            Rung::DirectPointing => {
                patterns::locked(board, Technique::Pointing, rating).find_map(single_after)
            }
            Rung::DirectSubset(subset) => subset.find(board, rating, single_after),
            Rung::Locked(name) => patterns::locked(board, name, rating).next(),
            Rung::Subset(subset) => subset.find(board, rating, Some),
            Rung::FinnedFish(name, lines) => fins::finned_fish(board, lines, name, rating),
            Rung::PivotWing(name, candidates) => wings::pivot_wing(board, candidates, name, rating),
            Rung::LargeWing(name, cells) => wings::large_wing(board, cells, name, rating),
            Rung::WWing => wings::w_wing(board, rating),
            Rung::Clue(name, blanks) => {
                clues::unused_candidates(board, name, blanks, rating, watch)?
            }
            Rung::RequiredDigit => clues::required_digit(board, rating, watch)?,
            Rung::Chain(chains) => chains.find(board, &position.suspects()),
            Rung::DeadlyPattern(cells) => uniqueness::deadly_pattern(position, cells, rating),
            Rung::BugPlusOne => uniqueness::bug_plus_one(position, rating),
            Rung::Contradiction => contradiction::simple(board, &position.suspects(), watch)?,
            Rung::DeepContradiction => contradiction::deep(board, &position.suspects(), watch)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
