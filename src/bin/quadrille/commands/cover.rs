//! `quadrille cover`

use crate::args::{Format, RunArgs};
use crate::counting::{self, Answer, CountArgs};
use crate::input::{Source, or_stdin};
use crate::output::{self, Output};
use crate::puzzle::report_unreadable;
use crate::status::Status;
use crate::{console, interrupt, progress};
use anyhow::Result;
use quadrille::Limits;
use quadrille::cover::{Learning, Problem, Solution};
use quadrille::report::{self, ProblemReport};
use quadrille::text::{listed, printable};
use std::ffi::OsString;
use std::sync::Arc;
use std::time::Instant;

const MAX_NAMED: usize = 10;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  printf 'a b c\\na\\nb c\\na b\\nc\\n' | quadrille cover --all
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
    /// How to print; line gives each solution's option numbers
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Line, Format::Json]))]
    format: Format,
    /// How to search
    #[arg(long, value_enum, default_value = "dlx", help_heading = "Running")]
    engine: CoverEngine,
    /// Stay on the links however long it takes
    #[arg(long, help_heading = "Running")]
    no_learning: bool,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum CoverEngine {
    /// Dancing links, with help from the learner if they prove slow
    Dlx,
    /// Clause learning from the start
    Learn,
}

impl Cover {
    pub fn run(self) -> Result<Status> {
        let (started, inputs) = (Instant::now(), or_stdin(&self.inputs));
        Ok(output::alone(|out| {
            for input in inputs.iter().take_while(|_| !interrupt::happened()) {
                match Source::open(input, "an exact-cover problem") {
                    Ok(source) => self.work(source, out),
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

    fn work(&self, source: Source, out: &mut Output<'_>) {
        let place = printable(&source.name);
        let warn = |warning: String| console::say(&format!("{place}: {warning}"));
        let read = Problem::read_with_warnings(source.bytes, warn);
        let problem = match read {
            Ok(problem) => problem,
            Err(error) => {
                report_unreadable(&source.name, &error, out);
                return if self.format == Format::Json {
                    out.json(report::unreadable(&source.name, &error))
                } else {
                    out.line("error")
                };
            }
        };
        let mut bare: Vec<String> =
            problem.items_without_options().map(|name| format!("{name:?}")).collect();
        if bare.len() > MAX_NAMED {
            let others = bare.drain(MAX_NAMED - 1..).count();
            bare.push(format!("{others} others"));
        }
        if !bare.is_empty() {
            let (items, have) = if bare.len() == 1 { ("item", "has") } else { ("items", "have") };
            out.say(format!("{place}: no solution: {items} {} {have} no option", listed(bare)));
        }
        let counting = &self.counting;
        progress::during(|| {
            if self.count || counting.enumerate || counting.estimate || counting.shard.is_some() {
                self.count(problem, &source.name, out);
            } else {
                self.solve(&problem, &source.name, out);
            }
        });
    }

    fn count(&self, problem: Problem, source: &str, out: &mut Output<'_>) {
        let problem = Arc::new(problem);
        let answer = if self.counting.estimate {
            Answer::Estimated(problem.estimate(self.counting.seed, &counting::limits(&self.run)))
        } else if self.engine == CoverEngine::Learn {
            let search = problem.solutions().with_learning(Learning::AtOnce);
            Answer::Counted(search.count_one_by_one(&self.counting.options(&self.run)))
        } else {
            let shared = Arc::clone(&problem);
            let estimate = move |limits: &Limits| shared.estimate(0, limits);
            Answer::Counted(problem.count(&self.counting.options_for_long_count(
                &self.run,
                printable(source),
                estimate,
            )))
        };
        let report = ProblemReport::new(source);
        match (self.format, &answer) {
            (Format::Json, Answer::Counted(count)) => out.json(report.counted(&problem, count)),
            (Format::Json, Answer::Estimated(estimate)) => out.json(report.estimated(estimate)),
            _ => out.line(&answer),
        }
        answer.settle(out).inspect(|warning| out.say(format!("{}: {warning}", printable(source))));
    }

    fn solve(&self, problem: &Problem, source: &str, out: &mut Output<'_>) {
        let wanted = self.counting.limit.map_or(if self.all { u64::MAX } else { 1 }, u64::from);
        let learning = match self.engine {
            CoverEngine::Learn => Learning::AtOnce,
            CoverEngine::Dlx if self.no_learning => Learning::Never,
            CoverEngine::Dlx => Learning::WhenSlow,
        };
        let mut search = problem.solutions().with_learning(learning).with_limits(self.run.limits());
        let mut found: u64 = 0;
        while found < wanted
            && let Some(solution) = search.next()
        {
            self.print(problem, &solution, source, found > 0, out);
            found += 1;
            out.flush_if_due();
        }
        out.stats += search.stats();
        if let Some(stop) = search.stop() {
            out.say(format!("{}: {stop} after {found}+ solutions", printable(source)));
            out.worsen(Status::Undecided);
        }
        if found == 0 {
            let verdict = if search.stop().is_some() { "unknown" } else { "none" };
            out.worsen(Status::NoSolution);
            match self.format {
                Format::Json => out.json(ProblemReport::new(source).unsolved(search.stop())),
                _ => out.line(verdict),
            }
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
