//! Recording a search, and what can then be done with it.

use super::error::Error;
use super::narration;
use super::subject::Subject;
use super::trace::{Ending, Event, Extent, Trace};
use super::{page, plain, recorder};
use crate::cover::{Links, Problem};
use crate::sudoku::{Grid, Symbols};
use serde::Serialize;
use serde_json::value::RawValue;

/// Records the dancing-links search. By default it goes as far as the first
/// solution, or 200,000 events, most of which are link changes.
///
/// ```
/// use quadrille::cover::Problem;
/// use quadrille::teach::{Ending, Tracer};
///
/// let problem: Problem = "a b\n a b\n a\n b".parse()?;
/// let mut replay = Tracer::new().with_solutions(u64::MAX).problem(&problem)?;
/// assert_eq!((replay.solution_count(), replay.ending()), (2, Ending::Exhausted));
/// replay.narrate(false, |line| println!("{line}"));
/// assert!(replay.page()?.contains("</html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tracer(Extent);

impl Default for Tracer {
    fn default() -> Self {
        Self(Extent { solutions: 1, events: 200_000 })
    }
}

impl Tracer {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes on until this many solutions have been found.
    #[must_use]
    pub fn with_solutions(self, solutions: u64) -> Self {
        Self(Extent { solutions, ..self.0 })
    }

    /// Cuts the trace after this many events.
    #[must_use]
    pub fn with_max_events(self, events: usize) -> Self {
        Self(Extent { events, ..self.0 })
    }

    /// Traces a puzzle, unless its givens clash. Cages and lines take a plain form, which a
    /// player can follow, and not the tuned one of a [`Solver`](crate::sudoku::Solver).
    pub fn puzzle<'a>(self, grid: &'a Grid, symbols: &'a Symbols) -> Result<Replay<'a>, Error> {
        Ok(self.record(plain::encode(grid, symbols)?))
    }

    /// Traces an exact-cover problem, unless it has multiplicities.
    pub fn problem(self, problem: &Problem) -> Result<Replay<'_>, Error> {
        Ok(self.record(Subject::problem(problem)?))
    }

    pub(super) fn record<'a>(self, (subject, matrix): (Subject<'a>, Links)) -> Replay<'a> {
        Replay { subject, trace: recorder::record(matrix, self.0) }
    }
}

/// A search that a [`Tracer`] has recorded.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) trace: Trace,
}

impl Replay<'_> {
    /// Why the trace ends.
    pub fn ending(&self) -> Ending {
        self.trace.ending
    }

    /// How many solutions it reaches.
    pub fn solution_count(&self) -> usize {
        self.trace.solution_count()
    }

    /// Tells the search in words, and calls `out` on each line. A run of forced choices is
    /// one sentence, unless `unfolded` asks for each by itself, with every option that drops out.
    pub fn narrate(&self, unfolded: bool, mut out: impl FnMut(&str)) {
        narration::narrate(&self.subject, &self.trace, unfolded, &mut out);
    }

    /// One web page that replays the search and needs nothing else. The trace is
    /// cut if that is what it takes to fit in 5 MB.
    pub fn page(&mut self) -> Result<String, Error> {
        page::page(&self.subject, &mut self.trace)
    }

    /// The JSON inside that page, for another that has the same views, as the
    /// playground does. Its form belongs to those views, and changes with them.
    pub fn recording(&mut self) -> Result<String, Error> {
        page::json_beside(0, &self.subject, &mut self.trace)
    }

    /// The recording, and the figures by which two searches are compared.
    pub(super) fn summary(mut self) -> Result<Summary, Error> {
        let recording = RawValue::from_string(self.recording()?).expect("a recording is JSON");
        let count = |is_one: fn(&&Event) -> bool| self.trace.events.iter().filter(is_one).count();
        Ok(Summary {
            recording,
            nodes: count(|event| matches!(event, Event::Choose { .. })),
            dead_ends: count(|event| matches!(event, Event::DeadEnd(_))),
            solutions: self.solution_count(),
        })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Summary {
    pub recording: Box<RawValue>,
    nodes: usize,
    dead_ends: usize,
    pub solutions: usize,
}
