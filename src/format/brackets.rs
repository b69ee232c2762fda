//! JSON, JSON Lines, MiniZinc data, and lists in source code: one lenient scanner,
//! since they differ only in punctuation. It keeps a level for each open bracket.

mod level;
mod transcript;
mod value;

use super::likeness;
use super::line::{Line, Span};
use super::outbox::Outbox;
use super::settings::Settings;
use level::Level;
use std::sync::Arc;
use transcript::Transcript;
use value::{Token, Value};

const DEEPEST: usize = 64;

/// An object may yet turn out to have a puzzle of its own, but not after this many others.
const MOST_WITHHELD: usize = 100;

/// Where in the text a list or an object opens, if one does.
pub(super) fn opening(text: Span<'_>) -> Option<usize> {
    let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes()).take(8);
    let at = brackets.find(|&at| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let has_key =
            text[at..].starts_with('{') && after.bytes().take(20).any(|byte| byte == b':');
        let is_data = after
            .starts_with(|c: char| c.is_ascii_digit() || "[{(\"'-._|#/%".contains(c))
            || ["null", "None", "nan", "vec!", "<>"].iter().any(|word| after.starts_with(word))
            || has_key
            || after.is_empty();
        // `[12]` numbers a puzzle, or gives an array's length.
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let is_index = digits < 10 && after[digits..].starts_with([']', ')']);
        let is_nested = after.starts_with(['{', '[']) || (after.is_empty() && before.contains('='));
        let is_expected = match &text[at..=at] {
            "(" => before.ends_with('=') || before.ends_with("<- c") || after.starts_with('('),
            _ => {
                is_nested
                    || before.is_empty()
                    || before.ends_with(['=', '(', ':', '!', '&'])
                    || (before.ends_with(',') && before.contains('('))
            }
        };
        is_data && !is_index && is_expected
    })?;
    likeness::unknown_puzzle(text.take(at)).is_none().then_some(at)
}

#[derive(Default)]
pub(super) struct Brackets {
    stack: Vec<Level>,
    /// The last scalar. Only what follows shows whether it is a key.
    held: Option<Token>,
    /// After too deep a nesting, how many brackets are yet to close.
    skipping: usize,
    /// Whether a `/*` comment is open.
    in_comment: bool,
    transcript: Transcript,
}

impl Brackets {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Whether `line` starts a record of JSON Lines while the last is unfinished.
    fn starts_afresh(&self, line: &Line) -> bool {
        let Some(Level { start, .. }) = self.stack.first() else { return false };
        let (last, next) = (start.line.text.trim_end(), line.text.as_str());
        let both = |lead: &&str| last.starts_with(lead) && next.starts_with(lead);
        let is_record = ["{\"", "{'", "{ ", "[["].iter().any(both)
            || (both(&"[") && last.len() > 30 && !last.ends_with([',', ']', '}']));
        let is_list_of_objects =
            last.starts_with('{') && last.ends_with('[') && !next.contains("[[");
        line.number <= start.line.number + 2 && is_record && !is_list_of_objects
    }

    /// Scans the line from byte `from`, and returns what follows its last bracket.
    pub fn scan<'a>(
        &mut self,
        line: &'a Arc<Line>,
        from: usize,
        settings: &Settings,
        out: &mut Outbox,
    ) -> Span<'a> {
        if self.starts_afresh(line) {
            self.abandon(out);
        }
        if !self.is_open() {
            self.transcript.clear();
        }
        self.transcript.push(line);
        let mut rest = line.all().skip(from);
        while let Some(first) = rest.chars().next() {
            let token =
                |length: usize| Token { line: line.clone(), range: rest.take(length).range() };
            let mut length = first.len_utf8();
            match first {
                _ if self.in_comment => {
                    let end = rest.find("*/");
                    (length, self.in_comment) =
                        (end.map_or(rest.len(), |at| at + 2), end.is_none());
                }
                '#' | '%' => return rest.end(),
                '/' if rest.starts_with("//") => return rest.end(),
                '/' if rest.starts_with("/*") => (length, self.in_comment) = (2, self.is_open()),
                '[' | '{' | '(' => self.open(token(1), settings, out),
                _ if first.is_whitespace() || matches!(first, ',' | ';' | '|') => {}
                _ if !self.is_open() => match opening(rest) {
                    Some(at) => length = at,
                    None => break,
                },
                ']' | '}' | ')' => self.close(&token(1), settings, out),
                ':' | '=' => {
                    if let (Some(key), Some(level)) = (self.held.take(), self.stack.last_mut()) {
                        level.name_next(key);
                    }
                }
                _ => {
                    length = scalar_length(&rest, first);
                    self.release(settings, out);
                    self.held = Some(token(length)).filter(|_| self.skipping == 0);
                }
            }
            rest = rest.skip(length);
        }
        rest
    }

    fn release(&mut self, settings: &Settings, out: &mut Outbox) {
        if let Some(token) = self.held.take() {
            self.deliver(Value::Scalar(token), settings, out);
        }
    }

    fn open(&mut self, start: Token, settings: &Settings, out: &mut Outbox) {
        // A word that touches the bracket is a function or a type, as in `array([1, 2])`.
        let is_call = |word: &mut Token| {
            word.range.end == start.range.start
                && word.raw().starts_with(|c: char| c.is_alphabetic() || c == '&')
        };
        self.held.take_if(is_call);
        self.release(settings, out);
        if self.skipping == 0 && self.stack.len() < DEEPEST {
            if let ("{", [.., object, _, _]) = (start.raw().text, &mut self.stack[..]) {
                object.see_cell_object();
            }
            let is_ignored = self.stack.last().is_some_and(Level::ignores_next);
            return self.stack.push(Level::new(start, is_ignored));
        }
        if self.skipping == 0 && !std::mem::replace(&mut self.stack[0].is_reported, true) {
            let cause = format_args!("brackets are nested deeper than the limit of {DEEPEST}");
            out.push(Err(start.raw().error(cause)));
        }
        self.skipping += 1;
    }

    fn close(&mut self, bracket: &Token, settings: &Settings, out: &mut Outbox) {
        self.release(settings, out);
        if self.skipping > 0 {
            self.skipping -= 1;
            return;
        }
        let opener = match bracket.raw().text {
            "]" => "[",
            "}" => "{",
            _ => "(",
        };
        // A closing bracket also closes those inside it that were left open.
        let Some(depth) = self.stack.iter().rposition(|level| level.start.raw().text == opener)
        else {
            return;
        };
        while self.stack.len() > depth
            && let Some(level) = self.stack.pop()
        {
            let cells = level.cells_seen;
            let value = match level.is_fpuzzles() {
                true => Value::Found(vec![self.transcript.read_fpuzzles(
                    &level.start,
                    bracket,
                    settings,
                )]),
                false => level.finish(self.stack.last(), settings),
            };
            // Cells that were passed over add up, until they are enough to report.
            if let (Some(parent), Value::Found(found)) = (self.stack.last_mut(), &value) {
                parent.cells_seen += if found.is_empty() { cells } else { 0 };
            }
            self.deliver(value, settings, out);
        }
    }

    fn deliver(&mut self, value: Value, settings: &Settings, out: &mut Outbox) {
        let in_object = self.stack.iter().any(|level| level.is_object);
        let Some(level) = self.stack.last_mut() else {
            if let Value::List(row) = &value
                && row.has_cells(9)
                && !value.is_grid(settings)
            {
                out.push(Err(likeness::unknown_form(row.start.raw())));
            }
            return value.into_puzzles(settings).into_iter().for_each(|read| out.push(read));
        };
        level.add(value, settings);
        if !in_object || level.found.len() > MOST_WITHHELD {
            self.stack.iter_mut().for_each(|level| level.flush(out));
        }
    }

    /// Gives up on the brackets that are still open, as one error.
    pub fn abandon(&mut self, out: &mut Outbox) {
        self.stack.iter_mut().for_each(|level| level.flush(out));
        if let Some(level) = self.stack.last().filter(|_| !self.stack[0].is_reported) {
            let bracket = level.start.raw();
            out.push(Err(bracket.error(format_args!("this {} is never closed", bracket.text))));
        }
        *self = Self::default();
    }
}

/// The length of the string or word that starts the text. A string that is never
/// closed takes the rest of the line.
fn scalar_length(text: &str, first: char) -> usize {
    if !matches!(first, '"' | '\'') {
        let ends_word = |c: char| c.is_whitespace() || "[]{}(),;:=|".contains(c);
        return text.find(ends_word).unwrap_or(text.len());
    }
    let mut is_escaped = true;
    let closes = |c: char| {
        let is_plain = !std::mem::replace(&mut is_escaped, false);
        is_escaped = is_plain && c == '\\';
        is_plain && c == first
    };
    text.find(closes).map_or(text.len(), |at| at + 1)
}
