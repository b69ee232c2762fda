//! The words that meanings are written in.

use super::condition::{Condition, Relation, Set, Sum, Term};
use super::guesses::with_one_path;
use super::machine::explore;
use super::totals;
use super::value::Value;
use crate::sudoku::cell::{Mask, mask_of};
use crate::sudoku::tables::Tables;
use rustc_hash::FxHashSet;
use std::cell::Cell;
use std::hash::Hash;

/// The most moves of one machine, and the most sets of digits that one constraint may sift.
const MAX_MOVES: usize = 1_400_000;
const MAX_SETS: usize = 200_000;

/// Conditions that must all hold.
pub(super) type Conditions = Result<Vec<Condition>, Refusal>;

/// Why a constraint gets no meaning.
pub(super) enum Refusal {
    TooLarge,
    /// Words to follow the constraint's name.
    Fault(String),
}

/// Each constraint of a puzzle, as the name of its kind and its cells.
pub(super) type Marks<'a> = FxHashSet<(&'static str, &'a [usize])>;

/// A constraint in its place. It has passed its checks.
pub(super) struct Site<'a> {
    pub cells: &'a [usize],
    /// The same cells, cut as the declaration says.
    pub runs: Vec<&'a [usize]>,
    pub value: &'a Value,
    pub size: usize,
    pub tables: &'a Tables,
    pub marks: &'a Marks<'a>,
    /// How much more work the meanings of this puzzle may take, in moves of a machine.
    pub room: &'a Cell<usize>,
}

pub(super) fn all(parts: impl IntoIterator<Item = Conditions>) -> Conditions {
    let mut conditions = Vec::new();
    for part in parts {
        conditions.extend(part?);
    }
    Ok(conditions)
}

impl Site<'_> {
    pub fn number(&self) -> i32 {
        self.value.number()
    }

    /// The value, for a kind whose range keeps it small.
    pub fn digit(&self) -> u8 {
        self.number() as u8
    }

    /// The highest digit.
    pub fn top(&self) -> u8 {
        self.size as u8
    }

    pub fn digits_where(&self, wanted: impl Fn(u8) -> bool) -> Mask {
        (1..=self.top()).filter(|&digit| wanted(digit)).map(mask_of).sum()
    }

    /// Whether the puzzle has a constraint of this kind on just these cells.
    pub fn has(&self, name: &'static str, cells: &[usize]) -> bool {
        self.marks.contains(&(name, cells))
    }

    /// Every two cells of the grid that share an edge.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let size = self.size;
        let across = (0..size * size).filter(move |cell| cell % size != 0).map(|at| [at - 1, at]);
        across.chain((size..size * size).map(move |cell| [cell - size, cell]))
    }

    pub fn spend(&self, work: usize) -> Result<(), Refusal> {
        self.room.set(self.room.get().saturating_sub(work));
        if self.room.get() == 0 { Err(Refusal::TooLarge) } else { Ok(()) }
    }

    /// Each of `cells` holds a `wanted` digit.
    pub fn each(&self, cells: &[usize], wanted: impl Fn(u8) -> bool) -> Conditions {
        let digits = self.digits_where(wanted);
        Ok(cells.iter().map(|&cell| Condition::Digits { cell, digits }).collect())
    }

    /// The digits of each pair of cells are `related`.
    pub fn pairs(
        &self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        related: impl Fn(u8, u8) -> bool,
    ) -> Conditions {
        let partners = |first: u8| self.digits_where(|second| related(first, second));
        let relation: Relation = (1..=self.top()).map(partners).collect();
        let condition = |cells: [usize; 2]| {
            self.spend(4)?;
            Ok(if cells[0] == cells[1] {
                let digits = self.digits_where(|digit| related(digit, digit));
                Condition::Digits { cell: cells[0], digits }
            } else {
                Condition::Pair { cells, relation: relation.clone() }
            })
        };
        pairs.into_iter().map(condition).collect()
    }

    /// Each digit is `related` to the next.
    pub fn steps(&self, related: impl Fn(u8, u8) -> bool) -> Conditions {
        self.pairs(self.cells.windows(2).map(|pair| [pair[0], pair[1]]), related)
    }

    /// Each digit is `related` to those up to `reach` cells after it.
    pub fn nearby(&self, reach: usize, related: impl Fn(u8, u8) -> bool) -> Conditions {
        let later = |at: usize| self.cells[at + 1..].iter().take(reach);
        let pairs = |at: usize| later(at).map(move |&other| [self.cells[at], other]);
        self.pairs((0..self.cells.len()).flat_map(pairs), related)
    }

    /// The digits differ, and make a set of this sort.
    pub fn different(&self, set: Set) -> Conditions {
        Ok(vec![Condition::Different { cells: self.cells.to_vec(), set }])
    }

    /// The digits differ, and make a `wanted` set.
    pub fn sets(&self, wanted: impl Fn(Mask) -> bool) -> Conditions {
        let sets =
            totals::sets(self.digits_where(|_| true), self.cells.len(), 0..=i32::MAX, MAX_SETS);
        let mut sets = sets.ok_or(Refusal::TooLarge)?;
        self.spend(sets.len())?;
        sets.retain(|&set| wanted(set));
        sets.sort_unstable();
        self.different(Set::OneOf(sets.into()))
    }

    /// The terms make `total`.
    pub fn sum(&self, terms: impl IntoIterator<Item = Term>, total: i32) -> Conditions {
        let sum = Sum::new(terms, total);
        // Its running totals are kept as flags, which cost far less than moves.
        let weight: usize = sum.terms.iter().map(|term| term.weight.unsigned_abs() as usize).sum();
        self.spend(sum.terms.len() * (weight * self.size / 16))?;
        Ok(vec![Condition::Sum(sum)])
    }

    /// Each of `runs` has the same total.
    pub fn equal_totals(&self, runs: &[&[usize]]) -> Conditions {
        // A single cell is the total itself, so each run is held to that. Failing that, to the last.
        let single = runs.iter().position(|run| run.len() == 1);
        let equal = |at: usize| {
            let other = single.or(at.checked_sub(1)).filter(|&other| other != at)?;
            Some(self.sum(Sum::terms(runs[other], 1).chain(Sum::terms(runs[at], -1)), 0))
        };
        all((0..runs.len()).filter_map(equal))
    }

    /// A machine reads the digits of `cells` in order, and must end in a state that it `accepts`.
    ///
    /// `next` may guess, by giving several states, if no grid is accepted in more than one way.
    pub fn machine<State: Clone + Eq + Hash, Next: IntoIterator<Item = State>>(
        &self,
        cells: &[usize],
        start: State,
        next: impl Fn(&State, u8) -> Next,
        accepts: impl Fn(&State) -> bool,
    ) -> Conditions {
        let masks = vec![self.digits_where(|_| true); cells.len()];
        let mut room = MAX_MOVES;
        let layers = explore(&masks, start, next, accepts, &mut room).ok_or(Refusal::TooLarge)?;
        self.spend(MAX_MOVES - room)?;
        Ok(vec![Condition::Path { cells: cells.to_vec(), layers }])
    }

    /// Mends a machine that may accept a grid in several ways.
    pub fn in_one_way(&self, machine: Conditions) -> Conditions {
        let mut conditions = machine?;
        for condition in &mut conditions {
            if let Condition::Path { layers, .. } = condition {
                let mut room = MAX_MOVES;
                let mended = with_one_path(layers.clone(), self.digits_where(|_| true), &mut room);
                *layers = mended.ok_or(Refusal::TooLarge)?;
                self.spend(MAX_MOVES - room)?;
            }
        }
        Ok(conditions)
    }

    /// The digit in `pointer` is the place, from 1, where `house` has `digit`.
    pub fn points_to(&self, pointer: usize, house: &[usize], digit: u8) -> Conditions {
        let at_place = |(place, &cell): (u8, &usize)| {
            self.pairs([[pointer, cell]], |own, other| (own == place) == (other == digit))
        };
        all((1..).zip(house).map(at_place))
    }
}
