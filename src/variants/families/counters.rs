//! The machines that count digits, for the kinds of `counting.rs`.

use crate::sudoku::cell::{Mask, mask_of};
use crate::variants::site::{Conditions, Site, all};
use smallvec::SmallVec;
use std::collections::BTreeMap;

/// One machine counts several digits at once if that takes at most this many states.
const MAX_STATES: usize = 64;

/// The cells hold each of these digits so many times: exactly, or at least.
pub(super) fn holds(it: &Site<'_>, counts: BTreeMap<u8, usize>, exactly: bool) -> Conditions {
    let states = counts.values().fold(1, |states: usize, count| states.saturating_mul(count + 1));
    if states > MAX_STATES && counts.len() > 1 {
        return all(counts.into_iter().map(|one| holds(it, BTreeMap::from([one]), exactly)));
    }
    // The state has how many of each are still missing, and which have come in this group.
    type State = (usize, SmallVec<[u16; 8]>, Mask);
    let (cells, ends_group) = by_houses(it, it.cells);
    let next = |(read, missing, seen): &State, digit: u8| {
        let (mut missing, mut seen) = (missing.clone(), *seen);
        match counts.keys().position(|&listed| listed == digit) {
            Some(_) if seen & mask_of(digit) != 0 => return None,
            Some(at) if missing[at] > 0 => {
                (missing[at], seen) = (missing[at] - 1, seen | mask_of(digit))
            }
            Some(_) if exactly => return None,
            _ => {}
        }
        Some((read + 1, missing, if ends_group[*read] { 0 } else { seen }))
    };
    let start = (0, counts.values().map(|&count| count as u16).collect(), 0);
    it.machine(&cells, start, next, |(_, missing, _)| missing.iter().all(|&count| count == 0))
}

/// How often `own` comes in `cells`, less how often in `others`, is a number that it `accepts`.
pub(super) fn count(
    it: &Site<'_>,
    own: u8,
    [cells, others]: [&Grouped; 2],
    accepts: impl Fn(usize) -> bool,
) -> Conditions {
    let ends_group = [&cells.1[..], &others.1].concat();
    let next = |&(read, count, seen): &(usize, usize, bool), digit: u8| {
        let step = if read < cells.0.len() { 1 } else { -1 };
        let count = count.checked_add_signed(step * isize::from(digit == own))?;
        (!seen || digit != own).then_some((
            read + 1,
            count,
            (seen || digit == own) && !ends_group[read],
        ))
    };
    it.machine(&[&cells.0[..], &others.0].concat(), (0, 0, false), next, |end| accepts(end.1))
}

/// Cells in groups, and for each whether it is the last of its group.
pub(super) type Grouped = (Vec<usize>, Vec<bool>);

/// Gathers cells into as few houses as it readily can. A machine that knows that a digit
/// comes at most once in each group rules out far more.
pub(super) fn by_houses(it: &Site<'_>, cells: &[usize]) -> Grouped {
    let (mut rest, mut grouped) = (cells.to_vec(), Grouped::default());
    while !rest.is_empty() {
        for cell in &it.tables.houses[it.tables.house_with_most(&rest)].cells {
            if let Some(at) = rest.iter().position(|own| own == cell) {
                grouped.0.push(rest.swap_remove(at));
            }
        }
        grouped.1.resize(grouped.0.len() - 1, false);
        grouped.1.push(true);
    }
    grouped
}
