//! The sum over one triple of splits for each stack.
//!
//! The *outer* stack's triples are the pieces of work. Eight at a time go into
//! vector lanes, so that one pass over the two inner stacks serves all eight.

use super::View;
use super::fillings::Fillings;
use super::splits::{BoxSplit, Chute, multiplicity, places};
use crate::count::{Job, Tally};
use crate::{Stats, Stop};
use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use std::sync::{Arc, OnceLock};

const LANES: usize = 8;

/// Bounds on the planes of counts that are kept, and on all threads' slabs.
const PLANE_BYTES: usize = 300 << 20;
const SLAB_BYTES: usize = 450 << 20;

/// For each band, the place of its box's split in that box's list.
type Triple = [usize; 3];

/// One band's counts for eight outer triples, at `[middle split * stride + inner split]`.
type Slab = Vec<[u16; LANES]>;

pub(super) struct Join {
    view: View,
    /// The outer, the middle and the inner stack.
    stacks: [usize; 3],
    /// For each of those and each band, the splits that the box can have.
    splits: [[Vec<BoxSplit>; 3]; 3],
    /// Each with the number of triples that it stands for.
    outer: Vec<(Triple, u64)>,
    middle: Vec<Triple>,
    /// In runs that share the first band's split.
    inner: Vec<(usize, Vec<[u16; 2]>)>,
}

impl Join {
    pub fn new(view: View) -> Self {
        let chutes: [Chute; 3] = std::array::from_fn(|stack| view.stack(stack));
        // The largest goes outside, which keeps the planes small.
        let mut stacks = [0, 1, 2];
        stacks.sort_by_key(|&stack| chutes[stack].triples.len());
        let stacks = [stacks[2], stacks[0], stacks[1]];

        let splits = stacks.map(|stack| std::array::from_fn(|band| chutes[stack].splits_of(band)));
        let [outer, middle, inner]: [Vec<Triple>; 3] = std::array::from_fn(|role| {
            let places: [Vec<usize>; 3] = std::array::from_fn(|band| places(&splits[role][band]));
            let place = |triple: &[BoxSplit; 3]| {
                std::array::from_fn(|band| places[band][usize::from(triple[band])])
            };
            chutes[stacks[role]].triples.iter().map(place).collect()
        });
        let weights =
            chutes[stacks[0]].triples.iter().map(|triple| multiplicity(triple, view.unused));
        let outer = outer.into_iter().zip(weights).filter(|&(_, weight)| weight > 0).collect();
        let run = |run: &[Triple]| {
            (run[0][0], run.iter().map(|triple| [triple[1] as u16, triple[2] as u16]).collect())
        };
        let inner = inner.chunk_by(|one, other| one[0] == other[0]).map(run).collect();
        Self { view, stacks, splits, outer, middle, inner }
    }

    /// Roughly, the nanoseconds that it will take.
    pub fn work(&self) -> u64 {
        let inner: usize = self.inner.iter().map(|(_, run)| run.len()).sum();
        let area = |band: usize| (self.splits[1][band].len() * self.splits[2][band].len()) as u64;
        let outer = self.outer.len() as u64;
        let planes = |band: usize| outer.min(self.splits[0][band].len() as u64) * area(band);
        outer * (self.middle.len() * inner) as u64 / 6
            + (0..3).map(|band| outer * area(band) / 3 + 2 * planes(band)).sum::<u64>()
    }

    pub fn count(&self, job: &Job<'_>) {
        if self.outer.is_empty() || self.middle.is_empty() || self.inner.is_empty() {
            return;
        }
        let bands: [Fillings; 3] = std::array::from_fn(|band| {
            let columns = std::array::from_fn(|role| &self.splits[role][band][..]);
            Fillings::new(&self.view, band, &self.view.band(band), self.stacks, columns)
        });
        // Planes are worked out when first wanted. Those past the bound are not kept.
        let plane_bytes: usize = bands.iter().map(|band| 2 * band.plane_len()).sum();
        let kept: [Vec<OnceLock<Arc<Vec<u16>>>>; 3] = std::array::from_fn(|band| {
            vec![OnceLock::new(); self.splits[0][band].len().min(PLANE_BYTES / plane_bytes)]
        });
        let plane = |band: usize, split: usize| {
            let make = || Arc::new(bands[band].plane(split));
            kept[band].get(split).map_or_else(make, |plane| Arc::clone(plane.get_or_init(make)))
        };

        let mine = job.options.shard.deal(self.outer.clone());
        let pieces: Vec<&[(Triple, u64)]> = mine.chunks(LANES).collect();
        job.share_among(SLAB_BYTES / (2 * LANES * plane_bytes), &pieces, |drawn| {
            let mut slabs: [Slab; 3] =
                std::array::from_fn(|band| vec![[0; LANES]; bands[band].plane_len()]);
            let mut count_piece = |piece: &[(Triple, u64)]| -> Result<(), Stop> {
                for (band, slab) in slabs.iter_mut().enumerate() {
                    job.report(&Tally::default(), 0.0)?;
                    let planes: Vec<Arc<Vec<u16>>> =
                        piece.iter().map(|(triple, _)| plane(band, triple[band])).collect();
                    interleave(slab, std::array::from_fn(|lane| &planes[lane % planes.len()][..]));
                }
                let strides = bands.each_ref().map(Fillings::stride);
                self.middle.chunks(2048).try_for_each(|middle| {
                    let sums =
                        dispatch!(Level::new(), simd => self.sum(simd, middle, &slabs, strides));
                    let weighted = piece
                        .iter()
                        .zip(sums)
                        .map(|(&(_, weight), sum)| u128::from(weight) * u128::from(sum));
                    let share = middle.len() as f64 / (self.middle.len() * pieces.len()) as f64;
                    job.report(&weighted.sum::<u128>().into(), share)
                })
            };
            let outcome = drawn.map(|piece| count_piece(piece)).find(Result::is_err);
            job.note_outcome(outcome.unwrap_or(Ok(())), Stats::default());
        });
    }

    /// For each lane, the sum over these middle triples and all inner ones.
    /// A run has at most 56 products of two counts, which fit in 32 bits.
    #[inline(always)]
    fn sum<S: Simd>(
        &self,
        simd: S,
        middle: &[Triple],
        slabs: &[Slab; 3],
        strides: [usize; 3],
    ) -> [u64; LANES] {
        let mut sums = [0; LANES];
        for triple in middle {
            let row = |band: usize| &slabs[band][triple[band] * strides[band]..][..strides[band]];
            let (first, second, third) = (row(0), row(1), row(2));
            for (split, run) in &self.inner {
                let mut products = u32x8::splat(simd, 0);
                for &[one, other] in run {
                    products += widen(simd, second[usize::from(one)])
                        * widen(simd, third[usize::from(other)]);
                }
                for (lane, sum) in sums.iter_mut().enumerate() {
                    *sum += u64::from(products[lane]) * u64::from(first[*split][lane]);
                }
            }
        }
        sums
    }
}

#[inline(always)]
fn widen<S: Simd>(simd: S, counts: [u16; LANES]) -> u32x8<S> {
    u32x8::from_fn(simd, |lane| u32::from(counts[lane]))
}

fn interleave(slab: &mut Slab, planes: [&[u16]; LANES]) {
    let planes = planes.map(|plane| &plane[..slab.len()]);
    for (at, counts) in slab.iter_mut().enumerate() {
        *counts = planes.map(|plane| plane[at]);
    }
}
