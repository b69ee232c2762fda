//! The next few steps, giving away no more than is asked.

use super::contradiction::{BELOW_NESTED_PROOFS, BELOW_PROOFS};
use super::deduction::{Deduction, Goal, prune};
use super::entries::Progress;
use super::position::Position;
use super::rating::Rating;
use super::step::Step;
use super::walkthrough::Walkthrough;
use super::wording::Wording;
use crate::Stop;
use crate::sudoku::Grid;

/// The most steps in a hint that leads to a digit.
const MOST_STEPS: usize = 5;

/// How many eliminations a hint gives when the next digit is further away.
const FEW_STEPS: usize = 3;

/// How many steps ahead a hint looks for a digit.
const STEPS_AHEAD: usize = 150;

/// The steps to the next digit or, if that is far away, the next few eliminations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    steps: Vec<Advice>,
    headline: Option<String>,
    candidates: Option<Grid>,
    pub(crate) is_on_draft: bool,
}

/// One step for a player, told at each level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    look: String,
    why: String,
    step: Step,
    /// The grid just before the step, with each blank's candidates as its pencil marks.
    pub(crate) position: Grid,
}

impl Hint {
    pub(super) fn new(
        mut walkthrough: Walkthrough<'_>,
        ceiling: Rating,
        wording: &Wording<'_>,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let (mut position, is_full) = (walkthrough.position.clone(), walkthrough.is_finished());
        let (mut deductions, is_stuck) = look_ahead(&mut walkthrough, ceiling)?;
        if has_digit(&deductions) {
            deductions = prune(wording.incidence, deductions, Goal::Digits);
        }
        if !has_digit(&deductions) || deductions.len() > MOST_STEPS {
            deductions.truncate(FEW_STEPS);
        }
        let headline = match deductions.len() {
            0 if is_full => Some("The grid is complete.".into()),
            0 => None,
            _ if !has_digit(&deductions) => {
                Some("No digit is near, but some candidates can go.".into())
            }
            1 => None,
            steps => Some(format!("The next digit takes {steps} steps.")),
        };
        let advise = |deduction: &Deduction| {
            let advice = Advice::new(deduction, &position, wording, &progress.grid);
            deduction.apply(&mut position);
            advice
        };
        let steps = deductions.iter().map(advise).collect();
        let candidates = (is_stuck && !is_full).then(|| position.pencilled(&progress.grid));
        Ok(Self { steps, headline, candidates, is_on_draft: progress.is_draft })
    }

    /// At most five. There are none if the grid is full, or if logic stops here in a draft.
    pub fn steps(&self) -> &[Advice] {
        &self.steps
    }

    /// What to say before the steps, such as "The next digit takes 3 steps."
    pub fn headline(&self) -> Option<&str> {
        self.headline.as_deref()
    }

    /// Only for a draft in which logic stops after these steps: the grid there, with its
    /// candidates as pencil marks.
    pub fn candidates(&self) -> Option<&Grid> {
        self.candidates.as_ref()
    }
}

fn has_digit(deductions: &[Deduction]) -> bool {
    deductions.last().is_some_and(|last| last.placement().is_some())
}

/// Takes steps towards a digit. Also says whether logic stops after no more than a few.
fn look_ahead(
    walkthrough: &mut Walkthrough<'_>,
    ceiling: Rating,
) -> Result<(Vec<Deduction>, bool), Stop> {
    let mut deductions: Vec<Deduction> = Vec::new();
    while !has_digit(&deductions) && deductions.len() < STEPS_AHEAD {
        // Proofs are slow to find and to read, so they only make up a hint that is short.
        let worth_finding = match deductions.len() {
            0 => ceiling,
            1..FEW_STEPS => BELOW_NESTED_PROOFS,
            _ => BELOW_PROOFS,
        };
        match walkthrough.step(worth_finding)? {
            Some(deduction) => deductions.push(deduction),
            None => return Ok((deductions, worth_finding == ceiling)),
        }
    }
    Ok((deductions, false))
}

impl Advice {
    /// `position` is that of `grid`, just before the step.
    pub(super) fn new(
        deduction: &Deduction,
        position: &Position<'_>,
        wording: &Wording<'_>,
        grid: &Grid,
    ) -> Self {
        Self {
            look: wording.where_to_look(deduction),
            why: wording.reasoning_without_digit(deduction),
            step: Step::new(deduction, position, wording),
            position: position.pencilled(grid),
        }
    }

    /// Level 1 says where to look, 2 gives the reason short of the digit, and 3 tells all.
    pub fn text(&self, level: u8) -> &str {
        match level {
            ..=1 => &self.look,
            2 => &self.why,
            _ => self.step.text(),
        }
    }

    /// The whole step.
    pub fn step(&self) -> &Step {
        &self.step
    }
}
