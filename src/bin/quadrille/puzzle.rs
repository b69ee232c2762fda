//! A puzzle on its way through a command: naming it, and printing about it in
//! each format.

use super::args::Format;
use super::console;
use super::output::Output;
use super::printing::Printing;
use super::sheet::END_OF_FIGURE;
use super::status::Status;
use quadrille::format::{Layout, Record, Site};
use quadrille::render::svg;
use quadrille::report::{self, PuzzleReport};
use quadrille::sudoku::{Grid, Solver, Symbols};
use quadrille::text::printable;
use quadrille::{Limits, ReadError};
use std::sync::Arc;
use std::time::Duration;

/// Records that follow one another in one input.
#[derive(Default)]
pub struct Batch {
    pub source: Arc<str>,
    pub records: Vec<Result<Record, ReadError>>,
    /// How many records came before, in all inputs.
    pub first: u64,
    /// Whether this is the only puzzle, or puzzles are being typed one by one.
    pub alone: bool,
    /// Why the input could not be opened.
    pub failure: Option<anyhow::Error>,
    /// For each puzzle. If there is only one, its clock is already running.
    pub limits: Limits,
    /// What reading the last record took from its allowance.
    pub time_spent: Duration,
}

impl Batch {
    /// Takes the last record away, as a batch of its own.
    pub fn split_off_last(&mut self) -> Self {
        let records = Vec::from_iter(self.records.pop());
        let first = self.first + self.records.len() as u64;
        let time_spent = std::mem::take(&mut self.time_spent);
        Self { source: Arc::clone(&self.source), records, first, time_spent, ..Self::default() }
    }

    /// The puzzles that could be read.
    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.records.iter().flatten().map(Record::grid)
    }

    /// Calls `work` on each of those, and reports the others in their places.
    #[inline]
    pub fn for_each(
        &self,
        printing: &Printing,
        out: &mut Output<'_>,
        work: impl FnMut(&Puzzle<'_>, &mut Output<'_>),
    ) {
        self.for_each_or(printing, out, |error, out| self.print_error(error, printing, out), work);
    }

    /// The same, where `stand_in` prints the result for a record that could not be read.
    #[inline]
    pub fn for_each_or(
        &self,
        printing: &Printing,
        out: &mut Output<'_>,
        stand_in: impl Fn(&ReadError, &mut Output<'_>),
        mut work: impl FnMut(&Puzzle<'_>, &mut Output<'_>),
    ) {
        if let Some(failure) = &self.failure {
            out.say(format!("error: {failure:#}"));
            out.worsen(Status::BadInput);
        }
        for (ordinal, record) in (self.first..).zip(&self.records) {
            match record {
                Ok(record) => {
                    for warning in record.warnings() {
                        out.say(warning_about(&self.source, record, warning));
                    }
                    if let Some(error) = record.key_error() {
                        out.say(format!("warning: {}: {error:#}", printable(&self.source)));
                    }
                    work(
                        &Puzzle {
                            source: &self.source,
                            record,
                            ordinal,
                            alone: self.alone,
                            printing,
                            limits: &self.limits.clone().started(),
                        },
                        out,
                    )
                }
                Err(error) => {
                    report_unreadable(&self.source, error, out);
                    stand_in(error, out);
                }
            }
        }
    }

    pub fn print_error(&self, error: &ReadError, printing: &Printing, out: &mut Output<'_>) {
        match printing.format {
            Format::Csv => out.text(&printing.table.unreadable(&self.source, error)),
            Format::Json => out.json(report::unreadable(&self.source, error)),
            Format::Svg => {}
            Format::Auto if self.alone && console::is_terminal() => {}
            _ => out.line("error"),
        }
    }
}

pub fn report_unreadable(source: &str, error: &ReadError, out: &mut Output<'_>) {
    out.say(format!("error: {}: {error:#}", printable(source)));
    out.worsen(Status::BadInput);
}

pub fn warning_about(source: &str, record: &Record, warning: &str) -> String {
    format!("{}: warning: {}", place(source, record.line(), record.id()), printable(warning))
}

/// "book.txt: line 12 (Grid 02)", safe for a terminal.
pub fn place(source: &str, line: u64, id: Option<&str>) -> String {
    let id = id.map(|id| format!(" ({id})")).unwrap_or_default();
    printable(&format!("{source}: line {line}{id}"))
}

pub struct Puzzle<'a> {
    pub source: &'a str,
    pub record: &'a Record,
    /// How many records came before it, in all inputs.
    pub ordinal: u64,
    /// See [`Batch::alone`].
    pub alone: bool,
    pub printing: &'a Printing,
    pub limits: &'a Limits,
}

impl Puzzle<'_> {
    #[inline]
    pub fn grid(&self) -> &Grid {
        self.record.grid()
    }

    /// The one allowance for all the work on this puzzle.
    pub fn limits(&self) -> Limits {
        self.limits.clone()
    }

    pub fn place(&self) -> String {
        place(self.source, self.record.line(), self.record.id())
    }

    /// Queues a message about this puzzle for standard error.
    pub fn say(&self, out: &mut Output<'_>, message: impl std::fmt::Display) {
        out.say(format!("{}: {message}", self.place()));
    }

    /// Says what cannot be done for this puzzle, and sets the exit code.
    pub fn refuse(&self, out: &mut Output<'_>, cause: impl std::fmt::Display) {
        out.say(format!("error: {}: {cause}", self.place()));
        out.worsen(Status::BadInput);
    }

    #[inline]
    pub fn symbols(&self) -> &Symbols {
        self.record.symbols()
    }

    pub fn report(&self) -> PuzzleReport<'_> {
        PuzzleReport::new(self.source, self.record)
    }

    /// Says why it has no solution, and sets the exit code.
    pub fn say_unsolvable(&self, out: &mut Output<'_>) {
        let solver = Solver::new().with_limits(self.limits.clone());
        let cause = solver.why_unsolvable(self.grid(), self.symbols());
        self.say(out, format_args!("no solution: {cause}"));
        out.worsen(Status::NoSolution);
    }

    /// Prints one row: what names the puzzle, then `fields`.
    pub fn csv(&self, out: &mut Output<'_>, fields: &[&str]) {
        out.text(&self.printing.table.row(self.report(), fields));
    }

    /// What to call it on the SVG sheet.
    pub fn title(&self) -> String {
        let number = || if self.alone { String::new() } else { (self.ordinal + 1).to_string() };
        self.record.id().map_or_else(number, str::to_owned)
    }

    /// Puts a figure on the SVG sheet.
    pub fn draw(&self, out: &mut Output<'_>, figure: &str) {
        out.text(figure);
        out.bytes().push(END_OF_FIGURE);
    }

    /// Prints the puzzle itself.
    pub fn show(&self, out: &mut Output<'_>) {
        if let Some(site) = self.printing.format.site() {
            return self.print_link(site, out);
        }
        match self.printing.format {
            Format::Json => out.json(self.report().puzzle()),
            Format::Csv => self.csv(out, &[]),
            Format::Svg => {
                self.draw(out, &svg::figure(self.grid(), self.symbols(), &self.title(), None))
            }
            _ if self.record.is_told_by_digits(self.layout()) => {
                self.print_grid(out, self.grid(), false)
            }
            _ => {
                let text = self.record.text(self.layout());
                if self.ordinal > 0 && text.lines().count() > 1 {
                    out.line("");
                }
                out.text(&text);
            }
        }
    }

    /// The same, with its answer key in the formats that have a place for one.
    pub fn show_with_key(&self, out: &mut Output<'_>) {
        match self.printing.format {
            Format::Json => out.json(self.report().shown()),
            Format::Csv => {
                let key = self.record.key().map(|key| self.report().one_line(key));
                self.csv(out, &[&key.unwrap_or_default()]);
            }
            _ => self.show(out),
        }
    }

    fn print_link(&self, site: Site, out: &mut Output<'_>) {
        match self.record.link_with_answer(site, &mut Solver::new().with_limits(self.limits())) {
            Ok(link) => out.line(link),
            Err(error) => {
                self.refuse(out, error);
                out.line("error");
            }
        }
    }

    /// The layout that a plain-text format gives this puzzle's grids.
    #[inline]
    fn layout(&self) -> Layout {
        match self.printing.format {
            Format::Spaced => Layout::Rows(Some(' ')),
            Format::Grid => Layout::Framed,
            Format::Auto if self.alone && console::is_terminal() => Layout::Framed,
            Format::Auto => self.record.layout(),
            _ => Layout::Line,
        }
    }

    /// Prints the puzzle or a solution of it. If another grid came before, as
    /// `follows` says or for an earlier puzzle, a blank line parts the two.
    #[inline]
    pub fn print_grid(&self, out: &mut Output<'_>, grid: &Grid, follows: bool) {
        let layout = self.layout();
        if layout != Layout::Line && (follows || self.ordinal > 0) {
            out.line("");
        }
        match layout {
            Layout::Framed => self.print_frame(out, grid),
            _ => layout.append(grid, self.symbols(), out.bytes()),
        }
    }

    /// Prints `grid` in a frame, with the givens set apart.
    pub fn print_frame(&self, out: &mut Output<'_>, grid: &Grid) {
        out.text(&console::palette().grid(self.grid(), grid, self.symbols()));
    }
}
