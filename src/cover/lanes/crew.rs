//! Algorithm X for 512 lanes, and the nodes that wait for them.

use super::copying::Copying;
use super::items::Items;
use super::plane::{LANES, Plane, Vector, any};
use super::ranking::{Ranking, of_length};
use super::sweep::Sweep;
use crate::Stats;
use crate::cover::literal::Literal;
use fearless_simd::{Level, dispatch, prelude::*};

/// The last sweep of a round shows which lanes are at rest.
const SWEEPS_PER_ROUND: u64 = 2;

/// So many lanes are kept from the waiting nodes, to take the next round's second branches.
const SPARE_LANES: usize = 64;

/// With fewer nodes than this, a lane guesses even before it is at rest. That makes a larger
/// tree, but in fewer rounds, and a round takes as long however many lanes are idle.
const FEW_NODES: usize = 192;

/// A node of the search tree.
#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    /// The guesses that lead to it. All else follows from them.
    guesses: Vec<Literal>,
    /// Its share of the tree, if all of an item's options were equally hard.
    share: f64,
}

impl Node {
    pub fn root() -> Self {
        Self { guesses: Vec::new(), share: 1.0 }
    }
}

/// An option to try, and how many its item has left.
#[derive(Clone, Copy, Debug, Default)]
struct Guess {
    option: Literal,
    ways: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Crew {
    /// For each literal, the lanes in which it holds.
    planes: Vec<Plane>,
    busy: Plane,
    /// For each lane, its node and its latest guess.
    nodes: Vec<Node>,
    guesses: Vec<Guess>,
    /// The last is taken first, so the search goes deep and few have to wait.
    pub waiting: Vec<Node>,

    /// For each item, how many lanes have died there.
    pub deaths: Vec<u32>,
    /// For each solution, whether each literal holds.
    pub solutions: Vec<Vec<bool>>,
    /// The share of the tree that it has finished.
    pub done: f64,
    pub rounds: u64,
    pub work: Stats,
}

impl Crew {
    pub fn new(items: &Items) -> Self {
        Self {
            planes: vec![Plane::default(); 2 * items.option_count],
            busy: Plane::default(),
            nodes: vec![Node::default(); LANES],
            guesses: vec![Guess::default(); LANES],
            waiting: Vec::new(),
            deaths: vec![0; items.len()],
            solutions: Vec::new(),
            done: 0.0,
            rounds: 0,
            work: Stats::default(),
        }
    }

    /// Works for this many rounds, or until it has a solution or nothing to do.
    pub fn run(&mut self, level: Level, rounds: u64, items: &Items, ranking: &Ranking) {
        dispatch!(level, simd => {
            for _ in 0..rounds {
                if self.node_count() > 0 && self.solutions.is_empty() {
                    self.round(simd, items, ranking);
                }
            }
        });
    }

    #[inline(always)]
    fn round<S: Simd>(&mut self, simd: S, items: &Items, ranking: &Ranking) {
        self.take_waiting_nodes();

        let busy = self.busy.load(simd);
        let mut sweep = Sweep::new(simd, &mut self.planes, &mut self.deaths, busy);
        for _ in 0..SWEEPS_PER_ROUND {
            sweep.run(items);
        }
        let (alive, at_rest) = (sweep.alive, sweep.alive & !sweep.changed);
        self.rounds += 1;
        self.work.swept += SWEEPS_PER_ROUND * items.entries as u64;

        let is_thin = Plane::of(alive).count() as usize + self.waiting.len() < FEW_NODES;
        let ready = if is_thin { alive } else { at_rest };
        let covered = self.pick_guesses(simd, ready, items, ranking);
        let solved = covered & at_rest;
        for lane in Plane::of(solved).lanes() {
            self.solutions.push(self.planes.iter().map(|plane| plane.has(lane)).collect());
        }
        for lane in Plane::of((busy & !alive) | solved).lanes() {
            self.done += self.nodes[lane].share;
        }
        self.busy = Plane::of(alive & !solved);
        self.branch(simd, Plane::of(ready & !covered));
    }

    /// An idle lane is given only a node's guesses, and catches up in the next sweeps.
    /// So nothing is ever undone.
    #[inline(always)]
    fn take_waiting_nodes(&mut self) {
        let wanted = (LANES - SPARE_LANES).saturating_sub(self.busy.count() as usize);
        for lane in self.busy.others().lanes_in_turn().take(wanted) {
            let Some(node) = self.waiting.pop() else { break };
            node.guesses.iter().for_each(|guess| self.planes[guess.index()].add(lane));
            self.nodes[lane] = node;
            self.busy.add(lane);
        }
    }

    /// Finds each of these lanes the first live option of its best item. Returns the
    /// lanes that have no item to guess in. Those of them that are at rest hold solutions.
    #[inline(always)]
    fn pick_guesses<S: Simd>(
        &mut self,
        simd: S,
        mut lanes: Vector<S>,
        items: &Items,
        ranking: &Ranking,
    ) -> Vector<S> {
        for (item, ways) in ranking.pairs() {
            if !any(lanes) {
                break;
            }
            let options = items.literals.get(item);
            let mut here = lanes & of_length(simd, &self.planes, options, ways);
            if !any(here) {
                continue;
            }
            lanes ^= here;
            for &option in options {
                let live = here & !self.planes[(!option).index()].load(simd);
                if any(live) {
                    here ^= live;
                    for lane in Plane::of(live).lanes() {
                        self.guesses[lane] = Guess { option, ways };
                    }
                }
            }
        }
        lanes
    }

    /// Each guessing lane chooses its option. The second branch, which strikes that
    /// option, goes to an idle lane if one is within reach, and otherwise waits.
    #[inline(always)]
    fn branch<S: Simd>(&mut self, simd: S, guessing: Plane) {
        let copying = Copying::new(guessing, self.busy.others());
        copying.apply(simd, &mut self.planes, self.busy);
        for lane in guessing.lanes() {
            let Guess { option, ways } = self.guesses[lane];
            let first = &mut self.nodes[lane];
            let mut second =
                Node { guesses: Vec::with_capacity(first.guesses.len() + 4), ..*first };
            second.guesses.extend(&first.guesses);
            second.guesses.push(!option);
            first.guesses.push(option);
            first.share /= f64::from(ways);
            second.share -= first.share;

            self.planes[option.index()].add(lane);
            match copying.copy_of(lane) {
                Some(copy) => {
                    self.planes[(!option).index()].add(copy);
                    self.nodes[copy] = second;
                    self.busy.add(copy);
                }
                None => self.waiting.push(second),
            }
        }
        self.work.guesses += u64::from(guessing.count());
        self.work.nodes += 2 * u64::from(guessing.count());
    }

    /// How many nodes it has, in lanes or waiting.
    pub fn node_count(&self) -> usize {
        self.busy.count() as usize + self.waiting.len()
    }

    /// Gives up all its nodes.
    pub fn take_nodes(&mut self) -> Vec<Node> {
        for lane in std::mem::take(&mut self.busy).lanes() {
            self.waiting.push(std::mem::take(&mut self.nodes[lane]));
        }
        self.planes.fill(Plane::default());
        std::mem::take(&mut self.waiting)
    }
}
