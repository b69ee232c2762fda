//! Everything that can be said about one puzzle: its verdict, the cause, and the repair.

use crate::sudoku::{Candidate, Cell, Constraint, Grid, Solver, Verdict, mask_of};
use crate::{Limits, ReadError, Stop};

/// A puzzle's verdict, with what is wrong and how to mend it.
///
/// The verdict is there from the start, so that it can be shown at once. A finding
/// is `None` where it does not apply, has not been looked for, or was cut short.
///
/// ```
/// use quadrille::audit::Audit;
/// use quadrille::sudoku::{Grid, Solver, Symbols};
///
/// let puzzle: Grid = "..343412..434321".parse()?;
/// let mut solver = Solver::new();
/// let mut audit = Audit::new(&puzzle, solver.check(&puzzle));
/// assert_eq!(audit.headline(), "several solutions");
/// audit.diagnose(&mut solver);
/// assert_eq!(audit.settling_clues().unwrap().len(), 8);
/// let findings = audit.findings(&Symbols::default());
/// assert_eq!(findings[0], "Two of them differ at r1c1, r1c2, r3c1 and r3c2.");
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Audit<'a> {
    puzzle: &'a Grid,
    verdict: Verdict,
    /// Where the answer key is wrong, or why it could not be read.
    key: Option<Result<Vec<Cell>, &'a ReadError>>,
    conflict: Option<Vec<Candidate>>,
    /// Givens that could be the one typo, each with the verdict without it.
    pub(super) typos: Option<Vec<(Candidate, Verdict)>>,
    wrong_marks: Option<Vec<Cell>>,
    settling_clues: Option<Vec<Candidate>>,
    spare_clues: Option<Vec<Candidate>>,
    /// Those in the conflict or, with one solution, those to spare.
    constraints: Option<Vec<Constraint>>,
    stop: Option<Stop>,
    /// Those of the diagnosis. Wording it takes a short search or two more.
    pub(super) limits: Limits,
}

impl<'a> Audit<'a> {
    /// Starts from a puzzle and the verdict that a [`Solver`] gave it.
    #[inline]
    pub fn new(puzzle: &'a Grid, verdict: Verdict) -> Self {
        let (key, conflict, typos, settling_clues, spare_clues, constraints, stop) =
            Default::default();
        Self {
            puzzle,
            verdict,
            key,
            conflict,
            typos,
            wrong_marks: None,
            settling_clues,
            spare_clues,
            constraints,
            stop,
            limits: Limits::new(),
        }
    }

    /// Also audits the answer key that came with the puzzle, or the failure to read it.
    #[must_use]
    pub(crate) fn with_key(self, key: Result<&Grid, &'a ReadError>) -> Self {
        Self { key: Some(key.map(|key| key_faults(self.puzzle, key, &self.verdict))), ..self }
    }

    /// Looks for the cause and the repair, if there is no solution or more than one.
    pub fn diagnose(&mut self, solver: &mut Solver) {
        self.limits = solver.limits().clone();
        self.stop = self.search(solver).err();
    }

    fn search(&mut self, solver: &mut Solver) -> Result<(), Stop> {
        match self.verdict {
            Verdict::None => {
                if self.puzzle.has_marks() {
                    self.wrong_marks = Some(solver.wrong_marks(self.puzzle)?);
                }
                let guilty = solver.with_guilty_constraints(self.puzzle)?;
                let conflict = self.conflict.insert(solver.conflict(&guilty)?);
                self.constraints = Some(guilty.rules().constraints().to_vec());
                self.typos = Some(solver.typos(self.puzzle, conflict)?);
            }
            Verdict::Multiple(_) => self.settling_clues = Some(solver.settling_clues(self.puzzle)?),
            _ => {}
        }
        Ok(())
    }

    /// Looks for clues and constraints that could be dropped, if there is one solution.
    pub fn find_spare_clues(&mut self, solver: &mut Solver) {
        if let Verdict::Unique(solution) = &self.verdict {
            let found = solver.spare_clues(self.puzzle).and_then(|clues| {
                self.spare_clues = Some(clues);
                solver.spare_constraints(self.puzzle, solution)
            });
            self.stop = found.as_ref().err().copied();
            self.constraints = found.ok();
        }
    }

    /// The puzzle.
    pub(crate) fn puzzle(&self) -> &Grid {
        self.puzzle
    }

    /// How many solutions it has.
    #[inline]
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Whether it has exactly one solution, and any answer key is that solution.
    #[inline]
    pub fn is_sound(&self) -> bool {
        let is_key_right = self.key.iter().all(|key| key.as_ref().is_ok_and(Vec::is_empty));
        matches!(self.verdict, Verdict::Unique(_)) && is_key_right
    }

    /// With no solution: givens that cannot all hold, none of them spare.
    pub fn conflict(&self) -> Option<&[Candidate]> {
        self.conflict.as_deref()
    }

    /// With no solution: the constraints that belong to the [conflict](Audit::conflict).
    /// None of them is spare either.
    pub fn conflicting_constraints(&self) -> Option<&[Constraint]> {
        self.constraints.as_deref().filter(|_| self.verdict == Verdict::None)
    }

    /// With no solution: each given that could be the one typo.
    pub fn typos(&self) -> Option<Vec<Candidate>> {
        Some(self.typos.as_ref()?.iter().map(|&(given, _)| given).collect())
    }

    /// The [typos](Audit::typos) that stand out: those without which there is just one solution,
    /// or else all of them, if that clears some given of the conflict.
    pub fn likely_typos(&self) -> Vec<Candidate> {
        let typos = self.typos.as_deref().unwrap_or_default();
        let mends = |rest: &Verdict| matches!(rest, Verdict::Unique(_));
        let any_mends = typos.iter().any(|(_, rest)| mends(rest));
        let narrows = typos.len() < self.conflict().map_or(0, <[_]>::len);
        let likely = typos.iter().filter(|(_, rest)| if any_mends { mends(rest) } else { narrows });
        likely.map(|&(given, _)| given).collect()
    }

    /// With no solution: the cells whose pencil marks may have lost the true digit.
    pub(crate) fn wrong_marks(&self) -> Option<&[Cell]> {
        self.wrong_marks.as_deref()
    }

    /// With several solutions: the cells in which two of them differ.
    pub(crate) fn differences(&self) -> Vec<Cell> {
        match &self.verdict {
            Verdict::Multiple(two) => differences(&two[0], &two[1]),
            _ => Vec::new(),
        }
    }

    /// With several solutions: every single clue that would leave exactly one.
    pub fn settling_clues(&self) -> Option<&[Candidate]> {
        self.settling_clues.as_deref()
    }

    /// With one solution: each given that could be dropped by itself.
    pub fn spare_clues(&self) -> Option<&[Candidate]> {
        self.spare_clues.as_deref()
    }

    /// With one solution: each constraint that could be dropped by itself.
    pub(crate) fn spare_constraints(&self) -> Option<&[Constraint]> {
        self.constraints.as_deref().filter(|_| self.verdict != Verdict::None)
    }

    /// The cells in which the answer key is wrong, if there is a key that could be read.
    pub(crate) fn wrong_key(&self) -> Option<&[Cell]> {
        self.key.as_ref()?.as_deref().ok()
    }

    /// Why the answer key could not be read.
    pub(crate) fn key_error(&self) -> Option<&ReadError> {
        self.key.as_ref()?.as_ref().err().copied()
    }

    /// What cut the diagnosis short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

fn differences(one: &Grid, other: &Grid) -> Vec<Cell> {
    let pairs = one.digits().iter().zip(other.digits()).enumerate();
    pairs.filter(|(_, (one, other))| one != other).map(|(cell, _)| one.cell(cell)).collect()
}

/// With no single solution to hold it against, a key is wrong where it departs
/// from the puzzle, and where a digit of its own clashes with one that does not.
fn key_faults(puzzle: &Grid, key: &Grid, verdict: &Verdict) -> Vec<Cell> {
    if let Verdict::Unique(solution) = verdict {
        return differences(solution, key);
    }
    let Ok(key) = key.clone().with_rules(puzzle.rules().clone()) else { return Vec::new() };
    let departs = |cell: usize| match key.digits()[cell] {
        0 => true,
        digit => puzzle.allowed(cell) & mask_of(digit) == 0,
    };
    let pairs = key.clashes().into_iter().filter(|&(one, other)| !departs(one) && !departs(other));
    let clashing: Vec<usize> = pairs.flat_map(|(one, other)| [one, other]).collect();
    let is_wrong =
        |&cell: &usize| departs(cell) || (puzzle.digits()[cell] == 0 && clashing.contains(&cell));
    (0..key.digits().len()).filter(is_wrong).map(|cell| key.cell(cell)).collect()
}
