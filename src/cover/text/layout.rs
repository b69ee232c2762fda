//! What the readers of the layouts have in common.

use crate::ReadError;
use crate::cover::builder::{Builder, is_space};
use crate::cover::error::Error;
use crate::cover::problem::Problem;
use crate::limits::Watch;
use std::fmt::Display;

/// Reads one layout, a line at a time. It sees no blank line and no comment.
pub(super) trait Layout {
    fn add(&mut self, line: Line<'_>, watch: &Watch) -> Result<(), ReadError>;

    /// Called once, after the last line.
    fn finish(&mut self) -> Result<Draft, ReadError>;

    /// How much speaks for this layout, in lines that fitted it. When every
    /// reader fails, this decides whose fault is reported.
    fn evidence(&self) -> usize;
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_space).filter(|word| !word.is_empty())
    }

    /// A fault at `part`, which is a slice of the line.
    pub fn fault(self, part: &str, cause: impl Display) -> ReadError {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        ReadError::at(self.number, self.text, offset, cause)
    }
}

/// A line that is kept after the next has been read.
pub(super) struct KeptLine {
    number: u64,
    text: String,
}

impl KeptLine {
    pub fn new(line: Line<'_>) -> Self {
        Self { number: line.number, text: line.text.into() }
    }

    pub fn get(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }
}

pub(super) fn no_items() -> ReadError {
    ReadError::new("no items in the input")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Size {
    pub items: usize,
    pub options: usize,
}

/// A problem that is being read.
pub(super) struct Draft {
    builder: Builder,
    /// The line of each option that has no primary item.
    ignored_lines: Vec<u64>,
    /// Whether the file has another reading too.
    is_ambiguous: bool,
}

impl Draft {
    pub fn new(builder: Builder) -> Self {
        Self { builder, ignored_lines: Vec::new(), is_ambiguous: false }
    }

    /// Starts with these words of a line of items.
    pub fn with_items<'a>(
        line: Line<'a>,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<Self, ReadError> {
        let mut builder = Builder::default();
        let mut primary = true;
        for mut word in words {
            // Knuth's programs need no space after the bar.
            if let Some(name) = word.strip_prefix('|') {
                if !std::mem::take(&mut primary) {
                    return Err(line.fault(word, "the line of items has a second `|`"));
                }
                word = name;
            }
            if !word.is_empty() {
                builder.declare(word, primary).map_err(|error| line.fault(word, error))?;
            }
        }
        Ok(Self::new(builder))
    }

    pub fn add_option(
        &mut self,
        line: Line<'_>,
        items: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<(), Error> {
        let option = self.builder.add_option(items)?;
        if self.problem().is_ignored(option) {
            self.ignored_lines.push(line.number);
        }
        Ok(())
    }

    pub fn problem(&self) -> &Problem {
        self.builder.problem()
    }

    pub fn size(&self) -> Size {
        Size { items: self.problem().names.len(), options: self.problem().option_count() }
    }

    /// This reading, noting whether there is another that differs.
    pub fn or_perhaps(self, other: Option<Self>) -> Self {
        let is_ambiguous = other.is_some_and(|other| other.size() != self.size());
        Self { is_ambiguous, ..self }
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let ambiguous = self.is_ambiguous.then(|| {
            "warning: the first line is read as the names of the items; \
             if this is a 0/1 matrix, put the names of its columns above it"
                .to_owned()
        });
        let ignored = self.problem().ignored_options().zip(&self.ignored_lines);
        let ignored = ignored.map(|(option, line)| {
            let option = option + 1;
            format!("line {line}: warning: option {option} has no primary item and is ignored")
        });
        let repeats = self.problem().repeats();
        let repeated = repeats.first().map(|repeat| {
            let others = match repeats.len() - 1 {
                0 => String::new(),
                1 => ", and 1 more option is a repeat".to_owned(),
                others => format!(", and {others} more options are repeats"),
            };
            let (option, original) = (repeat.option + 1, repeat.original + 1);
            format!(
                "warning: option {option} repeats option {original}{others}; \
                 each copy makes solutions of its own"
            )
        });
        ambiguous.into_iter().chain(ignored).chain(repeated)
    }

    pub fn build(self) -> Problem {
        self.builder.build()
    }
}
