//! Algorithm X on the real links, with a person making every choice.

use super::error::Error;
use super::plain;
use super::recorder::Recorder;
use super::replay::{Replay, Summary, Tracer};
use super::subject::Subject;
use super::trace::{Ending, Event, Trace};
use crate::cover::links::walk::{Coloured, Plain, Walk};
use crate::cover::links::{COVERED, Mark};
use crate::cover::{Index, Links, Observer, Problem};
use crate::sudoku::{Grid, Symbols};
use serde::Serialize;

/// What a student does next. Items and options are numbered from 0, in the
/// order of the matrix that the trace shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Decision {
    /// Cover this item next. If it has just one option, that is taken at once.
    Pick(usize),
    /// Choose this option of the picked item.
    Try(usize),
    /// Go back to the latest item that has an untried option.
    Undo,
}

/// The kind of [`Decision`] that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Turn {
    /// Some items are still to be covered.
    Pick,
    /// An item has been picked.
    Try,
    /// This is a dead end or a solution.
    Undo,
    /// Every option of every picked item has been tried.
    Finished,
}

/// Why Algorithm X does not allow a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    /// Another kind of decision is due.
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

/// Algorithm X with you choosing each item and option, and the links doing the rest.
///
/// ```
/// use quadrille::cover::Problem;
/// use quadrille::report::json_line;
/// use quadrille::teach::{Decision, Practice};
///
/// let problem: Problem = "a b c\n a b\n a\n b c".parse()?;
/// let played = Practice::problem(&problem)?.play(&[Decision::Pick(0), Decision::Try(0)])?;
/// assert!(json_line(&played).contains(r#""turn":"undo""#)); // {a b} leaves c with no option.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Practice<'a> {
    subject: Subject<'a>,
    /// As it was encoded, for the engine to search too.
    matrix: Links,
    /// The trace of no decisions.
    opening: Trace,
    links: Links,
    recorder: Recorder,
    forks: Vec<Fork>,
    start: Mark,
    pub(super) turn: Turn,
}

impl<'a> Practice<'a> {
    /// Starts on a puzzle, unless its givens clash.
    pub fn puzzle(grid: &'a Grid, symbols: &'a Symbols) -> Result<Self, Error> {
        plain::encode(grid, symbols).map(Self::new)
    }

    /// Starts on an exact-cover problem, unless it has multiplicities.
    pub fn problem(problem: &'a Problem) -> Result<Self, Error> {
        Subject::problem(problem).map(Self::new)
    }

    fn new((subject, mut links): (Subject<'a>, Links)) -> Self {
        let matrix = links.clone();
        links.finish();
        let opening = Trace { is_by_hand: true, ..Trace::new(links.clone()) };
        let (recorder, start, forks) = (Recorder::new(usize::MAX), links.mark(), Vec::new());
        let mut practice =
            Self { subject, matrix, opening, links, recorder, forks, start, turn: Turn::Pick };
        practice.look_round();
        practice
    }

    /// Makes those of the decisions that Algorithm X allows. The record has the ones `made`, any
    /// `refusal` of the last, whose `turn` it is and what is `allowed` next. It ends with two
    /// searches to compare: `yours`, and that of the `engine` as far as the same point.
    pub fn play(mut self, decisions: &[Decision]) -> Result<impl Serialize + use<>, Error> {
        #[derive(Serialize)]
        struct Played {
            made: Vec<Decision>,
            refusal: Option<String>,
            turn: Turn,
            allowed: Vec<Decision>,
            yours: Summary,
            engine: Option<Summary>,
        }
        let (mut made, mut refusal) = (Vec::new(), None);
        for &wanted in decisions {
            refusal = self.make(wanted).err().map(|refusal| refusal.to_string());
            made.extend(refusal.is_none().then_some(wanted));
        }
        let (turn, allowed, yours) = (self.turn, self.allowed(), self.replay().summary()?);
        let solutions = if turn == Turn::Finished { u64::MAX } else { yours.solutions as u64 };
        let engine = || Tracer::new().with_solutions(solutions).record((self.subject, self.matrix));
        let engine = (solutions > 0).then(engine).map(Replay::summary).transpose()?;
        Ok(Played { made, refusal, turn, allowed, yours, engine })
    }

    /// Every decision that is allowed now.
    pub(super) fn allowed(&self) -> Vec<Decision> {
        let is_open = |&item: &usize| self.links.length(item as Index) & COVERED == 0;
        let try_it = |&node: &Index| Decision::Try(self.opening.row_of(node));
        match (self.turn, self.forks.last()) {
            (Turn::Pick, _) => {
                (0..self.opening.primary_count()).filter(is_open).map(Decision::Pick).collect()
            }
            (Turn::Try, Some(fork)) => fork.untried.iter().map(try_it).collect(),
            (Turn::Undo, _) => vec![Decision::Undo],
            _ => Vec::new(),
        }
    }

    /// Makes a decision. One that is refused changes nothing.
    pub(super) fn make(&mut self, wanted: Decision) -> Result<(), Refusal> {
        if self.links.has_colours() {
            self.make_on::<Coloured>(wanted)
        } else {
            self.make_on::<Plain>(wanted)
        }
    }

    fn make_on<W: Walk>(&mut self, wanted: Decision) -> Result<(), Refusal> {
        match (self.turn, wanted) {
            (Turn::Pick, Decision::Pick(item)) => self.pick::<W>(item)?,
            (Turn::Try, Decision::Try(row)) => self.choose::<W>(row)?,
            (Turn::Undo, Decision::Undo) => self.undo::<W>(),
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
            self.look_round();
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

    /// Sees whether this is a solution, a dead end, or the time to pick another item.
    fn look_round(&mut self) {
        if self.links.open_count() == 0 {
            self.recorder.solved(&self.links);
            self.turn = Turn::Undo;
        } else if let Some(item) = self.links.primary_lengths().iter().position(|&n| n == 0) {
            self.dead_end(item as Index);
        } else {
            self.turn = Turn::Pick;
        }
    }

    /// The search so far, to tell or to show.
    pub(super) fn replay(&self) -> Replay<'a> {
        let ending = if self.turn == Turn::Finished { Ending::Exhausted } else { Ending::Waiting };
        let trace = Trace { events: self.recorder.events.clone(), ending, ..self.opening.clone() };
        Replay { subject: self.subject.clone(), trace }
    }
}
