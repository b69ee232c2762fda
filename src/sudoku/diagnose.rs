//! What is wrong with a puzzle, and how to mend it.

use super::grid::{Candidate, Grid, digits_in, mask_of};
use super::pigeonhole::{self, Pigeonhole};
use super::solver::{Solver, Verdict};
use crate::Stop;
use crate::limits::Watch;

/// A reason for having no solution that can be seen without a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlainCause {
    /// Two cells hold the same digit and must differ.
    Clash(usize, usize),
    NoCandidate(usize),
    Crowded(Pigeonhole),
}

impl Grid {
    /// Every two cells that hold the same digit and must differ.
    pub(crate) fn clashes(&self) -> Vec<(usize, usize)> {
        let tables = self.rules().tables();
        let mut clashes: Vec<(usize, usize)> = (self.filled())
            .flat_map(|cell| tables.peers(cell).map(move |peer| (cell, peer)))
            .filter(|&(cell, peer)| cell < peer && self.digits[cell] == self.digits[peer])
            .collect();
        clashes.sort_unstable();
        clashes.dedup();
        clashes
    }

    pub(crate) fn plain_cause(&self) -> Option<PlainCause> {
        let Some(candidates) = self.candidates() else {
            return self.clashes().first().map(|&(cell, peer)| PlainCause::Clash(cell, peer));
        };
        let starved = candidates.iter().position(|&mask| mask == 0).map(PlainCause::NoCandidate);
        starved.or_else(|| pigeonhole::find(self, &candidates).map(PlainCause::Crowded))
    }
}

/// The nodes allowed for each first look at a given. Most fall to a quick look,
/// and the searches that are left get easier as the grid empties.
const QUICK_NODES: u64 = 3_000;

/// Each of these runs many searches, under one timeout.
impl Solver {
    /// For a puzzle with no solution: givens that cannot all hold, none of them
    /// spare. Empty if the puzzle has a solution, or if its rules or pencil marks
    /// alone allow none.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Solver};
    ///
    /// let puzzle: Grid = "12.....3......4.".parse()?;
    /// let conflict = Solver::new().conflict(&puzzle)?;
    /// let names: Vec<String> = conflict.iter().map(ToString::to_string).collect();
    /// assert_eq!(names, ["r1c1=1", "r1c2=2", "r2c4=3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn conflict(&mut self, puzzle: &Grid) -> Result<Vec<Candidate>, Stop> {
        let watch = &self.limits().start();
        if self.first_solution(puzzle, watch)?.is_some() {
            return Ok(Vec::new());
        }
        // Drop each given in turn, and put it back if that lets a solution in.
        let mut core = puzzle.clone();
        if let Some(&(one, other)) = puzzle.clashes().first() {
            puzzle
                .filled()
                .filter(|cell| ![one, other].contains(cell))
                .for_each(|cell| core.digits[cell] = 0);
        }
        let mut unsure: Vec<usize> = core.filled().collect();
        if core.plain_cause().is_some() {
            for &cell in &unsure {
                core = Some(core.with_digit(cell, 0))
                    .filter(|less| less.plain_cause().is_some())
                    .unwrap_or(core);
            }
            unsure = core.filled().collect();
        }
        let mut hasty = self.clone();
        hasty.max_nodes = QUICK_NODES;
        while !unsure.is_empty() {
            watch.check()?;
            unsure.retain(|&cell| {
                let verdict = hasty.decide_one(&core.with_digit(cell, 0), false, watch);
                if verdict == Verdict::None {
                    core.digits[cell] = 0;
                }
                verdict == Verdict::Unknown
            });
            hasty.max_nodes = hasty.max_nodes.saturating_mul(8);
        }
        Ok(core.givens().collect())
    }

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

    /// Each given that could be dropped by itself, leaving exactly one solution.
    pub fn spare_clues(&mut self, puzzle: &Grid) -> Result<Vec<Candidate>, Stop> {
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
        let without = |given: Candidate| puzzle.with_digit(given.cell().index(puzzle.size()), 0);
        givens.iter().map(|&given| Ok((given, self.check_fully(&without(given), watch)?))).collect()
    }

    /// Every single clue that would leave the puzzle exactly one solution.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Solver};
    ///
    /// let puzzle: Grid = "..343412..434321".parse()?;
    /// assert_eq!(Solver::new().settling_clues(&puzzle)?.len(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settling_clues(&mut self, puzzle: &Grid) -> Result<Vec<Candidate>, Stop> {
        let watch = &self.limits().start();
        let Some(candidates) = puzzle.candidates() else { return Ok(Vec::new()) };
        // Digits on which two solutions agree cannot settle it, and need no search.
        let mut shared = vec![0; candidates.len()];
        let mut clues = Vec::new();
        for cell in puzzle.blanks() {
            for digit in digits_in(candidates[cell]) {
                if shared[cell] & mask_of(digit) != 0 {
                    continue;
                }
                match self.check_fully(&puzzle.with_digit(cell, digit), watch)? {
                    Verdict::Unique(_) => clues.push(puzzle.candidate(cell, digit)),
                    Verdict::Multiple(two) => {
                        let agreed = (0..shared.len())
                            .filter(|&cell| two[0].digits[cell] == two[1].digits[cell]);
                        agreed.for_each(|cell| shared[cell] |= mask_of(two[0].digits[cell]));
                    }
                    _ => {}
                }
            }
        }
        Ok(clues)
    }

    /// Unique, multiple or none, or else why not.
    pub(crate) fn check_fully(&mut self, puzzle: &Grid, watch: &Watch) -> Result<Verdict, Stop> {
        match self.decide_one(puzzle, true, watch) {
            Verdict::Unknown | Verdict::Solvable(_) => {
                Err(watch.check().err().unwrap_or(Stop::Timeout))
            }
            verdict => Ok(verdict),
        }
    }
}
