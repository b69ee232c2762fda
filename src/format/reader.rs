//! The streaming reader.

use super::Record;
use super::parser::Parser;
use super::variant::Addition;
use crate::ReadError;
use crate::sudoku::{Grid, Rules, Symbols, Variant};
use crate::text::Lines;
use std::io::Read;
use std::str::FromStr;

const LONGEST_LINE: usize = 16 << 20;

/// Reads puzzles from a stream, one [`Record`] or one error for each.
///
/// It works out the form for itself: lines, grids, spreadsheets, JSON and more.
/// After an error it goes on to the next puzzle. An input with no puzzle in it
/// gives one error. What it reads never depends on when the bytes arrive.
///
/// ```
/// use quadrille::format::Reader;
///
/// let book = "Warm-up\n1 . . .\n2 4 3 .\n. . . .\n. 1 . 2\n\nb7 1...243......1.\n";
/// let mut reader = Reader::new(book.as_bytes());
/// let first = reader.next().unwrap()?;
/// assert_eq!((first.id(), first.line()), (Some("Warm-up"), 2));
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 7, column 4: 15 cells, expected 16");
/// # Ok::<(), quadrille::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    /// The rules that were last read, and the same with the variants added.
    varied: Option<(Rules, Rules)>,
    constraints: Option<Addition>,
    has_ended: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let lines = Lines::new(input, LONGEST_LINE);
        Self { lines, parser: Parser::default(), varied: None, constraints: None, has_ended: false }
    }

    /// Gives every puzzle these rules, and so this size, rather than guessing.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.parser.settings.rules = Some(rules);
        self
    }

    /// Reads every puzzle in these symbols, rather than guessing.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        self.parser.settings.symbols = Some(symbols);
        self
    }

    /// Adds these variants to the rules of every puzzle, whatever its size.
    ///
    /// ```
    /// use quadrille::format::Reader;
    /// use quadrille::sudoku::Variant;
    ///
    /// let mut reader = Reader::new("................".as_bytes()).with_variants([Variant::Diagonal]);
    /// assert_eq!(reader.next().unwrap()?.grid().solutions().count(), 48);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    #[must_use]
    pub fn with_variants(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
        self.parser.settings.variants.extend(variants);
        self
    }

    /// Adds to every puzzle the rules and givens of `text`: a constraint string, or
    /// a puzzle in any other form. Give any [rules](Reader::with_rules) first.
    ///
    /// ```
    /// use quadrille::format::Reader;
    ///
    /// let mut reader = Reader::new("1...............".as_bytes()).with_constraints(".V~R1C1~R1C2")?;
    /// assert_eq!(reader.next().unwrap()?.grid().solutions().count(), 24);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn with_constraints(mut self, text: &str) -> Result<Self, ReadError> {
        let addition = self.constraints.insert(Addition::new(text)?);
        let rules = &mut self.parser.settings.rules;
        *rules = rules.take().or(addition.regions.clone());
        Ok(self)
    }

    /// Keeps the other columns of a table, or keys of a JSON object, for [`Record::columns`].
    ///
    /// ```
    /// use quadrille::format::Reader;
    ///
    /// let table = "id,puzzle,level\nb7,1...243......1.2,easy\n";
    /// let record = Reader::new(table.as_bytes()).keeping_columns().next().unwrap()?;
    /// assert!(record.columns().eq([("level", "easy")]));
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    #[must_use]
    pub fn keeping_columns(mut self) -> Self {
        self.parser.settings.keeps_columns = true;
        self
    }

    /// Whether the next record is at hand, so that asking for it cannot wait.
    pub fn is_ready(&self) -> bool {
        !self.parser.outbox.ready.is_empty()
    }

    fn add_rules(&mut self, mut record: Record) -> Result<Record, ReadError> {
        let line = record.line;
        if let Some(constraints) = &self.constraints {
            let locate =
                |error| ReadError::at(line, "", 0, format!("in the added constraints, {error}"));
            constraints.add_to(&mut record).map_err(locate)?;
        }
        let locate = |error| ReadError::at(line, "", 0, error);
        let read = record.grid.rules();
        let rules = match &self.varied {
            Some((last, varied)) if last == read => varied.clone(),
            _ => (self.parser.settings.variants.iter().copied())
                .try_fold(read.clone(), Rules::with_variant)
                .map_err(locate)?,
        };
        self.varied = Some((read.clone(), rules.clone()));
        record.grid = record.grid.with_rules(rules).map_err(locate)?;
        Ok(record)
    }

    fn refill(&mut self) {
        let parser = &mut self.parser;
        while parser.outbox.ready.is_empty() && !self.has_ended {
            self.has_ended = !self.lines.pump(&mut |line| match line {
                Ok((number, text)) => parser.line(number, text),
                Err(error) => parser.put(Err(error)),
            });
            if self.has_ended {
                parser.end();
            }
        }
        parser.outbox.remember_last();
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if !self.is_ready() {
            self.refill();
        }
        if self.parser.settings.variants.is_empty() && self.constraints.is_none() {
            return self.parser.outbox.ready.pop_front();
        }
        Some(self.parser.outbox.ready.pop_front()?.and_then(|record| self.add_rules(record)))
    }
}

/// Reads a text that holds exactly one puzzle.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(only_record(text)?.grid)
    }
}

pub(super) fn only_record(text: &str) -> Result<Record, ReadError> {
    let mut reader = Reader::new(text.as_bytes());
    let first = reader.next().ok_or_else(|| ReadError::new("no puzzle in the input"))??;
    match reader.next().transpose()? {
        None => Ok(first),
        Some(second) => Err(ReadError::at(second.line, "", 0, "a second puzzle, expected one")),
    }
}
