//! The arithmetic of sums: which totals can be reached, and by which digits.

use crate::sudoku::grid::{Mask, digits_in, mask_of};
use std::ops::RangeInclusive;

pub(super) fn total_of(digits: Mask) -> i32 {
    digits_in(digits).map(i32::from).sum()
}

/// From the least to the greatest total of `count` different digits out of `digits`.
pub(super) fn reach(digits: Mask, count: usize) -> RangeInclusive<i32> {
    let spare = (digits.count_ones() as usize).saturating_sub(count);
    let values = digits_in(digits).map(i32::from);
    values.clone().take(count).sum()..=values.skip(spare).sum()
}

/// Every set of `count` of these digits whose total is in `totals`. `None` if
/// there are more than `limit`.
pub(super) fn sets(
    digits: Mask,
    count: usize,
    totals: RangeInclusive<i32>,
    limit: usize,
) -> Option<Vec<Mask>> {
    let mut found = Vec::new();
    let mut unfinished: Vec<(Mask, Mask)> = vec![(0, digits)];
    while let Some((set, rest)) = unfinished.pop() {
        let missing = count - set.count_ones() as usize;
        let (so_far, more) = (total_of(set), reach(rest, missing));
        let is_in_reach =
            so_far + more.start() <= *totals.end() && so_far + more.end() >= *totals.start();
        if !is_in_reach || (rest.count_ones() as usize) < missing {
            continue;
        }
        match digits_in(rest).next().map(mask_of) {
            Some(lowest) if missing > 0 => {
                unfinished.extend([(set, rest ^ lowest), (set | lowest, rest ^ lowest)]);
            }
            _ if found.len() == limit => return None,
            _ => found.push(set),
        }
    }
    Some(found)
}

/// One value is to be taken from each of `terms`, to make `total`. Drops the
/// values that cannot take part, and returns the running totals that can occur
/// after each term, upward.
pub(super) fn running_totals(terms: &mut [Vec<i32>], total: i32) -> Vec<Vec<i32>> {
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
