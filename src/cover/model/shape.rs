//! A set of squares: a board, or a piece.

use super::{Error, MAX_ENTRIES, picture};
use crate::ReadError;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// A square, counted from 0. It prints as its item's name, which counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Square {
    pub row: usize,
    pub column: usize,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A board to tile. It is parsed from rows and columns, as in `6x10`, or from a
/// picture in which `#` is a square and `.` is none.
///
/// ```
/// use quadrille::cover::model::Shape;
///
/// assert_eq!("2x3".parse::<Shape>()?, "###\n###".parse()?);
/// assert_eq!("###\n#.#\n###".parse::<Shape>()?.area(), 8);
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// In reading order, pushed up against row 0 and column 0.
    squares: Vec<Square>,
}

impl Shape {
    /// A board with no holes.
    pub fn rectangle(rows: usize, columns: usize) -> Result<Self, Error> {
        super::check_size(rows.saturating_mul(columns))?;
        let row = |row: usize| (0..columns).map(move |column| Square { row, column });
        Ok(Self { squares: (0..rows).flat_map(row).collect() })
    }

    /// Reads a picture of `#` and `.`.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        let mut pictures = picture::read(input)?.into_iter();
        let board = pictures.next().expect("input without a picture is refused");
        if let Some(heading) = &board.heading {
            let stray = heading.text.find(|c| !picture::is_drawn(c)).unwrap_or(0);
            return Err(heading.fault(stray, picture::WHAT_IS_DRAWN));
        }
        if let Some(second) = pictures.next() {
            let cause = "a board is one picture; draw an empty row with `.`";
            return Err(second.heading.as_ref().unwrap_or(&second.first_row).fault(0, cause));
        }
        Ok(board.shape)
    }

    /// How many squares there are.
    pub fn area(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn new(mut squares: Vec<Square>) -> Self {
        let top = squares.iter().map(|square| square.row).min().unwrap_or(0);
        let left = squares.iter().map(|square| square.column).min().unwrap_or(0);
        for square in &mut squares {
            *square = Square { row: square.row - top, column: square.column - left };
        }
        squares.sort_unstable();
        Self { squares }
    }

    pub(super) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        self.squares.binary_search(&square).is_ok()
    }

    /// The different shapes that turning and flipping make of this one.
    pub(super) fn orientations(&self) -> Vec<Self> {
        let mut different: Vec<Self> = Vec::new();
        let mut shape = self.clone();
        // Two mirrors at 45 degrees, used in turn, give all eight symmetries.
        for step in 0..8 {
            if !different.contains(&shape) {
                different.push(shape.clone());
            }
            let mirror = |&Square { row, column }: &Square| match step % 2 {
                0 => Square { row: column, column: row },
                _ => Square { row, column: usize::MAX - column },
            };
            shape = Self::new(shape.squares.iter().map(mirror).collect());
        }
        different
    }

    /// Whether steps across the squares' edges lead from any one to any other.
    pub(super) fn is_connected(&self) -> bool {
        let mut reached = vec![false; self.area()];
        let mut frontier = vec![self.squares[0]];
        while let Some(square) = frontier.pop() {
            if let Ok(at) = self.squares.binary_search(&square)
                && !std::mem::replace(&mut reached[at], true)
            {
                frontier.extend([(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, across)| Square {
                    row: square.row.wrapping_add_signed(down),
                    column: square.column.wrapping_add_signed(across),
                }));
            }
        }
        !reached.contains(&false)
    }
}

impl FromStr for Shape {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.contains(['#', '\n']) {
            return Self::read(text.as_bytes());
        }
        let length = |digits: &str| {
            let digits = digits.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(MAX_ENTRIES + 1))
        };
        let sides = text.split_once(['x', 'X', '×']);
        match sides.and_then(|(rows, columns)| length(rows).zip(length(columns))) {
            Some((rows, columns)) => Self::rectangle(rows, columns).map_err(ReadError::new),
            None => Err(ReadError::new("a board is a size such as 6x10, or a picture of # and .")),
        }
    }
}
