//! Proofs by contradiction, and trimming them to the consequences that matter.

use super::incidence::{Incidence, ItemId, OptionId, cell_of, digit_of};
use super::local::rule::Answer;
use super::local::ways::Masks;
use super::position::Position;
use crate::sudoku::{Mask, mask_of};
use std::rc::Rc;

/// If `assumed` holds, `consequences` follow, and then there is no way on.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub assumed: OptionId,
    pub consequences: Vec<Consequence>,
    pub dead_end: DeadEnd,
}

#[derive(Clone, Debug)]
pub(super) enum Consequence {
    /// The item has only this option left.
    Forced { item: ItemId, option: OptionId },
    /// By this answer, the local rule of this number rules these `digits` out of a cell.
    RuledOut { rule: usize, answer: Rc<Answer>, cell: usize, digits: Mask },
    /// An option goes, by a proof within the proof.
    Refuted(Box<Refutation>),
}

#[derive(Clone, Debug)]
pub(super) enum DeadEnd {
    /// The item has no option left.
    Empty(ItemId),
    /// The rule of this number cannot be met with the digits in `masks`.
    Broken { rule: usize, masks: Masks },
}

impl DeadEnd {
    fn premises(&self, incidence: &Incidence<'_>) -> Vec<OptionId> {
        match self {
            Self::Empty(item) => incidence.options_of(*item).to_vec(),
            Self::Broken { rule, masks } => incidence.gone_from(*rule, masks),
        }
    }
}

/// Gives each cell of a rule back the digits that it had at the `start`, so long
/// as the conclusion `still_holds`. The proof then needs fewer earlier consequences.
fn loosen(
    start: &Position<'_>,
    rule: usize,
    masks: &mut Masks,
    still_holds: impl Fn(Option<&Answer>) -> bool,
) {
    let rule = &start.incidence.rules[rule];
    for (n, loose) in start.masks_of(rule).into_iter().enumerate() {
        let tight = std::mem::replace(&mut masks[n], loose);
        if tight != loose && !still_holds(rule.ask(masks).as_deref()) {
            masks[n] = tight;
        }
    }
}

impl Consequence {
    /// Whether it needs no proof of its own.
    pub fn is_simple(&self) -> bool {
        !matches!(self, Self::Refuted(_))
    }

    /// The same consequence, resting on as few of the consequences since `start` as it can.
    fn loosened(&self, start: &Position<'_>) -> Self {
        let mut step = self.clone();
        if let Self::RuledOut { rule, answer, cell, digits } = &mut step {
            let (local, mut masks) = (&start.incidence.rules[*rule], answer.masks.clone());
            let still_rules_out = |looser: &Answer| {
                let there = local.ruled_out(looser).filter(|(own, _)| own == cell);
                there.fold(*digits, |rest, (_, gone)| rest & !gone) == 0
            };
            loosen(start, *rule, &mut masks, |looser| looser.is_some_and(still_rules_out));
            *answer = local.ask(&masks).unwrap_or(Rc::clone(answer));
        }
        step
    }

    fn rules_out(&self, incidence: &Incidence<'_>, other: OptionId) -> bool {
        match self {
            Self::Forced { option, .. } => incidence.clash(*option, other),
            Self::RuledOut { cell, digits, .. } => {
                cell_of(other) == *cell && digits & mask_of(digit_of(other)) != 0
            }
            Self::Refuted(proof) => proof.assumed == other,
        }
    }

    /// The options that must have gone before this consequence.
    fn premises(&self, incidence: &Incidence<'_>) -> Vec<OptionId> {
        match self {
            Self::Forced { item, option } => incidence
                .options_of(*item)
                .iter()
                .copied()
                .filter(|other| other != option)
                .collect(),
            Self::RuledOut { rule, answer, .. } => incidence.gone_from(*rule, &answer.masks),
            Self::Refuted(proof) => proof.premises(incidence),
        }
    }
}

impl Refutation {
    /// The proof that keeps of `consequences`, made from `start`, only what `dead_end` rests on.
    pub fn trimmed(
        start: &Position<'_>,
        assumed: OptionId,
        consequences: &[Consequence],
        mut dead_end: DeadEnd,
    ) -> Self {
        let incidence = start.incidence;
        let mut kept: Vec<bool> = vec![false; consequences.len()];
        let justify = |kept: &mut [bool], premises: &[OptionId]| {
            for &premise in premises {
                if !start.is_live(premise) || incidence.clash(assumed, premise) {
                    continue;
                }
                // A consequence that is kept already costs nothing. Else the earliest rests on least.
                let causes =
                    (0..kept.len()).filter(|&n| consequences[n].rules_out(incidence, premise));
                if let Some(cause) = causes.min_by_key(|&n| !kept[n]) {
                    kept[cause] = true;
                }
            }
        };
        if let DeadEnd::Broken { rule, masks } = &mut dead_end {
            loosen(start, *rule, masks, |looser| looser.is_none());
        }
        justify(&mut kept, &dead_end.premises(incidence));
        let mut needed: Vec<Consequence> = Vec::new();
        for n in (0..consequences.len()).rev() {
            if kept[n] {
                let step = consequences[n].loosened(start);
                justify(&mut kept[..n], &step.premises(incidence));
                needed.push(step);
            }
        }
        needed.reverse();
        Self { assumed, consequences: needed, dead_end }
    }

    /// The options that must have gone before the proof starts.
    pub fn premises(&self, incidence: &Incidence<'_>) -> Vec<OptionId> {
        let needs = self.consequences.iter().map(|step| step.premises(incidence));
        let needs = needs.chain([self.dead_end.premises(incidence)]);
        let mut premises: Vec<OptionId> = Vec::new();
        for (n, needed) in needs.enumerate() {
            premises.extend(needed.into_iter().filter(|&premise| {
                !incidence.clash(self.assumed, premise)
                    && !self.consequences[..n].iter().any(|step| step.rules_out(incidence, premise))
            }));
        }
        premises.sort_unstable();
        premises.dedup();
        premises
    }

    /// How many assumptions and consequences a reader has to follow.
    pub fn length(&self) -> usize {
        let length = |step: &Consequence| match step {
            Consequence::Forced { .. } | Consequence::RuledOut { .. } => 1,
            Consequence::Refuted(proof) => proof.length(),
        };
        1 + self.consequences.iter().map(length).sum::<usize>()
    }

    /// Whether it has no proof within it.
    pub fn is_flat(&self) -> bool {
        self.consequences.iter().all(Consequence::is_simple)
    }
}
