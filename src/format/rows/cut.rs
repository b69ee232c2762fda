//! Where the first grid of the waiting rows ends.
//!
//! A grid has as many rows as its rows have cells, and ends at a break. Where nothing stands
//! between grids, they are counted off, and givens that clash show that the count has slipped.

use super::square::{self, is_sound};
use super::waiting::{Gap, Sort, Waiting};
use crate::format::record::Parsed;
use crate::format::run::SLIP;
use crate::format::settings::Settings;
use crate::sudoku::{MAX_SIZE, MIN_SIZE};
use std::cmp::Reverse;
use std::ops::Range;

/// How many grids below a damaged one are looked at, to find the count again.
const WITNESSES: usize = 3;
/// Enough lines for those, at any size. No decision waits for more.
pub const LOOKAHEAD: usize = (WITNESSES + 2) * MAX_SIZE;

pub struct Stack<'a> {
    pub rows: &'a [Waiting],
    /// The gap below the last row.
    pub gap: Gap,
    pub settings: &'a Settings,
}

/// Some rows, as one grid.
pub struct Reading {
    pub range: Range<usize>,
    pub read: Parsed,
    is_sound: bool,
    /// The strongest gap between its rows, and the gap below it.
    inner: Gap,
    edge: Gap,
}

impl Stack<'_> {
    fn gap(&self, at: usize) -> Gap {
        self.rows.get(at).map_or(self.gap, |row| row.gap)
    }

    /// The first line from `at` on that must be in a grid.
    pub fn first_row(&self, at: usize) -> usize {
        at + self.rows[at..].iter().take_while(|row| row.sort != Sort::Row).count()
    }

    /// The break above line `at`. Titles, labels, margins and a change of layout are part of it.
    fn edge(&self, at: usize) -> Gap {
        let next = self.first_row(at);
        let marks = self.rows[at..next].iter().map(|row| match row.sort {
            Sort::Labels | Sort::Filler => Gap::Rule,
            _ => Gap::Wide,
        });
        let changes_layout =
            self.rows.get(at).is_some_and(|row| row.layout != self.rows[at - 1].layout);
        let least = if changes_layout { Gap::Rule } else { Gap::None };
        (at..=next).map(|at| self.gap(at)).chain(marks).fold(least, Gap::max)
    }

    /// The grid that starts at line `from`, or below the labels and margins there.
    pub fn grid_at(&self, from: usize) -> Option<Reading> {
        let starts = from..(self.first_row(from) + 1).min(self.rows.len());
        let mut readings: Vec<Reading> = starts.flat_map(|start| self.readings(start)).collect();
        // A row that is left over is worse than a margin that is.
        let last_row =
            |one: &Reading| one.range.clone().rfind(|&at| self.rows[at].sort != Sort::Filler);
        let rank = |one: &Reading| {
            let last = last_row(one).filter(|_| one.edge > Gap::None);
            Reverse((one.edge, one.is_sound, Reverse(one.inner), last))
        };
        readings.sort_by_key(rank);
        let mut readings = readings.into_iter();
        let mut best = readings.next()?;
        let grid = |one: &Reading| one.read.as_ref().ok().map(|record| record.grid.clone());
        let is_rival = |other: Reading| {
            rank(&other) == rank(&best)
                && other.range.start > best.range.start
                && grid(&other) != grid(&best)
        };
        let first = &self.rows[best.range.start];
        if best.is_sound
            && best.edge > Gap::None
            && first.sort == Sort::Filler
            && readings.any(is_rival)
        {
            let cause = "ambiguous: the grid's empty row could be its first or its last; \
                         put a 0 in a cell of that row";
            best.read = Err(first.line.all().error(cause));
        }
        Some(best)
    }

    /// The ways to read a grid from line `start`: more than one if it has margins or spacers.
    fn readings(&self, start: usize) -> impl Iterator<Item = Reading> {
        let width = self.rows[start].width();
        let alike =
            self.rows[start..].iter().take(2 * width).take_while(|row| row.width() == width);
        (MIN_SIZE..=alike.count()).filter_map(move |height| {
            let rows = &self.rows[start..start + height];
            // Only an input with nothing else in it is an empty grid of filler.
            if rows.iter().all(|row| row.sort == Sort::Filler) && height < self.rows.len() {
                return None;
            }
            let read = square::grid(rows, self.settings)?;
            let inner = rows[1..].iter().map(|row| row.gap).max()?;
            let (edge, is_sound) = (self.edge(start + height), is_sound(&read));
            // Its gaps part bands, or stand after each row.
            let band = 1 + rows[1..].iter().position(|row| row.gap == inner)?;
            let is_regular = height.is_multiple_of(band)
                && (1..height).all(|at| (rows[at].gap == inner) == at.is_multiple_of(band));
            // Rows in two layouts are more likely parts of two grids.
            let are_alike = rows.iter().all(|row| row.is_like(&rows[0]));
            let is_whole = edge > inner || (is_sound && is_regular && are_alike);
            ((is_whole && (is_sound || are_alike)) || (is_sound && edge >= inner.max(Gap::Blank)))
                .then_some(Reading { range: start..start + height, read, is_sound, inner, edge })
        })
    }

    /// Whether a grid can be handed over with no sight of what follows it.
    pub fn is_certain(&self, Reading { range, read, is_sound, .. }: &Reading) -> bool {
        let (above, rows) = (&self.rows[..range.start], &self.rows[range.clone()]);
        *is_sound
            && above.iter().all(|row| row.sort == Sort::Title)
            && rows[0].sort == Sort::Row
            && rows.iter().all(|row| row.sort != Sort::Filler)
            && read.as_ref().is_ok_and(|record| record.grid.size() + 1 >= rows[0].width())
    }

    /// Whether line `start` is a 4x4 puzzle among others, and no row of a damaged 16x16 grid.
    pub fn is_small_puzzle(&self, start: usize) -> bool {
        let rows = &self.rows[start..];
        let alike = || rows.iter().take(16).take_while(|row| row.width().abs_diff(16) <= SLIP);
        self.settings.size().is_none_or(|size| size == MIN_SIZE)
            && rows[0].is_small_puzzle()
            && 2 * alike().filter(|row| row.is_small_puzzle()).count() >= alike().count()
    }

    /// Where the damaged grid that starts at line `start` ends. Unless `is_final`, there may
    /// be more lines to come, and then it is `None` if they could change that.
    pub fn end_of_damage(&self, start: usize, is_final: bool) -> Option<usize> {
        let (rows, count) = (&self.rows[start..], self.rows.len());
        let size = square::expected_size(&rows[..rows.len().min(3)], self.settings).max(MIN_SIZE);
        let (due, far) = (start + size, (start + 2 * size - 2).min(count));
        let next_grid = (start + 1..=far).find(|&at| self.stands_apart(at));
        let is_paragraph = count == due && rows[1..].iter().all(|row| row.gap < Gap::Blank);
        if !is_final && !is_paragraph && next_grid.is_none() {
            return None;
        }
        let gap = |at: usize| if Some(at) == next_grid { Gap::Wide } else { self.gap(at) };
        // Rows that are too many end at the next blank line, if it is near.
        let blank = (due - 1..=far).find(|&at| gap(at) >= Gap::Blank);
        let last = blank.unwrap_or(0).max(due + 1).min(next_grid.unwrap_or(count));
        let ends = (start + 1..last).filter(|&end| self.is_break(end) || end.abs_diff(due) <= 1);
        let rank = |&end: &usize| {
            (gap(end).max(Gap::Rule), self.witnesses(end), Reverse(end.abs_diff(due)))
        };
        ends.chain([last]).max_by_key(rank)
    }

    /// Whether the first line came straight after a grid, which may then have been miscounted.
    pub fn was_counted_off(&self) -> bool {
        self.first_row(0) == 0 && self.rows[0].gap == Gap::None
    }

    fn is_unlike(&self, at: usize) -> bool {
        self.rows.get(at).is_some_and(|row| !row.is_like(&self.rows[at - 1]))
    }

    fn is_break(&self, at: usize) -> bool {
        self.edge(at) > Gap::None || self.is_unlike(at)
    }

    /// Whether a grid starts at line `at`, and is set off from what is above it and below it.
    fn stands_apart(&self, at: usize) -> bool {
        let follows_leftover = at == 1 && self.was_counted_off();
        let is_set_off = |grid: Reading| {
            grid.edge > grid.inner
                && (self.edge(at) > grid.inner
                    || self.is_unlike(at)
                    || (follows_leftover && grid.is_sound))
        };
        (self.is_break(at) || follows_leftover) && self.grid_at(at).is_some_and(is_set_off)
    }

    /// How many grids with no clash follow one another from line `at`.
    fn witnesses(&self, mut at: usize) -> usize {
        for count in 0..WITNESSES {
            match self.grid_at(at) {
                Some(one) if one.is_sound => at = one.range.end,
                _ if self.first_row(at) == self.rows.len() => break,
                _ => return count,
            }
        }
        WITNESSES
    }
}
