//! Lines, spots and text as SVG elements, measured in cells.

use crate::sudoku::Cell;
use crate::text::printable;
use crate::variants::look::Figure;
use quick_xml::escape::escape;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn centre(cell: Cell) -> Self {
        Self { x: cell.column() as f64 + 0.5, y: cell.row() as f64 + 0.5 }
    }

    pub fn mean(cells: &[Cell]) -> Self {
        let mean = |part: fn(Self) -> f64| {
            cells.iter().map(|&cell| part(Self::centre(cell))).sum::<f64>() / cells.len() as f64
        };
        Self { x: mean(|point| point.x), y: mean(|point| point.y) }
    }

    pub fn moved(self, across: f64, down: f64) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }

    /// This far on the way to `other`.
    pub fn towards(self, other: Self, distance: f64) -> Self {
        let angle = self.angle_to(other);
        self.moved(distance * angle.cos(), distance * angle.sin())
    }

    pub fn angle_to(self, other: Self) -> f64 {
        (other.y - self.y).atan2(other.x - self.x)
    }
}

/// A line just inside the edge of some cells, round any holes too.
pub(super) fn outline(cells: &[Cell], inset: f64, colour: &str, dashes: &str) -> String {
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

pub(super) fn arrow(points: &[Point], colour: &str, width: f64, barb: f64) -> String {
    let &[.., before, tip] = points else { return String::new() };
    stroke(points, colour, width) + &stroke(&chevron(before, tip, barb), colour, width)
}

/// The head of an arrow that comes from `from` and ends at `tip`.
pub(super) fn chevron(from: Point, tip: Point, length: f64) -> [Point; 3] {
    let barb = |turn: f64| {
        let angle = tip.angle_to(from) + turn;
        tip.moved(length * angle.cos(), length * angle.sin())
    };
    [barb(-0.6), tip, barb(0.6)]
}

pub(super) fn stroke(points: &[Point], colour: &str, width: f64) -> String {
    // Its last point comes twice, so that a line of one point is still a dot.
    let path: Vec<String> =
        points.iter().chain(points.last()).map(|at| format!("{:.2} {:.2}", at.x, at.y)).collect();
    format!(
        "<path d=\"M{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.3}\" stroke-linecap=\"round\"/>\n",
        path.join("L")
    )
}

pub(super) fn spot(
    Point { x, y }: Point,
    figure: Figure,
    width: f64,
    fill: &str,
    rim: &str,
) -> String {
    let half = width / 2.0;
    let shape = match figure {
        Figure::Circle => format!("circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{half:.2}\""),
        Figure::Square => format!(
            "rect x=\"{:.2}\" y=\"{:.2}\" width=\"{width:.2}\" height=\"{width:.2}\"",
            x - half,
            y - half
        ),
        Figure::Diamond => format!(
            "path d=\"M{x:.2} {:.2}l{half:.2} {half:.2} -{half:.2} {half:.2} -{half:.2} -{half:.2}z\"",
            y - half
        ),
    };
    format!("<{shape} fill=\"{fill}\" stroke=\"{rim}\" stroke-width=\"0.03\"/>\n")
}

/// Text in the top left of the cell round `centre`, on a patch that hides the outline there.
pub(super) fn corner_text(centre: Point, height: f64, ink: &str, words: &str) -> String {
    let (at, width) = (centre.moved(-0.44, -0.33), 0.14 * words.chars().count() as f64);
    let (x, y) = (at.x, at.y - height / 2.0);
    format!("<path d=\"M{x:.2} {y:.2}h{width:.2}v{height}h-{width:.2}z\" fill=\"white\"/>\n")
        + &text(at.moved(width / 2.0, 0.0), height, ink, words)
}

/// Browsers round tiny fonts, so the text is set large and then scaled down.
pub(super) fn text(Point { x, y }: Point, height: f64, ink: &str, words: &str) -> String {
    format!(
        "<text transform=\"translate({x:.2} {y:.2}) scale({:.4})\" y=\"36\" font-size=\"100\" fill=\"{ink}\">{}</text>\n",
        height / 100.0,
        escape(printable(words))
    )
}
