//! Making a puzzle to order: dig grid after grid, until one can be cut to fit.

use super::dig::{self, Digging, Made};
use super::oracle::Oracle;
use super::{Error, Generator, Request, killer};
use crate::random::Random;
use crate::sudoku::Grid;
use crate::{Limits, Stop};
use std::cmp::Ordering;

/// Divided by a grid's number of candidates, how many grids are rated for one
/// puzzle: about 2,700 at 9x9.
const EFFORT: usize = 2_000_000;

/// Rating a grid uses up this much patience. Each cheaper step uses up one.
const COST_OF_RATING: usize = 5;

/// Caging a grid uses up this much.
const COST_OF_CAGING: usize = 100;

/// After this many grids, their numbers of clues show what is out of reach.
const FAIR_SAMPLE: usize = 16;

impl Generator {
    /// Puzzle number `index` of the seed's endless series for this request.
    pub fn puzzle_for(
        &self,
        request: &Request,
        index: u64,
        limits: &Limits,
    ) -> Result<Grid, Error> {
        self.vet(request)?;
        Ok(self.tailor(request, self.random(index), |_| true, limits)?.puzzle)
    }

    /// Passes over any grid that is not `fresh`.
    pub(super) fn tailor(
        &self,
        request: &Request,
        mut random: Random,
        fresh: impl Fn(&Grid) -> bool,
        limits: &Limits,
    ) -> Result<Made, Error> {
        let limits = &limits.clone().started();
        let (watch, mut oracle) = (&limits.start(), Oracle::new(self.example.rules()));
        let patience = EFFORT / self.size().pow(3) * COST_OF_RATING;
        let mut fitting = Fitting { request, limits, effort: 0 };
        let (mut reach, most) = (Reach::default(), *request.clues().end());
        let mut has_skipped = false;
        while fitting.effort < patience && !reach.rules_out(most) {
            let mut digging = self.begin(&mut oracle, &mut random, watch)?;
            if !fresh(digging.solution()) {
                (fitting.effort, has_skipped) = (fitting.effort + 1, true);
                continue;
            }
            if request.is_killer {
                if let Some(puzzle) = killer::cage(digging.solution(), &mut random, watch)?
                    && request.grade(&puzzle, limits)?.is_eq()
                {
                    return Ok(Made { puzzle, solution: digging.solution().clone() });
                }
                fitting.effort += COST_OF_CAGING;
                continue;
            }
            dig::finish(vec![&mut digging], &mut oracle, watch)?;
            reach.0.push(clues(&digging.puzzle(digging.depth())));
            if let Some(puzzle) = fitting.cut(&digging)? {
                return Ok(Made { puzzle, solution: digging.solution().clone() });
            }
        }
        let advice = match reach.0.iter().min() {
            Some(&fewest) if fewest > most => format!("the fewest clues were {fewest}"),
            _ if has_skipped => "the solutions are running out, so ask for fewer".into(),
            _ if request.is_graded() => "try another size, symmetry or difficulty".into(),
            _ => "try wider bounds".into(),
        };
        Err(Error::Unmet(format!("no {request} turned up in many tries; {advice}")))
    }
}

fn clues(puzzle: &Grid) -> usize {
    puzzle.filled().count()
}

/// How many clues each digging so far came down to.
#[derive(Default)]
struct Reach(Vec<usize>);

impl Reach {
    /// These numbers cluster tightly. One that lies below them by well over their whole
    /// spread will not turn up, and on a large grid it would take minutes to find that out.
    fn rules_out(&self, clues: usize) -> bool {
        let sample = self.0.get(..FAIR_SAMPLE).unwrap_or_default();
        let extremes = sample.iter().min().zip(sample.iter().max());
        extremes.is_some_and(|(fewest, most)| fewest.saturating_sub(clues) > most - fewest + 3)
    }
}

struct Fitting<'a> {
    request: &'a Request,
    limits: &'a Limits,
    effort: usize,
}

impl Fitting<'_> {
    fn cut(&mut self, digging: &Digging) -> Result<Option<Grid>, Stop> {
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
