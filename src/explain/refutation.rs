//! Proofs by contradiction, and trimming them to the moves that matter.

use super::board::Board;
use super::incidence::{Choice, Incidence, ItemId};

/// If `assumed` holds, `moves` follow, and then `dead_end` has no option left.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub assumed: Choice,
    pub moves: Vec<Move>,
    pub dead_end: ItemId,
}

#[derive(Clone, Debug)]
pub(super) enum Move {
    /// The item has only this option left.
    Forced { item: ItemId, choice: Choice },
    /// An option goes, by a proof within the proof.
    Refuted(Box<Refutation>),
}

impl Move {
    fn rules_out(&self, incidence: &Incidence<'_>, other: Choice) -> bool {
        match self {
            Self::Forced { choice, .. } => incidence.clash(*choice, other),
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
            Self::Refuted(proof) => proof.premises(incidence),
        }
    }
}

impl Refutation {
    /// The proof that keeps of `moves`, made from `start`, only what `dead_end` rests on.
    pub fn trimmed(start: &Board<'_>, assumed: Choice, moves: &[Move], dead_end: ItemId) -> Self {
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
        justify(&mut kept, incidence.options_of(dead_end));
        for n in (0..moves.len()).rev() {
            if kept[n] {
                justify(&mut kept[..n], &moves[n].premises(incidence));
            }
        }
        let moves = moves.iter().zip(kept).filter(|&(_, kept)| kept);
        Self { assumed, moves: moves.map(|(step, _)| step.clone()).collect(), dead_end }
    }

    /// The options that must have gone before the proof starts.
    pub fn premises(&self, incidence: &Incidence<'_>) -> Vec<Choice> {
        let needs = self.moves.iter().map(|step| step.premises(incidence));
        let needs = needs.chain([incidence.options_of(self.dead_end).to_vec()]);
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
            Move::Forced { .. } => 1,
            Move::Refuted(proof) => proof.length(),
        };
        1 + self.moves.iter().map(length).sum::<usize>()
    }

    /// Whether it has no proof within it.
    pub fn is_flat(&self) -> bool {
        self.moves.iter().all(|step| matches!(step, Move::Forced { .. }))
    }
}
