//! Sentences that give away less than the whole step.

use super::Wording;
use crate::explain::deduction::{Deduction, Reason};
use crate::explain::incidence::{Choice, ItemId};
use crate::sudoku::Grid;
use crate::sudoku::encode::Item;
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
            Reason::Unused { clue, .. } | Reason::Required { clue, .. } => self.clue(*clue),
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
        let only_place = |item: ItemId, choice: Choice| {
            format!(
                "of the digits that {} lacks fits only in {}.",
                self.place(item),
                self.cell(choice)
            )
        };
        match deduction.reason {
            Reason::Single { item, choice } => match self.incidence.house_of(item) {
                Some(_) => format!("One {}", only_place(item, choice)),
                None => format!("Every digit but one is ruled out of {}.", self.cell(choice)),
            },
            Reason::Direct { ref first, item, choice } => {
                let grounds = match &first.reason {
                    Reason::Locked { item, choices } => {
                        format!(
                            "In {}, some digit fits only in {}.",
                            self.place(*item),
                            self.cells(choices, "or")
                        )
                    }
                    _ => self.grounds(first) + ".",
                };
                format!("{grounds} Then one {}", only_place(item, choice))
            }
            Reason::Bug { choice, .. } => {
                self.bug(&format!("one candidate of {}", self.cell(choice)))
            }
            _ => self.reasoning(deduction),
        }
    }

    /// What on the grid rules out an option at sight.
    pub fn obstacle(&self, position: &Grid, choice: Choice) -> String {
        let is_placed = |&&other: &&Choice| {
            let candidate = self.candidate(other);
            position.get(candidate.cell()) == Some(candidate.digit())
        };
        let placed = self.incidence.items_of(choice).find_map(|item| {
            Some((item, *self.incidence.options_of(item).iter().find(is_placed)?))
        });
        let cause = match placed
            .map(|(item, other)| (self.incidence.tables.item(item), item, other))
        {
            Some((Item::Cell(_), _, other)) => format!("it already holds {}", self.digit(other)),
            Some((Item::House { .. }, item, other)) => {
                format!("{} already has one, in {}", self.place(item), self.cell(other))
            }
            Some((Item::Pair { pair, .. }, _, other)) => {
                let piece = self.incidence.tables.pairs[pair].piece;
                format!("{} is a {piece}'s move away", self.holds(other))
            }
            None => "the puzzle's pencil marks leave it out".to_string(),
        };
        format!("{}: {cause}.", self.fails(choice))
    }
}
