//! Arrays without bounds checks, for the inner loops of the links alone.
//!
//! # The invariant
//!
//! Every index that `Links` uses is one that it stored itself in `reset` or
//! `add_option`, where it was checked, and no stack outgrows the room that
//! `reset` gave it. That rests on two sets of promises.
//!
//! Whoever fills the links promises that
//!
//! 1. no option names an item twice;
//! 2. no option names an item that is covered from the start;
//! 3. only the nodes of secondary items have colours.
//!
//! `Builder` refuses any other option, and changes its problem only after the
//! caller's code has run. Sudoku's encoding makes no other.
//!
//! The search promises to call `finish` before anything else, to use a `Walk`
//! that suits the matrix, to choose only from the list of an open primary item,
//! and to undo only to a mark on its present path.
//!
//! Then an option that is hidden is in no list that will be walked to hide it
//! again, and so along one path of the search
//!
//! - a node is unlinked at most once, which bounds `unlinked`, and keeps a length
//!   from falling below zero and into its flags;
//! - each chosen option covers a primary item of its own, which bounds `chosen`;
//! - a primary item falls to one option and to none at most once each, and a
//!   flagged item never seems to, which bounds `urgent`.
//!
//! The search with multiplicities calls `finish_with_quotas` instead, and keeps to
//! what each move in `quotas.rs` asks. It too unlinks a node at most once, for it
//! never walks the list of an item that is full, and it takes no way from an item
//! that has none. It may choose an option of an item that is not open, but only
//! once, and so its `chosen` and `urgent` are given a slot for every node.
//!
//! Builds with debug assertions, the tests and the fuzzer among them, check every
//! access and the first two promises. Other builds do not, since the links do little else.

#![allow(unsafe_code)]

use super::Index;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Table<T>(pub Vec<T>);

impl<T: Copy + Default> Table<T> {
    /// Never shrinks, so that a table costs nothing to reuse.
    pub fn make_room(&mut self, length: usize) {
        if self.0.len() < length {
            self.0.resize(length, T::default());
        }
    }
}

impl<T> std::ops::Index<Index> for Table<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: Index) -> &T {
        debug_assert!((index as usize) < self.0.len());
        // SAFETY: the module's invariant.
        unsafe { self.0.get_unchecked(index as usize) }
    }
}

impl<T> std::ops::IndexMut<Index> for Table<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: Index) -> &mut T {
        debug_assert!((index as usize) < self.0.len());
        // SAFETY: the module's invariant.
        unsafe { self.0.get_unchecked_mut(index as usize) }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    pub slots: Table<Index>,
    pub height: Index,
}

impl Stack {
    pub fn reset(&mut self, room: usize) {
        // `push_if` writes one slot past the top.
        self.slots.make_room(room + 1);
        self.height = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, value: Index) {
        self.push_if(true, value);
    }

    /// Always writes, and keeps the value only if wanted: a wasted store is far
    /// cheaper than a branch that the processor cannot predict.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, value: Index) {
        self.slots[self.height] = value;
        self.height += Index::from(wanted);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Index {
        self.height -= 1;
        self.slots[self.height]
    }

    pub fn as_slice(&self) -> &[Index] {
        &self.slots.0[..self.height as usize]
    }
}
