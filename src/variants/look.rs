//! How a kind of constraint looks, as data for pictures and links to draw.
//!
//! Lengths are in cells.

use crate::sudoku::cell::Cell;

pub(crate) type Colour = &'static str;

pub(crate) const INK: Colour = "#222";
pub(super) const GREY: Colour = "#cfcfcf";

/// One part of a look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    /// Through the middle of the cells.
    Line {
        colour: Colour,
        width: f64,
    },
    /// The same, and back to the first.
    Loop {
        colour: Colour,
        width: f64,
    },
    /// A thin line with a head, from a circle or pill.
    Arrow,
    /// Round each run of cells, `inset` from their edge. `dashes` are as in SVG.
    Outline {
        colour: Colour,
        inset: f64,
        dashes: &'static str,
    },
    /// Over all the cells, in a colour that the next such constraint does not have.
    Tint,
    Spot {
        at: At,
        figure: Figure,
        width: f64,
        fill: Colour,
        rim: Colour,
    },
    /// In `text`, `{}` stands for the value, `{label}` for a name that the setter gave it, `{tag}`
    /// for a letter that tells the constraint from others of its kind, and `{each}` for a cell's
    /// own number. If there is none, nothing is written.
    Text {
        at: At,
        text: &'static str,
        height: f64,
        ink: Colour,
    },
    /// Between two cells, pointing to the second.
    Sign,
    /// Four signs within a cell, pointing out of it or into it.
    Signs {
        outward: bool,
    },
    /// A small arrow outside the grid, pointing along the cells.
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum At {
    /// In the first cell.
    First,
    /// In the first and the last cell.
    Ends,
    Each,
    /// On the edge or the corner that all the cells share.
    Middle,
    /// In the top left corner of each run of cells.
    Corner,
    /// At the top of the first cell.
    Top,
    /// At the foot of each cell.
    Feet,
    /// Before the first cell, outside the grid.
    Outside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Circle,
    Square,
    Diamond,
}

/// A part of one constraint's look, with its cells and its text worked out.
pub(crate) struct Stroke<'a> {
    pub part: Part,
    pub cells: &'a [Cell],
    pub text: String,
}

impl Part {
    pub(super) const fn line(colour: Colour, width: f64) -> Self {
        Self::Line { colour, width }
    }

    pub(super) const fn circle(at: At, width: f64, fill: Colour, rim: Colour) -> Self {
        Self::Spot { at, figure: Figure::Circle, width, fill, rim }
    }

    pub(super) const fn square(at: At, width: f64, fill: Colour, rim: Colour) -> Self {
        Self::Spot { at, figure: Figure::Square, width, fill, rim }
    }

    pub(super) const fn diamond(at: At, width: f64, fill: Colour, rim: Colour) -> Self {
        Self::Spot { at, figure: Figure::Diamond, width, fill, rim }
    }

    /// The outline of a cage, whose digits differ.
    pub(super) const fn dashed(colour: Colour) -> Self {
        Self::Outline { colour, inset: 0.09, dashes: "0.08 0.06" }
    }

    /// The outline of cells whose digits may repeat.
    pub(super) const fn dotted(colour: Colour) -> Self {
        Self::Outline { colour, inset: 0.13, dashes: "0.03 0.05" }
    }

    pub(super) const fn text(at: At, text: &'static str, height: f64, ink: Colour) -> Self {
        Self::Text { at, text, height, ink }
    }

    pub(super) const fn corner(text: &'static str) -> Self {
        Self::text(At::Corner, text, 0.24, INK)
    }

    pub(super) const fn top(text: &'static str, ink: Colour) -> Self {
        Self::text(At::Top, text, 0.22, ink)
    }

    /// The cells of each copy of this part, in a constraint whose `cells` make these `runs`.
    pub(super) fn places<'a>(self, cells: &'a [Cell], runs: &[&'a [Cell]]) -> Vec<&'a [Cell]> {
        let top_left = |run: &&'a [Cell]| run.iter().min().map(std::slice::from_ref);
        match self {
            Self::Outline { .. } => runs.to_vec(),
            Self::Spot { at, .. } | Self::Text { at, .. } => match at {
                At::First | At::Top => vec![&cells[..1]],
                At::Ends => vec![&cells[..1], &cells[cells.len() - 1..]],
                At::Each | At::Feet => cells.chunks(1).collect(),
                At::Corner => runs.iter().filter_map(top_left).collect(),
                At::Middle | At::Outside => vec![cells],
            },
            _ => vec![cells],
        }
    }
}
