//! Where a recorded search stands, after any number of its events.
//!
//! Choosing an option *rules out* every option that clashes with it. The links
//! catch up one node at a time, and at a dead end they stop half-way. A position
//! keeps the two apart, so that a move has one count however finely it is watched.

use super::trace::{Event, Trace};
use crate::cover::Index;
use crate::cover::links::NO_COLOUR;

pub(super) struct Position<'a> {
    trace: &'a Trace,
    /// The rows of the partial solution, in the order they were chosen.
    chosen: Vec<usize>,
    /// The picked items that are still covered, oldest first.
    picked: Vec<Index>,
    rows: Vec<RowState>,
    items: Vec<ItemState>,
}

#[derive(Clone, Copy, Debug, Default)]
struct RowState {
    is_chosen: bool,
    /// How many nodes of chosen options clash with one of this row's.
    clashes: i32,
    unlinked: i32,
}

#[derive(Clone, Debug, Default)]
struct ItemState {
    /// Its nodes in chosen options; more than one only if they give it a colour.
    uses: Vec<Index>,
    covers: i32,
    is_used_up: bool,
}

impl<'a> Position<'a> {
    /// Before the first event.
    pub fn new(trace: &'a Trace) -> Self {
        Self {
            trace,
            chosen: Vec::new(),
            picked: Vec::new(),
            rows: vec![RowState::default(); trace.rows.len()],
            items: vec![ItemState::default(); trace.start.item_count()],
        }
    }

    /// Moves past the next event. Returns the rows that it rules out or brings back.
    pub fn apply(&mut self, event: Event) -> Vec<usize> {
        let trace = self.trace;
        match event {
            Event::Choose { node, .. } => {
                self.chosen.push(trace.row_of(node));
                return self.count_uses(trace.row_of(node), 1);
            }
            Event::Retract(node) => {
                self.chosen.pop();
                return self.count_uses(trace.row_of(node), -1);
            }
            Event::Cover(node) => {
                self.items[trace.item_of(node) as usize].covers += 1;
                self.picked.extend(trace.is_header(node).then_some(node));
            }
            Event::Uncover(node) => {
                self.items[trace.item_of(node) as usize].covers -= 1;
                self.picked.pop_if(|item| *item == node);
            }
            Event::Unlink(node) => self.rows[trace.row_of(node)].unlinked += 1,
            Event::Relink(node) => self.rows[trace.row_of(node)].unlinked -= 1,
            _ => {}
        }
        Vec::new()
    }

    /// Adds a row to the partial solution, with a `change` of 1, or takes it out, with -1.
    fn count_uses(&mut self, row: usize, change: i32) -> Vec<usize> {
        let trace = self.trace;
        self.rows[row].is_chosen = change > 0;
        let mut changed = Vec::new();
        for node in trace.rows[row].nodes.clone() {
            let item = &mut self.items[trace.item_of(node) as usize];
            if change > 0 {
                item.uses.push(node);
            } else {
                item.uses.pop();
            }
            item.is_used_up = change > 0 && trace.start.colour_of(node) == NO_COLOUR;
            for rival in rivals(trace, node) {
                let clashes = &mut self.rows[rival].clashes;
                let was_free = *clashes == 0;
                *clashes += change;
                changed.extend((was_free != (*clashes == 0)).then_some(rival));
            }
        }
        changed.sort_unstable();
        changed
    }

    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// The item whose options are being tried.
    pub fn picked(&self) -> Option<Index> {
        self.picked.last().copied()
    }

    /// Whether a row is neither chosen nor ruled out.
    pub fn is_live(&self, row: usize) -> bool {
        !self.rows[row].is_chosen && self.rows[row].clashes == 0
    }

    /// Whether a given or a chosen option has the item to itself.
    pub fn is_used_up(&self, item: Index) -> bool {
        self.items[item as usize].is_used_up || self.trace.is_settled(item)
    }

    /// The rows that could still cover an item.
    pub fn live_rows(&self, item: Index) -> Vec<usize> {
        let rows = self.trace.start.list(item).map(|node| self.trace.row_of(node));
        rows.filter(|&row| self.is_live(row)).collect()
    }

    /// The live rows that choosing `row` would rule out, some of them more than once.
    pub fn would_rule_out(&self, row: usize) -> impl Iterator<Item = usize> {
        let nodes = self.trace.rows[row].nodes.clone();
        nodes.flat_map(|node| rivals(self.trace, node)).filter(|&rival| self.is_live(rival))
    }

    /// The nodes of chosen options that rule out `row`.
    pub fn causes(&self, row: usize) -> impl Iterator<Item = Index> {
        self.trace.rows[row].nodes.clone().flat_map(move |node| {
            let uses = self.items[self.trace.item_of(node) as usize].uses.iter().copied();
            uses.filter(move |&other| clash(self.trace, node, other))
        })
    }

    /// What the latest choice has left undone: nothing, unless a dead end broke it off.
    pub fn unfinished(&self) -> Unfinished {
        let mut left = Unfinished::default();
        let Some(&row) = self.chosen.last() else { return left };
        for node in self.trace.rows[row].nodes.clone() {
            let item = self.trace.item_of(node);
            let state = &self.items[item as usize];
            let known = left.linked_rows.len();
            left.linked_rows.extend(rivals(self.trace, node).filter(|&row| self.is_linked(row)));
            if state.covers < state.uses.len() as i32 || left.linked_rows.len() > known {
                left.items.push(item);
            }
        }
        left.linked_rows.sort_unstable();
        left.linked_rows.dedup();
        left
    }

    /// Hiding an option of one node moves no link, so it goes when its item is covered.
    fn is_linked(&self, row: usize) -> bool {
        let nodes = &self.trace.rows[row].nodes;
        let first_item = &self.items[self.trace.item_of(nodes.start) as usize];
        self.rows[row].unlinked == 0 && (nodes.len() > 1 || first_item.covers == 0)
    }
}

/// The part of a move that the search did not trouble to make.
#[derive(Clone, Debug, Default)]
pub(super) struct Unfinished {
    /// The chosen option's items that are not covered, or only in part.
    pub items: Vec<Index>,
    /// The rows that it rules out, but whose nodes are all in their lists.
    pub linked_rows: Vec<usize>,
}

/// The rows that cannot share `node`'s item with it.
fn rivals(trace: &Trace, node: Index) -> impl Iterator<Item = usize> + '_ {
    let list = trace.start.list(trace.item_of(node));
    list.filter(move |&other| clash(trace, node, other)).map(|other| trace.row_of(other))
}

/// Whether two nodes of one item cannot both be chosen.
fn clash(trace: &Trace, node: Index, other: Index) -> bool {
    let colour = trace.start.colour_of(node);
    other != node && (colour == NO_COLOUR || trace.start.colour_of(other) != colour)
}
