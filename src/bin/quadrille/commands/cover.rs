//! `quadrille cover`

mod listing;

use crate::args::{Format, RunArgs, engine_among};
use crate::counting::{self, Answer, CountArgs};
use crate::input::{Source, or_stdin};
use crate::output::{self, Output};
use crate::puzzle::report_unreadable;
use crate::status::Status;
use crate::{console, interrupt, progress};
use anyhow::{Result, ensure};
use listing::Listing;
use quadrille::cover::{Engine, Learning, Problem, Reader};
use quadrille::render::board::Board;
use quadrille::report::{self, ProblemReport, with_position};
use quadrille::text::{listed, printable};
use quadrille::{CountOptions, Limits};
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

const MAX_NAMED: usize = 10;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  printf 'a b c\\na\\nb c\\na b\\nc\\n' | quadrille cover --all
  quadrille model tiling 6x10 | quadrille cover --format grid
  quadrille model tiling 12x12 --pieces dominoes | quadrille cover --sample 1 --format grid
  quadrille cover --cheapest --limit 3 crews.dlx
  quadrille cover --count --shard 1/8 pentominoes.dlx")]
pub struct Cover {
    /// Files with one problem each, or `-` [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// How to print; line gives each solution's option numbers, and grid and svg draw
    /// it as a board, if items are named as cells (r1c2)
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Line, Format::Grid, Format::Json, Format::Svg]))]
    format: Format,
    /// Print every solution
    #[arg(long, conflicts_with_all = ["count", "enumerate", "estimate", "shard"])]
    all: bool,
    /// Count the solutions; --enumerate, --estimate and --shard imply it
    #[arg(long)]
    count: bool,
    /// Print a solution of least cost; with --limit or --all, the cheapest, in order.
    /// An option's cost is written like |25, and is 1 if the file has no costs
    #[arg(long, conflicts_with_all = ["count", "enumerate", "estimate", "shard", "engine"])]
    cheapest: bool,
    /// Draw this many solutions at random, each as likely as any other
    #[arg(long, value_name = "N", group = "random", value_parser = counting::sample_size(),
        conflicts_with_all = ["all", "count", "cheapest", "limit", "enumerate", "shard", "engine"])]
    sample: Option<usize>,
    #[command(flatten)]
    counting: CountArgs,
    #[command(flatten)]
    run: RunArgs,
    /// How to search
    #[arg(long, default_value = "dlx", value_parser = engine_among(&ENGINES), help_heading = "Running")]
    engine: Engine,
    /// Stay on the links however long it takes: no lanes and no learner after them
    #[arg(long, help_heading = "Running")]
    no_learning: bool,
}

const ENGINES: [Engine; 4] = [Engine::Dlx, Engine::Simd, Engine::Textbook, Engine::Learn];

impl Cover {
    pub fn run(self) -> Result<Status> {
        ensure!(!(self.draws() && self.counts()), "a count cannot be drawn; try --all");
        ensure!(self.format != Format::Svg || self.inputs.len() < 2, "an SVG shows one problem");
        let (started, inputs) = (Instant::now(), or_stdin(&self.inputs));
        Ok(output::alone(|out| {
            for (number, input) in (1..).zip(&inputs).take_while(|_| !interrupt::happened()) {
                match Source::open(input, "an exact-cover problem") {
                    Ok(source) => self.work(source, number, out),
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
        ensure!(
            self.engine != Engine::Textbook
                || !(problem.has_multiplicities() || problem.has_colours()),
            "the textbook's links take no colours or multiplicities; leave out --engine textbook"
        );
        Ok(self.draws().then(|| Board::new(problem)).transpose()?)
    }

    fn learning(&self) -> Learning {
        if self.no_learning { Learning::Never } else { Learning::WhenSlow }
    }

    /// Works on input `number`, from 1.
    fn work(&self, source: Source, number: u64, out: &mut Output<'_>) {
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
                let report = ProblemReport::new(&source.name);
                return match self.format {
                    Format::Json if self.counts() => out.json(report.uncounted()),
                    _ if self.counts() => out.line("0+"),
                    format => listing::print_nothing(format, &source.name, Some(stop), out),
                };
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
            return progress::during(|| self.count(problem, &source.name, number, limits, out));
        }
        let listing = Listing::new(&problem, board, self.format, &source.name);
        progress::during(|| match self.sample {
            Some(size) => self.sample(size, listing, limits, out),
            None if self.cheapest => self.cheapest(listing, limits, out),
            None => self.solve(listing, limits, out),
        });
    }

    fn count(
        &self,
        problem: Problem,
        source: &str,
        number: u64,
        limits: Limits,
        out: &mut Output<'_>,
    ) {
        let problem = Arc::new(problem);
        let options =
            self.counting.options(limits).with_engine(self.engine).with_learning(self.learning());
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
                let total = self.counting.shard.map_or(1, |_| self.inputs.len() as u64);
                out.json(with_position(report.counted(&problem, count), number, total))
            }
            (Format::Json, Answer::Estimated(estimate)) => out.json(report.estimated(estimate)),
            _ => out.line(&answer),
        }
        answer.settle(out).inspect(|warning| out.say(format!("{}: {warning}", printable(source))));
    }

    /// How many solutions to print.
    fn wanted(&self) -> u64 {
        self.counting.limit.map_or(if self.all { u64::MAX } else { 1 }, u64::from)
    }

    fn solve(&self, mut listing: Listing<'_>, limits: Limits, out: &mut Output<'_>) {
        let search = listing.problem.solutions().with_engine(self.engine);
        let search = search.with_learning(self.learning()).with_threads(self.run.threads());
        let mut search = search.with_limits(limits);
        while listing.found < self.wanted()
            && let Some(solution) = search.next()
            && listing.add(solution, None, out)
        {}
        out.stats += search.stats();
        let note = format!("after {}+ solutions", listing.found);
        listing.finish(search.stop(), &note, out);
    }

    fn cheapest(&self, mut listing: Listing<'_>, limits: Limits, out: &mut Output<'_>) {
        let wanted = usize::try_from(self.wanted()).ok().and_then(NonZeroUsize::new);
        let mut search = match listing.problem.cheapest(wanted.unwrap_or(NonZeroUsize::MAX)) {
            Ok(search) => search.with_limits(interrupt::heeded_by(limits)),
            Err(error) => {
                out.say(format!("{}: error: {error}", printable(listing.source)));
                return out.worsen(Status::BadInput);
            }
        };
        while let Some((cost, solution)) = search.next()
            && listing.add(solution, Some((cost, search.stop())), out)
        {}
        out.stats += search.stats();
        let note = match listing.found {
            0 => "before any solution was found",
            _ => "before the search ended, so there may be cheaper solutions",
        };
        listing.finish(search.stop(), note, out);
    }

    fn sample(&self, size: usize, mut listing: Listing<'_>, limits: Limits, out: &mut Output<'_>) {
        let seed = self.counting.seed.unwrap_or_else(counting::new_seed);
        let options = self.counting.options(limits).with_seed(seed);
        let options = options
            .with_threads(self.run.threads())
            .with_progress(|share, _| progress::set_share(share));
        let sample = listing.problem.sample(size, &options);
        sample.solutions().iter().all(|solution| listing.add(solution.clone(), None, out));
        out.stats += sample.stats();
        listing.finish(sample.stop(), "during the count that a fair sample needs", out);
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
