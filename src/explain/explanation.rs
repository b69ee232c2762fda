//! A whole solve by logic.

use super::deduction::{Deduction, Goal, prune};
use super::rating::Rating;
use super::step::Step;
use super::walkthrough::Walkthrough;
use super::wording::Wording;
use crate::Stop;
use crate::sudoku::Grid;

/// A whole solution by logic or, for a draft, as much of one as logic gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    rating: Rating,
    candidates: Option<Grid>,
}

impl Explanation {
    /// Takes every step up to `ceiling`, and tells those that matter.
    pub(super) fn new(
        mut walkthrough: Walkthrough<'_>,
        ceiling: Rating,
        wording: &Wording<'_>,
        draft: Option<&Grid>,
    ) -> Result<Self, Stop> {
        let mut position = walkthrough.position.clone();
        let deductions = std::iter::from_fn(|| walkthrough.step(ceiling).transpose());
        let deductions: Vec<Deduction> = deductions.collect::<Result<_, Stop>>()?;
        let tell = |deduction: &Deduction| {
            let step = Step::new(deduction, &position, wording);
            deduction.apply(&mut position);
            step
        };
        let steps =
            prune(wording.incidence, deductions, Goal::Candidates).iter().map(tell).collect();
        let candidates = draft.map(|draft| position.pencilled(draft));
        Ok(Self { steps, rating: walkthrough.hardest, candidates })
    }

    /// The steps in order. Unless the puzzle is a draft, they fill the grid.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The rating of the hardest step. Unless the puzzle is a draft, that is the puzzle's own.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// Only for a draft: the grid where logic stops, with its candidates as pencil marks.
    pub fn candidates(&self) -> Option<&Grid> {
        self.candidates.as_ref()
    }
}
