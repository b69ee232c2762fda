//! The sentences of each kind of deduction.

use super::Wording;
use crate::explain::deduction::{DeadlyPattern, DeadlyType, Deduction, Reason};
use crate::explain::incidence::{ItemId, OptionId, cell_of, digit_of, with_digit_of};
use crate::explain::strong_link::StrongLink;
use crate::explain::technique::Technique;
use crate::sudoku::{digits_in, mask_of};
use crate::text::list;

/// How a step that relies on uniqueness begins.
const UNIQUENESS: &str = "This step relies on the solution being unique.";

impl Wording<'_> {
    /// The whole reasoning of a deduction, with its conclusion.
    pub fn reasoning(&self, deduction: &Deduction) -> String {
        let (grounds, removal) = (self.grounds(deduction), self.removal(&deduction.remove));
        match &deduction.reason {
            Reason::Single { .. } | Reason::Unused { .. } | Reason::Refutation(_) => grounds,
            Reason::Direct { item, option, .. } => {
                let (house, digit) = (self.place(*item), self.digit(*option));
                format!("{grounds} Then in {house}, {digit} fits only in {}.", self.cell(*option))
            }
            Reason::Bug { option, .. } => format!("{grounds} So {}.", self.holds(*option)),
            Reason::Chain(_) | Reason::FinnedFish { .. } | Reason::LargeWing { .. } => {
                format!("{grounds} Either way, {removal}.")
            }
            _ => format!("{grounds}, so {removal}."),
        }
    }

    /// The reasoning up to its conclusion.
    pub(super) fn grounds(&self, deduction: &Deduction) -> String {
        match &deduction.reason {
            Reason::Single { item, option } => {
                let (cell, digit) = (self.cell(*option), self.digit(*option));
                match self.incidence.house_of(*item) {
                    Some(house) => format!("In {house}, {digit} fits only in {cell}."),
                    None => format!("The only candidate left in {cell} is {digit}."),
                }
            }
            Reason::Direct { first, .. } => {
                format!("{}, so {}.", self.grounds(first), self.all_fail(&first.remove))
            }
            Reason::Locked { item, options } => self.locked(*item, options),
            Reason::Subset { bases, covers } => self.subset(deduction.technique, bases, covers),
            Reason::FinnedFish { bases, covers, fins } => self.finned_fish(bases, covers, fins),
            Reason::Wing { pivot, options, wings } => self.wing(*pivot, options, wings),
            Reason::LargeWing { link, house, options } => self.large_wing(link, *house, options),
            Reason::Chain(links) => self.chain(links),
            Reason::Deadly { pattern, kind } => self.deadly(pattern, kind),
            Reason::Bug { option, .. } => self.bug(&self.holds(*option)),
            Reason::Unused { rule, answer } => {
                self.unused(*rule, answer, &self.removal(&deduction.remove))
            }
            Reason::Required { rule, places, .. } => self.required(*rule, places),
            Reason::Refutation(proof) => self.proof(proof, 0),
        }
    }

    fn locked(&self, item: ItemId, options: &[OptionId]) -> String {
        let (house, digit) = (self.place(item), self.item_digit(item));
        let cells = self.cells(options, "or");
        let kind = match self.incidence.shared_items(options).find(|&other| other != item) {
            Some(other) if self.incidence.house_of(other).is_some() => {
                format!("That is also the {digit} of {}", self.place(other))
            }
            _ => format!("No cell that sees all of those can be {digit}"),
        };
        format!("In {house}, {digit} fits only in {cells}. {kind}")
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

    fn finned_fish(&self, bases: &[ItemId], covers: &[ItemId], fins: &[OptionId]) -> String {
        format!(
            "In {}, {digit} fits only in {crossing}, or in the fin {}. \
             So the fin holds {digit}, or those lines use up the {digit}s of {crossing}.",
            self.places(bases),
            self.cells(fins, "and"),
            digit = self.item_digit(bases[0]),
            crossing = self.places(covers),
        )
    }

    fn wing(&self, pivot: ItemId, options: &[OptionId], wings: &[StrongLink; 2]) -> String {
        let digits = self.digits(options.iter().copied().map(digit_of), "or");
        let [one, other] = (wings.each_ref()).map(|wing| {
            format!("If it is {}, then {}.", self.digit(wing.off[0]), self.forced(wing))
        });
        let itself = (options.len() > wings.len()).then(|| self.place(pivot));
        let ends =
            list(itself.into_iter().chain(wings.iter().map(|wing| self.place(wing.item))), "or");
        let (pivot, digit) = (self.place(pivot), self.digit(wings[0].on[0]));
        format!("{pivot} is {digits}. {one} {other} In every case {ends} is {digit}")
    }

    fn large_wing(&self, link: &StrongLink, house: usize, options: &[OptionId]) -> String {
        let mut cells: Vec<ItemId> = options.iter().map(|&c| cell_of(c) as ItemId).collect();
        cells.dedup();
        let digits = options.iter().fold(0, |mask, &option| mask | mask_of(digit_of(option)));
        let ends = with_digit_of(link.off[0], options);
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
    fn either(&self, one: &[OptionId], other: &[OptionId]) -> String {
        let comma = if one.len() + other.len() > 2 { "," } else { "" };
        format!("{}{comma} or {}", self.any_holds(one), self.any_holds(other))
    }

    fn forced(&self, link: &StrongLink) -> String {
        self.last_option(link.item, &link.on)
    }

    fn deadly(&self, pattern: &DeadlyPattern, kind: &DeadlyType) -> String {
        let escapes = list(pattern.escapes.iter().map(|&escape| self.holds(escape)), "or");
        let text = format!(
            "{UNIQUENESS} If {} held only {}, those digits could swap and give a second solution. \
             That leaves {escapes}",
            self.places(&pattern.cells),
            self.digits(pattern.digits, "and"),
        );
        let exits = pattern.exits().map(|cell| self.place(cell as ItemId)).join(" or ");
        match kind {
            DeadlyType::Rivals => text,
            DeadlyType::Confined(item) => format!(
                "{text}. In {}, {} fits only in {exits}. That fills both cells",
                self.place(*item),
                self.item_digit(*item),
            ),
            DeadlyType::Subset { house, cells, digits } => format!(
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
