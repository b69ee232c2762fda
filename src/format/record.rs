//! One puzzle as it was read.

use super::layout::Layout;
use super::settings::Settings;
use crate::ReadError;
use crate::sudoku::{Cell, Error, Grid, Symbols};
use crate::text::NOT_UTF_8;
use crate::variants::condition::Condition;

/// A puzzle, or the reason why it could not be read.
pub(super) type Parsed = Result<Record, ReadError>;

/// A puzzle, with where it was and what came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) grid: Grid,
    pub(crate) line: u64,
    pub(crate) id: Option<Box<str>>,
    pub(crate) symbols: Symbols,
    pub(crate) layout: Layout,
    pub(crate) extras: Option<Box<Extras>>,
}

/// What few records have. It is boxed, so that the rest stay small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    pub key: Option<Result<Grid, ReadError>>,
    pub entries: Option<Grid>,
    pub columns: Vec<(String, String)>,
    pub warnings: Vec<String>,
    pub unread: Vec<String>,
}

impl Record {
    /// A puzzle on one line, in the usual symbols, with nothing round it.
    #[inline]
    pub(crate) fn bare(grid: Grid, line: u64) -> Self {
        let symbols = Symbols::default();
        Self { grid, line, id: None, symbols, layout: Layout::Line, extras: None }
    }

    /// A record for a puzzle that was made rather than read, as if it stood on `line`.
    pub fn new(grid: Grid, symbols: Symbols, line: u64) -> Self {
        Self { symbols, ..Self::bare(grid, line) }
    }

    /// Another grid, such as a solution, under this record's name and in its symbols.
    #[must_use]
    pub fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, ..self.clone() }
    }

    /// The same puzzle with this ID or title.
    #[must_use]
    pub(crate) fn with_id(self, id: &str) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// The same puzzle with this answer key.
    #[must_use]
    pub(crate) fn with_key(mut self, key: Grid) -> Self {
        self.extras().key = Some(Ok(key));
        self
    }

    /// The puzzle.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its ID, number or title, just as the input had it.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The answer key that came with it, which may be wrong.
    pub fn key(&self) -> Option<&Grid> {
        self.extras.as_ref()?.key.as_ref()?.as_ref().ok()
    }

    /// Why the answer key could not be read. That does not spoil the puzzle.
    pub fn key_error(&self) -> Option<&ReadError> {
        self.extras.as_ref()?.key.as_ref()?.as_ref().err()
    }

    /// In a saved game, the digits that the player has put in, which may be wrong.
    /// They are not in [`grid`](Self::grid), which has the givens alone.
    ///
    /// ```
    /// use quadrille::format::Reader;
    ///
    /// let game = "[Puzzle]\n1...\n243.\n....\n.1.2\n[State]\n13..\n243.\n....\n.1.2\n";
    /// let record = Reader::new(game.as_bytes()).next().unwrap()?;
    /// assert_eq!(record.entries().unwrap().to_string(), ".3..............");
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn entries(&self) -> Option<&Grid> {
        self.extras.as_ref()?.entries.as_ref()
    }

    /// The name and value of each column of its table, or key of its JSON object, that
    /// says nothing of the puzzle. There are none unless the reader is
    /// [`keeping_columns`](super::Reader::keeping_columns).
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        let columns = self.extras.iter().flat_map(|extras| &extras.columns);
        columns.map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// What a person should know of how it was read, such as that it has [unread](Self::unread) parts.
    pub fn warnings(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.warnings)
    }

    /// Its parts that may hold rules and were not read, such as "the text of the rules".
    pub fn unread(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.unread)
    }

    /// The symbols that it was written in.
    #[inline]
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// How it was laid out, so that its answer can look the same.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// This grid's digits and pencil marks as a player's entries in `puzzle`, in its symbols and rules.
    pub fn as_entries_in(&self, puzzle: &Self) -> Result<Grid, Error> {
        let (size, other) = (puzzle.grid.size(), self.grid.size());
        if size != other {
            return Err(Error(format!("the grid is {other}x{other}; the puzzle is {size}x{size}")));
        }
        let mut entries = Grid::empty(puzzle.grid.rules().clone());
        let translated = |cell: Cell, digit: u8| {
            let symbol = self.symbols.text(digit);
            let same = (self.symbols.own == puzzle.symbols.own).then_some(digit);
            same.or_else(|| puzzle.symbols.digit_named(&symbol, size)).ok_or_else(|| {
                Error(format!("{symbol} at {cell} is not one of the puzzle's digits"))
            })
        };
        for entry in self.grid.givens().chain(self.entries().into_iter().flat_map(Grid::givens)) {
            entries.set(entry.cell(), Some(translated(entry.cell(), entry.digit())?))?;
        }
        for cell in self.grid.blanks().map(|blank| self.grid.cell(blank)) {
            let Some(marks) = self.grid.pencil_marks(cell) else { continue };
            let marks = marks.into_iter().map(|digit| translated(cell, digit));
            entries.set_pencil_marks(cell, marks.collect::<Result<Vec<u8>, Error>>()?)?;
        }
        // A constraint string spells pencil marks that are all odd or all even as a constraint.
        let (own, theirs) = (self.grid.rules(), puzzle.grid.rules().constraints());
        for (constraint, meaning) in own.constraints().iter().zip(own.meanings()) {
            if let [Condition::Digits { cell, digits }] = meaning.0[..]
                && !theirs.contains(constraint)
            {
                entries.restrict(cell, digits);
            }
        }
        Ok(entries)
    }

    /// Whether a grid is a right answer to this puzzle, and so no puzzle itself.
    pub(super) fn is_solved_by(&self, key: &Grid) -> bool {
        key.rules() == self.grid.rules()
            && *key != self.grid
            && key.blanks().next().is_none()
            && key.candidates().is_some()
            && self.grid.filled().all(|cell| key.digits[cell] == self.grid.digits[cell])
    }

    /// What to read its answer key under.
    pub(super) fn settings(&self) -> Settings {
        let (rules, symbols) = (Some(self.grid.rules().clone()), Some(self.symbols.clone()));
        Settings { rules, symbols, ..Settings::default() }
    }

    pub(super) fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// Notes what the player put in a cell. 0 erases it.
    pub(super) fn enter(&mut self, cell: usize, digit: u8) {
        if digit != 0 || self.entries().is_some() {
            let rules = self.grid.rules().clone();
            self.extras().entries.get_or_insert_with(|| Grid::empty(rules)).digits[cell] = digit;
        }
    }

    /// Puts in the same puzzle under more rules, which its key and entries then have too.
    pub(super) fn replace_grid(&mut self, grid: Grid) {
        if let Some(Extras { key, entries, .. }) = self.extras.as_deref_mut() {
            for other in key.iter_mut().flatten().chain(entries) {
                *other = Grid::from_parts(grid.rules().clone(), other.digits.clone());
            }
        }
        self.grid = grid;
    }

    pub(super) fn set_key(&mut self, key: Parsed) {
        self.extras().key =
            Some(key.map(|key| key.grid).map_err(|error| error.about("answer key")));
    }
}

/// Gives a record an ID, if there is one, whether or not the record could be read.
pub(super) fn named(read: Parsed, id: Option<Box<str>>) -> Parsed {
    match read {
        _ if id.is_none() => read,
        Ok(mut record) => {
            if id.as_ref().is_some_and(|id| id.contains(char::REPLACEMENT_CHARACTER)) {
                record.extras().warnings.push(format!("in the ID, {NOT_UTF_8}"));
            }
            Ok(Record { id, ..record })
        }
        Err(error) => Err(error.named(id)),
    }
}

/// Reads a puzzle and its answer key under the same rules and alphabet.
pub(super) fn keyed(
    read_puzzle: impl Fn(&Settings) -> Parsed,
    read_key: Option<impl Fn(&Settings) -> Parsed>,
    settings: &Settings,
) -> Parsed {
    let puzzle = read_puzzle(settings);
    let Some(read_key) = read_key else { return puzzle };
    let in_symbols = |symbols| Settings { symbols: Some(symbols), ..settings.clone() };
    // A key uses every symbol, so it shows a large alphabet better than the puzzle can.
    let mut puzzle = if settings.symbols.is_none()
        && !puzzle.as_ref().is_ok_and(|record| record.grid.size() <= 9)
        && let Ok(key) = read_key(settings)
        && let Ok(better) = read_puzzle(&in_symbols(key.symbols))
    {
        better
    } else {
        puzzle?
    };
    puzzle.set_key(read_key(&puzzle.settings()));
    Ok(puzzle)
}
