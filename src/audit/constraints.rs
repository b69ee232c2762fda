//! Which constraints are at fault, and which could go.

use super::inquiry::QUICK_NODES;
use crate::Stop;
use crate::sudoku::{Constraint, Grid, Solver, Verdict, Wanted};

/// Each round of questions gets this many times the nodes of the one before.
const PATIENCE: u64 = 8;

impl Solver {
    /// For a puzzle with no solution: the same puzzle with only the constraints that
    /// it takes to keep it so. None of them is spare, even once givens have gone too.
    pub(crate) fn with_guilty_constraints(&mut self, puzzle: &Grid) -> Result<Grid, Stop> {
        if puzzle.rules().constraints().is_empty() {
            return Ok(puzzle.clone());
        }
        let watch = &self.limits().start();
        let only = |kept: &[bool]| {
            let rules = puzzle.rules().relaxed(|at| kept[at]);
            puzzle.clone().with_rules(rules).expect("the size is the same")
        };
        let count = puzzle.rules().constraints().len();
        let (mut kept, mut unsure): (Vec<bool>, Vec<usize>) =
            (vec![true; count], (0..count).rev().collect());
        // A hard question waits for a later round, which may no longer have to ask it.
        let mut max_nodes = QUICK_NODES;
        while !unsure.is_empty() {
            self.report_progress(1.0 - unsure.len() as f64 / count as f64);
            unsure.retain(|&at| {
                kept[at] = false;
                let verdict =
                    self.decide_within(max_nodes, &only(&kept), Wanted::AnySolution, watch);
                kept[at] = verdict != Verdict::None;
                verdict.stop().is_some()
            });
            watch.check()?;
            max_nodes = max_nodes.saturating_mul(PATIENCE);
        }
        Ok(only(&kept))
    }

    /// Each constraint that could be dropped by itself, leaving just the same `solution`.
    pub(crate) fn spare_constraints(
        &mut self,
        puzzle: &Grid,
        solution: &Grid,
    ) -> Result<Vec<Constraint>, Stop> {
        let (watch, constraints) = (&self.limits().start(), puzzle.rules().constraints());
        let mut spare = Vec::new();
        for (at, constraint) in constraints.iter().enumerate() {
            self.report_progress(at as f64 / constraints.len() as f64);
            let less = puzzle.clone().with_rules(puzzle.rules().without_constraint(at));
            let verdict =
                self.settle(&less.expect("the size is the same"), Wanted::Uniqueness, watch)?;
            if matches!(verdict, Verdict::Unique(only) if only.digits() == solution.digits()) {
                spare.push(constraint.clone());
            }
        }
        Ok(spare)
    }
}
