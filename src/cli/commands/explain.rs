//! `quadrille explain`, and what `hint` and `rate` share with it.

use super::check::short_cause;
use crate::cli::args::{Format, InputArgs, RunArgs};
use crate::cli::output::Output;
use crate::cli::puzzle::Puzzle;
use crate::cli::status::Status;
use crate::cli::{batch, console};
use crate::explain::{Error, Explainer, Explanation, Step};
use crate::render::terminal::STRONG;
use crate::sudoku::{Candidate, Grid};
use crate::text::counted;
use anyhow::Result;
use serde_json::{Value, json};

/// The formats that suit a list of steps.
const FORMATS: [Format; 4] = [Format::Auto, Format::Grid, Format::Line, Format::Json];

/// Steps are wrapped to this many columns.
const WIDTH: usize = 80;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille explain puzzle.txt
  quadrille explain --matrix puzzle.txt | less")]
pub struct Explain {
    /// Say each step in exact-cover terms too
    #[arg(long)]
    matrix: bool,
    /// How to print; grid adds the puzzle and its solution, and line gives only the moves
    #[arg(long, default_value = "auto", value_parser = Format::among(&FORMATS))]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        batch::each(&self.input, &self.run, self.format, |puzzle, out| {
            print_heading(puzzle, self.format, out);
            let explanation = match Explainer::new()
                .with_symbols(puzzle.record.symbols().clone())
                .with_limits(self.run.limits())
                .explain(puzzle.grid())
            {
                Ok(explanation) => explanation,
                Err(error) => return report_failure(error, puzzle, self.format, out),
            };
            match self.format {
                Format::Json => puzzle.json(out, self.json(&explanation, puzzle)),
                Format::Line => {
                    let moves = explanation.steps().iter().map(|step| moves(step, puzzle));
                    out.line(moves.collect::<Vec<String>>().join("; "));
                }
                _ => self.print(&explanation, puzzle, out),
            }
        })
    }

    fn json(&self, explanation: &Explanation, puzzle: &Puzzle<'_>) -> Value {
        let steps = explanation.steps().iter().map(|step| {
            let mut fields = step_json(step, puzzle);
            if self.matrix {
                fields["matrix"] = step.matrix_text().into();
            }
            fields
        });
        json!({
            "rating": explanation.rating().value(),
            "difficulty": explanation.rating().difficulty().to_string(),
            "steps": steps.collect::<Value>(),
        })
    }

    fn print(&self, explanation: &Explanation, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        let (steps, rating) = (explanation.steps(), explanation.rating());
        let mut grid =
            Grid::from_parts(puzzle.grid().rules().clone(), puzzle.grid().digits.clone());
        print_frame(puzzle, &grid, self.format, out);
        let digits = steps.len().to_string().len();
        for (number, step) in (1..).zip(steps) {
            let label = format!("{number:digits$}. ");
            print_step(&label, step, step.text(), out);
            if self.matrix {
                let margin = " ".repeat(label.len());
                out.text(&wrapped(&margin, &format!("Matrix: {}", step.matrix_text())));
            }
            for placed in step.place() {
                let cell = placed.cell().index(grid.size());
                grid.digits[cell] = placed.digit();
            }
        }
        print_frame(puzzle, &grid, self.format, out);
        let steps = counted(steps.len() as u64, "step");
        out.line(format_args!("Solved in {steps}. Rating: {rating} {}.", rating.difficulty()));
    }
}

/// Draws the grid if that was asked for, or if someone is looking at this one puzzle.
fn print_frame(puzzle: &Puzzle<'_>, grid: &Grid, format: Format, out: &mut Output<'_>) {
    if format == Format::Grid || (puzzle.alone && console::is_terminal()) {
        out.text(&console::palette().grid(puzzle.grid(), grid, puzzle.record.symbols(), &|_| None));
    }
}

/// Among several puzzles, says which one the prose that follows is about.
pub fn print_heading(puzzle: &Puzzle<'_>, format: Format, out: &mut Output<'_>) {
    if matches!(format, Format::Auto | Format::Grid) && puzzle.ordinal > 0 {
        out.line(format_args!("\n{}", puzzle.place()));
    }
}

/// Prints `label`, the step's technique, and `text`.
pub fn print_step(label: &str, step: &Step, text: &str, out: &mut Output<'_>) {
    let name = format!("{}:", step.technique());
    let gap = if text.contains('\n') { '\n' } else { ' ' };
    let lines = wrapped(label, &format!("{name}{gap}{text}"));
    out.text(&lines.replacen(&name, &console::palette().paint(STRONG, &name), 1));
}

/// `text` broken at spaces, with `label` in the margin. The lines of a proof
/// keep their indentation, and hang so that each one's start stands out.
pub fn wrapped(label: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (number, paragraph) in text.lines().enumerate() {
        let indent = label.len() + paragraph.len() - paragraph.trim_start().len();
        let hanging = if number == 0 { indent } else { indent + 4 };
        let mut line = if number == 0 { label.to_string() } else { " ".repeat(indent) };
        for word in unbreakable(paragraph) {
            if line.len() > hanging && line.len() + word.len() > WIDTH {
                lines.push(std::mem::replace(&mut line, " ".repeat(hanging)));
            }
            line.extend([&word, " "]);
        }
        lines.push(line);
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The words of a text, with each number joined to the word before it: "box 4".
fn unbreakable(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let runs = words.chunk_by(|_, next| next.starts_with(|c: char| c.is_ascii_digit()));
    runs.map(|run| run.join(" ")).collect()
}

/// "r1c2=3", or "r1c2<>3 r1c4<>3".
fn moves(step: &Step, puzzle: &Puzzle<'_>) -> String {
    let placed = step.place().iter().map(|&candidate| puzzle.name(candidate));
    let removed = step.remove().iter().map(|&candidate| puzzle.name(candidate).replace('=', "<>"));
    placed.chain(removed).collect::<Vec<String>>().join(" ")
}

pub fn step_json(step: &Step, puzzle: &Puzzle<'_>) -> Value {
    let names = |candidates: &[Candidate]| -> Value {
        candidates.iter().map(|&candidate| puzzle.name(candidate)).collect()
    };
    json!({
        "technique": step.technique().to_string(),
        "text": step.text(),
        "place": names(step.place()),
        "remove": names(step.remove()),
    })
}

/// Gives a puzzle that logic cannot finish its line of output, its message and its status.
pub fn report_failure(error: Error, puzzle: &Puzzle<'_>, format: Format, out: &mut Output<'_>) {
    let (verdict, status, message) = match error {
        Error::NoSolution => {
            ("none", Status::NoSolution, format!("no solution: {}", short_cause(puzzle)))
        }
        Error::SeveralSolutions => (
            "multiple",
            Status::Unsound,
            format!("{error}; `quadrille check` shows how to mend it"),
        ),
        Error::Stopped(stop) => ("unknown", Status::Undecided, format!("cut short: {stop}")),
    };
    match format {
        Format::Json => puzzle.json(out, json!({ "verdict": verdict })),
        Format::Csv => puzzle.csv(out, &["", verdict]),
        _ => out.line(verdict),
    }
    puzzle.say(out, message);
    out.worsen(status);
}
