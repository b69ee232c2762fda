//! Boards as SVG.

use super::drawing::{Content, Drawing, Square};
use crate::render::svg::{label, rectangle};
use unicode_width::UnicodeWidthStr;

/// A square's side, and the room round each board, in pixels.
const SIDE: usize = 40;
const MARGIN: usize = 16;

/// Boards stand side by side while they fit in this many pixels.
const PAGE_WIDTH: usize = 1000;

/// How bright each level of a terminal's colour cube is.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// One document for these drawings, which are all the size of `bare`.
pub(super) fn document(bare: &Drawing, drawings: impl ExactSizeIterator<Item = Drawing>) -> String {
    let (across, down) = (bare.columns * SIDE + 2 * MARGIN, bare.rows * SIDE + 2 * MARGIN);
    let abreast = (PAGE_WIDTH / across).min(drawings.len()).max(1);
    let (width, height) = (across * abreast, down * drawings.len().div_ceil(abreast).max(1));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{width}\" height=\"{height}\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for (place, drawing) in drawings.enumerate() {
        let (x, y) = (across * (place % abreast) + MARGIN, down * (place / abreast) + MARGIN);
        svg += &format!("<g transform=\"translate({x} {y})\">\n");
        svg.extend(drawing.squares().map(|(row, column, square)| tile(row, column, square)));
        svg += &outlines(&drawing);
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn tile(row: usize, column: usize, square: &Square) -> String {
    let side = SIDE as f64;
    let (x, y) = (side * column as f64, side * row as f64);
    let fill = match square.colour {
        _ if matches!(square.content, Content::Hole | Content::Gap) => return String::new(),
        Some(levels) => {
            let [red, green, blue] = levels.map(|level| LEVELS[usize::from(level)]);
            format!("#{red:02x}{green:02x}{blue:02x}")
        }
        None => if (row + column).is_multiple_of(2) { "#f2f2f2" } else { "#d4d4d4" }.to_owned(),
    };
    let centre = (x + side / 2.0, y + side / 2.0);
    let mark = match square.label.width() {
        _ if square.content == Content::Dot => {
            format!("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", centre.0, centre.1, side * 0.3)
        }
        0 => String::new(),
        width => label(centre, side * 1.2 / width.max(3) as f64, "black", &square.label),
    };
    rectangle((x, y), (side, side), &fill) + &mark
}

/// Faint lines between the squares, and thick ones round the pieces and the board.
fn outlines(drawing: &Drawing) -> String {
    let mut faint = String::new();
    let mut thick = String::new();
    for (row, column, square) in drawing.squares() {
        let (x, y) = (column * SIDE, row * SIDE);
        faint += &match square.content {
            // Without colour, a blank hole would look like a piece with no label.
            Content::Hole => format!("M{x} {y}l{SIDE} {SIDE}m0 -{SIDE}l-{SIDE} {SIDE}"),
            Content::Gap => continue,
            _ => format!("M{x} {y}h{SIDE}v{SIDE}"),
        };
    }
    for (row, y) in (0..=drawing.rows).map(|row| (row, row * SIDE)) {
        for (column, x) in (0..=drawing.columns).map(|column| (column, column * SIDE)) {
            if drawing.has_wall_above(row, column) {
                thick += &format!("M{x} {y}h{SIDE}");
            }
            if drawing.has_wall_before(row, column) {
                thick += &format!("M{x} {y}v{SIDE}");
            }
        }
    }
    format!(
        "<path d=\"{faint}\" fill=\"none\" stroke=\"black\" stroke-opacity=\"0.15\"/>\n\
         <path d=\"{thick}\" stroke=\"black\" stroke-width=\"3\" stroke-linecap=\"square\"/>\n"
    )
}
