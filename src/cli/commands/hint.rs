//! `quadrille hint`

use super::explain::{print_heading, print_step, report_failure, step_json, wrapped};
use crate::cli::args::{Format, InputArgs, RunArgs};
use crate::cli::batch;
use crate::cli::input::{Puzzles, or_stdin};
use crate::cli::output::{Output, merged};
use crate::cli::puzzle::Puzzle;
use crate::cli::status::Status;
use crate::explain::{self, Advice, Judgement};
use crate::format::Record;
use crate::sudoku::{Candidate, Cell, Grid};
use crate::text::{counted, listed};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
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
    /// Your grid so far; the hint names any wrong entries, and goes on from the right ones
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    entries: Option<OsString>,
    /// Follow one choice to its contradiction, or learn that it is right
    #[arg(long, value_name = "r1c2=2", value_parser = parse_question, conflicts_with = "level")]
    why: Option<Question>,
    /// How to print
    #[arg(long, default_value = "auto", value_parser = Format::among(&[Format::Auto, Format::Json]))]
    format: Format,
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
        let (row, column) = cell.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index = |number: &str| Some(usize::from(number.parse::<u16>().ok()?.checked_sub(1)?));
        Some(Question {
            cell: Cell::new(index(row)?, index(column)?),
            symbol: symbol.trim().into(),
        })
    };
    parse().context("expected a row, a column and a digit, such as r1c2=2")
}

impl Question {
    fn about(&self, record: &Record) -> Result<Candidate> {
        let (cell, size, symbols) = (self.cell, record.grid().size(), record.symbols());
        ensure!(
            cell.row().max(cell.column()) < size,
            "--why: {cell} is outside a {size}x{size} grid"
        );
        let digit = digit_named(&self.symbol, record).with_context(|| {
            let (first, last) = (symbols.text(1), symbols.text(size as u8));
            format!("--why: {:?} is not one of the puzzle's digits, {first} to {last}", self.symbol)
        })?;
        Ok(Candidate::new(cell, digit))
    }
}

/// The digit that a puzzle writes as `symbol`, or failing that in the other letter case.
fn digit_named(symbol: &str, record: &Record) -> Option<u8> {
    let digits = || 1..=record.grid().size() as u8;
    let text = |digit: u8| record.symbols().text(digit);
    (digits().find(|&digit| text(digit) == symbol))
        .or_else(|| digits().find(|&digit| text(digit).eq_ignore_ascii_case(symbol)))
}

/// The player's grid, read in the puzzle's symbols.
fn entries_for(entries: &Record, puzzle: &Record) -> Result<Grid> {
    let (size, other) = (puzzle.grid().size(), entries.grid().size());
    ensure!(size == other, "--entries: the grid is {other}x{other}; the puzzle is {size}x{size}");
    let mut grid = Grid::empty(puzzle.grid().rules().clone());
    for entry in entries.grid().givens() {
        let (cell, digit) = (entry.cell(), entry.digit());
        let symbol = entries.symbols().text(digit);
        let same_symbols = entries.symbols().own == puzzle.symbols().own;
        let digit = if same_symbols { Some(digit) } else { digit_named(&symbol, puzzle) };
        ensure!(digit.is_some(), "--entries: {symbol} at {cell} is not one of the puzzle's digits");
        grid.set(cell, digit)?;
    }
    Ok(grid)
}

enum Answer {
    Advice(Vec<Advice>),
    Judgement(Candidate, Judgement),
}

impl Hint {
    pub fn run(self) -> Result<Status> {
        let entries = self.read_entries()?;
        batch::each(&self.input, &self.run, self.format, |puzzle, out| {
            print_heading(puzzle, self.format, out);
            if let Err(error) = self.help(puzzle, entries.as_ref(), out) {
                match error.downcast::<explain::Error>() {
                    Ok(error) => report_failure(error, puzzle, self.format, out),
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
            puzzle.json(out, json!({ "verdict": "error", "error": error.to_string() }));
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
        let entries = entries.map(|entries| entries_for(entries, puzzle.record)).transpose()?;
        let explainer = explain::Explainer::new().with_symbols(puzzle.record.symbols().clone());
        let mut coach = explainer.with_limits(self.run.limits().started()).coach(puzzle.grid())?;
        let wrong = entries.map(|entries| coach.enter(entries.givens()));
        let answer = match question {
            Some(candidate) => Answer::Judgement(candidate, coach.judge(candidate)?),
            None => Answer::Advice(coach.advise()?),
        };
        if self.format == Format::Json {
            let wrong = wrong
                .map(|wrong| wrong.iter().map(|one| one.cell().to_string()).collect::<Value>());
            puzzle.json(out, merged(json!({ "wrong": wrong }), self.json(&answer, puzzle)));
            return Ok(());
        }
        if let Some(wrong) = wrong {
            out.text(&wrapped("", &verdict_on_entries(&wrong, puzzle)));
        }
        match answer {
            Answer::Advice(advice) => self.print_advice(&advice, out),
            Answer::Judgement(candidate, Judgement::Right) => {
                out.line(format_args!("{} is right.", puzzle.name(candidate)));
            }
            Answer::Judgement(_, Judgement::Blocked(text)) => out.line(text),
            Answer::Judgement(_, Judgement::Refuted(step)) => {
                print_step("", &step, step.text(), out)
            }
        }
        Ok(())
    }

    fn text<'a>(&self, advice: &'a Advice) -> &'a str {
        advice.text(self.level)
    }

    fn print_advice(&self, advice: &[Advice], out: &mut Output<'_>) {
        match advice {
            [] => return out.line("The grid is complete."),
            [only] => print_step("", only.step(), self.text(only), out),
            _ => {
                let steps = counted(advice.len() as u64, "step");
                out.line(format_args!("The next digit takes {steps}."));
                let digits = advice.len().to_string().len();
                for (number, one) in (1..).zip(advice) {
                    print_step(&format!("{number:digits$}. "), one.step(), self.text(one), out);
                }
            }
        }
        match self.level {
            1 => out.line("Add --level 2 for the reason, or --level 3 for the digit."),
            2 => out.line("Add --level 3 for the digit."),
            _ => {}
        }
    }

    fn json(&self, answer: &Answer, puzzle: &Puzzle<'_>) -> Value {
        let told = |advice: &Advice| {
            let mut fields = step_json(advice.step(), puzzle);
            fields["text"] = self.text(advice).into();
            for (field, level) in [("remove", 2), ("place", 3)] {
                if self.level < level {
                    fields[field] = json!([]);
                }
            }
            fields
        };
        match answer {
            Answer::Advice(advice) => {
                json!({ "level": self.level, "steps": advice.iter().map(told).collect::<Value>() })
            }
            Answer::Judgement(candidate, judgement) => {
                let reason = match judgement {
                    Judgement::Right => json!({ "right": true }),
                    Judgement::Blocked(text) => json!({ "right": false, "text": text }),
                    Judgement::Refuted(step) => {
                        merged(json!({ "right": false }), step_json(step, puzzle))
                    }
                };
                merged(json!({ "why": puzzle.name(*candidate) }), reason)
            }
        }
    }
}

fn verdict_on_entries(wrong: &[Candidate], puzzle: &Puzzle<'_>) -> String {
    let name = |&entry: &Candidate| match puzzle.grid().get(entry.cell()) {
        Some(_) => format!("{} (it replaces a given)", puzzle.name(entry)),
        None => puzzle.name(entry),
    };
    let names = listed(wrong.iter().map(name));
    match wrong.len() {
        0 => "All your entries are right.".to_string(),
        1 => format!("The puzzle is sound, but your entry {names} is wrong. Erase it."),
        _ => format!("The puzzle is sound, but your entries {names} are wrong. Erase them."),
    }
}
