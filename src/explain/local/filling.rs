//! Filling some cells in order, under some conditions and with no digit twice in a house.
//!
//! It is one state machine. Its state is the candidates that the digits so far leave the
//! later cells, with a running value for each condition that needs one.

use super::ways::{Masks, Ways};
use crate::explain::sight::Sight;
use crate::sudoku::{Mask, digits_in, mask_of};
use crate::variants::condition::{Condition, Set, Sum};
use crate::variants::machine::{Layers, StateMachine, unroll};
use smallvec::SmallVec;

/// The ways to fill `cells` from the digits in `start`. `None` if they take more than `limit`
/// transitions to work out, or if a condition cannot read the cells in this order.
pub(super) fn ways(
    conditions: &[Condition],
    cells: &[usize],
    start: &Masks,
    sight: &Sight,
    limit: usize,
) -> Option<Ways> {
    let mut filling =
        Filling { cells, start: start.clone(), sight, pairs: vec![], tallies: vec![] };
    conditions.iter().try_for_each(|condition| filling.add(condition, limit))?;
    let layers = unroll(&filling, &filling.start, limit)?;
    (!layers.first()?.is_empty()).then(|| Ways::new(&layers))
}

/// The sum that a condition asks for, if it is a sum or a cage with a total.
pub(super) fn sum_of(condition: &Condition) -> Option<Sum> {
    match condition {
        Condition::Sum(sum) => Some(sum.clone()),
        Condition::Different { cells, set: Set::Total(total) } => {
            Some(Sum::new(Sum::terms(cells, 1), *total))
        }
        _ => None,
    }
}

struct Filling<'a> {
    cells: &'a [usize],
    start: Masks,
    sight: &'a Sight,
    /// An earlier place, a later one, and the digits that each digit of the first allows there.
    pairs: Vec<(usize, usize, Vec<Mask>)>,
    tallies: Vec<Tally<'a>>,
}

/// A condition that keeps a running value, from 0. Each list has an entry for each cell.
enum Tally<'a> {
    /// The total so far.
    Sum { weights: Vec<i32>, total: i32 },
    /// The digits so far.
    Set { is_member: Vec<bool>, set: &'a Set },
    /// The state of the condition's own machine.
    Path { layer_of: Vec<Option<usize>>, layers: Layers },
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    later: Masks,
    values: SmallVec<[i32; 2]>,
}

impl<'a> Filling<'a> {
    fn add(&mut self, condition: &'a Condition, limit: usize) -> Option<()> {
        let order = self.cells;
        let place = |cell: usize| order.iter().position(|&own| own == cell);
        match condition {
            Condition::Digits { cell, digits } => self.start[place(*cell)?] &= digits,
            Condition::Pair { cells, relation } => {
                let (first, second) = (place(cells[0])?, place(cells[1])?);
                let relation = if first < second { relation.to_vec() } else { reversed(relation) };
                self.pairs.push((first.min(second), first.max(second), relation));
            }
            // The cells of a cage see each other, so it takes no more to keep them different.
            Condition::Different { set: Set::Any, .. } => {}
            Condition::Different { set: Set::Total(_), .. } | Condition::Sum(_) => {
                let (Sum { terms, total }, mut weights) =
                    (sum_of(condition)?, vec![0; order.len()]);
                for term in terms {
                    weights[place(term.cell)?] = term.weight;
                }
                self.tallies.push(Tally::Sum { weights, total });
            }
            Condition::Different { cells, set } => {
                let is_member = order.iter().map(|cell| cells.contains(cell)).collect();
                self.tallies.push(Tally::Set { is_member, set });
            }
            Condition::Path { cells, layers } => {
                let mut unread = cells.iter().enumerate().peekable();
                let layer = |cell: &usize| Some(unread.next_if(|(_, own)| *own == cell)?.0);
                let layer_of = order.iter().map(layer).collect();
                let masks: Option<Masks> =
                    cells.iter().map(|&cell| Some(self.start[place(cell)?])).collect();
                let layers = unroll(&AllAtOnce(layers), &masks?, limit)?;
                self.tallies.push(Tally::Path { layer_of, layers });
                return unread.next().is_none().then_some(());
            }
        }
        Some(())
    }
}

/// A condition's machine may go to several states on one digit. This follows them all.
struct AllAtOnce<'a>(&'a Layers);

impl StateMachine for AllAtOnce<'_> {
    /// How many cells have been read, and the states that they lead to.
    type State = (usize, SmallVec<[u32; 4]>);

    fn start(&self) -> Self::State {
        (0, SmallVec::from_elem(0, 1))
    }

    fn next(&self, (read, states): &Self::State, digit: u8) -> Option<Self::State> {
        let (steps, mut reached) = (&self.0[*read], SmallVec::new());
        for wanted in states.iter().map(|&state| (state, digit)) {
            let from = &steps[steps.partition_point(|step| (step.from, step.digit) < wanted)..];
            let taken = from.iter().take_while(|step| (step.from, step.digit) == wanted);
            reached.extend(taken.map(|step| step.to));
        }
        reached.sort_unstable();
        reached.dedup();
        (!reached.is_empty()).then_some((read + 1, reached))
    }
}

/// The same relation, seen from its second cell.
fn reversed(relation: &[Mask]) -> Vec<Mask> {
    let mut reversed = vec![0; relation.len()];
    for (first, &seconds) in (1..).zip(relation) {
        digits_in(seconds).for_each(|second| reversed[usize::from(second) - 1] |= mask_of(first));
    }
    reversed
}

impl StateMachine for Filling<'_> {
    type State = State;

    fn start(&self) -> State {
        State { later: self.start.clone(), values: SmallVec::from_elem(0, self.tallies.len()) }
    }

    fn next(&self, state: &State, digit: u8) -> Option<State> {
        if state.later[0] & mask_of(digit) == 0 {
            return None;
        }
        let place = self.cells.len() - state.later.len();
        let (cell, mut later) = (self.cells[place], Masks::from_slice(&state.later[1..]));
        for (mask, &other) in later.iter_mut().zip(&self.cells[place + 1..]) {
            if other == cell {
                *mask &= mask_of(digit);
            } else if self.sight.sees(cell, other) {
                *mask &= !mask_of(digit);
            }
        }
        for (_, second, relation) in self.pairs.iter().filter(|pair| pair.0 == place) {
            later[second - place - 1] &= relation[usize::from(digit) - 1];
        }
        if later.contains(&0) {
            return None;
        }
        let mut values = state.values.clone();
        for (value, tally) in values.iter_mut().zip(&self.tallies) {
            *value = tally.next(*value, place, digit, &later)?;
        }
        Some(State { later, values })
    }
}

impl Tally<'_> {
    /// The value once `digit` is in this place. `None` if the condition is seen to fail.
    fn next(&self, value: i32, place: usize, digit: u8, later: &[Mask]) -> Option<i32> {
        match self {
            Self::Sum { weights, total } => {
                let value = value + weights[place] * i32::from(digit);
                let (mut least, mut most) = (value, value);
                for (mask, weight) in later.iter().zip(&weights[place + 1..]) {
                    let [low, high] =
                        [mask.trailing_zeros(), mask.ilog2()].map(|bit| (bit as i32 + 1) * weight);
                    (least, most) = (least + low.min(high), most + low.max(high));
                }
                (least..=most).contains(total).then_some(value)
            }
            Self::Set { is_member, set } if is_member[place] => {
                let used = set.next(&(value as Mask), digit)?;
                let goes_on = is_member[place + 1..].contains(&true);
                if goes_on { Some(used as i32) } else { set.accepts(&used).then_some(0) }
            }
            Self::Set { .. } => Some(value),
            Self::Path { layer_of, layers } => {
                let Some(layer) = layer_of[place] else { return Some(value) };
                let steps = &layers[layer];
                let at = steps.binary_search_by_key(&(value as u32, digit), |s| (s.from, s.digit));
                Some(steps[at.ok()?].to as i32)
            }
        }
    }
}
