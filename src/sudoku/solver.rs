//! Solving and checking, with any engine.

use super::engine::dlx::GridSearch;
use super::engine::lanes::{self, Outcome, Task};
use super::engine::{Engine, backtrack};
use super::grid::{Grid, Mask, digits_in};
use crate::cover::{Learning, Portfolio};
use crate::limits::Watch;
use crate::{Limits, Stats, Stop};
use fearless_simd::Level;
use std::fmt;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// What a search found out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It has this solution and no other.
    Unique(Grid),
    /// It has these two solutions, and perhaps more.
    Multiple(Box<[Grid; 2]>),
    /// It has this solution. Others were not looked for, or not for long enough.
    Solvable(Grid),
    /// It has no solution.
    None,
    /// The search was cut short before it found anything out.
    Unknown,
}

impl Verdict {
    /// A solution, if one was found.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) | Self::Solvable(solution) => Some(solution),
            Self::Multiple(solutions) => Some(&solutions[0]),
            Self::None | Self::Unknown => None,
        }
    }

    /// `unique`, `multiple`, `none`, or `unknown` if it is none of those three.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
            Self::None => "none",
            Self::Solvable(_) | Self::Unknown => "unknown",
        }
    }

    #[inline]
    pub(crate) fn from_search(first: Option<Grid>, second: Option<Grid>, complete: bool) -> Self {
        match (first, second) {
            (Some(first), Some(second)) => Self::Multiple(Box::new([first, second])),
            (Some(first), None) if complete => Self::Unique(first),
            (Some(first), None) => Self::Solvable(first),
            (None, _) if complete => Self::None,
            (None, _) => Self::Unknown,
        }
    }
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
    pub(super) engine: Engine,
    presolve: bool,
    learning: bool,
    limits: Limits,
    pub(super) level: Level,
    /// A search gives up on a puzzle after this many nodes.
    pub(crate) max_nodes: u64,
    pub(crate) portfolio: Portfolio,
    progress: Option<Progress>,
    pub(crate) stats: Stats,
    pub(crate) stop: Option<Stop>,
}

/// A search never goes on after a panic in the closure, so it is unwind safe.
#[derive(Clone)]
struct Progress(Arc<AssertUnwindSafe<Report>>);

type Report = Box<dyn Fn(f64) + Send + Sync>;

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            engine: Engine::default(),
            presolve: true,
            learning: true,
            limits: Limits::new(),
            level: Level::new(),
            max_nodes: u64::MAX,
            portfolio: Portfolio::default(),
            stats: Stats::default(),
            progress: None,
            stop: None,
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
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Whether [`Engine::Dlx`] first fills the forced cells of a classic 9x9
    /// puzzle in vector lanes. Without that, the links get the whole puzzle.
    #[must_use]
    pub fn with_presolve(self, presolve: bool) -> Self {
        Self { presolve, ..self }
    }

    /// Whether the links, if they prove slow, share their work with a search that
    /// learns from its dead ends. They do unless this says not.
    #[must_use]
    pub fn with_learning(self, learning: bool) -> Self {
        Self { learning, ..self }
    }

    /// Applies these limits to each puzzle.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Calls `report` during each search for a conflict, typos, or spare or
    /// settling clues, with the share of its questions answered, from 0 to 1.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Progress(Arc::new(AssertUnwindSafe(Box::new(report))))), ..self }
    }

    pub(crate) fn report_progress(&self, share: f64) {
        self.progress.iter().for_each(|report| (report.0.0)(share));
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
        self.decide(&puzzles.into_iter().collect::<Vec<&Grid>>(), true, None)
    }

    /// [`Solver::solve`] for many puzzles, in order.
    pub fn solve_batch<'a>(&mut self, puzzles: impl IntoIterator<Item = &'a Grid>) -> Vec<Verdict> {
        self.decide(&puzzles.into_iter().collect::<Vec<&Grid>>(), false, None)
    }

    /// The solution that comes first in reading order, or `None` if there is none.
    pub fn smallest(&mut self, puzzle: &Grid) -> Result<Option<Grid>, Stop> {
        let watch = &self.limits.start();
        let Some(mut best) = self.first_solution(puzzle, watch)? else { return Ok(None) };
        // Fix the cells in order, each to the least digit that leaves a solution.
        let mut prefix = puzzle.clone();
        for cell in puzzle.blanks() {
            let candidates = prefix.candidates().map_or(0, |masks| masks[cell]);
            let known = best.digits[cell];
            for digit in digits_in(candidates).take_while(|&digit| digit < known) {
                if let Some(better) = self.first_solution(&prefix.with_digit(cell, digit), watch)? {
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
        self.stats
    }

    /// What last cut a search short, and so left a verdict unknown or unproved.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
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

    /// One of many searches that share a clock.
    pub(crate) fn decide_one(&mut self, puzzle: &Grid, prove: bool, watch: &Watch) -> Verdict {
        match watch.check() {
            Ok(()) => self.decide(&[puzzle], prove, Some(watch)).remove(0),
            Err(_) => Verdict::Unknown,
        }
    }

    /// Unique, multiple or none, or else why not.
    pub(crate) fn check_fully(&mut self, puzzle: &Grid, watch: &Watch) -> Result<Verdict, Stop> {
        match self.decide_one(puzzle, true, watch) {
            Verdict::Unknown | Verdict::Solvable(_) => {
                Err(watch.check().err().unwrap_or(Stop::Timeout))
            }
            verdict => Ok(verdict),
        }
    }

    pub(crate) fn first_solution(
        &mut self,
        puzzle: &Grid,
        watch: &Watch,
    ) -> Result<Option<Grid>, Stop> {
        match self.decide_one(puzzle, false, watch) {
            Verdict::Unknown => Err(watch.check().err().unwrap_or(Stop::Timeout)),
            verdict => Ok(verdict.solution().cloned()),
        }
    }

    /// Calls `visit` on each solution until it returns an error.
    pub(crate) fn visit_solutions(
        &mut self,
        puzzle: &Grid,
        watch: &Watch,
        visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if self.engine == Engine::Backtrack {
            return backtrack::search(puzzle, watch, &mut self.stats, visit);
        }
        // Givens that clash never reach the links, which would cover an item twice.
        let Some(candidates) = puzzle.candidates() else { return Ok(()) };
        self.search_links(puzzle, &candidates, watch, visit)
    }

    pub(crate) fn learning(&self) -> Learning {
        match self.engine {
            Engine::Backtrack => Learning::Never,
            Engine::Learn => Learning::AtOnce,
            _ if self.learning => Learning::WhenSlow,
            _ => Learning::Never,
        }
    }

    fn search_links(
        &mut self,
        puzzle: &Grid,
        candidates: &[Mask],
        watch: &Watch,
        visit: &mut dyn FnMut(Grid) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.portfolio.learning = self.learning();
        let max_nodes = self.max_nodes;
        let mut search = GridSearch { portfolio: &mut self.portfolio, puzzle, candidates, watch };
        let outcome = search.run(visit, &mut |work| {
            if work.nodes() < max_nodes { Ok(()) } else { Err(Stop::NodeBudget) }
        });
        self.stats += self.portfolio.stats();
        outcome
    }

    /// Each puzzle gets a clock of its own, unless they are to `share` one.
    pub(super) fn decide(
        &mut self,
        puzzles: &[&Grid],
        prove: bool,
        share: Option<&Watch>,
    ) -> Vec<Verdict> {
        let limits = self.limits.clone();
        let watch = || share.cloned().unwrap_or_else(|| limits.start());
        let guess = self.engine == Engine::Simd;
        let use_lanes = guess || (self.engine == Engine::Dlx && self.presolve);
        let in_lanes = |puzzle: &Grid| use_lanes && puzzle.rules().is_classic_9x9();

        let mut verdicts: Vec<Verdict> = Vec::with_capacity(puzzles.len());
        for &puzzle in puzzles {
            verdicts.push(if in_lanes(puzzle) {
                Verdict::Unknown
            } else {
                self.judge(prove, |solver, visit| solver.visit_solutions(puzzle, &watch(), visit))
            });
        }
        if !puzzles.iter().any(|puzzle| in_lanes(puzzle)) {
            return verdicts;
        }
        let mut queue = puzzles.iter().copied().enumerate().filter(|(_, puzzle)| in_lanes(puzzle));
        let work =
            lanes::run(self.level, Task { guess, prove }, &mut queue, &mut |number, outcome| {
                verdicts[number] = match outcome {
                    Outcome::Solved { first, second, complete } => {
                        Verdict::from_search(first, second, complete)
                    }
                    Outcome::Stuck(rest, masks) => self.judge(prove, |solver, visit| {
                        solver.search_links(&rest, &masks, &watch(), visit)
                    }),
                    Outcome::TooManyGuesses => self.judge(prove, |solver, visit| {
                        solver.visit_solutions(puzzles[number], &watch(), visit)
                    }),
                };
            });
        self.stats += work;
        verdicts
    }

    /// Runs a search as far as its first solution or, to `prove` it unique, its second.
    fn judge(
        &mut self,
        prove: bool,
        search: impl FnOnce(&mut Self, &mut dyn FnMut(Grid) -> Result<(), Stop>) -> Result<(), Stop>,
    ) -> Verdict {
        let (mut first, mut second) = (None, None);
        let outcome = search(self, &mut |solution| {
            *(if first.is_none() { &mut first } else { &mut second }) = Some(solution);
            if prove && second.is_none() { Ok(()) } else { Err(Stop::Limit) }
        });
        self.stop = outcome.err().filter(|&stop| stop != Stop::Limit).or(self.stop);
        Verdict::from_search(first, second, outcome.is_ok())
    }
}
