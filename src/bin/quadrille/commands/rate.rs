//! `quadrille rate`

use crate::args::Format;
use crate::batch;
use crate::printing::Printing;
use crate::status::Status;
use crate::steps::{LogicArgs, report_failure};
use anyhow::Result;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille rate puzzle.txt
  quadrille rate --format csv book.txt > ratings.csv

Labels:
  easy to 2.3, medium to 3.4, hard to 5.4, expert to 7.4, extreme above")]
pub struct Rate {
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    #[command(flatten)]
    logic: LogicArgs,
}

impl Rate {
    pub fn run(self) -> Result<Status> {
        let printing = Printing::begin(self.format, &["rating", "difficulty"]);
        batch::each(&self.logic.input, &self.logic.run, printing, |puzzle, out| {
            let rating = match self.logic.explainer(puzzle).rate(puzzle.grid()) {
                Ok(rating) => rating,
                Err(error) => return report_failure(error, puzzle, out),
            };
            let label = rating.difficulty().to_string();
            match self.format {
                Format::Json => out.json(puzzle.report().rated(rating)),
                Format::Csv => puzzle.csv(out, &[&rating.to_string(), &label]),
                _ => out.line(format_args!("{rating} {label}")),
            }
        })
    }
}
