//! Which lines make which grid.
//!
//! Every way of cutting the lines into grids, broken grids and skipped lines has
//! a cost, and the cheapest wins. So a lost or garbled row spoils its own grid
//! and no other, whatever stands between the grids.

use super::{Gap, Kept, Moment, TALLEST, assemble, is_one_puzzle};
use crate::ReadError;
use crate::format::settings::Settings;
use crate::format::{Layout, Record, likeness};
use std::ops::Range;

/// Passing over labels or filler; more for a row taken as a title.
const SKIP: u32 = 2;
/// Givens that clash: rows from two grids nearly always do.
const CLASH: u32 = 7;
/// A grid's edge with nothing there to mark it.
const BARE_EDGE: u32 = 5;
/// A stronger break inside a grid than at its edge.
const INNER_BREAK: u32 = 8;
/// With such an edge, givens that do not leave just one solution. It only breaks ties.
const IMPROPER: u32 = 1;
/// A line of sixteen cells taken as a 4x4 puzzle.
const ALONE: u32 = 6;
/// An error of any kind.
const BROKEN: u32 = 40;
/// On top of that, each row too many, too few, or of the wrong width.
const EXTRA_ROW: u32 = 10;
const LOST_ROW: u32 = 2;
const ODD_ROW: u32 = 5;

pub(super) enum Outcome {
    Skipped,
    Grid { record: Record, clashes: bool },
    Broken(ReadError),
}

pub(super) struct Group {
    pub range: Range<usize>,
    pub outcome: Outcome,
}

/// A group that was considered. An error is only put into words if it is chosen.
struct Choice {
    total: u32,
    start: usize,
    outcome: Option<Outcome>,
}

/// `is_first` allows a grid of nothing but filler: later on, that is only margin.
pub(super) fn cheapest(
    lines: &[Kept<'_>],
    moment: Moment,
    is_first: bool,
    settings: &Settings,
) -> Vec<Group> {
    let judge = Judge { lines, settings, is_first };
    // The best way to cut the first `n` lines ends with `best[n - 1]`.
    let mut best: Vec<Choice> = Vec::with_capacity(lines.len());
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    for end in 1..=lines.len() {
        let mut choice = Choice { total: u32::MAX, start: end - 1, outcome: None };
        for start in (end.saturating_sub(TALLEST.min(2 * widest + 1))..end).rev() {
            let before = start.checked_sub(1).map_or(0, |last| best[last].total);
            if before < choice.total
                && let Some((cost, outcome)) = judge.group(start..end, choice.total - before)
                && before + cost < choice.total
            {
                choice = Choice { total: before + cost, start, outcome };
            }
        }
        best.push(choice);
    }

    let mut groups = Vec::new();
    while let Some(Choice { start, outcome, .. }) = best.pop() {
        let range = start..best.len() + 1;
        let is_last = moment == Moment::End && range.end == lines.len();
        let explain =
            || Outcome::Broken(assemble::explain(&lines[range.clone()], is_last, settings));
        groups.push(Group { outcome: outcome.unwrap_or_else(explain), range });
        best.truncate(start);
    }
    groups.reverse();
    judge.refuse_ambiguous(&mut groups);
    groups
}

/// Whether one blank line stands between each row and the next.
pub(super) fn is_airy(rows: &[Kept<'_>]) -> bool {
    rows[1..].iter().all(|row| row.gap == Gap::Blank)
}

/// Says what each way of grouping the lines costs.
struct Judge<'a> {
    lines: &'a [Kept<'a>],
    settings: &'a Settings,
    is_first: bool,
}

impl Judge<'_> {
    /// The cost of making one group of these lines, if it can be under `budget`.
    fn group(&self, range: Range<usize>, budget: u32) -> Option<(u32, Option<Outcome>)> {
        let rows = &self.lines[range.clone()];
        if let [row] = rows {
            if row.stands_alone
                && !row.is_filler
                && let Ok(record) = assemble::alone(row, self.settings)
            {
                return Some((ALONE, Some(Outcome::Grid { record, clashes: false })));
            }
            if let Some(cost) = self.skip(range.start) {
                return Some((cost, Some(Outcome::Skipped)));
            }
            if likeness::is_damaged_small_puzzle(row.texts(), self.settings) {
                return Some((BROKEN - EXTRA_ROW, None));
            }
        }
        let edges = self.edges(range);
        if edges >= budget || rows[0].is_title() || rows[rows.len() - 1].is_title() {
            return None;
        }
        let is_margin = rows.iter().all(|row| row.is_filler)
            && !(self.is_first && rows.len() == self.lines.len());
        match assemble::grid(rows, self.settings).filter(|_| !is_margin) {
            Some(Ok(record)) => {
                let clashes = record.grid.candidates().is_none();
                let spacers = (rows.len() - record.grid.size()) as u32;
                let doubt = match edges {
                    _ if clashes => CLASH,
                    BARE_EDGE.. if !is_one_puzzle(record.grid.clone(), self.settings) => IMPROPER,
                    _ => 0,
                };
                let cost = edges + spacers * (SKIP + 1) + doubt;
                Some((cost, Some(Outcome::Grid { record, clashes })))
            }
            Some(Err(error)) => Some((edges + BROKEN - LOST_ROW, Some(Outcome::Broken(error)))),
            None if edges + BROKEN < budget => Some((edges + self.damage(rows), None)),
            None => None,
        }
    }

    fn skip(&self, index: usize) -> Option<u32> {
        let row = &self.lines[index];
        let is_alike = |other: Option<usize>| {
            let other = other.and_then(|other| self.lines.get(other));
            other.is_some_and(|other| !other.is_title() && other.width().abs_diff(row.width()) <= 2)
        };
        // A year or a serial number looks like a row, but has no others like it nearby.
        let is_name = || {
            row.layout == Layout::Rows(None)
                && !is_alike(index.checked_sub(1))
                && !is_alike(Some(index + 1))
                && likeness::may_be_name(row.texts(), row.line.number)
        };
        if row.is_title() {
            Some(0)
        } else if row.is_filler || row.is_labels {
            Some(SKIP)
        } else {
            (likeness::is_date(row.title()) || is_name()).then_some(2 * SKIP)
        }
    }

    fn edges(&self, range: Range<usize>) -> u32 {
        let gap = |at: usize, outside: Option<usize>| match (
            self.lines.get(at),
            outside.and_then(|outside| self.lines.get(outside)),
        ) {
            (Some(next), Some(outside)) if outside.is_filler || outside.is_labels => {
                next.gap.max(Gap::Rule)
            }
            (Some(next), Some(outside)) if !outside.is_title() => next.gap,
            _ => Gap::Wide,
        };
        let edges = [gap(range.start, range.start.checked_sub(1)), gap(range.end, Some(range.end))];
        let rows = &self.lines[range];
        let inner = rows[1..].iter().map(|line| line.gap).max();
        let cost = |edge: Gap| match edge {
            // Such a grid would end in the middle of another paragraph.
            Gap::None if inner >= Some(Gap::Blank) => BROKEN,
            Gap::None if inner > Some(edge) => BARE_EDGE + INNER_BREAK,
            Gap::None => BARE_EDGE,
            _ if inner > Some(edge) => INNER_BREAK,
            Gap::Blank if inner.is_some() && is_airy(rows) => BARE_EDGE,
            _ => 0,
        };
        edges.into_iter().map(cost).sum()
    }

    fn damage(&self, rows: &[Kept<'_>]) -> u32 {
        let count =
            |test: &dyn Fn(&Kept<'_>) -> bool| rows.iter().filter(|r| test(r)).count() as u32;
        let (size, height) =
            (assemble::expected_size(rows, self.settings) as u32, rows.len() as u32);
        let width = assemble::usual_width(rows);
        let alone = count(&|row| row.stands_alone);
        let has_break = !is_airy(rows) && rows[1..].iter().any(|row| row.gap >= Gap::Blank);
        BROKEN
            + EXTRA_ROW * height.saturating_sub(size)
            + LOST_ROW * size.saturating_sub(height).min(12)
            + ODD_ROW * count(&|row| row.width() != width)
            + INNER_BREAK * u32::from(has_break)
            + if 2 * alone >= height { 2 * ALONE * alone } else { 0 }
    }

    /// An empty row at one end of a grid may as well be the one beyond its other end.
    fn refuse_ambiguous(&self, groups: &mut [Group]) {
        for index in 0..groups.len() {
            let Group { range, outcome: Outcome::Grid { record, clashes: false } } = &groups[index]
            else {
                continue;
            };
            let spare = |neighbour: Option<usize>| {
                let group = groups.get(neighbour?)?;
                let at = group.range.start;
                (matches!(group.outcome, Outcome::Skipped) && self.lines[at].is_filler)
                    .then_some(at)
            };
            let (first, last) = (range.start, range.end - 1);
            let up = spare(index.checked_sub(1)).map(|above| (above..last, last));
            let down = spare(Some(index + 1)).map(|below| (first + 1..below + 1, first));
            let is_as_good = |(shifted, dropped): &(Range<usize>, usize)| {
                let limit = self.edges(range.clone());
                self.lines[*dropped].is_filler
                    && matches!(self.group(shifted.clone(), u32::MAX),
                        Some((cost, Some(Outcome::Grid { record: other, .. })))
                            if cost <= limit && other.grid != record.grid)
            };
            if let Some((_, dropped)) = [up, down].into_iter().flatten().find(is_as_good) {
                let cause = "ambiguous: the grid's empty row could be its first or its last; \
                             put a 0 in a cell of that row";
                groups[index].outcome =
                    Outcome::Broken(self.lines[dropped].line.all().error(cause));
            }
        }
    }
}
