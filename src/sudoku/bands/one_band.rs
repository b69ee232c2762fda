//! The count when all givens lie in one band.
//!
//! The other two bands are then free, so the ways to complete them depend only on
//! the first band's *pattern*: how many digits take each route through its columns.
//! Swapping boxes, or columns within a box, sorts all patterns into 44 classes.

use super::fillings::{Fillings, crossers};
use super::splits::{BoxSplit, ORDERS, SPLITS, completions, lines, multiplicity, places};
use super::view::View;
use crate::Stats;
use crate::cover::Job;
use crate::sudoku::cell::mask_of;
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

/// Roughly, the nanoseconds that it takes.
pub(super) const WORK: u64 = 300_000_000;

/// For each of the 27 routes, in two bits, how many digits take it.
type Pattern = u64;

/// For each digit, its column in one box.
type Columns = [u8; 9];

fn columns_of(split: BoxSplit) -> Columns {
    let column =
        |digit: usize| lines(split).iter().position(|set| set & mask_of(digit as u8 + 1) != 0);
    std::array::from_fn(|digit| column(digit).unwrap_or(0) as u8)
}

#[inline]
fn pattern([a, b, c]: [&Columns; 3]) -> Pattern {
    (0..9).map(|digit| 1 << (2 * (9 * a[digit] + 3 * b[digit] + c[digit]))).sum()
}

struct Class {
    example: [BoxSplit; 3],
    /// The fillings of a band with no givens.
    fillings: u64,
    /// The fillings of the other two bands.
    completions: OnceLock<u64>,
}

struct Classes {
    columns: Vec<Columns>,
    class_of: FxHashMap<Pattern, usize>,
    classes: Vec<Class>,
}

impl Classes {
    fn new() -> Self {
        let columns = (0..SPLITS as BoxSplit).map(columns_of).collect();
        let mut all = Self { columns, class_of: FxHashMap::default(), classes: Vec::new() };
        // Relabelling can make the first box's split any one, so fix it.
        for second in (0..SPLITS as BoxSplit).filter(|&second| is_first_of_its_kind(second)) {
            for third in 0..SPLITS as BoxSplit {
                if !all.class_of.contains_key(&all.pattern([0, second, third])) {
                    all.add_class([0, second, third]);
                }
            }
        }
        all
    }

    #[inline]
    fn pattern(&self, splits: [BoxSplit; 3]) -> Pattern {
        pattern(splits.map(|split| &self.columns[usize::from(split)]))
    }

    #[inline]
    fn class(&self, splits: [BoxSplit; 3]) -> &Class {
        &self.classes[self.class_of[&self.pattern(splits)]]
    }

    fn add_class(&mut self, example: [BoxSplit; 3]) {
        let swapped = example.map(|split| {
            ORDERS.map(|order| {
                self.columns[usize::from(split)].map(|column| order[usize::from(column)] as u8)
            })
        });
        for [a, b, c] in ORDERS {
            for swaps in 0..216 {
                let boxes =
                    [&swapped[a][swaps / 36], &swapped[b][swaps / 6 % 6], &swapped[c][swaps % 6]];
                self.class_of.insert(pattern(boxes), self.classes.len());
            }
        }
        let [first, second, third] =
            example.map(|split| crossers(split, &[0x1ff; 9]).collect::<Vec<BoxSplit>>());
        let (second, third) = (places(&second), places(&third));
        let cross = |&[b, c]: &[BoxSplit; 2]| {
            second[usize::from(b)].max(third[usize::from(c)]) != usize::MAX
        };
        let fillings = first.into_iter().flat_map(completions).filter(cross).count() as u64;
        self.classes.push(Class { example, fillings, completions: OnceLock::new() });
    }

    /// The ways to fill the other two bands, under a band with these splits.
    fn completions(&self, splits: [BoxSplit; 3]) -> u64 {
        let class = self.class(splits);
        *class.completions.get_or_init(|| {
            let [left, middle, right] =
                class.example.map(|split| completions(split).collect::<Vec<[BoxSplit; 2]>>());
            let mut total = 0;
            for a in &left {
                for b in &middle {
                    let fillings = |c: &[BoxSplit; 2], band: usize| {
                        self.class([a[band], b[band], c[band]]).fillings
                    };
                    total += right.iter().map(|c| fillings(c, 0) * fillings(c, 1)).sum::<u64>();
                }
            }
            total
        })
    }
}

/// Whether no relabelling that keeps split 0 as it is makes `split` smaller.
fn is_first_of_its_kind(split: BoxSplit) -> bool {
    lines(0).iter().all(|&column| multiplicity(&[split], column) > 0)
}

pub(super) fn count(view: &View, band: usize, job: &Job<'_>) {
    let classes = Classes::new();
    let splits: [Vec<BoxSplit>; 3] = std::array::from_fn(|stack| view.stack(stack).splits_of(band));
    if splits.iter().any(Vec::is_empty) {
        return;
    }
    let weighted = |stack: usize| {
        let weights =
            splits[stack].iter().map(|&split| multiplicity(&[split], view.unused)).enumerate();
        weights.filter(|&(_, weight)| weight > 0).collect::<Vec<(usize, u64)>>()
    };
    // The outer box is the one in which the unused digits save the most.
    let outer = (0..3)
        .min_by_key(|&stack| weighted(stack).len() * SPLITS / splits[stack].len())
        .unwrap_or(0);
    let stacks = [outer, (outer + 1) % 3, (outer + 2) % 3];
    let [first, second, third] = stacks.map(|stack| &splits[stack][..]);
    let fillings = Fillings::new(view, band, &view.band(band), stacks, [first, second, third]);

    let pieces = job.options.shard.deal(weighted(outer));
    job.share(&pieces, |drawn| {
        let mut outcomes = drawn.map(|&(place, weight)| {
            let plane = fillings.plane(place);
            let mut total: u128 = 0;
            for (row, &second) in plane.chunks(fillings.stride()).zip(second) {
                for (&ways, &third) in row.iter().zip(third).filter(|&(&ways, _)| ways > 0) {
                    total += u128::from(
                        u64::from(ways) * classes.completions([first[place], second, third]),
                    );
                }
            }
            job.report(&(total * u128::from(weight)).into(), 1.0 / pieces.len() as f64)
        });
        job.note_outcome(outcomes.find(Result::is_err).unwrap_or(Ok(())), Stats::default());
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn there_are_44_classes() {
        assert_eq!(super::Classes::new().classes.len(), 44);
    }
}
