//! Deductions from one local rule at a time: a cage, a line, a dot, or a sum that follows.

use super::deduction::{Deduction, Reason};
use super::distinct::distinct;
use super::incidence::{OptionId, options_in};
use super::local::rule::{Answer, LocalRule, Origin};
use super::local::sums::Source;
use super::position::Position;
use super::rating::Rating;
use super::technique::Technique;
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::{Mask, digits_in, mask_of, numbering};

/// The local rules to ask.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// Whether to ask the sums that follow from the constraints, or the constraints themselves.
    pub combined: bool,
    pub most_blanks: usize,
}

impl Scope {
    /// A rule has no use for some candidates, or else needs some digit.
    pub fn find(
        self,
        position: &Position<'_>,
        rating: Rating,
        watch: &Watch,
    ) -> Result<Option<Deduction>, Stop> {
        for (number, rule) in position.incidence.rules.iter().enumerate() {
            let blanks = rule.cells.iter().filter(|&&cell| !position.is_filled(cell));
            if rule.is_combined() != self.combined
                || !(1..=self.most_blanks).contains(&blanks.count())
            {
                continue;
            }
            watch.check()?;
            let Some(answer) = rule.ask(&position.masks_of(rule)) else { continue };
            let found = if answer.kept != answer.masks {
                let unused = rule.unused(&answer).flat_map(|(cell, lost)| options_in(cell, lost));
                let (remove, reason) = (distinct(unused), Reason::Unused { rule: number, answer });
                Deduction::removing(remove, technique(rule), rating, reason)
            } else {
                required_digits(position, rule, &answer).and_then(|(places, remove)| {
                    let reason = Reason::Required { rule: number, answer, places };
                    Deduction::removing(remove, Technique::RequiredDigit, rating, reason)
                })
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

fn technique(rule: &LocalRule<'_>) -> Technique {
    match &rule.origin {
        Origin::Combined(combination) => match combination.whole[0] {
            Source::House(_) => Technique::InniesAndOuties,
            Source::Constraint(_) => Technique::CombinedSums,
        },
        _ => Technique::Constraint,
    }
}

/// The places of some digits that a rule needs in the same few cells, and what they rule out.
fn required_digits(
    position: &Position<'_>,
    rule: &LocalRule<'_>,
    answer: &Answer,
) -> Option<(Vec<OptionId>, Vec<OptionId>)> {
    let (onlooker, needed) =
        rule.barred(answer).find(|&(cell, needed)| position.mask(cell as _) & needed != 0)?;
    let seen =
        || rule.cells.iter().copied().filter(|&own| position.incidence.sight.sees(onlooker, own));
    // A cell that is filled counts, since it may be what meets the need.
    let cells_with = |digit: u8| -> Vec<usize> {
        distinct(seen().filter(|&cell| position.digits_left(cell) & mask_of(digit) != 0))
    };
    let struck: Mask = position.mask(onlooker as _) & needed;
    let cells = cells_with(digits_in(struck).next()?);
    let (mut places, mut remove) = (Vec::new(), Vec::new());
    for digit in digits_in(needed).filter(|&digit| cells_with(digit) == cells) {
        let own: Vec<OptionId> = cells.iter().map(|&cell| numbering::option(cell, digit)).collect();
        remove.extend(position.common_rivals(&own));
        places.extend(own);
    }
    Some((places, remove))
}
