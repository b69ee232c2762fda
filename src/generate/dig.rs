//! Taking clues out of a full grid, one orbit at a time.
//!
//! An orbit can go if no other solution appears without it. Any other would differ
//! in one of the orbit's cells, so each cell is a question: is there a solution with
//! another digit here? A digging asks, and then waits, so that many can ask at once.

use super::symmetry::Orbit;
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::{Engine, Grid, Rules, Solver, Verdict, Wanted, mask_of};

/// A clue stays if this many nodes cannot show it spare. Large grids and heavy
/// variants come near that; classic 9x9 does not.
const NODES_PER_CLUE: u64 = 40_000;

/// A puzzle, with the grid that it was dug from.
#[derive(Clone, Debug)]
pub(super) struct Made {
    pub puzzle: Grid,
    pub solution: Grid,
}

pub(super) struct Digging {
    solution: Grid,
    /// The orbits that have gone, in order.
    removed: Vec<Orbit>,
    /// The orbits still to try. The last is on trial, and `cleared` of its cells have passed.
    waiting: Vec<Orbit>,
    cleared: usize,
    /// The solution without the removed orbits.
    puzzle: Grid,
}

impl Digging {
    /// The orbits will be tried in this order.
    pub fn new(solution: Grid, mut orbits: Vec<Orbit>) -> Self {
        orbits.reverse();
        let removed = Vec::with_capacity(orbits.len());
        Self { puzzle: solution.clone(), solution, removed, waiting: orbits, cleared: 0 }
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn removed(&self) -> &[Orbit] {
        &self.removed
    }

    /// The puzzle with every orbit gone that can go.
    pub fn into_deepest(self) -> Made {
        Made { puzzle: self.puzzle, solution: self.solution }
    }

    pub fn depth(&self) -> usize {
        self.removed.len()
    }

    /// The puzzle with the first `depth` orbits gone. A deeper one is never easier.
    pub fn puzzle(&self, depth: usize) -> Grid {
        let mut puzzle = self.solution.clone();
        self.removed[..depth].iter().flatten().for_each(|&cell| puzzle.digits[cell] = 0);
        puzzle
    }

    /// The next grid that must have no solution, or `None` when every orbit has been tried.
    fn question(&mut self) -> Option<Grid> {
        loop {
            let orbit = self.waiting.last()?;
            let cell = orbit[self.cleared];
            orbit.iter().for_each(|&cell| self.puzzle.digits[cell] = 0);
            let others = self.puzzle.unseen_at(cell) & !mask_of(self.solution.digits[cell]);
            if others != 0 {
                let mut question = self.puzzle.clone();
                question.restrict(cell, others);
                return Some(question);
            }
            self.hear(&Verdict::None);
        }
    }

    fn hear(&mut self, answer: &Verdict) {
        let Some(orbit) = self.waiting.pop() else { return };
        let cleared = std::mem::take(&mut self.cleared) + 1;
        if !matches!(answer, Verdict::None) {
            orbit.iter().for_each(|&cell| self.puzzle.digits[cell] = self.solution.digits[cell]);
        } else if cleared == orbit.len() {
            self.removed.push(orbit);
        } else {
            self.waiting.push(orbit);
            self.cleared = cleared;
        }
    }
}

/// A solver for the questions.
pub(super) fn solver(rules: &Rules) -> Solver {
    let engine = if rules.is_classic_9x9() { Engine::Simd } else { Engine::Dlx };
    Solver::new().with_engine(engine)
}

/// Takes each digging as deep as it goes.
pub(super) fn finish(
    mut diggings: Vec<&mut Digging>,
    solver: &mut Solver,
    watch: &Watch,
) -> Result<(), Stop> {
    let mut questions: Vec<Grid> = Vec::with_capacity(diggings.len());
    while !diggings.is_empty() {
        questions.clear();
        diggings
            .retain_mut(|digging| digging.question().map(|grid| questions.push(grid)).is_some());
        let answers =
            solver.decide(&Vec::from_iter(&questions), Wanted::AnySolution, NODES_PER_CLUE, None);
        // An answer that a timeout left open would make the puzzle depend on the clock.
        watch.check()?;
        diggings.iter_mut().zip(&answers).for_each(|(digging, answer)| digging.hear(answer));
    }
    Ok(())
}
