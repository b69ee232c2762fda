//! `quadrille generate`

use crate::Stop;
use crate::cli::args::{Format, RuleArgs, RunArgs};
use crate::cli::batch::{self, Load};
use crate::cli::puzzle::{self, Puzzle};
use crate::cli::sheet::Sheet;
use crate::cli::status::Status;
use crate::explain::{self, Difficulty, difficulty_up_to};
use crate::format::Record;
use crate::sudoku::{Generator, Grid, Rules, Symmetry};
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Divided by a grid's number of candidates, how many grids are tried for one
/// puzzle of a given difficulty: about 2,700 at 9x9.
const EFFORT: usize = 2_000_000;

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
        let generator = Generator::new(self.rules()?, seed)?.with_symmetry(self.symmetry.into());
        puzzle::print_header(self.format, &[]);
        let sheet = Sheet::default();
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
            feed,
            || (),
            |(), order, out| {
                for index in order.0.clone() {
                    match self.make(&generator, index) {
                        Ok(Some(grid)) => {
                            let symbols = self.rules.symbols.clone().unwrap_or_default();
                            let record = Record { symbols, ..Record::bare(grid, index + 1) };
                            let source = &format!("<seed {seed}>");
                            Puzzle { source, record: &record, ordinal: index, alone: order.1 }
                                .show(out, self.format, &sheet);
                        }
                        Ok(None) => {
                            end.fetch_min(index, Relaxed);
                            let wanted = self
                                .difficulty
                                .map(|difficulty| difficulty.to_string())
                                .unwrap_or_default();
                            out.say(format!("error: no {wanted} puzzle turned up in many tries; try another size, symmetry or difficulty"));
                            out.worsen(Status::BadInput);
                            return out.end_run();
                        }
                        Err(stop) => {
                            out.say(format!("puzzle {}: {stop}", index + 1));
                            out.worsen(Status::Undecided);
                        }
                    }
                }
            },
        );
        sheet.print();
        Ok(status)
    }

    fn rules(&self) -> Result<Rules> {
        let symbols =
            self.rules.symbols.as_ref().and_then(|symbols| Some(symbols.own.as_ref()?.len()));
        let rules = match self.rules.shape()? {
            Some(rules) => rules,
            None => Rules::new(self.size.or(symbols).unwrap_or(9))?,
        };
        let agree = [self.size, symbols].into_iter().flatten().all(|size| size == rules.size());
        ensure!(agree, "--size, --box, --regions and --symbols must agree on the size");
        Ok(self.rules.add_variants(rules)?)
    }

    /// `None` if no puzzle of the difficulty turns up.
    fn make(&self, generator: &Generator, index: u64) -> Result<Option<Grid>, Stop> {
        let limits = self.run.limits().started();
        let Some(wanted) = self.difficulty else {
            return generator.puzzle(index, &limits).map(Some);
        };
        let rated = |puzzle: &Grid| match difficulty_up_to(puzzle, wanted, &limits) {
            Err(explain::Error::Stopped(stop)) => Err(stop),
            rated => Ok(rated.unwrap_or(None)),
        };
        let mut random = generator.random(index);
        for _ in 0..EFFORT / generator.size().pow(3) {
            let digging = generator.dig(&mut random, &limits.start())?;
            // The deepest puzzle that is not too hard is the one most likely to be hard enough.
            let (mut fair, mut too_hard) = (0, digging.depth() + 1);
            let mut depth = digging.depth();
            while fair + 1 < too_hard {
                if wanted == Difficulty::Extreme || rated(&digging.puzzle(depth))?.is_some() {
                    fair = depth;
                } else {
                    too_hard = depth;
                }
                depth = fair.midpoint(too_hard);
            }
            let puzzle = digging.puzzle(fair);
            if rated(&puzzle)? == Some(wanted) {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }
}
