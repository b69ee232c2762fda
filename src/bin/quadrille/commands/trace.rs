//! `quadrille trace`

use crate::args::RuleArgs;
use crate::input::{Puzzles, Source};
use crate::saving::{self, NewFile};
use crate::status::Status;
use crate::{console, output};
use anyhow::{Context, Result};
use clap::value_parser;
use quadrille::cover::Problem;
use quadrille::teach::{Ending, Error, Replay, Tracer};
use quadrille::text::printable;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  quadrille trace puzzle.txt
  quadrille trace --cover --all --html dance.html problem.dlx";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Trace {
    /// A file, `-`, or a puzzle typed here
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    input: OsString,
    /// Write a page that replays the search and works offline; `-` is standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The input is an exact-cover problem in Knuth's format
    #[arg(long, conflicts_with_all = ["boxes", "symbols", "variants", "regions", "constraints"])]
    cover: bool,
    /// Go on until the whole tree has been searched
    #[arg(long, conflicts_with = "limit")]
    all: bool,
    /// Go on until this many solutions have been found
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    limit: u64,
    /// Tell each forced choice by itself, and name every option that drops out
    #[arg(long, conflicts_with = "html")]
    unfold: bool,
    /// Cut the trace after this many events, most of which are link changes
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=20_000_000))]
    max_events: u32,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Trace {
    pub fn run(self) -> Result<Status> {
        let solutions = if self.all { u64::MAX } else { self.limit };
        let max_events = self.max_events as usize;
        let tracer = Tracer::new().with_solutions(solutions).with_max_events(max_events);
        if self.cover {
            let source = Source::open(&self.input, "a problem")?;
            let place = printable(&source.name);
            let warn = |warning: String| console::say(&format!("{place}: {warning}"));
            let problem = Problem::read_with_warnings(source.bytes, warn).context(place.clone())?;
            self.show(tracer.problem(&problem).context(place)?)
        } else {
            let record = Puzzles::from_inputs(vec![self.input.clone()], &self.rules)?.only()?;
            match tracer.puzzle(record.grid(), record.symbols()) {
                Err(clash @ Error::Clash(_)) => {
                    console::say(&format!("note: {clash}; `quadrille check` shows where"));
                    Ok(Status::NoSolution)
                }
                replay => self.show(replay?),
            }
        }
    }

    fn show(&self, mut replay: Replay<'_>) -> Result<Status> {
        if let Some(path) = &self.html {
            self.save(path, &replay.page()?)?;
        } else {
            output::alone(|out| {
                replay.narrate(self.unfold, |line| {
                    out.line(line);
                    out.flush_if_due();
                });
            });
        }
        match replay.ending() {
            Ending::Exhausted if replay.solution_count() == 0 => return Ok(Status::NoSolution),
            Ending::Cut(events) if events < self.max_events as usize => {
                console::say(&format!("note: the trace is cut at {events} events, to fit in 5 MB"));
            }
            Ending::Cut(events) => {
                console::say(&format!(
                    "note: the trace is cut at {events} events; see --max-events"
                ));
            }
            _ => {}
        }
        Ok(Status::Done)
    }

    fn save(&self, path: &Path, page: &str) -> Result<()> {
        let name = printable(&path.to_string_lossy());
        if name == "-" {
            console::print(page.as_bytes());
            return Ok(());
        }
        let mut file = NewFile::create(path, std::slice::from_ref(&self.input), &self.rules)?;
        file.write_all(page.as_bytes()).with_context(|| format!("cannot write {name}"))?;
        saving::keep(vec![file])
    }
}
