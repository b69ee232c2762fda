//! `quadrille model`

use crate::console;
use crate::input::Source;
use crate::status::Status;
use anyhow::{Context, Result};
use quadrille::ReadError;
use quadrille::cover::model::{self, Copies, Pieces, Shape};
use quadrille::text::printable;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

const EXAMPLES: &str = "\
Examples:
  quadrille model tiling 6x10 | quadrille cover --format grid
  quadrille model tiling 5x8 --pieces tetrominoes:2 | quadrille cover --count
  quadrille model tiling 3x3x3 --pieces soma --up-to-symmetry | quadrille cover --count
  quadrille model queens 8 | quadrille cover --format svg > queens.svg";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Model {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(clap::Subcommand, Debug)]
enum Kind {
    /// N queens on an N by N board, no two of which attack each other
    Queens { n: usize },
    /// Two each of 1 to N in a row, with k others between the two k's
    Langford { n: usize },
    /// Fill a board or a box with pieces, which may be turned and flipped
    Tiling {
        /// Rows and columns, such as 6x10; layers, rows and columns, such as 3x4x5; or a file
        /// (or `-`) with a picture of `#` and `.`, and `---` between layers
        #[arg(value_hint = clap::ValueHint::FilePath)]
        board: OsString,
        /// A file of pictures, or a list such as tetrominoes:2,I3:0-1. The sets are
        /// monominoes, dominoes, trominoes, tetrominoes, pentominoes and soma
        #[arg(long, default_value = "pentominoes", value_hint = clap::ValueHint::FilePath)]
        pieces: OsString,
        /// How many of each piece that has no count of its own: 2, 1-3 or any
        /// [default: as the board's area suggests]
        #[arg(long, value_name = "N")]
        copies: Option<Copies>,
        /// Keep one tiling of each class that the board's symmetries turn into each other
        #[arg(long)]
        up_to_symmetry: bool,
        /// Do not flip the pieces
        #[arg(long)]
        one_sided: bool,
    },
}

impl Model {
    pub fn run(self) -> Result<Status> {
        let model = match self.kind {
            Kind::Queens { n } => model::Model::queens(n),
            Kind::Langford { n } => model::Model::langford(n),
            Kind::Tiling { board, pieces, copies, up_to_symmetry, one_sided } => {
                let board: Shape = typed_or_read(&board, "a board", Shape::read)?;
                let pieces: Pieces = typed_or_read(&pieces, "the pieces", Pieces::read)?;
                let pieces = copies.into_iter().fold(pieces, Pieces::with_copies);
                let pieces = if one_sided { pieces.one_sided() } else { pieces };
                if up_to_symmetry {
                    model::Model::tiling_up_to_symmetry(&board, &pieces)
                } else {
                    model::Model::tiling(&board, &pieces)
                }
            }
        }?;
        console::print(model.to_string().as_bytes());
        model.warning().inspect(|warning| console::say(&format!("warning: {warning}")));
        Ok(Status::Done)
    }
}

/// What an argument spells out, or else what is in the file that it names.
fn typed_or_read<T: FromStr<Err = ReadError>>(
    argument: &OsStr,
    what: &str,
    read: impl Fn(Box<dyn Read + Send>) -> Result<T, ReadError>,
) -> Result<T> {
    let text = argument.to_string_lossy();
    match text.parse() {
        Err(_) if text == "-" || Path::new(argument).exists() => {
            let source = Source::open(argument, what)?;
            read(source.bytes).with_context(|| printable(&source.name))
        }
        Err(error) if Path::new(argument).extension().is_some() && !text.contains('#') => {
            Err(error).with_context(|| format!("there is no file {}", printable(&text)))
        }
        parsed => Ok(parsed?),
    }
}
