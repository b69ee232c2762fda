//! Drawing solutions at random, each as likely as any other.
//!
//! The search meets the solutions in a fixed order, so each has a *rank*. We count them,
//! draw ranks below the count, and search again. The second search skips each subproblem
//! whose count shows that it holds none of those ranks. What the cache happens to hold
//! decides only how long that takes, never which solution has a rank.

use super::cache::Cache;
use super::counter::Counter;
use super::handover::Handover;
use super::job::Job;
use super::memo::{Memo, Picker};
use super::options::CountOptions;
use super::split::{self, Path};
use crate::count::{Sample, Tally};
use crate::cover::links::Links;
use crate::cover::multiplicity::AlgorithmM;
use crate::cover::problem::Problem;
use crate::cover::search::AlgorithmX;
use crate::cover::solutions::Solution;
use crate::cover::tree::Tree;
use crate::random::Random;
use num_bigint::BigUint;
use std::sync::OnceLock;

impl Problem {
    /// Draws `size` solutions independently, each as likely as any other, so one may come
    /// twice. It takes about twice as long as a count. Of the `options`, it heeds the
    /// seed, the limits, the threads, the cache and the progress.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::cover::model::Model;
    ///
    /// let model = Model::tiling(&"10x10".parse()?, &"dominoes".parse()?)?;
    /// let sample = model.problem().sample(3, &CountOptions::new().with_seed(7));
    /// assert!(sample.solutions().iter().map(|tiling| tiling.options().len()).eq([50; 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, size: usize, options: &CountOptions) -> Sample<Solution> {
        let options = &options.for_sample();
        if self.has_multiplicities() {
            sample_tree(AlgorithmM::new(self), size, options)
        } else {
            sample(self.to_links(), size, options)
        }
    }
}

/// Draws from the solutions of a matrix.
pub(crate) fn sample(matrix: Links, size: usize, options: &CountOptions) -> Sample<Solution> {
    let mut root = AlgorithmX::default();
    root.load(matrix);
    sample_tree(root, size, options)
}

/// The solutions below one path.
#[derive(Default)]
struct Piece {
    path: Path,
    count: OnceLock<BigUint>,
    /// Each draw that falls here: its rank within the piece, and its place in the sample.
    draws: Vec<(BigUint, usize)>,
}

fn sample_tree(mut root: impl Tree, size: usize, options: &CountOptions) -> Sample<Solution> {
    let (job, cache) = (Job::new(options), Cache::new(options.cache_bytes, options.threads));
    // Even one thread works on pieces, so that the ranks are the same for any number.
    let paths = match split::split(&mut root, 1, &job.watch) {
        Ok(paths) => paths.into_iter(),
        Err(stop) => {
            return Sample { solutions: Vec::new(), stop: Some(stop), stats: root.stats() };
        }
    };
    let mut pieces: Vec<Piece> = paths.map(|path| Piece { path, ..Piece::default() }).collect();
    let drawn: Vec<OnceLock<Solution>> = vec![OnceLock::new(); size];
    search(&root, &pieces, &drawn, &cache, &job);
    if job.stop().is_none() {
        deal_draws(&mut pieces, size, options.seed);
        pieces.retain(|piece| !piece.draws.is_empty());
        search(&root, &pieces, &drawn, &cache, &job);
    }
    let count = job.finish();
    // Those that were reached in time would not be a fair sample.
    let solutions = drawn.into_iter().filter_map(OnceLock::into_inner);
    let solutions = solutions.filter(|_| count.stop.is_none()).collect();
    Sample { solutions, stop: count.stop, stats: count.stats }
}

/// Counts each piece, and puts the solutions of its draws, if it has any yet, in `drawn`.
fn search(
    root: &impl Tree,
    pieces: &[Piece],
    drawn: &[OnceLock<Solution>],
    cache: &Cache,
    job: &Job<'_>,
) {
    let numbers: Vec<usize> = (0..pieces.len()).collect();
    job.share(&numbers, |mine| {
        let mut search = root.clone();
        let ranks = |draws| Ranks { draws, passed: BigUint::ZERO, drawn };
        let mut handover = Handover::new(Memo::new(cache, ranks(&[])), root.stats().nodes());
        let outcome = mine.map(|&number| &pieces[number]).try_for_each(|piece| {
            split::follow(&mut search, &piece.path);
            handover.counter.picker = ranks(&piece.draws);
            while !handover.run_until_next_look(&mut search, &job.watch) {
                job.report(&Tally::default(), 0.0)?;
            }
            let count = handover.counter.take();
            piece.count.get_or_init(|| count.to_big());
            job.report(&Tally::default(), 0.5 / pieces.len() as f64)
        });
        let mut stats = search.stats().since(root.stats());
        stats += handover.stats;
        job.note_outcome(outcome, stats);
    });
}

/// Draws `size` ranks among all the solutions, and gives each to the piece that holds it.
fn deal_draws(pieces: &mut [Piece], size: usize, seed: u64) {
    let (mut starts, mut total) = (Vec::new(), BigUint::ZERO);
    for piece in pieces.iter() {
        starts.push(total.clone());
        total += piece.count.get().expect("every piece has been counted");
    }
    let random = &mut Random::new(seed, 0);
    for place in (0..size).filter(|_| total != BigUint::ZERO) {
        let rank = below(&total, random);
        let piece = starts.partition_point(|start| *start <= rank) - 1;
        pieces[piece].draws.push((rank - &starts[piece], place));
    }
    pieces.iter_mut().for_each(|piece| piece.draws.sort_unstable());
}

/// A number below `bound`: as many random bits as it has, until they make one.
fn below(bound: &BigUint, random: &mut Random) -> BigUint {
    loop {
        let bytes: Vec<u8> = (0..=bound.bits() / 8).map(|_| random.below(256) as u8).collect();
        let number = BigUint::from_bytes_le(&bytes) >> (8 - bound.bits() % 8);
        if number < *bound {
            return number;
        }
    }
}

/// Picks the solutions of some ranks as they go by.
struct Ranks<'a> {
    /// Those still to come, in order.
    draws: &'a [(BigUint, usize)],
    passed: BigUint,
    drawn: &'a [OnceLock<Solution>],
}

impl Picker for Ranks<'_> {
    fn passes(&mut self, solutions: &Tally) -> bool {
        let Some((next, _)) = self.draws.first() else { return true };
        let passed = solutions.to_big() + &self.passed;
        let passes = passed <= *next;
        if passes {
            self.passed = passed;
        }
        passes
    }

    fn sees(&mut self, links: &Links) {
        while let Some((_, place)) = self.draws.first().filter(|(rank, _)| *rank == self.passed) {
            self.drawn[*place].get_or_init(|| Solution::new(links.chosen_options()));
            self.draws = &self.draws[1..];
        }
        self.passed += 1_u32;
    }
}
