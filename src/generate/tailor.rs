//! Cutting a dug grid to the difficulty and the number of clues that were asked for.

use super::dig::Digging;
use super::request::Request;
use crate::sudoku::Grid;
use crate::{Limits, Stop};
use std::cmp::Ordering;

/// Rating a grid uses up this much patience. Each cheaper step uses up one.
pub(super) const COST_OF_RATING: usize = 5;

/// After this many grids, their numbers of clues show what is out of reach.
const FAIR_SAMPLE: usize = 16;

fn clues(puzzle: &Grid) -> usize {
    puzzle.filled().count()
}

/// How many clues each digging so far came down to.
#[derive(Default)]
pub(super) struct Reach(Vec<usize>);

impl Reach {
    pub fn note(&mut self, digging: &Digging) {
        self.0.push(clues(&digging.puzzle(digging.depth())));
    }

    pub fn fewest(&self) -> Option<usize> {
        self.0.iter().copied().min()
    }

    /// These numbers cluster tightly. One that lies below them by well over their whole
    /// spread will not turn up, and on a large grid it would take minutes to find that out.
    pub fn rules_out(&self, clues: usize) -> bool {
        let sample = self.0.get(..FAIR_SAMPLE).unwrap_or_default();
        let extremes = sample.iter().min().zip(sample.iter().max());
        extremes.is_some_and(|(fewest, most)| fewest.saturating_sub(clues) > most - fewest + 3)
    }
}

pub(super) struct Tailor<'a> {
    pub request: &'a Request,
    pub limits: &'a Limits,
    /// How much patience has been used up.
    pub effort: usize,
}

impl Tailor<'_> {
    pub fn cut(&mut self, digging: &Digging) -> Result<Option<Grid>, Stop> {
        let wanted = self.request.clues();
        if clues(&digging.puzzle(digging.depth())) > *wanted.end() {
            self.effort += 1;
            return Ok(None);
        }
        self.effort += COST_OF_RATING;
        let Some(depth) = self.right_depth(digging)? else { return Ok(None) };
        // Too few clues are made up with those that leave the puzzle as hard as it must be.
        let mut puzzle = digging.puzzle(depth);
        for orbit in digging.removed()[..depth].iter().rev() {
            if clues(&puzzle) >= *wanted.start() {
                break;
            }
            let mut fuller = puzzle.clone();
            orbit.iter().for_each(|&cell| fuller.digits[cell] = digging.solution().digits[cell]);
            self.effort += 1;
            if clues(&fuller) <= *wanted.end() && self.request.grade(&fuller, self.limits)?.is_eq()
            {
                puzzle = fuller;
            }
        }
        Ok(wanted.contains(&clues(&puzzle)).then_some(puzzle))
    }

    /// The deepest puzzle that is not too hard is the one most likely to be hard enough.
    fn right_depth(&self, digging: &Digging) -> Result<Option<usize>, Stop> {
        let (mut fair, mut too_hard) = (0, digging.depth() + 1);
        let (mut depth, mut is_right) = (digging.depth(), false);
        while fair + 1 < too_hard {
            match self.request.grade(&digging.puzzle(depth), self.limits)? {
                Ordering::Greater => too_hard = depth,
                grade => (fair, is_right) = (depth, grade.is_eq()),
            }
            depth = fair.midpoint(too_hard);
        }
        Ok(is_right.then_some(fair))
    }
}
