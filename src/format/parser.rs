//! Passing each line to the part that reads its class.

use super::block::{Block, Ending, Kind, Part};
use super::classify::{Class, classify};
use super::direct::{self, CleanRows};
use super::line::{Line, Span};
use super::missing::Missing;
use super::one_line::{self, Found};
use super::outbox::Outbox;
use super::programs::{iss, simple_sudoku};
use super::record::{Parsed, Record, named};
use super::rows::{Gap, Next, Rows};
use super::settings::Settings;
use super::table::Header;
use super::tokens::{Extent, Nesting, too_deep};
use super::value::Value;
use super::xml::Xml;
use super::{cells, lists, prose};

#[derive(Default)]
pub(super) struct Parser {
    pub settings: Settings,
    pub outbox: Outbox,
    rows: Rows,
    clean_rows: CleanRows,
    block: Option<Block>,
    header: Option<Header>,
    xml: Xml,
    missing: Missing,
    last_blank: u64,
    /// Whether the line above, but for comments, is a whole constraint string.
    follows_string: bool,
    /// Whether the direct paths are open: no row or block waits, and no setting changes what digits mean.
    is_clear: bool,
}

impl Parser {
    #[inline]
    pub fn line(&mut self, number: u64, text: &str) {
        if self.is_clear
            && self.clean_rows.is_empty()
            && self.rows.is_empty()
            && let Some(digits) = cells::plain_9x9(text)
        {
            return self
                .outbox
                .push(Ok(Record::bare(cells::plain_grid(digits, &self.settings), number)));
        }
        if !(self.is_clear && self.reads_directly(number, text)) {
            self.leave_direct_path();
            self.any_line(number, text);
        }
    }

    /// Hands over a result, after all that came before it.
    pub fn put(&mut self, read: Parsed) {
        self.end_blocks();
        self.interrupt();
        self.outbox.push(read);
    }

    pub fn end(&mut self) {
        self.end_blocks();
        self.rows.release(Next::End, &self.settings, &mut self.outbox);
        self.outbox.end();
    }

    #[inline(never)]
    fn reads_directly(&mut self, number: u64, text: &str) -> bool {
        if self.clean_rows.push(number, text) {
            if self.clean_rows.is_full() {
                let Some(record) = self.clean_rows.record(&self.settings) else {
                    self.leave_direct_path();
                    return true;
                };
                self.outbox.push_titled(named(Ok(record), self.rows.take_title()));
                self.clean_rows.clear();
            }
            return true;
        }
        if !self.clean_rows.is_empty() || !self.rows.is_empty() {
            return false;
        }
        if text.is_empty() {
            self.blank_line(number);
            return true;
        }
        let listed = direct::listed(number, text, self.header.as_ref(), &self.settings);
        let Some(record) = listed else { return false };
        self.outbox.push_titled(Ok(record));
        self.missing.note(number, text, true);
        true
    }

    fn leave_direct_path(&mut self) {
        if !self.clean_rows.is_empty() {
            let rows = std::mem::take(&mut self.clean_rows);
            rows.lines().for_each(|(number, row)| self.any_line(number, &row));
        }
    }

    fn any_line(&mut self, number: u64, written: &str) {
        let line = Line::new(number, written);
        self.outbox.note(line.all());
        match self.block.take() {
            Some(block) => self.extend(block, line.all()),
            None if self.plays_move(line.all().trim()) => {}
            None => self.by_class(&line),
        }
        self.is_clear = self.block.is_none()
            && !self.follows_string
            && !self.rows.has_rows()
            && self.settings.allow_plain_9x9();
    }

    fn by_class(&mut self, line: &Line) {
        let text = line.all();
        if simple_sudoku::is_rule(&text) {
            self.outbox.expect_moves();
        }
        let follows_string = std::mem::take(&mut self.follows_string);
        match classify(text, self.header.as_mut(), &self.settings) {
            Class::Blank => self.blank_line(line.number),
            Class::Comment => {
                self.follows_string = follows_string;
                self.widen_gap(Gap::Blank);
                // A Markdown heading names the next grid, unless it is a note inside one.
                if ["# ", "##"].iter().any(|mark| text.trim().starts_with(mark))
                    && !self.rows.has_rows()
                {
                    self.rows.push_title(text);
                }
            }
            Class::Rule => self.widen_gap(Gap::Rule),
            Class::String(read) => {
                self.put_named(read);
                self.follows_string = true;
            }
            Class::Opens(Kind::Clauses) if follows_string => {
                self.put(Err(text.error(iss::MIXED_LINES)))
            }
            Class::Opens(kind) => {
                // A table's row has its own ID, and takes no title.
                if matches!(kind, Kind::Quote) {
                    self.interrupt();
                }
                self.block = Some(Block::new(kind, text));
            }
            Class::Xml => self.markup(line),
            Class::Brackets(rest) => self.brackets(rest),
            Class::Header(header) => {
                self.widen_gap(Gap::Wide);
                // `Sudoku, easy` may also be the title of a grid.
                if text.contains(", ") && !text.contains(['\t', ';']) && !header.has_cell_columns()
                {
                    self.rows.push_title(text);
                }
                self.header = Some(header);
            }
            Class::Record(read) => self.put_found(vec![Found::alone(read)], text, false),
            Class::Puzzles(found) => self.put_found(found, text, true),
            Class::Row(_) | Class::Prose if self.reports_missing(text) => {}
            Class::Row(row) => {
                self.rows.push_row(line, &row);
                self.rows.release(Next::Unknown, &self.settings, &mut self.outbox);
            }
            Class::Prose => match self.outbox.suspect(text) {
                Some(error) => self.put(Err(error)),
                None => {
                    self.rows.push_title(text);
                    self.rows.release(Next::Break, &self.settings, &mut self.outbox);
                    self.missing.note(line.number, text.written(), false);
                }
            },
        }
    }

    fn widen_gap(&mut self, gap: Gap) {
        self.rows.widen_gap(gap);
        let next = if gap == Gap::Rule { Next::Unknown } else { Next::Break };
        self.rows.release(next, &self.settings, &mut self.outbox);
    }

    fn blank_line(&mut self, number: u64) {
        self.widen_gap(Gap::Blank);
        // This is how someone who is typing says that nothing follows.
        if std::mem::replace(&mut self.last_blank, number) + 1 == number && !self.rows.has_rows() {
            self.outbox.release();
        }
        self.header.take_if(|header| header.is_markdown());
    }

    /// Hands over the rows that are waiting, and returns the title below them.
    fn interrupt(&mut self) -> Option<Box<str>> {
        self.rows.interrupt(&self.settings, &mut self.outbox)
    }

    /// Reads the line if it is one of Simple Sudoku's moves, in the game above it.
    fn plays_move(&mut self, line: Span<'_>) -> bool {
        if !simple_sudoku::is_move(&line) {
            return false;
        }
        self.widen_gap(Gap::Blank);
        let game = self.outbox.saved_game().filter(|_| !self.rows.has_rows());
        let Some(played) = game.map(|game| simple_sudoku::play(line, game)) else { return false };
        played.unwrap_or_else(|error| self.put(Err(error)));
        true
    }

    /// A table's row has its own ID, and takes no title.
    fn put_found(&mut self, found: Vec<Found<'_>>, line: Span<'_>, takes_title: bool) {
        let mut title = self.interrupt().filter(|_| takes_title);
        if let Some(error) = self.missing.find(line, true) {
            self.outbox.push(Err(error));
            title = None;
        }
        for Found { read, before, after } in found {
            let id = before.map(Box::from).or(title.take()).or_else(|| after.map(Box::from));
            self.outbox.push_titled(named(read, id));
        }
        self.missing.note(line.number(), line.written(), true);
    }

    /// Gives an error if the line belongs to the list above it, but has no puzzle.
    fn reports_missing(&mut self, line: Span<'_>) -> bool {
        let Some(error) = self.missing.find(line, false) else { return false };
        self.missing.note(line.number(), line.written(), true);
        self.put(Err(error));
        true
    }

    fn put_named(&mut self, read: Parsed) {
        let title = self.interrupt();
        self.outbox.push(named(read, title));
    }

    fn markup(&mut self, line: &Line) {
        self.interrupt();
        let unfinished = self.xml.scan(line, &self.settings, &mut self.outbox);
        self.block = unfinished.map(|start| Block::new(Kind::Tag, start));
    }

    /// Reads the lists and objects on the rest of a line, and then whatever follows them.
    fn brackets(&mut self, mut rest: Span<'_>) {
        self.interrupt();
        while let Some(at) = lists::opening(rest) {
            let (start, mut nesting) = (rest.skip(at), Nesting::default());
            match nesting.scan(start) {
                Extent::Ends(length) => {
                    let found = lists::read(&Value::new(start.take(length)), &self.settings);
                    found.into_iter().for_each(|read| self.outbox.push(read));
                    rest = start.skip(length);
                }
                Extent::GoesOn => {
                    return self.block = Some(Block::new(Kind::Brackets(nesting), start));
                }
                Extent::TooDeep => return self.outbox.push(Err(too_deep(start))),
            }
        }
        if rest.trim_start_matches([' ', ',', ';']).starts_with(['#', '%', '/']) {
            return;
        }
        match one_line::find(rest, &self.settings) {
            found if !found.is_empty() => self.put_found(found, rest, true),
            _ => prose::doubt(rest).into_iter().for_each(|error| self.outbox.push(Err(error))),
        }
    }

    fn extend(&mut self, mut block: Block, line: Span<'_>) {
        match block.part(line) {
            Part::Middle => {
                block.push(line.written());
                self.block = Some(block);
            }
            Part::Last(length) => {
                block.push(line.take(length).written());
                match block.kind {
                    Kind::Tag => self.markup(&block.whole()),
                    _ => {
                        let ending = block.read(self.header.as_mut(), &self.settings);
                        self.end_block(ending);
                    }
                }
                if length < line.len() {
                    self.brackets(line.skip(length));
                }
            }
            part => {
                self.end_block(block.give_up(&part, &self.settings));
                self.line(line.number(), line.written());
            }
        }
    }

    fn end_blocks(&mut self) {
        while let Some(block) = self.block.take() {
            self.end_block(block.give_up(&Part::Outside, &self.settings));
        }
        self.leave_direct_path();
    }

    fn end_block(&mut self, Ending { found, again }: Ending) {
        found.into_iter().for_each(|read| self.put_named(read));
        if let Some((first, lines)) = again {
            (first..).zip(lines.split('\n')).for_each(|(number, line)| self.line(number, line));
        }
    }
}
