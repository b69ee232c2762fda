//! One cage, line, dot or other mark.

use super::declaration::Declaration;
use super::kind::Kind;
use super::look::{Part, Stroke};
use super::machine::{Machine, StateMachine};
use super::shape::Shape;
use super::value::{Takes, Value};
use crate::sudoku::cell::Cell;
use crate::sudoku::error::{Error, check_size};
use crate::text::printable;
use std::fmt;

/// A picture has room for this many characters of a label.
const MAX_LABEL: usize = 14;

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
        let (declaration, value) = (kind.declaration(), kind.value());
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        declaration.shape.arrange(&mut cells, value.number() as usize);
        if let (Takes::Digits, Value::Numbers(mut digits)) = (declaration.takes, value) {
            digits.sort_unstable();
            kind = declaration.with(&Value::Numbers(digits)).unwrap_or(kind);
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

    /// Its rule, for a player who sees the picture.
    pub(crate) fn sentence(&self) -> String {
        let value = self.kind.value();
        let label = Some(value.label_and_code().0).filter(|label| !label.is_empty());
        let sentence = self.kind.declaration().sentence;
        match sentence.contains("{label}") {
            true => printable(&sentence.replace("{label}", label.unwrap_or(self.kind.name()))),
            false => printable(&sentence.replace("{}", &value.to_string())),
        }
    }

    /// What it asks, to follow "no way to": "make 17 in the cage at r1c1".
    pub(crate) fn goal(&self) -> String {
        let declaration = self.kind.declaration();
        match (declaration.prompt(), self.kind.value().numbers(), declaration.shape) {
            (Some("total"), [total], _) => format!("make {total} in {self}"),
            (.., Shape::Area | Shape::Square | Shape::List | Shape::Line | Shape::Arrow) => {
                format!("fill {self}")
            }
            _ => format!("satisfy {self}"),
        }
    }

    /// Whether it speaks of the whole grid, and so lists no cells.
    pub(crate) fn is_global(&self) -> bool {
        self.kind.declaration().shape == Shape::Grid
    }

    /// Its cells, or `items` that stand for them, cut into its runs. Most kinds have only one.
    pub(crate) fn runs<'a, T>(&self, mut items: &'a [T]) -> Vec<&'a [T]> {
        let lengths = (self.kind.declaration().runs)(&self.kind.value(), items.len());
        lengths.into_iter().filter_map(|length| items.split_off(..length)).collect()
    }

    /// Its look. It is number `rank`, from 0, among those of its kind. `symbol` spells a digit.
    pub(crate) fn strokes(
        &self,
        rank: usize,
        size: usize,
        symbol: &dyn Fn(u8) -> String,
    ) -> Vec<Stroke<'_>> {
        let (declaration, value) = (self.kind.declaration(), self.kind.value());
        let shown = match (declaration.takes, value.numbers()) {
            (Takes::Digits, digits) => {
                digits.iter().map(|&digit| symbol(digit as u8)).collect::<Vec<String>>().join(" ")
            }
            (_, [number]) if declaration.usual.is_some_and(|usual| usual(size) == *number) => {
                String::new()
            }
            (_, [number, ..]) => number.to_string(),
            (_, []) => format!("{:.MAX_LABEL$}", value.text()),
        };
        let label = format!("{:.MAX_LABEL$}", value.label_and_code().0);
        let tag = format!("{}{}", char::from(b'a' + (rank % 26) as u8), "'".repeat(rank / 26));
        let fill = |template: &str, at: usize| {
            let each = value.numbers().get(at + 1).map_or(String::new(), i32::to_string);
            let blanks = [("{}", &shown), ("{label}", &label), ("{tag}", &tag), ("{each}", &each)];
            match blanks.into_iter().find(|(blank, _)| template.contains(blank)) {
                Some((_, text)) if text.is_empty() => None,
                Some((blank, text)) => Some(printable(&template.replace(blank, text))),
                None => Some(template.to_owned()),
            }
        };
        let runs = self.runs(&self.cells);
        let mut strokes = Vec::new();
        for &part in declaration.look {
            let template = if let Part::Text { text, .. } = part { text } else { "" };
            for (at, cells) in part.places(&self.cells, &runs).into_iter().enumerate() {
                strokes.extend(fill(template, at).map(|text| Stroke { part, cells, text }));
            }
        }
        strokes
    }

    /// Fails, naming the constraint, if it is misshapen, off a grid of side
    /// `size`, or asks for a total that its cells cannot reach.
    pub(crate) fn check(&self, size: usize) -> Result<(), Error> {
        let (declaration, value, count) =
            (self.kind.declaration(), self.kind.value(), self.cells.len());
        self.check_cells(declaration, size)
            .and_then(|()| declaration.takes.check(&value, count, size))
            .and_then(|()| (declaration.check)(&value, count, size))
            .map_err(|fault| Error(format!("{self} {fault}")))
    }

    fn check_cells(&self, declaration: &Declaration, size: usize) -> Result<(), String> {
        let cells = self.cells.as_slice();
        if let Some(cell) = cells.iter().find(|cell| cell.row().max(cell.column()) >= size) {
            return Err(format!("has {cell}, which is outside a {size}x{size} grid"));
        }
        let (fewest, most) = declaration.shape.cell_counts().into_inner();
        let fewest = fewest.max(declaration.fewest_cells);
        let most = if declaration.digits_differ { size } else { most };
        if !(fewest..=most).contains(&cells.len()) {
            let needed = match cells.len() {
                _ if fewest == most => format!("needs {fewest}"),
                count if count < fewest => format!("needs at least {fewest}"),
                _ => format!("can have at most {most}"),
            };
            let plural = if cells.len() == 1 { "" } else { "s" };
            return Err(format!("has {} cell{plural}, and {needed}", cells.len()));
        }
        let is_repeat = |&at: &usize| declaration.digits_differ && cells[..at].contains(&cells[at]);
        if let Some(at) = (0..cells.len()).find(is_repeat) {
            return Err(format!("lists {} twice", cells[at]));
        }
        declaration.shape.fault(cells, size).map_or(Ok(()), |fault| Err(fault.into()))
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}{}", self.kind.name(), self.kind.declaration().shape.place(&self.cells))
    }
}

impl Declaration {
    /// A constraint of this kind for a grid of side `size`, from the cells that its
    /// [shape](Declaration::shape) asks for, and its value as a user would type it.
    pub fn build(&self, cells: &[Cell], value: &str, size: usize) -> Result<Constraint, Error> {
        check_size(size)?;
        let kind = self.takes.parse(value, size).and_then(|value| self.with(&value));
        let constraint = Constraint::new(kind.map_err(Error)?, self.shape.complete(cells, size));
        constraint.check(size)?;
        Ok(constraint)
    }
}
