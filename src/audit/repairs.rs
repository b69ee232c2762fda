//! Single clues to drop or add: typos, spare clues, and clues that settle a puzzle.

use super::inquiry::Inquiry;
use crate::Stop;
use crate::sudoku::alike::alike_digits;
use crate::sudoku::{Candidate, Cell, Grid, Mask, Solver, Verdict, Wanted, digits_in, mask_of};
use rustc_hash::FxHashSet;

/// The first look for clues that settle a puzzle lists up to this many solutions.
const FEW_SOLUTIONS: usize = 64;

/// Each of these runs many searches, under one timeout.
impl Solver {
    /// The givens among `suspects` that could be a puzzle's one typo: without it
    /// there is a solution. Each comes with the verdict on the rest.
    pub(crate) fn typos(
        &mut self,
        puzzle: &Grid,
        suspects: &[Candidate],
    ) -> Result<Vec<(Candidate, Verdict)>, Stop> {
        let mut verdicts = self.without_each(puzzle, suspects)?;
        verdicts.retain(|(_, verdict)| verdict.solution().is_some());
        Ok(verdicts)
    }

    /// For a puzzle with no solution: the cells whose pencil marks may have lost the true digit.
    /// If the givens alone have one solution, that tells. Else each could be the one slip.
    pub(crate) fn wrong_marks(&mut self, puzzle: &Grid) -> Result<Vec<Cell>, Stop> {
        let (watch, bare) = (&self.limits().start(), puzzle.without_pencil_marks());
        let verdict = self.settle(&bare, Wanted::Uniqueness, watch)?;
        let mut cells: Vec<Cell> = Vec::new();
        for blank in puzzle.blanks().filter(|&cell| puzzle.allowed(cell) != puzzle.all_digits()) {
            let is_wrong = match &verdict {
                Verdict::None => false,
                Verdict::Unique(solution) => puzzle.allowed(blank) & solution.allowed(blank) == 0,
                _ => {
                    let mut freed = bare.clone();
                    let others = puzzle.blanks().filter(|&other| other != blank);
                    others.for_each(|other| freed.restrict(other, puzzle.allowed(other)));
                    self.settle(&freed, Wanted::Uniqueness, watch)? != Verdict::None
                }
            };
            cells.extend(is_wrong.then(|| puzzle.cell(blank)));
        }
        Ok(cells)
    }

    /// Each given that could be dropped by itself, leaving exactly one solution.
    pub(super) fn spare_clues(&mut self, puzzle: &Grid) -> Result<Vec<Candidate>, Stop> {
        let verdicts = self.without_each(puzzle, &puzzle.givens().collect::<Vec<Candidate>>())?;
        let spare =
            verdicts.into_iter().filter(|(_, verdict)| matches!(verdict, Verdict::Unique(_)));
        Ok(spare.map(|(given, _)| given).collect())
    }

    fn without_each(
        &mut self,
        puzzle: &Grid,
        givens: &[Candidate],
    ) -> Result<Vec<(Candidate, Verdict)>, Stop> {
        let watch = &self.limits().start();
        let cells: Vec<usize> =
            givens.iter().map(|given| given.cell().index(puzzle.size())).collect();
        let mut inquiry = Inquiry::new(self, watch, puzzle.keeping(|cell| !cells.contains(&cell)));
        let mut verdicts = Vec::new();
        for (&given, &cell) in givens.iter().zip(&cells) {
            inquiry.report(verdicts.len(), cells.len());
            verdicts.push((given, inquiry.check(&puzzle.with_digit(cell, 0))?));
        }
        Ok(verdicts)
    }

    /// Every single clue that would leave the puzzle exactly one solution.
    pub(super) fn settling_clues(&mut self, puzzle: &Grid) -> Result<Vec<Candidate>, Stop> {
        let watch = &self.limits().start();
        let Some(candidates) = puzzle.candidates() else { return Ok(Vec::new()) };
        // A clue must leave no two digits that can trade places.
        let alike = alike_digits(puzzle, &candidates);
        let hopeful = match alike.count_ones() {
            0 | 1 => puzzle.all_digits(),
            2 => alike,
            _ => return Ok(Vec::new()),
        };
        let mut seen = Seen::new(candidates.len());
        let listing = self.visit_solutions(puzzle, watch, &mut |solution| {
            seen.add(solution);
            if seen.solutions.len() < FEW_SOLUTIONS { Ok(()) } else { Err(Stop::Limit) }
        });
        let mut inquiry = Inquiry::new(self, watch, puzzle.clone());
        let mut clues = Vec::new();
        for cell in puzzle.blanks() {
            inquiry.report(cell, candidates.len());
            for digit in digits_in(candidates[cell] & hopeful) {
                if listing.is_err() && seen.twice[cell] & mask_of(digit) == 0 {
                    match inquiry.check(&puzzle.with_digit(cell, digit))? {
                        Verdict::Multiple(two) => two.into_iter().for_each(|one| seen.add(one)),
                        Verdict::Unique(solution) => seen.add(solution),
                        _ => {}
                    }
                }
                if seen.once[cell] & !seen.twice[cell] & mask_of(digit) != 0 {
                    clues.push(puzzle.candidate(cell, digit));
                }
            }
        }
        Ok(clues)
    }
}

/// Some solutions of one puzzle. A digit that two of them share cannot settle it.
struct Seen {
    solutions: FxHashSet<Grid>,
    /// For each cell, the digits that at least one of them has there, and at least two.
    once: Vec<Mask>,
    twice: Vec<Mask>,
}

impl Seen {
    fn new(cells: usize) -> Self {
        Self { solutions: FxHashSet::default(), once: vec![0; cells], twice: vec![0; cells] }
    }

    fn add(&mut self, solution: Grid) {
        if !self.solutions.contains(&solution) {
            for (cell, &digit) in solution.digits().iter().enumerate() {
                self.twice[cell] |= self.once[cell] & mask_of(digit);
                self.once[cell] |= mask_of(digit);
            }
            self.solutions.insert(solution);
        }
    }
}
