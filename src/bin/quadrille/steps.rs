//! What `explain`, `hint` and `rate` print alike.

use super::args::{Format, InputArgs, RunArgs};
use super::output::Output;
use super::printing::Printing;
use super::puzzle::Puzzle;
use super::status::Status;
use super::{batch, console};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::explain::{Coach, Error, Explainer, Step, Techniques};
use quadrille::sudoku::Grid;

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

// The flags of the commands that solve by logic.
#[derive(clap::Args, Debug)]
pub struct LogicArgs {
    #[command(flatten)]
    pub techniques: TechniqueArgs,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub input: InputArgs,
}

impl LogicArgs {
    pub fn explainer(&self, puzzle: &Puzzle<'_>) -> Explainer {
        Explainer::new()
            .with_techniques(self.techniques.techniques)
            .with_symbols(puzzle.symbols().clone())
            .with_limits(puzzle.limits())
    }

    /// Calls `help` on each puzzle. Among several, a heading says which one its prose is about.
    pub fn help_with_each(
        &self,
        format: Format,
        help: impl Fn(&Puzzle<'_>, &mut Output<'_>) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<Status> {
        batch::each(&self.input, &self.run, Printing::begin(format, &[]), |puzzle, out| {
            if matches!(format, Format::Auto | Format::Grid) && puzzle.ordinal > 0 {
                out.line(format_args!("\n{}", puzzle.place()));
            }
            if let Err(error) = help(puzzle, out) {
                report_error(&error, puzzle, out);
            }
        })
    }
}

/// Prints `label`, the step's technique, and `text`.
pub fn print_step(label: &str, step: &Step, text: &str, out: &mut Output<'_>) {
    let name = format!("{}:", step.technique());
    let gap = if text.contains('\n') { '\n' } else { ' ' };
    let lines = wrapped(label, &format!("{name}{gap}{text}"));
    out.text(&lines.replacen(&name, &console::palette().strong(&name), 1));
}

/// Shows the candidates that logic leaves in a draft.
pub fn print_where_logic_stops(grid: &Grid, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
    if grid.digits().contains(&0) {
        out.line("Logic stops here, with these candidates:");
        out.text(&console::palette().pencil_marks(grid, puzzle.symbols()));
    } else {
        out.line("That fills the grid.");
    }
}

/// Says so, and sets the exit code, if the coach's puzzle has several solutions.
pub fn note_draft(coach: &Coach, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
    if coach.is_draft() {
        puzzle.say(out, "the puzzle has several solutions; `quadrille check` shows how to mend it");
        out.worsen(Status::Unsound);
    }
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

/// `text` broken at spaces, with `label` in the margin. The lines of a proof
/// keep their indentation, and hang so that each one's start stands out.
pub fn wrapped(label: &str, text: &str) -> String {
    let fill = |(number, paragraph): (usize, &str)| {
        let words = paragraph.trim_start();
        let indent = " ".repeat(label.len() + paragraph.len() - words.len());
        let hanging = format!("{indent}    ");
        let (first, rest) = if number == 0 { (label, &indent) } else { (&*indent, &hanging) };
        let options = textwrap::Options::new(80)
            .initial_indent(first)
            .subsequent_indent(rest)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        // A number stays with the word before it: "box 4".
        let words: Vec<&str> = words.split_whitespace().collect();
        let runs = words.chunk_by(|_, next| next.starts_with(|c: char| c.is_ascii_digit()));
        let runs: Vec<String> = runs.map(|run| run.join("\u{a0}")).collect();
        textwrap::fill(&runs.join(" "), options).replace('\u{a0}', " ") + "\n"
    };
    text.lines().enumerate().map(fill).collect()
}
