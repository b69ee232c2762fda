//! Passing each line to the part that reads its class.

use super::brackets::Brackets;
use super::classify::{Class, classify};
use super::line::{Line, Span};
use super::one_line::{self, Found};
use super::outbox::Outbox;
use super::pile::{Gap, Moment, Pile};
use super::programs::{Paragraph, Run, simple_sudoku};
use super::record::named;
use super::settings::Settings;
use super::table::{self, Header};
use super::xml::Xml;
use super::{Parsed, Record, cells};
use crate::sudoku::{Grid, MAX_SIZE};
use std::sync::Arc;

/// The most lines that one puzzle in a strict format may take.
const LONGEST_PARAGRAPH: usize = 100_000;

#[derive(Default)]
pub(super) struct Parser {
    pub settings: Settings,
    pub outbox: Outbox,
    pile: Pile,
    brackets: Brackets,
    xml: Xml,
    header: Option<Header>,
    paragraph: Option<Run>,
    /// The latest line of each kind. Side by side, they may show a puzzle to be missing.
    last_listed: Option<Line>,
    last_title: Option<Line>,
    last_blank: Option<u64>,
    /// The rows yet to come of a grid that was refused as too large.
    refused_rows: usize,
    /// Whether nothing is waiting, and no setting changes what 81 digits mean.
    is_clear: bool,
}

impl Parser {
    #[inline]
    pub fn line(&mut self, number: u64, text: &str) {
        if self.is_clear
            && let Some(digits) = cells::plain_9x9(text)
        {
            let grid = Grid::from_parts(self.settings.rules.clone().unwrap_or_default(), digits);
            return self.outbox.ready.push_back(Ok(Record::bare(grid, number)));
        }
        self.any_line(number, text);
    }

    /// Hands over a result, after all that came before it.
    pub fn put(&mut self, read: Parsed) {
        self.end_paragraph();
        self.interrupt();
        self.outbox.push(read);
    }

    pub fn end(&mut self) {
        self.end_paragraph();
        self.pile.release(Moment::End, &self.settings, &mut self.outbox);
        self.brackets.abandon(&mut self.outbox);
        self.xml.abandon(&mut self.outbox);
        self.outbox.end();
    }

    #[inline(never)]
    fn any_line(&mut self, number: u64, written: &str) {
        let line = Line::new(number, written);
        self.outbox.note(line.all());
        if self.brackets.is_open() {
            self.scan_brackets(line, 0);
        } else if self.xml.is_open() {
            self.xml.scan(number, written, &self.settings, &mut self.outbox);
        } else if !self.plays_move(line.all().trim()) {
            self.by_class(line, written);
        }
        if self.pile.is_full() {
            self.pile.release(Moment::Overflow, &self.settings, &mut self.outbox);
        }
        self.is_clear = self.pile.is_empty()
            && !self.brackets.is_open()
            && !self.xml.is_open()
            && !self.outbox.is_holding()
            && self.paragraph.is_none()
            && self.refused_rows == 0
            && self.settings.allow_plain_9x9();
    }

    fn by_class(&mut self, line: Line, written: &str) {
        let text = line.all();
        let class = classify(text, self.header.as_ref(), &self.settings);
        match (&class, &self.paragraph) {
            (Class::Comment, Some(_)) => return,
            (Class::Paragraph(new), Some(run)) if new.name == run.format.name => {}
            _ => self.end_paragraph(),
        }
        if simple_sudoku::is_rule(&text) {
            self.outbox.expect_moves();
        }
        if !matches!(class, Class::Blank | Class::Rule | Class::TooWide(_)) {
            self.refused_rows = 0;
        }
        match class {
            Class::Blank => {
                self.soft_break();
                // This is how someone who is typing says that nothing follows.
                if self.last_blank.replace(line.number) == Some(line.number - 1)
                    && !self.pile.has_rows()
                {
                    self.outbox.release();
                }
                self.header.take_if(|header| header.is_markdown());
            }
            Class::Comment => {
                self.soft_break();
                // A Markdown heading names the next grid, unless it is a note inside one.
                let is_heading = ["# ", "##"].iter().any(|mark| text.trim().starts_with(mark));
                if is_heading && !self.pile.has_rows() {
                    self.pile.push_title(text);
                }
            }
            Class::Rule => self.pile.push_rule(&self.settings, &mut self.outbox),
            Class::Paragraph(format) => self.extend_paragraph(format, line),
            Class::Xml => {
                self.interrupt();
                self.xml.scan(line.number, written, &self.settings, &mut self.outbox);
            }
            Class::Brackets(from) => {
                self.interrupt();
                self.scan_brackets(line, from);
            }
            Class::Header(header) => {
                self.pile.release(Moment::Break, &self.settings, &mut self.outbox);
                // `Sudoku, easy` may also be the title of a grid.
                if text.contains(", ") && !text.contains(['\t', ';']) && !header.has_cell_columns()
                {
                    self.pile.push_title(text);
                } else {
                    self.pile.widen_gap(Gap::Wide);
                }
                self.header = Some(header);
            }
            Class::TableRow(read) => {
                self.title_above(text);
                self.outbox.push(read);
                self.last_listed = Some(line);
            }
            Class::Puzzles(found) => {
                self.put_found(found, text);
                self.last_listed = Some(line);
            }
            Class::TooWide(width) if self.refused_rows == 0 => {
                self.refused_rows = width - 1;
                let limit = format_args!("the largest grid is {MAX_SIZE}x{MAX_SIZE}");
                self.put(Err(text.error(format!("a row of {width} cells; {limit}"))));
            }
            Class::TooWide(_) => self.refused_rows -= 1,
            Class::Row(_) | Class::Prose if self.reports_gap(&line) => {}
            Class::Row(row) => self.pile.push_row(&line, &row, &self.settings, &mut self.outbox),
            Class::Prose => match self.outbox.suspect(text) {
                Some(error) => self.put(Err(error)),
                None => {
                    self.pile.release(Moment::Break, &self.settings, &mut self.outbox);
                    self.pile.push_title(text);
                    self.last_title = Some(line);
                }
            },
        }
    }

    /// Hands over the rows that are waiting, and returns the title below them.
    fn interrupt(&mut self) -> Option<Box<str>> {
        self.pile.interrupt(&self.settings, &mut self.outbox)
    }

    fn soft_break(&mut self) {
        if !self.pile.expects_blank() {
            self.pile.release(Moment::Break, &self.settings, &mut self.outbox);
        }
        self.pile.widen_gap(Gap::Blank);
    }

    fn extend_paragraph(&mut self, format: &'static Paragraph, line: Line) {
        let is_whole = (format.is_whole)(&line.text);
        match &mut self.paragraph {
            Some(run) if !(run.is_read && is_whole) => {
                run.is_read = false;
                run.lines.extend((run.lines.len() <= LONGEST_PARAGRAPH).then_some(line));
            }
            _ => {
                let lines = vec![line];
                if is_whole {
                    self.read_paragraph(format, &lines);
                }
                self.paragraph = Some(Run { format, lines, is_read: is_whole });
            }
        }
    }

    fn end_paragraph(&mut self) {
        if let Some(run) = self.paragraph.take().filter(|run| !run.is_read) {
            self.read_paragraph(run.format, &run.lines);
        }
    }

    fn read_paragraph(&mut self, format: &Paragraph, lines: &[Line]) {
        let title = self.interrupt();
        if let Some(extra) = lines.get(LONGEST_PARAGRAPH) {
            let cause =
                format!("{} is longer than the limit of {LONGEST_PARAGRAPH} lines", format.name);
            return self.outbox.push(Err(extra.all().error(cause)));
        }
        self.outbox.push(named((format.read)(lines, &self.settings), title));
    }

    /// Reads the line if it is one of Simple Sudoku's moves, in the game above it.
    fn plays_move(&mut self, line: Span<'_>) -> bool {
        if !simple_sudoku::is_move(&line) {
            return false;
        }
        self.pile.release(Moment::Break, &self.settings, &mut self.outbox);
        let game = self.outbox.saved_game().filter(|_| !self.pile.has_rows());
        let Some(played) = game.map(|game| simple_sudoku::play(line, game)) else { return false };
        played.unwrap_or_else(|error| self.put(Err(error)));
        true
    }

    /// Reads a line's brackets, and then whatever follows the last of them.
    fn scan_brackets(&mut self, line: Line, from: usize) {
        let line = Arc::new(line);
        let rest = self.brackets.scan(&line, from, &self.settings, &mut self.outbox);
        let found = one_line::find(rest, &self.settings);
        if !found.is_empty() {
            self.put_found(found, rest);
        } else if let Some(error) = super::likeness::unknown_puzzle(rest) {
            self.put(Err(error));
        }
    }

    fn put_found(&mut self, found: Vec<Found<'_>>, line: Span<'_>) {
        let mut title = self.title_above(line);
        for Found { read, before, after } in found {
            let id = before.map(Box::from).or(title.take()).or_else(|| after.map(Box::from));
            self.outbox.push_titled(named(read, id));
        }
    }

    /// Hands over all that came before a line of whole puzzles, and returns its title.
    fn title_above(&mut self, line: Span<'_>) -> Option<Box<str>> {
        let title = self.interrupt();
        let gap = self.last_title.take().and_then(|above| table::gap_in_list(above.all(), line));
        let Some(gap) = gap else { return title };
        self.outbox.push(Err(gap));
        None
    }

    /// Gives an error if the line belongs to the list above it, but has no puzzle.
    fn reports_gap(&mut self, line: &Line) -> bool {
        let above = self.last_listed.take();
        let Some(gap) = above.and_then(|above| table::gap_in_list(line.all(), above.all())) else {
            return false;
        };
        self.last_listed = Some(line.clone());
        self.put(Err(gap));
        true
    }
}
