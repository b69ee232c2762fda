//! Drawing a grid's solutions at random, each as likely as any other.

use super::bands::Lottery;
use super::encode::{decode, encode};
use super::grid::Grid;
use super::solver::Solver;
use crate::cover::{self, Index, Links, Solution};
use crate::limits::Watch;
use crate::random::Random;
use crate::{CountOptions, Sample, Stats, Stop};

/// Up to this many solutions are simply listed, by the search that is best at hard puzzles.
const FEW: usize = 5_000;

impl Grid {
    /// Draws `size` solutions independently, each as likely as any other, so one may come
    /// twice. It is within reach wherever a count is. Of the `options`, it heeds the seed,
    /// the limits, the threads, the cache and the progress.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::sudoku::{Grid, Rules};
    ///
    /// let sample = Grid::empty(Rules::new(4)?).sample(10, &CountOptions::new().with_seed(7));
    /// assert_eq!(sample.solutions().len(), 10);
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn sample(&self, size: usize, options: &CountOptions) -> Sample<Self> {
        let options = &options.for_sample();
        let mut stats = Stats::default();
        let drawn = self.draw(size, options, &mut stats);
        Sample { stop: drawn.as_ref().err().copied(), solutions: drawn.unwrap_or_default(), stats }
    }

    fn draw(
        &self,
        size: usize,
        options: &CountOptions,
        stats: &mut Stats,
    ) -> Result<Vec<Self>, Stop> {
        let (watch, random) = (&options.limits.start(), &mut Random::new(options.seed, 0));
        if let Some(all) = self.solutions_if_few(watch, stats)? {
            let size = if all.is_empty() { 0 } else { size };
            return Ok((0..size).map(|_| all[random.below(all.len())].clone()).collect());
        }
        let candidates = self.candidates().expect("there are solutions");
        if self.rules().is_classic_9x9()
            && let Some(lottery) = Lottery::new(self, &candidates, watch)?
            && lottery.beats_search(size, random)
        {
            return (0..size).map(|_| lottery.draw(self, random, watch)).collect();
        }
        let sample = cover::sample(encode(self, &candidates, Links::default()), size, options);
        *stats += sample.stats;
        let decoded = |solution: &Solution| {
            decode(self, &Vec::from_iter(solution.options().iter().map(|&option| option as Index)))
        };
        sample.stop.map_or_else(|| Ok(sample.solutions.iter().map(decoded).collect()), Err)
    }

    /// They are sorted, so that a seed's meaning does not rest on the order of the search.
    fn solutions_if_few(
        &self,
        watch: &Watch,
        stats: &mut Stats,
    ) -> Result<Option<Vec<Self>>, Stop> {
        let (mut solver, mut all) = (Solver::new(), Vec::new());
        let outcome = solver.visit_solutions(self, watch, &mut |solution| {
            all.push(solution);
            if all.len() <= FEW { Ok(()) } else { Err(Stop::Limit) }
        });
        *stats += solver.stats();
        all.sort_unstable_by(|one, other| one.digits().cmp(other.digits()));
        if outcome == Err(Stop::Limit) { Ok(None) } else { outcome.map(|()| Some(all)) }
    }
}
