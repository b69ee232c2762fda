//! OpenSudoku files, and other XML that has a puzzle in an attribute or an element.

use super::line::Line;
use super::outbox::Outbox;
use super::record::{keyed, named};
use super::settings::{Role, Settings};
use super::{Parsed, likeness, one_line};
use crate::ReadError;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

/// How many lines one tag or comment may run over.
const LONGEST_TAG: usize = 1000;
const LARGEST_TAG: usize = 1 << 20;

pub(super) fn starts(text: &str) -> bool {
    let tag = text.trim_start().strip_prefix('<');
    tag.is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_alphabetic() || "?!/".contains(c)))
        && !text.contains("<http")
}

/// Parses a line at a time, so that a damaged tag spoils no other.
#[derive(Default)]
pub(super) struct Xml {
    /// Markup that is not finished yet, and the line where it starts.
    waiting: String,
    first_line: u64,
    /// What the innermost element's name says of its text.
    role: Option<Role>,
}

impl Xml {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn scan(&mut self, number: u64, text: &str, settings: &Settings, out: &mut Outbox) {
        let is_too_long =
            self.waiting.len() > LARGEST_TAG || number > self.first_line + LONGEST_TAG as u64;
        if is_too_long || (starts(text) && !self.waiting.starts_with("<!")) {
            self.abandon(out);
        }
        if !self.is_open() {
            self.first_line = number;
        }
        let markup = std::mem::take(&mut self.waiting) + text + "\n";
        let mut reader = quick_xml::Reader::from_str(&markup);
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let mut line_start = 0;
        loop {
            let at = reader.buffer_position() as usize;
            let (rest, line) = (&markup[line_start..], self.first_line);
            let place = |cause: String| {
                let text = rest.lines().next().unwrap_or("");
                ReadError::at(line, text, at.saturating_sub(line_start), cause)
            };
            let source = Source { line, place: &place, settings };
            match reader.read_event() {
                Ok(Event::Eof) => return,
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    self.role = Role::of(tag.local_name().as_ref());
                    attributes(&tag, &source).into_iter().for_each(|read| out.push(read));
                }
                Ok(Event::Text(text)) => self.text(&text.into_inner(), &source, out),
                Ok(Event::CData(text)) => self.text(&text.into_inner(), &source, out),
                Ok(_) => {}
                Err(_) => return self.waiting = markup.get(at..).unwrap_or(&markup).into(),
            }
            let end = reader.buffer_position() as usize;
            for newline in memchr::memchr_iter(b'\n', markup.as_bytes().get(at..end).unwrap_or(&[]))
            {
                (self.first_line, line_start) = (self.first_line + 1, at + newline + 1);
            }
        }
    }

    fn text(&self, text: &str, source: &Source<'_>, out: &mut Outbox) {
        let text = text.trim();
        let is_grid = likeness::is_grid(text, source.settings);
        match (self.role, out.held()) {
            _ if text.is_empty() => {}
            // Its answer key may be the next element.
            (None | Some(Role::Puzzle), _) if is_grid => match source.read(text, None) {
                Ok(puzzle) => out.hold(puzzle),
                error => out.push(error),
            },
            (Some(Role::Key), Some(puzzle)) if is_grid => {
                let (rules, symbols) = (puzzle.grid.rules().clone(), puzzle.symbols.clone());
                let same =
                    Settings { rules: Some(rules), symbols: Some(symbols), ..Settings::default() };
                puzzle.set_key(Source { settings: &same, ..*source }.read(text, None));
            }
            (Some(Role::Key | Role::Id), _) => {}
            _ => {
                if let Some(error) = out.suspect(source.line(text).all()) {
                    out.push(Err(source.moved(&error)));
                }
            }
        }
    }

    pub fn abandon(&mut self, out: &mut Outbox) {
        if let Some(line) = std::mem::take(&mut self.waiting).lines().next() {
            out.push(Err(ReadError::at(self.first_line, line, 0, "this tag is never closed")));
        }
    }
}

fn attributes(tag: &BytesStart<'_>, source: &Source<'_>) -> Option<Parsed> {
    let is_game = tag.local_name().as_ref() == "game";
    let (mut puzzle, mut key, mut id, mut unknown) = (None, None, None, None);
    for attribute in tag.html_attributes().with_checks(false) {
        let attribute = match attribute {
            Ok(attribute) => attribute,
            Err(error) => {
                return is_game.then(|| Err((source.place)(format!("broken XML: {error}"))));
            }
        };
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.unwrap_or_else(|_| attribute.value.clone());
        let is_grid = likeness::is_grid(&value, source.settings);
        match Role::of(attribute.key.as_ref()) {
            Some(Role::Id) => id = Some(value),
            Some(Role::Key) if is_grid => key = Some(value),
            Some(Role::Puzzle) if is_grid => puzzle = Some(value),
            None if is_game && attribute.key.as_ref() == "data" => puzzle = Some(value),
            None if is_grid && value.len() > 64 => puzzle = puzzle.or(Some(value)),
            _ => unknown = unknown.or_else(|| likeness::unknown_puzzle(source.line(&value).all())),
        }
    }
    let read = puzzle.map(|puzzle| source.read(&puzzle, key.as_deref()));
    let read = read.or_else(|| unknown.map(|error| Err(source.moved(&error))))?;
    Some(named(read, id.as_deref().map(Box::from)))
}

/// Where a tag or a text stands, and how to read it.
struct Source<'a> {
    line: u64,
    place: &'a dyn Fn(String) -> ReadError,
    settings: &'a Settings,
}

impl Source<'_> {
    fn line(&self, value: &str) -> Line {
        Line::new(self.line, value)
    }

    /// A value's entities have been replaced, so an error in it points at its tag or text.
    fn moved(&self, error: &ReadError) -> ReadError {
        (self.place)(error.cause().into())
    }

    fn read(&self, puzzle: &str, key: Option<&str>) -> Parsed {
        let read = |value: &str, settings: &Settings| {
            one_line::read_field(self.line(value).all(), settings)
                .map_err(|error| self.moved(&error))
        };
        let key = key.map(|key| move |settings: &Settings| read(key, settings));
        keyed(|settings| read(puzzle, settings), key, self.settings)
    }
}
