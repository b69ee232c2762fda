//! Puzzles and heat maps as SVG, on a sheet that fits A4 and Letter paper.

mod marks;
mod shapes;

use super::geometry::{Geometry, SIDE};
use super::heat;
use crate::sudoku::{Constraint, Grid, Odds, Symbols, digits_in};
use crate::text::{percent, printable};
use quick_xml::escape::escape;

/// The room for a grid with its caption and margins.
const PITCH: (f64, f64) = (510.0, 530.0);

/// The room within a printer's margins, in millimetres: A4 is the narrower, and Letter the shorter.
const PAGE_WIDTH: f64 = 190.0;
const PAGE_HEIGHT: f64 = 250.0;

/// A [`sheet`] with more figures than this is longer than a page.
pub const FIGURES_ON_A_PAGE: usize = 6;

/// The attributes that all text inherits.
const LETTERING: &str = "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\"";

/// One document for these figures, two abreast. Up to six fit a page. It comes in
/// pieces, so that a long one need not be held in memory.
///
/// ```
/// use quadrille::render::svg;
/// use quadrille::sudoku::Symbols;
///
/// let figure = svg::figure(&"1...243......1.2".parse()?, &Symbols::default(), "Warm-up", None);
/// let document: String = svg::sheet([figure].into_iter()).collect();
/// assert!(document.starts_with("<svg") && document.contains("Warm-up"));
/// # Ok::<(), quadrille::ReadError>(())
/// ```
pub fn sheet(figures: impl ExactSizeIterator<Item = String>) -> impl Iterator<Item = String> {
    let columns = figures.len().clamp(1, 2);
    let rows = figures.len().div_ceil(columns);
    let (width, height) = (PITCH.0 * columns as f64, PITCH.1 * rows as f64);
    let scale =
        (PAGE_WIDTH / width).min(PAGE_HEIGHT / PITCH.1 / rows.min(FIGURES_ON_A_PAGE / 2) as f64);
    let opening = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{:.0}mm\" height=\"{:.1}mm\" {LETTERING}>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n",
        scale * width,
        scale * height,
    );
    let placed = figures.enumerate().map(move |(place, figure)| {
        let (x, y) =
            (PITCH.0 * (place % columns) as f64 + 30.0, PITCH.1 * (place / columns) as f64 + 48.0);
        format!("<g transform=\"translate({x} {y})\">\n{figure}</g>\n")
    });
    std::iter::once(opening).chain(placed).chain(["</svg>\n".to_owned()])
}

/// A puzzle under its title, to go on a [`sheet`]. With `odds`, its blanks are a heat map.
pub fn figure(grid: &Grid, symbols: &Symbols, title: &str, odds: Option<&Odds>) -> String {
    let (rules, margin) = (grid.rules(), margin(grid));
    let title: String = title.chars().take(50).collect();
    let mut svg = format!(
        "<text y=\"{}\" font-size=\"16\" text-anchor=\"start\">{}</text>\n",
        -14.0 - 0.6 * margin,
        escape(printable(&title))
    );
    // These rules have no marks of their own, or none that says what they are.
    let global = rules.constraints().iter().filter(|one| one.is_global()).map(Constraint::kind);
    let variants = rules.variants().map(|variant| variant.to_string());
    let named: Vec<String> = variants.chain(global.map(|kind| kind.name().into())).collect();
    if !named.is_empty() {
        // Clues take the room below the grid, so the note then goes beside the title.
        let height = if margin > 0.0 { -36.0 } else { SIDE + 16.0 };
        svg += &label((SIDE / 2.0, height), 13.0, "#444", &format!("Rules: {}", named.join(", ")));
    }
    svg += &drawing(grid, symbols, odds, None);
    if odds.is_some() {
        svg += &legend();
    }
    svg
}

/// A puzzle with no caption, as a square element for a web page. With an `answer`, the
/// blanks are filled from it, and the givens are bold.
pub fn picture(grid: &Grid, symbols: &Symbols, answer: Option<&Grid>) -> String {
    let edge = 2.0 + margin(grid);
    let (side, drawing) = (SIDE + 2.0 * edge, drawing(grid, symbols, None, answer));
    format!("<svg viewBox=\"-{edge} -{edge} {side} {side}\" {LETTERING}>\n{drawing}</svg>\n")
}

/// A puzzle's marks with no grid, for a page that draws its own. They are measured in cells.
#[derive(Debug, serde::Serialize)]
pub(crate) struct MarkLayers {
    below: String,
    above: String,
    margin: f64,
}

pub(crate) fn mark_layers(grid: &Grid, symbols: &Symbols) -> MarkLayers {
    let (rules, margin) = (grid.rules(), margin(grid) / SIDE * grid.size() as f64);
    MarkLayers { below: marks::below(rules, 1.0), above: marks::above(rules, symbols, 1.0), margin }
}

/// The room that clues outside the grid take on each side of it.
fn margin(grid: &Grid) -> f64 {
    if marks::use_margin(grid.rules()) { 26.0 } else { 0.0 }
}

fn drawing(grid: &Grid, symbols: &Symbols, odds: Option<&Odds>, answer: Option<&Grid>) -> String {
    let size = grid.size();
    let step = SIDE / size as f64;
    let corner = |cell: usize| (step * (cell % size) as f64, step * (cell / size) as f64);
    let mut svg = marks::below(grid.rules(), step);

    let geometry = Geometry::of(grid);
    let slot = geometry.mark_size();
    for (cell, &given) in grid.digits().iter().enumerate() {
        let (x, y) = corner(cell);
        let large = |digit: u8, ink: &str| {
            label((x + step / 2.0, y + step / 2.0), step * 0.6, ink, &symbols.text(digit))
        };
        if let Some(answer) = answer {
            svg += &match given {
                0 => large(answer.digits()[cell], "#555"),
                _ => format!("<g font-weight=\"bold\">\n{}</g>\n", large(given, "black")),
            };
            continue;
        }
        if given != 0 {
            svg += &large(given, "black");
            continue;
        }
        let marked = grid.allowed(cell) != grid.all_digits();
        for digit in digits_in(grid.allowed(cell)).filter(|_| marked || odds.is_some()) {
            let (x, y) = geometry.mark_corner(grid.candidate(cell, digit));
            let chance = odds.map(|odds| odds.chance(grid.cell(cell), digit));
            let (centre, text) = ((x + slot.0 / 2.0, y + slot.1 / 2.0), symbols.text(digit));
            match chance {
                None => svg += &label(centre, slot.0 * 0.7, "#555", &text),
                Some(0.0) => {}
                Some(chance) => {
                    let tip = format!("{}={text}: {}", grid.cell(cell), percent(chance));
                    let tile = rectangle((x, y), slot, &fill(chance))
                        + &label(centre, slot.0 * 0.7, ink(chance), &text);
                    svg += &format!("<g><title>{}</title>\n{tile}</g>\n", escape(tip));
                }
            }
        }
    }
    svg + &lines(grid, step) + &marks::above(grid.rules(), symbols, step)
}

/// Thin lines between all cells, and thick ones round each box or region.
fn lines(grid: &Grid, step: f64) -> String {
    let (size, tables) = (grid.size(), grid.rules().tables());
    let mut thin = String::new();
    let mut thick = format!("M0 0H{SIDE}V{SIDE}H0Z");
    for line in 1..size {
        let at = step * line as f64;
        thin += &format!("M{at:.1} 0V{SIDE}M0 {at:.1}H{SIDE}");
        for along in 0..size {
            let from = step * along as f64;
            if tables.region_of(along * size + line) != tables.region_of(along * size + line - 1) {
                thick += &format!("M{at:.1} {from:.1}v{step:.1}");
            }
            if tables.region_of(line * size + along) != tables.region_of((line - 1) * size + along)
            {
                thick += &format!("M{from:.1} {at:.1}h{step:.1}");
            }
        }
    }
    format!(
        "<path d=\"{thin}\" stroke=\"#777\" stroke-width=\"0.8\"/>\n\
         <path d=\"{thick}\" fill=\"none\" stroke=\"black\" stroke-width=\"3.4\" stroke-linecap=\"square\"/>\n"
    )
}

fn legend() -> String {
    let swatch = |(place, &chance): (usize, &f64)| {
        let x = SIDE - 36.0 * (heat::LEGEND.len() - place) as f64;
        rectangle((x, -28.0), (36.0, 18.0), &fill(chance))
            + &label((x + 18.0, -19.0), 11.0, ink(chance), &percent(chance))
    };
    heat::LEGEND.iter().enumerate().map(swatch).collect()
}

fn fill(chance: f64) -> String {
    let [red, green, blue] = heat::colour(chance);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn ink(chance: f64) -> &'static str {
    if heat::is_dark(chance) { "white" } else { "black" }
}

pub(super) fn rectangle((x, y): (f64, f64), (width, height): (f64, f64), fill: &str) -> String {
    format!(
        "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{fill}\"/>\n"
    )
}

pub(super) fn label((x, middle): (f64, f64), size: f64, ink: &str, text: &str) -> String {
    let y = middle + 0.36 * size;
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{ink}\">{}</text>\n",
        escape(text)
    )
}
