//! A fault in some input, with its place.

use std::fmt;

/// How many characters of a line are shown on each side of a fault.
const CONTEXT: usize = 100;

pub(crate) const NOT_UTF_8: &str = "some bytes are not UTF-8; save the file as UTF-8";

/// Input that could not be read: where, and why.
///
/// `{}` prints one line. `{:#}` adds the record's ID, and the line of input with a caret.
///
/// ```
/// use quadrille::sudoku::Grid;
///
/// let error = "1...\n24O.\n....\n.1.2".parse::<Grid>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// assert!(format!("{error:#}").ends_with("24O.\n    |   ^"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: String,
    place: Option<Place>,
    id: Option<Box<str>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: u64,
    column: usize,
    /// The line, ready for a terminal, and how far in its caret goes.
    excerpt: String,
    indent: usize,
}

impl ReadError {
    /// A fault of the input as a whole.
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: printable(&cause.to_string()), place: None, id: None }))
    }

    /// A fault at byte `offset` of `text`, which is line number `line`.
    pub(crate) fn at(line: u64, text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        let boundary = (0..=offset.min(text.len())).rev().find(|&at| text.is_char_boundary(at));
        let (before, after) = text.split_at(boundary.unwrap_or(0));
        let start = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
        let end = after.char_indices().nth(CONTEXT).map_or(after.len(), |(at, _)| at);
        let shown = |part: &str| printable(&part.replace('\t', " "));
        let ellipsis = |cut: bool| if cut { "…" } else { "" };

        let lead = format!("{}{}", ellipsis(start > 0), shown(&before[start..]));
        let excerpt = format!("{lead}{}{}", shown(&after[..end]), ellipsis(end < after.len()));
        let indent = unicode_width::UnicodeWidthStr::width(lead.as_str());
        let mut error = Self::new(cause);
        let needs_advice =
            excerpt.contains(char::REPLACEMENT_CHARACTER) && !error.cause().contains(NOT_UTF_8);
        error.0.place = Some(Place { line, column: before.chars().count() + 1, excerpt, indent });
        if needs_advice { error.advising(NOT_UTF_8) } else { error }
    }

    /// The same fault, in the record that has this ID.
    pub(crate) fn named(mut self, id: Option<Box<str>>) -> Self {
        self.0.id = id;
        self
    }

    /// The same fault, with what it is about put before its cause.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.cause = format!("{subject}: {}", self.0.cause);
        self
    }

    /// The same fault, with a word on how to mend it.
    pub(crate) fn advising(mut self, advice: impl fmt::Display) -> Self {
        self.0.cause = format!("{}; {advice}", self.0.cause);
        self
    }

    /// The ID or title of the record that could not be read, as the input had it.
    pub fn id(&self) -> Option<&str> {
        self.0.id.as_deref()
    }

    /// What is wrong, in words that are safe to show on a terminal.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The line, from 1. `None` for a fault of the whole input.
    pub fn line(&self) -> Option<u64> {
        Some(self.0.place.as_ref()?.line)
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        Some(self.0.place.as_ref()?.column)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Place { line, column, excerpt, indent }) = &self.0.place else {
            return f.write_str(self.cause());
        };
        write!(f, "line {line}, column {column}: {}", self.cause())?;
        if let Some(id) = self.id().filter(|_| f.alternate()) {
            write!(f, " (in {})", printable(&id.chars().take(CONTEXT).collect::<String>()))?;
        }
        if f.alternate() && !excerpt.is_empty() {
            write!(f, "\n    | {excerpt}\n    | {:indent$}^", "")?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {}

/// Escapes the characters that a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || reorders(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
