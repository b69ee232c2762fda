//! Proofs by contradiction, and trimming them to the moves that matter.

use super::board::Board;
use super::incidence::{Choice, Incidence, ItemId, cell_of, digit_of};
use crate::sudoku::{Mask, mask_of};
use crate::variants::clue::Masks;

/// If `assumed` holds, `moves` follow, and then there is no way on.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub assumed: Choice,
    pub moves: Vec<Move>,
    pub dead_end: DeadEnd,
}

#[derive(Clone, Debug)]
pub(super) enum Move {
    /// The item has only this option left.
    Forced { item: ItemId, choice: Choice },
    /// The clue of this number, with the digits in `masks`, cannot use these `digits` of a cell.
    Unused { clue: usize, masks: Box<Masks>, cell: usize, digits: Mask },
    /// An option goes, by a proof within the proof.
    Refuted(Box<Refutation>),
}

#[derive(Clone, Debug)]
pub(super) enum DeadEnd {
    /// The item has no option left.
    Empty(ItemId),
    /// The clue of this number cannot be met with the digits in `masks`.
    Broken { clue: usize, masks: Masks },
}

impl DeadEnd {
    fn premises(&self, incidence: &Incidence<'_>) -> Vec<Choice> {
        match self {
            Self::Empty(item) => incidence.options_of(*item).to_vec(),
            Self::Broken { clue, masks } => incidence.gone_from(*clue, masks),
        }
    }
}

/// Gives each cell of a clue back the digits that it had at the `start`, so long
/// as the conclusion `still_holds`. The proof then needs fewer earlier moves.
fn loosen(
    start: &Board<'_>,
    clue: usize,
    masks: &mut Masks,
    still_holds: impl Fn(Option<Masks>) -> bool,
) {
    let clue = &start.incidence.clues[clue];
    for (n, loose) in start.masks_of(clue).into_iter().enumerate() {
        let tight = std::mem::replace(&mut masks[n], loose);
        if tight != loose && !still_holds(clue.usable(masks)) {
            masks[n] = tight;
        }
    }
}

impl Move {
    /// Whether it needs no proof of its own.
    pub fn is_simple(&self) -> bool {
        !matches!(self, Self::Refuted(_))
    }

    /// The same move, resting on as few of the moves since `start` as it can.
    fn loosened(&self, start: &Board<'_>) -> Self {
        let mut step = self.clone();
        if let Self::Unused { clue, masks, cell, digits } = &mut step {
            let at = start.incidence.clues[*clue].cells.partition_point(|own| own < cell);
            loosen(start, *clue, masks, |kept| kept.is_none_or(|kept| kept[at] & *digits == 0));
        }
        step
    }

    fn rules_out(&self, incidence: &Incidence<'_>, other: Choice) -> bool {
        match self {
            Self::Forced { choice, .. } => incidence.clash(*choice, other),
            Self::Unused { cell, digits, .. } => {
                cell_of(other) == *cell && digits & mask_of(digit_of(other)) != 0
            }
            Self::Refuted(proof) => proof.assumed == other,
        }
    }

    /// The options that must have gone before this move.
    fn premises(&self, incidence: &Incidence<'_>) -> Vec<Choice> {
        match self {
            Self::Forced { item, choice } => incidence
                .options_of(*item)
                .iter()
                .copied()
                .filter(|other| other != choice)
                .collect(),
            Self::Unused { clue, masks, .. } => incidence.gone_from(*clue, masks),
            Self::Refuted(proof) => proof.premises(incidence),
        }
    }
}

impl Refutation {
    /// The proof that keeps of `moves`, made from `start`, only what `dead_end` rests on.
    pub fn trimmed(
        start: &Board<'_>,
        assumed: Choice,
        moves: &[Move],
        mut dead_end: DeadEnd,
    ) -> Self {
        let incidence = start.incidence;
        let mut kept: Vec<bool> = vec![false; moves.len()];
        let justify = |kept: &mut [bool], premises: &[Choice]| {
            for &premise in premises {
                if !start.is_live(premise) || incidence.clash(assumed, premise) {
                    continue;
                }
                // A move that is kept already costs nothing. Else the earliest rests on least.
                let causes = (0..kept.len()).filter(|&n| moves[n].rules_out(incidence, premise));
                if let Some(cause) = causes.min_by_key(|&n| !kept[n]) {
                    kept[cause] = true;
                }
            }
        };
        if let DeadEnd::Broken { clue, masks } = &mut dead_end {
            loosen(start, *clue, masks, |kept| kept.is_none());
        }
        justify(&mut kept, &dead_end.premises(incidence));
        let mut needed: Vec<Move> = Vec::new();
        for n in (0..moves.len()).rev() {
            if kept[n] {
                let step = moves[n].loosened(start);
                justify(&mut kept[..n], &step.premises(incidence));
                needed.push(step);
            }
        }
        needed.reverse();
        Self { assumed, moves: needed, dead_end }
    }

    /// The options that must have gone before the proof starts.
    pub fn premises(&self, incidence: &Incidence<'_>) -> Vec<Choice> {
        let needs = self.moves.iter().map(|step| step.premises(incidence));
        let needs = needs.chain([self.dead_end.premises(incidence)]);
        let mut premises: Vec<Choice> = Vec::new();
        for (n, needed) in needs.enumerate() {
            premises.extend(needed.into_iter().filter(|&premise| {
                !incidence.clash(self.assumed, premise)
                    && !self.moves[..n].iter().any(|step| step.rules_out(incidence, premise))
            }));
        }
        premises.sort_unstable();
        premises.dedup();
        premises
    }

    /// How many assumptions and moves a reader has to follow.
    pub fn length(&self) -> usize {
        let length = |step: &Move| match step {
            Move::Forced { .. } | Move::Unused { .. } => 1,
            Move::Refuted(proof) => proof.length(),
        };
        1 + self.moves.iter().map(length).sum::<usize>()
    }

    /// Whether it has no proof within it.
    pub fn is_flat(&self) -> bool {
        self.moves.iter().all(Move::is_simple)
    }
}
