//! Grids that are written one row a line. Rows wait here until it is clear where their grid ends.

mod cut;
mod square;
mod waiting;

use super::line::{Line, Span};
use super::outbox::Outbox;
use super::record::{Parsed, named};
use super::row::Row;
use super::settings::{Role, Settings};
use super::{cells, grid};
use cut::{LOOKAHEAD, Stack};
use std::ops::Range;
use waiting::{Sort, Waiting};

pub(super) use waiting::Gap;

/// Longer titles are cut short.
const LONGEST_TITLE: usize = 200;

/// What is known of the lines below those that wait.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Next {
    Unknown,
    /// A blank line or a title: a grid may end here, or go on.
    Break,
    /// A puzzle of another form.
    OtherPuzzle,
    End,
}

#[derive(Default)]
pub(super) struct Rows {
    waiting: Vec<Waiting>,
    /// The gap since the last line.
    gap: Gap,
    /// The width of the last line, even if it has been handed over.
    last_width: usize,
}

impl Rows {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.waiting.iter().any(|one| one.sort != Sort::Title)
    }

    pub fn widen_gap(&mut self, gap: Gap) {
        self.gap = if gap == Gap::Blank && self.gap >= gap { Gap::Wide } else { self.gap.max(gap) };
    }

    pub fn push_title(&mut self, title: Span<'_>) {
        let text: String = title.written().chars().take(LONGEST_TITLE).collect();
        let no_cells = Row::new(title, Vec::new(), None);
        let mut title = Waiting::new(Line::new(title.number(), &text), &no_cells);
        // Of several titles with no rows above them, only the last can matter.
        if !self.has_rows() {
            self.waiting.retain(|_| title.title().is_none());
            self.waiting.truncate(1);
        }
        (title.gap, self.last_width) = (std::mem::replace(&mut self.gap, Gap::None), 0);
        self.waiting.push(title);
    }

    pub fn push_row(&mut self, line: &Line, row: &Row<'_>) {
        let mut row = Waiting::new(line.clone(), row);
        let above = self.waiting.iter().rfind(|one| one.sort != Sort::Filler);
        if row.sort == Sort::Filler && above.is_some_and(|above| above.rules_out(&row)) {
            return self.widen_gap(Gap::Rule);
        }
        let is_near = self.gap == Gap::None || self.has_rows();
        if is_near && self.last_width.abs_diff(row.width()) <= 2 {
            let pair = [Some(&mut row), self.waiting.last_mut()].into_iter().flatten();
            pair.filter(|one| one.sort == Sort::Number).for_each(|one| one.sort = Sort::Row);
        }
        while let Some(rule) =
            self.waiting.pop_if(|one| one.sort == Sort::Filler && row.rules_out(one))
        {
            self.gap = self.gap.max(rule.gap).max(Gap::Rule);
        }
        (row.gap, self.last_width) = (std::mem::replace(&mut self.gap, Gap::None), row.width());
        self.waiting.push(row);
    }

    /// Takes the title of a grid that was read by the direct path. No row may be waiting.
    pub fn take_title(&mut self) -> Option<Box<str>> {
        (self.gap, self.last_width) = (Gap::None, 9);
        title_of(&std::mem::take(&mut self.waiting))
    }

    /// Hands over everything, and returns the title left over for a puzzle of another form.
    pub fn interrupt(&mut self, settings: &Settings, out: &mut Outbox) -> Option<Box<str>> {
        self.release(Next::OtherPuzzle, settings, out);
        let last = self.waiting.drain(..).rfind(|one| one.sort != Sort::Filler)?;
        // A number is the count of puzzles, and a comment is about the file.
        let is_name = |title: &&str| {
            last.sort == Sort::Title
                && !last.line.text.starts_with('#')
                && title.parse::<u64>().is_err()
                && Role::of(title).is_none_or(|role| role == Role::Key)
        };
        last.title().filter(is_name).map(Box::from)
    }

    /// Hands over the grids and errors that are settled.
    pub fn release(&mut self, next: Next, settings: &Settings, out: &mut Outbox) {
        let is_final = next >= Next::OtherPuzzle;
        if is_final {
            self.gap = Gap::Wide;
        }
        while self.has_rows() {
            let stack = Stack { rows: &self.waiting, gap: self.gap, settings };
            let (first, count) = (stack.first_row(0), self.waiting.len());
            let is_settled = next >= Next::Break || count >= LOOKAHEAD;
            let is_margin =
                first == count && self.waiting.iter().all(|one| one.sort == Sort::Filler);
            let grid = stack.grid_at(0).filter(|_| !is_margin || (is_final && out.is_untouched()));
            let cut = match grid {
                Some(grid) if is_settled || stack.is_certain(&grid) => {
                    Some((grid.range, grid.read))
                }
                // A long margin need not be kept whole.
                _ if first >= LOOKAHEAD / 2 && count >= LOOKAHEAD => {
                    self.waiting.drain(..LOOKAHEAD / 4);
                    continue;
                }
                _ if is_settled && first < count => without_grid(&stack, next),
                _ => None,
            };
            let Some((range, read)) = cut else { return };
            out.push_titled(named(read, title_of(&self.waiting[..range.start])));
            self.waiting.drain(..range.end);
        }
    }
}

/// What the first rows are, given that they make no whole grid. `None` if it is too soon to say.
fn without_grid(stack: &Stack<'_>, next: Next) -> Option<(Range<usize>, Parsed)> {
    let (start, count, settings) = (stack.first_row(0), stack.rows.len(), stack.settings);
    let is_final = next >= Next::OtherPuzzle || count >= LOOKAHEAD;
    if stack.is_small_puzzle(start) {
        let cells = stack.rows[start].row().cells;
        return is_final.then(|| (start..start + 1, cells::read(&cells, cells[0], settings)));
    }
    let range = start..stack.end_of_damage(start, is_final)?;
    let rows = &stack.rows[range.clone()];
    let what = if next == Next::End && range.end == count { "input" } else { "the grid" };
    let fault = || {
        let size = square::expected_size(rows, settings);
        let error =
            grid::fault(&Vec::from_iter(rows.iter().map(Waiting::row)), size, what, settings);
        match stack.was_counted_off() && rows.len() + 1 == size {
            true => Err(error.advising("or the grid above it has lost a row")),
            false => Err(error),
        }
    };
    Some((range, square::grid(rows, settings).unwrap_or_else(fault)))
}

fn title_of(above: &[Waiting]) -> Option<Box<str>> {
    above.iter().rev().find_map(Waiting::title).map(Box::from)
}
