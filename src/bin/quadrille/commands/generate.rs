//! `quadrille generate`

use crate::args::{Format, RuleArgs, RunArgs};
use crate::batch::{self, Load};
use crate::labels::{self, LabelArgs};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::{console, counting};
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::collection::Labeller;
use quadrille::explain::Difficulty;
use quadrille::format::Record;
use quadrille::generate::{Error, Generator, Offer, Request, Series, Symmetry};
use quadrille::sudoku::{Grid, Rules, Solver, Symbols};

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille generate --difficulty hard --symmetry rotate180
  quadrille generate --count 20 --clues 36-45 --difficulty easy
  quadrille generate --killer --difficulty easy --symmetry rotate180
  quadrille generate --count 6 --seed 1 --format svg > sheet.svg")]
// These two are about puzzles that are read.
#[command(mut_arg("constraints", |flag| flag.hide(true)))]
#[command(mut_arg("ignore_unread", |flag| flag.hide(true)))]
pub struct Generate {
    /// How to print; svg gives a sheet for a printer
    #[arg(long, value_enum, default_value = "auto")]
    format: Format,
    /// How many puzzles to make; no two are the same
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The label that `rate` is to give them [default: any]
    #[arg(long, value_parser = PossibleValuesParser::new(["easy", "medium", "hard", "expert", "extreme"]).try_map(|name| name.parse::<Difficulty>()))]
    difficulty: Option<Difficulty>,
    /// The side of the grid, from 4 to 16 [default: 9]
    #[arg(long, value_parser = parse_size)]
    size: Option<usize>,
    /// Make killer puzzles: every cell in a cage, and no givens
    #[arg(long, conflicts_with = "clues")]
    killer: bool,
    /// How the clues are laid out, or a killer's cages
    #[arg(long, value_enum, default_value = "none")]
    symmetry: SymmetryName,
    /// The same seed gives the same puzzles [default: a new one each run]
    #[arg(long)]
    seed: Option<u64>,
    /// Bounds on the number of clues, such as 36-45 [default: about as few as will do]
    #[arg(long, value_name = "A-B", value_parser = parse_bounds::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    /// Bounds on the rating, such as 3.0-4.4
    #[arg(long, value_name = "A-B", value_parser = parse_bounds::<f64>)]
    rating: Option<RangeInclusive<f64>>,
    /// No two puzzles share a solution, as two different ones otherwise may
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    labels: LabelArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum SymmetryName {
    None,
    /// The same after half a turn, as in most newspapers
    #[value(alias = "rotational", alias = "180")]
    Rotate180,
    /// The same after a quarter turn
    #[value(alias = "90")]
    Rotate90,
    /// Left mirrors right
    Mirror,
    /// Top mirrors bottom
    Flip,
    /// Rows mirror columns
    Diagonal,
}

impl From<SymmetryName> for Symmetry {
    fn from(name: SymmetryName) -> Self {
        match name {
            SymmetryName::None => Self::None,
            SymmetryName::Rotate180 => Self::Rotate180,
            SymmetryName::Rotate90 => Self::Rotate90,
            SymmetryName::Mirror => Self::Mirror,
            SymmetryName::Flip => Self::Flip,
            SymmetryName::Diagonal => Self::Diagonal,
        }
    }
}

/// Takes `9` or `9x9`.
fn parse_size(text: &str) -> Result<usize> {
    let (side, other) = text.split_once(['x', 'X']).unwrap_or((text, text));
    ensure!(side == other, "a grid is square; --box sets the shape of its boxes");
    Ok(side.parse()?)
}

/// Takes `A-B`, or one number for both bounds.
fn parse_bounds<T: FromStr>(text: &str) -> Result<RangeInclusive<T>> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let bounds = least.trim().parse().ok().zip(most.trim().parse().ok());
    let (least, most) = bounds.context("expected a number, or two with a dash between them")?;
    Ok(least..=most)
}

/// Some puzzles of the series.
struct Order {
    indices: Range<u64>,
    /// Whether the series has just one.
    alone: bool,
}

impl Load for Order {
    fn puzzles(&self) -> usize {
        (self.indices.end - self.indices.start) as usize
    }

    fn is_alone(&self) -> bool {
        self.alone
    }
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let labeller = self.labels.labeller(self.format)?;
        let seed = self.seed.unwrap_or_else(counting::new_seed);
        let generator = Generator::new(self.rules()?, seed)?.with_symmetry(self.symmetry.into());
        let generator = generator.with_limits(self.run.limits());
        let series = match Series::new(generator, self.request(), self.count) {
            Err(Error::Stopped(stop)) => {
                console::say(&format!("{stop} before any grid was found that obeys these rules"));
                return Ok(Status::Undecided);
            }
            series => series?,
        };
        let series = if self.distinct { series.distinct()? } else { series };
        let printing = match &labeller {
            Some(labeller) => labels::printing(self.format, labeller, None),
            None => Printing::of_puzzles(self.format, &[]),
        };
        let printer = Printer {
            source: format!("<seed {seed}>"),
            symbols: self.rules.symbols.clone().unwrap_or_default(),
            labeller,
            printing,
            end: AtomicU64::new(self.count),
        };

        let mut next: u64 = 0;
        let feed = |most: usize, _| {
            let start = next;
            next = printer.end.load(Relaxed).min(start.saturating_add(most as u64));
            (start < next).then_some(Order { indices: start..next, alone: self.count == 1 })
        };
        let solver = || Solver::new().with_limits(self.run.limits());
        let work = |solver: &mut Solver, order: &Order, out: &mut Output<'_>| {
            let offers = series.offers(order.indices.clone());
            let accept = || accepted(&series, offers);
            let made = if series.must_accept_in_order() { out.in_order(accept) } else { accept() };
            printer.print(order, made, solver, out);
        };
        let status = batch::stream(&self.run, &printer.printing, feed, solver, work);
        printer.printing.end().and(Ok(status))
    }

    fn request(&self) -> Request {
        let request = Request::new().with_techniques(self.labels.techniques.techniques);
        let request = if self.killer { request.killer() } else { request };
        let request = self.difficulty.into_iter().fold(request, Request::with_difficulty);
        let request = self.rating.clone().into_iter().fold(request, Request::with_rating);
        self.clues.clone().into_iter().fold(request, Request::with_clues)
    }

    fn rules(&self) -> Result<Rules> {
        ensure!(
            self.rules.constraints.is_none(),
            "puzzles cannot be made under --constraints; use --rules, --regions or --killer"
        );
        let symbols = self.rules.symbols.as_ref().and_then(Symbols::size);
        let rules = match self.rules.shape()? {
            Some(rules) => rules,
            None => Rules::new(self.size.or(symbols).unwrap_or(9))?,
        };
        let agree = [self.size, symbols].into_iter().flatten().all(|size| size == rules.size());
        ensure!(agree, "--size, --box, --regions and --symbols must agree on the size");
        self.rules.add_variants(rules)
    }
}

/// The offers' puzzles, up to the first that cannot be made.
fn accepted(series: &Series, offers: Vec<Result<Offer, Error>>) -> Vec<Result<Grid, Error>> {
    let mut made = Vec::with_capacity(offers.len());
    for offer in offers {
        made.push(offer.and_then(|offer| series.accept(offer)));
        if let Some(Err(Error::Unmet(_))) = made.last() {
            break;
        }
    }
    made
}

/// Prints the puzzles as they are made.
struct Printer {
    source: String,
    symbols: Symbols,
    labeller: Option<Labeller>,
    printing: Printing,
    /// The series ends early at a puzzle that cannot be made.
    end: AtomicU64,
}

impl Printer {
    fn print(
        &self,
        order: &Order,
        made: Vec<Result<Grid, Error>>,
        solver: &mut Solver,
        out: &mut Output<'_>,
    ) {
        let record = |(index, grid): (u64, Result<Grid, Error>)| {
            grid.map(|grid| Record::new(grid, self.symbols.clone(), index + 1))
        };
        let records: Vec<_> = order.indices.clone().zip(made).map(record).collect();
        let labeller = self.labeller.as_ref();
        let mut found = labeller.map(|labeller| labeller.label(solver, records.iter().flatten()));
        for (index, record) in order.indices.clone().zip(&records) {
            match record {
                Ok(record) => {
                    let (source, printing) = (&self.source, &self.printing);
                    let puzzle = Puzzle {
                        source,
                        record,
                        ordinal: index,
                        alone: order.alone,
                        printing,
                        limits: &quadrille::Limits::new(),
                    };
                    match found.as_mut().and_then(Iterator::next) {
                        Some(found) => labels::print(&puzzle, &found, out),
                        None => puzzle.show(out),
                    }
                }
                Err(Error::Stopped(stop)) => {
                    out.say(format!("puzzle {}: {stop}", index + 1));
                    out.worsen(Status::Undecided);
                }
                Err(error) => {
                    self.end.fetch_min(index, Relaxed);
                    out.say(format!("error: {error}"));
                    out.worsen(Status::BadInput);
                    out.end_run();
                }
            }
        }
    }
}
