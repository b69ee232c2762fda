//! What `explain`, `hint` and `rate` print alike.

use super::args::{Format, InputArgs, RunArgs};
use super::output::Output;
use super::printing::Printing;
use super::puzzle::Puzzle;
use super::status::Status;
use super::wrap::wrapped;
use super::{batch, console};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::explain::{Error, Explainer, Step, Techniques};

#[derive(clap::Args, Debug)]
pub struct TechniqueArgs {
    /// Which techniques to use; standard leaves out those that assume one solution
    #[arg(
        long,
        value_name = "SET",
        default_value = "full",
        value_parser = PossibleValuesParser::new(["standard", "full"]).try_map(|name| name.parse::<Techniques>())
    )]
    pub techniques: Techniques,
}

impl TechniqueArgs {
    /// All that it does for this puzzle comes under one timeout.
    pub fn explainer(&self, puzzle: &Puzzle<'_>, run: &RunArgs) -> Explainer {
        Explainer::new()
            .with_techniques(self.techniques)
            .with_symbols(puzzle.symbols().clone())
            .with_limits(run.limits().started())
    }
}

/// Calls `help` on each puzzle. Among several, a heading says which one its prose is about.
pub fn help_with_each(
    input: &InputArgs,
    run: &RunArgs,
    format: Format,
    help: impl Fn(&Puzzle<'_>, &mut Output<'_>) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<Status> {
    batch::each(input, run, Printing::begin(format, &[]), |puzzle, out| {
        if matches!(format, Format::Auto | Format::Grid) && puzzle.ordinal > 0 {
            out.line(format_args!("\n{}", puzzle.place()));
        }
        if let Err(error) = help(puzzle, out) {
            report_error(&error, puzzle, out);
        }
    })
}

/// Prints `label`, the step's technique, and `text`.
pub fn print_step(label: &str, step: &Step, text: &str, out: &mut Output<'_>) {
    let name = format!("{}:", step.technique());
    let gap = if text.contains('\n') { '\n' } else { ' ' };
    let lines = wrapped(label, &format!("{name}{gap}{text}"));
    out.text(&lines.replacen(&name, &console::palette().strong(&name), 1));
}

/// Reports why a command could not help: the puzzle is at fault, or what was asked about it.
pub fn report_error(error: &anyhow::Error, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
    if let Some(&failure) = error.downcast_ref::<Error>() {
        return report_failure(failure, puzzle, out);
    }
    if puzzle.printing.format == Format::Json {
        out.json(puzzle.report().refused(error.to_string()));
    }
    puzzle.refuse(out, error);
}

/// Gives a puzzle that logic cannot finish its line of output, its message and its status.
pub fn report_failure(error: Error, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
    match puzzle.printing.format {
        Format::Json => out.json(puzzle.report().unexplained(error)),
        Format::Csv => puzzle.csv(out, &["", error.verdict_word()]),
        Format::Svg => {}
        _ => out.line(error.verdict_word()),
    }
    say_failure(error, puzzle, out);
}

/// The message and the status alone.
pub fn say_failure(error: Error, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
    match error {
        Error::NoSolution => puzzle.say_unsolvable(out),
        Error::SeveralSolutions => {
            puzzle.say(out, format_args!("{error}; `quadrille check` shows how to mend it"));
            out.worsen(Status::Unsound);
        }
        _ => {
            puzzle.say(out, format_args!("cut short: {error}"));
            out.worsen(Status::Undecided);
        }
    }
}
