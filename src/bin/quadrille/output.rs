//! What a batch has to say, and the order in which batches say it.

use super::console;
use super::sheet::Sheet;
use super::status::Status;
use quadrille::{Stats, report};
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// A batch with this much to print waits for its turn rather than hold more.
const MAX_HELD_BYTES: usize = 1 << 18;

/// A thread waits rather than run further than this ahead of the output.
const MAX_PARKED_BYTES: usize = 16 << 20;

#[derive(Default)]
struct Text {
    results: Vec<u8>,
    /// Messages for standard error, each with its place among the results.
    messages: Vec<(usize, String)>,
}

impl Text {
    fn emit_unless(&mut self, dropped: bool, sheet: Option<&Sheet>) {
        let print = |results: &[u8]| match sheet {
            Some(sheet) => sheet.keep(results),
            None => console::print(results),
        };
        if dropped {
            *self = Self::default();
        }
        let mut done = 0;
        for (place, message) in self.messages.drain(..) {
            if place > done {
                print(&self.results[std::mem::replace(&mut done, place)..place]);
            }
            console::say(&message);
        }
        if done < self.results.len() {
            print(&self.results[done..]);
        }
        self.results.clear();
    }

    fn bytes(&self) -> usize {
        256 + self.results.len() + self.messages.iter().map(|(_, text)| text.len()).sum::<usize>()
    }
}

/// Lets numbered batches print in order.
#[derive(Default)]
pub struct Turns {
    queue: Mutex<Queue>,
    moved: Condvar,
}

#[derive(Default)]
struct Queue {
    turn: u64,
    /// The batch that is next to go through [`Output::in_order`].
    next_in_order: u64,
    /// Batches that finished before their turn.
    parked: BTreeMap<u64, Text>,
    parked_bytes: usize,
    /// Whether a batch has ended the run, so that later ones print nothing.
    ended: bool,
}

impl Turns {
    fn lock_when(&self, ready: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        self.moved.wait_while(queue, |queue| !ready(queue)).unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's output. Results go to standard output and messages to standard
/// error, both in the order of the input.
pub struct Output<'a> {
    turns: &'a Turns,
    /// Takes the results in place of standard output.
    sheet: Option<&'a Sheet>,
    batch: u64,
    text: Text,
    pub status: Status,
    pub stats: Stats,
}

impl<'a> Output<'a> {
    pub fn new(turns: &'a Turns, sheet: Option<&'a Sheet>) -> Self {
        Self {
            turns,
            sheet,
            batch: 0,
            text: Text::default(),
            status: Status::Done,
            stats: Stats::default(),
        }
    }

    /// The results, to append whole lines to.
    #[inline]
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.text.results
    }

    /// Appends text that ends with a line end.
    pub fn text(&mut self, lines: &str) {
        self.bytes().extend(lines.as_bytes());
    }

    pub fn line(&mut self, line: impl std::fmt::Display) {
        writeln!(self.bytes(), "{line}").expect("a vector takes any bytes");
    }

    pub fn json(&mut self, record: impl serde::Serialize) {
        self.line(report::json_line(&record));
    }

    /// Queues a message for standard error.
    pub fn say(&mut self, message: String) {
        self.text.messages.push((self.text.results.len(), message));
    }

    pub fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Waits for this batch's turn, and prints what it has so far.
    pub fn flush(&mut self) {
        let ended = self.turns.lock_when(|queue| queue.turn == self.batch).ended;
        self.text.emit_unless(ended, self.sheet);
    }

    /// Does a step that must see the batches in order, while the rest of their work
    /// overlaps. If one batch calls this, each must, once.
    pub fn in_order<T>(&self, step: impl FnOnce() -> T) -> T {
        drop(self.turns.lock_when(|queue| queue.next_in_order == self.batch));
        let outcome = step();
        self.turns.lock_when(|_| true).next_in_order += 1;
        self.turns.moved.notify_all();
        outcome
    }

    /// Prints what this batch has so far, unless that would mean waiting for its turn.
    pub fn flush_if_turn(&mut self) {
        if self.turns.lock_when(|_| true).turn == self.batch {
            self.flush();
        }
    }

    /// Prints what this batch has so far, and drops all that comes after it.
    pub fn end_run(&mut self) {
        self.flush();
        self.turns.lock_when(|_| true).ended = true;
    }

    /// Where one puzzle can print without end: keeps memory bounded, and a
    /// terminal up to date.
    pub fn flush_if_due(&mut self) {
        if self.text.results.len() > MAX_HELD_BYTES || console::is_terminal() {
            self.flush();
        }
    }

    pub fn begin_batch(&mut self, batch: u64) {
        self.batch = batch;
    }

    pub fn end_batch(&mut self) {
        let has_room = |queue: &Queue| queue.parked_bytes < MAX_PARKED_BYTES;
        let queue = &mut *self.turns.lock_when(|queue| queue.turn == self.batch || has_room(queue));
        if queue.turn != self.batch {
            queue.parked_bytes += self.text.bytes();
            queue.parked.insert(self.batch, std::mem::take(&mut self.text));
            return;
        }
        self.text.emit_unless(queue.ended, self.sheet);
        queue.turn += 1;
        while let Some(mut text) = queue.parked.remove(&queue.turn) {
            queue.parked_bytes -= text.bytes();
            text.emit_unless(queue.ended, self.sheet);
            queue.turn += 1;
        }
        self.turns.moved.notify_all();
    }
}

/// Runs `work` with an output of its own, for a command that has no batches.
pub fn alone(work: impl FnOnce(&mut Output<'_>)) -> Status {
    let turns = Turns::default();
    let mut out = Output::new(&turns, None);
    work(&mut out);
    out.end_batch();
    out.status
}
