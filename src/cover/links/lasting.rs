//! Changes that are never undone: no mark from before one of them may be used again.

use super::walk::Plain;
use super::{Index, Links, Neighbours};

impl Links {
    /// Takes an option out of all its lists. `node` is in that of an open primary item.
    pub(in crate::cover) fn strike(&mut self, node: Index) {
        self.hide::<Plain>(node, &mut ());
        self.unlink(node, &mut ());
    }

    /// Moves an option to the bottom of all its lists. `node` is in that of an open primary item.
    pub(in crate::cover) fn put_last(&mut self, node: Index) {
        let mut moving = node;
        loop {
            let (Neighbours { up, down }, item) = (self.neighbours[moving], self.item_of(moving));
            self.neighbours[up].down = down;
            self.neighbours[down].up = up;
            let last = self.neighbours[item].up;
            self.neighbours[moving] = Neighbours { up: last, down: item };
            self.neighbours[last].down = moving;
            self.neighbours[item].up = moving;
            moving = self.right(moving);
            if moving == node {
                return;
            }
        }
    }
}
