//! Which search runs next.
//!
//! No search is always the fastest. The links go first, and settle nearly every problem
//! alone. If they prove slow, the lanes take the lead where they can, and the learner
//! gets a share of the work. Whichever finishes first ends the search. Work is counted,
//! never timed, so the same problem always gets the same answers.
//!
//! Each search sees the same matrix and nothing else, and by itself would find every
//! solution. They share only the list of those that have been reported.

mod reported;
mod shares;

use super::engine::{Engine, Learning};
use super::lanes::Lanes;
use super::learn::{Learner, TURN};
use super::links::{Index, Links};
use super::matrix::Matrix;
use super::restarts::{NODES_PER_LOOK, Restarts};
use super::search::Pause;
use super::textbook::stepper::Stepper;
use crate::Stats;
use crate::limits::Watch;
use reported::Reported;
use shares::work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Links,
    Textbook,
    Lanes,
    Learner,
    LastingLearner,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scheduler {
    pub engine: Engine,
    pub learning: Learning,
    /// How many threads the lanes may use, besides the caller's.
    pub spare_threads: usize,

    links: Restarts,
    /// Each of these is made when its first turn comes.
    textbook: Option<Box<Stepper>>,
    lanes: Option<Box<Lanes>>,
    learner: Option<Box<Learner>>,
    /// See [`Scheduler::lend`].
    lasting: Option<Box<Learner>>,
    asks_lasting: bool,

    /// The work of all the searches on this matrix.
    stats: Stats,
    /// The count of updates at which the links' head start ends.
    slow_at: u64,
    has_offered_to_lanes: bool,
    is_deep: bool,
    /// The work that each search is owed while another leads.
    owed_to_links: f64,
    owed_to_learner: f64,
    owed_to_lasting: f64,

    solution: Vec<Index>,
    reported: Reported,
    /// Whether any search but the links has had a turn.
    is_shared: bool,
}

impl Scheduler {
    /// Starts on a new matrix.
    #[inline]
    pub fn load(&mut self, matrix: Links) {
        self.links.load(matrix);
        (self.textbook, self.lanes, self.learner) = (None, None, None);
        (self.asks_lasting, self.has_offered_to_lanes, self.is_shared) = (false, false, false);
        (self.stats, self.owed_to_links, self.owed_to_lasting) = (Stats::default(), 0.0, 0.0);
        self.reported.clear();
        self.give_head_start();
    }

    /// Ends the search, and gives back its links, so that the next matrix can use their memory.
    #[inline]
    pub fn spare_links(&mut self) -> Links {
        self.links.take_links()
    }

    /// Lets a learner that lasts from one question to the next join in the search of the
    /// matrix just loaded. Its own matrix, under its assumptions, must say the same.
    pub fn lend(&mut self, lasting: Box<Learner>) {
        (self.lasting, self.asks_lasting) = (Some(lasting), true);
    }

    /// Gives back the learner that was lent, with all that it has learned.
    pub fn give_back(&mut self) -> Option<Box<Learner>> {
        self.asks_lasting = false;
        self.lasting.take()
    }

    /// Gives one search a short turn, and charges its nodes to `watch`.
    #[inline]
    pub fn step(&mut self, watch: &Watch) -> Pause {
        if self.wants_lanes() {
            self.offer_to_lanes();
        }
        self.take_turn(self.whose_turn(), watch)
    }

    #[inline]
    fn wants_lanes(&self) -> bool {
        let is_time = match self.engine {
            Engine::Simd => true,
            Engine::Dlx => self.learning == Learning::WhenSlow && self.is_slow(),
            _ => false,
        };
        is_time && !self.has_offered_to_lanes && !self.reported.is_full()
    }

    #[cold]
    fn offer_to_lanes(&mut self) {
        self.has_offered_to_lanes = true;
        self.is_deep = shares::is_deep(self.links.links());
        if shares::suits_lanes(self.links.links(), self.is_deep, self.engine == Engine::Simd) {
            self.lanes = Lanes::new(&Matrix::new(self.links.links())).map(Box::new);
        }
    }

    #[inline]
    fn whose_turn(&self) -> Turn {
        let is_plain = matches!(self.engine, Engine::Textbook | Engine::Backtrack);
        let leader = if self.lanes.is_some() { Turn::Lanes } else { Turn::Links };
        if is_plain && !self.links.links().has_colours() {
            Turn::Textbook
        } else if self.reported.is_full() {
            leader
        } else if self.owed_to_lasting > 0.0 {
            Turn::LastingLearner
        } else if self.owed_to_learner > 0.0 || self.learns_at_once() {
            Turn::Learner
        } else if self.owed_to_links > 0.0 {
            Turn::Links
        } else {
            leader
        }
    }

    #[inline]
    fn take_turn(&mut self, turn: Turn, watch: &Watch) -> Pause {
        let (pause, done) = match turn {
            Turn::Links => self.run_links(watch),
            Turn::Textbook => self.run_textbook(watch),
            Turn::Lanes => self.run_lanes(watch),
            Turn::Learner | Turn::LastingLearner => self.run_learner(turn, watch),
        };
        self.stats += done;
        self.is_shared |= turn != Turn::Links && turn != Turn::Textbook;
        if pause == Pause::Finished {
            return pause;
        }
        if pause == Pause::Solution && self.is_new() {
            self.reported.add(&self.solution);
            if turn == Turn::Links && self.lanes.is_none() {
                self.give_head_start();
            }
            return pause;
        }
        self.settle_accounts(turn, work(done));
        Pause::OutOfTries
    }

    #[inline]
    fn run_links(&mut self, watch: &Watch) -> (Pause, Stats) {
        let before = self.links.stats();
        let pause = self.links.step(watch, &mut ());
        if pause == Pause::Solution {
            self.solution.clear();
            self.solution.extend(self.links.links().chosen_options());
        }
        (pause, self.links.stats().since(before))
    }

    #[cold]
    fn run_textbook(&mut self, watch: &Watch) -> (Pause, Stats) {
        let links = self.links.links();
        let search = self.textbook.get_or_insert_with(|| Stepper::new(Matrix::new(links)).into());
        let (pause, done) = search.run(watch.nodes_left().min(NODES_PER_LOOK));
        watch.spend(done.nodes);
        if pause == Pause::Solution {
            self.solution = search.chosen_options().collect();
        }
        (pause, done)
    }

    #[cold]
    fn run_lanes(&mut self, watch: &Watch) -> (Pause, Stats) {
        let lanes = self.lanes.as_mut().expect("the lanes have taken the matrix");
        let (pause, done) = lanes.run(1 + self.spare_threads, !self.reported.is_full());
        watch.spend(done.nodes);
        if pause == Pause::Solution {
            self.solution = lanes.take_solution();
        }
        (pause, done)
    }

    #[cold]
    fn run_learner(&mut self, turn: Turn, watch: &Watch) -> (Pause, Stats) {
        let learner = match &mut self.lasting {
            Some(lasting) if turn == Turn::LastingLearner => lasting,
            _ => self.learner.get_or_insert_with(|| Learner::new(self.links.links()).into()),
        };
        let before = learner.stats();
        let pause = learner.run(TURN, watch);
        if pause == Pause::Solution {
            self.solution = learner.take_solution();
        }
        (pause, learner.stats().since(before))
    }

    /// Whether the latest solution has yet to be reported.
    #[inline]
    fn is_new(&mut self) -> bool {
        if let Some(lasting) = self.lasting.as_ref().filter(|_| self.asks_lasting) {
            // These are givens of the question, for which our matrix may have no options.
            let assumed: Vec<Index> = lasting.assumptions().collect();
            self.solution.retain(|option| !assumed.contains(option));
        }
        !self.is_shared || !self.reported.has(&mut self.solution)
    }

    /// Each search that has worked owes the others their share.
    fn settle_accounts(&mut self, turn: Turn, work: f64) {
        let links = self.links.links();
        match turn {
            Turn::LastingLearner => self.owed_to_lasting -= work,
            Turn::Learner => self.owed_to_learner -= work,
            _ if !self.may_get_help() => {}
            Turn::Lanes => {
                let share = work * shares::beside_lanes(self.is_deep, self.stats);
                self.owed_to_learner += share;
                self.owed_to_links += share;
            }
            Turn::Links if self.lanes.is_some() => self.owed_to_links -= work,
            _ => {
                let slow_updates = self.stats.updates.saturating_sub(self.slow_at);
                self.owed_to_learner += work * shares::beside_links(links, slow_updates);
            }
        }
        if self.asks_lasting && turn != Turn::LastingLearner {
            self.owed_to_lasting += work;
        }
    }

    #[inline]
    fn give_head_start(&mut self) {
        self.slow_at = self.stats.updates + shares::head_start(self.links.links());
        self.owed_to_learner = 0.0;
    }

    #[inline]
    fn is_slow(&self) -> bool {
        self.stats.updates > self.slow_at
    }

    fn learns_at_once(&self) -> bool {
        self.engine == Engine::Learn || self.learning == Learning::AtOnce
    }

    /// Whether other searches may join the one that starts.
    pub fn may_get_help(&self) -> bool {
        match self.engine {
            Engine::Dlx | Engine::Simd => self.learning != Learning::Never,
            Engine::Textbook | Engine::Backtrack => false,
            Engine::Learn => true,
        }
    }

    /// The options of the latest solution, but for any that a lent learner assumes.
    #[inline]
    pub fn solution(&self) -> &[Index] {
        &self.solution
    }

    /// Roughly what share of the tree is behind us, if the lanes can tell.
    pub fn progress(&self) -> Option<f64> {
        self.lanes.as_ref().map(|lanes| lanes.progress())
    }

    /// The work done on this matrix.
    #[inline]
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

#[cfg(test)]
mod tests;
