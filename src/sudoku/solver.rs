//! Solving and checking. [`Solver::decide`] is the whole program:
//!
//! ```text
//! fill what is forced -> encode -> search -> decode
//! ```

use super::backtrack;
use super::cell::digits_in;
use super::grid::Grid;
use super::lanes::{self, Filled, Task};
use super::progress::Progress;
use super::rest::Rest;
use super::search::{GridSearch, Query};
use super::verdict::Verdict;
use crate::cover::{Engine, Learning};
use crate::limits::Watch;
use crate::{Limits, Stats, Stop};
use fearless_simd::Level;
use std::ops::ControlFlow;

/// How many solutions answer a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    AnySolution = 1,
    Uniqueness = 2,
}

/// Solves puzzles, reusing its memory from one to the next. Use one a thread.
///
/// ```
/// use quadrille::sudoku::{Grid, Solver, Verdict};
///
/// let puzzle: Grid = "1...243......1.2".parse()?;
/// let Verdict::Unique(solution) = Solver::new().check(&puzzle) else { panic!() };
/// assert_eq!(solution.to_string(), "1324243142133142");
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    presolve: bool,
    limits: Limits,
    progress: Progress,
    pub(super) level: Level,
    pub(crate) search: GridSearch,
    /// The work that was done outside `search`.
    pub(crate) other_work: Stats,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            presolve: true,
            limits: Limits::new(),
            progress: Progress::default(),
            level: Level::new(),
            search: GridSearch::default(),
            other_work: Stats::default(),
        }
    }
}

impl Solver {
    /// Dancing links, with the presolve and no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches with another engine.
    #[must_use]
    pub fn with_engine(mut self, engine: Engine) -> Self {
        self.search.scheduler.engine = engine;
        self
    }

    /// Whether [`Engine::Dlx`] first fills the forced cells of a classic 9x9
    /// puzzle in vector lanes. Without that, the links get the whole puzzle.
    #[must_use]
    pub fn with_presolve(self, presolve: bool) -> Self {
        Self { presolve, ..self }
    }

    /// Whether other searches take over from links that prove slow. They do unless this
    /// says not. It has no effect on the presolve.
    #[must_use]
    pub fn with_learning(mut self, learning: bool) -> Self {
        self.search.scheduler.learning =
            if learning { Learning::WhenSlow } else { Learning::Never };
        self
    }

    /// Shares each hard puzzle among this many threads. No verdict or solution depends on it.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.search.scheduler.spare_threads = threads.saturating_sub(1);
        self
    }

    /// Applies these limits to each puzzle.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Calls `report` with the share that is done, from 0 to 1, during a long search
    /// and during each diagnosis.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Progress::new(report), ..self }
    }

    pub(crate) fn report_progress(&self, share: f64) {
        self.progress.report(share);
    }

    /// Solves a puzzle, and finds out whether the solution is the only one.
    pub fn check(&mut self, puzzle: &Grid) -> Verdict {
        self.check_batch([puzzle]).remove(0)
    }

    /// Stops at the first solution.
    pub fn solve(&mut self, puzzle: &Grid) -> Verdict {
        self.solve_batch([puzzle]).remove(0)
    }

    /// [`Solver::check`] for many puzzles, in order. This keeps the vector
    /// lanes full, and so is several times faster than one at a time.
    pub fn check_batch<'a>(&mut self, puzzles: impl IntoIterator<Item = &'a Grid>) -> Vec<Verdict> {
        self.decide(&Vec::from_iter(puzzles), Wanted::Uniqueness, u64::MAX, None)
    }

    /// [`Solver::solve`] for many puzzles, in order.
    pub fn solve_batch<'a>(&mut self, puzzles: impl IntoIterator<Item = &'a Grid>) -> Vec<Verdict> {
        self.decide(&Vec::from_iter(puzzles), Wanted::AnySolution, u64::MAX, None)
    }

    /// The whole program. The search of a puzzle gives up after about `max_nodes`. Each gets a
    /// clock of its own, unless they are steps of some larger work and `share` its clock.
    pub(crate) fn decide(
        &mut self,
        puzzles: &[&Grid],
        wanted: Wanted,
        max_nodes: u64,
        share: Option<&Watch>,
    ) -> Vec<Verdict> {
        let filled = self.fill_forced(puzzles, wanted, share);
        // One step of many would mislead if it told how far it has come.
        let progress = share.is_none().then_some(&self.progress);
        let query = Query { solutions: wanted as usize, max_nodes, progress };
        let finish = |filled: Filled| match filled {
            Filled::Settled(verdict) => Ok(verdict),
            Filled::Stuck(rest) => {
                let watch = &shared_or_fresh(share, &self.limits);
                let matrix = rest.encode(self.search.scheduler.spare_links(), watch)?;
                let found = self.search.find(query, matrix, &rest, watch);
                let solutions = found.covers.iter().map(|cover| rest.decode(cover));
                Ok(Verdict::new(solutions, found.stop))
            }
        };
        filled.into_iter().map(finish).map(|ended| ended.unwrap_or_else(Verdict::Unknown)).collect()
    }

    /// Does what can be done without a matrix. At classic 9x9 the lanes fill in what is
    /// forced, and as [`Engine::Simd`] they guess too. [`Engine::Backtrack`] does it all.
    fn fill_forced(
        &mut self,
        puzzles: &[&Grid],
        wanted: Wanted,
        share: Option<&Watch>,
    ) -> Vec<Filled> {
        let task = match self.search.scheduler.engine {
            Engine::Dlx if self.presolve => Task::presolve(),
            Engine::Simd => Task::solve(wanted == Wanted::Uniqueness),
            Engine::Backtrack => {
                let settle = |puzzle: &&Grid| {
                    let watch = &shared_or_fresh(share, &self.limits);
                    Filled::Settled(backtrack::decide(
                        puzzle,
                        wanted as usize,
                        watch,
                        &mut self.other_work,
                    ))
                };
                return puzzles.iter().map(settle).collect();
            }
            _ => return puzzles.iter().map(|puzzle| Filled::nothing_in(puzzle)).collect(),
        };
        lanes::fill(self.level, task, puzzles, &mut self.other_work)
    }

    /// The solution that comes first in reading order, or `None` if there is none.
    pub fn smallest(&mut self, puzzle: &Grid) -> Result<Option<Grid>, Stop> {
        let watch = &self.limits.start();
        let mut solve = |grid: &Grid| {
            self.settle(grid, Wanted::AnySolution, watch).map(|verdict| verdict.solution().cloned())
        };
        let Some(mut best) = solve(puzzle)? else { return Ok(None) };
        // Fix the cells in order, each to the least digit that leaves a solution.
        let mut prefix = puzzle.clone();
        for cell in puzzle.blanks() {
            let candidates = prefix.candidates().map_or(0, |masks| masks[cell]);
            let known = best.digits[cell];
            for digit in digits_in(candidates).take_while(|&digit| digit < known) {
                if let Some(better) = solve(&prefix.with_digit(cell, digit))? {
                    best = better;
                    break;
                }
            }
            prefix.digits[cell] = best.digits[cell];
        }
        Ok(Some(best))
    }

    /// The work done on all puzzles so far.
    pub fn stats(&self) -> Stats {
        let mut stats = self.search.stats();
        stats += self.other_work;
        stats
    }

    /// Calls `visit` on each solution until it breaks, which gives [`Stop::Limit`].
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Solver};
    /// use std::ops::ControlFlow;
    ///
    /// let mut found: Vec<Grid> = Vec::new();
    /// Solver::new().for_each_solution(&"..343412..434321".parse()?, |solution| {
    ///     found.push(solution);
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(found.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_each_solution(
        &mut self,
        puzzle: &Grid,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let mut visit = |solution: Grid| visit(solution).continue_value().ok_or(Stop::Limit);
        self.visit_solutions(puzzle, &self.limits.start(), &mut visit)
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    /// One of many searches that share a clock. It gives up after about `max_nodes`.
    pub(crate) fn decide_within(
        &mut self,
        max_nodes: u64,
        puzzle: &Grid,
        wanted: Wanted,
        watch: &Watch,
    ) -> Verdict {
        match watch.check() {
            Ok(()) => self.decide(&[puzzle], wanted, max_nodes, Some(watch)).remove(0),
            Err(stop) => Verdict::Unknown(stop),
        }
    }

    /// The same with no bound on the nodes. It fails unless it finds out all that is wanted.
    pub(crate) fn settle(
        &mut self,
        puzzle: &Grid,
        wanted: Wanted,
        watch: &Watch,
    ) -> Result<Verdict, Stop> {
        let verdict = self.decide_within(u64::MAX, puzzle, wanted, watch);
        verdict.stop().map_or(Ok(verdict), Err)
    }

    /// Calls `visit` on each solution until it returns an error.
    pub(crate) fn visit_solutions(
        &mut self,
        puzzle: &Grid,
        watch: &Watch,
        visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if self.search.scheduler.engine == Engine::Backtrack {
            return backtrack::search(puzzle, watch, &mut self.other_work, visit);
        }
        let Some(rest) = Rest::of(puzzle) else { return Ok(()) };
        let matrix = rest.encode(self.search.scheduler.spare_links(), watch)?;
        self.search.start(matrix);
        while let Some(cover) = self.search.next(&rest, watch)? {
            visit(rest.decode(cover))?;
        }
        Ok(())
    }
}

fn shared_or_fresh(share: Option<&Watch>, limits: &Limits) -> Watch {
    share.cloned().unwrap_or_else(|| limits.start())
}
