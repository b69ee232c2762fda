//! The flags that several commands share.

use super::console;
use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use quadrille::format::Site;
use quadrille::sudoku::{Engine, Grid, Rules, Solver, Symbols, Variant};
use quadrille::text::{counted, printable, read_to_string};
use quadrille::{Limits, Stats};
use std::ffi::OsString;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Auto,
    Line,
    Spaced,
    Grid,
    Csv,
    Json,
    Svg,
    FPuzzles,
    Sudokupad,
    Iss,
}

impl Format {
    /// Every format but SVG and the links.
    pub const TEXT: [Self; 6] =
        [Self::Auto, Self::Line, Self::Spaced, Self::Grid, Self::Csv, Self::Json];

    /// Whether it is text for people or for line tools, rather than CSV, JSON or SVG.
    #[inline]
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::Csv | Self::Json | Self::Svg)
    }

    /// The site that it links to, if it is a link.
    pub fn site(self) -> Option<Site> {
        match self {
            Self::FPuzzles => Some(Site::FPuzzles),
            Self::Sudokupad => Some(Site::SudokuPad),
            Self::Iss => Some(Site::Iss),
            _ => None,
        }
    }

    /// A parser for a `--format` flag that takes only these.
    pub fn among(formats: &[Self]) -> impl TypedValueParser<Value = Self> + use<> {
        PossibleValuesParser::new(
            formats.iter().filter_map(Self::to_possible_value).collect::<Vec<_>>(),
        )
        .try_map(|name| Self::from_str(&name, false))
    }
}

// Where the puzzles are, and how to read them.
#[derive(Args, Debug)]
pub struct InputArgs {
    /// Files, `-`, or a puzzle typed here [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args, Debug)]
pub struct RuleArgs {
    /// Variants, joined by commas: diagonal, falling-diagonal, rising-diagonal, windoku,
    /// disjoint, anti-knight, anti-king
    #[arg(long = "rules", value_name = "LIST", value_delimiter = ',', help_heading = "Rules")]
    pub variants: Vec<Variant>,
    /// Cages, lines and other rules to add to every grid: a file, or a constraint string
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath, help_heading = "Rules")]
    pub constraints: Option<OsString>,
    /// Jigsaw regions in place of boxes: a file or a string, one label a cell
    #[arg(long, value_name = "MAP", conflicts_with = "boxes", help_heading = "Rules")]
    pub regions: Option<String>,
    /// A box's rows and columns, such as 3x2
    #[arg(long = "box", value_name = "RxC", value_parser = parse_box, help_heading = "Rules")]
    pub boxes: Option<Rules>,
    /// The symbol of each digit in order, such as 0123456789ABCDEF
    #[arg(long, value_name = "TEXT", help_heading = "Rules")]
    pub symbols: Option<Symbols>,
    /// Ask about what was read of a puzzle, even if it has rule text or drawings that were not
    #[arg(long, help_heading = "Rules")]
    pub ignore_unread: bool,
}

impl RuleArgs {
    /// The boxes or regions that the flags fix, if any, before variants.
    pub fn shape(&self) -> Result<Option<Rules>> {
        let Some(map) = &self.regions else { return Ok(self.boxes.clone()) };
        let context =
            || format!("--regions {}", printable(&map.chars().take(40).collect::<String>()));
        let text = match std::fs::File::open(map) {
            Ok(file) => read_to_string(file, 1 << 16).with_context(context)?,
            Err(error)
                if map.chars().count() < 16 || (map.contains(['/', '\\']) && map.contains('.')) =>
            {
                bail!("{}: {error}", context())
            }
            Err(_) => map.clone(),
        };
        Ok(Some(Rules::jigsaw(&text).with_context(context)?))
    }

    pub fn add_variants(&self, rules: Rules) -> Result<Rules> {
        Ok(self.variants.iter().copied().try_fold(rules, Rules::with_variant)?)
    }
}

fn parse_box(text: &str) -> Result<Rules> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)));
    let (rows, columns) = sides.context("expected rows x columns, such as 2x3")?;
    Ok(Rules::boxes(rows, columns)?)
}

// How much of the machine to use, and for how long.
#[derive(Args, Debug)]
pub struct RunArgs {
    /// Give up on a puzzle or problem after this long, counting all the work on it
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Running")]
    pub timeout: Option<Duration>,
    /// How many threads to use; the output is the same [default: all cores]
    #[arg(long, value_name = "N", help_heading = "Running")]
    threads: Option<NonZeroUsize>,
    /// Report time, throughput, nodes, guesses, link updates and which searches ran, on standard error
    #[arg(long, help_heading = "Running")]
    stats: bool,
}

impl RunArgs {
    pub fn threads(&self) -> usize {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(1024)
    }

    /// A puzzle gets all the threads only if it has no others to share them with.
    pub fn threads_for(&self, is_alone: bool) -> usize {
        if is_alone { self.threads() } else { 1 }
    }

    pub fn limits(&self) -> Limits {
        self.timeout.map_or_else(Limits::new, |timeout| Limits::new().with_timeout(timeout))
    }

    /// Prints the figures, if they were asked for. `what` is "puzzle" or "problem".
    pub fn report(&self, count: u64, what: &str, time: Duration, stats: Stats) {
        if self.stats {
            let seconds = time.as_secs_f64();
            let learner = match stats.steps() {
                0 => String::new(),
                steps => format!(
                    "; the learner ran: {steps} steps, {} learned",
                    counted(stats.learned(), "clause")
                ),
            };
            let lanes = match stats.swept() {
                0 => String::new(),
                entries => format!("; the lanes ran: {entries} entries swept"),
            };
            let bit_sets = match stats.bit_set_nodes() {
                0 => String::new(),
                nodes => format!("; {nodes} of the nodes were on bit sets"),
            };
            console::say(&format!(
                "{} in {seconds:.6} s ({:.1} a second); {} nodes, {} guesses, {} link updates{bit_sets}{lanes}{learner}",
                counted(count, what),
                count as f64 / seconds,
                stats.nodes(),
                stats.guesses(),
                stats.updates(),
            ));
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.context("expected a number of seconds, such as 2.5")
}

// The flags of the commands that hand batches to a solver.
#[derive(Args, Debug)]
pub struct SolvingArgs {
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
    #[command(flatten)]
    pub input: InputArgs,
}

#[derive(Args, Debug)]
pub struct EngineArgs {
    /// How to search
    #[arg(long, default_value = "dlx", value_parser = engine_among(&Engine::ALL), help_heading = "Running")]
    engine: Engine,
    /// Give the links the whole puzzle, forced cells included
    #[arg(long, help_heading = "Running")]
    no_presolve: bool,
    /// Stay on the links however long it takes: no lanes and no learner after them
    #[arg(long, help_heading = "Running")]
    no_learning: bool,
}

/// A parser for an `--engine` flag that takes only these.
pub fn engine_among(engines: &[Engine]) -> impl TypedValueParser<Value = Engine> + use<> {
    let described = engines.iter().map(|&engine| {
        PossibleValue::new(engine.name()).help(match engine {
            Engine::Simd => "Vector lanes from the start",
            Engine::Textbook => "Knuth's plain dancing links, with none of the tuning",
            Engine::Backtrack => "Plain backtracking over the cells",
            Engine::Learn => "Clause learning from the start",
            _ => "Dancing links; the lanes and the learner take over if they prove slow",
        })
    });
    let named = |name: String| Engine::ALL.into_iter().find(|engine| engine.name() == name);
    PossibleValuesParser::new(described.collect::<Vec<PossibleValue>>())
        .map(move |name| named(name).expect("the name is an engine's"))
}

impl EngineArgs {
    pub fn engine(&self) -> Engine {
        self.engine
    }

    pub fn solver(&self, limits: Limits) -> Solver {
        Solver::new()
            .with_engine(self.engine())
            .with_presolve(!self.no_presolve)
            .with_learning(!self.no_learning || self.engine == Engine::Learn)
            .with_limits(limits)
    }

    /// Tells someone who has waited on a long batch, once, that the simd engine would serve it.
    pub fn suggest_simd<'a>(&self, started: Instant, mut grids: impl Iterator<Item = &'a Grid>) {
        const LONG_WAIT: Duration = Duration::from_secs(3);
        static SAID: std::sync::Once = std::sync::Once::new();
        if self.engine() == Engine::Dlx
            && !SAID.is_completed()
            && started.elapsed() > LONG_WAIT
            && std::io::stderr().is_terminal()
            && grids.all(|grid| grid.rules().is_classic_9x9())
        {
            SAID.call_once(|| {
                console::say("note: --engine simd is several times faster on a batch like this")
            });
        }
    }
}
