//! The observer that writes down what the search does.
//!
//! The engine undoes by popping a flat trail of nodes, and only then takes back
//! its choices. The recorder puts the structure back: in a trace, each undo
//! meets the covers and choices in the reverse of the order that they were made.

use super::trace::{Ending, Event, Extent, Trace};
use crate::cover::{Index, Links, Observer, Pause, Restarts};
use crate::limits::Watch;
use rustc_hash::FxHashMap;

/// Runs the search on a matrix.
pub(super) fn record(matrix: Links, extent: Extent) -> Trace {
    let mut restarts = Restarts::default();
    restarts.load(matrix);
    follow(&mut restarts, extent)
}

pub(super) fn follow(restarts: &mut Restarts, extent: Extent) -> Trace {
    let mut trace = Trace::new(restarts.links().clone());
    let mut recorder = Recorder::new(extent.events);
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
    trace.ending = if found < extent.solutions { Ending::Exhausted } else { Ending::Enough };
    trace.events = recorder.events;
    trace.cut(extent.events);
    trace
}

/// A cover or a choice that is in force.
#[derive(Clone, Copy, Debug)]
struct InForce {
    undo: Event,
    /// How many nodes were out of their lists when it began.
    height: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Recorder {
    pub events: Vec<Event>,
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
    /// A recorder that keeps `room` events.
    pub fn new(room: usize) -> Self {
        Self { room, ..Self::default() }
    }

    /// One event past the room is kept, to show that there was more.
    pub fn overflowed(&self) -> bool {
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
    pub fn unwind(&mut self, keep: usize) {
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
    const WANTS_EVERY_LINK: bool = true;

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
