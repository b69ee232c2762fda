//! Classic 9x9 puzzles in vector lanes, one puzzle a lane.
//!
//! As the *presolve*, a lane fills in what is forced and hands the rest to the
//! links. As the *simd engine*, it also guesses and backtracks, on a stack of
//! its own. Either way it takes a new puzzle as soon as it is free. What a lane
//! does next depends on its own puzzle alone, never on its neighbours.

mod cells;
mod survey;
mod sweep;

use super::grid::Grid;
use super::rest::Rest;
use super::verdict::Verdict;
use crate::{Stats, Stop};
use cells::{Cells, Masks, Vector};
use fearless_simd::{Level, dispatch, prelude::*};
use survey::Survey;

/// A set of lanes, one bit each.
type LaneSet = u32;

/// A lane has no weights or restarts, so it leaves a puzzle that takes this many
/// guesses to a search of its matrix. The hardest known puzzles take far fewer.
const MAX_GUESSES: u32 = 2_000;

/// A puzzle, once what is forced has been filled in.
pub(super) enum Filled {
    Settled(Verdict),
    Stuck(Box<Rest>),
}

impl Filled {
    pub fn nothing_in(puzzle: &Grid) -> Self {
        Rest::of(puzzle).map_or(Self::Settled(Verdict::None), |rest| Self::Stuck(rest.into()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Task {
    guess: bool,
    /// Whether to go on after the first solution, to a second.
    prove: bool,
}

impl Task {
    pub fn presolve() -> Self {
        Self { guess: false, prove: false }
    }

    pub fn solve(prove: bool) -> Self {
        Self { guess: true, prove }
    }
}

#[derive(Default)]
struct Lane {
    /// The puzzle's place in the batch.
    puzzle: usize,
    guesses: u32,
    /// For each of `depth` guesses, the masks with that guess ruled out.
    stack: Vec<Masks>,
    depth: usize,
    first: Option<Grid>,
}

impl Lane {
    /// Tries the lowest digit of the best cell, and saves the rest for later.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, cells: &mut Cells<S>, lane: usize, score: u16) {
        if self.depth == self.stack.len() {
            self.stack.push([0; _]);
        }
        let saved = &mut self.stack[self.depth];
        cells::read::<S>(cells, lane, saved);
        let cell = survey::cell_to_guess(score, saved).expect("a cell is open");
        let lowest = saved[cell] & saved[cell].wrapping_neg();
        saved[cell] ^= lowest;
        cells::write_cell::<S>(cells, lane, cell, lowest);
        self.depth += 1;
        self.guesses += 1;
    }

    /// Takes note of a solution or, with `None`, a dead end. Returns the verdict
    /// if that was the end of the puzzle.
    #[inline(always)]
    fn conclude(&mut self, solution: Option<Grid>, prove: bool) -> Option<Verdict> {
        let is_enough = solution.is_some() && (self.first.is_some() || !prove);
        if self.depth == 0 || is_enough {
            return Some(match (self.first.take(), solution) {
                (Some(first), Some(second)) => Verdict::Multiple(Box::new([first, second])),
                (None, Some(one)) if self.depth > 0 => Verdict::Solvable(one, Stop::Limit),
                (None, Some(only)) | (Some(only), None) => Verdict::Unique(only),
                (None, None) => Verdict::None,
            });
        }
        if solution.is_some() {
            self.first = solution;
        }
        None
    }
}

/// Works through the classic 9x9 puzzles of a batch, and leaves any others as they are.
pub(super) fn fill(level: Level, task: Task, puzzles: &[&Grid], work: &mut Stats) -> Vec<Filled> {
    let is_classic = |puzzle: &Grid| puzzle.rules().is_classic_9x9();
    let mut filled: Vec<Filled> = Vec::with_capacity(puzzles.len());
    // `run` overwrites the entry of each classic puzzle.
    filled.extend(puzzles.iter().map(|puzzle| {
        if is_classic(puzzle) { Filled::Settled(Verdict::None) } else { Filled::nothing_in(puzzle) }
    }));
    if puzzles.iter().any(|puzzle| is_classic(puzzle)) {
        *work += dispatch!(level, simd => run(simd, task, puzzles, &mut filled));
    }
    filled
}

#[inline(always)]
fn run<S: Simd>(simd: S, task: Task, puzzles: &[&Grid], filled: &mut [Filled]) -> Stats {
    let mut waiting = (0..).zip(puzzles).filter(|(_, puzzle)| puzzle.rules().is_classic_9x9());
    let zero = Vector::<S>::splat(simd, 0);
    let set = |mask: S::mask16s| mask.to_bitmask() as LaneSet;
    // The cells are transposed, except while they are swept.
    let mut cells: Cells<S> = [zero; _];
    let mut lanes: Vec<Lane> = (0..Vector::<S>::LEN).map(|_| Lane::default()).collect();
    let mut stats = Stats::default();
    let (mut busy, mut free): (LaneSet, LaneSet) = (0, set(zero.simd_eq(zero)));
    let mut last_checksum = zero;
    loop {
        busy &= !free;
        for (lane, (number, puzzle)) in members(std::mem::take(&mut free)).zip(&mut waiting) {
            cells::write::<S>(&mut cells, lane, &cells::masks_of(puzzle));
            let state = &mut lanes[lane];
            (state.puzzle, state.guesses, state.depth) = (number, 0, 0);
            busy |= 1 << lane;
            last_checksum[lane] = 0;
        }
        if busy == 0 {
            return stats;
        }

        cells::transpose(simd, &mut cells);
        let (solved, broken, stuck, scores) = loop {
            let found = sweep::sweep(simd, &mut cells, !task.guess);
            let survey = Survey::of(simd, &cells);
            let mut broken = busy & set(found.homeless.simd_ne(0) | survey.least_mask.simd_eq(0));
            let mut solved = busy & !broken & set(survey.open.simd_eq(0));
            if solved != 0 {
                broken |= solved & !set(survey::has_every_digit(simd, &cells));
                solved &= !broken;
            }
            let (mut stuck, mut scores) = (busy & !broken & !solved, zero);
            if task.guess {
                // Once the stacks place nothing new, a guess gains more than another sweep.
                stuck &= set((survey.open + found.placed).simd_eq(81));
                if stuck != 0 {
                    scores = survey.best_guess(simd, &cells);
                }
            } else {
                let checksum = survey::checksum(simd, &cells);
                stuck &= set(checksum.simd_eq(std::mem::replace(&mut last_checksum, checksum)));
            }
            if solved | broken | stuck != 0 {
                break (solved, broken, stuck, scores);
            }
        };
        cells::transpose(simd, &mut cells);

        let mut masks: Masks = [0; _];
        for lane in members(stuck) {
            let state = &mut lanes[lane];
            filled[state.puzzle] = if !task.guess {
                cells::read::<S>(&cells, lane, &mut masks);
                let (grid, candidates) = (cells::grid_of(&masks), cells::candidates_of(&masks));
                Filled::Stuck(Box::new(Rest { grid, candidates }))
            } else if state.guesses == MAX_GUESSES {
                state.first = None;
                Filled::nothing_in(puzzles[state.puzzle])
            } else {
                state.guess::<S>(&mut cells, lane, scores[lane]);
                stats.guesses += 1;
                stats.nodes += 1;
                continue;
            };
            free |= 1 << lane;
        }

        for lane in members(solved | broken) {
            let state = &mut lanes[lane];
            let mut solution = None;
            if solved & 1 << lane != 0 {
                cells::read::<S>(&cells, lane, &mut masks);
                solution = Some(cells::grid_of(&masks));
            }
            if let Some(verdict) = state.conclude(solution, task.prove) {
                filled[state.puzzle] = Filled::Settled(verdict);
                free |= 1 << lane;
            } else {
                state.depth -= 1;
                cells::write::<S>(&mut cells, lane, &state.stack[state.depth]);
                stats.nodes += 1;
            }
        }
    }
}

#[inline(always)]
fn members(mut set: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
