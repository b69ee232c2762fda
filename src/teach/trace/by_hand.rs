//! Algorithm X on the real links, with a person making every choice.

use super::recorder::Recorder;
use super::{Ending, Event, Trace, rows};
use crate::cover::links::walk::{Coloured, Plain, Walk};
use crate::cover::links::{COVERED, Mark};
use crate::cover::{Index, Links, Observer};

/// One decision of Algorithm X. Items and options are numbered from 0, in the
/// order of the matrix that the trace shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Cover this item next. If it has just one option, that is taken at once.
    Pick(usize),
    /// Choose this option of the picked item.
    Try(usize),
    /// Go back to the latest item that has an untried option.
    Undo,
}

/// The kind of [`Move`] that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Turn {
    /// Some items are still to be covered.
    Pick,
    /// An item has been picked.
    Try,
    /// This is a dead end or a solution.
    Undo,
    /// Every option of every picked item has been tried.
    Finished,
}

/// Why Algorithm X does not allow a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Another kind of move is due.
    #[error("{}", match .0 {
        Turn::Pick => "Pick an item first, and then choose among its options.",
        Turn::Try => "An item is picked already, so choose one of its options.",
        Turn::Undo => "Nothing lies further down this path, so undo.",
        Turn::Finished => "The search is over.",
    })]
    OutOfTurn(Turn),
    /// The item is secondary, or there is no such item.
    #[error("Only a primary item can be picked: the others need not be covered at all.")]
    NotPrimary,
    /// The item is covered.
    #[error("That item is covered already.")]
    Covered,
    /// The option is not in the picked item's list.
    #[error("That is not one of the options that the picked item has left.")]
    NotInList,
    /// The option has had its turn.
    #[error("That option has been tried here, and would only lead to the same end.")]
    Tried,
}

/// A picked item.
#[derive(Clone, Debug)]
struct Fork {
    item: Index,
    /// The nodes of its options that are still to be tried.
    untried: Vec<Index>,
    /// The moment when its options were hidden and none yet chosen.
    mark: Mark,
}

#[derive(Clone, Debug)]
pub(crate) struct ByHand {
    /// The trace of no moves.
    opening: Trace,
    links: Links,
    recorder: Recorder,
    forks: Vec<Fork>,
    start: Mark,
    turn: Turn,
}

impl ByHand {
    pub fn new(mut links: Links) -> Self {
        links.finish();
        let (rows, start) = (rows(&links), links.clone());
        let opening = Trace { start, rows, events: Vec::new(), ending: Ending::Waiting };
        let (recorder, start) = (Recorder::new(usize::MAX), links.mark());
        let mut search =
            Self { opening, links, recorder, forks: Vec::new(), start, turn: Turn::Pick };
        search.look_for_solution();
        search
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Every move that is allowed now.
    pub fn moves(&self) -> Vec<Move> {
        let is_open = |&item: &usize| self.links.length(item as Index) & COVERED == 0;
        let try_it = |&node: &Index| Move::Try(self.opening.row_of(node));
        match (self.turn, self.forks.last()) {
            (Turn::Pick, _) => {
                (0..self.opening.primary_count()).filter(is_open).map(Move::Pick).collect()
            }
            (Turn::Try, Some(fork)) => fork.untried.iter().map(try_it).collect(),
            (Turn::Undo, _) => vec![Move::Undo],
            _ => Vec::new(),
        }
    }

    pub fn make(&mut self, wanted: Move) -> Result<(), Refusal> {
        if self.links.has_colours() {
            self.make_on::<Coloured>(wanted)
        } else {
            self.make_on::<Plain>(wanted)
        }
    }

    fn make_on<W: Walk>(&mut self, wanted: Move) -> Result<(), Refusal> {
        match (self.turn, wanted) {
            (Turn::Pick, Move::Pick(item)) => self.pick::<W>(item)?,
            (Turn::Try, Move::Try(row)) => self.choose::<W>(row)?,
            (Turn::Undo, Move::Undo) => self.undo::<W>(),
            (turn, _) => return Err(Refusal::OutOfTurn(turn)),
        }
        Ok(())
    }

    fn pick<W: Walk>(&mut self, item: usize) -> Result<(), Refusal> {
        let length = *self.links.primary_lengths().get(item).ok_or(Refusal::NotPrimary)?;
        let item = item as Index;
        if length & COVERED != 0 {
            return Err(Refusal::Covered);
        }
        if length == 0 {
            self.dead_end(item);
            return Ok(());
        }
        self.recorder.picked(&self.links, item, 0);
        self.links.hide_options::<W>(item, &mut self.recorder);
        let untried = self.links.list(item).collect();
        self.forks.push(Fork { item, untried, mark: self.links.mark() });
        self.turn = Turn::Try;
        if length == 1 {
            self.choose::<W>(self.opening.row_of(self.links.down(item)))
        } else {
            Ok(())
        }
    }

    fn choose<W: Walk>(&mut self, row: usize) -> Result<(), Refusal> {
        let fork = self.forks.last_mut().expect("an item is picked");
        let in_row = |&node: &Index| self.opening.row_of(node) == row;
        let node = self.links.list(fork.item).find(in_row).ok_or(Refusal::NotInList)?;
        fork.untried.remove(fork.untried.iter().position(in_row).ok_or(Refusal::Tried)?);

        let first_event = self.recorder.events.len();
        let alive = self.links.choose::<W>(node, &mut self.recorder);
        // The recorder expects the options to be tried from the top of the list down.
        if let Event::Choose { way, ways, .. } = &mut self.recorder.events[first_event] {
            *way = *ways - fork.untried.len() as Index;
        }
        if alive {
            self.turn = Turn::Pick;
            self.look_for_solution();
        } else {
            self.dead_end(self.links.emptied_item());
        }
        Ok(())
    }

    fn undo<W: Walk>(&mut self) {
        while self.forks.pop_if(|fork| fork.untried.is_empty()).is_some() {}
        if let Some(fork) = self.forks.last() {
            self.links.undo::<W>(fork.mark, &mut self.recorder);
            self.turn = Turn::Try;
        } else {
            self.links.undo::<W>(self.start, &mut self.recorder);
            self.recorder.unwind(0);
            self.turn = Turn::Finished;
        }
    }

    fn dead_end(&mut self, item: Index) {
        self.recorder.dead_end(item);
        self.turn = Turn::Undo;
    }

    fn look_for_solution(&mut self) {
        if self.links.open_count() == 0 {
            self.recorder.solved(&self.links);
            self.turn = Turn::Undo;
        }
    }

    /// The search so far.
    pub fn trace(&self) -> Trace {
        let ending = if self.turn == Turn::Finished { Ending::Exhausted } else { Ending::Waiting };
        Trace { events: self.recorder.events.clone(), ending, ..self.opening.clone() }
    }
}
