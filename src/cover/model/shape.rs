//! A set of squares: a board, or a piece.

use super::picture;
use super::square::{Square, Symmetry, pushed_up};
use crate::ReadError;
use crate::cover::error::{Error, MAX_ENTRIES, check_size};
use std::io::Read;
use std::str::FromStr;

/// A board to tile. It is parsed from rows and columns, as in `6x10`; from layers,
/// rows and columns, as in `3x4x5`; or from a picture in which `#` is a square, `.` is
/// none, and a line of `-` starts the next layer.
///
/// ```
/// use quadrille::cover::model::Shape;
///
/// assert_eq!("2x3".parse::<Shape>()?, "###\n###".parse()?);
/// assert_eq!("2x1x2".parse::<Shape>()?, "##\n--\n##".parse()?);
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// In reading order, pushed up against layer 0, row 0 and column 0.
    squares: Vec<Square>,
}

impl Shape {
    /// A box with no holes.
    fn cuboid(layers: usize, rows: usize, columns: usize) -> Result<Self, Error> {
        let volume = layers.saturating_mul(rows).saturating_mul(columns);
        check_size(volume)?;
        let square = |at: usize| [at / columns / rows, at / columns % rows, at % columns];
        Ok(Self { squares: (0..volume).map(square).collect() })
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
            let cause =
                "a board is one picture; draw an empty row with `.`, and part layers with `---`";
            return Err(second.heading.as_ref().unwrap_or(&second.first_row).fault(0, cause));
        }
        Ok(Self::new(board.squares))
    }

    /// How many squares there are.
    pub(super) fn area(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn new(squares: Vec<Square>) -> Self {
        let mut squares = pushed_up(squares);
        squares.sort_unstable();
        Self { squares }
    }

    pub(super) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// A square's place in reading order, if the shape has it.
    pub(super) fn number_of(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    pub(super) fn is_flat(&self) -> bool {
        self.squares.last().is_none_or(|&[layer, ..]| layer == 0)
    }

    /// The different shapes that turning makes of this one. Turning over a flat piece
    /// gives its mirror image, but no turn gives that of a solid one.
    pub(super) fn orientations(&self, is_one_sided: bool) -> Vec<Self> {
        let is_allowed =
            |turn: &Symmetry| turn.is_turn() && (!is_one_sided || turn.keeps_face_up());
        let mut different: Vec<Self> = Vec::new();
        for turn in Symmetry::all().filter(is_allowed) {
            let shape = Self::new(turn.images(&self.squares));
            if !different.contains(&shape) {
                different.push(shape);
            }
        }
        different
    }

    /// Whether steps across the squares' edges lead from any one to any other.
    pub(super) fn is_connected(&self) -> bool {
        let mut reached = vec![false; self.area()];
        let mut frontier = vec![self.squares[0]];
        while let Some(square) = frontier.pop() {
            if let Some(at) = self.number_of(square)
                && !std::mem::replace(&mut reached[at], true)
            {
                for (axis, step) in (0..3).flat_map(|axis| [(axis, -1), (axis, 1)]) {
                    let mut next = square;
                    next[axis] = next[axis].wrapping_add_signed(step);
                    frontier.push(next);
                }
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
        let sides: Option<Vec<usize>> = text.split(['x', 'X', '×']).map(length).collect();
        match sides.as_deref() {
            Some(&[rows, columns]) => Self::cuboid(1, rows, columns).map_err(ReadError::new),
            Some(&[layers, rows, columns]) => {
                Self::cuboid(layers, rows, columns).map_err(ReadError::new)
            }
            _ => Err(ReadError::new(
                "a board is a size such as 6x10 or 3x4x5, or a picture of # and .",
            )),
        }
    }
}
