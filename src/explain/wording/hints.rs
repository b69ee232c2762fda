//! Sentences that give away less than the whole step.

use super::Wording;
use crate::explain::deduction::{Deduction, Reason};
use crate::explain::incidence::{ItemId, OptionId};
use crate::sudoku::Grid;
use crate::sudoku::numbering::Item;
use crate::text::list;

impl Wording<'_> {
    pub fn where_to_look(&self, deduction: &Deduction) -> String {
        let places = match &deduction.reason {
            Reason::Single { item, .. } | Reason::Locked { item, .. } => self.place(*item),
            Reason::Direct { first, .. } => return self.where_to_look(first),
            Reason::FinnedFish { bases, .. } => self.places(bases),
            Reason::LargeWing { link, house, .. } => {
                format!("{} and {}", self.place(link.item), self.incidence.tables.houses[*house])
            }
            Reason::Deadly { pattern, .. } => self.places(&pattern.cells),
            Reason::Unused { rule, .. } | Reason::Required { rule, .. } => self.rule(*rule),
            Reason::Bug { .. } => "how many candidates each cell has".to_string(),
            Reason::Subset { bases, covers } => {
                match [bases, covers].map(|items| self.incidence.house_of(items[0])) {
                    [Some(house), None] | [None, Some(house)] => house.to_string(),
                    _ => self.places(bases),
                }
            }
            Reason::Wing { pivot, wings, .. } => {
                self.places(&[*pivot, wings[0].item, wings[1].item])
            }
            Reason::Chain(links) => {
                let stops = links.iter().map(|link| self.place(link.item));
                return format!("Follow {}.", list(stops, "and then"));
            }
            Reason::Refutation(proof) => {
                return format!("Follow each candidate of {}.", self.cell(proof.assumed));
            }
        };
        format!("Look at {places}.")
    }

    pub fn reasoning_without_digit(&self, deduction: &Deduction) -> String {
        let only_place = |item: ItemId, option: OptionId| {
            format!(
                "of the digits that {} lacks fits only in {}.",
                self.place(item),
                self.cell(option)
            )
        };
        match deduction.reason {
            Reason::Single { item, option } => match self.incidence.house_of(item) {
                Some(_) => format!("One {}", only_place(item, option)),
                None => format!("Every digit but one is ruled out of {}.", self.cell(option)),
            },
            Reason::Direct { ref first, item, option } => {
                let grounds = match &first.reason {
                    Reason::Locked { item, options } => {
                        format!(
                            "In {}, some digit fits only in {}.",
                            self.place(*item),
                            self.cells(options, "or")
                        )
                    }
                    _ => self.grounds(first) + ".",
                };
                format!("{grounds} Then one {}", only_place(item, option))
            }
            Reason::Bug { option, .. } => {
                self.bug(&format!("one candidate of {}", self.cell(option)))
            }
            _ => self.reasoning(deduction),
        }
    }

    /// What on the grid rules out an option at sight.
    pub fn obstacle(&self, grid: &Grid, option: OptionId) -> String {
        let is_placed = |&&other: &&OptionId| {
            let candidate = self.candidate(other);
            grid.get(candidate.cell()) == Some(candidate.digit())
        };
        let placed = self.incidence.items_of(option).find_map(|item| {
            Some((item, *self.incidence.options_of(item).iter().find(is_placed)?))
        });
        let Some((item, other)) = placed else {
            return format!("{}: the pencil marks leave it out.", self.fails(option));
        };
        let has_one = |place: String| format!("{place} already has one, in {}", self.cell(other));
        let cause = match (self.incidence.cage_of(item), self.incidence.tables.item(item)) {
            (Some(cage), _) => has_one(cage.to_string()),
            (_, Item::Cell(_)) => format!("it already holds {}", self.digit(other)),
            (_, Item::House { .. }) => has_one(self.place(item)),
            (_, Item::Pair { pair, .. }) => {
                let piece = self.incidence.tables.pairs[pair].piece;
                format!("{} is a {piece}'s move away", self.holds(other))
            }
        };
        format!("{}: {cause}.", self.fails(option))
    }
}
