//! Solving by the local odds: fill what is certain, and fork where nothing is.

use super::cell::{Candidate, Cell, digits_in, mask_of};
use super::grid::Grid;
use super::solver::{Solver, Wanted};
use super::symbols::Symbols;
use crate::Stop;
use crate::limits::Watch;
use crate::text::{listed, percent};

/// One move of [`Solver::solve_in_rounds`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Round {
    /// These had reached a chance of 1.
    Filled(Vec<Candidate>),
    /// Nothing had. The first of these is tried.
    Fork(Vec<Candidate>),
    /// No digit fits this cell.
    Contradiction(Cell),
    /// Back at a fork, with its next choice.
    Return(Candidate),
}

impl Round {
    /// The digits that it writes.
    pub(crate) fn place(&self) -> &[Candidate] {
        match self {
            Self::Filled(sure) => sure,
            Self::Fork(choices) => &choices[..choices.len().min(1)],
            Self::Contradiction(_) => &[],
            Self::Return(choice) => std::slice::from_ref(choice),
        }
    }

    /// What happened, in words that can follow "Round 3:".
    pub fn text(&self, symbols: &Symbols) -> String {
        let names: Vec<String> = self.place().iter().map(|&one| symbols.name(one)).collect();
        let placed = names.join(" ");
        let fork = self.place().first().map(|one| one.cell().to_string()).unwrap_or_default();
        match self {
            Self::Filled(_) => format!("certain: {placed}."),
            Self::Fork(choices) => {
                let digits = listed(choices.iter().map(|choice| symbols.text(choice.digit())));
                let chance = percent(1.0 / choices.len() as f64);
                format!(
                    "nothing is certain. A fork at {fork}: {digits} have {chance} each. Try {placed}."
                )
            }
            Self::Contradiction(cell) => format!("a contradiction: no digit fits {cell}."),
            Self::Return(_) => format!("back to the fork at {fork}. Try {placed}."),
        }
    }
}

impl Solver {
    /// Solves by [`Grid::odds`], and shows `visit` each round with the grid that it
    /// was decided on. If there is no solution, there are no rounds.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Solver};
    ///
    /// let puzzle: Grid = "1...243......1.2".parse()?;
    /// let mut rounds = 0;
    /// let solution = Solver::new().solve_in_rounds(&puzzle, |_, _| rounds += 1)?;
    /// assert!(rounds > 0 && solution.is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_in_rounds(
        &mut self,
        puzzle: &Grid,
        mut visit: impl FnMut(Round, &Grid),
    ) -> Result<Option<Grid>, Stop> {
        let watch = &self.limits().start();
        if self.settle(puzzle, Wanted::AnySolution, watch)?.solution().is_none() {
            return Ok(None);
        }
        Ok(play(puzzle, watch, &mut visit)?.map(|solution| solution.without_pencil_marks()))
    }
}

fn play(
    puzzle: &Grid,
    watch: &Watch,
    visit: &mut dyn FnMut(Round, &Grid),
) -> Result<Option<Grid>, Stop> {
    let mut grid = puzzle.clone();
    let mut untried: Vec<(Grid, Candidate)> = Vec::new();
    let write = |grid: &Grid, move_: Candidate| {
        grid.with_digit(move_.cell().index(grid.size()), move_.digit())
    };
    loop {
        watch.check()?;
        let mut masks = grid.local_candidates();
        let Some(tightest) = grid.blanks().min_by_key(|&cell| masks[cell].count_ones()) else {
            return Ok(Some(grid));
        };
        // Some digits are seen to break a cage or line only once they are written.
        for digit in digits_in(masks[tightest]) {
            if grid.with_digit(tightest, digit).broken_constraint().is_some() {
                masks[tightest] &= !mask_of(digit);
            }
        }
        let choices =
            |cell: usize| digits_in(masks[cell]).map(move |digit| puzzle.candidate(cell, digit));
        match masks[tightest].count_ones() {
            0 => {
                visit(Round::Contradiction(grid.cell(tightest)), &grid);
                let Some((fork, choice)) = untried.pop() else { return Ok(None) };
                visit(Round::Return(choice), &fork);
                grid = write(&fork, choice);
            }
            1 => {
                // Of two that clash, the second is left to show up as a contradiction.
                let (mut next, mut filled) = (grid.clone(), Vec::new());
                for sure in
                    grid.blanks().filter(|&cell| masks[cell].count_ones() == 1).flat_map(choices)
                {
                    let mut peers = grid.rules().tables().peers(sure.cell().index(grid.size()));
                    if peers.all(|peer| next.digits[peer] != sure.digit())
                        && write(&next, sure).broken_constraint().is_none()
                    {
                        next = write(&next, sure);
                        filled.push(sure);
                    }
                }
                visit(Round::Filled(filled), &grid);
                grid = next;
            }
            _ => {
                let choices: Vec<Candidate> = choices(tightest).collect();
                untried.extend(choices[1..].iter().rev().map(|&choice| (grid.clone(), choice)));
                let next = write(&grid, choices[0]);
                visit(Round::Fork(choices), &grid);
                grid = next;
            }
        }
    }
}
