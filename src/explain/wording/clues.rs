//! Cages, lines and dots in a player's words.

use super::Wording;
use crate::explain::incidence::{Choice, ItemId};
use crate::sudoku::{Mask, digits_in};
use crate::variants::clue::Origin;
use std::ops::RangeInclusive;

impl Wording<'_> {
    /// "the cage at r1c1", or "the innies and outies of rows 1 to 3".
    pub(super) fn clue(&self, clue: usize) -> String {
        let clue = &self.incidence.clues[clue];
        match &clue.origin {
            Origin::Constraint(constraint) => constraint.to_string(),
            Origin::Edge(rule) => {
                let cells: Vec<ItemId> = clue.cells.iter().map(|&cell| cell as ItemId).collect();
                format!("{rule} between {}", self.places(&cells))
            }
            Origin::Houses { houses, .. } => {
                format!("the innies and outies of {}", self.run(houses))
            }
        }
    }

    /// "row 1", or "row 1 to row 3".
    fn run(&self, houses: &RangeInclusive<usize>) -> String {
        match &self.incidence.tables.houses[houses.clone()] {
            [first, last] => format!("{first} and {last}"),
            [first, .., last] => format!("{first} to {last}"),
            one => one[0].to_string(),
        }
    }

    /// "r1c1 + r1c2 - r2c3 = 7"
    fn equation(&self, cells: &[usize], weights: &[i32], total: i32) -> String {
        let side = |sign: i32| -> Vec<String> {
            let terms = cells.iter().zip(weights).filter(|(_, weight)| weight.signum() == sign);
            let term = |(&cell, weight): (&usize, &i32)| match weight.abs() {
                1 => self.place(cell as ItemId),
                times => format!("{times} × {}", self.place(cell as ItemId)),
            };
            terms.map(term).collect()
        };
        let taken: String = side(-1).iter().map(|term| format!(" - {term}")).collect();
        format!("{}{taken} = {total}", side(1).join(" + "))
    }

    /// What a clue asks, to follow "no way to": "make 17 in the cage at r1c1".
    pub(super) fn goal(&self, number: usize) -> String {
        let (clue, name) = (&self.incidence.clues[number], self.clue(number));
        match &clue.origin {
            Origin::Houses { weights, total, .. } => {
                format!("make {} ({name})", self.equation(&clue.cells, weights, *total))
            }
            Origin::Constraint(constraint) => constraint.goal(),
            Origin::Edge(_) => format!("satisfy {name}"),
        }
    }

    /// Of the digits in `masks`, the clue can use only those `kept`.
    pub(super) fn unused(&self, number: usize, masks: &[Mask], kept: &[Mask]) -> String {
        let clue = &self.incidence.clues[number];
        let (preface, goal) = match &clue.origin {
            Origin::Houses { houses, weights, total } => {
                let size = self.incidence.tables.size;
                let preface = format!(
                    "The digits of {} add up to {}. Taking away the cages leaves {}. ",
                    self.run(houses),
                    houses.clone().count() * size * (size + 1) / 2,
                    self.equation(&clue.cells, weights, *total),
                );
                (preface, "make that".to_string())
            }
            _ => (String::new(), self.goal(number)),
        };
        let narrowed = || (0..masks.len()).filter(|&n| masks[n] != kept[n]);
        let lost = narrowed().fold(0, |lost, n| lost | masks[n] & !kept[n]);
        if kept.iter().all(|mask| mask & lost == 0) {
            return format!(
                "{preface}No way to {goal} uses {}",
                self.digits(digits_in(lost), "or")
            );
        }
        let has = |n: usize| {
            format!(
                "{} in {}",
                self.digits(digits_in(kept[n]), "or"),
                self.place(clue.cells[n] as ItemId)
            )
        };
        let (last, parts) = (narrowed().count() - 1, narrowed().map(has).enumerate());
        let parts =
            parts.map(|(n, part)| if n == last && n > 0 { format!("and {part}") } else { part });
        format!(
            "{preface}Every way to {goal} has {}",
            parts.collect::<Vec<String>>().join(if last > 1 { "; " } else { ", " })
        )
    }

    pub(super) fn required(&self, clue: usize, places: &[Choice]) -> String {
        let (digit, cells) = (self.digit(places[0]), self.cells(places, "or"));
        format!(
            "Every way to {} has {digit} in {cells}. No cell that sees all of those can be {digit}",
            self.goal(clue)
        )
    }

    /// A move in a proof: "r1c2 is not 3 or 4 (the cage at r1c1)".
    pub(super) fn ruled_out(&self, number: usize, cell: usize, digits: Mask) -> String {
        let clue = &self.incidence.clues[number];
        let mut cause = self.clue(number);
        if let Origin::Houses { weights, total, .. } = &clue.origin {
            cause = format!("{cause}: {}", self.equation(&clue.cells, weights, *total));
        }
        format!(
            "{} is not {} ({cause})",
            self.place(cell as ItemId),
            self.digits(digits_in(digits), "or")
        )
    }
}
