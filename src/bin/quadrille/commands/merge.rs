//! `quadrille merge`

use crate::args::Format;
use crate::input::{Source, or_stdin};
use crate::output;
use crate::status::Status;
use anyhow::Result;
use quadrille::report::Merger;
use std::ffi::OsString;

/// One bad shard of a large file of puzzles is a fault for each of them.
const MAX_FAULTS_SHOWN: usize = 100;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example:
  for i in 1 2 3; do quadrille count --format json --shard $i/3 sparse.txt > $i.json; done
  quadrille merge 1.json 2.json 3.json")]
pub struct Merge {
    /// What the shards printed with --format json, or `-` [default: standard input]
    #[arg(value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Line, Format::Json]))]
    format: Format,
}

impl Merge {
    pub fn run(self) -> Result<Status> {
        let mut merger = Merger::new();
        for input in or_stdin(&self.inputs) {
            let source = Source::open(&input, "the shards' JSON")?;
            merger.read(&source.name, source.bytes);
        }
        Ok(output::alone(|out| match merger.finish() {
            Ok(totals) if self.format == Format::Json => {
                totals.iter().for_each(|total| out.json(total))
            }
            Ok(totals) => totals.iter().for_each(|total| out.line(total)),
            Err(faults) => {
                let mut faults = faults.iter();
                for fault in faults.by_ref().take(MAX_FAULTS_SHOWN) {
                    out.say(format!("error: {fault}"));
                }
                if let more @ 1.. = faults.count() {
                    out.say(format!("error: and {more} more"));
                }
                out.worsen(Status::BadInput);
            }
        }))
    }
}
