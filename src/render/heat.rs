//! The heat map's colours, and the map itself for a terminal.

use super::terminal::{Palette, STRONG};
use crate::format::Symbols;
use crate::sudoku::{Grid, Odds};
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
        map(self, grid, symbols, odds)
    }
}

fn map(palette: Palette, grid: &Grid, symbols: &Symbols, odds: &Odds) -> String {
    let size = grid.size();
    let (across, down) = slots(size);
    let (high, wide) = grid.rules().box_shape().unwrap_or((size, size));
    let symbol = |digit: u8| symbols.symbol(digit).unwrap_or('?');
    let cell_line = |cell: usize, line: usize| match grid.digits()[cell] {
        0 => (line * across..(line + 1) * across)
            .map(|place| match odds.chance(grid.cell(cell), place as u8 + 1) {
                0.0 => "  ".into(),
                chance => tile(palette, symbol(place as u8 + 1), chance),
            })
            .collect(),
        given if line == (down - 1) / 2 => {
            palette.paint(STRONG, &format!("{:^1$}", format!("[{}]", symbol(given)), 2 * across))
        }
        _ => " ".repeat(2 * across),
    };
    // `marks` has the left end, a thin crossing, a thick one, and the right end.
    let join = |marks: [char; 4], piece: &dyn Fn(usize) -> String| {
        let mark = |next: usize| {
            marks[if next == size { 3 } else { 1 + usize::from(next.is_multiple_of(wide)) }]
        };
        let pieces: String =
            (0..size).map(|column| format!("{}{}", piece(column), mark(column + 1))).collect();
        format!("{}{pieces}\n", marks[0])
    };
    let rule = |marks: [char; 4], stroke: &str| join(marks, &|_| stroke.repeat(2 * across));

    let mut text = rule(['┏', '┯', '┳', '┓'], "━");
    for row in 0..size {
        for line in 0..down {
            text +=
                &join(['┃', '│', '┃', '┃'], &|column| cell_line(row * size + column, line));
        }
        text += &match row + 1 {
            next if next == size => rule(['┗', '┷', '┻', '┛'], "━"),
            next if next.is_multiple_of(high) => rule(['┣', '┿', '╋', '┫'], "━"),
            _ => rule(['┠', '┼', '╂', '┨'], "─"),
        };
    }
    let legend = LEGEND.map(|chance| format!("{} {}", tile(palette, ' ', chance), percent(chance)));
    format!("{text}[{}] is filled in. Chance: {}\n", symbol(1), legend.join("  "))
}
