//! A search that learns from its dead ends.
//!
//! Algorithm X forgets a dead end as soon as it has backed out of it, and may
//! walk into the same one in a million other branches. This search asks *why*
//! each dead end came about, and keeps the answer as a *clause*: "choose this
//! option, or strike that one, or that one". It is conflict-driven clause
//! learning, as in SAT solvers, with the options as the variables. The items
//! need no clauses, since they act by two rules of their own:
//!
//! - A chosen option strikes its *rivals*, the options that it clashes with.
//! - A primary item with one option left chooses it.
//!
//! Read [`Learner::search`], then `propagate.rs` and `analyse.rs`.

mod analyse;
mod causes;
mod clauses;
mod log;
mod order;
mod propagate;
mod rivals;
mod state;
mod tally;
mod trail;

pub(crate) use state::Learner;

use super::links::{Index, Links};
use super::literal::Literal;
use super::matrix::Matrix;
use super::search::Pause;
use crate::Stats;
use crate::limits::Watch;
use causes::Analysis;
use clauses::{Clauses, PERMANENT};
use log::Log;
use order::Order;
use rivals::Rivals;
use state::{ASSUMED, State};
use std::io::{self, Write};
use tally::Tally;
use trail::{Reason, Trail, Value};

/// A turn of this many steps is short enough for a look at the limits after each.
pub(crate) const TURN: u64 = 100_000;

/// The dead ends in the shortest run between two restarts.
const SHORTEST_RUN: u64 = 500;

impl Learner {
    /// A learner for the matrix that was put into the links. Its methods all
    /// speak of options by the numbers that they were given there.
    pub fn new(links: &Links) -> Self {
        let matrix = Matrix::new(links);
        let options = matrix.option_count();
        let mut learner = Self {
            by_label: (0..options as Index).map(|option| (matrix.label(option), option)).collect(),
            rivals: Rivals::new(options),
            tallies: matrix.primary_items().map(Tally::of).collect(),
            clauses: Clauses::new(options),
            trail: Trail::new(options),
            order: Order::new(&matrix),
            analysis: Analysis::new(options),
            log: Log::default(),
            matrix,
            assumptions: Vec::new(),
            taken: Vec::new(),
            recalled: Vec::new(),
            state: State::Searching,
            runs: 0,
            run_left: 0,
            stats: Stats::default(),
        };
        // An item acts when it falls to one option, and these begin at or below that.
        let short = learner.matrix.primary_items().filter(|options| options.len() <= 1);
        let short: Vec<Option<Index>> = short.map(|options| options.first().copied()).collect();
        short.into_iter().for_each(|option| learner.require(option.map(Literal::chosen)));
        learner
    }

    /// Searches on, for about `steps` more steps at the most, and charges the nodes to `watch`.
    pub fn run(&mut self, steps: u64, watch: &Watch) -> Pause {
        if !self.recalled.is_empty() {
            return Pause::Solution;
        }
        let Stats { nodes, steps: steps_before, .. } = self.stats;
        let pause = self
            .search(steps_before.saturating_add(steps), nodes.saturating_add(watch.nodes_left()));
        watch.spend(self.stats.nodes - nodes);
        pause
    }

    fn search(&mut self, step_limit: u64, node_limit: u64) -> Pause {
        while self.state == State::Searching {
            if let Err(dead_end) = self.propagate() {
                self.learn_from(dead_end);
            } else if self.stats.steps >= step_limit || self.stats.nodes >= node_limit {
                return Pause::OutOfTries;
            } else if self.trail.level() < ASSUMED {
                self.make_assumptions();
            } else if self.run_left == 0 {
                self.restart();
            } else if let Some(option) = self.pick() {
                self.stats.guesses += 1;
                self.trail.begin_level();
                self.trail.assign(Literal::chosen(option), Reason::Guess);
            } else {
                return Pause::Solution;
            }
        }
        Pause::Finished
    }

    /// The options of the solution just found. It is ruled out, so that the search can go on.
    pub fn take_solution(&mut self) -> Vec<Index> {
        if let Some(earlier) = self.recalled.pop() {
            return self.taken[earlier].clone();
        }
        let solution: Vec<Index> = self.chosen_options().collect();
        self.taken.push(solution.clone());
        // The guesses led to this solution and no other, so one of them must go.
        let mut clause: Vec<Literal> = self.trail.guesses().map(|guess| !guess).collect();
        if self.trail.level() > ASSUMED {
            self.jump_and_force(&mut clause, PERMANENT);
        } else {
            self.require(clause);
        }
        solution
    }

    /// Adds a clause that every solution from now on must obey.
    fn require(&mut self, clause: impl IntoIterator<Item = Literal>) {
        self.start_over();
        let mut clause: Vec<Literal> = clause.into_iter().collect();
        clause.retain(|&literal| self.trail.value(literal) != Value::False);
        if clause.is_empty() {
            self.state = State::Refuted(Vec::new());
        } else if clause.iter().all(|&literal| self.trail.value(literal) == Value::Open) {
            match self.clauses.add(&clause, PERMANENT) {
                Some(_) => {}
                None => self.trail.assign(clause[0], Reason::Fact),
            }
        }
    }

    /// Asks a new question: which solutions hold these options? All that was
    /// learned is kept, since a clause names any assumption that it rests on.
    /// Returns false if one of the options is not in the matrix.
    pub fn assume(&mut self, options: &[Index]) -> bool {
        self.start_over();
        let known = options.iter().filter_map(|label| self.by_label.get(label));
        self.assumptions = known.copied().map(Literal::chosen).collect();
        let fits = |&at: &usize| options.iter().all(|option| self.taken[at].contains(option));
        self.recalled = (0..self.taken.len()).filter(fits).collect();
        self.runs = 0;
        self.run_left = 0;
        self.assumptions.len() == options.len()
    }

    pub fn assumptions(&self) -> impl Iterator<Item = Index> + '_ {
        self.assumptions.iter().map(|literal| self.matrix.label(literal.option()))
    }

    /// If the search has finished: assumptions that are enough to leave no solution.
    /// Once a solution has been taken it cannot tell, since that one might obey them.
    pub fn failed_assumptions(&self) -> Option<Vec<Index>> {
        let State::Refuted(failed) = &self.state else { return None };
        let failed = failed.iter().map(|literal| self.matrix.label(literal.option()));
        self.taken.is_empty().then(|| failed.collect())
    }

    fn start_over(&mut self) {
        self.backjump(0);
        if self.state != State::Refuted(Vec::new()) {
            self.state = State::Searching;
        }
    }

    fn make_assumptions(&mut self) {
        self.rivals.drop_struck(&self.trail);
        self.trail.begin_level();
        for at in 0..self.assumptions.len() {
            let assumption = self.assumptions[at];
            match self.trail.value(assumption) {
                Value::True => {}
                Value::Open => self.trail.assign(assumption, Reason::Guess),
                Value::False => {
                    let mut failed = self.assumptions_behind(vec![!assumption]);
                    failed.push(assumption);
                    self.state = State::Refuted(failed);
                    return;
                }
            }
        }
    }

    fn pick(&mut self) -> Option<Index> {
        self.order.pick(&self.trail, |option| {
            let items = self.matrix.items_of(option).iter();
            items.map(|&item| self.tallies[item as usize].length()).min().unwrap_or(1)
        })
    }

    /// Takes back every guess, so that the options now most active come first.
    fn restart(&mut self) {
        self.backjump(ASSUMED);
        self.runs += 1;
        self.run_left = SHORTEST_RUN * luby(self.runs);
    }

    fn chosen_options(&self) -> impl Iterator<Item = Index> + '_ {
        let chosen = self.trail.literals().iter().filter(|literal| literal.is_chosen());
        chosen.map(|literal| self.matrix.label(literal.option()))
    }

    /// Keeps a record of the clauses from now on, for [`Learner::write_log`].
    pub fn start_log(&mut self) {
        self.log.start();
    }

    pub fn write_log(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.log.write(&self.matrix, out)
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }
}

/// Luby's sequence, from term 1: 1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8...
/// Runs of each length get the same share of the work, since the best is not known.
fn luby(term: u64) -> u64 {
    let power = 1 << term.ilog2();
    if term == 2 * power - 1 { power } else { luby(term - power + 1) }
}

#[cfg(test)]
mod tests;
