//! All that the learner keeps. Its moves are in the other files of this folder.

use super::causes::Analysis;
use super::clauses::Clauses;
use super::log::Log;
use super::order::Order;
use super::rivals::Rivals;
use super::tally::Tally;
use super::trail::Trail;
use crate::Stats;
use crate::cover::links::Index;
use crate::cover::literal::Literal;
use crate::cover::matrix::Matrix;
use rustc_hash::FxHashMap;

/// All the assumptions share this level. Below it is what holds in any case,
/// and each level above it begins with one guess.
pub(super) const ASSUMED: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Learner {
    pub(super) matrix: Matrix,
    pub(super) by_label: FxHashMap<Index, Index>,
    pub(super) rivals: Rivals,
    pub(super) tallies: Vec<Tally>,
    pub(super) clauses: Clauses,
    pub(super) trail: Trail,
    pub(super) order: Order,
    pub(super) analysis: Analysis,
    pub(super) log: Log,

    pub(super) assumptions: Vec<Literal>,
    /// The solutions that it has gone on from, and so will not find again.
    pub(super) taken: Vec<Vec<Index>>,
    /// Those of them that answer the present question, and have yet to be given.
    pub(super) recalled: Vec<usize>,
    pub(super) state: State,
    /// How many runs have begun, and the dead ends left in the present one.
    pub(super) runs: u64,
    pub(super) run_left: u64,
    pub(super) stats: Stats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    Searching,
    /// No further solution obeys these of the assumptions.
    Refuted(Vec<Literal>),
}
