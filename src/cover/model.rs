//! Classic puzzles, ready made as exact-cover problems.
//!
//! A solution's mirror images count too, unless a tiling is asked for up to symmetry.
//!
//! ```
//! use quadrille::cover::model::Model;
//!
//! let model = Model::tiling(&"3x20".parse()?, &"pentominoes".parse()?)?;
//! assert_eq!(model.problem().solutions().count(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;

mod picture;
mod pieces;
mod shape;
mod square;
mod symmetry;
mod tiling;

pub use pieces::{Copies, Pieces};
pub use shape::Shape;

use super::error::{Error, check_size};
use super::problem::Problem;
use assemble::assemble;
use std::fmt;
use tiling::Tiling;

const ALL_COUNT: &str = "No symmetry is removed, so mirror images count as different solutions.";

/// A problem, and the words that explain it. It prints in Knuth's format, with
/// the explanation as comments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    problem: Problem,
    explanation: String,
    warning: Option<String>,
}

impl Model {
    /// Places `n` queens on an `n` by `n` board so that no two attack each other.
    /// Option `n * row + column`, all from 0, puts a queen on that square.
    ///
    /// ```
    /// use quadrille::cover::model::Model;
    ///
    /// assert_eq!(Model::queens(8)?.problem().solutions().count(), 92);
    /// # Ok::<(), quadrille::cover::Error>(())
    /// ```
    pub fn queens(n: usize) -> Result<Self, Error> {
        check_size(n.saturating_mul(n).saturating_mul(4))?;
        // Ties go to the first item, and a queen near the middle attacks the most.
        let mut middle_first: Vec<usize> = (1..=n).collect();
        middle_first.sort_by_key(|line| (2 * line).abs_diff(n + 1));
        let lines = middle_first.iter().flat_map(|line| [format!("r{line}"), format!("c{line}")]);
        let diagonals = (1..2 * n).flat_map(|number| [format!("a{number}"), format!("b{number}")]);
        let options = (1..=n).flat_map(|row| {
            (1..=n).map(move |column| {
                let (rising, falling) = (row + column - 1, n + row - column);
                [('r', row), ('c', column), ('a', rising), ('b', falling)]
                    .map(|(kind, number)| format!("{kind}{number}"))
            })
        });
        let explanation = format!(
            "Queens on a {n}x{n} board, so that no two attack each other.\n\
             Each row (r) and each column (c) holds one queen, so those items are primary.\n\
             Each rising (a) and falling (b) diagonal holds at most one, so those are secondary.\n\
             Each option puts a queen on one square.\n{ALL_COUNT}"
        );
        Ok(Self { problem: assemble(lines, diagonals, options), explanation, warning: None })
    }

    /// Puts two each of the numbers 1 to `n` in a row, with `k` others between
    /// the two `k`s: Langford pairs.
    ///
    /// ```
    /// use quadrille::cover::model::Model;
    ///
    /// // 3 1 2 1 3 2, and its reverse.
    /// assert_eq!(Model::langford(3)?.problem().solutions().count(), 2);
    /// # Ok::<(), quadrille::cover::Error>(())
    /// ```
    pub fn langford(n: usize) -> Result<Self, Error> {
        check_size(n.saturating_mul(n).saturating_mul(9) / 2)?;
        let place = |column: usize| format!("r1c{}", column + 1);
        let items = (1..=n).map(|number| number.to_string()).chain((0..2 * n).map(place));
        let options = (1..=n).flat_map(|number| {
            (0..2 * n - number - 1)
                .map(move |first| [number.to_string(), place(first), place(first + number + 1)])
        });
        let explanation = format!(
            "Langford pairs: two each of the numbers 1 to {n} in a row, with k others between the two k's.\n\
             Each number is an item, and so is each place in the row, from r1c1.\n\
             Each option puts both copies of one number in their places.\n{ALL_COUNT}"
        );
        let warning = matches!(n % 4, 1 | 2).then(|| {
            "no solution: Langford pairs exist only if N or N + 1 is a multiple of 4".to_owned()
        });
        Ok(Self { problem: assemble(items, [], options), explanation, warning })
    }

    /// Covers each square of `board` with one of the pieces.
    ///
    /// A piece whose [`Copies`] were not given is used as the board's area
    /// suggests: any number of times if it is the only such piece, at most once
    /// if the board is too small for them all, and otherwise as often as each other.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::cover::model::Model;
    ///
    /// let model = Model::tiling(&"8x8".parse()?, &"dominoes".parse()?)?;
    /// assert_eq!(model.problem().count(&CountOptions::new()).exact(), Some(12_988_816));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiling(board: &Shape, pieces: &Pieces) -> Result<Self, Error> {
        let tiling = Tiling::new(board, pieces)?;
        let explanation = tiling.explanation() + ALL_COUNT;
        Ok(Self { problem: tiling.every_way(), explanation, warning: tiling.misfit() })
    }

    /// [`Model::tiling`], with one solution for each class of tilings that the board's
    /// symmetries turn into each other. It is refused if that cannot be had, as when
    /// no piece is used exactly once.
    ///
    /// ```
    /// use quadrille::cover::model::Model;
    ///
    /// let model = Model::tiling_up_to_symmetry(&"3x3x3".parse()?, &"soma".parse()?)?;
    /// assert_eq!(model.problem().solutions().count(), 240);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiling_up_to_symmetry(board: &Shape, pieces: &Pieces) -> Result<Self, Error> {
        let tiling = Tiling::new(board, pieces)?;
        let (problem, how) = tiling.up_to_symmetry()?;
        Ok(Self { problem, explanation: tiling.explanation() + &how, warning: tiling.misfit() })
    }

    /// The problem.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The problem, without its explanation.
    pub fn into_problem(self) -> Problem {
        self.problem
    }

    /// Why there can be no solution, if arithmetic shows it. A search may take
    /// very long to find that out.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explanation.lines().try_for_each(|line| writeln!(f, "| {line}"))?;
        self.problem.fmt(f)
    }
}
