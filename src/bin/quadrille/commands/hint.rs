//! `quadrille hint`

use crate::args::{Format, InputArgs, RunArgs};
use crate::batch;
use crate::input::{Puzzles, or_stdin};
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::steps::{TechniqueArgs, print_heading, print_step, report_failure};
use crate::wrap::wrapped;
use anyhow::{Context, Result, ensure};
use quadrille::explain::{self, Advice, Judgement};
use quadrille::format::Record;
use quadrille::sudoku::{Candidate, Cell};
use quadrille::text::counted;
use std::ffi::OsString;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille hint puzzle.txt
  quadrille hint puzzle.txt --entries mine.txt --level 2
  quadrille hint puzzle.txt --why r1c2=2")]
pub struct Hint {
    /// How much to tell: 1 where to look, 2 why, 3 the digit
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,
    /// Your grid so far, by default a saved game's own; the hint names any wrong entries, and goes on from the right ones
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    entries: Option<OsString>,
    /// Follow one choice to its contradiction, or learn that it is right
    #[arg(long, value_name = "r1c2=2", value_parser = parse_question, conflicts_with = "level")]
    why: Option<Question>,
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Json]))]
    format: Format,
    #[command(flatten)]
    techniques: TechniqueArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    run: RunArgs,
}

/// A move as it was typed. What its symbol means depends on the puzzle.
#[derive(Clone, Debug)]
struct Question {
    cell: Cell,
    symbol: String,
}

fn parse_question(text: &str) -> Result<Question> {
    let parse = || {
        let (cell, symbol) = text.split_once('=')?;
        Some(Question { cell: cell.parse().ok()?, symbol: symbol.trim().into() })
    };
    parse().context("expected a row, a column and a digit, such as r1c2=2")
}

impl Question {
    fn about(&self, record: &Record) -> Result<Candidate> {
        let (cell, size, symbols) = (self.cell, record.grid().rules().size(), record.symbols());
        ensure!(
            cell.row().max(cell.column()) < size,
            "--why: {cell} is outside a {size}x{size} grid"
        );
        let digit = symbols.digit_named(&self.symbol, size).with_context(|| {
            let (first, last) = (symbols.text(1), symbols.text(size as u8));
            format!("--why: {:?} is not one of the puzzle's digits, {first} to {last}", self.symbol)
        })?;
        Ok(Candidate::new(cell, digit))
    }
}

impl Hint {
    pub fn run(self) -> Result<Status> {
        let entries = self.read_entries()?;
        batch::each(&self.input, &self.run, Printing::begin(self.format, &[]), |puzzle, out| {
            print_heading(puzzle, out);
            if let Err(error) = self.help(puzzle, entries.as_ref(), out) {
                match error.downcast::<explain::Error>() {
                    Ok(error) => report_failure(error, puzzle, out),
                    Err(error) => self.report_misuse(&error, puzzle, out),
                }
            }
        })
    }

    fn read_entries(&self) -> Result<Option<Record>> {
        let Some(entries) = &self.entries else { return Ok(None) };
        ensure!(
            entries != "-" || !or_stdin(&self.input.inputs).contains(entries),
            "the puzzle and --entries cannot both come from standard input"
        );
        let record = Puzzles::from_inputs(vec![entries.clone()], &self.input.rules)?.only();
        Ok(Some(record.context("--entries")?))
    }

    fn report_misuse(&self, error: &anyhow::Error, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        if self.format == Format::Json {
            out.json(puzzle.report().refused(error.to_string()));
        }
        out.say(format!("error: {}: {error}", puzzle.place()));
        out.worsen(Status::BadInput);
    }

    fn help(
        &self,
        puzzle: &Puzzle<'_>,
        entries: Option<&Record>,
        out: &mut Output<'_>,
    ) -> Result<()> {
        let question = self.why.as_ref().map(|why| why.about(puzzle.record)).transpose()?;
        let entries = entries.map(|entries| entries.as_entries_in(puzzle.record)).transpose();
        let entries = entries.map_err(|error| anyhow::anyhow!("--entries: {error}"))?;
        let mut coach = self.techniques.explainer(puzzle, &self.run).coach(puzzle.grid())?;
        let entries = entries.as_ref().or(puzzle.record.entries());
        let wrong = entries.map(|entries| coach.enter(entries.givens()));
        let (wrong, report) = (wrong.as_deref(), puzzle.report());
        if self.format == Format::Json {
            match question {
                Some(why) => out.json(report.judged(wrong, why, &coach.judge(why)?)),
                None => out.json(report.hinted(wrong, &coach.advise()?, self.level)),
            }
            return Ok(());
        }
        if let Some(wrong) = wrong {
            out.text(&wrapped("", &coach.review(wrong)));
        }
        match question {
            Some(why) => match coach.judge(why)? {
                Judgement::Blocked(text) => out.line(text),
                Judgement::Refuted(step) => print_step("", &step, step.text(), out),
                _ => out.line(format_args!("{} is right.", puzzle.symbols().name(why))),
            },
            None => self.print_advice(&coach.advise()?, out),
        }
        Ok(())
    }

    fn print_advice(&self, advice: &[Advice], out: &mut Output<'_>) {
        match advice {
            [] => return out.line("The grid is complete."),
            [only] => print_step("", only.step(), only.text(self.level), out),
            _ => {
                let steps = counted(advice.len() as u64, "step");
                out.line(format_args!("The next digit takes {steps}."));
                let digits = advice.len().to_string().len();
                for (number, one) in (1..).zip(advice) {
                    print_step(
                        &format!("{number:digits$}. "),
                        one.step(),
                        one.text(self.level),
                        out,
                    );
                }
            }
        }
        match self.level {
            1 => out.line("Add --level 2 for the reason, or --level 3 for the digit."),
            2 => out.line("Add --level 3 for the digit."),
            _ => {}
        }
    }
}
