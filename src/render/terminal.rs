//! Grids and text for a terminal.

use crate::format::{Symbols, write};
use crate::sudoku::Grid;
use anstyle::{AnsiColor, Style};

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
/// A digit that was worked out, not given.
pub(crate) const FOUND: Style = AnsiColor::Cyan.on_default();
/// A cell that the text is about.
pub(crate) const MARKED: Style = AnsiColor::Yellow.on_default().bold().invert();
pub(crate) const WRONG: Style = AnsiColor::Red.on_default().bold().invert();

/// Applies styles, or leaves text plain where there is no colour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub colour: bool,
}

impl Palette {
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// `grid` in a frame, with the givens of `puzzle` set apart, and any cell for
    /// which `mark` has a style in that style.
    pub fn grid(
        self,
        puzzle: &Grid,
        grid: &Grid,
        symbols: &Symbols,
        mark: &dyn Fn(usize) -> Option<Style>,
    ) -> String {
        write::framed(grid, symbols, &|cell, text| {
            let usual = match (puzzle.digits()[cell], grid.digits()[cell]) {
                (_, 0) => FAINT,
                (0, _) => FOUND,
                _ => STRONG,
            };
            self.paint(mark(cell).unwrap_or(usual), text)
        })
    }

    /// A puzzle whose marks matter: without colour, marked cells are underlined.
    pub fn marked_grid(
        self,
        puzzle: &Grid,
        symbols: &Symbols,
        mark: &dyn Fn(usize) -> Option<Style>,
    ) -> String {
        if self.colour {
            return self.grid(puzzle, puzzle, symbols, mark);
        }
        // A combining underline takes up no column, so the frame stays square.
        let underlined = |text: &str| format!("{text}\u{332}");
        write::framed(puzzle, symbols, &|cell, text| {
            mark(cell).map_or_else(|| text.into(), |_| underlined(text))
        })
    }
}
