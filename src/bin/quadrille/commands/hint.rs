//! `quadrille hint`

use crate::args::Format;
use crate::console;
use crate::entries::{Entries, EntriesArgs, review};
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::steps::{LogicArgs, note_draft, print_step, print_where_logic_stops};
use anyhow::{Context, Result, ensure};
use quadrille::explain::{self, Advice, Coach, Judgement};
use quadrille::format::Record;
use quadrille::render::svg;
use quadrille::sudoku::{Candidate, Cell};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille hint puzzle.txt
  quadrille hint puzzle.txt --entries mine.txt --level 2
  quadrille hint puzzle.txt --why r1c2=2
  quadrille hint puzzle.txt --level 2 --format svg > hint.svg")]
pub struct Hint {
    /// How to print; grid adds each step's candidates, and svg draws the step on them
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Grid, Format::Json, Format::Svg]))]
    format: Format,
    /// How much to tell: 1 where to look, 2 why, 3 the digit
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,
    #[command(flatten)]
    entries: EntriesArgs,
    /// Follow one choice to its contradiction, or learn that it is right
    #[arg(long, value_name = "r1c2=2", value_parser = parse_question, conflicts_with = "level")]
    why: Option<Question>,
    #[command(flatten)]
    logic: LogicArgs,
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
        let entries = self.entries.read(&self.logic.input)?;
        self.logic
            .help_with_each(self.format, |puzzle, out| self.help(puzzle, entries.as_ref(), out))
    }

    fn help(
        &self,
        puzzle: &Puzzle<'_>,
        entries: Option<&Entries>,
        out: &mut Output<'_>,
    ) -> Result<()> {
        let question = self.why.as_ref().map(|why| why.about(puzzle.record)).transpose()?;
        let entries = entries.map(|entries| entries.in_puzzle(puzzle)).transpose()?;
        let mut coach = self.logic.explainer(puzzle).coach(puzzle.grid())?;
        let entries = entries.as_ref().or(puzzle.record.entries());
        let review = entries.map(|entries| review(&mut coach, entries, puzzle, out)).transpose()?;
        let (review, report) = (review.as_ref(), puzzle.report());
        match (question, self.format) {
            (Some(why), Format::Json) => out.json(report.judged(review, why, &coach.judge(why)?)),
            (None, Format::Json) => out.json(report.hinted(review, &coach.hint()?, self.level)),
            (Some(why), _) => self.print_judgement(&coach, why, puzzle, out)?,
            (None, _) => self.print_hint(&coach.hint()?, puzzle, out),
        }
        note_draft(&coach, puzzle, out);
        Ok(())
    }

    fn print_judgement(
        &self,
        coach: &Coach,
        why: Candidate,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) -> Result<()> {
        let right = if coach.is_draft() { "holds in some solution" } else { "is right" };
        match coach.judge(why)? {
            Judgement::Refuted(advice) => self.show("", &advice, 3, puzzle, out),
            Judgement::Blocked(text) => self.remark(&text, puzzle, out),
            _ => self.remark(&format!("{} {right}.", puzzle.symbols().name(why)), puzzle, out),
        }
        Ok(())
    }

    fn print_hint(&self, hint: &explain::Hint, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        let (steps, is_prose) = (hint.steps(), self.format != Format::Svg);
        if let Some(headline) = hint.headline().filter(|_| is_prose || steps.is_empty()) {
            self.remark(headline, puzzle, out);
        }
        for (number, one) in (1..).zip(steps) {
            let label = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
            self.show(&label, one, self.level, puzzle, out);
        }
        match hint.candidates() {
            // The candidates would give away what the steps remove.
            _ if self.level < 2 && !steps.is_empty() => {}
            Some(grid) if is_prose => print_where_logic_stops(grid, puzzle, out),
            Some(grid) => {
                puzzle.draw(out, &svg::figure(grid, puzzle.symbols(), "Logic stops here", None))
            }
            None => {}
        }
        let Some(last) = steps.last().filter(|_| is_prose) else { return };
        out.text(match (self.level, last.step().place()) {
            (1, []) => "Add --level 2 for the reason.\n",
            (1, _) => "Add --level 2 for the reason, or --level 3 for the digit.\n",
            (2, [_, ..]) => "Add --level 3 for the digit.\n",
            (_, []) if hint.candidates().is_none() => {
                "To go on from there, give your pencil marks with --entries.\n"
            }
            _ => "",
        });
    }

    /// Prints one step as a sentence, as a picture, or as both.
    fn show(
        &self,
        label: &str,
        advice: &Advice,
        level: u8,
        puzzle: &Puzzle<'_>,
        out: &mut Output<'_>,
    ) {
        if self.format == Format::Svg {
            let puzzle_title = puzzle.title();
            let gap = if puzzle_title.is_empty() { "" } else { ": " };
            let title = format!("{puzzle_title}{gap}{label}{}", advice.step().technique());
            return puzzle.draw(out, &advice.figure(level, puzzle.symbols(), &title));
        }
        print_step(label, advice.step(), advice.text(level), out);
        if self.format == Format::Grid {
            out.text(&console::palette().advice(advice, level, puzzle.symbols()));
        }
    }

    /// Gives an answer that has no step. On a sheet it is the title of the bare puzzle.
    fn remark(&self, text: &str, puzzle: &Puzzle<'_>, out: &mut Output<'_>) {
        if self.format == Format::Svg {
            puzzle.draw(out, &svg::figure(puzzle.grid(), puzzle.symbols(), text, None));
            puzzle.say(out, text);
        } else {
            out.line(text);
        }
    }
}
