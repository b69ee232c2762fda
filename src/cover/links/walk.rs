//! How to get from a node to the other nodes of its option.
//!
//! The one search is compiled once for each walk, so that no problem pays for
//! a feature that it does not use.

use super::{Index, Links};

pub(crate) trait Walk {
    /// Whether any node has a colour.
    const COLOURED: bool = false;

    /// Calls `visit` on each other node of the option that holds `node`.
    #[inline(always)]
    fn siblings(links: &mut Links, node: Index, mut visit: impl FnMut(&mut Links, Index)) {
        let mut sibling = links.right(node);
        while sibling != node {
            visit(links, sibling);
            sibling = links.right(sibling);
        }
    }
}

/// Any matrix: follow the ring of `right` pointers.
pub(crate) struct Coloured;

impl Walk for Coloured {
    const COLOURED: bool = true;
}

/// Any matrix without colours.
pub(crate) struct Plain;

impl Walk for Plain {}

/// Every option has four nodes, as in classic Sudoku. Options start at
/// multiples of four, so siblings differ only in their two lowest bits.
pub(crate) struct Quads;

impl Walk for Quads {
    #[inline(always)]
    fn siblings(links: &mut Links, node: Index, mut visit: impl FnMut(&mut Links, Index)) {
        visit(links, node ^ 1);
        visit(links, node ^ 2);
        visit(links, node ^ 3);
    }
}
