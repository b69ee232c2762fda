//! A board in box-drawing characters.

use super::drawing::{Content, Drawing};
use crate::render::Palette;
use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

/// By the walls that meet there: 1 for up, 2 for down, 4 for left and 8 for right.
const CORNERS: [&str; 16] =
    [" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];

/// Where the colour cube starts among a terminal's 256 colours. That one is black.
const CUBE: u8 = 16;

pub(super) fn draw(drawing: &Drawing, palette: Palette) -> String {
    let label_width = drawing.squares().map(|(_, _, square)| square.label.width()).max();
    let pen = Pen { drawing, palette, width: label_width.unwrap_or(0).max(1) + 2 };
    let mut text = String::new();
    for row in 0..=drawing.rows {
        text += &pen.line(row, Pen::corner, Pen::top);
        if row < drawing.rows {
            text += &pen.line(row, Pen::side, Pen::inside);
        }
    }
    text
}

struct Pen<'a> {
    drawing: &'a Drawing,
    palette: Palette,
    /// Of a square's inside.
    width: usize,
}

/// Draws one part of the square at a row and column. `None` is a gap between two
/// squares of one region, which is filled like them.
type Part<'a> = fn(&Pen<'a>, usize, usize) -> Option<String>;

impl<'a> Pen<'a> {
    fn line(&self, row: usize, narrow: Part<'a>, wide: Part<'a>) -> String {
        let mut line = String::new();
        for column in 0..=self.drawing.columns {
            line += &narrow(self, row, column).unwrap_or_else(|| self.filled(row, column, " "));
            let gap = || self.filled(row, column, &" ".repeat(self.width));
            line += &wide(self, row, column).unwrap_or_else(gap);
        }
        line.trim_end_matches(' ').to_owned() + "\n"
    }

    fn corner(&self, row: usize, column: usize) -> Option<String> {
        let walls = [
            self.drawing.has_wall_before(row.wrapping_sub(1), column),
            self.drawing.has_wall_before(row, column),
            self.drawing.has_wall_above(row, column.wrapping_sub(1)),
            self.drawing.has_wall_above(row, column),
        ];
        let index = walls.iter().rev().fold(0, |index, &wall| 2 * index + usize::from(wall));
        (index != 0).then(|| CORNERS[index].into())
    }

    fn top(&self, row: usize, column: usize) -> Option<String> {
        self.drawing.has_wall_above(row, column).then(|| "─".repeat(self.width))
    }

    fn side(&self, row: usize, column: usize) -> Option<String> {
        self.drawing.has_wall_before(row, column).then(|| "│".into())
    }

    fn inside(&self, row: usize, column: usize) -> Option<String> {
        let square = (column < self.drawing.columns).then(|| self.drawing.square(row, column))?;
        let label = match square.content {
            // Without colour, a blank hole would look like a piece with no label.
            Content::Hole => "░",
            Content::Empty => "·",
            _ => &square.label,
        };
        let room = self.width - label.width();
        let centred = format!("{}{label}{}", " ".repeat(room / 2), " ".repeat(room.div_ceil(2)));
        Some(self.filled(row, column, &centred))
    }

    /// `text` on the colour of a square, which may be just off the board.
    fn filled(&self, row: usize, column: usize, text: &str) -> String {
        let is_on_board = row < self.drawing.rows && column < self.drawing.columns;
        let colour = is_on_board.then(|| self.drawing.square(row, column).colour).flatten();
        let style = colour.map_or(Style::new(), |[red, green, blue]| {
            Ansi256Color(CUBE).on(Ansi256Color(CUBE + 36 * red + 6 * green + blue))
        });
        self.palette.paint(style, text)
    }
}
