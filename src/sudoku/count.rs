//! Counting a grid's solutions by the cheapest exact method, or estimating them.

mod ceiling;

use super::bands::Plan;
use super::encode::encode;
use super::grid::Grid;
use super::solver::{Solver, Wanted};
use super::verdict::Verdict;
use crate::cover::{self, Engine, Job, Links};
use crate::{Count, CountOptions, Estimate, Stats, Stop};
use ceiling::log10_ceiling;

/// The first look costs about as much as planning a band join would.
const FIRST_LOOK_SOLUTIONS: u64 = 5_000;

/// A tree with no dead ends has under one guess for each solution. With this many,
/// avoiding dead ends is worth more than the cache.
const GUESSES_AMONG_DEAD_ENDS: u64 = 4;

/// An estimate first searches this far for a proof that the count is 0 or 1.
const VERDICT_NODES: u64 = 3_000_000;

/// A join reports its first solutions within about this long.
const MAX_WAIT_NANOSECONDS: u64 = 100_000_000;

/// About what the links take for each solution of a sparse 9x9.
const NANOSECONDS_PER_SOLUTION: u64 = 400;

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
        count(self, &mut Solver::new().with_threads(options.threads), options, |options| options)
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
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::sudoku::{Grid, Rules};
    ///
    /// let estimate = Grid::empty(Rules::new(6)?).estimate(&CountOptions::new().with_seed(1));
    /// assert!(estimate.to_string().starts_with("~2.8e7"));
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn estimate(&self, options: &CountOptions) -> Estimate {
        let (seed, watch) = (options.seed, &options.limits.start());
        let verdict = Solver::new().decide_within(VERDICT_NODES, self, Wanted::Uniqueness, watch);
        match (verdict, self.candidates()) {
            (Verdict::Unique(_), _) => Estimate::exactly(1),
            (Verdict::None, _) | (_, None) => Estimate::exactly(0),
            (_, Some(candidates)) => {
                cover::estimate(encode(self, &candidates, Links::default()), seed, watch)
                    .at_most(log10_ceiling(self, &candidates))
            }
        }
    }
}

impl Solver {
    /// [`Grid::count`] for many grids, in order, with this solver's engine and under
    /// the limits of `options`. Most puzzles have one solution or none, and the lanes
    /// settle those together, so this is several times faster than one at a time.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::sudoku::{Grid, Solver};
    ///
    /// let grids: [Grid; 2] = ["1...243......1.2".parse()?, "..343412..434321".parse()?];
    /// let counts = Solver::new().count_batch(&grids, &CountOptions::new());
    /// assert!(counts.map(|count| count.exact()).eq([Some(1), Some(2)]));
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn count_batch<'a>(
        self,
        grids: impl IntoIterator<Item = &'a Grid>,
        options: &CountOptions,
    ) -> Counts<'a> {
        let mut solver = self.with_limits(options.limits.clone());
        let grids: Vec<&Grid> = grids.into_iter().collect();
        let has_lanes =
            grids.len() > 1 && matches!(solver.search.scheduler.engine, Engine::Dlx | Engine::Simd);
        let in_lanes = |grid: &&Grid| has_lanes && grid.rules().is_classic_9x9();
        let before = solver.stats();
        let mut verdicts = solver.check_batch(grids.iter().copied().filter(in_lanes)).into_iter();
        let settled = |grid: &&Grid| match in_lanes(grid).then(|| verdicts.next())? {
            Some(Verdict::Unique(_)) => Some(1),
            Some(Verdict::None) => Some(0),
            _ => None,
        };
        let waiting = Vec::from_iter(grids.iter().copied().zip(grids.iter().map(settled)));
        let stats = solver.stats().since(before);
        Counts { solver, options: options.clone(), waiting: waiting.into_iter(), stats }
    }
}

/// The counts of a batch of grids. A long one is made only when its turn comes.
#[derive(Debug)]
pub struct Counts<'a> {
    solver: Solver,
    options: CountOptions,
    /// Each grid, and its count if the lanes have settled it.
    waiting: std::vec::IntoIter<(&'a Grid, Option<u64>)>,
    stats: Stats,
}

impl Counts<'_> {
    /// The next count. If a short search does not settle it, `before_long_count` is
    /// called with the clock stopped, and may give it more threads or watch its progress.
    #[inline]
    pub fn next_with(
        &mut self,
        before_long_count: impl FnOnce(CountOptions) -> CountOptions,
    ) -> Option<Count> {
        Some(match self.waiting.next()? {
            (_, Some(solutions)) => self.options.visited(solutions, None, Stats::default()),
            (grid, None) => count(grid, &mut self.solver, &self.options, before_long_count),
        })
    }

    /// The work that the grids shared, which is in none of their counts.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

impl Iterator for Counts<'_> {
    type Item = Count;

    fn next(&mut self) -> Option<Count> {
        self.next_with(|options| options)
    }
}

/// The solver takes a first look. That settles small counts and, thanks to its restarts,
/// the sparse grids with no solution, on which a plain count could take hours.
fn count(
    grid: &Grid,
    solver: &mut Solver,
    options: &CountOptions,
    before_long_count: impl FnOnce(CountOptions) -> CountOptions,
) -> Count {
    let options = options.started();
    let most = options.solutions_to_visit(
        FIRST_LOOK_SOLUTIONS,
        matches!(solver.search.scheduler.engine, Engine::Textbook | Engine::Backtrack),
    );
    let (mut found, before) = (0, solver.stats());
    let outcome = solver.visit_solutions(grid, &options.limits.start(), &mut |_| {
        found += 1;
        if found < most && !options.is_enough(found) { Ok(()) } else { Err(Stop::Limit) }
    });
    let stats = solver.stats().since(before);
    if outcome != Err(Stop::Limit) || options.is_enough(found) {
        return options.visited(found, outcome.err(), stats);
    }

    let options = options.limits.clone().paused(|| before_long_count(options));
    let mut job = Job::new(&options);
    job.note_outcome(Ok(()), stats);
    job.expects_dead_ends = stats.guesses() >= GUESSES_AMONG_DEAD_ENDS * found;
    job.know_at_least(if options.shard.count == 1 { found } else { 0 });
    let candidates = grid.candidates().expect("givens that clash are settled at first look");
    let limit = options.limit.filter(|_| options.shard.count == 1).unwrap_or(u64::MAX);
    let worth_joining =
        |plan: &Plan| plan.work().min(MAX_WAIT_NANOSECONDS) / NANOSECONDS_PER_SOLUTION < limit;
    let can_join = !options.enumerate && grid.rules().is_classic_9x9();
    match can_join.then(|| Plan::new(grid, &candidates)).filter(worth_joining) {
        Some(plan) => plan.count(&job),
        None => cover::count(encode(grid, &candidates, Links::default()), &job),
    }
    job.finish()
}
