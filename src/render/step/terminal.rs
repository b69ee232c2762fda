//! A step on the candidate grid of a terminal.

use super::{Part, StepPicture};
use crate::explain::Advice;
use crate::render::Palette;
use crate::render::terminal::{MARKED, WRONG};
use crate::sudoku::{Candidate, Symbols, mask_of};
use anstyle::AnsiColor;

impl Palette {
    /// What [`Advice::figure`] shows, with a legend. It marks candidates, and draws no links.
    pub fn advice(self, advice: &Advice, level: u8, symbols: &Symbols) -> String {
        let (picture, grid) = (StepPicture::new(advice, level), &advice.position);
        let mark = |candidate: Candidate| {
            let (cell, digit) = (candidate.cell(), candidate.digit());
            if picture.secret() == Some(cell) {
                return Some(self.paint(MARKED, "? "));
            }
            let is_left = grid.allowed(cell.index(grid.size())) & mask_of(digit) != 0;
            let symbol = symbols.symbol(digit).filter(|_| is_left)?;
            Some(
                picture
                    .part(candidate)
                    .map_or_else(|| format!("{symbol} "), |part| tile(self, symbol, part)),
            )
        };
        let legend =
            picture.parts().map(|part| format!("  {} {}", tile(self, ' ', part), part.caption()));
        format!(
            "{}[{}] is filled in.{}\n",
            self.candidate_grid(grid, symbols, &mark),
            symbols.text(1),
            legend.collect::<String>()
        )
    }
}

/// The sign beside the digit tells the parts apart where there is no colour.
fn tile(palette: Palette, symbol: char, part: Part) -> String {
    let (style, sign) = match part {
        Part::Pattern => (MARKED, '*'),
        Part::Removed => (WRONG, '×'),
        Part::Placed => (AnsiColor::Green.on_default().bold().invert(), '!'),
    };
    palette.paint(style, &format!("{symbol}{sign}"))
}
