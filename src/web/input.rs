//! What the page's editor holds: reading it, and writing it.

use crate::Result;
use quadrille::ReadError;
use quadrille::cover::Problem;
use quadrille::cover::model::Model;
use quadrille::format::{Layout, Reader, Record};
use quadrille::render::svg;
use quadrille::report::{PuzzleReport, json_line};
use quadrille::sudoku::{Cell, Grid, HouseKind, Odds, Variant};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Input {
    /// What to try the text as first. Some texts can be read as either.
    kind: Kind,
    text: String,
    /// The names of variants, as `--rules` takes them.
    rules: Vec<String>,
    /// Which of several puzzles, from 1.
    number: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Sudoku,
    Cover,
}

pub enum Content {
    Puzzle(Record),
    Problem(Problem),
}

#[derive(Debug, Serialize)]
pub struct Unreadable {
    message: String,
    line: Option<u64>,
    column: Option<usize>,
}

#[derive(Serialize)]
pub struct Description {
    /// How many puzzles the text holds, readable or not.
    puzzles: usize,
    /// What was passed over in reading.
    warnings: Vec<String>,
    #[serde(flatten)]
    content: Described,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Described {
    Sudoku {
        symbols: Vec<String>,
        digits: Vec<u8>,
        /// For each cell, a number that it shares with the rest of its box or region.
        regions: Vec<Option<usize>>,
        shaded: Vec<bool>,
        /// Given if the puzzle has more to it than a grid of digits can show.
        picture: Option<String>,
    },
    Cover {
        primary: usize,
        secondary: usize,
        options: usize,
    },
    Unreadable(Unreadable),
}

impl Input {
    pub fn read(&self) -> std::result::Result<Content, Unreadable> {
        let puzzle = || {
            let mut records = self.reader(&self.text);
            let first = records.next().ok_or_else(Unreadable::empty)?;
            let wanted = self.number.checked_sub(2).and_then(|later| records.nth(later));
            Ok(Content::Puzzle(wanted.unwrap_or(first)?))
        };
        let problem = || Ok(Content::Problem(self.text.parse()?));
        let (first, second): (&dyn Fn() -> _, &dyn Fn() -> _) = match self.kind {
            Kind::Sudoku => (&puzzle, &problem),
            Kind::Cover => (&problem, &puzzle),
        };
        // Almost any one line is a problem with no options, so that proves nothing.
        let is_sure = |read: &std::result::Result<Content, Unreadable>| match read {
            Ok(Content::Problem(problem)) => problem.option_count() > 0,
            other => other.is_ok(),
        };
        let first = first();
        if is_sure(&first) { first } else { Some(second()).filter(is_sure).unwrap_or(first) }
    }

    fn reader<'a>(&self, text: &'a str) -> Reader<&'a [u8]> {
        let variants = self.rules.iter().filter_map(|name| name.parse::<Variant>().ok());
        Reader::new(text.as_bytes()).with_variants(variants)
    }

    pub fn describe(&self) -> Description {
        let mut warnings = Vec::new();
        let content = match self.read() {
            Ok(Content::Puzzle(record)) => {
                warnings.extend_from_slice(record.warnings());
                self.describe_puzzle(&record)
            }
            Ok(Content::Problem(problem)) => {
                _ = Problem::read_with_warnings(self.text.as_bytes(), |text| warnings.push(text));
                Described::Cover {
                    primary: problem.primary_items().len(),
                    secondary: problem.secondary_items().len(),
                    options: problem.option_count(),
                }
            }
            Err(unreadable) => Described::Unreadable(unreadable),
        };
        let has_puzzles = self.reader(&self.text).any(|record| record.is_ok());
        let puzzles = if has_puzzles { self.reader(&self.text).count() } else { 0 };
        Description { puzzles, warnings, content }
    }

    fn describe_puzzle(&self, record: &Record) -> Described {
        let (grid, rules) = (record.grid(), record.grid().rules());
        let size = rules.size();
        let cells = || (0..size * size).map(|cell| Cell::new(cell / size, cell % size));
        let region = |cell: Cell| {
            let first = rules.region_of(cell)?.cells().next()?;
            Some(first.row() * size + first.column())
        };
        let is_shaded = |cell: Cell| {
            let mut houses = rules.houses().iter();
            houses.any(|house| {
                matches!(house.kind(), HouseKind::Diagonal | HouseKind::Window)
                    && house.cells().any(|member| member == cell)
            })
        };
        // Typing in the grid rewrites the text, which must then lose nothing.
        let blank = Grid::empty(rules.clone());
        let is_plain = cells().all(|cell| grid.pencil_marks(cell).is_none())
            && self.reads_as(&Layout::Line.text(&blank, record.symbols()), &blank);
        Described::Sudoku {
            symbols: (1..=size as u8).map(|digit| record.symbols().text(digit)).collect(),
            digits: grid.digits().to_vec(),
            regions: cells().map(region).collect(),
            shaded: cells().map(is_shaded).collect(),
            picture: (!is_plain).then(|| picture(grid, record, None)),
        }
    }

    /// The text of this puzzle with other digits in it.
    pub fn fill(&self, digits: &[u8]) -> Result<String> {
        let content = self.read()?;
        let record = content.puzzle()?;
        let grid = Grid::from_digits(record.grid().rules().clone(), digits)?;
        let line = Layout::Line.text(&grid, record.symbols());
        if self.reads_as(&line, &grid) {
            return Ok(line);
        }
        // A few digits may not show which alphabet is meant. A JSON record says so.
        let filled = Record::new(grid, record.symbols().clone(), 1);
        Ok(json_line(&PuzzleReport::new("grid", &filled).puzzle()))
    }

    fn reads_as(&self, text: &str, grid: &Grid) -> bool {
        let read = self.reader(text).next();
        read.is_some_and(|record| record.is_ok_and(|record| record.grid() == grid))
    }
}

/// A grid as an SVG document, in the symbols of `record`.
pub fn picture(grid: &Grid, record: &Record, odds: Option<&Odds>) -> String {
    document(svg::figure(grid, record.symbols(), "", odds))
}

pub fn document(figure: String) -> String {
    svg::sheet([figure].into_iter()).collect()
}

impl Content {
    pub fn puzzle(&self) -> Result<&Record> {
        match self {
            Self::Puzzle(record) => Ok(record),
            Self::Problem(_) => Err("this needs a Sudoku".into()),
        }
    }
}

impl Unreadable {
    fn empty() -> Self {
        Self { message: "there is no puzzle here yet".into(), line: None, column: None }
    }
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        Self { message: error.to_string(), line: error.line(), column: error.column() }
    }
}

impl From<Unreadable> for Box<dyn std::error::Error> {
    fn from(unreadable: Unreadable) -> Self {
        unreadable.message.into()
    }
}

/// The arguments of `quadrille model`.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModelName {
    Queens(usize),
    Langford(usize),
    Tiling { board: String, pieces: String },
}

impl ModelName {
    pub fn text(&self) -> Result<String> {
        let model = match self {
            Self::Queens(size) => Model::queens(*size),
            Self::Langford(size) => Model::langford(*size),
            Self::Tiling { board, pieces } => Model::tiling(&board.parse()?, &pieces.parse()?),
        };
        Ok(model?.to_string())
    }
}
