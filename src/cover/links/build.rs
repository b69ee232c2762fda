//! Filling the links with a matrix. Every index that comes in from outside is
//! checked here; `table.rs` says what else the caller must see to.

use super::{COVERED, Index, Links, NO_COLOUR, Neighbours, Node, SECONDARY};

impl Links {
    /// Starts a matrix with no options, keeping the memory of the last one.
    /// Items below `primary` are primary. At most `nodes` nodes may be added.
    pub(crate) fn reset(&mut self, primary: usize, items: usize, nodes: usize) {
        let headers = items.next_multiple_of(4);
        assert!(primary <= items && headers + nodes < SECONDARY as usize);
        self.neighbours.make_room(headers + nodes);
        self.nodes.make_room(headers + nodes);
        self.options.resize(self.nodes.0.len(), 0);
        self.colours.0.clear();
        for (item, header) in (0..).zip(&mut self.neighbours.0[..headers]) {
            *header = Neighbours { up: item, down: item };
        }
        self.lengths.0.clear();
        self.lengths.0.resize(primary, 0);
        self.lengths.0.resize(items, SECONDARY);
        self.primary_count = primary as Index;
        self.favoured_count = 0;
        self.node_count = headers as Index;
        self.all_quads = true;

        self.chosen.reset(primary);
        self.unlinked.reset(self.nodes.0.len());
        self.urgent.reset(2 * primary);
        self.urgent_seen = 0;
        self.relinks = 0;
    }

    /// Appends an option, which must not name an item twice.
    #[inline(always)]
    pub(crate) fn add_option(&mut self, option: Index, items: &[Index]) {
        let first = self.node_count;
        let end = first + items.len() as Index;
        // Counting by the slice, not by the nodes, lets the compiler unroll both loops.
        self.options[first as usize..][..items.len()].fill(option);
        for (place, &item) in items.iter().enumerate() {
            let node = first + place as Index;
            self.lengths.0[item as usize] += 1;
            let last = self.neighbours[item].up;
            debug_assert!(last < first, "option {option} names item {item} twice");
            self.neighbours[node] = Neighbours { up: last, down: item };
            self.neighbours[last].down = node;
            self.neighbours[item].up = node;
            let right = if place + 1 == items.len() { first } else { node + 1 };
            self.nodes[node] = Node { item, right };
        }
        self.node_count = end;
        self.all_quads &= items.len() == 4;
    }

    /// Colours the nodes of the option that was added last.
    pub(crate) fn colour_last_option(&mut self, colours: &[Index]) {
        if colours.iter().any(|&colour| colour != NO_COLOUR) {
            self.colours.make_room(self.nodes.0.len());
            let end = self.node_count as usize;
            self.colours.0[end - colours.len()..end].copy_from_slice(colours);
        }
    }

    /// Declares an item, which no option may name, covered from the start.
    #[inline(always)]
    pub(crate) fn cover_from_start(&mut self, item: Index) {
        self.lengths.0[item as usize] |= COVERED;
    }

    /// Says that the first `count` primary items are what the problem is really
    /// about, and that the others mostly follow from them.
    pub(crate) fn favour(&mut self, count: usize) {
        assert!(count <= self.primary_count as usize);
        self.favoured_count = count;
    }

    /// Ends the building.
    pub(crate) fn finish(&mut self) {
        debug_assert!(
            self.lengths
                .0
                .iter()
                .all(|&length| { length & COVERED == 0 || length & !(COVERED | SECONDARY) == 0 }),
            "an option names an item that is covered from the start"
        );
        self.note_open_items();
        self.open_at_start = self.open_count;
    }

    /// Notes which items are open, and which already urgent.
    #[inline(always)]
    pub(super) fn note_open_items(&mut self) {
        let lengths = &self.lengths.0[..self.primary_count as usize];
        self.open_count = lengths.iter().map(|&length| Index::from(length < COVERED)).sum();
        if lengths.iter().fold(false, |any, &length| any | (length <= 1)) {
            for wanted in [0, 1] {
                for (item, &length) in (0..).zip(lengths) {
                    self.urgent.push_if(length == wanted, item);
                }
            }
        }
    }
}
