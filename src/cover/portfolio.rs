//! The links and the learner, taking turns at one problem.
//!
//! Neither is always the faster, and nothing tells which in advance. So the links
//! go first, and settle nearly every problem alone. If they prove slow they share
//! their work with the learner, and whichever finishes first ends the search.
//! Work is counted, never timed, so the same problem always gets the same answers.
//!
//! No solution is reported twice: the learner is told to rule out those that the
//! links find, and the links pass over those that the learner found.

use super::learn::{Advice, Learner, TURN};
use super::links::{Index, Links};
use super::restarts::Restarts;
use super::search::Pause;
use crate::limits::Watch;
use crate::{Stats, Stop};
use rustc_hash::FxHashSet;

/// When a search learns from its dead ends. The solutions are the same in any
/// case, though their order may differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Learning {
    /// The dancing links do all the work, however long it takes.
    Never,
    /// The links start, and share the work with the learner if they prove slow.
    #[default]
    WhenSlow,
    /// The learner does the work from the start.
    AtOnce,
}

/// The links have this many updates to themselves, at the start and after each
/// solution of theirs, and this many more for each node that the learner must copy.
const HEAD_START: u64 = 500_000;
const HEAD_START_PER_NODE: u64 = 30;

/// A step of the learner takes about as long as this many updates of the links.
const UPDATES_PER_STEP: f64 = 1.5;

/// The learner gets as much work as the links once the matrix has this many nodes,
/// and the links have done this many updates past their head start.
const EVEN_NODES: f64 = 4_400.0;
const EVEN_UPDATES: f64 = 2_000_000.0;
const LEAST_SHARE: f64 = 0.25;
const MOST_SHARE: f64 = 5.0;

/// The learner has to remember every solution, so after this many it retires.
const MAX_SOLUTIONS: usize = 1_000;

/// The work of the links and the learner together, counted in updates.
pub(crate) fn work(stats: Stats) -> f64 {
    stats.updates as f64 + stats.steps as f64 * UPDATES_PER_STEP
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Portfolio {
    pub learning: Learning,
    restarts: Restarts,
    learner: Option<Box<Learner>>,
    /// The work of learners that have been dropped.
    past_work: Stats,
    /// The steps that the learner is owed.
    owed: f64,
    /// The count of updates at which the links' head start ends.
    slow_at: u64,

    solutions: usize,
    /// The options of the solutions that the learner must rule out, one solution after
    /// another, and where each ends. The learner knows of the first `ruled_out`.
    options: Vec<Index>,
    ends: Vec<usize>,
    ruled_out: usize,
    /// The learner's solutions that the links have not yet come to, each in rising order.
    ahead: FxHashSet<Vec<Index>>,
}

impl Portfolio {
    /// Starts on a new matrix, which `build` puts into the links.
    pub fn load(&mut self, build: impl FnOnce(&mut Links)) {
        self.restarts.load(build);
        self.learner = None;
        self.past_work = Stats::default();
        self.solutions = 0;
        self.options.clear();
        self.ends.clear();
        self.ahead.clear();
        self.give_head_start();
    }

    /// Searches on to the next solution. Returns whether there is one.
    pub fn next(&mut self, watch: &Watch) -> Result<bool, Stop> {
        loop {
            watch.check()?;
            match self.step(watch, &Advice::default) {
                Pause::OutOfTries => {}
                pause => return Ok(pause == Pause::Solution),
            }
        }
    }

    /// Gives one of the two a short turn, and charges its nodes to `watch`.
    /// `advice` is called only if a learner is needed.
    #[inline]
    pub fn step(&mut self, watch: &Watch, advice: &dyn Fn() -> Advice) -> Pause {
        let is_owed = match self.learning {
            Learning::Never => false,
            Learning::WhenSlow => self.owed > 0.0,
            Learning::AtOnce => true,
        };
        if is_owed && self.solutions < MAX_SOLUTIONS {
            self.learner_turn(watch, advice)
        } else {
            self.links_turn(watch)
        }
    }

    #[inline]
    fn links_turn(&mut self, watch: &Watch) -> Pause {
        let before = self.restarts.stats().updates.max(self.slow_at);
        let pause = self.restarts.step(watch, &mut ());
        match pause {
            Pause::Finished => {}
            Pause::OutOfTries => {
                let slow_updates = self.restarts.stats().updates.saturating_sub(before);
                self.owed += slow_updates as f64 * self.learner_share() / UPDATES_PER_STEP;
            }
            Pause::Solution if self.learner_was_first() => return Pause::OutOfTries,
            Pause::Solution => {
                self.make_room_for_solution();
                self.options.extend(self.restarts.links().chosen_options());
                self.note_solution();
                self.give_head_start();
            }
        }
        pause
    }

    #[cold]
    fn learner_turn(&mut self, watch: &Watch, advice: &dyn Fn() -> Advice) -> Pause {
        let learner = self.learner.get_or_insert_with(|| {
            self.ruled_out = 0;
            let mut advice = advice();
            if self.solutions > 0 {
                advice.ordering.clear();
            }
            Box::new(Learner::new(self.restarts.links(), &advice))
        });
        for solution in self.ruled_out..self.solutions {
            let start = solution.checked_sub(1).map_or(0, |before| self.ends[before]);
            learner.exclude(&self.options[start..self.ends[solution]]);
        }
        self.ruled_out = self.solutions;

        let before = learner.stats().steps;
        let pause = learner.run(TURN, watch);
        self.owed -= (learner.stats().steps - before) as f64;
        if pause == Pause::Solution {
            let mut solution: Vec<Index> = learner.chosen_options().collect();
            solution.sort_unstable();
            learner.exclude_present_solution();
            self.ruled_out += 1;
            self.options.extend(&solution);
            self.ahead.insert(solution);
            self.note_solution();
        }
        pause
    }

    /// How much work the learner gets for each unit that the links do. In a small
    /// matrix a dead end seldom recurs, and costs the links little when it does. And a
    /// search that has only just proved slow may well be over before a clause pays.
    fn learner_share(&self) -> f64 {
        let size = self.restarts.links().option_nodes().len() as f64 / EVEN_NODES;
        let age = self.restarts.stats().updates.saturating_sub(self.slow_at) as f64 / EVEN_UPDATES;
        // The tables of cages and sums make a matrix large without making clauses pay more.
        let most = if self.restarts.links().favoured_count > 0 { 1.0 } else { MOST_SHARE };
        (size * size).min(age).clamp(LEAST_SHARE, most)
    }

    fn give_head_start(&mut self) {
        let nodes = self.restarts.links().option_nodes().len() as u64;
        self.slow_at = self.restarts.stats().updates + HEAD_START + HEAD_START_PER_NODE * nodes;
        self.owed = 0.0;
    }

    /// Whether the solution that the links are at has been reported already.
    fn learner_was_first(&mut self) -> bool {
        !self.ahead.is_empty() && {
            let mut solution: Vec<Index> = self.restarts.links().chosen_options().collect();
            solution.sort_unstable();
            self.ahead.remove(&solution)
        }
    }

    /// Once the learner has retired, only the latest solution is kept.
    fn make_room_for_solution(&mut self) {
        if self.solutions >= MAX_SOLUTIONS {
            self.options.clear();
            self.ends.clear();
        }
    }

    fn note_solution(&mut self) {
        self.solutions += 1;
        self.ends.push(self.options.len());
        // A learner that was given an ordering would miss solutions from here on.
        let is_done =
            |learner: &mut Box<Learner>| learner.is_ordered() || self.solutions >= MAX_SOLUTIONS;
        if let Some(learner) = self.learner.take_if(is_done) {
            self.past_work += learner.stats();
        }
    }

    /// The options of the latest solution.
    #[inline]
    pub fn solution(&self) -> &[Index] {
        &self.options[self.ends.iter().nth_back(1).copied().unwrap_or(0)..]
    }

    /// Whether the learner has had a turn.
    #[inline]
    pub fn has_learned(&self) -> bool {
        self.learner.is_some() || self.past_work.steps > 0
    }

    pub fn stats(&self) -> Stats {
        let mut stats = self.restarts.stats();
        stats += self.past_work;
        self.learner.iter().for_each(|learner| stats += learner.stats());
        stats
    }
}
