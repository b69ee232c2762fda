//! A stack's triples of splits, with those that must count alike merged into one.
//!
//! A band does not care in which order a box's columns stand, only what each column
//! allows in each row. So splits that differ by that order are of one *kind*, and a
//! box has 280 kinds at the most unless it has pencil marks.

use super::splits::{BoxSplit, SPLITS, arrangements, lines};
use super::view::View;
use crate::sudoku::cell::{Mask, digits_in};
use rustc_hash::FxHashMap;

/// For each band, the kind of its box's split.
pub(super) type Triple = [u16; 3];

/// Triples that all have the same number of completions.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub kinds: Triple,
    /// How many triples it stands for.
    pub weight: u32,
    /// Equal for two groups if swapping unused digits turns one into the other.
    routes: u64,
}

pub(super) struct Stack {
    pub number: usize,
    /// For each band and each kind, one split of that kind.
    pub splits: [Vec<BoxSplit>; 3],
    /// For each band and each split, its kind.
    pub kind_of: [Vec<u16>; 3],
    /// Sorted by the first kind, and then by weight.
    pub groups: Vec<Group>,
    /// Fewer groups still, for the one stack that may swap unused digits.
    pub relabelled: Vec<Group>,
}

impl Stack {
    pub fn new(view: &View, number: usize) -> Self {
        let chute = view.stack(number);
        let mut splits: [Vec<BoxSplit>; 3] = Default::default();
        let kind_of: [Vec<u16>; 3] = std::array::from_fn(|band| {
            let cells = view.box_candidates(band, number);
            let mut kinds: FxHashMap<[u64; 3], u16> = FxHashMap::default();
            let mut kind_of = vec![0; SPLITS];
            for split in chute.splits_of(band) {
                kind_of[usize::from(split)] =
                    *kinds.entry(kind(split, &cells)).or_insert_with(|| {
                        splits[band].push(split);
                        splits[band].len() as u16 - 1
                    });
            }
            kind_of
        });
        let single = |triple: &[BoxSplit; 3]| Group {
            kinds: std::array::from_fn(|band| kind_of[band][usize::from(triple[band])]),
            weight: 1,
            routes: routes(triple, view.unused),
        };
        let packed =
            |group: &Group| group.kinds.iter().fold(0, |key, &kind| key << 16 | u64::from(kind));
        let mut groups = merged(chute.triples.iter().map(single).collect(), packed);
        let relabelled = merged(groups.clone(), |group| group.routes);
        groups.sort_by_key(|group| (group.kinds[0], group.weight));
        Self { number, splits, kind_of, groups, relabelled }
    }
}

/// For each column, in no particular order, the ways to write its digits in it.
fn kind(split: BoxSplit, cells: &[Mask; 9]) -> [u64; 3] {
    let mut columns: [u64; 3] = std::array::from_fn(|column| {
        let cells = [cells[column], cells[3 + column], cells[6 + column]];
        let digits = lines(split)[column];
        // The top two digits of an arrangement, each by its rank among the three, fix it.
        let rank = |digit: Mask| (digits & (digit - 1)).count_ones();
        let ways =
            arrangements(digits, cells).map(|[top, middle, _]| 1 << (3 * rank(top) + rank(middle)));
        u64::from(digits) << 9 | ways.sum::<u64>()
    });
    columns.sort_unstable();
    columns
}

/// Each digit's column in each box. The unused digits are told apart by nothing else,
/// so for them it says only how many take each of the 27 routes.
fn routes(triple: &[BoxSplit; 3], unused: Mask) -> u64 {
    let boxes = triple.map(lines);
    let route = |digit: u8| {
        let column =
            |sets: &[Mask; 3]| (sets[1] >> (digit - 1) & 1) + 2 * (sets[2] >> (digit - 1) & 1);
        boxes.iter().fold(0, |route, sets| 3 * route + column(sets) as u8)
    };
    let mut routes = [0; 9];
    let digits = digits_in(unused).chain(digits_in(0x1ff & !unused));
    routes.iter_mut().zip(digits).for_each(|(slot, digit)| *slot = route(digit));
    routes[..unused.count_ones() as usize].sort_unstable();
    routes.into_iter().fold(0, |key, route| 27 * key + u64::from(route))
}

/// One group for each value of `key`.
fn merged(mut groups: Vec<Group>, key: impl Fn(&Group) -> u64) -> Vec<Group> {
    groups.sort_by_key(&key);
    groups.dedup_by(|later, kept| {
        let is_alike = key(later) == key(kept);
        if is_alike {
            kept.weight += later.weight;
            kept.routes = kept.routes.min(later.routes);
        }
        is_alike
    });
    groups
}
