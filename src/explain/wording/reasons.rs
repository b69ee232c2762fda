//! The sentences of each kind of deduction.

use super::Wording;
use crate::explain::Technique;
use crate::explain::deduction::{Consequence, DeadlyPattern, Deduction, Reason};
use crate::explain::incidence::{Choice, ItemId, cell_of, digit_of, with_digit_of};
use crate::explain::strong_link::StrongLink;
use crate::sudoku::{digits_in, mask_of};
use crate::text::list;

/// How a step that relies on uniqueness begins.
const UNIQUENESS: &str = "This step relies on the solution being unique.";

impl Wording<'_> {
    /// The whole reasoning of a deduction, with its conclusion.
    pub fn reasoning(&self, deduction: &Deduction) -> String {
        let (grounds, removal) = (self.grounds(deduction), self.removal(&deduction.remove));
        match &deduction.reason {
            Reason::Single { .. } | Reason::Refutation(_) => grounds,
            Reason::Direct { item, choice, .. } => {
                let (house, digit) = (self.place(*item), self.digit(*choice));
                format!("{grounds} Then in {house}, {digit} fits only in {}.", self.cell(*choice))
            }
            Reason::Bug { choice, .. } => format!("{grounds} So {}.", self.holds(*choice)),
            Reason::Chain(_) | Reason::FinnedFish { .. } | Reason::LargeWing { .. } => {
                format!("{grounds} Either way, {removal}.")
            }
            _ => format!("{grounds}, so {removal}."),
        }
    }

    /// The reasoning up to its conclusion.
    pub(super) fn grounds(&self, deduction: &Deduction) -> String {
        match &deduction.reason {
            Reason::Single { item, choice } => {
                let (cell, digit) = (self.cell(*choice), self.digit(*choice));
                match self.incidence.house_of(*item) {
                    Some(house) => format!("In {house}, {digit} fits only in {cell}."),
                    None => format!("The only candidate left in {cell} is {digit}."),
                }
            }
            Reason::Direct { first, .. } => {
                format!("{}, so {}.", self.grounds(first), self.all_fail(&first.remove))
            }
            Reason::Locked { item, choices } => self.locked(*item, choices),
            Reason::Subset { bases, covers } => self.subset(deduction.technique, bases, covers),
            Reason::FinnedFish { bases, covers, fins } => self.finned_fish(bases, covers, fins),
            Reason::Wing { pivot, choices, wings } => self.wing(*pivot, choices, wings),
            Reason::LargeWing { link, house, choices } => self.large_wing(link, *house, choices),
            Reason::Chain(links) => self.chain(links),
            Reason::Deadly { pattern, consequence } => self.deadly(pattern, consequence),
            Reason::Bug { choice, .. } => self.bug(&self.holds(*choice)),
            Reason::Unused { clue, masks, kept } => self.unused(*clue, masks, kept),
            Reason::Required { clue, places, .. } => self.required(*clue, places),
            Reason::Refutation(proof) => self.proof(proof, 0),
        }
    }

    fn locked(&self, item: ItemId, choices: &[Choice]) -> String {
        let (house, digit) = (self.place(item), self.item_digit(item));
        let cells = self.cells(choices, "or");
        let consequence = match self.incidence.shared_items(choices).find(|&other| other != item) {
            Some(other) if self.incidence.house_of(other).is_some() => {
                format!("That is also the {digit} of {}", self.place(other))
            }
            _ => format!("No cell that sees all of those can be {digit}"),
        };
        format!("In {house}, {digit} fits only in {cells}. {consequence}")
    }

    fn subset(&self, technique: Technique, bases: &[ItemId], covers: &[ItemId]) -> String {
        let digits =
            |items: &[ItemId]| list(items.iter().map(|&item| self.item_digit(item)), "and");
        match technique {
            Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => format!(
                "In {}, {} can hold only {}. They use those digits up",
                self.place(covers[0]),
                self.places(bases),
                digits(covers),
            ),
            Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => format!(
                "In {}, {} fit only in {}. They fill those cells",
                self.place(bases[0]),
                digits(bases),
                self.places(covers),
            ),
            _ => format!(
                "In {}, {digit} fits only in {crossing}. That uses up the {digit}s of {crossing}",
                self.places(bases),
                digit = self.item_digit(bases[0]),
                crossing = self.places(covers),
            ),
        }
    }

    fn finned_fish(&self, bases: &[ItemId], covers: &[ItemId], fins: &[Choice]) -> String {
        format!(
            "In {}, {digit} fits only in {crossing}, or in the fin {}. \
             So the fin holds {digit}, or those lines use up the {digit}s of {crossing}.",
            self.places(bases),
            self.cells(fins, "and"),
            digit = self.item_digit(bases[0]),
            crossing = self.places(covers),
        )
    }

    fn wing(&self, pivot: ItemId, choices: &[Choice], wings: &[StrongLink; 2]) -> String {
        let digits = self.digits(choices.iter().copied().map(digit_of), "or");
        let [one, other] = (wings.each_ref()).map(|wing| {
            format!("If it is {}, then {}.", self.digit(wing.off[0]), self.forced(wing))
        });
        let itself = (choices.len() > wings.len()).then(|| self.place(pivot));
        let ends =
            list(itself.into_iter().chain(wings.iter().map(|wing| self.place(wing.item))), "or");
        let (pivot, digit) = (self.place(pivot), self.digit(wings[0].on[0]));
        format!("{pivot} is {digits}. {one} {other} In every case {ends} is {digit}")
    }

    fn large_wing(&self, link: &StrongLink, house: usize, choices: &[Choice]) -> String {
        let mut cells: Vec<ItemId> = choices.iter().map(|&c| cell_of(c) as ItemId).collect();
        cells.dedup();
        let digits = choices.iter().fold(0, |mask, &choice| mask | mask_of(digit_of(choice)));
        let ends = with_digit_of(link.off[0], choices);
        format!(
            "If {}, then {}. Then in {}, {} can hold only {}, and need them all. So {}.",
            self.all_fail(&link.off),
            self.forced(link),
            self.incidence.tables.houses[house],
            self.places(&cells),
            self.digits(digits_in(digits & !mask_of(digit_of(link.on[0]))), "and"),
            self.either(&link.off, &ends),
        )
    }

    fn chain(&self, links: &[StrongLink]) -> String {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        let mut text = format!("If {}, then {}.", self.all_fail(&first.off), self.forced(first));
        for link in &links[1..] {
            text += &format!(" Then {}, so {}.", self.all_fail(&link.off), self.forced(link));
        }
        format!("{text} So {}.", self.either(&first.off, &last.on))
    }

    /// "r1c2=3 or r4c5=6", or "r1c2=3, or r4c5 or r4c6 is 6".
    fn either(&self, one: &[Choice], other: &[Choice]) -> String {
        let comma = if one.len() + other.len() > 2 { "," } else { "" };
        format!("{}{comma} or {}", self.any_holds(one), self.any_holds(other))
    }

    fn forced(&self, link: &StrongLink) -> String {
        self.last_option(link.item, &link.on)
    }

    fn deadly(&self, pattern: &DeadlyPattern, consequence: &Consequence) -> String {
        let escapes = list(pattern.escapes.iter().map(|&escape| self.holds(escape)), "or");
        let text = format!(
            "{UNIQUENESS} If {} held only {}, those digits could swap and give a second solution. \
             That leaves {escapes}",
            self.places(&pattern.cells),
            self.digits(pattern.digits, "and"),
        );
        let exits = pattern.exits().map(|cell| self.place(cell as ItemId)).join(" or ");
        match consequence {
            Consequence::Rivals => text,
            Consequence::Confined(item) => format!(
                "{text}. In {}, {} fits only in {exits}. That fills both cells",
                self.place(*item),
                self.item_digit(*item),
            ),
            Consequence::Subset { house, cells, digits } => format!(
                "{text}. In {}, that cell together with {} can hold only {}. They use those digits up",
                self.incidence.tables.houses[*house],
                self.places(cells),
                self.digits(digits_in(*digits), "and"),
            ),
        }
    }

    pub(super) fn bug(&self, extra: &str) -> String {
        format!(
            "{UNIQUENESS} Without {extra}, every empty cell would have two candidates, and every \
             digit two places in each house that lacks it. The candidates that one solution left \
             over would then be a second solution."
        )
    }
}
