//! A record that runs over several lines. They are gathered until it is whole, and then read as one.

use super::addition::Addition;
use super::classify::RULES_LABEL;
use super::line::{Line, Span};
use super::programs::{MIXED_LINES, Paragraph};
use super::record::Parsed;
use super::settings::Settings;
use super::table::Header;
use super::tokens::{DEEPEST, Extent, Nesting};
use super::value::{self, Value};
use super::{field, lists, prose, row, xml};
use crate::ReadError;

const MOST_BYTES: usize = 4 << 20;
/// A quote or a tag that stays open for longer has lost its end.
const MOST_LINES_IN_FIELD: usize = 1000;

pub(super) enum Kind {
    Brackets(Nesting),
    /// An XML tag or comment.
    Tag,
    /// A table's row, with a quoted field that is still open.
    Quote,
    Paragraph(&'static Paragraph),
    /// A line of rules, and then a grid of which this many rows have come.
    Ruled(Box<(Addition, Settings)>, usize),
}

/// What a line is to the block above it.
pub(super) enum Part {
    Middle,
    /// The block ends after this many bytes of it.
    Last(usize),
    /// The block was whole without it.
    Outside,
    /// It shows that the block will never be whole.
    Breach,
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
        let before = start.line.all().take(start.start).written().rsplit('\n').next().unwrap_or("");
        let text = " ".repeat(before.chars().count()) + start.written();
        Self { kind, number: start.number(), text, lines: 1, indent: indent(before) }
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
        match &mut self.kind {
            _ if self.text.len() + line.len() > MOST_BYTES => Part::TooLong,
            Kind::Tag | Kind::Quote if self.lines >= MOST_LINES_IN_FIELD => Part::Breach,
            Kind::Brackets(nesting) => {
                // In JSON Lines, the next record starts where a key should.
                if self.lines == 1
                    && nesting.is_in_braces()
                    && line.starts_with("{\"")
                    && self.text.contains("\":")
                {
                    return Part::Breach;
                }
                match nesting.scan(line) {
                    Extent::Ends(length) => Part::Last(length),
                    Extent::GoesOn => Part::Middle,
                    Extent::TooDeep => Part::TooDeep,
                }
            }
            Kind::Tag if self.text.trim_start().starts_with("<!--") => {
                last_if(line.contains("-->"))
            }
            Kind::Tag if xml::starts(&line) && !self.text.trim_start().starts_with("<!") => {
                Part::Breach
            }
            Kind::Tag => last_if(line.contains('>')),
            Kind::Quote => last_if(line.matches('"').count() % 2 == 1),
            Kind::Paragraph(format) if (format.belongs)(line.trim().text) => Part::Middle,
            Kind::Paragraph(_) if line.trim().starts_with('#') => Part::Middle,
            Kind::Paragraph(_) => Part::Outside,
            Kind::Ruled(_, rows)
                if row::is_rule(&line) || (*rows == 0 && line.trim().is_empty()) =>
            {
                Part::Middle
            }
            Kind::Ruled(rules, rows) if row::split(line, &rules.1).is_some() => {
                *rows += 1;
                last_if(Some(*rows) == rules.1.size())
            }
            Kind::Ruled(..) => Part::Outside,
        }
    }

    /// Reads a block that is whole. `header` is that of the table that it may belong to.
    pub fn read(self, header: Option<&mut Header>, settings: &Settings) -> Ending {
        let whole = self.whole();
        let text = whole.all();
        let read = match (&self.kind, header) {
            (Kind::Brackets(_), _) => {
                return Ending {
                    found: lists::read(&Value::new(text.trim()), settings),
                    again: None,
                };
            }
            (Kind::Paragraph(format), _) => {
                let mut lines =
                    text.pieces(|c| c == '\n').filter(|line| !line.trim().starts_with('#'));
                let mixed = lines.find(|line| (format.is_whole)(line));
                Some(mixed.map_or_else(
                    || (format.read)(text, settings),
                    |line| Err(line.error(MIXED_LINES)),
                ))
            }
            (Kind::Ruled(_, 0), _) => {
                Some(field::read(text.trim().skip(RULES_LABEL.len()), settings))
            }
            (Kind::Ruled(rules, _), _) => {
                let grid = text.cut("\n").and_then(|(_, below)| field::read_lines(below, &rules.1));
                let grid = grid
                    .unwrap_or_else(|| Err(text.error("the grid below these rules is cut short")));
                Some(grid.and_then(|record| rules.0.added_to(record)))
            }
            (_, header) => match header.and_then(|header| Some((header.split(text)?, header))) {
                Some((fields, header)) if !header.hides_puzzle(&fields) => {
                    header.read(text, fields, settings).or_else(|| prose::doubt(text).map(Err))
                }
                _ => return self.give_up(&Part::Breach, settings),
            },
        };
        Ending { found: Vec::from_iter(read), again: None }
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
                return Ending {
                    found: fault("this is longer than the limit of 4 MiB"),
                    again: None,
                };
            }
            _ => return self.read(None, settings),
        };
        let rest = self.text.get(length..).map(String::from);
        Ending { found, again: rest.map(|rest| (own.all().end().number() + 1, rest)) }
    }
}

pub(super) fn too_deep(start: Span<'_>) -> ReadError {
    start.error(format!("brackets are nested deeper than the limit of {DEEPEST}"))
}
