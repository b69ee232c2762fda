//! `quadrille canon`

use crate::args::{Format, InputArgs, RunArgs};
use crate::batch;
use crate::input::Puzzles;
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::{Batch, Puzzle};
use crate::repeats::Repeats;
use crate::status::Status;
use anyhow::Result;
use quadrille::collection::Fingerprint;
use quadrille::format::Record;
use quadrille::sudoku::Symbols;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille canon puzzle.txt
  quadrille canon --unique old.txt new.txt > merged.txt")]
pub struct Canon {
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&Format::TEXT))]
    format: Format,
    /// Print the first puzzle of each class as it was given, and name the others on standard error
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    input: InputArgs,
}

impl Canon {
    pub fn run(self) -> Result<Status> {
        if !self.unique {
            let printing = Printing::begin(self.format, &["canonical"]);
            return batch::each(&self.input, &self.run, printing, print_form);
        }
        let mut puzzles = Puzzles::new(&self.input)?.within(&self.run);
        let (printing, repeats) =
            (&Printing::of_puzzles(self.format, &["solution"]), Repeats::default());
        let work = |(): &mut (), batch: &Batch, out: &mut Output<'_>| {
            print_firsts(batch, &repeats, printing, out);
        };
        Ok(batch::stream(&self.run, printing, |most, _| puzzles.next_batch(most), || (), work))
    }
}

fn print_form(puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
    let form = puzzle.grid().canonical();
    match (puzzle.printing.format, &form) {
        (Format::Json, Ok(form)) => out.json(puzzle.report().canonical(form)),
        (Format::Json, Err(error)) => out.json(puzzle.report().refused(error.to_string())),
        (Format::Csv, Ok(form)) => puzzle.csv(out, &[&form.to_string()]),
        (Format::Csv, Err(_)) => puzzle.csv(out, &["error"]),
        (Format::Auto | Format::Line, Ok(form)) => out.line(form),
        (_, Ok(form)) => {
            let record = &Record::new(form.clone(), Symbols::default(), puzzle.record.line());
            Puzzle { record, ..*puzzle }.show(out);
        }
        (_, Err(_)) => out.line("error"),
    }
    if let Err(error) = form {
        puzzle.refuse(out, error);
    }
}

/// The output is a collection of puzzles, so nothing stands in for those that are left out.
fn print_firsts(batch: &Batch, repeats: &Repeats, printing: &Printing, out: &mut Output<'_>) {
    let forms: Vec<_> = batch.grids().map(Fingerprint::canonical).collect();
    let known = forms.iter().map(|form| form.clone().ok()).collect();
    let mut found = repeats.find(batch, known, out).into_iter().zip(forms);
    let work = |puzzle: &Puzzle<'_>, out: &mut Output<'_>| match found.next() {
        Some((_, Err(error))) => puzzle.refuse(out, error),
        Some((Some(repeat), _)) => puzzle.say(out, format_args!("left out, since it {repeat}")),
        _ => puzzle.show_with_key(out),
    };
    batch.for_each_or(printing, out, |_, _| {}, work);
}
