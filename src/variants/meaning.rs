//! What each kind of constraint means, as general conditions.

use super::condition::{Condition, Relation, Set, Sum, Term};
use super::machine::{self, StateMachine};
use super::totals::reach;
use super::{Constraint, Kind};
use crate::sudoku::cell::{Mask, mask_of};
use crate::sudoku::tables::Tables;

/// The conditions of one constraint, all of which must hold.
#[derive(Clone, Debug)]
pub(crate) struct Meaning(pub(crate) Vec<Condition>);

impl Meaning {
    /// The meaning of a constraint that has passed its check. A negative rule
    /// looks among `all` the puzzle's constraints for the edges that it skips.
    pub(crate) fn new(constraint: &Constraint, all: &[Constraint], tables: &Tables) -> Self {
        let size = tables.size;
        let cells: Vec<usize> = constraint.cells.iter().map(|cell| cell.index(size)).collect();
        let steps = || cells.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        let along = |related: &dyn Fn(u8, u8) -> bool| pairs(steps(), size, related);
        let unmarked = |is_mark: fn(&Kind) -> bool, related: &dyn Fn(u8, u8) -> bool| {
            pairs(edges_without(is_mark, all, size), size, &|a, b| !related(a, b))
        };
        let different = |set: Set| vec![Condition::Different { cells: cells.clone(), set }];
        let one_of = |wanted: &dyn Fn(u8) -> bool| {
            vec![Condition::Digits { cell: cells[0], digits: digits_where(size, wanted) }]
        };

        Self(match constraint.kind {
            Kind::Cage(Some(total)) => different(Set::Total(total as i32)),
            Kind::Cage(None) | Kind::Region => different(Set::Any),
            Kind::Renban => different(Set::Run),

            Kind::Sum(total) | Kind::LittleKiller(total) => {
                vec![Condition::Sum(Sum::new(Sum::terms(&cells, 1), total as i32))]
            }
            Kind::Arrow(pill) => {
                let places = cells[..pill].iter().rev().zip([-1, -10, -100]);
                let number = places.map(|(&cell, weight)| Term { cell, weight });
                vec![Condition::Sum(Sum::new(number.chain(Sum::terms(&cells[pill..], 1)), 0))]
            }
            Kind::RegionSum => {
                let together = |&a: &usize, &b: &usize| tables.region_of(a) == tables.region_of(b);
                let pieces: Vec<&[usize]> = cells.chunk_by(together).collect();
                let equal = |two: &[&[usize]]| {
                    Condition::Sum(Sum::new(Sum::terms(two[0], 1).chain(Sum::terms(two[1], -1)), 0))
                };
                pieces.windows(2).map(equal).collect()
            }

            Kind::Thermometer => along(&|a, b| a < b),
            Kind::GreaterThan => along(&|a, b| a > b),
            Kind::Whisper(gap) => along(&|a, b| a.abs_diff(b) >= gap),
            Kind::Difference(gap) => along(&|a, b| a.abs_diff(b) == gap),
            Kind::Ratio(ratio) => along(&|a, b| in_ratio(a, b, ratio)),
            Kind::X => along(&|a, b| a + b == 10),
            Kind::V => along(&|a, b| a + b == 5),
            Kind::Palindrome => {
                let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                pairs(mirrored.map(|(&a, &b)| [a, b]).collect(), size, &|a, b| a == b)
            }

            Kind::NonConsecutive => unmarked(|_| false, &|a, b| a.abs_diff(b) == 1),
            Kind::StrictKropki => {
                unmarked(Kind::is_dot, &|a, b| a.abs_diff(b) == 1 || in_ratio(a, b, 2))
            }
            Kind::StrictXv => {
                unmarked(|kind| matches!(kind, Kind::X | Kind::V), &|a, b| matches!(a + b, 5 | 10))
            }
            Kind::NegativeDifference(gap) => unmarked(Kind::is_dot, &|a, b| a.abs_diff(b) == gap),
            Kind::NegativeRatio(ratio) => unmarked(Kind::is_dot, &|a, b| in_ratio(a, b, ratio)),

            Kind::Odd => one_of(&|digit| digit % 2 == 1),
            Kind::Even => one_of(&|digit| digit % 2 == 0),

            Kind::Between => match cells.as_slice() {
                [first, inner @ .., last] if !inner.is_empty() => {
                    path(&Between, [&[*first, *last], inner].concat(), size)
                }
                _ => Vec::new(),
            },
            Kind::Quadruple(ref digits) => path(&Quadruple(digits), cells, size),
            Kind::Sandwich(total) => {
                path(&Sandwich { total: total as i32, top: size as u8 }, cells, size)
            }
            Kind::Custom(ref machine) => {
                vec![Condition::Path { cells, layers: machine.layers().clone() }]
            }
        })
    }

    /// A low guess at how many entries it adds to the matrix, which is had for next to nothing.
    pub(crate) fn rough_entries(&self) -> usize {
        let entries = |condition: &Condition| match condition {
            Condition::Path { layers, .. } => 2 * layers.iter().map(Vec::len).sum::<usize>(),
            Condition::Pair { relation, .. } => relation.len(),
            Condition::Sum(sum) => sum.terms.len(),
            Condition::Digits { .. } | Condition::Different { .. } => 1,
        };
        self.0.iter().map(entries).sum()
    }

    /// Takes from `masks`, which has the candidates of every cell of the grid,
    /// digits that this one constraint leaves no room for. Returns false, and
    /// leaves `masks` half done, if it cannot be met at all.
    ///
    /// It never takes a digit that the constraint allows, and where each cell has
    /// one digit its answer is exact. It knows nothing of rows, columns and boxes.
    pub(crate) fn narrow(&self, masks: &mut [Mask]) -> bool {
        loop {
            let before = (self.0.len() > 1).then(|| masks.to_vec());
            if !self.0.iter().all(|condition| condition.narrow(masks)) {
                return false;
            }
            if before.is_none_or(|before| before == masks) {
                return true;
            }
        }
    }
}

fn in_ratio(a: u8, b: u8, ratio: u8) -> bool {
    a.min(b).checked_mul(ratio) == Some(a.max(b))
}

fn digits_where(size: usize, wanted: impl Fn(u8) -> bool) -> Mask {
    (1..=size as u8).filter(|&digit| wanted(digit)).map(mask_of).sum()
}

/// The conditions that the digits of each pair of cells are `related`.
fn pairs(pairs: Vec<[usize; 2]>, size: usize, related: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
    let partners = |first: u8| digits_where(size, |second| related(first, second));
    let relation: Relation = (1..=size as u8).map(partners).collect();
    let condition = |cells: [usize; 2]| {
        if cells[0] == cells[1] {
            let digits = digits_where(size, |digit| related(digit, digit));
            Condition::Digits { cell: cells[0], digits }
        } else {
            Condition::Pair { cells, relation: relation.clone() }
        }
    };
    pairs.into_iter().map(condition).collect()
}

/// Every two neighbours that have no mark of some sort between them.
fn edges_without(is_mark: fn(&Kind) -> bool, all: &[Constraint], size: usize) -> Vec<[usize; 2]> {
    let marks = all.iter().filter(|constraint| is_mark(&constraint.kind));
    let mut marked: Vec<[usize; 2]> =
        marks.map(|mark| [0, 1].map(|end| mark.cells[end].index(size))).collect();
    marked.sort_unstable();
    let across = (0..size * size).filter(|cell| cell % size != 0).map(|cell| [cell - 1, cell]);
    let down = (size..size * size).map(|cell| [cell - size, cell]);
    across.chain(down).filter(|edge| marked.binary_search(edge).is_err()).collect()
}

fn path(machine: &impl StateMachine, cells: Vec<usize>, size: usize) -> Vec<Condition> {
    let layers = machine::unroll(machine, &vec![(1 << size) - 1; cells.len()], usize::MAX);
    vec![Condition::Path { cells, layers: layers.expect("there is no limit") }]
}

/// Reads a line's two ends first, and then its inner cells.
struct Between;

impl StateMachine for Between {
    /// The lower and the higher end, once they are read.
    type State = [Option<u8>; 2];

    fn start(&self) -> Self::State {
        [None, None]
    }

    fn next(&self, ends: &Self::State, digit: u8) -> Option<Self::State> {
        match *ends {
            [None, _] => Some([Some(digit), None]),
            [Some(end), None] => Some([Some(end.min(digit)), Some(end.max(digit))]),
            [Some(low), Some(high)] => (low < digit && digit < high).then_some(*ends),
        }
    }
}

struct Quadruple<'a>(&'a [u8]);

impl StateMachine for Quadruple<'_> {
    /// The digits that are still to be seen.
    type State = Vec<u8>;

    fn start(&self) -> Vec<u8> {
        self.0.to_vec()
    }

    fn next(&self, missing: &Vec<u8>, digit: u8) -> Option<Vec<u8>> {
        let mut missing = missing.clone();
        if let Some(at) = missing.iter().position(|&wanted| wanted == digit) {
            missing.remove(at);
        }
        Some(missing)
    }

    fn accepts(&self, missing: &Vec<u8>) -> bool {
        missing.is_empty()
    }
}

struct Sandwich {
    total: i32,
    top: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bite {
    Before,
    Inside { total: i32, cells: usize },
    After,
}

impl StateMachine for Sandwich {
    type State = Bite;

    fn start(&self) -> Bite {
        Bite::Before
    }

    fn next(&self, bite: &Bite, digit: u8) -> Option<Bite> {
        let is_crust = digit == 1 || digit == self.top;
        match (*bite, is_crust) {
            (Bite::Before, true) => Some(Bite::Inside { total: 0, cells: 0 }),
            (Bite::Inside { total, cells }, false) => {
                let (total, cells) = (total + i32::from(digit), cells + 1);
                // The cells of a row differ, which bounds what a few of them can make.
                let fillings = mask_of(self.top) - 2;
                let is_possible = total <= self.total && reach(fillings, cells).contains(&total);
                is_possible.then_some(Bite::Inside { total, cells })
            }
            (Bite::Inside { total, .. }, true) => (total == self.total).then_some(Bite::After),
            (Bite::After, true) => None,
            (outside, false) => Some(outside),
        }
    }

    fn accepts(&self, bite: &Bite) -> bool {
        *bite == Bite::After
    }
}
