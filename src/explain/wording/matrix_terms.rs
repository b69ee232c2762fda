//! Deductions in the words of exact cover: items and options.

use super::Wording;
use crate::explain::deduction::{Deduction, Reason};
use crate::explain::incidence::{Choice, ItemId, cell_of};
use crate::explain::refutation::DeadEnd;
use crate::explain::strong_link::StrongLink;
use crate::text::list;

impl Wording<'_> {
    pub fn in_matrix_terms(&self, deduction: &Deduction) -> String {
        let removed = self.options(&deduction.remove);
        match &deduction.reason {
            Reason::Single { item, choice } => self.choose(*item, *choice),
            Reason::Direct { first, item, choice } => {
                format!("{} {}", self.in_matrix_terms(first), self.choose(*item, *choice))
            }
            Reason::Locked { item, choices } => format!(
                "Item {} has only the options {}. Delete what clashes with them all: {removed}.",
                self.item(*item),
                self.options(choices),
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
            Reason::LargeWing { link, choices, .. } => format!(
                "Item {} has two options. Either of them, with any options that then cover {}, \
                 clashes with {removed}.",
                self.item(link.item),
                self.items(
                    choices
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
            Reason::Bug { choice, .. } => format!(
                "Without option {0} every item has two options, so the options outside one cover \
                 would be another. Choose {0}.",
                self.holds(*choice),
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
            Reason::Unused { clue, .. } => format!(
                "The items of {} cannot all be covered alongside these options. Delete them: {removed}.",
                self.clue(*clue),
            ),
            Reason::Required { clue, places, .. } => format!(
                "The items of {} cannot all be covered without one of the options {}. \
                 Delete what clashes with them all: {removed}.",
                self.clue(*clue),
                self.options(places),
            ),
            Reason::Refutation(proof) => format!(
                "The branch of the search that chooses option {removed} leaves {} \
                 with no option. Delete {removed}.",
                match proof.dead_end {
                    DeadEnd::Empty(item) => format!("item {}", self.item(item)),
                    DeadEnd::Broken { clue, .. } => format!("an item of {}", self.clue(clue)),
                },
            ),
        }
    }

    fn choose(&self, item: ItemId, choice: Choice) -> String {
        format!(
            "Item {} has one option left. Choose {}, which covers {}.",
            self.item(item),
            self.holds(choice),
            self.items(self.incidence.items_of(choice).filter(|&own| self.is_primary(own))),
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

    fn options(&self, choices: &[Choice]) -> String {
        list(choices.iter().map(|&choice| self.holds(choice)), "and")
    }
}
