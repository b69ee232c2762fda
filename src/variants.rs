//! Cages, lines, dots and outside clues.
//!
//! A [`Constraint`] is what a setter draws. No kind has search code of its own.
//! Each is declared in `meaning.rs` as a few general conditions, and `encoding.rs`
//! turns those into more items and options for the one search.

pub(crate) mod clue;
pub(crate) mod condition;
pub(crate) mod encoding;
pub(crate) mod machine;
mod meaning;
mod placement;
pub(crate) mod totals;

pub use machine::{Machine, StateMachine};

pub(crate) use meaning::Meaning;

use crate::sudoku::cell::Cell;
use crate::sudoku::error::Error;
use std::fmt;

/// What a [`Constraint`] asks of its cells. Digits may repeat unless it says not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A killer cage: different digits, with this total if there is one.
    Cage(Option<u32>),
    /// Digits with this total. A cell listed twice counts twice.
    Sum(u32),
    /// An extra region: different digits.
    Region,
    /// Digits that rise from the first cell.
    Thermometer,
    /// The first cells spell the total of the rest. This many of them do: 1 is
    /// a circle, and 2 or 3 are a pill, which is read in reading order.
    Arrow(usize),
    /// Two neighbours that differ by this much. 1 is the white kropki dot.
    Difference(u8),
    /// Two neighbours, one this many times the other. 2 is the black kropki dot.
    Ratio(u8),
    /// Two neighbours that total 10.
    X,
    /// Two neighbours that total 5.
    V,
    /// Two neighbours, the first greater than the second.
    GreaterThan,
    /// A line on which each digit differs from the next by at least this much.
    Whisper(u8),
    /// Different digits that form a run, in any order.
    Renban,
    /// A line that reads the same both ways.
    Palindrome,
    /// A line whose inner digits lie strictly between those at its ends.
    Between,
    /// A line with the same total in each box or region that it passes through.
    RegionSum,
    /// A square of four cells that holds these digits, each at least as often as listed.
    Quadruple(Vec<u8>),
    /// A whole row or column, with this total between its lowest and highest digit.
    Sandwich(u32),
    /// A whole diagonal with this total. The clue stands before the first cell.
    LittleKiller(u32),
    /// One cell with an odd digit.
    Odd,
    /// One cell with an even digit.
    Even,
    /// No neighbours are consecutive, even across a dot. It lists no cells, and
    /// nor do the four kinds below.
    NonConsecutive,
    /// Neighbours with no dot are not consecutive, and neither is double the other.
    StrictKropki,
    /// Neighbours with no X or V total neither 10 nor 5.
    StrictXv,
    /// Neighbours with no dot of either colour do not differ by this much.
    NegativeDifference(u8),
    /// Neighbours with no dot of either colour are not in this ratio.
    NegativeRatio(u8),
    /// A rule of your own, made by [`Constraint::custom`].
    Custom(Machine),
}

impl Kind {
    /// What setters call it: "cage", "thermometer", "white dot".
    pub fn name(&self) -> &str {
        match self {
            Self::Cage(_) => "cage",
            Self::Sum(_) => "sum",
            Self::Region => "extra region",
            Self::Thermometer => "thermometer",
            Self::Arrow(1) => "arrow",
            Self::Arrow(_) => "pill arrow",
            Self::Difference(_) => "white dot",
            Self::Ratio(_) => "black dot",
            Self::X => "X",
            Self::V => "V",
            Self::GreaterThan => "greater-than sign",
            Self::Whisper(_) => "whisper line",
            Self::Renban => "renban line",
            Self::Palindrome => "palindrome",
            Self::Between => "between line",
            Self::RegionSum => "region-sum line",
            Self::Quadruple(_) => "quadruple",
            Self::Sandwich(_) => "sandwich",
            Self::LittleKiller(_) => "little killer",
            Self::Odd => "odd cell",
            Self::Even => "even cell",
            Self::NonConsecutive => "non-consecutive rule",
            Self::StrictKropki => "negative kropki rule",
            Self::StrictXv => "negative XV rule",
            Self::NegativeDifference(_) => "negative white-dot rule",
            Self::NegativeRatio(_) => "negative black-dot rule",
            Self::Custom(machine) => machine.name(),
        }
    }

    /// Whether it sits on the edge between two cells.
    pub(crate) fn is_on_edge(&self) -> bool {
        self.is_dot() || matches!(self, Self::X | Self::V | Self::GreaterThan)
    }

    fn is_dot(&self) -> bool {
        matches!(self, Self::Difference(_) | Self::Ratio(_))
    }

    /// Whether it speaks of every edge of the grid, and so lists no cells.
    pub(crate) fn is_global(&self) -> bool {
        matches!(
            self,
            Self::NonConsecutive
                | Self::StrictKropki
                | Self::StrictXv
                | Self::NegativeDifference(_)
                | Self::NegativeRatio(_)
        )
    }
}

/// A cage, line, dot or other mark: its kind, and its cells. It prints as a
/// setter would name it.
///
/// It is checked against a grid when [`Rules`](crate::sudoku::Rules) take it.
///
/// ```
/// use quadrille::sudoku::{Cell, Constraint, Grid, Kind, Rules};
///
/// let cage = Constraint::new(Kind::Cage(Some(3)), [Cell::new(0, 0), Cell::new(0, 1)]);
/// assert_eq!(cage.to_string(), "the cage at r1c1");
/// let rules = Rules::new(4)?.with_constraints([cage])?;
/// assert_eq!(Grid::empty(rules).solutions().count(), 48);
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    kind: Kind,
    cells: Vec<Cell>,
}

impl Constraint {
    /// A constraint on these cells. Where their order means nothing, as in a
    /// cage, they are put in reading order.
    pub fn new(mut kind: Kind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        match &mut kind {
            Kind::Cage(_) | Kind::Sum(_) | Kind::Region | Kind::Sandwich(_) => cells.sort(),
            Kind::Difference(_) | Kind::Ratio(_) | Kind::X | Kind::V => cells.sort(),
            Kind::Quadruple(digits) => {
                digits.sort_unstable();
                cells.sort();
            }
            Kind::Arrow(pill) => cells.get_mut(..*pill).unwrap_or_default().sort(),
            Kind::LittleKiller(_) => placement::turn_diagonal(&mut cells),
            _ => {}
        }
        Self { kind, cells }
    }

    /// A rule of your own for a grid of side `size`: `machine` must accept the
    /// digits of `cells`, read in order. The name is for messages, and is made of
    /// letters, digits, spaces and hyphens. [`StateMachine`] has an example.
    ///
    /// Fails if the machine has more than 200,000 moves over these cells.
    pub fn custom(
        name: &str,
        machine: &impl StateMachine,
        cells: impl IntoIterator<Item = Cell>,
        size: usize,
    ) -> Result<Self, Error> {
        let cells: Vec<Cell> = cells.into_iter().collect();
        let machine = Machine::unroll(name, machine, cells.len(), size)?;
        Ok(Self { kind: Kind::Custom(machine), cells })
    }

    /// What it asks, with its total or other value.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// Its cells. A line's come in the order that it is drawn.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}", self.kind.name())?;
        match (&self.kind, self.cells.as_slice()) {
            (_, []) => Ok(()),
            (kind, [one, other]) if kind.is_on_edge() => write!(f, " between {one} and {other}"),
            (Kind::Sandwich(_), [first, .., last]) if first.row() == last.row() => {
                write!(f, " in row {}", first.row() + 1)
            }
            (Kind::Sandwich(_), [first, ..]) => write!(f, " in column {}", first.column() + 1),
            (Kind::Odd | Kind::Even, [cell]) => write!(f, " {cell}"),
            (Kind::Cage(_) | Kind::Sum(_) | Kind::Region | Kind::Quadruple(_), [first, ..]) => {
                write!(f, " at {first}")
            }
            (_, [first, ..]) => write!(f, " from {first}"),
        }
    }
}
