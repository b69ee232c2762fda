//! A book of puzzles, as one HTML file that prints page by page.

mod entry;
mod notes;
mod page;

pub use entry::Entry;

use crate::Limits;
use crate::explain::{self, Difficulty, Techniques, difficulty_up_to};
use crate::format::Record;
use crate::sudoku::{Error, Solver, Verdict, Wanted};
use page::{Page, Section, as_text};

/// More would leave cells too small to write in.
const MOST_PER_PAGE: usize = 12;

/// A longer title would crowd the grids.
const LONGEST_TITLE: usize = 200;

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    fn style(self) -> String {
        let (name, width, height) = match self {
            Self::A4 => ("A4", "210mm", "297mm"),
            Self::Letter => ("letter", "8.5in", "11in"),
        };
        format!("@page {{ size: {name}; }}\n:root {{ --width: {width}; --height: {height}; }}\n")
    }
}

/// Lays puzzles out on numbered pages, with their answers at the back.
///
/// ```
/// use quadrille::format::Reader;
/// use quadrille::render::book::{Book, Paper};
///
/// let record = Reader::new("1...243......1.2".as_bytes()).next().unwrap()?;
/// let book = Book::new().with_title("Tea & Sudoku")?.with_paper(Paper::Letter);
/// let entry = book.entry(&record)?;
/// let html: String = book.html(&[entry]).collect();
/// assert!(html.contains("<title>Tea &amp; Sudoku</title>") && html.contains("Answers"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    has_answers: bool,
    techniques: Techniques,
    limits: Limits,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title: "Sudoku".into(),
            paper: Paper::A4,
            per_page: None,
            has_answers: true,
            techniques: Techniques::default(),
            limits: Limits::new(),
        }
    }
}

impl Book {
    /// A book called "Sudoku", on A4, with answers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Heads each page with this title, of at most 200 characters.
    pub fn with_title(self, title: &str) -> Result<Self, Error> {
        match title.chars().count() {
            ..=LONGEST_TITLE => Ok(Self { title: title.into(), ..self }),
            length => Err(Error(format!(
                "the title has {length} characters, and a page has room for {LONGEST_TITLE}"
            ))),
        }
    }

    /// Prints on this paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puts from 1 to 12 puzzles on each page. The default is 4, or fewer if some grid
    /// is larger than 9x9.
    pub fn with_per_page(self, puzzles: usize) -> Result<Self, Error> {
        match puzzles {
            1..=MOST_PER_PAGE => Ok(Self { per_page: Some(puzzles), ..self }),
            _ => Err(Error(format!("a page holds 1 to {MOST_PER_PAGE} puzzles, not {puzzles}"))),
        }
    }

    /// Whether the answers follow the puzzles.
    #[must_use]
    pub fn with_answers(self, has_answers: bool) -> Self {
        Self { has_answers, ..self }
    }

    /// Grades the puzzles by this set of techniques.
    #[must_use]
    pub fn with_techniques(self, techniques: Techniques) -> Self {
        Self { techniques, ..self }
    }

    /// Applies these limits to each entry.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Solves and grades a puzzle, and fails unless it has exactly one solution. It will
    /// be printed in its own symbols, with its ID beside its number.
    pub fn entry(&self, record: &Record) -> Result<Entry, explain::Error> {
        let (puzzle, limits) = (record.grid(), self.limits.clone().started());
        let solution = match Solver::new().settle(puzzle, Wanted::Uniqueness, &limits.start())? {
            Verdict::Unique(solution) => solution,
            Verdict::None => return Err(explain::Error::NoSolution),
            _ => return Err(explain::Error::SeveralSolutions),
        };
        let difficulty = difficulty_up_to(puzzle, Difficulty::Extreme, self.techniques, &limits)?;
        let difficulty = difficulty.unwrap_or(Difficulty::Extreme);
        Ok(Entry { record: record.clone(), solution, difficulty })
    }

    /// The file. It comes a page at a time, so that a long one need not be held in memory.
    pub fn html<'a>(&'a self, entries: &'a [Entry]) -> impl Iterator<Item = String> + 'a {
        let largest = entries.iter().map(|entry| entry.solution.size()).max().unwrap_or(0);
        let (puzzles, answers) = match largest {
            ..=9 => (4, 12),
            10..=12 => (2, 6),
            13..=16 => (1, 6),
            _ => (1, 2),
        };
        let puzzles = self.per_page.unwrap_or(puzzles);
        let answers = answers.max(puzzles);
        let puzzle_pages = entries.len().div_ceil(puzzles);
        let page_of_answer = move |number: usize| puzzle_pages + number.div_ceil(answers);

        let pages = Page::all(Section::Puzzles, entries, puzzles);
        let answer_pages = Page::all(Section::Answers, entries, answers);
        let pages = pages.chain(answer_pages.filter(|_| self.has_answers));
        let pages = (1..).zip(pages).map(move |(number, page)| {
            let points_ahead = self.has_answers && number <= puzzle_pages;
            let [first, last] = page.first_and_last().map(page_of_answer);
            page.html(&self.title, number, points_ahead.then_some(first..=last))
        });
        std::iter::once(self.opening()).chain(pages).chain(["</body>\n</html>\n".into()])
    }

    fn opening(&self) -> String {
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <title>{}</title>\n<style>\n{}{}</style>\n</head>\n<body>\n",
            as_text(&self.title),
            self.paper.style(),
            include_str!("book/book.css"),
        )
    }
}
