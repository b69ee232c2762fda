//! Sudoku on the dancing links.

use crate::cover::{Pause, Restarts};
use crate::limits::Watch;
use crate::sudoku::encode::{decode, encode};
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
    restarts: &mut Restarts,
    puzzle: &Grid,
    candidates: &[Mask],
    watch: &Watch,
    max_nodes: u64,
    stats: &mut Stats,
    visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
) -> Result<(), Stop> {
    restarts.load(|links| encode(puzzle, candidates, links));
    let mut may_be_crowded = true;
    let mut solutions: u64 = 0;
    let mut run = || loop {
        match restarts.step(watch, &mut ()) {
            Pause::Finished => return Ok(()),
            Pause::Solution => {
                may_be_crowded = false;
                visit(decode(puzzle, restarts.links()))?;
                // Where solutions come thick and fast, no step ever runs out of nodes.
                solutions += 1;
                if solutions.is_multiple_of(SOLUTIONS_PER_LOOK) {
                    watch.check()?;
                }
            }
            Pause::OutOfTries => {
                watch.check()?;
                let nodes = restarts.stats().nodes();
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
    *stats += restarts.stats();
    outcome
}
