//! Sudoku on the dancing links, and on the learner that helps them.

use super::advice::{advice, alike_digits, twin};
use crate::cover::{Pause, Portfolio};
use crate::limits::Watch;
use crate::sudoku::encode::{encode, with_options};
use crate::sudoku::grid::{Grid, Mask};
use crate::sudoku::pigeonhole;
use crate::{Stats, Stop};

/// A search this long is worth a look for pigeonholes. Few get so far.
const SLOW_NODES: u64 = 6_000;

/// How many solutions pass between looks at the clock.
const SOLUTIONS_PER_LOOK: u64 = 64;

/// The search of one grid.
pub(crate) struct GridSearch<'a> {
    pub portfolio: &'a mut Portfolio,
    pub puzzle: &'a Grid,
    pub candidates: &'a [Mask],
    pub watch: &'a Watch,
}

impl GridSearch<'_> {
    /// Calls `visit` on each solution, and `between_turns` now and then with the
    /// work done so far, until one of them returns an error.
    pub fn run(
        &mut self,
        visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
        between_turns: &mut dyn FnMut(Stats) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Self { ref mut portfolio, puzzle, candidates, watch } = *self;
        portfolio.load(|links| encode(puzzle, candidates, links));
        let mut may_be_crowded = true;
        let mut solutions: u64 = 0;
        let mut first_twin: Option<Grid> = None;
        loop {
            match portfolio.step(watch, &|| advice(puzzle, candidates)) {
                Pause::Finished => return Ok(()),
                Pause::Solution => {
                    may_be_crowded = false;
                    let solution = with_options(puzzle, portfolio.solution().iter().copied());
                    if solutions == 0 && portfolio.has_learned() {
                        // A second solution may be as slow to find as the first, or come free.
                        first_twin = twin(&solution, alike_digits(puzzle, candidates));
                        visit(solution)?;
                        first_twin.clone().map_or(Ok(()), &mut *visit)?;
                    } else if first_twin.as_ref() != Some(&solution) {
                        visit(solution)?;
                    }
                    // Where solutions come thick and fast, no step ever runs out of nodes.
                    solutions += 1;
                    if solutions.is_multiple_of(SOLUTIONS_PER_LOOK) {
                        watch.check()?;
                    }
                }
                Pause::OutOfTries => {
                    watch.check()?;
                    let going = between_turns(portfolio.stats());
                    if (portfolio.stats().nodes() >= SLOW_NODES || going.is_err())
                        && std::mem::take(&mut may_be_crowded)
                        && pigeonhole::find(puzzle, candidates).is_some()
                    {
                        return Ok(());
                    }
                    going?;
                }
            }
        }
    }
}
