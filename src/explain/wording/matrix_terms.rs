//! Deductions in the words of exact cover: items and options.

use super::Wording;
use crate::explain::deduction::{Deduction, Reason};
use crate::explain::incidence::{ItemId, OptionId, cell_of};
use crate::explain::refutation::DeadEnd;
use crate::explain::strong_link::StrongLink;
use crate::text::list;

impl Wording<'_> {
    pub fn in_matrix_terms(&self, deduction: &Deduction) -> String {
        let removed = self.options(&deduction.remove);
        match &deduction.reason {
            Reason::Single { item, option } => self.choose(*item, *option),
            Reason::Direct { first, item, option } => {
                format!("{} {}", self.in_matrix_terms(first), self.choose(*item, *option))
            }
            Reason::Locked { item, options } => format!(
                "Item {} has only the options {}. Delete what clashes with them all: {removed}.",
                self.item(*item),
                self.options(options),
            ),
            Reason::Subset { bases, covers } => format!(
                "Every option of the items {} covers one of the items {}. \
                 Delete the other options of those: {removed}.",
                self.items(bases.iter().copied()),
                self.items(covers.iter().copied()),
            ),
            Reason::FinnedFish { bases, covers, fins } => format!(
                "Every option of the items {} but {fins} covers one of the items {}. \
                 Delete the other options of those that clash with {fins}: {removed}.",
                self.items(bases.iter().copied()),
                self.items(covers.iter().copied()),
                fins = self.options(fins),
            ),
            Reason::LargeWing { link, options, .. } => format!(
                "Item {} has two options. Either of them, with any options that then cover {}, \
                 clashes with {removed}.",
                self.item(link.item),
                self.items(
                    options
                        .chunk_by(|&a, &b| cell_of(a) == cell_of(b))
                        .map(|cell| cell_of(cell[0]) as ItemId)
                ),
            ),
            Reason::Deadly { pattern, .. } => format!(
                "Without any of the options {}, two sets of options would cover {} and the same \
                 other items, so no cover would be the only one. Each of them rules out {removed}.",
                self.options(&pattern.escapes),
                self.items(pattern.cells.iter().copied()),
            ),
            Reason::Bug { option, .. } => format!(
                "Without option {0} every item has two options, so the options outside one cover \
                 would be another. Choose {0}.",
                self.holds(*option),
            ),
            Reason::Chain(links) if links.iter().any(StrongLink::is_grouped) => format!(
                "The options of the items {} fall into two groups each, and each one's second \
                 clashes with the next one's first. Delete what clashes with both ends: {removed}.",
                self.items(links.iter().map(|link| link.item)),
            ),
            Reason::Wing { pivot, wings, .. } => format!(
                "Items {} have two options each. Whichever option covers {}, \
                 it or an option that it forces on them clashes with {removed}.",
                self.items(wings.iter().map(|wing| wing.item)),
                self.item(*pivot),
            ),
            Reason::Chain(links) => format!(
                "Items {} have two options each, and each one's second clashes with the next \
                 one's first. Delete what clashes with both ends: {removed}.",
                self.items(links.iter().map(|link| link.item)),
            ),
            Reason::Unused { rule, .. } => format!(
                "The items of {} cannot all be covered alongside these options. Delete them: {removed}.",
                self.rule(*rule),
            ),
            Reason::Required { rule, places, .. } => format!(
                "The items of {} cannot all be covered without each digit of the options {}. \
                 Delete what clashes with all of one digit: {removed}.",
                self.rule(*rule),
                self.options(places),
            ),
            Reason::Refutation(proof) => format!(
                "The branch of the search that chooses option {removed} leaves {} \
                 with no option. Delete {removed}.",
                match proof.dead_end {
                    DeadEnd::Empty(item) => format!("item {}", self.item(item)),
                    DeadEnd::Broken { rule, .. } => format!("an item of {}", self.rule(rule)),
                },
            ),
        }
    }

    fn choose(&self, item: ItemId, option: OptionId) -> String {
        format!(
            "Item {} has one option left. Choose {}, which covers {}.",
            self.item(item),
            self.holds(option),
            self.items(self.incidence.items_of(option).filter(|&own| self.is_primary(own))),
        )
    }

    fn is_primary(&self, item: ItemId) -> bool {
        (item as usize) < self.incidence.tables.primary_count()
    }

    /// "[cell r1c2]" or "[3 in row 1]".
    fn item(&self, item: ItemId) -> String {
        match self.incidence.house_of(item) {
            Some(house) => format!("[{} in {house}]", self.item_digit(item)),
            None => format!("[cell {}]", self.place(item)),
        }
    }

    fn items(&self, items: impl Iterator<Item = ItemId>) -> String {
        list(items.map(|item| self.item(item)), "and")
    }

    fn options(&self, options: &[OptionId]) -> String {
        list(options.iter().map(|&option| self.holds(option)), "and")
    }
}
