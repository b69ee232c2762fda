//! Recording the search, so that it can be told and replayed.
//!
//! The engine undoes by popping a flat trail of nodes, and only then takes back
//! its choices. The recorder puts the structure back: in a trace, each undo
//! meets the covers and choices in the reverse of the order that they were made.

#[cfg(test)]
mod tests;

use super::{Index, Links, Observer, Pause, Restarts};
use crate::limits::Watch;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// One thing that the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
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
}

/// How far to record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub solutions: u64,
    pub events: usize,
}

/// An option, and its nodes.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub option: Index,
    pub nodes: Range<Index>,
}

/// A matrix as it was before the search, and what the search did to it.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub start: Links,
    pub rows: Vec<Row>,
    pub events: Vec<Event>,
    pub ending: Ending,
}

impl Trace {
    /// Runs the search on the matrix that `build` makes.
    pub fn record(build: impl FnOnce(&mut Links), extent: Extent) -> Self {
        let mut restarts = Restarts::default();
        restarts.load(build);
        Self::follow(&mut restarts, extent)
    }

    fn follow(restarts: &mut Restarts, extent: Extent) -> Self {
        let start = restarts.links().clone();
        let mut recorder = Recorder { room: extent.events, ..Recorder::default() };
        let mut found = 0;
        while found < extent.solutions && !recorder.overflowed() {
            match restarts.step(&Watch::default(), &mut recorder) {
                Pause::Solution => found += 1,
                Pause::OutOfTries => {}
                Pause::Finished => {
                    restarts.rewind(&mut recorder);
                    recorder.unwind(0);
                    break;
                }
            }
        }
        let ending = if found < extent.solutions { Ending::Exhausted } else { Ending::Enough };
        let mut trace = Self { rows: rows(&start), start, events: recorder.events, ending };
        trace.cut(extent.events);
        trace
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

    pub fn primary_count(&self) -> usize {
        self.start.primary_lengths().len()
    }

    /// Whether `item` was covered before the search began, as by a given.
    pub fn is_settled(&self, item: Index) -> bool {
        self.start.length(item) & super::links::COVERED != 0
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

/// A cover or a choice that is in force.
#[derive(Clone, Copy, Debug)]
struct InForce {
    undo: Event,
    /// How many nodes were out of their lists when it began.
    height: usize,
}

#[derive(Debug, Default)]
struct Recorder {
    events: Vec<Event>,
    room: usize,
    in_force: Vec<InForce>,
    height: usize,
    /// The height that the cover now being undone goes back to.
    floor: usize,
    /// Where in `events` the present undo began.
    undo_began: Option<usize>,
    /// For each item about to be covered, the node that asks for it.
    to_cover: FxHashMap<Index, Index>,
}

impl Recorder {
    /// One event past the room is kept, to show that there was more.
    fn overflowed(&self) -> bool {
        self.events.len() > self.room
    }

    fn note(&mut self, event: Event) {
        if !self.overflowed() {
            self.events.push(event);
        }
    }

    fn open(&mut self, event: Event, undo: Event) {
        self.undo_began = None;
        self.in_force.push(InForce { undo, height: self.height });
        self.note(event);
    }

    /// Notes the undoing of every move in force but the first `keep`.
    fn unwind(&mut self, keep: usize) {
        while self.in_force.len() > keep
            && let Some(made) = self.in_force.pop()
        {
            if self.undo_began.is_none() {
                self.undo_began = Some(self.events.len());
                self.note(Event::Backtrack);
            }
            self.floor = made.height;
            self.note(made.undo);
        }
    }
}

impl Observer for Recorder {
    fn picked(&mut self, links: &Links, item: Index, failures: u32) {
        let ways = links.length(item);
        let lengths = links.primary_lengths().iter().copied();
        let fewest = if ways > 1 { lengths.fold(ways, Index::min) } else { ways };
        self.note(Event::Pick { item, ways, fewest, failures });
        self.to_cover = FxHashMap::from_iter([(item, item)]);
    }

    fn chosen(&mut self, links: &Links, node: Index) {
        let item = links.item_of(node);
        let way = 1 + links.list(item).take_while(|&above| above != node).count() as Index;
        let ways = links.list(item).count() as Index;
        self.open(Event::Choose { node, way, ways }, Event::Retract(node));
        let in_option = |other: &Index| links.option_of(*other) == links.option_of(node);
        let all = links.option_nodes();
        let before = (all.start..node).rev().take_while(in_option);
        let after = (node + 1..all.end).take_while(in_option);
        self.to_cover = before.chain(after).map(|other| (links.item_of(other), other)).collect();
    }

    fn covering(&mut self, item: Index) {
        let node = self.to_cover[&item];
        self.open(Event::Cover(node), Event::Uncover(node));
    }

    fn unlinked(&mut self, node: Index) {
        self.height += 1;
        self.note(Event::Unlink(node));
    }

    fn relinked(&mut self, node: Index) {
        if self.undo_began.is_none() || self.height == self.floor {
            // The node left under the last cover that began below it.
            let below = self.in_force.partition_point(|made| made.height < self.height);
            self.unwind(below - 1);
        }
        self.height -= 1;
        self.note(Event::Relink(node));
    }

    fn retracted(&mut self, node: Index) {
        // Most choices have been unwound already, on the way to an earlier relink.
        let mut empty = self.in_force.iter().rev().take_while(|made| made.height == self.height);
        if let Some(above) = empty.position(|made| made.undo == Event::Retract(node)) {
            self.unwind(self.in_force.len() - above - 1);
        }
    }

    fn dead_end(&mut self, item: Index) {
        self.note(Event::DeadEnd(item));
    }

    fn restarted(&mut self) {
        self.unwind(0);
        if let Some(event) = self.undo_began.and_then(|began| self.events.get_mut(began)) {
            *event = Event::Restart;
        }
    }

    fn solved(&mut self, _links: &Links) -> bool {
        self.note(Event::Solved);
        true
    }
}
