//! All that there is to say about a kind of constraint.

use super::look::Part;
use super::shape::Shape;
use super::site::{Conditions, Site};
use super::value::{Takes, Value};

/// A kind of constraint, as an editor would offer it.
///
/// ```
/// use quadrille::sudoku::{Cell, Declaration, Kind, Shape};
///
/// let cage = Declaration::named("cage").unwrap();
/// assert_eq!((cage.shape(), cage.prompt()), (Shape::Area, Some("total")));
/// let constraint = cage.build(&[Cell::new(0, 0), Cell::new(0, 1)], "17", 9)?;
/// assert_eq!(constraint.kind(), &Kind::Cage(Some(17)));
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
#[derive(Debug)]
pub struct Declaration {
    pub(crate) name: &'static str,
    pub(crate) family: &'static str,
    pub(crate) iss: Clause,
    pub(crate) fpuzzles: Option<Key>,
    /// With no key of its own, a kind that has one and can say the same.
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) shape: Shape,
    /// The fewest cells that it makes sense on, where the shape allows fewer.
    pub(crate) fewest_cells: usize,
    /// Whether all its digits differ, so that no cell may come twice.
    pub(crate) digits_differ: bool,
    pub(crate) takes: Takes,
    /// On a grid of some size, the number that goes without saying.
    pub(crate) usual: Option<fn(usize) -> i32>,
    /// The lengths of the runs that its value cuts so many cells into.
    pub(crate) runs: fn(&Value, usize) -> Vec<usize>,
    /// Any further check of its value, given its number of cells and the grid's size.
    pub(crate) check: fn(&Value, usize, usize) -> Result<(), String>,
    pub(super) meaning: fn(&Site<'_>) -> Conditions,
    /// The rule, for a player who sees its look. `{}` and `{label}` are as in [`Part::Text`].
    pub(crate) sentence: &'static str,
    pub(crate) look: &'static [Part],
}

/// What a declaration leaves unsaid.
pub(super) const BLANK: Declaration = Declaration {
    name: "",
    family: "",
    iss: Clause::own(""),
    fpuzzles: None,
    stand_in: None,
    shape: Shape::Area,
    fewest_cells: 0,
    digits_differ: false,
    takes: Takes::Nothing,
    usual: None,
    runs: |_, count| vec![count],
    check: |_, _, _| Ok(()),
    meaning: |_| unreachable!("every kind declares its meaning"),
    sentence: "",
    look: &[],
};

impl Declaration {
    /// What setters call it: "cage", "thermometer", "white dot". No two have the same name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How its cells lie.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// What its value is, if it takes one: "total".
    pub fn prompt(&self) -> Option<&'static str> {
        self.takes.prompt().map(|(what, _)| what)
    }

    /// A value to offer on a grid of side `size`. It is blank if none is more usual than another.
    pub(crate) fn default_value(&self, size: usize) -> String {
        let example = || self.takes.prompt().map_or("", |(_, example)| example).into();
        self.usual.map_or_else(example, |usual| usual(size).to_string())
    }

    /// The rule in a sentence, with N for its value.
    pub fn summary(&self) -> String {
        self.sentence.replace("{}", "N").replace("{label}", "N")
    }
}

/// A kind's clause in the constraint string of Interactive Sudoku Solver (ISS).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clause {
    /// With any arguments that never change: `Indexing~C`.
    pub name: &'static str,
    pub form: Form,
    pub known: Known,
}

/// Where ISS itself knows a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Known {
    Everywhere,
    At9x9,
    Nowhere,
}

/// How a clause spells its value and its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// The value, if there is one, and the cells as their shape has them.
    Usual,
    /// As pencil marks: every other digit from this one.
    EveryOther(u8),
    /// `~TOTAL_=_WEIGHT_WEIGHT~CELLS`
    Weighted,
    /// `~NUMBER~CELLS~LOOP`
    Loop,
    /// `~CELLS~-~CELLS`
    Runs,
    /// `~BASE64~CELLS~~CELLS`
    Encoded,
    /// `~CODE~_LABEL~CELLS~~CELLS`
    Labelled,
    /// `~NAME~CELL_MOVE_MOVE~CELL_MOVE`
    Moves,
}

impl Clause {
    pub(super) const fn named(name: &'static str) -> Self {
        Self { name, form: Form::Usual, known: Known::Everywhere }
    }

    /// A clause of our own, for a kind that ISS lacks.
    pub(super) const fn own(name: &'static str) -> Self {
        Self { known: Known::Nowhere, ..Self::named(name) }
    }

    pub(super) const fn in_form(self, form: Form) -> Self {
        Self { form, ..self }
    }
}

/// Another kind, which means the same on the same cells wherever their digits must differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StandIn {
    /// The name of its declaration.
    pub name: &'static str,
    /// Whether it lists the cells from the other end.
    pub is_reversed: bool,
}

/// A kind's key in the JSON of f-puzzles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    pub name: &'static str,
    /// What an element's value starts with, before any number: `X`, `DR`.
    pub prefix: &'static str,
    /// Whether SudokuPad draws it. If not, a link needs drawings beside it.
    pub is_drawn: bool,
}

impl Key {
    pub(super) const fn drawn(name: &'static str) -> Option<Self> {
        Self::with_prefix(name, "")
    }

    pub(super) const fn with_prefix(name: &'static str, prefix: &'static str) -> Option<Self> {
        Some(Self { name, prefix, is_drawn: true })
    }

    pub(super) const fn undrawn(name: &'static str) -> Option<Self> {
        Some(Self { name, prefix: "", is_drawn: false })
    }
}
