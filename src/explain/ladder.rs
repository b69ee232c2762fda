//! The rules in order of difficulty.
//!
//! Each step is the easiest on the board. And no step spoils another: with fewer
//! options left, a deduction still holds, or gives way to easier ones that do its
//! work. So the hardest step needed does not depend on which of two equal steps
//! comes first, and a puzzle's rating survives any relabelling or symmetry.

use super::board::{Board, Choice};
use super::deduction::Deduction;
use super::patterns::{self, Shape};
use super::{Rating, Technique, chains, trial};
use crate::Stop;
use crate::limits::Watch;

#[derive(Clone, Copy)]
enum Rule {
    Single,
    Locked,
    /// With this many items on each side.
    Subset(Technique, Shape, usize),
    /// With this many candidates in the middle cell.
    Wing(Technique, usize),
    /// With at most this many links.
    Chain(usize),
    Proof,
}

/// Each rule, after the least rating in tenths that it gives.
const LADDER: [(u8, Rule); 16] = [
    (12, Rule::Single),
    (26, Rule::Locked),
    (30, Rule::Subset(Technique::NakedPair, Shape::Naked, 2)),
    (32, Rule::Subset(Technique::XWing, Shape::Fish, 2)),
    (34, Rule::Subset(Technique::HiddenPair, Shape::Hidden, 2)),
    (36, Rule::Subset(Technique::NakedTriple, Shape::Naked, 3)),
    (38, Rule::Subset(Technique::Swordfish, Shape::Fish, 3)),
    (40, Rule::Subset(Technique::HiddenTriple, Shape::Hidden, 3)),
    (41, Rule::Chain(2)),
    (42, Rule::Wing(Technique::XyWing, 2)),
    (44, Rule::Wing(Technique::XyzWing, 3)),
    (50, Rule::Subset(Technique::NakedQuad, Shape::Naked, 4)),
    (52, Rule::Subset(Technique::Jellyfish, Shape::Fish, 4)),
    (54, Rule::Subset(Technique::HiddenQuad, Shape::Hidden, 4)),
    (58, Rule::Chain(usize::MAX)),
    (76, Rule::Proof),
];

/// The easiest deduction, trying no rule that starts above `ceiling`.
///
/// No rule can remove an option that is right, so `may_be_wrong` saves trying to.
/// It never justifies anything.
pub(super) fn easiest(
    board: &Board<'_>,
    may_be_wrong: impl Fn(Choice) -> bool,
    ceiling: Rating,
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let suspects = || -> Vec<Choice> { board.options().filter(|&c| may_be_wrong(c)).collect() };
    let rungs = LADDER.into_iter().map(|(tenths, rule)| (Rating::tenths(tenths), rule));
    for (rating, rule) in rungs.take_while(|&(rating, _)| rating <= ceiling) {
        watch.check()?;
        let found = match rule {
            Rule::Single => patterns::single(board),
            Rule::Locked => patterns::locked(board),
            Rule::Subset(name, shape, k) => patterns::subset(board, (shape, k), name, rating),
            Rule::Wing(name, candidates) => chains::wing(board, candidates, name, rating),
            Rule::Chain(longest) => chains::chain(board, &suspects(), longest),
            Rule::Proof => trial::refute(board, &suspects(), watch)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
