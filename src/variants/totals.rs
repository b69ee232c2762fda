//! The arithmetic of sums: which totals can be reached, and by which digits.

use crate::sudoku::cell::{Mask, digits_in, mask_of};
use std::ops::RangeInclusive;

pub(crate) fn total_of(digits: Mask) -> i32 {
    digits_in(digits).map(i32::from).sum()
}

/// 1 + 2 + ... + `count`
pub(crate) fn triangle(count: i32) -> i32 {
    count * (count + 1) / 2
}

/// From the least to the greatest total of `count` different digits out of `digits`.
pub(crate) fn reach(digits: Mask, count: usize) -> RangeInclusive<i32> {
    let spare = (digits.count_ones() as usize).saturating_sub(count);
    let values = digits_in(digits).map(i32::from);
    values.clone().take(count).sum()..=values.skip(spare).sum()
}

/// Every set of `count` of these digits whose total is in `totals`. `None` if
/// there are more than `limit`.
pub(crate) fn sets(
    digits: Mask,
    count: usize,
    totals: RangeInclusive<i32>,
    limit: usize,
) -> Option<Vec<Mask>> {
    let mut search = SetSearch { totals, limit, found: Vec::new() };
    search.complete(0, 0, digits, count as i32)?;
    Some(search.found)
}

struct SetSearch {
    totals: RangeInclusive<i32>,
    limit: usize,
    found: Vec<Mask>,
}

impl SetSearch {
    /// Adds `missing` digits of `rest` to `set`, whose total is `total`, in every way that fits.
    fn complete(&mut self, set: Mask, total: i32, mut rest: Mask, missing: i32) -> Option<()> {
        if missing == 0 {
            self.found.extend(self.totals.contains(&total).then_some(set));
            return (self.found.len() <= self.limit).then_some(());
        }
        // Different digits lie at least 0 + 1 + 2 + ... above the lowest, and below the highest.
        let spread = missing * (missing - 1) / 2;
        let highest = (Mask::BITS - rest.leading_zeros()) as i32;
        if total + missing * highest - spread < *self.totals.start() {
            return Some(());
        }
        for digit in digits_in(rest).take((rest.count_ones() as i32 + 1 - missing).max(0) as usize)
        {
            if total + missing * i32::from(digit) + spread > *self.totals.end() {
                break;
            }
            rest ^= mask_of(digit);
            self.complete(set | mask_of(digit), total + i32::from(digit), rest, missing - 1)?;
        }
        Some(())
    }
}

/// One value is to be taken from each of `terms`, to make `total`. Drops the
/// values that cannot take part, and returns the running totals that can occur
/// after each term, upward.
pub(crate) fn running_totals(terms: &mut [Vec<i32>], total: i32) -> Vec<Vec<i32>> {
    // Forward: what the terms so far can reach.
    let mut reached = vec![Totals::only(0)];
    for values in terms.iter() {
        reached.push(reached[reached.len() - 1].plus(values));
    }
    // Backward: which of those lead on to the total.
    let mut running = vec![Vec::new(); terms.len()];
    let mut wanted = vec![total];
    for (at, values) in terms.iter_mut().enumerate().rev() {
        wanted.retain(|&after| reached[at + 1].contains(after));
        let mut earlier = reached[at].cleared();
        values.retain(|value| {
            let sources = wanted.iter().map(|after| after - value);
            let sources = sources.filter(|&before| reached[at].contains(before));
            sources.map(|before| earlier.insert(before)).count() > 0
        });
        running[at] = std::mem::replace(&mut wanted, earlier.iter().collect());
    }
    running
}

/// A set of totals, as flags from the least that it could hold.
struct Totals {
    least: i32,
    present: Vec<bool>,
}

impl Totals {
    fn only(total: i32) -> Self {
        Self { least: total, present: vec![true] }
    }

    fn cleared(&self) -> Self {
        Self { least: self.least, present: vec![false; self.present.len()] }
    }

    /// Every total of one of these and one of `values`.
    fn plus(&self, values: &[i32]) -> Self {
        let least = values.iter().copied().min().unwrap_or(0);
        let most = values.iter().copied().max().unwrap_or(0);
        let mut present = vec![false; self.present.len() + (most - least) as usize];
        for value in values {
            let shifted = present[(value - least) as usize..].iter_mut();
            shifted.zip(&self.present).for_each(|(sum, &is_present)| *sum |= is_present);
        }
        Self { least: self.least + least, present }
    }

    fn contains(&self, total: i32) -> bool {
        usize::try_from(total - self.least).is_ok_and(|at| self.present.get(at) == Some(&true))
    }

    fn insert(&mut self, total: i32) {
        self.present[(total - self.least) as usize] = true;
    }

    fn iter(&self) -> impl Iterator<Item = i32> + '_ {
        (self.least..).zip(&self.present).filter_map(|(total, present)| present.then_some(total))
    }
}
