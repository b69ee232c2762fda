//! Algorithm X in vector lanes: hundreds of nodes of one search tree at once.
//!
//! The links follow one node, and touch only what it changes. Here each *lane* holds a
//! node of its own, and each option has two *planes* of one bit a lane: chosen, and struck.
//! One instruction then does the same thing to every node:
//!
//! 1. *Sweep* over the items. A chosen option strikes its rivals, and an item's last
//!    option is chosen. A lane dies if an item has no option left.
//! 2. A lane that a sweep left unchanged picks an item, and branches: it chooses that
//!    item's first option, and another lane strikes it. While most lanes are idle, a lane
//!    branches even if the sweep changed it.
//!
//! Read `sweep.rs` and `crew.rs`. This file restarts the search, and shares it among
//! *crews* of 512 lanes. How many there are depends on the search alone, and threads only
//! run them side by side. So the same solutions come in the same order on every machine.

mod copying;
mod crew;
mod items;
mod plane;
mod ranking;
mod simplify;
mod sweep;

use super::links::Index;
use super::literal::Literal;
use super::matrix::Matrix;
use super::search::Pause;
use crate::Stats;
use crew::{Crew, Node};
use fearless_simd::Level;
use items::Items;
use plane::LANES;
use ranking::Ranking;
use std::sync::{Mutex, PoisonError};

/// The rounds of a turn. The first turns are short, since the weights change quickly then.
const SHORTEST_TURN: u64 = 8;
const LONGEST_TURN: u64 = 32;

/// The items are ranked afresh whenever the work has grown by an eighth, or by this many rounds.
const LONGEST_RANKING: u64 = 1_024;

/// The fewest rounds between two thoughts of a restart.
const SHORTEST_RUN: u64 = 32;

/// There may be as many crews as the root of the rounds so far, over this. More would
/// spread over the tree before the weights are any good.
const CREW_DELAY: u64 = 4;

/// The crews double once each has this many nodes, and halve when each has fewer than this.
const NODES_TO_HIRE: usize = LANES * 3 / 4;
const NODES_TO_KEEP: usize = LANES * 3 / 10;

/// The crews together hold a matrix of this many entries at the most. That bounds both
/// their memory and the time between looks at the limits.
const MAX_ENTRIES: usize = 400_000;
const MAX_CREWS: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Lanes {
    level: Level,
    items: Items,
    /// Each option's label, and the literal that says that it is chosen.
    options: Vec<(Index, Literal)>,
    ranking: Ranking,
    crews: Vec<Crew>,

    /// The rounds of all crews together. The next three are points on this count.
    rounds: u64,
    run_start: u64,
    run_end: u64,
    ranking_end: u64,
    /// The share of the tree that the present run has finished.
    done: f64,
    solutions: Vec<Vec<bool>>,
}

impl Lanes {
    /// `None` if the matrix does not suit them.
    pub fn new(matrix: &Matrix) -> Option<Self> {
        let simplified = simplify::simplify(matrix)?;
        let items = Items::new(&simplified);
        let mut crew = Crew::new(&items);
        crew.waiting.push(Node::root());
        Some(Self {
            level: Level::new(),
            options: (0..)
                .zip(simplified.literals)
                .map(|(option, literal)| (matrix.label(option), literal))
                .collect(),
            ranking: Ranking::new(&items),
            items,
            crews: vec![crew],
            rounds: 0,
            run_start: 0,
            run_end: SHORTEST_RUN,
            ranking_end: SHORTEST_TURN,
            done: 0.0,
            solutions: Vec::new(),
        })
    }

    /// Takes one turn, and also gives the work that it did. After a restart, the solutions
    /// so far will come again.
    pub fn run(&mut self, threads: usize, may_restart: bool) -> (Pause, Stats) {
        let mut work = Stats::default();
        if self.solutions.is_empty() {
            if self.crews.iter().all(|crew| crew.node_count() == 0) {
                return (Pause::Finished, work);
            }
            if may_restart && self.rounds >= self.run_end {
                self.end_run();
            }
            self.hire_or_dismiss();
            self.share_out();
            self.run_crews(threads);
            work = self.gather();
        }
        (if self.solutions.is_empty() { Pause::OutOfTries } else { Pause::Solution }, work)
    }

    /// The first guesses of a run were made with the poorest weights, and they shape the whole
    /// tree. So it gives way to a fresh one if it looks like needing more than all the work so far.
    fn end_run(&mut self) {
        let rounds_left = (self.rounds - self.run_start) as f64 * (1.0 - self.done) / self.done;
        if rounds_left > self.rounds as f64 {
            self.crews.truncate(1);
            self.crews[0].take_nodes();
            self.crews[0].waiting.push(Node::root());
            (self.run_start, self.done) = (self.rounds, 0.0);
        }
        self.run_end = self.rounds + SHORTEST_RUN.max(self.rounds / 3);
    }

    /// Keeps as many crews as there are nodes for.
    fn hire_or_dismiss(&mut self) {
        let nodes: usize = self.crews.iter().map(Crew::node_count).sum();
        let fit = (MAX_ENTRIES / self.items.entries.max(1)).min(MAX_CREWS);
        let most = fit.min((self.rounds.isqrt() / CREW_DELAY) as usize);
        // Doubling and halving keep the crews even among the usual numbers of threads.
        let crews = self.crews.len();
        if 2 * crews <= most && nodes >= crews * NODES_TO_HIRE {
            self.crews.resize_with(2 * crews, || Crew::new(&self.items));
        } else if crews > 1 && nodes < crews * NODES_TO_KEEP {
            for (kept, mut spare) in self.crews.split_off(crews / 2).into_iter().enumerate() {
                self.crews[kept].waiting.append(&mut spare.take_nodes());
            }
        }
    }

    /// Moves waiting nodes to the crews that are short of them.
    fn share_out(&mut self) {
        for poor in 0..self.crews.len() {
            let waiting = |crew: usize| self.crews[crew].waiting.len();
            let rich = (0..self.crews.len())
                .fold(poor, |a, b| if waiting(b) > waiting(a) { b } else { a });
            if waiting(poor) < waiting(rich) / 2 {
                // Every other node makes a fair half, since the oldest are the largest.
                let mut is_given = false;
                let given = self.crews[rich].waiting.extract_if(.., |_| {
                    is_given = !is_given;
                    is_given
                });
                let given: Vec<Node> = given.collect();
                self.crews[poor].waiting.splice(..0, given);
            }
        }
    }

    fn run_crews(&mut self, threads: usize) {
        let rounds = (self.rounds / 16).clamp(SHORTEST_TURN, LONGEST_TURN);
        let helpers = threads.min(self.crews.len()) - 1;
        let crews = Mutex::new(self.crews.iter_mut());
        let next_crew = || crews.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some(crew) = next_crew() {
                crew.run(self.level, rounds, &self.items, &self.ranking);
            }
        };
        if helpers == 0 {
            return work();
        }
        std::thread::scope(|scope| {
            for _ in 0..helpers {
                // If the system has no more threads to give, fewer will do.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }

    /// Takes what the crews have found out, and returns their work.
    fn gather(&mut self) -> Stats {
        let mut work = Stats::default();
        for crew in &mut self.crews {
            self.rounds += std::mem::take(&mut crew.rounds);
            self.done += std::mem::take(&mut crew.done);
            self.solutions.append(&mut crew.solutions);
            work += std::mem::take(&mut crew.work);
        }
        if self.rounds >= self.ranking_end {
            self.ranking_end =
                self.rounds + (self.rounds / 8).clamp(SHORTEST_TURN, LONGEST_RANKING);
            self.crews
                .iter_mut()
                .for_each(|crew| self.ranking.blame(&self.items, &mut crew.deaths));
            self.ranking.rank(&self.items);
        }
        work
    }

    /// The options of a solution that the latest turn has found.
    pub fn take_solution(&mut self) -> Vec<Index> {
        let mut holds = self.solutions.pop().expect("the lanes have paused at a solution");
        holds[simplify::ALWAYS.index()] = true;
        let chosen = self.options.iter().filter(|(_, literal)| holds[literal.index()]);
        chosen.map(|&(label, _)| label).collect()
    }

    /// The share of the tree that is behind us.
    pub fn progress(&self) -> f64 {
        self.done
    }
}

#[cfg(test)]
mod tests;
