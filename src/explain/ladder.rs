//! The techniques in order of difficulty.
//!
//! Each step is the easiest there is. And no step spoils another: with fewer
//! options left, a deduction still holds, or gives way to easier ones that do its
//! work. So the hardest step needed does not depend on which of two equal steps
//! comes first, and a puzzle's rating survives any relabelling or symmetry.

use super::chains::Chains;
use super::constraints::Scope;
use super::deduction::Deduction;
use super::patterns::{self, Subset, SubsetKind};
use super::position::Position;
use super::rating::Rating;
use super::technique::{Technique, Techniques};
use super::{contradiction, direct, fins, uniqueness, wings};
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::Grid;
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
    Local(Scope),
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

const fn constraints(most_blanks: usize) -> Rung {
    Rung::Local(Scope { combined: false, most_blanks })
}

const fn combined_sums(most_blanks: usize) -> Rung {
    Rung::Local(Scope { combined: true, most_blanks })
}

const fn chains(most_links: usize) -> Chains {
    Chains { most_links, grouped: false, one_digit: false }
}

const fn grouped_chains(most_links: usize) -> Chains {
    Chains { grouped: true, ..chains(most_links) }
}

const fn x_chains(most_links: usize) -> Chains {
    Chains { one_digit: true, ..grouped_chains(most_links) }
}

/// Each rung, after its rating in tenths. A contradiction may be rated higher.
#[rustfmt::skip]
const LADDER: &[(u8, Rung)] = &[
    (12, Rung::HiddenSingle),
    (17, Rung::DirectPointing),
    (20, Rung::DirectSubset(subset(Technique::HiddenPair, Hidden, 2))),
    (23, Rung::NakedSingle),
    (23, constraints(3)),
    (23, combined_sums(1)),
    (25, Rung::DirectSubset(subset(Technique::HiddenTriple, Hidden, 3))),
    (26, Rung::Locked(Technique::Pointing)),
    (27, constraints(usize::MAX)),
    (28, Rung::Locked(Technique::Claiming)),
    (30, Rung::Subset(subset(Technique::NakedPair, Naked, 2))),
    (32, Rung::Subset(subset(Technique::XWing, Fish, 2))),
    (33, combined_sums(2)),
    (34, Rung::Subset(subset(Technique::HiddenPair, Hidden, 2))),
    (36, Rung::Subset(subset(Technique::NakedTriple, Naked, 3))),
    (38, Rung::Subset(subset(Technique::Swordfish, Fish, 3))),
    (39, combined_sums(3)),
    (40, Rung::Subset(subset(Technique::HiddenTriple, Hidden, 3))),
    (41, Rung::Chain(chains(2))),
    (42, Rung::PivotWing(Technique::XyWing, 2)),
    (43, Rung::FinnedFish(Technique::FinnedXWing, 2)),
    (43, Rung::Chain(grouped_chains(2))),
    (44, Rung::PivotWing(Technique::XyzWing, 3)),
    (45, Rung::DeadlyPattern(4)),
    (46, Rung::DeadlyPattern(6)),
    (47, Rung::DeadlyPattern(8)),
    (48, combined_sums(4)),
    (50, Rung::Subset(subset(Technique::NakedQuad, Naked, 4))),
    (52, Rung::Subset(subset(Technique::Jellyfish, Fish, 4))),
    (54, Rung::Subset(subset(Technique::HiddenQuad, Hidden, 4))),
    (55, Rung::FinnedFish(Technique::FinnedSwordfish, 3)),
    (55, Rung::LargeWing(Technique::WxyzWing, 3)),
    (56, Rung::BugPlusOne),
    (57, Rung::Chain(x_chains(3))),
    (58, Rung::FinnedFish(Technique::FinnedJellyfish, 4)),
    (59, Rung::Chain(x_chains(4))),
    (60, combined_sums(usize::MAX)),
    (63, Rung::LargeWing(Technique::VwxyzWing, 4)),
    (65, Rung::WWing),
    (68, Rung::Chain(chains(3))),
    (71, Rung::Chain(chains(4))),
    (73, Rung::Chain(chains(5))),
    (74, Rung::Chain(chains(usize::MAX))),
    (75, Rung::Chain(grouped_chains(usize::MAX))),
    (76, Rung::Contradiction),
    (95, Rung::DeepContradiction),
];

const LONGEST_CHAIN: Rating = Rating::tenths(74);

/// The rungs that apply to one puzzle, in the order in which to try them.
pub(super) struct Ladder<'a> {
    rungs: Vec<(Rating, Rung)>,
    puzzle: &'a Grid,
    /// Any one of its solutions. No step can remove an option of that, so none tries to.
    /// It never justifies anything.
    pub solution: &'a Grid,
    pub watch: &'a Watch,
}

impl<'a> Ladder<'a> {
    /// Only a puzzle with one solution may have [`Techniques::Full`].
    pub fn new(
        puzzle: &'a Grid,
        solution: &'a Grid,
        techniques: Techniques,
        watch: &'a Watch,
    ) -> Self {
        // Any further rule might forbid the swap that these rest on.
        let may_assume_one = techniques == Techniques::Full && puzzle.rules().is_classic();
        let rungs = LADDER.iter().filter(|(_, rung)| {
            may_assume_one || !matches!(rung, Rung::DeadlyPattern(_) | Rung::BugPlusOne)
        });
        let rungs = rungs.map(|&(tenths, rung)| (Rating::tenths(tenths), rung)).collect();
        Self { rungs, puzzle, solution, watch }
    }

    /// Once a step this hard has been needed, no easier one can change the puzzle's rating.
    /// So among those, the rungs that do the most for the least work can go first.
    pub fn hurry_up_to(&mut self, hardest: Rating) {
        self.rungs.sort_by_key(|&(rating, rung)| {
            let turn = match rung {
                Rung::HiddenSingle | Rung::NakedSingle => 0,
                Rung::Local(_) | Rung::Locked(_) => 1,
                Rung::Chain(Chains { grouped: false, .. })
                    if rating == hardest.min(LONGEST_CHAIN) =>
                {
                    3
                }
                Rung::Subset(Subset { size: 2, .. }) | Rung::PivotWing(..) => 2,
                Rung::DirectPointing | Rung::DirectSubset(_) => 5,
                _ => 4,
            };
            (rating.max(hardest), if rating <= hardest { turn } else { u8::MAX }, rating)
        });
    }

    /// A deduction from the first rung that has one, trying none that starts above `ceiling`.
    pub fn first(
        &self,
        position: &Position<'_>,
        ceiling: Rating,
    ) -> Result<Option<Deduction>, Stop> {
        for &(rating, rung) in self.rungs.iter().take_while(|&&(rating, _)| rating <= ceiling) {
            self.watch.check()?;
            if let Some(deduction) = self.find(rung, rating, position)? {
                return Ok(Some(deduction));
            }
        }
        Ok(None)
    }

    fn find(
        &self,
        rung: Rung,
        rating: Rating,
        position: &Position<'_>,
    ) -> Result<Option<Deduction>, Stop> {
        let single_after = |first: Deduction| direct::single_after(position, first);
        let suspects = || position.options_outside(self.solution);
        Ok(match rung {
            Rung::HiddenSingle => patterns::hidden_single(position),
            Rung::NakedSingle => patterns::naked_single(position, rating),
            Rung::DirectPointing => {
                patterns::locked(position, Technique::Pointing, rating).find_map(single_after)
            }
            Rung::DirectSubset(subset) => subset.find(position, rating, single_after),
            Rung::Locked(name) => patterns::locked(position, name, rating).next(),
            Rung::Subset(subset) => subset.find(position, rating, Some),
            Rung::FinnedFish(name, lines) => {
                fins::finned_fish(position, &suspects(), lines, name, rating)
            }
            Rung::PivotWing(name, digits) => wings::pivot_wing(position, digits, name, rating),
            Rung::LargeWing(name, cells) => wings::large_wing(position, cells, name, rating),
            Rung::WWing => wings::w_wing(position, rating),
            Rung::Local(scope) => scope.find(position, rating, self.watch)?,
            Rung::Chain(chains) => chains.find(position, &suspects(), rating),
            Rung::DeadlyPattern(cells) => {
                uniqueness::deadly_pattern(position, self.puzzle, cells, rating)
            }
            Rung::BugPlusOne => uniqueness::bug_plus_one(position, rating),
            Rung::Contradiction => contradiction::simple(position, &suspects(), self.watch)?,
            Rung::DeepContradiction => contradiction::deep(position, &suspects(), self.watch)?,
        })
    }
}
