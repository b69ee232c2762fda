//! The five general conditions that every constraint comes down to.

use super::machine::{self, Layers, StateMachine};
use super::totals::{running_totals, total_of};
use crate::sudoku::cell::{Mask, digits_in, mask_of};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Different digits are tried in every order only if that takes at most this
/// many moves, which it always does up to 12x12.
const MAX_MOVES: usize = 25_000;

/// For each digit of one cell, from 1, the digits that another may then hold.
pub(crate) type Relation = Arc<[Mask]>;

/// Cells are numbered in reading order.
#[derive(Clone, Debug)]
pub(crate) enum Condition {
    /// The cell holds one of these digits.
    Digits {
        cell: usize,
        digits: Mask,
    },
    /// The digits of two different cells are related.
    Pair {
        cells: [usize; 2],
        relation: Relation,
    },
    /// The cells hold different digits, which make a set of this sort.
    Different {
        cells: Vec<usize>,
        set: Set,
    },
    Sum(Sum),
    /// The digits of the cells spell a path through an unrolled machine, and never two.
    Path {
        cells: Vec<usize>,
        layers: Layers,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    Any,
    Total(i32),
    Run,
    /// One of these, which rise.
    OneOf(Arc<[Mask]>),
}

/// Digits, each times its cell's weight, that make a total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    /// In reading order. No cell comes twice, and no weight is 0.
    pub terms: Vec<Term>,
    pub total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub cell: usize,
    pub weight: i32,
}

impl Sum {
    pub fn new(terms: impl IntoIterator<Item = Term>, total: i32) -> Self {
        let mut weights: BTreeMap<usize, i32> = BTreeMap::new();
        terms.into_iter().for_each(|term| *weights.entry(term.cell).or_default() += term.weight);
        let terms = weights.into_iter().map(|(cell, weight)| Term { cell, weight });
        Self { terms: terms.filter(|term| term.weight != 0).collect(), total }
    }

    /// Each of `cells` with the same weight.
    pub fn terms(cells: &[usize], weight: i32) -> impl Iterator<Item = Term> + '_ {
        cells.iter().map(move |&cell| Term { cell, weight })
    }

    fn narrow(&self, masks: &mut [Mask]) -> bool {
        let values = |term: &Term| {
            digits_in(masks[term.cell]).map(|digit| i32::from(digit) * term.weight).collect()
        };
        let mut values: Vec<Vec<i32>> = self.terms.iter().map(values).collect();
        running_totals(&mut values, self.total);
        for (term, values) in self.terms.iter().zip(&values) {
            masks[term.cell] =
                values.iter().map(|value| mask_of((value / term.weight) as u8)).sum();
        }
        self.terms.first().map_or(self.total == 0, |term| masks[term.cell] != 0)
    }
}

impl Condition {
    /// The cells that it binds. A path may read one twice.
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Digits { cell, .. } => vec![*cell],
            Self::Pair { cells, .. } => cells.to_vec(),
            Self::Different { cells, .. } | Self::Path { cells, .. } => cells.clone(),
            Self::Sum(sum) => sum.terms.iter().map(|term| term.cell).collect(),
        }
    }

    /// Takes from `masks` the digits that this condition leaves no room for.
    /// Returns false if it cannot be met at all. Where each of its cells has one
    /// digit, that answer is exact.
    pub fn narrow(&self, masks: &mut [Mask]) -> bool {
        match self {
            Self::Digits { cell, digits } => {
                masks[*cell] &= digits;
                masks[*cell] != 0
            }
            Self::Pair { cells: [first, second], relation } => {
                let (mut firsts, mut seconds) = (0, 0);
                for digit in digits_in(masks[*first]) {
                    let partners = relation[usize::from(digit) - 1] & masks[*second];
                    firsts |= if partners != 0 { mask_of(digit) } else { 0 };
                    seconds |= partners;
                }
                (masks[*first], masks[*second]) = (firsts, seconds);
                firsts != 0
            }
            Self::Different { cells, set } => narrow_different(cells, set, masks),
            Self::Sum(sum) => sum.narrow(masks),
            Self::Path { cells, layers } => narrow_to_paths(cells, layers, masks),
        }
    }
}

fn masks_of(cells: &[usize], masks: &[Mask]) -> Vec<Mask> {
    cells.iter().map(|&cell| masks[cell]).collect()
}

fn narrow_to_paths(cells: &[usize], layers: &Layers, masks: &mut [Mask]) -> bool {
    let on_paths = machine::digits_on_paths(layers, &masks_of(cells, masks));
    cells.iter().zip(on_paths).for_each(|(&cell, digits)| masks[cell] &= digits);
    cells.iter().all(|&cell| masks[cell] != 0)
}

fn narrow_different(cells: &[usize], set: &Set, masks: &mut [Mask]) -> bool {
    if let Some(layers) = machine::unroll(set, &masks_of(cells, masks), MAX_MOVES) {
        return narrow_to_paths(cells, &layers, masks);
    }
    // There are too many ways to try. Look at the settled digits and the total alone.
    for &settled in cells {
        if masks[settled].is_power_of_two() {
            let others = cells.iter().filter(|&&cell| cell != settled);
            others.for_each(|&cell| masks[cell] &= !masks[settled]);
        }
    }
    match *set {
        Set::Total(total) => Sum::new(Sum::terms(cells, 1), total).narrow(masks),
        _ => cells.iter().all(|&cell| masks[cell] != 0),
    }
}

/// The state is the digits used so far.
impl StateMachine for Set {
    type State = Mask;

    fn start(&self) -> Mask {
        0
    }

    fn next(&self, used: &Mask, digit: u8) -> Option<Mask> {
        let is_over =
            matches!(*self, Self::Total(total) if total_of(*used) + i32::from(digit) > total);
        (used & mask_of(digit) == 0 && !is_over).then_some(used | mask_of(digit))
    }

    fn accepts(&self, used: &Mask) -> bool {
        match *self {
            Self::Any => true,
            Self::Total(total) => total_of(*used) == total,
            Self::Run => ((used >> used.trailing_zeros()) + 1).is_power_of_two(),
            Self::OneOf(ref sets) => sets.binary_search(used).is_ok(),
        }
    }
}
