//! A board with a solution on it: what each square holds, and where the walls are.

use crate::text::printable;
use std::collections::{BTreeMap, HashMap};

/// A longer label is cut short, in characters.
const MAX_LABEL: usize = 6;

/// Light colours, on which black text can be read. Each is its levels of red,
/// green and blue, from 0 to 5, in the colour cube of a 256-colour terminal.
#[rustfmt::skip]
const COLOURS: [[u8; 3]; 16] = [
    [5, 2, 2], [2, 4, 5], [5, 5, 1], [2, 4, 1], [4, 3, 5], [5, 3, 0], [0, 4, 3], [5, 4, 5],
    [1, 2, 5], [4, 5, 3], [3, 2, 1], [5, 1, 4], [3, 5, 5], [3, 3, 0], [5, 4, 3], [2, 3, 3],
];

#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub rows: usize,
    pub columns: usize,
    squares: Vec<Square>,
}

#[derive(Clone, Debug)]
pub(super) struct Square {
    pub content: Content,
    /// Safe to show on a terminal.
    pub label: String,
    pub colour: Option<[u8; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// No part of the board.
    Hole,
    /// The space between two layers.
    Gap,
    Empty,
    /// Where an option's row and column cross.
    Dot,
    /// Part of the piece with this number.
    Piece(usize),
    /// Covered by this many options, as multiplicities allow.
    Shared(usize),
}

impl Square {
    pub fn put(&mut self, content: Content, label: &str) {
        self.content = match self.content {
            Content::Hole | Content::Gap | Content::Empty => content,
            Content::Piece(_) if self.content == content => content,
            Content::Dot | Content::Piece(_) => Content::Shared(2),
            Content::Shared(options) => Content::Shared(options + 1),
        };
        let label = printable(label);
        self.label = match self.content {
            Content::Shared(options) => format!("×{options}"),
            _ if label.chars().count() <= MAX_LABEL => label,
            _ => label.chars().take(MAX_LABEL - 1).chain(['…']).collect(),
        };
    }
}

impl Drawing {
    pub fn new(rows: usize, columns: usize, content: Content) -> Self {
        let square = Square { content, label: String::new(), colour: None };
        Self { rows, columns, squares: vec![square; rows * columns] }
    }

    pub fn square(&self, row: usize, column: usize) -> &Square {
        &self.squares[row * self.columns + column]
    }

    pub fn square_mut(&mut self, row: usize, column: usize) -> &mut Square {
        &mut self.squares[row * self.columns + column]
    }

    /// Each square with its row and column, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (usize, usize, &Square)> {
        let squares = self.squares.iter().enumerate();
        squares.map(|(at, square)| (at / self.columns, at % self.columns, square))
    }

    /// Whether an outline runs along the top of a square, which may be just off the board.
    pub fn has_wall_above(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row.wrapping_sub(1), column)
    }

    /// Whether an outline runs along the left of a square, which may be just off the board.
    pub fn has_wall_before(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row, column.wrapping_sub(1))
    }

    /// Outlines go round pieces and round the board, but not round dots.
    fn region(&self, row: usize, column: usize) -> Content {
        if row >= self.rows || column >= self.columns {
            return Content::Hole;
        }
        match self.square(row, column).content {
            Content::Dot | Content::Shared(_) => Content::Empty,
            Content::Gap => Content::Hole,
            content => content,
        }
    }

    /// Gives the pieces the colours in turn, passing over any that a neighbour has.
    pub fn colour_pieces(&mut self) {
        let mut neighbours: BTreeMap<usize, Vec<Content>> = BTreeMap::new();
        for (row, column, square) in self.squares() {
            if let Content::Piece(piece) = square.content {
                let around = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, across)| {
                    self.region(row.wrapping_add_signed(down), column.wrapping_add_signed(across))
                });
                neighbours.entry(piece).or_default().extend(around);
            }
        }
        let mut colours: HashMap<usize, [u8; 3]> = HashMap::new();
        let colour_of = |content: Content, colours: &HashMap<usize, [u8; 3]>| match content {
            Content::Piece(piece) => colours.get(&piece).copied(),
            _ => None,
        };
        for (turn, (piece, around)) in neighbours.into_iter().enumerate() {
            let is_free = |colour: &[u8; 3]| {
                around.iter().all(|&other| colour_of(other, &colours) != Some(*colour))
            };
            let colour = |step: usize| COLOURS[(turn + step) % COLOURS.len()];
            let free = (0..COLOURS.len()).map(colour).find(is_free);
            colours.insert(piece, free.unwrap_or(colour(0)));
        }
        for square in &mut self.squares {
            square.colour = colour_of(square.content, &colours);
        }
    }
}
