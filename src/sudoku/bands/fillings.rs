//! How many ways a band can be filled, given each box's digits by columns.
//!
//! A box's split by columns and its split by rows fix all nine cells, if each
//! row takes one digit from each column. So a filling is a fitting triple of row
//! splits in which each *crosses* its box's column split.

use super::splits::{BoxSplit, Chute, SPLITS, arrangements, lines, places, split_of};
use super::view::View;
use crate::sudoku::cell::Mask;
use fearless_simd::{Level, dispatch};

/// Rows of counts are whole blocks, so that adding them is pure vector code.
/// A count is at most 1,728.
type Block = [u16; 16];

pub(super) struct Fillings {
    /// For each box and each of its column splits, the row splits that cross it.
    crossing: [Vec<Vec<BoxSplit>>; 3],
    /// For each row split of the first box, the other two boxes' that fit it.
    fitting: Vec<Vec<[BoxSplit; 2]>>,
    /// For each row split of the third box, a row: 1 for each column split it crosses.
    crossed: Vec<Block>,
    blocks: usize,
}

impl Fillings {
    /// `columns` lists the column splits of each box, and `stacks` says which box is which.
    pub fn new(
        view: &View,
        band: usize,
        rows: &Chute,
        stacks: [usize; 3],
        columns: [&[BoxSplit]; 3],
    ) -> Self {
        let crossing: [Vec<Vec<BoxSplit>>; 3] = std::array::from_fn(|block| {
            let cells = view.box_candidates(band, stacks[block]);
            let possible = places(&rows.splits_of(stacks[block]));
            let is_possible = |split: &BoxSplit| possible[usize::from(*split)] != usize::MAX;
            columns[block]
                .iter()
                .map(|&split| crossers(split, &cells).filter(is_possible).collect())
                .collect()
        });
        let mut fitting = vec![Vec::new(); SPLITS];
        for triple in &rows.triples {
            let [first, second, third] = stacks.map(|stack| triple[stack]);
            fitting[usize::from(first)].push([second, third]);
        }
        let blocks = columns[2].len().div_ceil(16);
        let mut crossed = vec![Block::default(); SPLITS * blocks];
        for (column, rows) in crossing[2].iter().enumerate() {
            rows.iter()
                .for_each(|&row| crossed[usize::from(row) * blocks + column / 16][column % 16] = 1);
        }
        Self { crossing, fitting, crossed, blocks }
    }

    /// How many entries a row of a plane has, padding included.
    pub fn stride(&self) -> usize {
        16 * self.blocks
    }

    pub fn plane_len(&self) -> usize {
        self.crossing[1].len() * self.stride()
    }

    /// The counts for one column split of the first box, at `[second * stride + third]`.
    pub fn plane(&self, first: usize) -> Vec<u16> {
        dispatch!(Level::new(), _ => self.sum_plane(first)).into_flattened()
    }

    #[inline(always)]
    fn sum_plane(&self, first: usize) -> Vec<Block> {
        let blocks = self.blocks;
        // Sum out one box's row splits at a time.
        let mut by_second_rows = vec![Block::default(); SPLITS * blocks];
        for &first_rows in &self.crossing[0][first] {
            for &[second, third] in &self.fitting[usize::from(first_rows)] {
                let row = &mut by_second_rows[usize::from(second) * blocks..][..blocks];
                add(row, &self.crossed[usize::from(third) * blocks..][..blocks]);
            }
        }
        let mut plane = vec![Block::default(); self.crossing[1].len() * blocks];
        for (row, crossing) in plane.chunks_exact_mut(blocks).zip(&self.crossing[1]) {
            for &second in crossing {
                add(row, &by_second_rows[usize::from(second) * blocks..][..blocks]);
            }
        }
        plane
    }
}

#[inline(always)]
fn add(sums: &mut [Block], terms: &[Block]) {
    for (sum, term) in sums.as_flattened_mut().iter_mut().zip(terms.as_flattened()) {
        *sum = sum.wrapping_add(*term);
    }
}

/// The row split of each way to fill a box that has these columns.
pub(super) fn crossers(
    columns: BoxSplit,
    cells: &[Mask; 9],
) -> impl Iterator<Item = BoxSplit> + use<> {
    let [left, middle, right] = std::array::from_fn(|column| {
        arrangements(lines(columns)[column], [cells[column], cells[3 + column], cells[6 + column]])
    });
    let (middle, right): (Vec<[Mask; 3]>, Vec<[Mask; 3]>) = (middle.collect(), right.collect());
    let mut splits = Vec::with_capacity(216);
    for a in left {
        for b in &middle {
            splits.extend(right.iter().map(|c| split_of(a[0] | b[0] | c[0], a[1] | b[1] | c[1])));
        }
    }
    splits.into_iter()
}
