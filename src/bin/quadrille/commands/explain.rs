//! `quadrille explain`

use crate::args::Format;
use crate::console;
use crate::entries::{Entries, EntriesArgs, review};
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::steps::{LogicArgs, note_draft, print_step, print_where_logic_stops, wrapped};
use anyhow::Result;
use quadrille::explain::{Explanation, Step};
use quadrille::report::with_wrong_entries;
use quadrille::sudoku::{Candidate, Grid};
use quadrille::text::counted;

/// The formats that suit a list of steps.
const FORMATS: [Format; 4] = [Format::Auto, Format::Grid, Format::Line, Format::Json];

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille explain puzzle.txt
  quadrille explain --matrix puzzle.txt | less")]
pub struct Explain {
    /// How to print; grid adds the puzzle and its solution, and line gives only the moves
    #[arg(long, default_value = "auto", value_parser = Format::among(&FORMATS))]
    format: Format,
    #[command(flatten)]
    entries: EntriesArgs,
    /// Say each step in exact-cover terms too
    #[arg(long)]
    matrix: bool,
    #[command(flatten)]
    logic: LogicArgs,
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        let entries = self.entries.read(&self.logic.input)?;
        self.logic
            .help_with_each(self.format, |puzzle, out| self.explain(puzzle, entries.as_ref(), out))
    }

    fn explain(
        &self,
        puzzle: &Puzzle<'_>,
        entries: Option<&Entries>,
        out: &mut Output<'_>,
    ) -> Result<()> {
        let entries = entries.map(|entries| entries.in_puzzle(puzzle)).transpose()?;
        let mut coach = self.logic.explainer(puzzle).coach(puzzle.grid())?;
        let review =
            entries.map(|entries| review(&mut coach, &entries, puzzle, out)).transpose()?;
        let explanation = coach.explain()?;
        match self.format {
            Format::Json => {
                let record = puzzle.report().explained(&explanation, self.matrix);
                out.json(with_wrong_entries(record, review.as_ref()));
            }
            Format::Line => {
                let moves = explanation.steps().iter().map(|step| moves(step, puzzle));
                out.line(moves.collect::<Vec<String>>().join("; "));
            }
            _ => self.print(&explanation, coach.position(), puzzle, out),
        }
        note_draft(&coach, puzzle, out);
        Ok(())
    }

    fn print(
        &self,
        explanation: &Explanation,
        start: &Grid,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) {
        let (steps, rating) = (explanation.steps(), explanation.rating());
        let mut grid = start.without_pencil_marks();
        self.print_frame(puzzle, &grid, out);
        let digits = steps.len().to_string().len();
        for (number, step) in (1..).zip(steps) {
            let label = format!("{number:digits$}. ");
            print_step(&label, step, step.text(), out);
            if self.matrix {
                let margin = " ".repeat(label.len());
                out.text(&wrapped(&margin, &format!("Matrix: {}", step.matrix_text())));
            }
            for placed in step.place() {
                grid.set(placed.cell(), Some(placed.digit())).expect("a step is on the grid");
            }
        }
        if let Some(candidates) = explanation.candidates() {
            return print_where_logic_stops(candidates, puzzle, out);
        }
        self.print_frame(puzzle, &grid, out);
        let steps = counted(steps.len() as u64, "step");
        out.line(format_args!("Solved in {steps}. Rating: {rating} {}.", rating.difficulty()));
    }

    /// Draws the grid if that was asked for, or if someone is looking at this one puzzle.
    fn print_frame(&self, puzzle: &Puzzle<'_>, grid: &Grid, out: &mut Output<'_>) {
        if self.format == Format::Grid || (puzzle.alone && console::is_terminal()) {
            puzzle.print_frame(out, grid);
        }
    }
}

/// "r1c2=3", or "r1c2<>3 r1c4<>3".
fn moves(step: &Step, puzzle: &Puzzle<'_>) -> String {
    let name = |&candidate: &Candidate| puzzle.symbols().name(candidate);
    let removed = step.remove().iter().map(|candidate| name(candidate).replace('=', "<>"));
    step.place().iter().map(name).chain(removed).collect::<Vec<String>>().join(" ")
}
