//! Finding the puzzles of a collection that repeat an earlier one.

use crate::sudoku::{Error, Grid};
use std::collections::HashMap;
use std::fmt;

/// What a puzzle is known by in [`Duplicates`]. Making it is the slow part, and any
/// thread can do that.
#[derive(Clone, Debug)]
pub struct Fingerprint {
    form: Form,
    solution: Option<Box<[u8]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    Canonical(Box<[u8]>),
    AsGiven(Box<Grid>),
}

impl Fingerprint {
    /// Matches every shuffled and relabelled copy. It fails if the puzzle has no
    /// [canonical form](Grid::canonical).
    pub fn canonical(puzzle: &Grid) -> Result<Self, Error> {
        Ok(Self { form: Form::Canonical(puzzle.canonical()?.digits().into()), solution: None })
    }

    /// Matches only exact copies, but serves for any size and rules.
    pub fn exact(puzzle: &Grid) -> Self {
        Self { form: Form::AsGiven(Box::new(puzzle.clone())), solution: None }
    }

    /// Also matches any puzzle whose solution has the same digits in the same cells.
    #[must_use]
    pub fn with_solution(self, solution: &Grid) -> Self {
        Self { solution: Some(solution.digits().into()), ..self }
    }
}

/// How a puzzle repeats an earlier one. It prints as the words that go between the two
/// puzzles' names, such as `is equivalent to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Likeness {
    /// It is the same puzzle, perhaps shuffled and relabelled.
    Equivalent,
    /// It is another puzzle with the same solution.
    SameSolution,
}

impl Likeness {
    /// `equivalent` or `same_solution`.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Equivalent => "equivalent",
            Self::SameSolution => "same_solution",
        }
    }
}

impl fmt::Display for Likeness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Equivalent => "is equivalent to",
            Self::SameSolution => "has the same solution as",
        })
    }
}

/// The puzzles seen so far, each under a name of your choosing.
///
/// ```
/// use quadrille::collection::{Duplicates, Fingerprint, Likeness};
/// use quadrille::sudoku::Grid;
///
/// let line = "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857";
/// let puzzle: Grid = line.parse()?;
/// let upside_down: Grid = line.chars().rev().collect::<String>().parse()?;
/// let mut seen = Duplicates::new();
/// assert_eq!(seen.add(Fingerprint::canonical(&puzzle)?, "first"), None);
/// let found = seen.add(Fingerprint::canonical(&upside_down)?, "second");
/// assert_eq!(found, Some((Likeness::Equivalent, &"first")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Duplicates<Name> {
    names: Vec<Name>,
    /// The first puzzle with each form and each solution, as an index into `names`.
    forms: HashMap<Form, usize>,
    solutions: HashMap<Box<[u8]>, usize>,
}

impl<Name> Default for Duplicates<Name> {
    fn default() -> Self {
        Self { names: Vec::new(), forms: HashMap::new(), solutions: HashMap::new() }
    }
}

impl<Name> Duplicates<Name> {
    /// No puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle. Gives the first one that is equivalent to it, or else the first
    /// that has its solution.
    pub fn add(&mut self, puzzle: Fingerprint, name: Name) -> Option<(Likeness, &Name)> {
        let own = self.names.len();
        let by_form = *self.forms.entry(puzzle.form).or_insert(own);
        let by_solution = puzzle.solution.map(|key| *self.solutions.entry(key).or_insert(own));
        // Only the first of a kind can ever be named.
        if by_form == own || by_solution == Some(own) {
            self.names.push(name);
        }
        if by_form != own {
            return Some((Likeness::Equivalent, &self.names[by_form]));
        }
        let first = by_solution.filter(|&first| first != own)?;
        Some((Likeness::SameSolution, &self.names[first]))
    }
}
