//! `--with`, which `show` and `generate` share.

use super::args::Format;
use super::output::Output;
use super::printing::Printing;
use super::puzzle::Puzzle;
use super::steps::{TechniqueArgs, say_failure};
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::collection::{Label, Labeller, Labels};
use quadrille::format::Record;

#[derive(clap::Args, Debug)]
pub struct LabelArgs {
    /// With csv or json, more fields for each puzzle, joined by commas; columns keeps the input's own
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Label::ALL.iter().map(|label| label.name())).try_map(|name| name.parse::<Label>())
    )]
    pub with: Vec<Label>,
    #[command(flatten)]
    pub techniques: TechniqueArgs,
}

impl LabelArgs {
    /// `None` if no label was asked for.
    pub fn labeller(&self, format: Format) -> Result<Option<Labeller>> {
        if self.with.is_empty() {
            return Ok(None);
        }
        let has_fields = matches!(format, Format::Csv | Format::Json);
        ensure!(has_fields, "--with adds fields, so it needs --format csv or --format json");
        let labeller = Labeller::new(self.with.iter().copied());
        Ok(Some(labeller.with_techniques(self.techniques.techniques)))
    }
}

/// Begins the output, with the input's own columns as `sample` has them.
pub fn printing(format: Format, labeller: &Labeller, sample: Option<&Record>) -> Printing {
    Printing::of_puzzles(
        format,
        &labeller.names(sample).iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

/// Prints the record, and says why if a label is missing from it.
pub fn print(puzzle: &Puzzle<'_>, labels: &Labels, out: &mut Output<'_>) {
    if puzzle.printing.format == Format::Json {
        out.json(puzzle.report().labelled(labels));
    } else {
        let table = &puzzle.printing.table;
        out.text(&table.labelled_row(puzzle.report(), labels));
        if let Some(name) = table.lacks(labels) {
            let cause = "the first puzzle had no such column; --format json keeps them all";
            puzzle.refuse(out, format_args!("{name:?} is left out, since {cause}"));
        }
    }
    if labels.overrules_key() {
        puzzle.say(out, "the answer key was wrong, and the solution takes its place");
    }
    if let Some(error) = labels.formless() {
        puzzle.refuse(out, error);
    }
    if let Some(error) = labels.unsolved() {
        say_failure(error, puzzle, out);
    }
}
