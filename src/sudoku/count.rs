//! Counting a grid's solutions by the cheapest exact method, or estimating them.

mod ceiling;

use super::bands::Plan;
use super::encode::encode;
use super::grid::Grid;
use super::solver::{Solver, Verdict};
use crate::count::Job;
use crate::{Count, CountOptions, Estimate, Limits, Stop, cover};
use ceiling::log10_ceiling;

/// The first look costs about as much as planning a band join would.
const FIRST_LOOK_SOLUTIONS: u64 = 5_000;

/// A first look carries on to a limit as near as this, rather than start again.
const NEAR_LIMIT: u64 = 5 * FIRST_LOOK_SOLUTIONS;

/// A tree with no dead ends has under one guess for each solution. With this many,
/// avoiding dead ends is worth more than the cache.
const GUESSES_AMONG_DEAD_ENDS: u64 = 4;

/// An estimate first searches this far for a proof that the count is 0 or 1.
const VERDICT_NODES: u64 = 3_000_000;

/// A join reports its first solutions within about this long.
const MAX_WAIT_NANOSECONDS: u64 = 100_000_000;

/// About what the links take for each solution of a sparse 9x9.
const NANOSECONDS_PER_SOLUTION: u64 = 400;

/// What a first look saw of a count that it could not settle.
struct Glimpse {
    solutions: u64,
    guesses: u64,
}

impl Grid {
    /// Counts the solutions: by search if they are few, and at classic 9x9 by
    /// joining the bands if they are many.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::sudoku::Grid;
    ///
    /// let sparse: Grid =
    ///     ".....6....59.....82....8....45........3........6..3.54...325..6..................".parse()?;
    /// assert_eq!(sparse.count(&CountOptions::new()).exact(), Some(148_357_268));
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn count(&self, options: &CountOptions) -> Count {
        let options = &options.clone().with_limits(options.limits.clone().started());
        let seen = match self.first_look(options) {
            Ok(count) => return count,
            Err(seen) => seen,
        };
        let mut job = Job::new(options);
        job.expects_dead_ends = seen.guesses >= GUESSES_AMONG_DEAD_ENDS * seen.solutions;
        job.know_at_least(if options.shard.count == 1 { seen.solutions } else { 0 });
        let candidates = self.candidates().expect("givens that clash are settled at first look");
        let limit = options.limit.filter(|_| options.shard.count == 1).unwrap_or(u64::MAX);
        let worth_joining =
            |plan: &Plan| plan.work().min(MAX_WAIT_NANOSECONDS) / NANOSECONDS_PER_SOLUTION < limit;
        let can_join = !options.enumerate && self.rules().is_classic_9x9();
        match can_join.then(|| Plan::new(self, &candidates)).filter(worth_joining) {
            Some(plan) => plan.count(&job),
            None => cover::count(|links| encode(self, &candidates, links), &job),
        }
        job.finish()
    }

    /// [`Grid::count`], if a short search on one thread settles it.
    pub fn count_if_few(&self, options: &CountOptions) -> Option<Count> {
        self.first_look(options).ok()
    }

    /// Settles small counts and, thanks to its restarts, the sparse grids with no
    /// solution, on which a plain count could take hours. Otherwise it returns
    /// what it saw.
    fn first_look(&self, options: &CountOptions) -> Result<Count, Glimpse> {
        let near_limit =
            options.limit.filter(|&limit| limit <= NEAR_LIMIT && options.shard.count == 1);
        let most = near_limit.unwrap_or(FIRST_LOOK_SOLUTIONS);
        let mut solver = Solver::new().with_learning(options.learning);
        let watch = &options.limits.start();
        let mut found: u64 = 0;
        let outcome = solver.visit_solutions(self, watch, &mut |_| {
            found += 1;
            if found < most && !options.is_enough(found) { Ok(()) } else { Err(Stop::Limit) }
        });
        if outcome == Err(Stop::Limit) && !options.is_enough(found) {
            return Err(Glimpse { solutions: found, guesses: solver.stats().guesses() });
        }
        Ok(Count { stats: solver.stats(), ..options.known(found, outcome) })
    }

    /// Counts by the band join alone, however few the solutions.
    #[cfg(test)]
    pub(super) fn count_by_bands(&self) -> Option<u128> {
        let options = CountOptions::new();
        let job = Job::new(&options);
        self.candidates().inspect(|candidates| Plan::new(self, candidates).count(&job));
        job.finish().exact()
    }

    /// Estimates the number of solutions by sampling. A small count is exact.
    /// The same seed gives the same estimate.
    ///
    /// ```
    /// use quadrille::Limits;
    /// use quadrille::sudoku::{Grid, Rules};
    ///
    /// let estimate = Grid::empty(Rules::new(6)?).estimate(1, &Limits::new());
    /// assert!(estimate.to_string().starts_with("~2.8e7"));
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn estimate(&self, seed: u64, limits: &Limits) -> Estimate {
        let watch = &limits.start();
        let mut solver = Solver::new();
        solver.max_nodes = VERDICT_NODES;
        match (solver.decide_one(self, true, watch), self.candidates()) {
            (Verdict::Unique(_), _) => Estimate::exactly(1),
            (Verdict::None, _) | (_, None) => Estimate::exactly(0),
            (_, Some(candidates)) => {
                cover::estimate(|links| encode(self, &candidates, links), seed, watch)
                    .at_most(log10_ceiling(self, &candidates))
            }
        }
    }
}

impl Solver {
    /// The count that one of this solver's verdicts implies, or `None` if there
    /// are several solutions. Checking a batch first is the quick way to count it.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::sudoku::Solver;
    ///
    /// let mut solver = Solver::new();
    /// let verdict = solver.check(&"1...243......1.2".parse()?);
    /// assert_eq!(solver.count_from(&verdict, &CountOptions::new()).unwrap().exact(), Some(1));
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn count_from(&self, verdict: &Verdict, options: &CountOptions) -> Option<Count> {
        let found = u64::from(verdict.solution().is_some());
        match verdict {
            Verdict::Multiple(_) => None,
            Verdict::Unique(_) | Verdict::None => Some(options.known(found, Ok(()))),
            _ => Some(options.known(found, Err(self.stop.unwrap_or(Stop::Limit)))),
        }
    }

    /// Counts by visiting each solution with this solver's own engine.
    pub fn count_one_by_one(&mut self, puzzle: &Grid, options: &CountOptions) -> Count {
        let mut found: u64 = 0;
        let outcome = self.visit_solutions(puzzle, &options.limits.start(), &mut |_| {
            found += 1;
            if options.is_enough(found) { Err(Stop::Limit) } else { Ok(()) }
        });
        options.known(found, outcome)
    }
}
