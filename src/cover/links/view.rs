//! Reading the links without changing them, for branching, counting and tracing.

use super::{COVERED, Index, Links, Mark, NO_COLOUR, SECONDARY};

impl Links {
    pub(in crate::cover) fn all_quads(&self) -> bool {
        self.all_quads
    }

    pub(crate) fn has_colours(&self) -> bool {
        !self.colours.0.is_empty()
    }

    /// Each primary item's length, with [`COVERED`] set if it is not open.
    #[inline(always)]
    pub(crate) fn primary_lengths(&self) -> &[Index] {
        &self.lengths.0[..self.primary_count as usize]
    }

    pub(in crate::cover) fn secondary_lengths(&self) -> &[Index] {
        &self.lengths.0[self.primary_count as usize..]
    }

    /// Whether a secondary item of this length can still be used by any option.
    #[inline(always)]
    pub(in crate::cover) fn is_in_play(length: Index) -> bool {
        length > SECONDARY && length < COVERED
    }

    pub(crate) fn item_count(&self) -> usize {
        self.lengths.0.len()
    }

    /// The nodes now in an item's list, top to bottom.
    pub(crate) fn list(&self, item: Index) -> impl Iterator<Item = Index> + '_ {
        let below = |node: &Index| Some(self.neighbours.0[*node as usize].down);
        std::iter::successors(below(&item), below).take_while(move |&node| node != item)
    }

    #[inline(always)]
    pub(in crate::cover) fn up(&self, node: Index) -> Index {
        self.neighbours.0[node as usize].up
    }

    /// The nodes of an option, starting from one of them.
    pub(in crate::cover) fn ring(&self, node: Index) -> impl Iterator<Item = Index> + '_ {
        let right =
            move |at: &Index| Some(self.nodes.0[*at as usize].right).filter(|&at| at != node);
        std::iter::successors(Some(node), right)
    }

    pub(crate) fn option_of(&self, node: Index) -> Index {
        self.options[node as usize]
    }

    pub(crate) fn item_of(&self, node: Index) -> Index {
        self.nodes.0[node as usize].item
    }

    pub(crate) fn colour_of(&self, node: Index) -> Index {
        self.colours.0.get(node as usize).copied().unwrap_or(NO_COLOUR)
    }

    /// The nodes that are not headers.
    pub(crate) fn option_nodes(&self) -> std::ops::Range<Index> {
        (self.lengths.0.len() as Index).next_multiple_of(4)..self.node_count
    }

    /// About how many of the options in a solution are worth branching on.
    pub(in crate::cover) fn choices_in_a_solution(&self) -> usize {
        if self.favoured_count > 0 {
            return self.favoured_count;
        }
        // Each option covers its share of the items that were open at the start.
        let items = self.option_nodes().map(|node| self.item_of(node));
        let entries = items.filter(|&item| item < self.primary_count).count();
        let options = self.option_nodes().filter(|&node| self.nodes.0[node as usize].right <= node);
        self.open_at_start as usize * options.count() / entries.max(1)
    }

    /// The options of the partial solution, in the order they were chosen.
    pub(crate) fn chosen_options(&self) -> impl Iterator<Item = Index> + '_ {
        self.chosen.as_slice().iter().map(|&node| self.option_of(node))
    }

    /// The item for which each option of the partial solution was chosen.
    pub(in crate::cover) fn covered_latest_first(&self) -> impl Iterator<Item = Index> + '_ {
        self.chosen.as_slice().iter().rev().map(|&node| self.item_of(node))
    }

    /// Every item whose list or flag has changed since `mark`, some of them many times.
    pub(in crate::cover) fn items_changed_since(&self, mark: Mark) -> impl Iterator<Item = Index> {
        let chosen = &self.chosen.as_slice()[mark.chosen as usize..];
        let unlinked = &self.unlinked.as_slice()[mark.unlinked as usize..];
        let chosen = chosen.iter().flat_map(|&node| self.ring(node));
        chosen.chain(unlinked.iter().copied()).map(|node| self.item_of(node))
    }

    /// Nodes unlinked so far, whether or not they are back.
    pub(in crate::cover) fn updates(&self) -> u64 {
        self.relinks + u64::from(self.unlinked.height)
    }
}
