//! The brackets, words and strings of a list in source code, and where such a list ends.

use super::line::Span;
use crate::ReadError;

const DEEPEST: usize = 64;

pub(super) fn too_deep(start: Span<'_>) -> ReadError {
    start.error(format!("brackets are nested deeper than the limit of {DEEPEST}"))
}

pub(super) fn is_opener(token: &str) -> bool {
    token.starts_with(['[', '{', '('])
}

/// Gives each bracket, `:`, `=`, word and string, and leaves out separators and comments.
pub(super) struct Tokens<'a> {
    pub rest: Span<'a>,
    /// Whether a `/*` comment is open.
    in_comment: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Span<'a>) -> Self {
        Self { rest: text, in_comment: false }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        loop {
            let rest = self.rest;
            let line_length = || rest.find('\n').unwrap_or(rest.len());
            let (length, is_token) = match rest.as_bytes() {
                [] => return None,
                _ if self.in_comment || rest.starts_with("/*") => {
                    let end = rest.find("*/");
                    self.in_comment = end.is_none();
                    (end.map_or(rest.len(), |at| at + 2), false)
                }
                [b'#' | b'%', ..] | [b'/', b'/', ..] => (line_length(), false),
                [b'\0'..=b' ' | b',' | b';' | b'|', ..] => (1, false),
                [b'[' | b'{' | b'(' | b']' | b'}' | b')' | b':' | b'=', ..] => (1, true),
                [quote @ (b'"' | b'\''), ..] => (string_length(&rest, *quote), true),
                _ => {
                    let ends_word = |byte: u8| byte <= b' ' || b"[]{}(),;:=|".contains(&byte);
                    (rest.bytes().position(ends_word).unwrap_or(rest.len()), true)
                }
            };
            self.rest = rest.skip(length);
            if is_token {
                return Some(rest.take(length));
            }
        }
    }
}

/// A string that is never closed takes the rest of its line.
fn string_length(text: &str, quote: u8) -> usize {
    let mut escaped = 0;
    for at in memchr::memchr3_iter(quote, b'\\', b'\n', text.as_bytes()) {
        match text.as_bytes()[at] {
            b'\n' => return at,
            _ if at == escaped => {}
            b'\\' => escaped = at + 1,
            _ => return at + 1,
        }
    }
    text.len()
}

/// The brackets that are open, from one line to the next.
#[derive(Default)]
pub(super) struct Nesting {
    open: Vec<u8>,
    in_comment: bool,
}

pub(super) enum Extent {
    /// The outermost bracket closes after this many bytes.
    Ends(usize),
    GoesOn,
    TooDeep,
}

impl Nesting {
    /// The first text must start with a bracket.
    pub fn scan(&mut self, text: Span<'_>) -> Extent {
        let mut tokens = Tokens { rest: text, in_comment: self.in_comment };
        for token in tokens.by_ref() {
            let first = token.as_bytes()[0];
            if let Some(kind) = b"[{(".iter().position(|&opener| opener == first) {
                self.open.push(b"]})"[kind]);
            } else if let Some(depth) = self.open.iter().rposition(|&closer| closer == first) {
                // A closing bracket also closes those inside it that were left open.
                self.open.truncate(depth);
            }
            match self.open.len() {
                0 => return Extent::Ends(token.range().end - text.start),
                1..=DEEPEST => {}
                _ => return Extent::TooDeep,
            }
        }
        self.in_comment = tokens.in_comment;
        Extent::GoesOn
    }

    pub fn is_in_braces(&self) -> bool {
        self.open.last() == Some(&b'}')
    }
}
