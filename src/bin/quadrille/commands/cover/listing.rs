//! Printing a problem's solutions, as text, JSON or pictures.

use crate::args::Format;
use crate::console;
use crate::output::Output;
use crate::status::Status;
use quadrille::Stop;
use quadrille::cover::{Problem, Solution};
use quadrille::render::board::Board;
use quadrille::report::ProblemReport;
use quadrille::text::printable;

/// One SVG document holds this many solutions at the most.
const MAX_IN_SVG: usize = 1_000;

/// A solution's cost, and what kept the search from proving that none is cheaper.
type Price = (u64, Option<Stop>);

pub struct Listing<'a> {
    pub problem: &'a Problem,
    pub source: &'a str,
    pub found: u64,
    board: Option<Board<'a>>,
    format: Format,
    for_svg: Vec<Solution>,
}

impl<'a> Listing<'a> {
    pub fn new(
        problem: &'a Problem,
        board: Option<Board<'a>>,
        format: Format,
        source: &'a str,
    ) -> Self {
        Self { problem, source, found: 0, board, format, for_svg: Vec::new() }
    }

    /// Prints a solution, and returns whether there is room for more.
    pub fn add(&mut self, solution: Solution, price: Option<Price>, out: &mut Output<'_>) -> bool {
        let numbers = solution.options().iter().map(|option| option + 1);
        let report = ProblemReport::new(self.source);
        match (self.format, price) {
            (Format::Svg, _) if self.for_svg.len() == MAX_IN_SVG => {
                out.say(format!("note: only the first {MAX_IN_SVG} solutions are drawn"));
                return false;
            }
            (Format::Svg, _) => self.for_svg.push(solution),
            (Format::Line, _) => out.line(Vec::from_iter(numbers.map(|n| n.to_string())).join(" ")),
            (Format::Json, None) => out.json(report.solved(self.problem, &solution)),
            (Format::Json, Some((cost, stop))) => {
                out.json(report.priced(self.problem, &solution, cost, stop))
            }
            _ => self.print_text(&solution, price, out),
        }
        self.found += 1;
        out.flush_if_due();
        true
    }

    fn print_text(&self, solution: &Solution, price: Option<Price>, out: &mut Output<'_>) {
        if self.found > 0 && self.board.is_none() {
            out.line("");
        }
        if let Some((cost, stop)) = price {
            out.line(format_args!("cost {cost}{}", stop.map_or("", |_| " (unproved)")));
        }
        if let Some(board) = &self.board {
            return out.text(&board.text(solution, console::palette()));
        }
        for &option in solution.options() {
            let text = printable(&self.problem.option_text(option));
            out.line(format_args!("{}: {text}", option + 1));
        }
    }

    /// If there was a `stop`, `when` ends the sentence that reports it.
    pub fn finish(self, stop: Option<Stop>, when: &str, out: &mut Output<'_>) {
        if let Some(board) = self.board.filter(|_| !self.for_svg.is_empty()) {
            out.text(&board.svg(&self.for_svg));
        }
        if let Some(stop) = stop {
            out.say(format!("{}: {stop} {when}", printable(self.source)));
            out.worsen(Status::Undecided);
        }
        if self.found == 0 {
            out.worsen(Status::NoSolution);
            print_nothing(self.format, self.source, stop, out);
        }
    }
}

/// Stands in for a solution: there is none, or `stop` came before any.
pub fn print_nothing(format: Format, source: &str, stop: Option<Stop>, out: &mut Output<'_>) {
    match format {
        Format::Json => out.json(ProblemReport::new(source).unsolved(stop)),
        Format::Svg => out.say(format!("{}: no solution to draw", printable(source))),
        _ => out.line(if stop.is_some() { "unknown" } else { "none" }),
    }
}
