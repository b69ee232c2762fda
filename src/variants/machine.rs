//! State machines that read a line of cells, and their unrolled form.

use crate::sudoku::cell::{Mask, digits_in, mask_of};
use crate::sudoku::error::{Error, check_size};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::fmt;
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

    /// Fails unless it was made for so many cells of such a grid.
    pub(super) fn check(&self, count: usize, size: usize) -> Result<(), String> {
        match (self.layers.len(), self.size) {
            (own, _) if own != count => Err(format!("has {count} cells, and needs {own}")),
            (_, own) if own != size => Err(format!("was made for {own}x{own}, not {size}x{size}")),
            _ => Ok(()),
        }
    }

    /// Reads what it prints.
    pub(super) fn parse(text: &str, size: usize) -> Result<Self, String> {
        let (name, layers) = text.split_once(':').ok_or("expected a name, a colon, and moves")?;
        let step = |word: &str| {
            let [from, digit, to] = word.split('-').collect::<Vec<&str>>()[..] else { return None };
            let digit = digit.parse().ok().filter(|digit| (1..=size as u8).contains(digit))?;
            Some(((from.parse().ok()?, digit), to.parse().ok()?))
        };
        let mut moves = Listed(Vec::new());
        for layer in layers.split('/') {
            let mut targets = FxHashMap::default();
            for word in layer.split_whitespace() {
                let fault =
                    || format!("expected a move, such as 0-2-1, not {:?}", format!("{word:.30}"));
                let (from, to) = step(word).ok_or_else(fault)?;
                if targets.insert(from, to).is_some() {
                    return Err("a state has one move for each digit, at the most".into());
                }
            }
            moves.0.push(targets);
        }
        Self::unroll(name.trim(), &moves, moves.0.len(), size).map_err(|error| error.0)
    }

    pub(crate) fn layers(&self) -> &Layers {
        &self.layers
    }
}

/// Its name, and each cell's moves as `from-digit-to`: `rise: 0-1-0 0-2-1 / 0-2-0 0-3-0 1-3-0`.
impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.name)?;
        for (at, moves) in self.layers.iter().enumerate() {
            f.write_str(if at == 0 { "" } else { " /" })?;
            moves
                .iter()
                .try_for_each(|step| write!(f, " {}-{}-{}", step.from, step.digit, step.to))?;
        }
        Ok(())
    }
}

/// A machine as it is written: for each cell, where each state goes on each digit.
struct Listed(Vec<FxHashMap<(u32, u8), u32>>);

impl StateMachine for Listed {
    /// How many cells have been read, and the state's number.
    type State = (usize, u32);

    fn start(&self) -> Self::State {
        (0, 0)
    }

    fn next(&self, &(read, state): &Self::State, digit: u8) -> Option<Self::State> {
        Some((read + 1, *self.0[read].get(&(state, digit))?))
    }
}

/// Runs a machine on every way to fill cells that have these candidates. `None`
/// if that takes more than `limit` moves.
pub(crate) fn unroll<M: StateMachine>(
    machine: &M,
    masks: &[Mask],
    mut limit: usize,
) -> Option<Layers> {
    let next = |state: &M::State, digit: u8| machine.next(state, digit);
    explore(masks, machine.start(), next, |state| machine.accepts(state), &mut limit)
}

/// The same for a machine that may go to several states at once. Each move uses up `room`.
pub(super) fn explore<State: Clone + Eq + Hash, Next: IntoIterator<Item = State>>(
    masks: &[Mask],
    start: State,
    next: impl Fn(&State, u8) -> Next,
    accepts: impl Fn(&State) -> bool,
    room: &mut usize,
) -> Option<Layers> {
    let mut layers: Vec<Vec<Move>> = Vec::with_capacity(masks.len());
    let mut states = vec![start];
    let mut numbers: FxHashMap<State, u32> = FxHashMap::default();
    for &mask in masks {
        numbers.clear();
        let mut moves = Vec::with_capacity(states.len() * mask.count_ones() as usize);
        let mut reached = Vec::with_capacity(states.len());
        for (from, state) in (0..).zip(&states) {
            for digit in digits_in(mask) {
                for next in next(state, digit) {
                    *room = room.checked_sub(1)?;
                    let to = *numbers.entry(next).or_insert_with_key(|next| {
                        reached.push(next.clone());
                        reached.len() as u32 - 1
                    });
                    moves.push(Move { from, digit, to });
                }
            }
        }
        layers.push(moves);
        states = reached;
    }
    let ends = states.iter().map(|state| accepts(state).then_some(0)).collect();
    minimise(&mut layers, ends);
    Some(layers.into())
}

/// Each digit that a state can read, and where that leads.
type WaysOn = SmallVec<[(u8, u32); 9]>;

/// Working backward, drops the states that lead nowhere, and merges those that
/// have the same ways on. `renamed` gives each final state's new number.
fn minimise(layers: &mut [Vec<Move>], mut renamed: Vec<Option<u32>>) {
    let mut numbers: FxHashMap<WaysOn, u32> = FxHashMap::default();
    for moves in layers.iter_mut().rev() {
        numbers.clear();
        let mut sources = vec![None; moves.last().map_or(0, |last| last.from as usize + 1)];
        let mut kept = Vec::new();
        for of_state in moves.chunk_by(|one, other| one.from == other.from) {
            let way_on = |step: &Move| Some((step.digit, (*renamed.get(step.to as usize)?)?));
            let mut ways_on: WaysOn = of_state.iter().filter_map(way_on).collect();
            // Two guesses may have come to the same.
            ways_on.sort_unstable();
            ways_on.dedup();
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
pub(crate) fn state_count(moves: &[Move]) -> usize {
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
