//! The least and the greatest total of a sum that has too many ways to try.
//!
//! Its cells are gathered into *parts* whose digits differ, since three cells of a box
//! make at least 6, and not 3.

use super::ways::Masks;
use crate::explain::sight::Sight;
use crate::sudoku::tables::{House, Tables};
use crate::sudoku::{Mask, digits_in, mask_of};
use crate::variants::condition::Sum;
use crate::variants::totals::total_of;

pub(super) struct Bounds {
    parts: Vec<Part>,
    total: i32,
}

struct Part {
    /// Among the sum's terms.
    places: Vec<usize>,
    weight: i32,
}

impl Bounds {
    pub fn new(sum: &Sum, tables: &Tables, sight: &Sight) -> Self {
        // Taking the largest part first can cut across a tidy split by one kind of house.
        let kinds = tables.houses.chunk_by(|one, next| one.kind == next.kind);
        let splits = kinds.chain([&tables.houses[..]]).map(|houses| split(sum, houses, sight));
        let tightness = |parts: &Vec<Part>| -> usize {
            parts.iter().map(|part| part.places.len().pow(2)).sum()
        };
        Self { parts: splits.max_by_key(tightness).unwrap_or_default(), total: sum.total }
    }

    /// The digits with which the total stays within reach. `None` if it is out of reach.
    pub fn narrowed(&self, masks: &[Mask]) -> Option<Masks> {
        let ranges: Vec<[i32; 2]> =
            self.parts.iter().map(|part| part.range(masks)).collect::<Option<_>>()?;
        let [least, most] = [0, 1].map(|end| ranges.iter().map(|range| range[end]).sum::<i32>());
        let (mut trial, mut kept) = (Masks::from(masks), Masks::from(masks));
        for (part, [low, high]) in self.parts.iter().zip(ranges) {
            // What the other parts leave this one to make.
            let wanted = [self.total - (most - high), self.total - (least - low)];
            if wanted[0] <= low && high <= wanted[1] {
                continue;
            }
            for &place in &part.places {
                for digit in digits_in(masks[place]).map(mask_of) {
                    part.places.iter().for_each(|&other| trial[other] = masks[other] & !digit);
                    trial[place] = digit;
                    let fits = |[low, high]: [i32; 2]| low <= wanted[1] && wanted[0] <= high;
                    if !part.range(&trial).is_some_and(fits) {
                        kept[place] &= !digit;
                    }
                }
            }
        }
        if kept.contains(&0) {
            return None;
        }
        // What has gone may tighten the bounds.
        if kept[..] == *masks { Some(kept) } else { self.narrowed(&kept) }
    }
}

impl Part {
    /// Each cell takes the first digit that is free, upward from its lowest candidate or
    /// downward from its highest. `None` if the cells cannot all differ.
    fn range(&self, masks: &[Mask]) -> Option<[i32; 2]> {
        let digits = self.places.iter().fold(0, |digits, &place| digits | masks[place]);
        let (mut lowest, mut highest): (Mask, Mask) = (0, 0);
        for mask in self.places.iter().map(|&place| masks[place]) {
            let above = digits & !lowest & (mask | mask.wrapping_neg());
            let below = digits & !highest & ((2 << mask.checked_ilog2()?) - 1);
            lowest |= mask_of(digits_in(above).next()?);
            highest |= 1 << below.checked_ilog2()?;
        }
        let [low, high] = [lowest, highest].map(|digits| total_of(digits) * self.weight);
        Some([low.min(high), low.max(high)])
    }
}

/// Takes the most terms of one weight that one of `houses` has, and any others that see them
/// all, until no term is left.
fn split(sum: &Sum, houses: &[House], sight: &Sight) -> Vec<Part> {
    let cell = |place: usize| sum.terms[place].cell;
    let (mut rest, mut parts): (Vec<usize>, _) = ((0..sum.terms.len()).collect(), Vec::new());
    while let Some(&first) = rest.first() {
        let weight = sum.terms[first].weight;
        let alike = || rest.iter().copied().filter(|&place| sum.terms[place].weight == weight);
        let within = |house: &House| -> Vec<usize> {
            alike().filter(|&place| house.cells.contains(&cell(place))).collect()
        };
        let mut places = houses.iter().map(within).max_by_key(Vec::len).unwrap_or_default();
        for place in alike() {
            if places.iter().all(|&other| sight.sees(cell(place), cell(other))) {
                places.push(place);
            }
        }
        rest.retain(|place| !places.contains(place));
        parts.push(Part { places, weight });
    }
    parts
}
