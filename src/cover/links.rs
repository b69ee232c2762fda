//! Dancing links: a sparse matrix from which options can be taken out and put
//! back, in place.
//!
//! Each 1 of the matrix is a *node*. The nodes of one item form a circular,
//! doubly linked list through the item's *header*; the nodes of one option form
//! a ring. Pointers are indices into one array, whose first entries are the
//! headers, so item `i` is also node `i`.
//!
//! ```text
//!              a     b     c      headers
//!              |     |     |
//!  option 0    o ----|---- o      up and down: an item's list
//!              |     |     |      across: an option's ring
//!  option 1    |     o --- o
//! ```
//!
//! The trick, which Knuth made famous in "Dancing Links" (2000), is in
//! [`Links::unlink`] and [`Links::relink`]: a node that leaves its list keeps
//! its own two pointers, and they say exactly where it goes back.

mod build;
#[cfg(test)]
mod check;
mod lasting;
pub(super) mod quotas;
mod table;
mod view;
pub(crate) mod walk;

use super::observer::Observer;
use std::hint::select_unpredictable;
use table::{Stack, Table};
use walk::Walk;

/// The number of a node, an item or an option.
pub(crate) type Index = u32;

/// The colour of a node that has none.
pub(crate) const NO_COLOUR: Index = 0;

// Two flags share a word with each item's length. Either makes the item look
// far too long to branch on, so the search never has to test them.
pub(crate) const COVERED: Index = 1 << 31;
const SECONDARY: Index = 1 << 30;

/// The part of a node that dances.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Neighbours {
    up: Index,
    down: Index,
}

/// The part of a node that never changes.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    item: Index,
    right: Index,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Links {
    neighbours: Table<Neighbours>,
    nodes: Table<Node>,
    /// For each node, the caller's number for its option.
    options: Vec<Index>,
    /// For each node, its colour. Empty if none has one.
    colours: Table<Index>,
    /// For each item, how many options it has left, plus the flags above.
    lengths: Table<Index>,
    primary_count: Index,
    /// How many items, from the first, the search should rather branch on.
    pub(super) favoured_count: usize,
    node_count: Index,
    all_quads: bool,

    /// One node of each option in the partial solution.
    chosen: Stack,
    /// The nodes that are out of their lists, in the order that they left.
    unlinked: Stack,
    /// Items that fell to one option or none; `urgent_seen` are dealt with.
    urgent: Stack,
    urgent_seen: Index,
    /// Primary items still to be covered.
    open_count: Index,
    open_at_start: Index,
    relinks: u64,
}

/// A moment to which [`Links::undo`] can return.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mark {
    chosen: Index,
    unlinked: Index,
    urgent: Index,
    urgent_seen: Index,
    open_count: Index,
}

impl Links {
    /// Makes a node's neighbours point past it. Returns its item's new length.
    #[inline(always)]
    fn unlink(&mut self, node: Index, observer: &mut impl Observer) -> Index {
        let Neighbours { up, down } = self.neighbours[node];
        self.neighbours[up].down = down;
        self.neighbours[down].up = up;

        let item = self.nodes[node].item;
        let length = self.lengths[item] - 1;
        self.lengths[item] = length;
        self.urgent.push_if(length <= 1, item);
        self.unlinked.push(node);
        observer.unlinked(node);
        length
    }

    /// Makes a node's old neighbours point at it again. They are still next to
    /// each other, because nodes come back in the reverse of the order they left.
    #[inline(always)]
    fn relink(&mut self, node: Index, observer: &mut impl Observer) {
        let Neighbours { up, down } = self.neighbours[node];
        self.neighbours[up].down = node;
        self.neighbours[down].up = node;

        let item = self.nodes[node].item;
        self.lengths[item] += 1;
        observer.relinked(node);
    }

    /// Takes an option out of every list but the one that `node` is in.
    /// Returns false if that leaves some open item with no option.
    #[inline(always)]
    fn hide<W: Walk>(&mut self, node: Index, observer: &mut impl Observer) -> bool {
        let mut alive = true;
        W::siblings(self, node, |links, sibling| alive &= links.unlink(sibling, observer) != 0);
        alive
    }

    /// Hides every option of `item`, so that no other item can use one. The
    /// item's own list stays whole: it holds the options to try. This is the first
    /// half of covering `item`; [`Links::choose`] flags it, with the option's others.
    #[inline]
    pub(crate) fn hide_options<W: Walk>(&mut self, item: Index, observer: &mut impl Observer) {
        observer.covering(item);
        let mut node = self.down(item);
        while node != item {
            self.hide::<W>(node, observer);
            node = self.down(node);
        }
    }

    /// Hides the options that cannot share `node`'s item with it: all of them,
    /// or those of another colour. Gives up, with false, at a dead end.
    #[inline(always)]
    fn claim<W: Walk>(&mut self, node: Index, observer: &mut impl Observer) -> bool {
        let item = self.nodes[node].item;
        let colour = self.colour::<W>(node);
        observer.covering(item);
        // A forced option may still be in this list. No branch could guess where.
        let below_own = self.down(node);
        let skipping_own = |rival: Index| select_unpredictable(rival == node, below_own, rival);
        let mut rival = skipping_own(self.down(item));
        while rival != item {
            if colour == NO_COLOUR || self.colours[rival] != colour {
                if colour != NO_COLOUR {
                    // This list stays in use, by the options of our colour.
                    self.unlink(rival, observer);
                }
                if !self.hide::<W>(rival, observer) {
                    return false;
                }
            }
            rival = skipping_own(self.down(rival));
        }
        true
    }

    /// Adds `node`'s option to the partial solution, once any other options of
    /// `node`'s own item are hidden. Returns false at a dead end, leaving the work half done.
    #[inline]
    pub(crate) fn choose<W: Walk>(&mut self, node: Index, observer: &mut impl Observer) -> bool {
        self.chosen.push(node);
        observer.chosen(self, node);
        // Flag all its items first: that they run out of options is no dead end.
        self.open_count -= self.flip_covered::<W>(node);
        let mut alive = true;
        if self.open_count != 0 {
            W::siblings(self, node, |links, sibling| {
                alive = alive && links.claim::<W>(sibling, observer);
            });
        }
        alive
    }

    /// Flips the flag of each item that an option uses up. Counts the primary ones.
    #[inline(always)]
    fn flip_covered<W: Walk>(&mut self, node: Index) -> Index {
        let mut primary = 0;
        let mut flip = |links: &mut Self, node: Index| {
            if links.colour::<W>(node) == NO_COLOUR {
                let item = links.nodes[node].item;
                links.lengths[item] ^= COVERED;
                primary += Index::from(item < links.primary_count);
            }
        };
        flip(self, node);
        W::siblings(self, node, flip);
        primary
    }

    #[inline(always)]
    pub(crate) fn mark(&self) -> Mark {
        Mark {
            chosen: self.chosen.height,
            unlinked: self.unlinked.height,
            urgent: self.urgent.height,
            urgent_seen: self.urgent_seen,
            open_count: self.open_count,
        }
    }

    /// Uncovers all that was covered since `mark`. The stacks remember the order,
    /// so this one loop does the work of Knuth's `uncover` and `unhide`.
    #[inline]
    pub(crate) fn undo<W: Walk>(&mut self, mark: Mark, observer: &mut impl Observer) {
        self.relinks += u64::from(self.unlinked.height - mark.unlinked);
        while self.unlinked.height > mark.unlinked {
            let node = self.unlinked.pop();
            self.relink(node, observer);
        }
        while self.chosen.height > mark.chosen {
            let node = self.chosen.pop();
            self.flip_covered::<W>(node);
            observer.retracted(node);
        }
        self.urgent.height = mark.urgent;
        self.urgent_seen = mark.urgent_seen;
        self.open_count = mark.open_count;
    }

    /// An open item with at most one option left, found without a scan.
    #[inline(always)]
    pub(super) fn next_urgent(&mut self) -> Option<Index> {
        while self.urgent_seen < self.urgent.height {
            let item = self.urgent.slots[self.urgent_seen];
            self.urgent_seen += 1;
            if self.lengths[item] <= 1 {
                return Some(item);
            }
        }
        None
    }

    /// The item whose emptying made [`Links::choose`] give up.
    #[inline]
    pub(crate) fn emptied_item(&self) -> Index {
        let mut latest_first = self.urgent.as_slice().iter().rev();
        *latest_first.find(|&&item| self.lengths[item] == 0).expect("an item has emptied")
    }

    #[inline(always)]
    pub(crate) fn down(&self, node: Index) -> Index {
        self.neighbours[node].down
    }

    #[inline(always)]
    fn right(&self, node: Index) -> Index {
        self.nodes[node].right
    }

    #[inline(always)]
    fn colour<W: Walk>(&self, node: Index) -> Index {
        if W::COLOURED { self.colours[node] } else { NO_COLOUR }
    }

    /// How many options an open primary item has left.
    #[inline(always)]
    pub(crate) fn length(&self, item: Index) -> Index {
        self.lengths[item]
    }

    /// Primary items still to be covered. None means a solution.
    #[inline(always)]
    pub(crate) fn open_count(&self) -> Index {
        self.open_count
    }
}
