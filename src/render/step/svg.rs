//! A step as shading, discs and arrows on the puzzle's own figure.

use super::{Part, StepPicture};
use crate::explain::{Advice, ChainLink, Inference};
use crate::render::geometry::{Geometry, Point, SIDE};
use crate::render::svg::{figure, label, rectangle};
use crate::sudoku::{Candidate, Symbols, digits_in};
use crate::text::printable;
use quick_xml::escape::escape;

const SHADE: &str = "#ffd54a";
const LINK: &str = "#1d4fa8";

impl Advice {
    /// The step on the grid of candidates, as SVG under a title, to go on a
    /// [`sheet`](crate::render::svg::sheet). Its [text](Advice::text) is the tooltip.
    ///
    /// Level 1 shades where to look. Level 2 marks the pattern, its links and what it
    /// removes. Level 3 also marks the digit to write in.
    ///
    /// ```
    /// use quadrille::explain::Explainer;
    /// use quadrille::sudoku::Symbols;
    ///
    /// let hint = Explainer::new().coach(&"1...243......1.2".parse()?)?.hint()?;
    /// let figure = hint.steps()[0].figure(3, &Symbols::default(), "Hint");
    /// assert!(figure.contains("In box 1, 3 fits only in r1c2."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn figure(&self, level: u8, symbols: &Symbols, title: &str) -> String {
        let (picture, geometry) = (StepPicture::new(self, level), Geometry::of(&self.position));
        let tip = escape(printable(&self.text(level).replace('\n', " "))).into_owned();
        let base = figure(&self.position.without_pencil_marks(), symbols, title, None);
        let links: String = picture.links().iter().map(|link| draw_link(link, geometry)).collect();
        let (shading, marks) = (picture.shading(geometry), picture.marks(symbols, geometry));
        format!("<g><title>{tip}</title>\n{base}{shading}{links}{marks}{}</g>\n", picture.legend())
    }
}

impl StepPicture<'_> {
    /// It is see-through, so that cages and lines show under it.
    fn shading(self, geometry: Geometry) -> String {
        let cells = || (0..self.position.digits().len()).map(|cell| self.position.cell(cell));
        let square = |cell| rectangle(geometry.corner(cell), geometry.cell_size(), SHADE);
        let shaded = cells().filter(|&cell| self.is_shaded(cell));
        let deeper = cells().filter(|&cell| self.is_in_pattern(cell));
        let squares: String = shaded.chain(deeper).map(square).collect();
        format!("<g class=\"shading\" fill-opacity=\"0.2\">\n{squares}</g>\n")
    }

    fn marks(self, symbols: &Symbols, geometry: Geometry) -> String {
        let mut svg = String::new();
        for index in self.position.blanks() {
            let cell = self.position.cell(index);
            if self.secret() == Some(cell) {
                svg += &label(geometry.centre(cell), geometry.cell_size().0 * 0.6, LINK, "?");
                continue;
            }
            for digit in digits_in(self.position.allowed(index)) {
                let candidate = Candidate::new(cell, digit);
                let (centre, part) = (geometry.mark_centre(candidate), self.part(candidate));
                svg.extend(part.map(|part| disc(centre, radius(geometry), part)));
                let ink = if part.is_some() { "black" } else { "#555" };
                svg += &label(centre, geometry.mark_size().0 * 0.7, ink, &symbols.text(digit));
            }
        }
        svg
    }

    fn legend(self) -> String {
        let parts: Vec<Part> = self.parts().collect();
        let entry = |(place, &part): (usize, &Part)| {
            let x = SIDE - 66.0 * (parts.len() - place) as f64;
            disc((x + 12.0, -19.0), 6.0, part)
                + &label((x + 43.0, -19.0), 11.0, "#444", part.caption())
        };
        parts.iter().enumerate().map(entry).collect()
    }
}

fn radius(geometry: Geometry) -> f64 {
    geometry.mark_size().0 * 0.44
}

/// What is removed is struck through as well as red, so that it reads in grey too.
fn disc((x, y): Point, radius: f64, part: Part) -> String {
    let (class, fill, edge) = match part {
        Part::Pattern => ("pattern", "#bcd7ff", LINK),
        Part::Removed => ("removed", "#ffc4c0", "#c62018"),
        Part::Placed => ("placed", "#8fe39a", "#14691f"),
    };
    let mut svg = format!(
        "<circle class=\"{class}\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{fill}\" stroke=\"{edge}\"/>\n"
    );
    if part == Part::Removed {
        let reach = radius * 0.7;
        svg += &format!(
            "<path d=\"M{:.1} {:.1}L{:.1} {:.1}\" stroke=\"{edge}\"/>\n",
            x - reach,
            y + reach,
            x + reach,
            y - reach
        );
    }
    svg
}

/// An arrow: solid if its head holds, and dashed if its head fails.
fn draw_link(link: &ChainLink, geometry: Geometry) -> String {
    let centres = |end: &[Candidate]| -> Vec<Point> {
        end.iter().map(|&candidate| geometry.mark_centre(candidate)).collect()
    };
    let (tails, heads) = (centres(link.from()), centres(link.to()));
    let pairs = tails.iter().flat_map(|&tail| heads.iter().map(move |&head| [tail, head]));
    let nearest = pairs
        .min_by(|one, other| distance(one[0], one[1]).total_cmp(&distance(other[0], other[1])));
    let Some([tail, head]) = nearest else { return String::new() };

    // A slight bow keeps the arrow off the candidates that lie in line with its ends.
    let (length, radius) = (distance(tail, head), radius(geometry));
    let bow =
        if length < 4.0 * radius { 2.0 * radius } else { 1.2 * radius + length / 16.0 } / length;
    let bend = (
        tail.0.midpoint(head.0) + (head.1 - tail.1) * bow,
        tail.1.midpoint(head.1) - (head.0 - tail.0) * bow,
    );
    let (tip, neck) = (towards(head, bend, radius), towards(head, bend, 1.9 * radius));
    let barb = ((tip.1 - neck.1) * 0.45, (neck.0 - tip.0) * 0.45);
    let barbs = [1.0, -1.0].map(|side| at((neck.0 + side * barb.0, neck.1 + side * barb.1)));
    let (class, dashes) = match link.inference() {
        Inference::Weak => ("weak", "4 3"),
        Inference::Strong => ("strong", "none"),
        Inference::Forcing => ("forcing", "none"),
    };
    format!(
        "{}{}<path class=\"{class}\" d=\"M{}Q{} {}\" fill=\"none\" stroke=\"{LINK}\" stroke-width=\"1.5\" \
         stroke-dasharray=\"{dashes}\"/>\n<path d=\"M{}L{}Z\" fill=\"{LINK}\"/>\n",
        band(&tails, radius),
        band(&heads, radius),
        at(tail),
        at(bend),
        at(neck),
        at(tip),
        barbs.join("L"),
    )
}

/// Joins the members of a group.
fn band(members: &[Point], radius: f64) -> String {
    if members.len() < 2 {
        return String::new();
    }
    let path: Vec<String> = members.iter().copied().map(at).collect();
    format!(
        "<path d=\"M{}\" fill=\"none\" stroke=\"{LINK}\" stroke-opacity=\"0.15\" stroke-width=\"{:.1}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
        path.join("L"),
        2.4 * radius,
    )
}

fn at((x, y): Point) -> String {
    format!("{x:.1} {y:.1}")
}

fn distance(one: Point, other: Point) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// The point that lies `length` from `start` on the way to `goal`.
fn towards(start: Point, goal: Point, length: f64) -> Point {
    let share = length / distance(start, goal);
    (start.0 + (goal.0 - start.0) * share, start.1 + (goal.1 - start.1) * share)
}
