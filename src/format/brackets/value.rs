//! A string, a list or a list of lists, and the puzzle that it may be.

use crate::format::likeness::{self, LONGEST_ROW};
use crate::format::line::{Line, Span};
use crate::format::record::keyed;
use crate::format::settings::Settings;
use crate::format::{Parsed, cells, fields, one_line, row, variant};
use crate::sudoku::MIN_SIZE;
use std::ops::Range;
use std::sync::Arc;

/// A bracket, a word or a string with its quotes.
#[derive(Clone)]
pub(super) struct Token {
    pub line: Arc<Line>,
    pub range: Range<usize>,
}

impl Token {
    pub fn raw(&self) -> Span<'_> {
        self.line.all().slice(self.range.clone())
    }

    pub fn text(&self) -> Span<'_> {
        fields::unquoted(self.raw())
    }

    /// The string as it was written, with its escapes undone.
    pub fn unescaped(&self) -> String {
        serde_json::from_str(self.raw().written()).unwrap_or_else(|_| self.text().written().into())
    }

    /// Whether it is a puzzle larger than 5x5, or might be one.
    pub fn is_puzzle(&self, settings: &Settings) -> bool {
        let text = self.text();
        let packed = || text.replace("\\n", "").replace([' ', ',', '|', '/', '[', ']'], "");
        text.len() > LONGEST_ROW
            && (likeness::is_run(&text, settings)
                || (text.len() >= 81 && likeness::is_run(&packed(), settings)))
    }

    pub fn is_small_puzzle(&self, settings: &Settings) -> bool {
        likeness::is_short_run(&self.text(), settings)
    }

    fn read(&self, settings: &Settings) -> Parsed {
        if !self.raw().contains('\\') {
            return one_line::read_field(self.text(), settings);
        }
        // Escapes are rare. With them, an error points at the whole string.
        let unescaped = Line::new(self.line.number, &self.unescaped());
        one_line::read_field(unescaped.all(), settings)
            .map_err(|error| self.raw().error(error.cause()))
    }

    /// The cells of a string that is one row.
    fn cells(&self, settings: &Settings) -> Vec<Span<'_>> {
        let exact = self.raw().inside("\"", "\"").or_else(|| self.raw().inside("'", "'"));
        exact.and_then(|exact| row::spaces_as_blanks(exact, settings)).unwrap_or_else(|| {
            let words: Vec<_> = self.text().words().collect();
            // A row has at most five boxes.
            if words.len() > 5 {
                words
            } else {
                words.iter().flat_map(|word| word.characters()).collect()
            }
        })
    }
}

/// A list of scalars, and its opening bracket.
pub(super) struct List {
    pub start: Token,
    pub items: Vec<Token>,
}

impl List {
    fn texts(&self) -> Vec<Span<'_>> {
        self.items.iter().map(Token::text).collect()
    }

    /// Whether it is mostly cells, and has at least `least` items.
    pub fn has_cells(&self, least: usize) -> bool {
        self.items.len() >= least
            && likeness::are_mostly_cells(self.items.iter().map(|item| item.text().text))
    }

    pub fn packed_rows(&self) -> usize {
        self.items.iter().filter(|item| likeness::is_packed_row(&item.text())).count()
    }

    fn read(&self, settings: &Settings) -> Parsed {
        let is_packed =
            |text: Span<'_>| cells::bare(&text).len() >= MIN_SIZE && !cells::is_blank(&text);
        if self.items.len() <= LONGEST_ROW && self.items.iter().map(Token::text).any(is_packed) {
            let rows = self.items.iter().map(|row| (row.raw(), row.cells(settings)));
            return square(self.start.raw(), rows.collect(), settings);
        }
        cells::read(&self.texts(), self.start.raw(), settings)
    }
}

pub(super) enum Value {
    Scalar(Token),
    List(List),
    /// A list of lists, and its opening bracket.
    Table(Token, Vec<List>),
    /// Anything else, and the puzzles that were in it.
    Found(Vec<Parsed>),
}

impl Value {
    /// Whether it was meant as a grid, even if it is a damaged one.
    pub fn is_grid(&self, settings: &Settings) -> bool {
        match self {
            Self::Scalar(token) => token.is_puzzle(settings) || token.is_small_puzzle(settings),
            Self::List(list) => {
                list.has_cells(MIN_SIZE * MIN_SIZE) || list.packed_rows() >= MIN_SIZE - 1
            }
            Self::Table(_, rows) => {
                rows.iter().filter(|row| row.has_cells(MIN_SIZE - 1)).count() > 1
                    || rows.iter().any(|row| row.has_cells(9))
            }
            Self::Found(_) => false,
        }
    }

    pub fn text(&self) -> Option<Span<'_>> {
        if let Self::Scalar(token) = self { Some(token.text()) } else { None }
    }

    /// Whether it is more than null, or a word for nothing.
    pub fn says_something(&self) -> bool {
        self.text().is_none_or(|text| variant::says_something(&text))
    }

    pub fn into_puzzles(self, settings: &Settings) -> Vec<Parsed> {
        match self {
            Self::Found(found) => found,
            _ if self.is_grid(settings) => vec![self.read(settings)],
            Self::Scalar(token) if likeness::unknown_puzzle(token.text()).is_some() => {
                vec![token.read(settings).map_err(|_| likeness::unknown_form(token.raw()))]
            }
            _ => Vec::new(),
        }
    }

    pub fn read_with_key(&self, key: Option<&Self>, settings: &Settings) -> Parsed {
        let key = key.map(|key| |settings: &Settings| key.read(settings));
        keyed(|settings| self.read(settings), key, settings)
    }

    pub fn read(&self, settings: &Settings) -> Parsed {
        match self {
            Self::Scalar(token) => token.read(settings),
            Self::List(list) => list.read(settings),
            Self::Table(start, rows) => {
                let rows = rows.iter().map(|row| (row.start.raw(), row.texts()));
                square(start.raw(), rows.collect(), settings)
            }
            Self::Found(_) => Err(crate::ReadError::new("no puzzle here")),
        }
    }
}

/// Reads rows, each with the place where it starts.
fn square<'a>(
    start: Span<'a>,
    rows: Vec<(Span<'a>, Vec<Span<'a>>)>,
    settings: &Settings,
) -> Parsed {
    let mut widths: Vec<usize> = rows.iter().map(|(_, row)| row.len()).collect();
    widths.sort_unstable();
    let size = settings.size().or(widths.get(widths.len() / 2).copied()).unwrap_or(0);
    if let Some((place, row)) = rows.iter().find(|(_, row)| row.len() != size) {
        return Err(place.error(format!("{} cells, expected {size}", row.len())));
    }
    if rows.len() != size {
        return Err(start.error(format!("{} rows, expected {size}", rows.len())));
    }
    cells::read(&rows.into_iter().flat_map(|(_, row)| row).collect::<Vec<_>>(), start, settings)
}
