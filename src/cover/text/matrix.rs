//! A matrix of 0s and 1s: a row for each option, and a column for each item.
//!
//! It is taken as spreadsheets and programs write it, with or without separators
//! and brackets. The columns are named by a line above them, or else from 1 up.

use super::layout::{Draft, KeptLine, Layout, Line, no_items};
use super::sized::sizes;
use crate::ReadError;
use crate::cover::builder::{Builder, is_space};
use crate::limits::Watch;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const COMMENTS: [&str; 5] = ["#", "//", "%", "```", "sep="];

/// What stands between a sheet's cells, in the order that they are looked for.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Default)]
pub(super) struct Matrix {
    heading: Option<KeptLine>,
    draft: Option<Draft>,
    /// The items' names, by column.
    names: Vec<String>,
    /// The row so far. Brackets may spread one over several lines.
    row: Vec<bool>,
    open_brackets: usize,
    has_begun: bool,
    evidence: usize,
}

impl Layout for Matrix {
    fn add(&mut self, line: Line<'_>, _: &Watch) -> Result<(), ReadError> {
        if COMMENTS.iter().any(|start| line.text.trim_start().starts_with(start)) {
            return Ok(());
        }
        if std::mem::replace(&mut self.has_begun, true) {
            return self.add_text(line, line.text);
        }
        let text = without_assignment(line.text);
        if !text.starts_with(OPENING) && is_heading(text) && sizes(line).is_none() {
            self.heading = Some(KeptLine::new(line));
            return Ok(());
        }
        self.add_text(line, text)
    }

    fn finish(&mut self) -> Result<Draft, ReadError> {
        if self.open_brackets > 0 {
            return Err(ReadError::new("the input ends before the matrix's closing bracket"));
        }
        self.draft.take().ok_or_else(no_items)
    }

    fn evidence(&self) -> usize {
        self.evidence
    }
}

impl Matrix {
    /// A bracket ends a row, and so does a semicolon inside brackets. So does the
    /// end of a line, unless the row has brackets of its own.
    fn add_text(&mut self, line: Line<'_>, mut text: &str) -> Result<(), ReadError> {
        loop {
            let ends_row = |c: char| {
                OPENING.contains(&c) || CLOSING.contains(&c) || (c == ';' && self.open_brackets > 0)
            };
            let (part, rest) = text.split_at(text.find(ends_row).unwrap_or(text.len()));
            self.add_cells(line, part)?;
            if !rest.is_empty() || self.open_brackets < 2 {
                self.end_row(line, part)?;
            }
            if rest.starts_with(OPENING) {
                self.open_brackets += 1;
            } else if rest.starts_with(CLOSING) {
                let fault = || line.fault(rest, "this bracket closes nothing");
                self.open_brackets = self.open_brackets.checked_sub(1).ok_or_else(fault)?;
            } else if rest.is_empty() {
                return Ok(());
            }
            text = &rest[1..];
        }
    }

    fn add_cells(&mut self, line: Line<'_>, text: &str) -> Result<(), ReadError> {
        let count = words(text).count();
        for word in words(text) {
            // Digits run together only where they are the whole row, and it has no heading.
            let stands_alone = count == 1 && self.heading.is_none();
            let cells = cells(word).filter(|cells| cells.len() == 1 || stands_alone);
            let fault =
                || line.fault(word, format_args!("a matrix has only 0 and 1, not {word:?}"));
            self.row.extend(cells.ok_or_else(fault)?);
        }
        // A blank cell would shift the rest of its row to the left.
        let separator = SEPARATORS.into_iter().find(|&separator| text.trim().contains(separator));
        if let Some(separator) = separator.filter(|_| count > 0) {
            let fields = text.trim_end_matches(' ').split_terminator(separator);
            if let Some(blank) = fields.into_iter().find(|field| field.trim().is_empty()) {
                self.evidence += 2;
                return Err(line.fault(blank, "this cell of the matrix is blank; write 0 or 1"));
            }
        }
        Ok(())
    }

    /// `last` is the row's last part.
    fn end_row(&mut self, line: Line<'_>, last: &str) -> Result<(), ReadError> {
        let row = std::mem::take(&mut self.row);
        if row.is_empty() {
            return Ok(());
        }
        let draft = match &mut self.draft {
            Some(draft) => draft,
            None => {
                let draft = self.start(row.len())?;
                self.names = draft.problem().names.clone();
                self.draft.insert(draft)
            }
        };
        // A row of one or two digits is as likely to be the names of items.
        self.evidence += if row.len() > 2 { 2 } else { 0 };
        if row.len() != self.names.len() {
            let (found, wanted) = (row.len(), self.names.len());
            let cause = format!("the matrix has {wanted} columns, but this row has {found}");
            return Err(line.fault(last, cause));
        }
        self.evidence += 1;
        let items = self.names.iter().zip(row).filter_map(|(name, one)| one.then_some(name));
        draft.add_option(line, items).map_err(|error| line.fault(last, error))
    }

    fn start(&self, columns: usize) -> Result<Draft, ReadError> {
        match self.heading.as_ref().map(KeptLine::get) {
            // Far likelier is an option that names an unknown item.
            Some(_) if columns == 1 => Err(no_items()),
            Some(heading) => Draft::with_items(heading, words(heading.text)),
            None => {
                let builder = Builder::new((1..=columns).map(|column| column.to_string()), []);
                builder.map(Draft::new).map_err(ReadError::new)
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| is_space(c) || c.is_whitespace() || ",;\"'&\\".contains(c);
    text.split(separates).filter(|word| !word.is_empty())
}

/// Names may be 0 or 1 only where they number the columns. Otherwise a first row
/// with a slip in it would pass for a heading, and be lost.
fn is_heading(text: &str) -> bool {
    let counts_from =
        |first: usize| words(text).zip(first..).all(|(word, n)| word.parse() == Ok(n));
    let is_cell = |word: &str| cells(word).is_some();
    !words(text).all(is_cell) && (!words(text).any(is_cell) || counts_from(0) || counts_from(1))
}

/// The cells in a word such as `1`, `0110`, `1.0` or `true`.
fn cells(word: &str) -> Option<smallvec::SmallVec<[bool; 8]>> {
    if word.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
        return Some(word.bytes().map(|byte| byte == b'1').collect());
    }
    let cell = match word.parse::<f64>() {
        Ok(0.0) => false,
        Ok(1.0) => true,
        _ => word.to_ascii_lowercase().parse().ok()?,
    };
    Some([cell].into_iter().collect())
}

/// A line of source code from its first bracket, past `matrix = np.array` or the like.
fn without_assignment(text: &str) -> &str {
    let value = text.split_once('=').map_or(text, |(_, value)| value).trim_start();
    let list = value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || ".!&".contains(c));
    if list.starts_with(OPENING) { list } else { text }
}
