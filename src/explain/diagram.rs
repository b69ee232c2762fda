//! What a picture of a deduction shows: its options, its items and its links.

use super::deduction::{DeadlyType, Reason};
use super::incidence::{ItemId, OptionId, cell_of, with_digit_of};
use super::local::rule::Origin;
use super::local::sums::Source;
use super::position::Position;
use super::refutation::{Consequence, DeadEnd, Refutation};
use super::strong_link::StrongLink;

/// How one end of a [`ChainLink`](super::ChainLink) bears on the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Inference {
    /// If the first end fails, the second holds.
    Strong,
    /// If the first end holds, the second fails.
    Weak,
    /// In a proof: the first end is the last of the consequences that force the second.
    Forcing,
}

pub(super) struct DiagramLink {
    pub inference: Inference,
    pub from: Vec<OptionId>,
    pub to: Vec<OptionId>,
}

/// Options and items may come more than once.
#[derive(Default)]
pub(super) struct Diagram {
    pub options: Vec<OptionId>,
    pub items: Vec<ItemId>,
    pub links: Vec<DiagramLink>,
    /// The items that a first hint may point at, where `items` would tell too much.
    pub start: Option<Vec<ItemId>>,
}

impl Diagram {
    pub fn of(reason: &Reason, position: &Position<'_>) -> Self {
        let mut diagram = Self::default();
        diagram.add(reason, position);
        diagram
    }

    fn add(&mut self, reason: &Reason, position: &Position<'_>) {
        let some_item_of = |house: usize| position.incidence.tables.house_item(house, 1);
        match reason {
            Reason::Single { item, .. } | Reason::Locked { item, .. } => {
                self.add_items(&[*item], position)
            }
            Reason::Direct { first, item, option } => {
                self.add(&first.reason, position);
                self.start = Some(self.items.clone());
                self.items.push(*item);
                self.options.push(*option);
            }
            Reason::Subset { bases, covers } => {
                self.add_items(bases, position);
                // A naked subset has its house only among its covers.
                if position.incidence.house_of(bases[0]).is_none() {
                    self.items.extend(covers);
                }
            }
            Reason::FinnedFish { bases, .. } => self.add_items(bases, position),
            Reason::Wing { pivot, options, wings } => {
                self.add_items(&[*pivot], position);
                for wing in wings {
                    self.link(Inference::Weak, &with_digit_of(wing.off[0], options), &wing.off);
                    self.add_strong(wing);
                }
            }
            Reason::LargeWing { link, house, options } => {
                self.add_strong(link);
                self.link(Inference::Weak, &link.on, &with_digit_of(link.on[0], options));
                self.options.extend(options);
                self.items.push(some_item_of(*house));
            }
            Reason::Chain(links) => {
                self.add_strong(&links[0]);
                for pair in links.windows(2) {
                    self.link(Inference::Weak, &pair[0].on, &pair[1].off);
                    self.add_strong(&pair[1]);
                }
            }
            Reason::Deadly { pattern, kind } => {
                self.add_items(&pattern.cells, position);
                match kind {
                    DeadlyType::Rivals => {}
                    DeadlyType::Confined(item) => self.items.push(*item),
                    DeadlyType::Subset { house, cells, .. } => {
                        self.add_items(cells, position);
                        self.items.push(some_item_of(*house));
                    }
                }
            }
            Reason::Bug { option, .. } => self.options.push(*option),
            Reason::Unused { rule, .. } => self.add_rule(*rule, position),
            Reason::Required { rule, places, .. } => {
                self.add_rule(*rule, position);
                self.options.extend(places);
            }
            Reason::Refutation(proof) => self.add_proof(proof, position),
        }
    }

    /// Adds items with all the options that they have left.
    fn add_items(&mut self, items: &[ItemId], position: &Position<'_>) {
        self.items.extend(items);
        self.options.extend(items.iter().flat_map(|&item| position.options_of(item)));
    }

    fn add_rule(&mut self, rule: usize, position: &Position<'_>) {
        let rule = &position.incidence.rules[rule];
        self.items.extend(rule.cells.iter().map(|&cell| cell as ItemId));
        if let Origin::Combined(combination) = &rule.origin {
            for source in &combination.whole {
                if let Source::House(house) = *source {
                    self.items.push(position.incidence.tables.house_item(house, 1));
                }
            }
        }
    }

    fn add_strong(&mut self, link: &StrongLink) {
        self.items.push(link.item);
        self.options.extend(link.options());
        self.link(Inference::Strong, &link.off, &link.on);
    }

    /// Adds the outermost consequences of a proof. Those of inner proofs would hide the grid.
    fn add_proof(&mut self, proof: &Refutation, position: &Position<'_>) {
        self.start = Some(vec![cell_of(proof.assumed) as ItemId]);
        self.options.push(proof.assumed);
        for step in &proof.consequences {
            let Consequence::Forced { item, option } = *step else { continue };
            let narrows = |&earlier: &OptionId| {
                position.options_of(item).any(|other| position.incidence.clash(earlier, other))
            };
            if let Some(cause) = self.options.iter().copied().rfind(narrows) {
                self.link(Inference::Forcing, &[cause], &[option]);
            }
            self.options.push(option);
        }
        match proof.dead_end {
            DeadEnd::Empty(item) => self.items.push(item),
            DeadEnd::Broken { rule, .. } => self.add_rule(rule, position),
        }
    }

    fn link(&mut self, inference: Inference, from: &[OptionId], to: &[OptionId]) {
        self.links.push(DiagramLink { inference, from: from.to_vec(), to: to.to_vec() });
    }
}
