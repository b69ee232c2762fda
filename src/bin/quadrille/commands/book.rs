//! `quadrille book`

use crate::args::Format;
use crate::input::Puzzles;
use crate::output::Output;
use crate::printing::Printing;
use crate::puzzle::{Batch, Puzzle};
use crate::status::Status;
use crate::steps::{LogicArgs, say_failure};
use crate::{batch, console, interrupt};
use anyhow::Result;
use quadrille::render::book::{self, Entry, Paper};
use quadrille::sudoku::Verdict;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  quadrille book --title 'Sunday Sudoku' easy.txt hard.txt > book.html
  quadrille generate --count 12 | quadrille book --paper letter > book.html")]
pub struct Book {
    /// The words at the head of each page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    title: String,
    /// The size of the pages
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperName,
    /// Puzzles on each page, from 1 to 12 [default: 4, or fewer for grids above 9x9]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Leave out the answer pages
    #[arg(long)]
    no_answers: bool,
    #[command(flatten)]
    logic: LogicArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

impl Book {
    pub fn run(self) -> Result<Status> {
        let book = self.layout()?;
        let entries = Mutex::new(BTreeMap::new());
        let keep = |puzzle: &Puzzle<'_>, out: &mut Output<'_>| {
            if let Some(entry) = self.entry(&book, puzzle, out) {
                entries
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert(puzzle.ordinal, entry);
            }
        };
        let (mut puzzles, printing) = (
            Puzzles::new(&self.logic.input)?.within(&self.logic.run),
            &Printing::begin(Format::Auto, &[]),
        );
        let work = |(): &mut (), batch: &Batch, out: &mut Output<'_>| {
            batch.for_each_or(printing, out, |_, _| {}, keep);
        };
        let status = batch::stream(
            &self.logic.run,
            printing,
            |most, _| puzzles.next_batch(most),
            || (),
            work,
        );
        // A book with a puzzle missing could pass for a whole one.
        if status != Status::Done || interrupt::happened() {
            console::say("no book was written, since each puzzle must be sound and fit to print");
            return Ok(status);
        }
        let entries = entries.into_inner().unwrap_or_else(PoisonError::into_inner);
        let entries: Vec<Entry> = entries.into_values().collect();
        book.html(&entries).for_each(|piece| console::print(piece.as_bytes()));
        Ok(status)
    }

    fn layout(&self) -> Result<book::Book> {
        let paper = match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        };
        let book = book::Book::new().with_paper(paper).with_answers(!self.no_answers);
        let book = book
            .with_techniques(self.logic.techniques.techniques)
            .with_limits(self.logic.run.limits());
        let book = self.per_page.into_iter().try_fold(book, book::Book::with_per_page)?;
        Ok(book.with_title(&self.title)?)
    }

    /// Says why, if the puzzle is not sound.
    fn entry(&self, book: &book::Book, puzzle: &Puzzle<'_>, out: &mut Output<'_>) -> Option<Entry> {
        let entry = book.entry(puzzle.record);
        let entry = entry.map_err(|error| say_failure(error, puzzle, out)).ok()?;
        if !puzzle.report().audit(Verdict::Unique(entry.solution().clone())).is_sound() {
            puzzle.say(out, "wrong answer key; `quadrille check` shows where");
            out.worsen(Status::Unsound);
        }
        Some(entry)
    }
}
