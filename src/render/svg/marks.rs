//! Cages, lines, dots and outside clues, drawn as setters draw them.
//!
//! Everything here is measured in cells, and scaled once at the end.

use crate::sudoku::{Cell, Constraint, HouseKind, Kind, Rules, Symbols};
use crate::text::printable;
use quick_xml::escape::escape;

const GREY: &str = "#cfcfcf";
const INK: &str = "#222";

/// Extra regions take these in turn, so that neighbours differ.
const TINTS: [&str; 7] =
    ["#8c8c8c", "#3d8fd1", "#d9a521", "#49a65c", "#d1605a", "#8f6bc7", "#2fa8a3"];

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn centre(cell: Cell) -> Self {
        Self { x: cell.column() as f64 + 0.5, y: cell.row() as f64 + 0.5 }
    }

    fn mean(cells: &[Cell]) -> Self {
        let mean = |part: fn(Self) -> f64| {
            cells.iter().map(|&cell| part(Self::centre(cell))).sum::<f64>() / cells.len() as f64
        };
        Self { x: mean(|point| point.x), y: mean(|point| point.y) }
    }

    fn moved(self, across: f64, down: f64) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }

    /// This far on the way to `other`.
    fn towards(self, other: Self, distance: f64) -> Self {
        let angle = self.angle_to(other);
        self.moved(distance * angle.cos(), distance * angle.sin())
    }

    fn angle_to(self, other: Self) -> f64 {
        (other.y - self.y).atan2(other.x - self.x)
    }
}

/// What goes under the grid's lines and digits. A cell is `step` wide.
pub(super) fn below(rules: &Rules, step: f64) -> String {
    let mut svg = String::new();
    let windows = rules.houses().iter().filter(|house| house.kind() == HouseKind::Window);
    svg.extend(windows.flat_map(|house| house.cells()).map(|cell| square(cell, 1.0, "#e6e6e6")));
    let regions = rules.constraints().iter().filter(|one| *one.kind() == Kind::Region);
    for (region, tint) in regions.zip(TINTS.iter().cycle()) {
        let cells: String = region.cells().iter().map(|&cell| square(cell, 1.0, tint)).collect();
        svg += &format!(
            "<g opacity=\"0.22\">{cells}</g>\n{}",
            outline(region.cells(), 0.06, tint, "none")
        );
    }
    // Broad lines go first, so that thin ones stay in sight where they cross.
    let mut lines: Vec<&Constraint> = rules.constraints().iter().collect();
    lines.sort_by_key(|one| matches!(one.kind(), Kind::Arrow(_) | Kind::Between));
    svg.extend(lines.into_iter().map(line));
    for diagonal in rules.houses().iter().filter(|house| house.kind() == HouseKind::Diagonal) {
        let points: Vec<Point> = diagonal.cells().map(Point::centre).collect();
        let (first, last, reach) = (points[0], points[points.len() - 1], -0.5_f64.sqrt());
        svg += &stroke(&[first.towards(last, reach), last.towards(first, reach)], "#2f7fc1", 0.03);
    }
    scaled(&svg, step)
}

/// What goes over the grid's lines.
pub(super) fn above(rules: &Rules, symbols: &Symbols, step: f64) -> String {
    let svg: String =
        rules.constraints().iter().map(|one| clue(one, rules.size(), symbols)).collect();
    scaled(&svg, step)
}

/// Whether anything is drawn in the margin round the grid.
pub(super) fn use_margin(rules: &Rules) -> bool {
    rules
        .constraints()
        .iter()
        .any(|one| matches!(one.kind(), Kind::Sandwich(_) | Kind::LittleKiller(_)))
}

fn scaled(svg: &str, step: f64) -> String {
    match svg {
        "" => String::new(),
        _ => format!("<g transform=\"scale({step:.3})\" stroke-linejoin=\"round\">\n{svg}</g>\n"),
    }
}

fn line(constraint: &Constraint) -> String {
    let cells = constraint.cells();
    let points: Vec<Point> = cells.iter().map(|&cell| Point::centre(cell)).collect();
    let ring = |at: Point| disc(at, 0.39, "white", "#777");
    match (constraint.kind(), points.as_slice()) {
        (Kind::Thermometer, &[bulb, ..]) => {
            stroke(&points, GREY, 0.3) + &disc(bulb, 0.38, GREY, "none")
        }
        (Kind::Whisper(_), _) => stroke(&points, "#7fd98c", 0.22),
        (Kind::Renban, _) => stroke(&points, "#e0a8ec", 0.3),
        (Kind::Palindrome, _) => stroke(&points, "#bdbdbd", 0.16),
        (Kind::RegionSum, _) => stroke(&points, "#8cc8f5", 0.22),
        (Kind::Custom(_), _) => stroke(&points, "#f5be78", 0.22),
        (Kind::Between, &[first, .., last]) => {
            stroke(&points, "#999", 0.06) + &ring(first) + &ring(last)
        }
        (&Kind::Arrow(length), _) => {
            let (pill, shaft) = points.split_at(length);
            let distance =
                |end: &&Point| ((end.x - shaft[0].x).hypot(end.y - shaft[0].y) * 100.0) as u32;
            let start = pill.iter().min_by_key(distance).into_iter();
            let head = stroke(pill, "#777", 0.8) + &stroke(pill, "white", 0.73);
            arrow(&start.chain(shaft).copied().collect::<Vec<Point>>(), "#777", 0.04, 0.2) + &head
        }
        (Kind::Odd, &[at]) => disc(at, 0.38, GREY, "none"),
        (Kind::Even, _) => square(cells[0], 0.76, GREY),
        _ => String::new(),
    }
}

fn clue(constraint: &Constraint, size: usize, symbols: &Symbols) -> String {
    let cells = constraint.cells();
    let Some(&first) = cells.first() else { return String::new() };
    let (start, middle) = (Point::centre(first), Point::mean(cells));
    let dot = |fill: &str, value: u8, usual: u8| {
        let ink = if fill == INK { "white" } else { INK };
        let number = (value != usual).then(|| text(middle, 0.22, ink, &value.to_string()));
        disc(middle, if value == usual { 0.11 } else { 0.16 }, fill, INK)
            + &number.unwrap_or_default()
    };
    let letter =
        |letter: &str| disc(middle, 0.16, "white", "none") + &text(middle, 0.34, INK, letter);
    let corner = |note: &str| {
        let (at, width) = (start.moved(-0.44, -0.33), 0.14 * note.chars().count() as f64);
        let patch = format!(
            "<path d=\"M{:.2} {:.2}h{width:.2}v0.24h-{width:.2}z\" fill=\"white\"/>\n",
            at.x,
            at.y - 0.12
        );
        patch + &text(at.moved(width / 2.0, 0.0), 0.24, INK, note)
    };
    // The margin has the same width whatever the size of a cell.
    let unit = size as f64 / 9.0;
    match constraint.kind() {
        Kind::Cage(total) => {
            outline(cells, 0.09, INK, "0.08 0.06")
                + &total.map_or(String::new(), |total| corner(&total.to_string()))
        }
        Kind::Sum(total) => {
            outline(cells, 0.13, "#2f7fc1", "0.03 0.05") + &corner(&format!("Σ{total}"))
        }
        &Kind::Difference(gap) => dot("white", gap, 1),
        &Kind::Ratio(ratio) => dot(INK, ratio, 2),
        Kind::X => letter("X"),
        Kind::V => letter("V"),
        Kind::GreaterThan => {
            let tip = middle.towards(start, -0.08);
            disc(middle, 0.16, "white", "none") + &stroke(&chevron(start, tip, 0.2), INK, 0.04)
        }
        Kind::Quadruple(digits) => {
            let names: Vec<String> = digits.iter().map(|&digit| symbols.text(digit)).collect();
            let rows = names.len().div_ceil(2) as f64;
            let row = |(row, two): (usize, &[String])| {
                text(
                    middle.moved(0.0, 0.2 * (row as f64 + 0.5 - rows / 2.0)),
                    0.21,
                    INK,
                    &two.join(" "),
                )
            };
            disc(middle, 0.28, "white", INK)
                + &names.chunks(2).enumerate().map(row).collect::<String>()
        }
        Kind::Whisper(gap) if usize::from(*gap) != size.div_ceil(2) => {
            text(start.moved(0.0, -0.3), 0.22, "#1d7a2e", &format!("≥{gap}"))
        }
        Kind::Sandwich(total) => {
            text(start.towards(middle, -0.5 - 0.26 * unit), 0.34 * unit, INK, &total.to_string())
        }
        Kind::LittleKiller(total) => {
            // A lone cell is in a corner, and its diagonal cuts across that corner.
            let across = if first.row() == first.column() { 1.0 } else { -1.0 };
            let next = cells.get(1).map_or(start.moved(1.0, -across), |&cell| Point::centre(cell));
            let out = |distance: f64| start.towards(next, -0.5_f64.sqrt() - distance * unit);
            arrow(&[out(0.24), out(0.08)], INK, 0.025 * unit, 0.1 * unit)
                + &text(out(0.46), 0.3 * unit, INK, &total.to_string())
        }
        _ => String::new(),
    }
}

/// A line just inside the edge of some cells, round any holes too.
fn outline(cells: &[Cell], inset: f64, colour: &str, dashes: &str) -> String {
    let mut path = String::new();
    for &cell in cells {
        let has = |across: isize, down: isize| {
            let (row, column) =
                (cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(across));
            cells.contains(&Cell::new(row, column))
        };
        for (out_x, out_y) in
            [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(x, y)| !has(x, y))
        {
            let [from, to] = [(out_y, -out_x), (-out_y, out_x)].map(|(x, y)| {
                // It stops short of an outer corner, and runs on into an inner one.
                let reach = match (has(x, y), has(x + out_x, y + out_y)) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                let offset =
                    |out: isize, along: isize| out as f64 * (0.5 - inset) + along as f64 * reach;
                Point::centre(cell).moved(offset(out_x, x), offset(out_y, y))
            });
            path += &format!("M{:.2} {:.2}L{:.2} {:.2}", from.x, from.y, to.x, to.y);
        }
    }
    format!(
        "<path d=\"{path}\" stroke=\"{colour}\" stroke-width=\"0.02\" stroke-dasharray=\"{dashes}\"/>\n"
    )
}

fn arrow(points: &[Point], colour: &str, width: f64, barb: f64) -> String {
    let &[.., before, tip] = points else { return String::new() };
    stroke(points, colour, width) + &stroke(&chevron(before, tip, barb), colour, width)
}

/// The head of an arrow that comes from `from` and ends at `tip`.
fn chevron(from: Point, tip: Point, length: f64) -> [Point; 3] {
    let barb = |turn: f64| {
        let angle = tip.angle_to(from) + turn;
        tip.moved(length * angle.cos(), length * angle.sin())
    };
    [barb(-0.6), tip, barb(0.6)]
}

fn stroke(points: &[Point], colour: &str, width: f64) -> String {
    // Its last point comes twice, so that a line of one point is still a dot.
    let path: Vec<String> =
        points.iter().chain(points.last()).map(|at| format!("{:.2} {:.2}", at.x, at.y)).collect();
    format!(
        "<path d=\"M{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.3}\" stroke-linecap=\"round\"/>\n",
        path.join("L")
    )
}

fn disc(Point { x, y }: Point, radius: f64, fill: &str, rim: &str) -> String {
    format!(
        "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{rim}\" stroke-width=\"0.03\"/>\n"
    )
}

fn square(cell: Cell, side: f64, fill: &str) -> String {
    let Point { x, y } = Point::centre(cell).moved(-side / 2.0, -side / 2.0);
    format!(
        "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{side}\" height=\"{side}\" fill=\"{fill}\"/>\n"
    )
}

/// Browsers round tiny fonts, so the text is set large and then scaled down.
fn text(Point { x, y }: Point, height: f64, ink: &str, words: &str) -> String {
    format!(
        "<text transform=\"translate({x:.2} {y:.2}) scale({:.4})\" y=\"36\" font-size=\"100\" fill=\"{ink}\">{}</text>\n",
        height / 100.0,
        escape(printable(words))
    )
}
