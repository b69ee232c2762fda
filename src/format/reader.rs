//! The streaming reader.

use super::addition::Addition;
use super::parser::Parser;
use super::programs::iss;
use super::record::{Parsed, Record};
use crate::sudoku::{Grid, Rules, Solver, Symbols, Variant, Verdict};
use crate::text::{Lines, listed};
use crate::{Limits, ReadError};
use std::io::Read;
use std::str::FromStr;
use std::time::Duration;
use web_time::Instant;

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
    variants: Vec<Variant>,
    /// The rules that were last read, and the same with the variants added.
    varied: Option<(Rules, Rules)>,
    constraints: Option<Addition>,
    ignores_unread: bool,
    limits: Limits,
    solving_time: Duration,
    has_ended: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input, LONGEST_LINE),
            parser: Parser::default(),
            variants: Vec::new(),
            varied: None,
            constraints: None,
            ignores_unread: false,
            limits: Limits::new(),
            solving_time: Duration::ZERO,
            has_ended: false,
        }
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
        self.variants.extend(variants);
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
        let first =
            text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
        let addition = match first.is_some_and(iss::has_signature) {
            true => Addition::of_string(text)?,
            false => Addition::of_puzzle(&Reader::new(text.as_bytes()).ignoring_unread().only()?),
        };
        self.parser.settings = addition.settings(&self.parser.settings);
        self.constraints = Some(addition);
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

    /// Gives a puzzle that has [unread](Record::unread) parts as it is, with a warning. Otherwise
    /// it is solved, and is an error unless what was read has exactly one solution.
    ///
    /// ```
    /// use quadrille::format::Reader;
    ///
    /// let text = r#"{"puzzle": "1...............", "rules": "Knights differ."}"#;
    /// assert!(Reader::new(text.as_bytes()).next().unwrap().is_err());
    /// let record = Reader::new(text.as_bytes()).ignoring_unread().next().unwrap()?;
    /// assert_eq!(record.unread(), ["\"rules\""]);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    #[must_use]
    pub fn ignoring_unread(mut self) -> Self {
        self.ignores_unread = true;
        self
    }

    /// Bounds the solving of each puzzle that has unread parts.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// The time that such solving has taken since the last call. A timeout that is to
    /// cover all the work on the puzzle has that much less left.
    #[inline]
    pub fn take_solving_time(&mut self) -> Duration {
        std::mem::take(&mut self.solving_time)
    }

    /// Whether the next record is at hand, so that asking for it cannot wait.
    pub fn is_ready(&self) -> bool {
        !self.parser.outbox.ready.is_empty()
    }

    fn add_rules(&mut self, mut record: Record) -> Parsed {
        let line = record.line;
        if let Some(constraints) = &self.constraints {
            let locate =
                |error| ReadError::at(line, "", 0, format!("in the added constraints, {error}"));
            record = constraints.added_to(record).map_err(locate)?;
        }
        let locate = |error| ReadError::at(line, "", 0, error);
        let read = record.grid.rules();
        let rules = match &self.varied {
            Some((last, varied)) if last == read => varied.clone(),
            _ => (self.variants.iter().copied())
                .try_fold(read.clone(), Rules::with_variant)
                .map_err(locate)?,
        };
        self.varied = Some((read.clone(), rules.clone()));
        record.replace_grid(record.grid.clone().with_rules(rules).map_err(locate)?);
        Ok(record)
    }

    /// More rules can only take solutions away. So if the rest has just one, that is the
    /// answer, and any other verdict on the rest says nothing of the puzzle.
    fn answer_for_unread(&mut self, mut record: Record) -> Parsed {
        if record.unread().is_empty() {
            return Ok(record);
        }
        let parts = format!("not read, and may hold rules: {}", listed(record.unread()));
        let solve = || Solver::new().with_limits(self.limits.clone()).check(&record.grid);
        let began = Instant::now();
        let verdict = (!self.ignores_unread).then(solve);
        self.solving_time += began.elapsed();
        let rest = match verdict {
            None | Some(Verdict::Unique(_)) => {
                record.extras().warnings.push(parts);
                return Ok(record);
            }
            Some(Verdict::None) => "has no solution",
            Some(Verdict::Multiple(_)) => "has several solutions",
            Some(_) => "was not settled in time",
        };
        let cause = format!("{parts}; the rest {rest} (--ignore-unread asks about the rest alone)");
        Err(ReadError::at(record.line, "", 0, cause).named(record.id))
    }

    fn only(mut self) -> Parsed {
        let first = self.next().ok_or_else(|| ReadError::new("no puzzle in the input"))??;
        match self.next().transpose()? {
            None => Ok(first),
            Some(second) => Err(ReadError::at(second.line, "", 0, "a second puzzle, expected one")),
        }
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
        let ready = &mut self.parser.outbox.ready;
        let is_whole = ready.front()?.as_ref().is_ok_and(|record| record.unread().is_empty());
        if is_whole && self.variants.is_empty() && self.constraints.is_none() {
            return ready.pop_front();
        }
        let read = ready.pop_front()?.and_then(|record| self.add_rules(record));
        Some(read.and_then(|record| self.answer_for_unread(record)))
    }
}

/// Reads a text that holds exactly one puzzle.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(only_record(text)?.grid)
    }
}

pub(super) fn only_record(text: &str) -> Parsed {
    Reader::new(text.as_bytes()).only()
}
