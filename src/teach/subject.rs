//! What is being solved, and what its items and options are called.

use super::error::Error;
use crate::cover::{Index, Links, Problem};
use crate::sudoku::{Grid, Symbols};

#[derive(Clone, Copy, Debug)]
pub(super) enum Source<'a> {
    Puzzle { grid: &'a Grid, symbols: &'a Symbols },
    Problem(&'a Problem),
}

/// The words for a matrix, by the numbers that its links have for things.
#[derive(Clone, Debug)]
pub(super) struct Subject<'a> {
    pub source: Source<'a>,
    pub items: Vec<ItemWords>,
    pub options: Vec<OptionWords>,
    /// Colours count from 1.
    pub colours: Vec<String>,
    /// "The cage at r1c1", for each of a puzzle's constraints.
    pub constraints: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ItemWords {
    /// For a column's head: `r37`, as `matrix` prints it.
    pub code: String,
    /// As a noun: "7 in row 3".
    pub name: String,
    /// As a clause: "row 3 needs a 7". A secondary item of a puzzle has none.
    pub need: String,
    /// What each of its options is to it: "place".
    pub way: &'static str,
    /// "A 7", if the item is a digit that a cage may also do without.
    pub optional_digit: Option<String>,
    /// The cells that it is about.
    pub cells: Vec<usize>,
    /// The constraint that adds it.
    pub constraint: Option<usize>,
    /// The constraints that took options from it before the search began.
    pub thinned_by: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct OptionWords {
    /// `r3c4=7`, `{1 2 4}`, `[r1c1=3 r1c2=4]` or `{a d g}`.
    pub name: String,
    /// The cell and the digit that it writes in the grid.
    pub placement: Option<(usize, u8)>,
    /// The constraint that adds it.
    pub constraint: Option<usize>,
}

impl<'a> Subject<'a> {
    /// The words of a problem, and its matrix.
    pub fn problem(problem: &'a Problem) -> Result<(Self, Links), Error> {
        if problem.has_multiplicities() {
            return Err(Error::Multiplicities);
        }
        let links = problem.to_links();
        let item = |code: &str| ItemWords {
            code: code.into(),
            name: format!("item {code}"),
            need: format!("item {code} must be covered"),
            way: "option",
            ..ItemWords::default()
        };
        let option = |option| OptionWords {
            name: format!("{{{}}}", problem.option_text(option)),
            ..OptionWords::default()
        };
        let subject = Self {
            source: Source::Problem(problem),
            items: problem.primary_items().chain(problem.secondary_items()).map(item).collect(),
            options: (0..problem.option_count()).map(option).collect(),
            colours: colour_names(problem, &links),
            constraints: Vec::new(),
        };
        Ok((subject, links))
    }

    pub fn item(&self, item: Index) -> &ItemWords {
        &self.items[item as usize]
    }

    pub fn option(&self, option: Index) -> &OptionWords {
        &self.options[option as usize]
    }

    pub fn colour(&self, colour: Index) -> Option<&str> {
        Some(&self.colours[(colour as usize).checked_sub(1)?])
    }

    /// Whether the story counts an option. The rows that constraints add are not on the grid.
    pub fn is_shown(&self, option: Index) -> bool {
        self.option(option).constraint.is_none()
    }

    /// What the story calls the options that it counts.
    pub fn shown_noun(&self) -> &'static str {
        if self.constraints.is_empty() { "option" } else { "candidate" }
    }

    /// The solution that these options make: the full grid, or their names.
    pub fn solution(&self, options: impl Iterator<Item = Index>) -> String {
        let options = options.map(|option| self.option(option));
        let Source::Puzzle { grid, symbols } = self.source else {
            return options.map(|option| option.name.as_str()).collect::<Vec<_>>().join(", ");
        };
        let mut digits = grid.digits().to_vec();
        for (cell, digit) in options.filter_map(|option| option.placement) {
            digits[cell] = digit;
        }
        let texts: Vec<String> = digits.into_iter().map(|digit| symbols.text(digit)).collect();
        texts.join(if symbols.numbers { " " } else { "" })
    }
}

fn colour_names(problem: &Problem, links: &Links) -> Vec<String> {
    let mut names = Vec::new();
    let mut nodes = links.option_nodes();
    while !nodes.is_empty() {
        let entries = problem.option(links.option_of(nodes.start) as usize);
        for ((_, name), node) in entries.zip(&mut nodes) {
            let (Some(name), colour) = (name, links.colour_of(node) as usize) else { continue };
            names.resize(names.len().max(colour), String::new());
            name.clone_into(&mut names[colour - 1]);
        }
    }
    names
}
