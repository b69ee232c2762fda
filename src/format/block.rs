//! A record that runs over several lines. They are gathered until it is whole, and then read as one.

use super::addition::Addition;
use super::line::{Line, Span};
use super::programs::{self, iss, tatham};
use super::record::Parsed;
use super::settings::Settings;
use super::table::Header;
use super::tokens::{Extent, Nesting, too_deep};
use super::value::{self, Value};
use super::{grid, lists, prose, row, xml};

const MOST_BYTES: usize = 4 << 20;
/// A quote or a tag that stays open for longer has lost its end.
const MOST_LINES_IN_FIELD: usize = 1000;

pub(super) enum Kind {
    Brackets(Nesting),
    /// An XML tag or comment.
    Tag,
    /// A table's row, with a quoted field that is still open.
    Quote,
    /// A constraint string with a clause on each line.
    Clauses,
    SavedSolo,
    /// A line of rules, and then a grid to be read under these settings.
    Ruled {
        rules: Box<Addition>,
        settings: Settings,
        rows: usize,
    },
}

/// What a line is to the block above it.
pub(super) enum Part {
    Middle,
    /// The block ends after this many bytes of it.
    Last(usize),
    /// The block ends above it, whole or not.
    Outside,
    TooDeep,
    TooLong,
}

/// What came of a block.
pub(super) struct Ending {
    pub found: Vec<Parsed>,
    /// The lines that are to be read again, with the number of the first.
    pub again: Option<(u64, String)>,
}

pub(super) struct Block {
    pub kind: Kind,
    number: u64,
    /// As written. Spaces stand in for whatever was before it on its line.
    text: String,
    lines: usize,
    /// That of its first line.
    indent: usize,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

impl Block {
    /// `start` runs to the end of its line.
    pub fn new(kind: Kind, start: Span<'_>) -> Self {
        let (text, indent) = (start.in_its_column(), indent(start.place().0));
        Self { kind, number: start.number(), text, lines: 1, indent }
    }

    pub fn push(&mut self, part: &str) {
        self.text.extend(["\n", part]);
        self.lines += 1;
    }

    pub fn whole(&self) -> Line {
        Line::new(self.number, &self.text)
    }

    pub fn part(&mut self, line: Span<'_>) -> Part {
        let last_if = |is_last: bool| if is_last { Part::Last(line.len()) } else { Part::Middle };
        let (start, text) = (self.text.trim_start(), line.trim().text);
        match &mut self.kind {
            _ if self.text.len() + line.len() > MOST_BYTES => Part::TooLong,
            // In JSON Lines, the next record starts where a key should.
            Kind::Brackets(nesting)
                if self.lines == 1
                    && nesting.is_in_braces()
                    && line.starts_with("{\"")
                    && start.contains("\":") =>
            {
                Part::Outside
            }
            Kind::Brackets(nesting) => match nesting.scan(line) {
                Extent::Ends(length) => Part::Last(length),
                Extent::GoesOn => Part::Middle,
                Extent::TooDeep => Part::TooDeep,
            },
            Kind::Tag | Kind::Quote if self.lines >= MOST_LINES_IN_FIELD => Part::Outside,
            Kind::Tag if start.starts_with("<!--") => last_if(line.contains("-->")),
            Kind::Tag if start.starts_with("<!") || !xml::starts(text) => {
                last_if(line.contains('>'))
            }
            Kind::Quote => last_if(line.matches('"').count() % 2 == 1),
            Kind::Clauses | Kind::SavedSolo if text.starts_with('#') => Part::Middle,
            Kind::Clauses if iss::is_line(text) => Part::Middle,
            Kind::SavedSolo if tatham::is_saved(text) => Part::Middle,
            Kind::Ruled { rows: 0, .. } if text.is_empty() => Part::Middle,
            Kind::Ruled { .. } if row::is_rule(text) => Part::Middle,
            Kind::Ruled { settings, rows, .. } if row::split(line, settings).is_some() => {
                *rows += 1;
                last_if(Some(*rows) == settings.size())
            }
            _ => Part::Outside,
        }
    }

    /// Reads a block that is whole. `header` is that of the table that it may belong to.
    pub fn read(self, header: Option<&mut Header>, settings: &Settings) -> Ending {
        let whole = self.whole();
        let text = whole.all();
        let found = match &self.kind {
            Kind::Brackets(_) => lists::read(&Value::new(text.trim()), settings),
            Kind::Clauses => vec![iss::read(text, settings)],
            Kind::SavedSolo => {
                vec![
                    tatham::read_saved(text)
                        .and_then(|game| programs::fitted(game, text, settings)),
                ]
            }
            Kind::Ruled { rules, settings, .. } => {
                let grid = text.cut("\n").and_then(|(_, below)| grid::read_lines(below, settings));
                let missing = || Err(text.error("these rules have no grid in rows below them"));
                vec![grid.unwrap_or_else(missing).and_then(|record| rules.added_to(record))]
            }
            Kind::Tag | Kind::Quote => {
                match header.and_then(|header| Some((header.split(text)?, header))) {
                    Some((fields, header)) if !header.hides_puzzle(&fields) => {
                        let read = header.read(text, fields, settings);
                        Vec::from_iter(read.or_else(|| prose::doubt(text).map(Err)))
                    }
                    _ => return self.give_up(&Part::Outside, settings),
                }
            }
        };
        Ending { found, again: None }
    }

    /// Ends a block that has had no last line. Only its first line is surely its own, and
    /// the lines of a list that are indented further, or that close it.
    pub fn give_up(self, why: &Part, settings: &Settings) -> Ending {
        let is_own = |(at, line): &(usize, &str)| {
            let is_inside =
                indent(line) > self.indent || line.trim_start().starts_with([']', '}', ')']);
            *at == 0 || (is_inside && matches!(self.kind, Kind::Brackets(_)))
        };
        let own = self.text.split('\n').enumerate().take_while(is_own);
        let length = own.map(|(_, line)| line.len() + 1).sum::<usize>();
        let own = Line::new(self.number, &self.text[..length - 1]);
        let start = own.all().trim();
        let is_list = start.starts_with('[')
            || start.lines().next().is_some_and(|line| line.trim().ends_with(['[', '{']));
        let fault = |cause: &str| vec![Err(start.error(cause))];
        let found = match (&self.kind, why) {
            // It is a list of records, and too long to hold. They are read one by one.
            (Kind::Brackets(_), Part::TooLong) if is_list => {
                let inside = self.text.replacen(['[', '{', '('], " ", 1);
                return Ending { found: Vec::new(), again: Some((self.number, inside)) };
            }
            (Kind::Brackets(_), Part::TooDeep) => vec![Err(too_deep(start))],
            (Kind::Brackets(_), _) => {
                lists::read(&Value { span: start, kind: value::Kind::Unclosed }, settings)
            }
            (Kind::Tag, _) => fault("this tag is never closed"),
            (Kind::Quote, _) => fault("a quoted field here is never closed"),
            (_, Part::TooLong) => {
                let found = fault("this is longer than the limit of 4 MiB");
                return Ending { found, again: None };
            }
            _ => return self.read(None, settings),
        };
        let rest = self.text.get(length..).map(String::from);
        Ending { found, again: rest.map(|rest| (own.all().end().number() + 1, rest)) }
    }
}
