//! True candidates: the digits that each cell has in some solution.
//!
//! A draft has far too many solutions to visit. But one solution confirms a digit in
//! every cell, so few are needed: for each digit not yet seen, ask for one that has it.

use super::inquiry::{Inquiry, QUICK_NODES};
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::Wanted;
use crate::sudoku::{Candidate, Cell, Grid, Mask, Solver, Verdict, digits_in, mask_of};

/// Each round of questions gets this many times the nodes of the one before.
const PATIENCE: u64 = 16;

/// For each cell of a puzzle, the digits that it has in some solution.
///
/// If the search was cut short, some digits are [unsettled](TrueCandidates::unsettled):
/// neither seen in a solution, nor ruled out.
#[derive(Clone, Debug)]
pub struct TrueCandidates {
    puzzle: Grid,
    confirmed: Vec<Mask>,
    unsettled: Vec<Mask>,
    stop: Option<Stop>,
}

impl Solver {
    /// Each cell's true candidates, however many solutions the puzzle has. All its
    /// searches share one timeout.
    ///
    /// ```
    /// use quadrille::sudoku::{Cell, Grid, Solver};
    ///
    /// let draft: Grid = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3".parse()?;
    /// let candidates = Solver::new().true_candidates(&draft);
    /// assert_eq!(candidates.digits(Cell::new(0, 1)), [2, 3]);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn true_candidates(&mut self, puzzle: &Grid) -> TrueCandidates {
        let watch = &self.limits().start();
        let none = vec![0; puzzle.digits().len()];
        let unsettled = puzzle.candidates().map_or_else(|| none.clone(), |masks| masks.to_vec());
        let mut found =
            TrueCandidates { puzzle: puzzle.clone(), confirmed: none, unsettled, stop: None };
        found.stop = found.settle(self, watch).err();
        found
    }
}

impl TrueCandidates {
    fn settle(&mut self, solver: &mut Solver, watch: &Watch) -> Result<(), Stop> {
        let mut inquiry = Inquiry::new(solver, watch, self.puzzle.clone());
        match inquiry.ask(&self.puzzle, Wanted::AnySolution, u64::MAX)?.solution() {
            Some(solution) => self.confirm(solution),
            None => self.unsettled.fill(0),
        }
        // A hard question waits for a later round. By then some other solution may have
        // answered it, and the digits that have been ruled out make it easier.
        let (questions, mut max_nodes) = (self.unsettled_count(), QUICK_NODES);
        while self.unsettled_count() > 0 {
            for cell in 0..self.unsettled.len() {
                for digit in digits_in(self.unsettled[cell]) {
                    let question = self.pencilled().with_digit(cell, digit);
                    match inquiry.ask(&question, Wanted::AnySolution, max_nodes)? {
                        Verdict::None => self.unsettled[cell] &= !mask_of(digit),
                        verdict => verdict.solution().into_iter().for_each(|s| self.confirm(s)),
                    }
                    inquiry.report(questions - self.unsettled_count(), questions);
                }
            }
            max_nodes = max_nodes.saturating_mul(PATIENCE);
        }
        Ok(())
    }

    fn confirm(&mut self, solution: &Grid) {
        for (cell, &digit) in solution.digits().iter().enumerate() {
            self.confirmed[cell] |= mask_of(digit);
            self.unsettled[cell] &= !mask_of(digit);
        }
    }

    fn unsettled_count(&self) -> usize {
        self.unsettled.iter().map(|mask| mask.count_ones() as usize).sum()
    }

    /// The digits that a cell has been seen to have in some solution, in rising order.
    pub fn digits(&self, cell: Cell) -> Vec<u8> {
        let index = self.puzzle.index_of(cell);
        digits_in(index.map_or(0, |index| self.confirmed[index])).collect()
    }

    /// Those that are neither seen nor ruled out, in reading order. There are none unless
    /// something [stopped](TrueCandidates::stop) the search.
    pub fn unsettled(&self) -> Vec<Candidate> {
        let in_cell = |(cell, &mask): (usize, &Mask)| {
            digits_in(mask).map(move |digit| self.puzzle.candidate(cell, digit))
        };
        self.unsettled.iter().enumerate().flat_map(in_cell).collect()
    }

    /// What cut the search short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Whether the puzzle has been shown to have no solution.
    pub fn is_empty(&self) -> bool {
        self.stop.is_none() && self.confirmed.contains(&0)
    }

    /// The puzzle with a pencil mark for each digit that is not ruled out. It has the
    /// same solutions.
    pub fn pencilled(&self) -> Grid {
        let mut grid = self.puzzle.clone();
        for cell in self.puzzle.blanks() {
            grid.restrict(cell, self.confirmed[cell] | self.unsettled[cell]);
        }
        grid
    }

    pub(crate) fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// Whether a candidate is true, or `None` if that is not settled.
    pub(crate) fn holds(&self, candidate: Candidate) -> Option<bool> {
        let (cell, digit) =
            (candidate.cell().index(self.puzzle.size()), mask_of(candidate.digit()));
        (self.unsettled[cell] & digit == 0).then_some(self.confirmed[cell] & digit != 0)
    }

    /// The puzzle's verdict, in the words of [`Verdict::word`].
    pub(crate) fn verdict_word(&self) -> &'static str {
        match self.stop {
            _ if self.confirmed.iter().any(|mask| mask.count_ones() > 1) => "multiple",
            Some(_) => "unknown",
            None if self.is_empty() => "none",
            None => "unique",
        }
    }
}
