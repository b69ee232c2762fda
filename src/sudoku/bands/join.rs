//! The sum over one triple of splits for each stack.
//!
//! The *outer* stack's triples are the pieces of work. Many at a time go into
//! vector lanes, so that one pass over the two inner stacks serves them all.

use super::fillings::Fillings;
use super::stack::{Group, Stack};
use super::view::View;
use crate::count::Tally;
use crate::cover::Job;
use crate::{Stats, Stop};
use fearless_simd::{Level, dispatch, prelude::*, u32x16};
use std::sync::{Arc, OnceLock};

/// Counts fit in 16 bits, so each word of a vector holds two lanes.
const WORDS: usize = 16;
const LANES: usize = 2 * WORDS;

/// This many products of two counts still fit in 32 bits.
const MAX_RUN: usize = 1024;

/// Bounds on the planes of counts that are kept, and on all threads' slabs.
const PLANE_BYTES: usize = 300 << 20;
const SLAB_BYTES: usize = 450 << 20;

/// A count for each lane, on one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Counts([u32; WORDS]);

/// One band's counts for the outer triples, at `[middle kind * stride + inner kind]`.
type Slab = Vec<Counts>;

/// Inner triples that share their weight and the first band's kind.
struct Run {
    first: usize,
    weight: u32,
    others: Vec<[u16; 2]>,
}

pub(super) struct Join {
    view: View,
    /// The outer, the middle and the inner stack.
    stacks: [Stack; 3],
}

impl Join {
    pub fn new(view: View) -> Self {
        let mut stacks: [Stack; 3] = std::array::from_fn(|stack| Stack::new(&view, stack));
        // The inner stack is the larger of its two, so that its runs are long.
        stacks.sort_by_key(|stack| stack.groups.len());
        let [a, b, c] = &stacks;
        let costs = [work([a, b, c]), work([b, a, c]), work([c, a, b])];
        let outer = (0..3).min_by_key(|&stack| costs[stack]).unwrap_or(0);
        stacks[..=outer].rotate_right(1);
        Self { view, stacks }
    }

    /// Roughly, the nanoseconds that it will take.
    pub fn work(&self) -> u64 {
        work(self.stacks.each_ref())
    }

    pub fn count(&self, job: &Job<'_>) {
        let [outer, middle, inner] = &self.stacks;
        if self.stacks.iter().any(|stack| stack.groups.is_empty()) {
            return;
        }
        let bands: [Fillings; 3] = std::array::from_fn(|band| {
            let numbers = self.stacks.each_ref().map(|stack| stack.number);
            let columns = self.stacks.each_ref().map(|stack| &stack.splits[band][..]);
            Fillings::new(&self.view, band, &self.view.band(band), numbers, columns)
        });
        // Planes are worked out when first wanted. Those past the bound are not kept.
        let plane_bytes: usize = bands.iter().map(|band| 2 * band.plane_len()).sum();
        let kept: [Vec<OnceLock<Arc<Vec<u16>>>>; 3] = std::array::from_fn(|band| {
            vec![OnceLock::new(); outer.splits[band].len().min(PLANE_BYTES / plane_bytes)]
        });
        let plane = |band: usize, group: &Group| {
            let kind = usize::from(group.kinds[band]);
            let make = || Arc::new(bands[band].plane(kind));
            kept[band].get(kind).map_or_else(make, |plane| Arc::clone(plane.get_or_init(make)))
        };

        let (runs, strides) = (runs(&inner.groups), bands.each_ref().map(Fillings::stride));
        let mine = job.options.shard.deal(outer.relabelled.clone());
        let pieces: Vec<&[Group]> = mine.chunks(LANES).collect();
        job.share_among(SLAB_BYTES / (2 * LANES * plane_bytes), &pieces, |drawn| {
            let mut slabs: [Slab; 3] = Default::default();
            let mut count_piece = |piece: &[Group]| -> Result<(), Stop> {
                for (band, slab) in slabs.iter_mut().enumerate() {
                    job.report(&Tally::default(), 0.0)?;
                    let planes: Vec<Arc<Vec<u16>>> =
                        piece.iter().map(|group| plane(band, group)).collect();
                    let planes = std::array::from_fn(|lane| &planes[lane % planes.len()][..]);
                    dispatch!(Level::new(), _ => interleave(slab, planes));
                }
                middle.groups.chunks(1024).try_for_each(|groups| {
                    let sums =
                        dispatch!(Level::new(), simd => sum(simd, groups, &runs, &slabs, strides));
                    let weighted = (piece.iter().zip(sums))
                        .map(|(group, sum)| u128::from(group.weight) * u128::from(sum));
                    let share = groups.len() as f64 / (middle.groups.len() * pieces.len()) as f64;
                    job.report(&weighted.sum::<u128>().into(), share)
                })
            };
            let outcome = drawn.map(|piece| count_piece(piece)).find(Result::is_err);
            job.note_outcome(outcome.unwrap_or(Ok(())), Stats::default());
        });
    }
}

fn work([outer, middle, inner]: [&Stack; 3]) -> u64 {
    let pieces = outer.relabelled.len().div_ceil(LANES) as u64;
    let area = |band: usize| (middle.splits[band].len() * inner.splits[band].len()) as u64;
    let planes = |band: usize| outer.relabelled.len().min(outer.splits[band].len()) as u64;
    pieces * (middle.groups.len() * inner.groups.len()) as u64
        + (0..3).map(|band| (10 * pieces + 2 * planes(band)) * area(band)).sum::<u64>()
}

fn runs(groups: &[Group]) -> Vec<Run> {
    let alike =
        groups.chunk_by(|one, other| (one.kinds[0], one.weight) == (other.kinds[0], other.weight));
    let run = |run: &[Group]| Run {
        first: run[0].kinds[0].into(),
        weight: run[0].weight,
        others: run.iter().map(|group| [group.kinds[1], group.kinds[2]]).collect(),
    };
    alike.flat_map(|alike| alike.chunks(MAX_RUN)).map(run).collect()
}

/// For each lane, the sum over these middle triples and all inner ones. It fits in
/// 64 bits, since even in the empty grid one triple has under 2^57 completions.
#[inline(always)]
fn sum<S: Simd>(
    simd: S,
    middle: &[Group],
    inner: &[Run],
    slabs: &[Slab; 3],
    strides: [usize; 3],
) -> [u64; LANES] {
    let halves = |counts: &Counts| {
        let words = u32x16::from_slice(simd, &counts.0);
        // No count reaches 2^15. Saying so lets the compiler use a quicker multiply.
        [words & 0x7fff, words >> 16 & 0x7fff]
    };
    let mut sums = [0; LANES];
    for group in middle {
        let row = |band: usize| {
            &slabs[band][usize::from(group.kinds[band]) * strides[band]..][..strides[band]]
        };
        let (first, second, third) = (row(0), row(1), row(2));
        let mut subtotals = [[0; WORDS]; 2];
        for run in inner {
            let mut products = [u32x16::splat(simd, 0); 2];
            for &[one, other] in &run.others {
                let (one, other) =
                    (halves(&second[usize::from(one)]), halves(&third[usize::from(other)]));
                products = [products[0] + one[0] * other[0], products[1] + one[1] * other[1]];
            }
            let factors = halves(&first[run.first]);
            for half in 0..2 {
                let (products, factors) = (products[half], factors[half] * run.weight);
                for (word, subtotal) in subtotals[half].iter_mut().enumerate() {
                    *subtotal += u64::from(products[word]) * u64::from(factors[word]);
                }
            }
        }
        for (sum, subtotal) in sums.iter_mut().zip(subtotals.as_flattened()) {
            *sum += u64::from(group.weight) * subtotal;
        }
    }
    sums
}

/// The low halves of the words take the first sixteen planes, and the high halves the rest.
#[inline(always)]
fn interleave(slab: &mut Slab, planes: [&[u16]; LANES]) {
    slab.resize(planes[0].len(), Counts::default());
    for (number, block) in slab.chunks_exact_mut(WORDS).enumerate() {
        for word in 0..WORDS {
            let part = |lane: usize| &planes[lane][number * WORDS..][..WORDS];
            for ((counts, &low), &high) in block.iter_mut().zip(part(word)).zip(part(WORDS + word))
            {
                counts.0[word] = u32::from(low) | u32::from(high) << 16;
            }
        }
    }
}
