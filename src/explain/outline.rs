//! What a picture of a deduction shows: its options, its items and its links.

use super::board::Board;
use super::deduction::{Consequence, Reason};
use super::incidence::{Choice, ItemId, cell_of, with_digit_of};
use super::refutation::{DeadEnd, Move, Refutation};
use super::strong_link::StrongLink;
use crate::variants::clue::Origin;

/// How one end of a [`ChainLink`](super::ChainLink) bears on the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Inference {
    /// If the first end fails, the second holds.
    Strong,
    /// If the first end holds, the second fails.
    Weak,
    /// In a proof: the first end is the last of the moves that force the second.
    Forcing,
}

pub(super) struct Arrow {
    pub inference: Inference,
    pub from: Vec<Choice>,
    pub to: Vec<Choice>,
}

/// Options and items may come more than once.
#[derive(Default)]
pub(super) struct Outline {
    pub choices: Vec<Choice>,
    pub items: Vec<ItemId>,
    pub links: Vec<Arrow>,
    /// The items that a first hint may point at, where `items` would tell too much.
    pub start: Option<Vec<ItemId>>,
}

impl Outline {
    pub fn of(reason: &Reason, board: &Board<'_>) -> Self {
        let mut outline = Self::default();
        outline.add(reason, board);
        outline
    }

    fn add(&mut self, reason: &Reason, board: &Board<'_>) {
        let some_item_of = |house: usize| board.incidence.tables.house_item(house, 1);
        match reason {
            Reason::Single { item, .. } | Reason::Locked { item, .. } => {
                self.add_items(&[*item], board)
            }
            Reason::Direct { first, item, choice } => {
                self.add(&first.reason, board);
                self.start = Some(self.items.clone());
                self.items.push(*item);
                self.choices.push(*choice);
            }
            Reason::Subset { bases, covers } => {
                self.add_items(bases, board);
                // A naked subset has its house only among its covers.
                if board.incidence.house_of(bases[0]).is_none() {
                    self.items.extend(covers);
                }
            }
            Reason::FinnedFish { bases, .. } => self.add_items(bases, board),
            Reason::Wing { pivot, choices, wings } => {
                self.add_items(&[*pivot], board);
                for wing in wings {
                    self.link(Inference::Weak, &with_digit_of(wing.off[0], choices), &wing.off);
                    self.add_strong(wing);
                }
            }
            Reason::LargeWing { link, house, choices } => {
                self.add_strong(link);
                self.link(Inference::Weak, &link.on, &with_digit_of(link.on[0], choices));
                self.choices.extend(choices);
                self.items.push(some_item_of(*house));
            }
            Reason::Chain(links) => {
                self.add_strong(&links[0]);
                for pair in links.windows(2) {
                    self.link(Inference::Weak, &pair[0].on, &pair[1].off);
                    self.add_strong(&pair[1]);
                }
            }
            Reason::Deadly { pattern, consequence } => {
                self.add_items(&pattern.cells, board);
                match consequence {
                    Consequence::Rivals => {}
                    Consequence::Confined(item) => self.items.push(*item),
                    Consequence::Subset { house, cells, .. } => {
                        self.add_items(cells, board);
                        self.items.push(some_item_of(*house));
                    }
                }
            }
            Reason::Bug { choice, .. } => self.choices.push(*choice),
            Reason::Unused { clue, .. } => self.add_clue(*clue, board),
            Reason::Required { clue, places, .. } => {
                self.add_clue(*clue, board);
                self.choices.extend(places);
            }
            Reason::Refutation(proof) => self.add_proof(proof, board),
        }
    }

    /// Adds items with all the options that they have left.
    fn add_items(&mut self, items: &[ItemId], board: &Board<'_>) {
        self.items.extend(items);
        self.choices.extend(items.iter().flat_map(|&item| board.options_of(item)));
    }

    fn add_clue(&mut self, clue: usize, board: &Board<'_>) {
        let clue = &board.incidence.clues[clue];
        self.items.extend(clue.cells.iter().map(|&cell| cell as ItemId));
        if let Origin::Houses { houses, .. } = &clue.origin {
            self.items
                .extend(houses.clone().map(|house| board.incidence.tables.house_item(house, 1)));
        }
    }

    fn add_strong(&mut self, link: &StrongLink) {
        self.items.push(link.item);
        self.choices.extend(link.options());
        self.link(Inference::Strong, &link.off, &link.on);
    }

    /// Adds the outermost moves of a proof. Those of inner proofs would hide the grid.
    fn add_proof(&mut self, proof: &Refutation, board: &Board<'_>) {
        self.start = Some(vec![cell_of(proof.assumed) as ItemId]);
        self.choices.push(proof.assumed);
        for step in &proof.moves {
            let Move::Forced { item, choice } = *step else { continue };
            let narrows = |&earlier: &Choice| {
                board.options_of(item).any(|other| board.incidence.clash(earlier, other))
            };
            if let Some(cause) = self.choices.iter().copied().rfind(narrows) {
                self.link(Inference::Forcing, &[cause], &[choice]);
            }
            self.choices.push(choice);
        }
        match proof.dead_end {
            DeadEnd::Empty(item) => self.items.push(item),
            DeadEnd::Broken { clue, .. } => self.add_clue(clue, board),
        }
    }

    fn link(&mut self, inference: Inference, from: &[Choice], to: &[Choice]) {
        self.links.push(Arrow { inference, from: from.to_vec(), to: to.to_vec() });
    }
}
