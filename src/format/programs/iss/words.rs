//! Cutting a constraint string into clauses and words, each with its place.

use crate::ReadError;
use crate::sudoku::{Cell, Variant};
use std::fmt::Display;

/// Messages quote at most this many characters of a word.
const QUOTED: usize = 30;

/// The variants, each as the string spells it. Both diagonals are spelled one by one.
pub(super) const VARIANTS: [(Variant, &str); 6] = [
    (Variant::FallingDiagonal, "Diagonal~-1"),
    (Variant::RisingDiagonal, "Diagonal~1"),
    (Variant::Windoku, "Windoku"),
    (Variant::Disjoint, "DisjointSets"),
    (Variant::AntiKnight, "AntiKnight"),
    (Variant::AntiKing, "AntiKing"),
];

/// A string without its white space and comments.
pub(super) struct Source<'a> {
    original: &'a str,
    first_line: u64,
    text: String,
}

/// What is wrong, and where in the source's own text.
pub(super) struct Fault {
    at: usize,
    cause: String,
}

impl Fault {
    pub fn at_start(cause: impl Display) -> Self {
        Self { at: 0, cause: cause.to_string() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    at: usize,
}

/// One `.Name~argument~argument`.
pub(super) struct Clause<'a> {
    pub name: Word<'a>,
    pub arguments: Vec<Word<'a>>,
}

/// The characters that count, each with its line's number from 0, that line, and its offset there.
fn characters(text: &str) -> impl Iterator<Item = (char, usize, &str, usize)> {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let lines = text.lines().enumerate();
    let lines = lines.filter(move |(_, line)| !line.trim_start_matches(is_blank).starts_with('#'));
    lines.flat_map(move |(number, line)| {
        let kept = line.char_indices().filter(move |&(_, c)| !is_blank(c));
        kept.map(move |(offset, c)| (c, number, line, offset))
    })
}

impl<'a> Source<'a> {
    pub fn new(original: &'a str, first_line: u64) -> Self {
        Self { original, first_line, text: characters(original).map(|(c, ..)| c).collect() }
    }

    pub fn clauses(&self) -> Result<Vec<Clause<'_>>, Fault> {
        let whole = Word { text: &self.text, at: 0 };
        if !self.text.starts_with('.') {
            return Err(whole.fault("a constraint string starts with a dot, as in .Shape~9x9"));
        }
        let clauses = whole.split('.').filter(|clause| !clause.text.is_empty()).map(|clause| {
            let mut words = clause.split('~');
            Clause { name: words.next().unwrap_or(clause), arguments: words.collect() }
        });
        Ok(clauses.collect())
    }

    /// Finds a fault's place in the text as it was given.
    pub fn locate(&self, Fault { at, cause }: Fault) -> ReadError {
        let before = self.text[..at].chars().count();
        match characters(self.original).take(before + 1).last() {
            Some((_, number, line, offset)) => {
                ReadError::at(self.first_line + number as u64, line, offset, cause)
            }
            None => ReadError::new(cause),
        }
    }
}

impl<'a> Word<'a> {
    pub fn fault(self, cause: impl Display) -> Fault {
        Fault { at: self.at, cause: cause.to_string() }
    }

    pub fn quoted(self) -> String {
        format!("{:?}", self.text.chars().take(QUOTED).collect::<String>())
    }

    pub fn expected(self, what: impl Display) -> Fault {
        self.fault(format!("expected {what}, not {}", self.quoted()))
    }

    pub fn split(self, separator: char) -> impl Iterator<Item = Word<'a>> {
        self.text.split(separator).scan(self.at, |at, text| {
            let word = Word { text, at: *at };
            *at += text.len() + 1;
            Some(word)
        })
    }

    pub fn digit(self, size: usize) -> Result<u8, Fault> {
        let digit =
            self.text.parse().ok().filter(|&digit| (1..=size).contains(&usize::from(digit)));
        digit.ok_or_else(|| self.expected(format_args!("a digit from 1 to {size}")))
    }

    /// `R1C2`, which may lie off the grid. Row 10 is `Ra`.
    pub fn cell(self) -> Result<Cell, Fault> {
        let cell = match *self.text.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => coordinate(row).zip(coordinate(column)),
            _ => None,
        };
        let cell = cell.map(|(row, column)| Cell::new(row, column));
        cell.ok_or_else(|| self.expected("a cell, such as R1C2"))
    }

    pub fn cell_within(self, size: usize) -> Result<Cell, Fault> {
        let cell = self.cell()?;
        if cell.row().max(cell.column()) >= size {
            return Err(self.fault(format!("{cell} is outside a {size}x{size} grid")));
        }
        Ok(cell)
    }

    /// The cells of row `R3` or column `C3`. Row 10 is `R10`, or `Ra`.
    pub fn line(self, size: usize) -> Result<Vec<Cell>, Fault> {
        let number = match self.text.as_bytes() {
            [_, symbol] => coordinate(*symbol),
            _ => self.text.get(1..).and_then(|number| number.parse::<usize>().ok()?.checked_sub(1)),
        };
        match (self.text.bytes().next(), number.filter(|&line| line < size)) {
            (Some(b'R' | b'r'), Some(row)) => Ok(Cell::new(row, 0).ray(0, 1, size).collect()),
            (Some(b'C' | b'c'), Some(column)) => Ok(Cell::new(0, column).ray(1, 0, size).collect()),
            _ => Err(self.expected("a row or column of the grid, such as R3 or C3")),
        }
    }

    /// The two numbers of `9x9`.
    pub fn dimensions(self) -> Result<[usize; 2], Fault> {
        let numbers: Option<Vec<usize>> = self.text.split('x').map(|n| n.parse().ok()).collect();
        let dimensions = numbers.and_then(|numbers| numbers.try_into().ok());
        dimensions.ok_or_else(|| self.expected("rows and columns, such as 9x9"))
    }
}

fn coordinate(symbol: u8) -> Option<usize> {
    (char::from(symbol).to_digit(36)? as usize).checked_sub(1)
}

impl<'a> Clause<'a> {
    /// Its arguments, if there are just so many. `form` shows them to the user.
    pub fn exactly<const COUNT: usize>(&self, form: &str) -> Result<[Word<'a>; COUNT], Fault> {
        self.arguments.as_slice().try_into().map_err(|_| self.misspelled(form))
    }

    /// Its first argument, and the rest.
    pub fn first_and_rest(&self, form: &str) -> Result<(Word<'a>, &[Word<'a>]), Fault> {
        let (first, rest) = self.arguments.split_first().ok_or_else(|| self.misspelled(form))?;
        Ok((*first, rest))
    }

    pub fn misspelled(&self, form: &str) -> Fault {
        self.name.fault(format!("{0} is written .{0}{form}", self.name.text))
    }
}
