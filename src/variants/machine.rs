//! State machines that read a line of cells, and their unrolled form.

use crate::sudoku::cell::{Mask, digits_in, mask_of};
use crate::sudoku::error::{Error, check_size};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::Arc;

/// The most moves that a machine may unroll to.
const MAX_MOVES: usize = 200_000;

/// A rule of your own, as a machine that reads the digits of some cells in order.
///
/// ```
/// use quadrille::sudoku::{Cell, Constraint, Grid, Rules, StateMachine};
///
/// /// Odd and even digits take turns. The state is the last digit's parity.
/// struct Alternating;
///
/// impl StateMachine for Alternating {
///     type State = Option<u8>;
///
///     fn start(&self) -> Option<u8> {
///         None
///     }
///
///     fn next(&self, last: &Option<u8>, digit: u8) -> Option<Option<u8>> {
///         (*last != Some(digit % 2)).then_some(Some(digit % 2))
///     }
/// }
///
/// let top_row = (0..4).map(|column| Cell::new(0, column));
/// let line = Constraint::custom("parity line", &Alternating, top_row, 4)?;
/// let rules = Rules::new(4)?.with_constraints([line])?;
/// assert_eq!(Grid::empty(rules).solutions().count(), 96);
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
pub trait StateMachine {
    /// What it remembers of the digits so far. The fewer the states, the
    /// smaller the matrix.
    type State: Clone + Eq + Hash;

    /// The state before the first cell.
    fn start(&self) -> Self::State;

    /// The state after one more digit, or `None` if the digit breaks the rule.
    fn next(&self, state: &Self::State, digit: u8) -> Option<Self::State>;

    /// Whether the rule is met if the cells end in this state.
    fn accepts(&self, _state: &Self::State) -> bool {
        true
    }
}

/// One step of a machine. The states between two cells are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub from: u32,
    pub digit: u8,
    pub to: u32,
}

/// For each cell, the moves that read it. Every path from state 0 through all
/// the layers is a way to fill the cells.
pub(crate) type Layers = Arc<[Vec<Move>]>;

/// A [`StateMachine`] worked out for some number of cells, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Machine {
    name: Box<str>,
    size: usize,
    layers: Layers,
}

impl Machine {
    pub(crate) fn unroll(
        name: &str,
        machine: &impl StateMachine,
        length: usize,
        size: usize,
    ) -> Result<Self, Error> {
        check_size(size)?;
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == ' ' || c == '-') {
            return Err(Error(format!("{name:?} is no name: use letters, digits, spaces and -")));
        }
        if length == 0 {
            return Err(Error(format!("the {name} has no cells")));
        }
        let layers = unroll(machine, &vec![(1 << size) - 1; length], MAX_MOVES)
            .ok_or_else(|| Error(format!("the {name} has more than {MAX_MOVES} moves")))?;
        Ok(Self { name: name.into(), size, layers })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn layers(&self) -> &Layers {
        &self.layers
    }
}

/// Runs a machine on every way to fill cells that have these candidates. `None`
/// if that takes more than `limit` moves.
pub(super) fn unroll<M: StateMachine>(machine: &M, masks: &[Mask], limit: usize) -> Option<Layers> {
    let mut layers: Vec<Vec<Move>> = Vec::with_capacity(masks.len());
    let mut states = vec![machine.start()];
    let mut room = limit;
    for &mask in masks {
        let mut numbers: FxHashMap<M::State, u32> = FxHashMap::default();
        let (mut moves, mut reached) = (Vec::new(), Vec::new());
        for (from, state) in (0..).zip(&states) {
            for digit in digits_in(mask) {
                let Some(next) = machine.next(state, digit) else { continue };
                room = room.checked_sub(1)?;
                let to = *numbers.entry(next).or_insert_with_key(|next| {
                    reached.push(next.clone());
                    reached.len() as u32 - 1
                });
                moves.push(Move { from, digit, to });
            }
        }
        layers.push(moves);
        states = reached;
    }
    let ends = states.iter().map(|state| machine.accepts(state).then_some(0)).collect();
    minimise(&mut layers, ends);
    Some(layers.into())
}

/// Working backward, drops the states that lead nowhere, and merges those that
/// have the same ways on. `renamed` gives each final state's new number.
fn minimise(layers: &mut [Vec<Move>], mut renamed: Vec<Option<u32>>) {
    for moves in layers.iter_mut().rev() {
        let mut numbers: FxHashMap<Vec<(u8, u32)>, u32> = FxHashMap::default();
        let mut sources = vec![None; moves.last().map_or(0, |last| last.from as usize + 1)];
        let mut kept = Vec::new();
        for of_state in moves.chunk_by(|one, other| one.from == other.from) {
            let way_on = |step: &Move| Some((step.digit, (*renamed.get(step.to as usize)?)?));
            let ways_on: Vec<(u8, u32)> = of_state.iter().filter_map(way_on).collect();
            if !ways_on.is_empty() {
                let from = numbers.len() as u32;
                let number = numbers.entry(ways_on).or_insert_with_key(|ways_on| {
                    kept.extend(ways_on.iter().map(|&(digit, to)| Move { from, digit, to }));
                    from
                });
                sources[of_state[0].from as usize] = Some(*number);
            }
        }
        (*moves, renamed) = (kept, sources);
    }
}

/// How many states a layer's moves lead to.
pub(super) fn state_count(moves: &[Move]) -> usize {
    moves.iter().map(|step| step.to as usize + 1).max().unwrap_or(0)
}

/// For each cell, the digits that lie on a path that keeps within `masks`.
pub(super) fn digits_on_paths(layers: &[Vec<Move>], masks: &[Mask]) -> Vec<Mask> {
    let mut reached = vec![vec![true]];
    for (moves, mask) in layers.iter().zip(masks) {
        let mut next = vec![false; state_count(moves)];
        for step in moves.iter().filter(|step| mask & mask_of(step.digit) != 0) {
            next[step.to as usize] |= reached[reached.len() - 1][step.from as usize];
        }
        reached.push(next);
    }
    let mut digits = vec![0; layers.len()];
    let mut useful = reached.pop().expect("there is a first state");
    for (at, reached) in reached.iter().enumerate().rev() {
        let mut sources = vec![false; reached.len()];
        for step in layers[at].iter().filter(|step| masks[at] & mask_of(step.digit) != 0) {
            if reached[step.from as usize] && useful[step.to as usize] {
                sources[step.from as usize] = true;
                digits[at] |= mask_of(step.digit);
            }
        }
        useful = sources;
    }
    digits
}
