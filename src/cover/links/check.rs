//! A checker for tests, which says whether the links are as they should be.

use super::{COVERED, Index, Links, NO_COLOUR, Neighbours, SECONDARY};

impl Links {
    /// Panics unless every list is a proper ring of the right nodes, and the
    /// lengths and flags agree with it. This holds between any two moves of the search.
    pub(crate) fn check(&self) {
        let mut places = vec![0; self.node_count as usize];
        for item in 0..self.item_count() as Index {
            let mut above = item;
            for node in self.list(item) {
                assert!(node > above, "item {item} is out of order at node {node}");
                assert_eq!(self.neighbours[node].up, above, "node {node} points up wrongly");
                assert_eq!(self.item_of(node), item, "node {node} is in the wrong list");
                places[node as usize] += 1;
                above = node;
            }
            assert_eq!(self.neighbours[item].up, above, "header {item} points up wrongly");
            let length = self.lengths[item] & !(COVERED | SECONDARY);
            assert_eq!(length as usize, self.list(item).count(), "the length of item {item}");
        }
        self.unlinked.as_slice().iter().for_each(|&node| places[node as usize] += 1);
        for node in self.option_nodes() {
            assert_eq!(places[node as usize], 1, "node {node} is in its list or on the stack");
        }

        let open = self.primary_lengths().iter().filter(|&&length| length < COVERED);
        assert_eq!(open.count(), self.open_count as usize, "the number of open items");
        for &chosen in self.chosen.as_slice() {
            let ring = self.option_nodes().filter(|&n| self.option_of(n) == self.option_of(chosen));
            for node in ring.filter(|&node| self.colour_of(node) == NO_COLOUR) {
                let item = self.item_of(node);
                assert!(self.lengths[item] >= COVERED, "item {item} is used but not covered");
            }
        }
    }

    /// Every node's `[up, down]` and every item's length, for comparing states.
    pub(crate) fn snapshot(&self) -> (Vec<[Index; 2]>, Vec<Index>) {
        let nodes = self.neighbours.0[..self.node_count as usize].iter();
        (nodes.map(|&Neighbours { up, down }| [up, down]).collect(), self.lengths.0.clone())
    }
}

#[test]
#[should_panic(expected = "points up wrongly")]
fn relinking_in_the_wrong_order_is_caught() {
    let mut links = Links::default();
    links.reset(1, 1, 3);
    (0..3).for_each(|option| links.add_option(option, &[0]));
    links.finish();
    let first = links.down(0);
    let second = links.down(first);
    [first, second].iter().for_each(|&node| _ = links.unlink(node, &mut ()));
    links.relink(first, &mut ());
    links.check();
}
