//! What the views need in order to replay a trace. `assets/replay.js` reads it.

use super::story::{self, Detail};
use super::subject::{Source, Subject};
use super::trace::{Ending, Event, Row, Trace};
use super::wording::{self, PHRASES, Phrases};
use crate::cover::Index;
use crate::render::board::{Board, Outline};
use crate::render::svg::{MarkLayers, mark_layers};
use crate::sudoku::{Grid, Symbols};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// A larger board is too slow to redraw at every step, so its options are listed instead.
const MAX_SQUARES: usize = 1024;

#[derive(Debug, Serialize)]
pub(super) struct Recording<'a> {
    #[serde(flatten)]
    pub matrix: Matrix<'a>,
    opening: String,
    closing: String,
    ending: &'static str,
    /// One word for each event: see [`token`].
    events: String,
    /// The story with each run of forced choices as one step, and with each by itself.
    guesses: Vec<Told>,
    decisions: Vec<Told>,
    /// A search says the same things again and again, so each is stored once.
    sentences: Vec<String>,
    phrases: Phrases,
}

/// The part that does not grow with the search.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Matrix<'a> {
    title: String,
    sudoku: Option<Sudoku<'a>>,
    board: Option<Outline>,
    primary_count: usize,
    /// Item `i` is node `i`, and the options' nodes run on from here.
    first_node: Index,
    items: Vec<ItemRecord<'a>>,
    options: Vec<OptionRecord<'a>>,
    colours: &'a [String],
}

#[derive(Debug, Serialize)]
struct ItemRecord<'a> {
    code: &'a str,
    name: &'a str,
    /// Covered before the search began.
    given: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    cells: &'a [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    constraint: Option<usize>,
}

#[derive(Debug, Serialize)]
struct OptionRecord<'a> {
    name: &'a str,
    /// Its place in the problem as written, from 1, counting any that are ignored.
    number: Index,
    items: Vec<Index>,
    /// For each item, a colour's number from 1, or 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<Vec<Index>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraint: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<Piece<'a>>,
}

/// What an option puts on a board: squares, numbered row by row, and a label for each.
#[derive(Debug, Serialize)]
struct Piece<'a> {
    squares: Vec<usize>,
    labels: Vec<&'a str>,
}

/// Its first items are the cells, and then come each house's digits.
#[derive(Debug, Serialize)]
struct Sudoku<'a> {
    size: usize,
    givens: &'a [u8],
    symbols: Vec<String>,
    houses: Vec<HouseRecord>,
    constraints: Vec<ConstraintRecord<'a>>,
    marks: Option<MarkLayers>,
}

#[derive(Debug, Serialize)]
struct ConstraintRecord<'a> {
    name: &'a str,
    cells: Vec<usize>,
}

#[derive(Debug, Serialize)]
struct HouseRecord {
    kind: String,
    cells: Vec<usize>,
}

/// A step of the story: the events before `end`, and the number of its sentence.
#[derive(Debug, Serialize)]
struct Told {
    end: usize,
    says: usize,
    /// The constraints that it names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    about: Vec<usize>,
}

impl<'a> Recording<'a> {
    pub fn new(subject: &'a Subject<'a>, trace: &Trace) -> Self {
        let mut sentences = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut story = |each_forced| {
            let mut steps = Vec::new();
            story::tell(subject, trace, Detail { each_forced, whole_lists: false }, |step, _| {
                let says = *numbers.entry(step.text).or_insert_with_key(|text| {
                    sentences.push(text.clone());
                    sentences.len() - 1
                });
                steps.push(Told { end: step.end, says, about: step.constraints });
            });
            steps
        };
        let (guesses, decisions) = (story(false), story(true));
        Self {
            matrix: Matrix::new(subject, trace),
            opening: wording::opening(subject, trace),
            closing: wording::closing(trace),
            ending: match trace.ending {
                Ending::Enough => "enough",
                Ending::Exhausted => "exhausted",
                Ending::Cut(_) => "cut",
                Ending::Waiting => "waiting",
            },
            events: trace.events.iter().map(|&event| token(event)).collect::<Vec<_>>().join(" "),
            guesses,
            decisions,
            sentences,
            phrases: PHRASES,
        }
    }
}

impl<'a> Matrix<'a> {
    fn new(subject: &'a Subject<'a>, trace: &Trace) -> Self {
        let item = |item: Index| {
            let words = subject.item(item);
            let (code, name, cells) = (&words.code, &words.name, &words.cells);
            let (given, constraint) = (trace.is_settled(item), words.constraint);
            ItemRecord { code, name, given, cells, constraint }
        };
        let board = match subject.source {
            Source::Problem(problem) => Board::new(problem).ok(),
            Source::Puzzle { .. } => None,
        };
        let outline = board.as_ref().map(Board::outline);
        let outline = outline.filter(|outline| outline.rows * outline.columns <= MAX_SQUARES);
        let piece = |row: &Row| {
            let (columns, marks) =
                (outline.as_ref()?.columns, board.as_ref()?.marks(row.option as usize));
            let (squares, labels) =
                marks.iter().map(|mark| (mark.row * columns + mark.column, mark.label)).unzip();
            Some(Piece { squares, labels })
        };
        let option = |row: &Row| {
            let words = subject.option(row.option);
            let colours = row.nodes.clone().map(|node| trace.start.colour_of(node));
            OptionRecord {
                name: &words.name,
                number: row.option + 1,
                items: row.nodes.clone().map(|node| trace.item_of(node)).collect(),
                colours: colours.clone().any(|colour| colour != 0).then(|| colours.collect()),
                digit: words.placement.map(|(_, digit)| digit),
                constraint: words.constraint,
                piece: piece(row),
            }
        };
        let (title, sudoku) = match subject.source {
            Source::Puzzle { grid, symbols } => {
                (title(grid), Some(Sudoku::new(grid, symbols, &subject.constraints)))
            }
            Source::Problem(_) => ("Exact cover".into(), None),
        };
        Self {
            title,
            sudoku,
            primary_count: trace.primary_count(),
            first_node: trace.start.option_nodes().start,
            items: (0..trace.start.item_count() as Index).map(item).collect(),
            options: trace.rows.iter().map(option).collect(),
            colours: &subject.colours,
            board: outline,
        }
    }
}

impl<'a> Sudoku<'a> {
    fn new(grid: &'a Grid, symbols: &Symbols, names: &'a [String]) -> Self {
        let tables = grid.rules().tables();
        let houses = tables.houses.iter().map(|house| HouseRecord {
            kind: format!("{:?}", house.kind).to_lowercase(),
            cells: house.cells.to_vec(),
        });
        let constraints = grid.rules().constraints().iter().zip(names).map(|(one, name)| {
            let cells = one.cells().iter().map(|cell| cell.index(tables.size)).collect();
            ConstraintRecord { name, cells }
        });
        Self {
            size: tables.size,
            givens: grid.digits(),
            symbols: (1..=tables.size as u8).map(|digit| symbols.text(digit)).collect(),
            houses: houses.collect(),
            constraints: constraints.collect(),
            marks: (!names.is_empty()).then(|| mark_layers(grid, symbols)),
        }
    }
}

/// "9×9 diagonal Sudoku".
fn title(grid: &Grid) -> String {
    let size = grid.rules().tables().size;
    let variants: String = grid.rules().variants().map(|variant| format!("{variant} ")).collect();
    format!("{size}×{size} {variants}Sudoku")
}

/// A letter for the kind of event, then its node, and for a pick or a choice the
/// number of options that the item had.
fn token(event: Event) -> String {
    match event {
        Event::Pick { item, ways, .. } => format!("p{item},{ways}"),
        Event::Choose { node, ways, .. } => format!("o{node},{ways}"),
        Event::Retract(node) => format!("O{node}"),
        Event::Cover(node) => format!("c{node}"),
        Event::Uncover(node) => format!("C{node}"),
        Event::Unlink(node) => format!("l{node}"),
        Event::Relink(node) => format!("L{node}"),
        Event::DeadEnd(item) => format!("d{item}"),
        Event::Solved => "s".into(),
        Event::Backtrack => "b".into(),
        Event::Restart => "r".into(),
    }
}
