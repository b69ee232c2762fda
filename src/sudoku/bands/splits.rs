//! The 1,680 ways to deal a box's nine digits to its three lines.

use crate::sudoku::cell::{Mask, digits_in, mask_of};
use std::sync::LazyLock;

/// An index into the list of all splits.
pub(super) type BoxSplit = u16;

pub(super) const SPLITS: usize = 1680;
const ALL: Mask = 0x1ff;

pub(super) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

struct Catalogue {
    /// Each split's three sets of digits.
    lines: Vec<[Mask; 3]>,
    /// For each set of three digits, its rank among the 84.
    rank: [u8; 512],
    /// For the ranks of a split's first two sets, the split.
    by_ranks: Vec<[BoxSplit; 84]>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let threes: Vec<Mask> = (0..=ALL).filter(|mask| mask.count_ones() == 3).collect();
    let mut catalogue =
        Catalogue { lines: Vec::new(), rank: [0; 512], by_ranks: vec![[0; 84]; 84] };
    for (first_rank, &first) in threes.iter().enumerate() {
        catalogue.rank[first as usize] = first_rank as u8;
        for (second_rank, &second) in
            threes.iter().enumerate().filter(|&(_, second)| first & second == 0)
        {
            catalogue.by_ranks[first_rank][second_rank] = catalogue.lines.len() as BoxSplit;
            catalogue.lines.push([first, second, ALL ^ first ^ second]);
        }
    }
    catalogue
});

#[inline]
pub(super) fn lines(split: BoxSplit) -> [Mask; 3] {
    CATALOGUE.lines[usize::from(split)]
}

/// The split whose first two lines hold these digits.
#[inline]
pub(super) fn split_of(first: Mask, second: Mask) -> BoxSplit {
    let Catalogue { rank, by_ranks, .. } = &*CATALOGUE;
    by_ranks[usize::from(rank[first as usize])][usize::from(rank[second as usize])]
}

/// Each order in which three digits can go into three cells.
pub(super) fn arrangements(
    digits: Mask,
    cells: [Mask; 3],
) -> impl Iterator<Item = [Mask; 3]> + Clone {
    let mut each = digits_in(digits).map(mask_of);
    let digits: [Mask; 3] = std::array::from_fn(|_| each.next().unwrap_or(0));
    let orders = ORDERS.into_iter().map(move |order| order.map(|which| digits[which]));
    orders.filter(move |placed| (0..3).all(|cell| placed[cell] & cells[cell] != 0))
}

/// The 56 pairs of splits that complete a chute whose first box has this one.
/// Each digit moves on to one of its two other lines, and three go into each.
pub(super) fn completions(split: BoxSplit) -> impl Iterator<Item = [BoxSplit; 2]> {
    let [a, b, c] = lines(split);
    let subsets = |set: Mask| {
        std::iter::successors(Some(set), move |&part| (part != 0).then(|| (part - 1) & set))
    };
    subsets(a).flat_map(move |from_a| {
        let alike = move |set| {
            subsets(set).filter(move |part: &Mask| part.count_ones() == from_a.count_ones())
        };
        alike(b).flat_map(move |from_b| {
            alike(c).map(move |from_c| {
                let second = split_of(from_c | (b ^ from_b), from_a | (c ^ from_c));
                [second, split_of(from_b | (c ^ from_c), from_c | (a ^ from_a))]
            })
        })
    })
}

/// The triples of splits that a band's or a stack's candidates allow.
pub(super) struct Chute {
    /// Sorted by the first box's split.
    pub triples: Vec<[BoxSplit; 3]>,
}

impl Chute {
    /// `candidates(box, line, place)` gives a cell's digits.
    pub fn new(candidates: impl Fn(usize, usize, usize) -> Mask) -> Self {
        let allowed: [Vec<bool>; 3] = std::array::from_fn(|block| {
            let fits: [Vec<bool>; 3] = std::array::from_fn(|line| {
                let cells = std::array::from_fn(|place| candidates(block, line, place));
                (0..=ALL)
                    .map(|set| set.count_ones() == 3 && arrangements(set, cells).next().is_some())
                    .collect()
            });
            CATALOGUE
                .lines
                .iter()
                .map(|sets| (0..3).all(|line| fits[line][sets[line] as usize]))
                .collect()
        });
        let allows = |block: usize, split: BoxSplit| allowed[block][usize::from(split)];
        let mut triples = Vec::new();
        for first in (0..SPLITS as BoxSplit).filter(|&first| allows(0, first)) {
            let rest =
                completions(first).filter(|&[second, third]| allows(1, second) && allows(2, third));
            rest.for_each(|[second, third]| triples.push([first, second, third]));
        }
        Self { triples }
    }

    /// The splits that one of its boxes can have, in order.
    pub fn splits_of(&self, block: usize) -> Vec<BoxSplit> {
        let mut used = [false; SPLITS];
        self.triples.iter().for_each(|triple| used[usize::from(triple[block])] = true);
        (0..SPLITS as BoxSplit).filter(|&split| used[usize::from(split)]).collect()
    }
}

/// For each split, its place in `splits`, if it is there.
pub(super) fn places(splits: &[BoxSplit]) -> Vec<usize> {
    let mut places = vec![usize::MAX; SPLITS];
    splits.iter().enumerate().for_each(|(place, &split)| places[usize::from(split)] = place);
    places
}

/// Among splits that differ only by swapping `unused` digits, one stands for
/// all. Returns how many it stands for, or 0 if this is not that one.
pub(super) fn multiplicity(splits: &[BoxSplit], unused: Mask) -> u64 {
    let line_of =
        |split: &BoxSplit, digit| lines(*split).iter().position(|set| set & mask_of(digit) != 0);
    let routes: Vec<Vec<Option<usize>>> = digits_in(unused)
        .map(|digit| splits.iter().map(|split| line_of(split, digit)).collect())
        .collect();
    if !routes.is_sorted() {
        return 0;
    }
    let factorial = |n: usize| (1..=n as u64).product::<u64>();
    routes
        .chunk_by(|one, other| one == other)
        .fold(factorial(routes.len()), |ways, same| ways / factorial(same.len()))
}
