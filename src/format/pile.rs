//! Rows and titles that wait until it is clear which grid each belongs to.

mod assemble;
mod partition;

use super::line::{Line, Span};
use super::outbox::Outbox;
use super::record::named;
use super::row::Row;
use super::settings::{Role, Settings};
use super::{Layout, cells, likeness};
use crate::Limits;
use crate::sudoku::{Grid, MIN_SIZE, Rules, Solver, Verdict};
use partition::{Group, Outcome};
use std::ops::Range;

/// Past this many waiting lines, all but the latest are handed over.
const MOST_WAITING: usize = 256;

/// The most lines that one grid takes: 25 rows with empty ones between them.
const TALLEST: usize = 50;

/// The search that may be spent on learning that some rows are one puzzle.
const PROOF_NODES: u64 = 5_000;

/// Longer titles are cut short.
const LONGEST_TITLE: usize = 200;

/// What stands between two lines, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Rule,
    Blank,
    #[default]
    Wide,
}

/// Why the waiting lines are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    /// A blank line, a title or a whole grid: a grid may end here, or go on.
    Break,
    /// Too many lines are waiting.
    Overflow,
    /// A puzzle of another form starts.
    Interruption,
    End,
}

/// A row or a title.
struct Waiting {
    line: Line,
    gap: Gap,
    /// Empty for a title.
    cells: Vec<Range<usize>>,
    walls: u64,
    layout: Layout,
    /// Whether it is `1 2 3 ...`, which may head the columns.
    is_labels: bool,
    /// Whether it is only `-`, `_`, `*` or nothing, which may be decoration.
    is_filler: bool,
    /// Whether it is a whole 4x4 puzzle, if it is not a row of a 16x16.
    stands_alone: bool,
}

impl Waiting {
    fn width(&self) -> usize {
        self.cells.len()
    }

    fn is_title(&self) -> bool {
        self.cells.is_empty()
    }

    fn cell(&self, column: usize) -> Span<'_> {
        self.line.all().slice(self.cells[column].clone())
    }

    fn spans(&self) -> impl Iterator<Item = Span<'_>> + Clone {
        (0..self.width()).map(|column| self.cell(column))
    }

    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.spans().map(|cell| cell.text)
    }

    fn end(&self) -> Span<'_> {
        self.line.all().trim_end_by(char::is_whitespace).end()
    }

    fn title(&self) -> &str {
        let text = self.line.all().trim_by(|c| " \t,;\"|=".contains(c));
        text.skip(text.len() - text.trim_start_matches(['#', ' ']).len()).written()
    }
}

/// A waiting line that counts, with the gap before it once decoration is left out.
#[derive(Clone, Copy)]
struct Kept<'a> {
    source: &'a Waiting,
    index: usize,
    gap: Gap,
}

impl std::ops::Deref for Kept<'_> {
    type Target = Waiting;

    fn deref(&self) -> &Waiting {
        self.source
    }
}

#[derive(Default)]
pub(super) struct Pile {
    waiting: Vec<Waiting>,
    /// The gap since the last line.
    gap: Gap,
    has_given: bool,
}

impl Pile {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        !self.waiting.iter().all(Waiting::is_title)
    }

    pub fn is_full(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    /// Whether a blank line here is only the spacing that the rows have, and so ends no grid.
    pub fn expects_blank(&self) -> bool {
        let [.., before, last] = &self.waiting[..] else { return false };
        self.gap == Gap::None && last.gap == Gap::Blank && !last.is_title() && !before.is_title()
    }

    pub fn widen_gap(&mut self, gap: Gap) {
        self.gap = if gap == Gap::Blank && self.gap >= gap { Gap::Wide } else { self.gap.max(gap) };
    }

    pub fn push_title(&mut self, title: Span<'_>) {
        // Of several titles with no rows before them, only the last can matter.
        if !self.has_rows() {
            self.waiting.clear();
        }
        let text: String = title.written().chars().take(LONGEST_TITLE).collect();
        let no_cells = Row { cells: Vec::new(), walls: 0, layout: Layout::Line };
        self.push(Line::new(title.line.number, &text), &no_cells);
    }

    pub fn push_row(&mut self, line: &Line, row: &Row<'_>, settings: &Settings, out: &mut Outbox) {
        self.push(line.clone(), row);
        if self.latest_grid(settings).is_some_and(|grid| is_one_puzzle(grid, settings)) {
            self.release(Moment::Break, settings, out);
        }
    }

    /// A rule may close a frame, unless one stands after every row.
    pub fn push_rule(&mut self, settings: &Settings, out: &mut Outbox) {
        let is_after_band = self.waiting.last().is_some_and(|row| row.gap == Gap::None);
        if is_after_band && self.latest_grid(settings).is_some() {
            self.release(Moment::Break, settings, out);
        }
        self.widen_gap(Gap::Rule);
    }

    fn push(&mut self, line: Line, Row { cells, walls, layout }: &Row<'_>) {
        let texts = || cells.iter().map(|cell| cell.text);
        let is_all = |mark: &&str| !cells.is_empty() && texts().all(|cell| cell == *mark);
        self.waiting.push(Waiting {
            line,
            gap: std::mem::replace(&mut self.gap, Gap::None),
            cells: cells.iter().map(|cell| cell.range()).collect(),
            walls: *walls,
            layout: *layout,
            is_labels: likeness::are_labels(texts().filter(|cell| !cell.is_empty())),
            is_filler: ["", "-", "_", "*"].iter().any(is_all),
            stands_alone: cells.len() == MIN_SIZE * MIN_SIZE
                && cells::read(cells, cells[0], &Settings::default()).is_ok(),
        });
    }

    /// The grid that the latest rows make, if no givens clash and its first row is no heading.
    fn latest_grid(&self, settings: &Settings) -> Option<Grid> {
        let width = self.waiting.last()?.width();
        let latest = |count: usize| {
            let all = self.waiting.iter().enumerate().rev().take_while(|(_, one)| !one.is_title());
            // Dashes of another width are a rule.
            let rows = all.filter(|(_, one)| !one.is_filler || one.width() == width).take(count);
            let mut rows: Vec<_> =
                rows.map(|(index, source)| Kept { source, index, gap: source.gap }).collect();
            rows.reverse();
            (rows.len() == count).then_some(rows)
        };
        let rows = latest(assemble::expected_size(&latest(MIN_SIZE)?, settings))?;
        let may_be_heading =
            rows[0].is_filler || (rows[0].is_labels && rows[0].layout != Layout::Rows(None));
        if may_be_heading || partition::is_airy(&rows) {
            return None;
        }
        let grid = assemble::grid(&rows, settings)?.ok()?.grid;
        grid.candidates().map(|_| grid)
    }

    /// Hands over everything, and returns the title left over for what comes next.
    pub fn interrupt(&mut self, settings: &Settings, out: &mut Outbox) -> Option<Box<str>> {
        let last = self.waiting.iter().rfind(|one| !one.is_filler);
        // A number is the count of puzzles, and a comment is about the file.
        let is_name = |one: &&Waiting| {
            one.is_title()
                && !one.line.text.starts_with('#')
                && one.title().parse::<u64>().is_err()
                && Role::of(one.title()).is_none_or(|role| role == Role::Key)
        };
        let title = last.filter(is_name).map(|one| one.title().into());
        self.release(Moment::Interruption, settings, out);
        self.has_given = true;
        title
    }

    /// Hands over the grids and errors that no later line could change.
    pub fn release(&mut self, moment: Moment, settings: &Settings, out: &mut Outbox) {
        let may_wait = moment == Moment::Break;
        if self.waiting.last().is_none_or(|last| may_wait && last.is_title()) {
            return;
        }
        let lines = self.kept();
        let mut groups = partition::cheapest(&lines, moment, !self.has_given, settings);
        let mut released = self.waiting.len();
        if may_wait && !is_final(&groups, &lines) {
            return;
        }
        if moment == Moment::Overflow {
            groups.retain(|group| lines[group.range.end - 1].index + TALLEST < released);
            // A title stays with the grid that it names.
            let kept = groups.iter().rposition(|group| !matches!(group.outcome, Outcome::Skipped));
            groups.truncate(kept.map_or(0, |last| last + 1));
            let end = groups.last().map(|group| lines[group.range.end - 1].index + 1);
            released = end.unwrap_or(0).max(released - 2 * TALLEST - 2);
        }

        let (mut title, mut has_given) = (None, self.has_given);
        for Group { range, outcome } in groups {
            let first = &lines[range.start];
            let result = match outcome {
                Outcome::Skipped if first.is_filler || first.is_labels => continue,
                Outcome::Skipped => {
                    // A sheet's column headings are not its title.
                    let is_headings = first.title().matches([',', ';', '\t', '|']).count() >= 3;
                    title = if is_headings { title } else { Some(first.title()) };
                    continue;
                }
                Outcome::Grid { record, .. } => Ok(record),
                Outcome::Broken(error) => Err(error),
            };
            let id = title.take().filter(|title| !title.is_empty()).map(Box::from);
            out.push_titled(named(result, id));
            has_given = true;
        }
        self.has_given = has_given;
        self.waiting.drain(..released);
        if self.waiting.is_empty() {
            self.gap = Gap::Wide;
        }
    }

    /// The waiting lines, less the filler that no row nearby shows to be a row of blanks.
    fn kept(&self) -> Vec<Kept<'_>> {
        let rows = || self.waiting.iter().filter(|one| !one.is_title());
        let is_all_filler = rows().all(|row| row.is_filler);
        let mut lines = Vec::new();
        let mut carried = Gap::None;
        for (index, one) in self.waiting.iter().enumerate() {
            let nearby = self.waiting.iter().skip(index.saturating_sub(25)).take(TALLEST + 1);
            let mut alike = nearby.filter(|other| !other.is_filler && other.width() == one.width());
            let is_blanks = |other: &Waiting| other.texts().any(|cell| cell == one.cell(0).text);
            let gap = one.gap.max(std::mem::replace(&mut carried, Gap::None));
            if !one.is_filler || is_all_filler || alike.any(is_blanks) {
                lines.push(Kept { source: one, index, gap });
            } else {
                carried = gap.max(Gap::Rule);
            }
        }
        lines
    }
}

/// Whether the last group is a whole grid that more lines would not cut differently.
fn is_final(groups: &[Group], lines: &[Kept<'_>]) -> bool {
    let Some(last) = groups.last() else { return false };
    let rows = &lines[last.range.clone()];
    let is_paragraph = rows[0].gap > Gap::None || last.range.start == 0 || {
        let before = &lines[last.range.start - 1];
        before.is_title() || before.is_labels
    };
    let is_tidy =
        is_paragraph && rows[1..].iter().all(|row| row.gap < Gap::Blank && !row.is_filler);
    let is_whole = match &last.outcome {
        Outcome::Skipped => false,
        Outcome::Grid { clashes, .. } => rows.len() > 1 && (!clashes || is_tidy),
        Outcome::Broken(_) => {
            is_tidy && rows.len() == assemble::expected_size(rows, &Settings::default())
        }
    };
    let spans_break = rows[1..].iter().any(|row| row.gap == Gap::Wide && rows[0].gap < Gap::Wide);
    is_whole && !spans_break
}

/// Whether rows with no clash are sure to be one grid, with no need to see what follows.
/// Rows from two large grids nearly always clash. Those from two small ones may not,
/// but they hardly ever leave just one solution.
fn is_one_puzzle(grid: Grid, settings: &Settings) -> bool {
    if grid.size() > 9 {
        return true;
    }
    let rules =
        settings.variants.iter().copied().try_fold(grid.rules().clone(), Rules::with_variant);
    let mut solver = Solver::new().with_limits(Limits::new().with_node_budget(PROOF_NODES));
    let varied = rules.and_then(|rules| grid.with_rules(rules));
    varied.is_ok_and(|grid| matches!(solver.check(&grid), Verdict::Unique(_)))
}
