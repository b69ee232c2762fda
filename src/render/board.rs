//! The solutions of an exact-cover problem, drawn as a board.

mod drawing;
mod svg;
mod text;

use super::Palette;
use crate::cover::{Problem, Solution, cell_named, numbered};
use drawing::{Content, Drawing};
use std::collections::HashMap;

/// The most squares in the rectangle round a board.
const MAX_SQUARES: usize = 1 << 20;

/// Layers stand side by side if that takes no more columns than this.
const MAX_ABREAST: usize = 19;

/// Why a problem cannot be drawn as a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No items are named as cells, or as rows and columns.
    #[error("there is no board to draw: no items are named like r1c2, or like r1 and c2")]
    NoCells,
    /// The cells are too far apart.
    #[error("the board is too large to draw: it spans more than {MAX_SQUARES} squares")]
    TooLarge,
}

/// Draws the solutions of a problem whose items are named as cells, like `r1c2`.
///
/// Each option is a piece, with an outline and a colour, and its other item is
/// its label. Cells like `r1c2z3` are drawn layer by layer. If no item is a cell, items like `r1` and `c2` are the rows and
/// columns, and an option that has one of each is a dot where they cross.
///
/// ```
/// use quadrille::cover::Problem;
/// use quadrille::render::Palette;
/// use quadrille::render::board::Board;
///
/// let problem: Problem = "A B r1c1 r1c2 r1c3\n A r1c1 r1c2\n B r1c3".parse()?;
/// let (board, solution) = (Board::new(&problem)?, problem.solutions().next().unwrap());
/// assert_eq!(
///     board.text(&solution, Palette::new(false)),
///     "┌───────┬───┐\n\
///      │ A   A │ B │\n\
///      └───────┴───┘\n"
/// );
/// assert!(board.svg(&[solution]).starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board<'a> {
    problem: &'a Problem,
    /// Whether cells are where an option's row and column cross.
    is_crossed: bool,
    /// The first layer, row and column.
    origin: [usize; 3],
    /// How far down and across each layer is drawn from the one before.
    step: (usize, usize),
    /// The board with nothing on it.
    bare: Drawing,
}

impl<'a> Board<'a> {
    /// Finds the board in the names of a problem's items.
    pub fn new(problem: &'a Problem) -> Result<Self, Error> {
        let names = || problem.primary_items().chain(problem.secondary_items());
        let cells: Vec<[usize; 3]> = names().filter_map(cell_named).collect();
        let is_crossed = cells.is_empty();
        let (rows, columns): (Vec<usize>, Vec<usize>) = if is_crossed {
            lines(problem, 'r').zip(lines(problem, 'c')).ok_or(Error::NoCells)?
        } else {
            cells.iter().map(|&[_, row, column]| (row, column)).unzip()
        };
        let span = |lines: &[usize]| {
            let (&first, &last) = lines.iter().min().zip(lines.iter().max())?;
            Some((first, (last - first).saturating_add(1)))
        };
        let ((top, rows), (left, columns)) =
            span(&rows).zip(span(&columns)).ok_or(Error::NoCells)?;
        let (front, layers) =
            span(&Vec::from_iter(cells.iter().map(|cell| cell[0]))).unwrap_or((0, 1));
        if layers.saturating_mul(rows).saturating_mul(columns) > MAX_SQUARES {
            return Err(Error::TooLarge);
        }
        let is_abreast = layers * (columns + 1) - 1 <= MAX_ABREAST;
        let step = if is_abreast { (0, columns + 1) } else { (rows + 1, 0) };
        let background = if is_crossed { Content::Empty } else { Content::Hole };
        let (high, wide) = (rows + (layers - 1) * step.0, columns + (layers - 1) * step.1);
        let mut bare = Drawing::new(high, wide, background);
        for (row, column) in (0..high * wide).map(|at| (at / wide, at % wide)) {
            if row % (rows + 1) == rows || column % (columns + 1) == columns {
                bare.square_mut(row, column).content = Content::Gap;
            }
        }
        let mut board = Self { problem, is_crossed, origin: [front, top, left], step, bare };
        for cell in cells {
            let (row, column) = board.place(cell);
            board.bare.square_mut(row, column).content = Content::Empty;
        }
        Ok(board)
    }

    /// The row and column in which a cell is drawn.
    fn place(&self, cell: [usize; 3]) -> (usize, usize) {
        let [layer, row, column] = std::array::from_fn(|axis| cell[axis] - self.origin[axis]);
        (row + layer * self.step.0, column + layer * self.step.1)
    }

    /// One of the problem's solutions, in box-drawing characters.
    pub fn text(&self, solution: &Solution, palette: Palette) -> String {
        text::draw(&self.lay(solution), palette)
    }

    /// One SVG document with all these solutions of the problem.
    pub fn svg(&self, solutions: &[Solution]) -> String {
        svg::document(&self.bare, solutions.iter().map(|solution| self.lay(solution)))
    }

    fn lay(&self, solution: &Solution) -> Drawing {
        let mut drawing = self.bare.clone();
        // Cells that are given one colour make one more piece, whichever options name them.
        let mut colours: HashMap<&str, usize> = HashMap::new();
        for (piece, &option) in solution.options().iter().enumerate() {
            for Mark { row, column, label, colour } in self.marks(option) {
                let next = solution.options().len() + colours.len();
                let piece = colour.map_or(piece, |name| *colours.entry(name).or_insert(next));
                let content = if self.is_crossed { Content::Dot } else { Content::Piece(piece) };
                drawing.square_mut(row, column).put(content, label);
            }
        }
        drawing.colour_pieces();
        drawing
    }

    /// What one option puts on the board.
    pub(crate) fn marks(&self, option: usize) -> Vec<Mark<'a>> {
        let names = || self.problem.option(option).map(|(name, _)| name);
        let mark = |cell: [usize; 3], label, colour| {
            let (row, column) = self.place(cell);
            Mark { row, column, label, colour }
        };
        if self.is_crossed {
            let line = |letter: char| names().find_map(|name| numbered(name, letter));
            let crossing = line('r').zip(line('c')).map(|(row, column)| [0, row, column]);
            return Vec::from_iter(crossing.map(|cell| mark(cell, "●", None)));
        }
        let label = names().find(|name| cell_named(name).is_none()).unwrap_or("");
        let entries = self.problem.option(option);
        entries
            .filter_map(|(name, colour)| {
                Some(mark(cell_named(name)?, colour.unwrap_or(label), colour))
            })
            .collect()
    }

    /// The board with nothing on it, for the trace page to draw.
    pub(crate) fn outline(&self) -> Outline {
        let (rows, columns, [_, top, left]) = (self.bare.rows, self.bare.columns, self.origin);
        let crossing = |at| format!("r{}c{}", top + at / columns, left + at % columns);
        let mut names: Vec<Option<String>> =
            (0..rows * columns).map(|at| self.is_crossed.then(|| crossing(at))).collect();
        for name in self.problem.primary_items().chain(self.problem.secondary_items()) {
            if let Some((row, column)) = cell_named(name).map(|cell| self.place(cell)) {
                names[row * columns + column] = Some(name.into());
            }
        }
        Outline { rows, columns, names, dots: self.is_crossed }
    }
}

/// What an option puts on one square. Rows and columns count from 0.
pub(crate) struct Mark<'a> {
    pub row: usize,
    pub column: usize,
    pub label: &'a str,
    pub colour: Option<&'a str>,
}

#[derive(Debug, serde::Serialize)]
pub(crate) struct Outline {
    pub rows: usize,
    pub columns: usize,
    /// Row by row, the name of each square that is part of the board.
    names: Vec<Option<String>>,
    /// Whether options are dots, rather than pieces.
    dots: bool,
}

/// The numbers of the items like `r1`, for the letter `r`, if they are the lines
/// of a board: none is skipped, and no option lies on two.
fn lines(problem: &Problem, letter: char) -> Option<Vec<usize>> {
    let names = problem.primary_items().chain(problem.secondary_items());
    let mut numbers: Vec<usize> = names.filter_map(|name| numbered(name, letter)).collect();
    numbers.sort_unstable();
    let lies_on_two = |option: usize| {
        problem.option(option).filter_map(|(name, _)| numbered(name, letter)).count() > 1
    };
    let is_unbroken = numbers.windows(2).all(|pair| pair[1] - pair[0] == 1);
    (is_unbroken && !(0..problem.option_count()).any(lies_on_two)).then_some(numbers)
}
