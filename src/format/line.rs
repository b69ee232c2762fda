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
    /// Unless that is the same: the line as written, and where in it each byte of
    /// `text`, and its end, came from.
    original: Option<(String, Vec<u32>)>,
    /// Where what was written has line ends.
    ends: Vec<usize>,
}

impl Line {
    pub fn new(number: u64, written: &str) -> Self {
        match written.is_ascii() {
            true => Self { number, text: written.into(), original: None, ends: line_ends(written) },
            false => Self::keeping(number, written, |_| true),
        }
    }

    /// The characters that `keeps` accepts. An error still shows the line as it was written.
    pub fn keeping(number: u64, written: &str, mut keeps: impl FnMut(char) -> bool) -> Self {
        let has_straight_quotes = written.contains('"');
        let (mut text, mut origins) = (String::new(), Vec::new());
        for (at, character) in written.char_indices().filter(|&(_, c)| keeps(c)) {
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
        Self { number, ends: line_ends(written), text, original: Some((written.into(), origins)) }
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

fn line_ends(text: &str) -> Vec<usize> {
    memchr::memchr_iter(b'\n', text.as_bytes()).collect()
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
        let (_, at) = self.line.origin(self.start);
        self.line.number + self.line.ends.partition_point(|&end| end < at) as u64
    }

    /// The line on which it starts, as written, and how many bytes of that come before it.
    pub fn place(self) -> (&'a str, usize) {
        let ((written, at), ends) = (self.line.origin(self.start), &self.line.ends);
        let (above, below) = ends.split_at((self.number() - self.line.number) as usize);
        let start = above.last().map_or(0, |end| end + 1);
        (&written[start..*below.first().unwrap_or(&written.len())], at - start)
    }

    pub fn error(self, cause: impl Display) -> ReadError {
        let (line, offset) = self.place();
        ReadError::at(self.number(), line.trim_end_matches('\r'), offset, cause)
    }

    /// As written, with spaces for whatever is before it on its line, so that columns stay true.
    pub fn in_its_column(self) -> String {
        let (line, offset) = self.place();
        " ".repeat(line[..offset].chars().count()) + self.written()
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

/// The length of the text's start, up to the first character that is not `allowed`.
pub(super) fn span_of(text: &str, allowed: impl Fn(char) -> bool) -> usize {
    text.find(|c| !allowed(c)).unwrap_or(text.len())
}

/// The length of a word that may hold any punctuation but a table's or a quotation's.
pub(super) fn word_length(text: &str) -> usize {
    span_of(text, |c| !c.is_whitespace() && !",;|\"'`<>()[]".contains(c))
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
