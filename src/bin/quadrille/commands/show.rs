//! `quadrille show`

use crate::args::{Format, InputArgs, RunArgs};
use crate::batch;
use crate::printing::Printing;
use crate::status::Status;
use anyhow::Result;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  quadrille show --format line book.txt")]
pub struct Show {
    /// How to print; csv and json keep IDs and answer keys
    #[arg(long, value_enum, default_value = "auto")]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let printing = Printing::begin(self.format, &["solution"]);
        batch::each(&self.input, &self.run, printing, |puzzle, out| puzzle.show_with_key(out))
    }
}
