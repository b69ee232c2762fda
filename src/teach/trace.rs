//! A record of the search, so that it can be told and replayed.

use crate::cover::links::COVERED;
use crate::cover::{Index, Links};
use std::ops::Range;

/// One thing that the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// `item` is next, with `ways` options. The shortest open item has `fewest`.
    Pick {
        item: Index,
        ways: Index,
        fewest: Index,
        failures: u32,
    },
    /// `node`'s option, number `way` from 1 in its item's list, is chosen.
    Choose {
        node: Index,
        way: Index,
        ways: Index,
    },
    /// A picked item's header, or the chosen option's node in one of its other
    /// items. The unlinks that follow hide the rivals for that item.
    Cover(Index),
    Unlink(Index),
    DeadEnd(Index),
    Solved,
    /// Undoing begins, back to the latest untried option or else to the start.
    Backtrack,
    /// Undoing begins, back to the start, for a fresh run.
    Restart,
    /// The relinks that follow undo this node's `Cover`.
    Uncover(Index),
    Relink(Index),
    Retract(Index),
}

impl Event {
    /// Whether this only carries out what an earlier event decided.
    pub fn is_link_work(self) -> bool {
        use Event::{Cover, Relink, Retract, Uncover, Unlink};
        matches!(self, Cover(_) | Unlink(_) | Uncover(_) | Relink(_) | Retract(_))
    }
}

/// Why a trace ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// As many solutions as were wanted have been found.
    Enough,
    /// The whole tree has been searched, and the links are as they began.
    Exhausted,
    /// The search needs more events than this.
    Cut(usize),
    /// The search is being made by hand, and waits for the next move.
    Waiting,
}

/// How far to record.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    pub solutions: u64,
    pub events: usize,
}

/// An option, and its nodes.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub option: Index,
    pub nodes: Range<Index>,
}

/// A matrix as it was before the search, and what the search did to it.
#[derive(Clone, Debug)]
pub(super) struct Trace {
    pub start: Links,
    pub rows: Vec<Row>,
    pub events: Vec<Event>,
    pub ending: Ending,
    pub is_by_hand: bool,
}

impl Trace {
    /// The trace of no events, on a matrix that is ready to be searched.
    pub fn new(start: Links) -> Self {
        let (rows, events) = (rows(&start), Vec::new());
        Self { start, rows, events, ending: Ending::Waiting, is_by_hand: false }
    }

    /// Keeps at most `events` events, and no half of a decision.
    pub fn cut(&mut self, events: usize) {
        use Event::{Backtrack, Pick, Restart, Solved};
        if let Some(head) = self.events.get(..=events) {
            let begins =
                |event: &Event| matches!(event, Pick { .. } | Solved | Backtrack | Restart);
            self.events.truncate(head.iter().rposition(begins).unwrap_or(0));
            self.ending = Ending::Cut(events);
        }
    }

    /// The place in `rows` of the option that holds `node`.
    pub fn row_of(&self, node: Index) -> usize {
        self.rows.partition_point(|row| row.nodes.end <= node)
    }

    /// The option in a place of `rows`, by the subject's number for it.
    pub fn option(&self, row: usize) -> Index {
        self.rows[row].option
    }

    pub fn is_header(&self, node: Index) -> bool {
        (node as usize) < self.start.item_count()
    }

    /// The item in whose list a node is, or whose header it is.
    pub fn item_of(&self, node: Index) -> Index {
        if self.is_header(node) { node } else { self.start.item_of(node) }
    }

    pub fn primary_count(&self) -> usize {
        self.start.primary_lengths().len()
    }

    /// Whether `item` was covered before the search began, as by a given.
    pub fn is_settled(&self, item: Index) -> bool {
        self.start.length(item) & COVERED != 0
    }

    pub fn solution_count(&self) -> usize {
        self.events.iter().filter(|&&event| event == Event::Solved).count()
    }
}

fn rows(links: &Links) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for node in links.option_nodes() {
        let option = links.option_of(node);
        match rows.last_mut() {
            Some(row) if row.option == option => row.nodes.end += 1,
            _ => rows.push(Row { option, nodes: node..node + 1 }),
        }
    }
    rows
}
