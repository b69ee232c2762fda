//! `quadrille cover`

use crate::args::{Format, RunArgs, engine_among};
use crate::counting::{self, Answer, CountArgs};
use crate::input::{Source, or_stdin};
use crate::output::{self, Output};
use crate::puzzle::report_unreadable;
use crate::status::Status;
use crate::{console, interrupt, progress};
use anyhow::{Result, ensure};
use quadrille::cover::{Engine, Learning, Problem, Reader, Solution};
use quadrille::render::board::Board;
use quadrille::report::{self, Position, ProblemReport};
use quadrille::text::{listed, printable};
use quadrille::{CountOptions, Limits, Stop};
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::sync::Arc;
use std::time::Instant;

const MAX_NAMED: usize = 10;

/// One SVG document holds this many solutions at the most.
const MAX_IN_SVG: u64 = 1_000;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  printf 'a b c\\na\\nb c\\na b\\nc\\n' | quadrille cover --all
  quadrille model tiling 6x10 | quadrille cover --format grid
  quadrille cover --count --shard 1/8 pentominoes.dlx")]
pub struct Cover {
    /// Files with one problem each, or `-` [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// Print every solution
    #[arg(long, conflicts_with_all = ["count", "enumerate", "estimate", "shard"])]
    all: bool,
    /// Count the solutions; --enumerate, --estimate and --shard imply it
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    counting: CountArgs,
    /// How to print; line gives each solution's option numbers, and grid and svg draw
    /// it as a board, if items are named as cells (r1c2)
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Line, Format::Grid, Format::Json, Format::Svg]))]
    format: Format,
    /// How to search
    #[arg(long, default_value = "dlx", value_parser = engine_among(&ENGINES), help_heading = "Running")]
    engine: Engine,
    /// Stay on the links however long it takes
    #[arg(long, help_heading = "Running")]
    no_learning: bool,
    #[command(flatten)]
    run: RunArgs,
}

const ENGINES: [Engine; 4] = [Engine::Dlx, Engine::Simd, Engine::Textbook, Engine::Learn];

impl Cover {
    pub fn run(self) -> Result<Status> {
        ensure!(!(self.draws() && self.counts()), "a count cannot be drawn; try --all");
        ensure!(self.format != Format::Svg || self.inputs.len() < 2, "an SVG shows one problem");
        let (started, inputs) = (Instant::now(), or_stdin(&self.inputs));
        Ok(output::alone(|out| {
            for (number, input) in (1..).zip(&inputs).take_while(|_| !interrupt::happened()) {
                let position = Position::new(number, inputs.len() as u64);
                let position = position.filter(|_| self.counting.shard.is_some());
                match Source::open(input, "an exact-cover problem") {
                    Ok(source) => self.work(source, position, out),
                    Err(error) => {
                        out.say(format!("error: {error:#}"));
                        out.worsen(Status::BadInput);
                    }
                }
                out.flush();
            }
            self.run.report(inputs.len() as u64, "problem", started.elapsed(), out.stats);
        }))
    }

    fn counts(&self) -> bool {
        let counting = &self.counting;
        self.count || counting.enumerate || counting.estimate || counting.shard.is_some()
    }

    fn draws(&self) -> bool {
        matches!(self.format, Format::Grid | Format::Svg)
    }

    /// The board to draw on, if one is wanted, or why the flags do not suit the problem.
    fn prepare<'a>(&self, problem: &'a Problem) -> Result<Option<Board<'a>>> {
        ensure!(
            self.engine != Engine::Learn || !problem.has_multiplicities(),
            "the learner does not take multiplicities; leave out --engine learn"
        );
        Ok(self.draws().then(|| Board::new(problem)).transpose()?)
    }

    fn learning(&self) -> Learning {
        match self.engine {
            Engine::Learn => Learning::AtOnce,
            _ if self.no_learning => Learning::Never,
            _ => Learning::WhenSlow,
        }
    }

    fn work(&self, source: Source, position: Option<Position>, out: &mut Output<'_>) {
        let place = printable(&source.name);
        let warn = |warning: String| console::say(&format!("{place}: {warning}"));
        // The clock starts once there is something to read. The reader will meet any error.
        let mut bytes = BufReader::new(source.bytes);
        let _ = bytes.fill_buf();
        let limits = self.run.limits().started();
        let problem = match Reader::new(bytes).with_limits(limits.clone()).read(warn) {
            Ok(Ok(problem)) => problem,
            Ok(Err(error)) => {
                report_unreadable(&source.name, &error, out);
                return if self.format == Format::Json {
                    out.json(report::unreadable(&source.name, &error))
                } else {
                    out.line("error")
                };
            }
            Err(stop) => {
                out.say(format!("{place}: {stop} while the problem was being read"));
                out.worsen(Status::Undecided);
                return self.print_nothing(&source.name, Some(stop), out);
            }
        };
        let board = match self.prepare(&problem) {
            Ok(board) => board,
            Err(error) => {
                out.say(format!("{place}: error: {error}"));
                return out.worsen(Status::BadInput);
            }
        };
        let bare = shortage(problem.items_without_options(), "no option");
        let short = shortage(problem.items_with_too_few_options(), "too few options");
        bare.iter().chain(&short).for_each(|why| out.say(format!("{place}: no solution: {why}")));
        if self.counts() {
            progress::during(|| self.count(problem, &source.name, position, limits, out));
        } else {
            progress::during(|| self.solve(&problem, board.as_ref(), &source.name, limits, out));
        }
    }

    fn count(
        &self,
        problem: Problem,
        source: &str,
        position: Option<Position>,
        limits: Limits,
        out: &mut Output<'_>,
    ) {
        let problem = Arc::new(problem);
        let options = self.counting.options(limits).with_learning(self.learning());
        let answer = if self.counting.estimate {
            Answer::Estimated(problem.estimate(&options))
        } else {
            let shared = Arc::clone(&problem);
            let estimate = move |options: &CountOptions| shared.estimate(options);
            let options = counting::for_long_count(options, &self.run, printable(source), estimate);
            Answer::Counted(problem.count(&options))
        };
        let report = ProblemReport::new(source);
        match (self.format, &answer) {
            (Format::Json, Answer::Counted(count)) => {
                out.json(Position::add(position, report.counted(&problem, count)))
            }
            (Format::Json, Answer::Estimated(estimate)) => out.json(report.estimated(estimate)),
            _ => out.line(&answer),
        }
        answer.settle(out).inspect(|warning| out.say(format!("{}: {warning}", printable(source))));
    }

    fn solve(
        &self,
        problem: &Problem,
        board: Option<&Board<'_>>,
        source: &str,
        limits: Limits,
        out: &mut Output<'_>,
    ) {
        let wanted = self.counting.limit.map_or(if self.all { u64::MAX } else { 1 }, u64::from);
        let search = problem.solutions().with_engine(self.engine).with_learning(self.learning());
        let mut search = search.with_limits(limits);
        let mut found: u64 = 0;
        let mut drawn: Vec<Solution> = Vec::new();
        while found < wanted
            && let Some(solution) = search.next()
        {
            match board {
                Some(_) if self.format == Format::Svg && found == MAX_IN_SVG => {
                    out.say(format!("note: only the first {MAX_IN_SVG} solutions are drawn"));
                    break;
                }
                Some(_) if self.format == Format::Svg => drawn.push(solution),
                Some(board) => out.text(&board.text(&solution, console::palette())),
                None => self.print(problem, &solution, source, found > 0, out),
            }
            found += 1;
            out.flush_if_due();
        }
        board.filter(|_| !drawn.is_empty()).inspect(|board| out.text(&board.svg(&drawn)));
        out.stats += search.stats();
        if let Some(stop) = search.stop() {
            out.say(format!("{}: {stop} after {found}+ solutions", printable(source)));
            out.worsen(Status::Undecided);
        }
        if found == 0 {
            out.worsen(Status::NoSolution);
            self.print_nothing(source, search.stop(), out);
        }
    }

    /// Stands in for a solution: there is none, or `stop` came before any.
    fn print_nothing(&self, source: &str, stop: Option<Stop>, out: &mut Output<'_>) {
        match self.format {
            Format::Json if self.counts() => out.json(ProblemReport::new(source).uncounted()),
            Format::Json => out.json(ProblemReport::new(source).unsolved(stop)),
            Format::Svg => out.say(format!("{}: no solution to draw", printable(source))),
            _ if self.counts() => out.line("0+"),
            _ => out.line(if stop.is_some() { "unknown" } else { "none" }),
        }
    }

    fn print(
        &self,
        problem: &Problem,
        solution: &Solution,
        source: &str,
        follows: bool,
        out: &mut Output<'_>,
    ) {
        let options = solution.options();
        let numbers = options.iter().map(|option| option + 1);
        match self.format {
            Format::Line => out
                .line(numbers.map(|number| number.to_string()).collect::<Vec<String>>().join(" ")),
            Format::Json => out.json(ProblemReport::new(source).solved(problem, solution)),
            _ => {
                if follows {
                    out.line("");
                }
                for (number, &option) in numbers.zip(options) {
                    out.line(format_args!("{number}: {}", printable(&problem.option_text(option))));
                }
            }
        }
    }
}

/// Says that these items have too little to be covered by, if there are any.
fn shortage<'a>(items: impl Iterator<Item = &'a str>, what: &str) -> Option<String> {
    let mut names: Vec<String> = items.map(|name| format!("{name:?}")).collect();
    if names.len() > MAX_NAMED {
        let others = names.drain(MAX_NAMED - 1..).count();
        names.push(format!("{others} others"));
    }
    let (items, have) = if names.len() == 1 { ("item", "has") } else { ("items", "have") };
    (!names.is_empty()).then(|| format!("{items} {} {have} {what}", listed(names)))
}
