//! Cages, lines, dots and outside clues, drawn as setters draw them.
//!
//! Everything here is measured in cells, and scaled once at the end.

use super::shapes::{Point, arrow, chevron, corner_text, outline, spot, stroke, text};
use crate::sudoku::{HouseKind, Rules, Symbols};
use crate::variants::look::{At, Figure, INK, Part, Stroke};
use rustc_hash::FxHashMap;

/// Extra regions take these in turn, so that neighbours differ.
const TINTS: [&str; 7] =
    ["#8c8c8c", "#3d8fd1", "#d9a521", "#49a65c", "#d1605a", "#8f6bc7", "#2fa8a3"];

/// What goes under the grid's lines and digits. A cell is `step` wide.
pub(super) fn below(rules: &Rules, step: f64) -> String {
    let mut svg = String::new();
    let windows = rules.houses().iter().filter(|house| house.kind() == HouseKind::Window);
    svg.extend(
        windows
            .flat_map(|house| house.cells())
            .map(|cell| spot(Point::centre(cell), Figure::Square, 1.0, "#e6e6e6", "none")),
    );
    svg += &layers(rules, &Symbols::default(), &[Layer::Ground, Layer::Broad, Layer::Thin]);
    for diagonal in rules.houses().iter().filter(|house| house.kind() == HouseKind::Diagonal) {
        let points: Vec<Point> = diagonal.cells().map(Point::centre).collect();
        let (first, last, reach) = (points[0], points[points.len() - 1], -0.5_f64.sqrt());
        svg += &stroke(&[first.towards(last, reach), last.towards(first, reach)], "#2f7fc1", 0.03);
    }
    scaled(&svg, step)
}

/// What goes over the grid's lines.
pub(super) fn above(rules: &Rules, symbols: &Symbols, step: f64) -> String {
    scaled(&layers(rules, symbols, &[Layer::Outlines, Layer::Clues]), step)
}

/// Whether anything is drawn in the margin round the grid.
pub(super) fn use_margin(rules: &Rules) -> bool {
    rules.constraints().iter().any(|one| one.kind().declaration().shape.is_outside())
}

fn scaled(svg: &str, step: f64) -> String {
    match svg {
        "" => String::new(),
        _ => format!("<g transform=\"scale({step:.3})\" stroke-linejoin=\"round\">\n{svg}</g>\n"),
    }
}

/// From the bottom up. Broad lines go first, so that thin ones stay in sight where they cross.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Ground,
    Broad,
    Thin,
    Outlines,
    Clues,
}

/// The layer of one part of a `look`.
fn layer(part: Part, look: &[Part]) -> Layer {
    let is_thin = |part: &Part| matches!(part, Part::Arrow | Part::Line { width: ..=0.1, .. });
    match part {
        Part::Tint | Part::Spot { width: 1.0.., .. } => Layer::Ground,
        Part::Outline { .. } => Layer::Outlines,
        Part::Spot { at: At::Middle | At::Outside, .. } => Layer::Clues,
        Part::Text { .. } | Part::Sign | Part::Signs { .. } | Part::Pointer => Layer::Clues,
        _ if look.iter().any(is_thin) => Layer::Thin,
        _ => Layer::Broad,
    }
}

fn layers(rules: &Rules, symbols: &Symbols, wanted: &[Layer]) -> String {
    let mut layers = vec![String::new(); wanted.len()];
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for constraint in rules.constraints() {
        let declaration = constraint.kind().declaration();
        let rank = *counts.entry(declaration.name).and_modify(|count| *count += 1).or_default();
        // The fill of a dot is its meaning, so a page with a dark theme must not turn it over.
        let is_dot = matches!(declaration.look, [Part::Spot { rim: INK, .. }, ..])
            && declaration.shape.is_edge();
        for stroke in constraint.strokes(rank, rules.size(), &|digit| symbols.text(digit)) {
            let own = layer(stroke.part, declaration.look);
            let Some(at) = wanted.iter().position(|&layer| layer == own) else { continue };
            let pill = constraint.kind().value().number() as usize;
            let svg = draw(&stroke, rank, pill, rules.size());
            layers[at] += &if is_dot { svg.replacen(' ', " class=\"literal\" ", 1) } else { svg };
        }
    }
    layers.concat()
}

/// One stroke of the constraint that is number `rank` of its kind. An arrow has a `pill`.
fn draw(
    Stroke { part, cells, text: words }: &Stroke<'_>,
    rank: usize,
    pill: usize,
    size: usize,
) -> String {
    let points: Vec<Point> = cells.iter().map(|&cell| Point::centre(cell)).collect();
    let (start, middle) = (points[0], Point::mean(cells));
    // The margin has the same width whatever the size of a cell.
    let unit = size as f64 / 9.0;
    let (down, across) = cells[0].heading(cells.get(1).copied());
    let to_edge = (down as f64).hypot(across as f64) / 2.0;
    let out = |distance: f64| {
        start.towards(start.moved(across as f64, down as f64), -to_edge - distance * unit)
    };
    let place = |at: At| match at {
        At::Outside => (out(if to_edge > 0.5 { 0.46 } else { 0.28 }), unit),
        At::Top => (middle.moved(0.0, -0.3), 1.0),
        At::Feet => (middle.moved(0.0, 0.31), 1.0),
        _ => (middle, 1.0),
    };
    match *part {
        Part::Line { colour, width } => stroke(&points, colour, width),
        Part::Loop { colour, width } => stroke(&[&points[..], &[start]].concat(), colour, width),
        Part::Arrow => {
            let (pill, shaft) = points.split_at(pill);
            let distance =
                |end: &&Point| ((end.x - shaft[0].x).hypot(end.y - shaft[0].y) * 100.0) as u32;
            let start = pill.iter().min_by_key(distance).into_iter();
            let head = stroke(pill, "#777", 0.8) + &stroke(pill, "white", 0.73);
            arrow(&start.chain(shaft).copied().collect::<Vec<Point>>(), "#777", 0.04, 0.2) + &head
        }
        Part::Outline { colour, inset, dashes } => outline(cells, inset, colour, dashes),
        Part::Tint => {
            let tint = TINTS[rank % TINTS.len()];
            let squares: String =
                points.iter().map(|&at| spot(at, Figure::Square, 1.0, tint, "none")).collect();
            format!("<g opacity=\"0.22\">{squares}</g>\n{}", outline(cells, 0.06, tint, "none"))
        }
        Part::Spot { at, figure, width, fill, rim } => {
            let (centre, scale) = place(at);
            spot(centre, figure, width * scale, fill, rim)
        }
        Part::Text { at: At::Corner, height, ink, .. } => corner_text(start, height, ink, words),
        Part::Text { at: At::Middle, height, ink, .. } => {
            // The digits of a quadruple go two to a row.
            let words: Vec<&str> = words.split(' ').collect();
            let top = middle.moved(0.0, -0.1 * (words.len().div_ceil(2) - 1) as f64);
            let row = |(row, two): (usize, &[&str])| {
                text(top.moved(0.0, 0.2 * row as f64), height, ink, &two.join(" "))
            };
            words.chunks(2).enumerate().map(row).collect()
        }
        Part::Text { at, height, ink, .. } => {
            let (centre, scale) = place(at);
            text(centre, height * scale, ink, words)
        }
        Part::Sign => stroke(&chevron(start, middle.towards(start, -0.08), 0.2), INK, 0.04),
        Part::Signs { outward } => {
            let sign = |(x, y): (f64, f64)| {
                let [from, tip] = if outward { [0.0, 0.44] } else { [1.0, 0.34] }
                    .map(|by| start.moved(x * by, y * by));
                stroke(&chevron(from, tip, 0.12), "#555", 0.03)
            };
            [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(sign).concat()
        }
        Part::Pointer => arrow(&[out(0.24), out(0.08)], INK, 0.025 * unit, 0.1 * unit),
    }
}
