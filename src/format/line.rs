//! A line of input in plain characters, and pieces of it that know their place.

use crate::ReadError;
use std::fmt::Display;
use std::ops::{Deref, Range};

/// A line, or the lines of one long record.
#[derive(Clone)]
pub(super) struct Line {
    pub number: u64,
    /// The line with its look-alike characters replaced by ASCII.
    pub text: String,
    /// Unless it was ASCII: the line as written, and where in it each byte of
    /// `text`, and its end, came from.
    original: Option<(String, Vec<u32>)>,
    /// Where `text` has line ends.
    ends: Vec<usize>,
}

impl Line {
    pub fn new(number: u64, written: &str) -> Self {
        let ends = |text: &str| memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        if written.is_ascii() {
            return Self { number, text: written.into(), original: None, ends: ends(written) };
        }
        let has_straight_quotes = written.contains('"');
        let (mut text, mut origins) = (String::new(), Vec::new());
        for (at, character) in written.char_indices() {
            match character {
                '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {}
                // Word processors make this of three blanks.
                '…' => text.push_str("..."),
                // Then these are inside a string, and must not end it.
                '“' | '”' if has_straight_quotes => text.push(character),
                _ => text.push(plain(character)),
            }
            origins.resize(text.len(), at as u32);
        }
        origins.push(written.len() as u32);
        Self { number, ends: ends(&text), text, original: Some((written.into(), origins)) }
    }

    pub fn all(&self) -> Span<'_> {
        Span { line: self, start: 0, text: &self.text }
    }

    /// The text from byte `offset` of what was written.
    pub fn after_written(&self, offset: usize) -> Span<'_> {
        let origins = self.original.as_ref().map(|(_, origins)| origins);
        let at = origins.map(|origins| origins.partition_point(|&at| (at as usize) < offset));
        self.all().skip(at.unwrap_or(offset))
    }

    /// The line as it was written, and the place in that of byte `offset` of the text.
    fn origin(&self, offset: usize) -> (&str, usize) {
        match &self.original {
            Some((written, origins)) => (written, origins[offset] as usize),
            None => (&self.text, offset),
        }
    }
}

/// A piece of a line. It is used as a string, and an error can point at it.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub line: &'a Line,
    pub start: usize,
    pub text: &'a str,
}

impl Deref for Span<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl<'a> Span<'a> {
    /// Its bytes in the line.
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.len()
    }

    /// The number of the line on which it starts.
    pub fn number(self) -> u64 {
        self.line.number + self.line.ends.partition_point(|&end| end < self.start) as u64
    }

    pub fn error(self, cause: impl Display) -> ReadError {
        let (all, ends) = (self.line.all(), &self.line.ends);
        let above = (self.number() - self.line.number) as usize;
        let start = ends[..above].last().map_or(0, |end| end + 1);
        let whole = all.slice(start..ends.get(above).copied().unwrap_or(all.len()));
        let offset = all.slice(start..self.start).written().len();
        ReadError::at(self.number(), whole.written(), offset, cause)
    }

    /// Its text before look-alike characters were replaced.
    pub fn written(self) -> &'a str {
        let (written, start) = self.line.origin(self.start);
        &written[start..self.line.origin(self.range().end).1]
    }

    pub fn slice(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range], ..self }
    }

    /// The first `length` bytes.
    pub fn take(self, length: usize) -> Self {
        self.slice(0..length)
    }

    /// All but the first `length` bytes.
    pub fn skip(self, length: usize) -> Self {
        self.slice(length..self.len())
    }

    /// The empty span just past this one.
    pub fn end(self) -> Self {
        self.skip(self.len())
    }

    pub fn trim(self) -> Self {
        self.trim_by(char::is_whitespace)
    }

    pub fn trim_by(self, is_margin: impl Fn(char) -> bool + Copy) -> Self {
        let rest = self.skip(self.len() - self.trim_start_matches(is_margin).len());
        rest.trim_end_by(is_margin)
    }

    pub fn trim_end_by(self, is_margin: impl Fn(char) -> bool) -> Self {
        self.take(self.trim_end_matches(is_margin).len())
    }

    /// What stands between `open` and `close`, if it starts and ends with them.
    pub fn inside(self, open: &str, close: &str) -> Option<Self> {
        let length = self.strip_prefix(open)?.strip_suffix(close)?.len();
        Some(self.skip(open.len()).take(length))
    }

    /// A field without its margins and quotes.
    pub fn unquoted(self) -> Self {
        // `="007"` is how a spreadsheet is told to keep the zeros.
        let quotes = [("\"", "\""), ("'", "'"), ("=\"", "\"")];
        let inside = quotes.iter().find_map(|(open, close)| self.trim().inside(open, close));
        inside.unwrap_or(self).trim()
    }

    /// What stands on each side of the first `mark`.
    pub fn cut(self, mark: &str) -> Option<(Self, Self)> {
        self.find(mark).map(|at| (self.take(at), self.skip(at + mark.len())))
    }

    /// The pieces between ASCII separators, empty ones too.
    pub fn pieces(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.text.split(move |c: char| c.is_ascii() && is_separator(c)).map(move |piece| {
            let span = self.skip(start).take(piece.len());
            start += piece.len() + 1;
            span
        })
    }

    /// The pieces between white space.
    pub fn words(self) -> impl Iterator<Item = Self> {
        self.pieces(char::is_whitespace).filter(|word| !word.is_empty())
    }

    pub fn characters(self) -> impl Iterator<Item = Self> {
        self.text.char_indices().map(move |(at, c)| self.slice(at..at + c.len_utf8()))
    }
}

/// The ASCII character that does the same job. A heavy bar becomes `!`, so that
/// a frame round every cell still shows its boxes.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '○' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┆' | '┊' | '╎' | '¦' => '|',
        '┃' | '║' | '┇' | '┋' | '╏' | '‖' => '!',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        '\t' | '\n' => character,
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
