//! Givens that cannot all hold, none of them spare.

use super::inquiry::{Inquiry, QUICK_NODES};
use crate::Stop;
use crate::sudoku::{Candidate, Grid, Solver, Verdict, Wanted};

/// A larger grid has so many givens that it pays to ask the learner which matter.
const LARGEST_SMALL_SIZE: usize = 9;

/// Each round of questions gets this many times the nodes of the one before.
const PATIENCE: u64 = 16;

impl Solver {
    /// For a puzzle with no solution: givens that cannot all hold, none of them
    /// spare. Empty if the puzzle has a solution, or if its rules or pencil marks
    /// alone allow none. All its searches share one timeout.
    pub(super) fn conflict(&mut self, puzzle: &Grid) -> Result<Vec<Candidate>, Stop> {
        let watch = &self.limits().start();
        let mut inquiry = Inquiry::new(self, watch, puzzle.keeping(|_| false));
        let mut core = match plain_conflict(puzzle) {
            Some(core) => core,
            None if inquiry.ask(puzzle, Wanted::AnySolution, u64::MAX)? != Verdict::None => {
                return Ok(Vec::new());
            }
            None => puzzle.clone(),
        };
        if inquiry.culprits.is_none() && puzzle.size() > LARGEST_SMALL_SIZE {
            inquiry.find_culprits(&core);
        }
        core = inquiry.narrowed(core);

        // Drop each given in turn, and put it back if that lets a solution in. A hard
        // question waits for a later round, since it may get easier as the grid empties.
        let mut unsure: Vec<usize> = core.filled().collect();
        let (questions, mut answered, mut max_nodes) = (unsure.len(), 0, QUICK_NODES);
        while !unsure.is_empty() {
            for cell in std::mem::take(&mut unsure) {
                let less = core.with_digit(cell, 0);
                if less != core {
                    match inquiry.ask(&less, Wanted::AnySolution, max_nodes)? {
                        Verdict::None => core = inquiry.narrowed(less),
                        Verdict::Unknown(_) => {
                            unsure.push(cell);
                            continue;
                        }
                        _ => {}
                    }
                }
                answered += 1;
                inquiry.report(answered, questions);
            }
            max_nodes = max_nodes.saturating_mul(PATIENCE);
        }
        Ok(core.givens().collect())
    }
}

/// If the puzzle plainly has no solution: as few of its givens as keep that plain.
fn plain_conflict(puzzle: &Grid) -> Option<Grid> {
    puzzle.plain_cause()?;
    let mut core = match puzzle.clashes().first() {
        Some(&(one, other)) => puzzle.keeping(|cell| cell == one || cell == other),
        None => puzzle.clone(),
    };
    for cell in core.filled().collect::<Vec<usize>>() {
        let less = core.with_digit(cell, 0);
        if less.plain_cause().is_some() {
            core = less;
        }
    }
    Some(core)
}
