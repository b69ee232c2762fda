//! The heat map's colours, and the map itself for a terminal.

use super::terminal::Palette;
use crate::sudoku::{Grid, Odds, Symbols};
use crate::text::percent;
use anstyle::{Ansi256Color, Style};

/// The chances that a legend shows.
pub(super) const LEGEND: [f64; 5] = [0.1, 0.25, 0.5, 0.75, 1.0];

/// How a cell's digits are set out: so many across, and so many down.
pub(super) fn slots(size: usize) -> (usize, usize) {
    let across = (size - 1).isqrt() + 1;
    (across, size.div_ceil(across))
}

/// From pale yellow through orange to deep red. It darkens all the way, so it
/// reads in grey too.
pub(super) fn colour(chance: f64) -> [u8; 3] {
    const STOPS: [[f64; 3]; 3] = [[255.0, 252.0, 220.0], [253.0, 170.0, 85.0], [165.0, 15.0, 30.0]];
    let (from, along) = if chance < 0.5 { (0, 2.0 * chance) } else { (1, 2.0 * chance - 1.0) };
    std::array::from_fn(|hue| {
        (STOPS[from][hue] + along * (STOPS[from + 1][hue] - STOPS[from][hue])) as u8
    })
}

pub(super) fn is_dark(chance: f64) -> bool {
    chance > 0.72
}

/// A digit on its colour or, without colour, beside a bar as tall as its chance.
fn tile(palette: Palette, symbol: char, chance: f64) -> String {
    if palette.colour {
        let [red, green, blue] = colour(chance).map(|level| level.saturating_sub(35) / 40);
        let ink = Ansi256Color(if is_dark(chance) { 231 } else { 16 });
        let style: Style = ink.on(Ansi256Color(16 + 36 * red + 6 * green + blue));
        palette.paint(style, &format!("{symbol} "))
    } else {
        let bar = "▁▂▃▄▅▆▇█".chars().nth((chance * 7.0) as usize).unwrap_or('█');
        format!("{symbol}{bar}")
    }
}

impl Palette {
    /// Each blank's digits, shaded by their chances, with a legend.
    pub fn heat_map(self, grid: &Grid, symbols: &Symbols, odds: &Odds) -> String {
        let map = self.candidate_grid(grid, symbols, &|candidate| {
            let chance = odds.chance(candidate.cell(), candidate.digit());
            (chance > 0.0)
                .then(|| tile(self, symbols.symbol(candidate.digit()).unwrap_or('?'), chance))
        });
        let legend =
            LEGEND.map(|chance| format!("{} {}", tile(self, ' ', chance), percent(chance)));
        format!("{map}[{}] is filled in. Chance: {}\n", symbols.text(1), legend.join("  "))
    }
}
