//! The one question that the generator asks: has this grid a solution?

use super::referee::Referee;
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::{Engine, Grid, Rules, Solver, Verdict};

pub(super) enum Oracle {
    /// Always answers, so any search will do. No classic 9x9 comes near a limit of nodes.
    Exact(Box<Solver>),
    Bounded(Referee),
}

impl Oracle {
    pub fn new(rules: &Rules) -> Self {
        if rules.is_classic_9x9() {
            Self::Exact(Box::new(Solver::new().with_engine(Engine::Simd)))
        } else {
            Self::Bounded(Referee::new(rules))
        }
    }

    /// [`Verdict::Unknown`] if `nodes` were not enough to tell.
    pub fn ask(&mut self, grid: &Grid, nodes: u64, watch: &Watch) -> Result<Verdict, Stop> {
        Ok(self.ask_all(std::slice::from_ref(grid), nodes, watch)?.remove(0))
    }

    pub fn ask_all(
        &mut self,
        grids: &[Grid],
        nodes: u64,
        watch: &Watch,
    ) -> Result<Vec<Verdict>, Stop> {
        watch.check()?;
        match self {
            Self::Exact(solver) => Ok(solver.solve_batch(grids)),
            Self::Bounded(referee) => {
                grids.iter().map(|grid| referee.judge(grid, nodes, watch)).collect()
            }
        }
    }
}
