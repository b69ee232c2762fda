//! `quadrille generate`

use crate::args::{Format, RuleArgs, RunArgs};
use crate::batch::{self, Load};
use crate::console;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::explain::Difficulty;
use quadrille::format::{Record, Symbols};
use quadrille::generate::{Error, Generator, Request, Symmetry};
use quadrille::sudoku::Rules;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille generate --difficulty hard --symmetry rotate180
  quadrille generate --count 6 --seed 1 --format svg > sheet.svg")]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a new one each run]
    #[arg(long)]
    seed: Option<u64>,
    /// The side of the grid, from 4 to 16 [default: 9]
    #[arg(long, value_parser = parse_size)]
    size: Option<usize>,
    /// How the clues are laid out
    #[arg(long, value_enum, default_value = "none")]
    symmetry: SymmetryName,
    /// The label that `rate` is to give them [default: any]
    #[arg(long, value_parser = PossibleValuesParser::new(["easy", "medium", "hard", "expert", "extreme"]).try_map(|name| name.parse::<Difficulty>()))]
    difficulty: Option<Difficulty>,
    /// How to print; svg gives a sheet for a printer
    #[arg(long, value_enum, default_value = "auto")]
    format: Format,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    run: RunArgs,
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

/// Some puzzles of the series, and whether the series has just one.
struct Order(Range<u64>, bool);

impl Load for Order {
    fn puzzles(&self) -> usize {
        (self.0.end - self.0.start) as usize
    }

    fn is_alone(&self) -> bool {
        self.1
    }
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let limits = self.run.limits();
        let generator = match Generator::new_within(self.rules()?, seed, &limits) {
            Err(Error::Stopped(stop)) => {
                console::say(&format!("{stop} before any grid was found that obeys these rules"));
                return Ok(Status::Undecided);
            }
            generator => generator?.with_symmetry(self.symmetry.into()),
        };
        let request = self.difficulty.into_iter().fold(Request::new(), Request::with_difficulty);
        let printing = Printing::begin(self.format, &[]);
        let (source, symbols) =
            (&format!("<seed {seed}>"), self.rules.symbols.clone().unwrap_or_default());
        // The series ends early at a puzzle that cannot be made.
        let end = AtomicU64::new(self.count);
        let mut next: u64 = 0;
        let feed = |most: usize| {
            let start = next;
            next = end.load(Relaxed).min(start.saturating_add(most as u64));
            (start < next).then_some(Order(start..next, self.count == 1))
        };
        let status = batch::stream(
            &self.run,
            &printing,
            feed,
            || (),
            |(), order, out| {
                // Puzzles made to order take long enough to be shown one by one.
                let any =
                    self.difficulty.is_none().then(|| generator.puzzles(order.0.clone(), &limits));
                let mut any = any.into_iter().flatten().map(|made| Ok(made?));
                for index in order.0.clone() {
                    match any
                        .next()
                        .unwrap_or_else(|| generator.puzzle_for(&request, index, &limits))
                    {
                        Ok(grid) => {
                            let record = &Record::new(grid, symbols.clone(), index + 1);
                            let (alone, printing) = (order.is_alone(), &printing);
                            Puzzle { source, record, ordinal: index, alone, printing }.show(out);
                        }
                        Err(Error::Stopped(stop)) => {
                            out.say(format!("puzzle {}: {stop}", index + 1));
                            out.worsen(Status::Undecided);
                        }
                        Err(error) => {
                            end.fetch_min(index, Relaxed);
                            out.say(format!("error: {error}"));
                            out.worsen(Status::BadInput);
                            return out.end_run();
                        }
                    }
                }
            },
        );
        printing.end().and(Ok(status))
    }

    fn rules(&self) -> Result<Rules> {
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
