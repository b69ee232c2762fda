//! `quadrille candidates`

use crate::args::{Format, SolvingArgs};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::{batch, console};
use anyhow::Result;
use quadrille::audit::TrueCandidates;
use quadrille::sudoku::{Candidate, Symbols};

const FORMATS: [Format; 6] =
    [Format::Auto, Format::Line, Format::Grid, Format::Csv, Format::Json, Format::Svg];

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille candidates draft.txt
  quadrille candidates --format svg .Thermo~R1C1~R1C2~R1C3~R2C3 > draft.svg")]
pub struct Candidates {
    /// How to print; line gives a character for each digit of each cell
    #[arg(long, default_value = "auto", value_parser = Format::among(&FORMATS))]
    format: Format,
    #[command(flatten)]
    solving: SolvingArgs,
}

impl Candidates {
    pub fn run(self) -> Result<Status> {
        let printing = Printing::begin(self.format, &["candidates"]);
        let SolvingArgs { input, engine, run } = &self.solving;
        batch::each(input, run, printing, |puzzle, out| {
            let threads = run.threads_for(puzzle.alone);
            let mut solver = engine.solver(puzzle.limits.clone()).with_threads(threads);
            let found = solver.true_candidates(puzzle.grid());
            out.stats += solver.stats();
            self.print(&found, puzzle, out);
            if let Some(stop) = found.stop() {
                let unsettled = by_cell(&found.unsettled(), puzzle.symbols());
                puzzle.say(out, format_args!("{stop}, and these are not settled: {unsettled}"));
                out.worsen(Status::Undecided);
            } else if found.is_empty() {
                puzzle.say_unsolvable(out);
            }
        })
    }

    fn print(&self, found: &TrueCandidates, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        let line = || match found.is_empty() {
            true => "none".into(),
            false => puzzle.report().candidates_line(found),
        };
        let is_watched = puzzle.alone && console::is_terminal();
        match self.format {
            Format::Json => out.json(puzzle.report().candidates(found)),
            Format::Csv => puzzle.csv(out, &[&line()]),
            Format::Svg if found.is_empty() => {}
            Format::Svg => puzzle.draw(out, &found.figure(puzzle.symbols(), &puzzle.title())),
            Format::Line => out.line(line()),
            Format::Auto if !is_watched => out.line(line()),
            _ if found.is_empty() => out.line(line()),
            // Plain pencil marks read back, but cannot show what is unsettled.
            Format::Grid if found.stop().is_none() => {
                puzzle.print_grid(out, &found.pencilled(), false)
            }
            _ => out.text(&console::palette().true_candidates(found, puzzle.symbols())),
        }
    }
}

/// Such as `r1c1=2,5 r1c2=3`.
fn by_cell(candidates: &[Candidate], symbols: &Symbols) -> String {
    let cells = candidates.chunk_by(|one, next| one.cell() == next.cell()).map(|cell| {
        let digits: Vec<String> = cell.iter().map(|one| symbols.text(one.digit())).collect();
        format!("{}={}", cell[0].cell(), digits.join(","))
    });
    cells.collect::<Vec<String>>().join(" ")
}
