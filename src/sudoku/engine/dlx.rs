//! Sudoku on the dancing links, and on the learner that helps them.

use super::advice::{advice, alike_digits, twin};
use crate::cover::{Learning, Pause, Portfolio};
use crate::limits::Watch;
use crate::sudoku::encode::{decode, encode, with_options};
use crate::sudoku::grid::{Grid, Mask};
use crate::sudoku::pigeonhole;
use crate::{Stats, Stop};

/// A search this long is worth a look for pigeonholes. Few get so far.
const SLOW_NODES: u64 = 6_000;

/// How many solutions pass between looks at the clock.
const SOLUTIONS_PER_LOOK: u64 = 64;

/// Calls `visit` on each solution until it returns an error. After `max_nodes`
/// it gives up as if time had run out.
pub(crate) fn search(
    portfolio: &mut Portfolio,
    puzzle: &Grid,
    candidates: &[Mask],
    watch: &Watch,
    max_nodes: u64,
    stats: &mut Stats,
    visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
) -> Result<(), Stop> {
    portfolio.load(|links| encode(puzzle, candidates, links));
    let mut may_be_crowded = true;
    let mut solutions: u64 = 0;
    let mut first_twin: Option<Grid> = None;
    let mut run = || loop {
        match portfolio.step(watch, &|links| advice(puzzle, candidates, links)) {
            Pause::Finished => return Ok(()),
            Pause::Solution => {
                may_be_crowded = false;
                let solution = if portfolio.learning == Learning::Never {
                    decode(puzzle, portfolio.links())
                } else {
                    with_options(puzzle, portfolio.solution().iter().copied())
                };
                if solutions == 0 && portfolio.stats().steps() > 0 {
                    // A second solution may be as slow to find as the first, or be had for nothing.
                    first_twin =
                        twin(&solution, alike_digits(puzzle, candidates, portfolio.links()));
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
                let nodes = portfolio.stats().nodes();
                if nodes >= SLOW_NODES.min(max_nodes)
                    && std::mem::take(&mut may_be_crowded)
                    && pigeonhole::find(puzzle, candidates).is_some()
                {
                    return Ok(());
                }
                if nodes >= max_nodes {
                    return Err(Stop::Timeout);
                }
            }
        }
    };
    let outcome = run();
    *stats += portfolio.stats();
    outcome
}
