//! The links' moves for items that are covered more than once, or need not be.
//!
//! Here a primary item's entry in `lengths` is not the number of its options but
//! its number of *ways*: its options, less the number that it still needs, plus
//! one. For an item that needs one option the two are the same. So, as ever, an
//! item with one way is forced and an item with none is a dead end, and `unlink`,
//! `claim` and the branching rule serve unchanged. An item is open, and has no
//! `COVERED` flag, while it needs any option.

use super::walk::{Plain, Walk};
use super::{COVERED, Index, Links, Mark};
use std::ops::RangeInclusive;

/// How many more chosen options an item must have, and how many more it may.
/// Both fall by one with each. A secondary item starts with neither.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::cover) struct Quota {
    pub need: i32,
    pub room: i32,
}

impl Links {
    /// Ends the building, in place of `finish`, with each primary item's
    /// multiplicity. Returns every item's quota.
    pub(in crate::cover) fn finish_with_quotas(
        &mut self,
        multiplicities: impl Iterator<Item = RangeInclusive<u32>>,
    ) -> Vec<Quota> {
        // An item may now come down to one way again and again, and an option need
        // not use any item up. But each push on either stack takes a node of its own.
        self.chosen.reset(self.nodes.0.len());
        self.urgent.reset(self.nodes.0.len() + self.primary_count as usize);

        let mut quotas = vec![Quota::default(); self.item_count()];
        let primary = self.lengths.0[..self.primary_count as usize].iter_mut();
        for ((length, quota), multiplicity) in primary.zip(&mut quotas).zip(multiplicities) {
            // Any bound past the number of options is as good as any other.
            let need = (*length + 1).min(*multiplicity.start());
            let room = (*length + 1).min(*multiplicity.end());
            *quota = Quota { need: need as i32, room: room as i32 };
            *length = (*length + 1 - need) | if need == 0 { COVERED } else { 0 };
        }
        self.note_open_items();
        quotas
    }

    /// Takes an option out of all its lists. Every open item must have a way.
    #[inline(always)]
    pub(in crate::cover) fn withdraw<W: Walk>(&mut self, node: Index) {
        self.unlink(node, &mut ());
        self.hide::<W>(node, &mut ());
    }

    /// Hides every option of `item`, which has room for just one. That one can
    /// give each item one way back, so this gives up, with false, rather than
    /// take a way from an item that has none.
    #[inline(always)]
    pub(in crate::cover) fn hide_options_but_one<W: Walk>(&mut self, item: Index) -> bool {
        let mut node = self.down(item);
        let mut alive = true;
        while node != item && alive {
            W::siblings(self, node, |links, sibling| {
                if links.lengths[links.nodes[sibling].item] == 0 {
                    alive = false;
                } else {
                    links.unlink(sibling, &mut ());
                }
            });
            node = self.down(node);
        }
        alive
    }

    /// Adds `node`'s option, which is withdrawn or hidden, to the partial solution.
    #[inline(always)]
    pub(in crate::cover) fn take<W: Walk>(&mut self, node: Index, quotas: &mut [Quota]) {
        self.chosen.push(node);
        let mut count = |links: &mut Self, node: Index| {
            let item = links.nodes[node].item;
            let quota = &mut quotas[item as usize];
            links.lengths[item] += Index::from(quota.need > 0);
            links.lengths[item] ^= if quota.need == 1 { COVERED } else { 0 };
            links.open_count -= Index::from(quota.need == 1);
            *quota = Quota { need: quota.need - 1, room: quota.room - 1 };
        };
        count(self, node);
        W::siblings(self, node, count);
    }

    /// Hides the rivals of the option just taken, for each item that it has filled
    /// but `node`'s own. Every open item must have a way. Returns false at a dead end.
    #[inline(always)]
    pub(in crate::cover) fn claim_full<W: Walk>(&mut self, node: Index, quotas: &[Quota]) -> bool {
        let mut alive = true;
        W::siblings(self, node, |links, sibling| {
            if alive && quotas[links.nodes[sibling].item as usize].room <= 0 {
                alive = links.claim::<W>(sibling, &mut ());
            }
        });
        alive
    }

    /// The ways of an item that needs no more options: each that it has, or none.
    pub(in crate::cover) fn ways_of_covered(&self, item: Index) -> Index {
        self.lengths.0[item as usize] & !COVERED
    }

    /// Whether some item has lost its last way since `mark`.
    #[inline(always)]
    pub(in crate::cover) fn is_stuck_since(&self, mark: Mark) -> bool {
        (mark.urgent..self.urgent.height).any(|at| self.lengths[self.urgent.slots[at]] == 0)
    }

    /// Undoes all that was taken and hidden since `mark`.
    #[inline(always)]
    pub(in crate::cover) fn give_back<W: Walk>(&mut self, mark: Mark, quotas: &mut [Quota]) {
        // The options come back first, so that no item's ways dip below none.
        self.undo::<Plain>(Mark { chosen: self.chosen.height, ..mark }, &mut ());
        let mut uncount = |links: &mut Self, node: Index| {
            let item = links.nodes[node].item;
            let quota = &mut quotas[item as usize];
            *quota = Quota { need: quota.need + 1, room: quota.room + 1 };
            links.lengths[item] ^= if quota.need == 1 { COVERED } else { 0 };
            links.lengths[item] -= Index::from(quota.need > 0);
        };
        while self.chosen.height > mark.chosen {
            let node = self.chosen.pop();
            uncount(self, node);
            W::siblings(self, node, &mut uncount);
        }
    }
}
