//! Estimating a count by random probes (Knuth, 1975).
//!
//! A probe walks from the top of the tree, taking one option at random at each
//! branch. If it ends in a solution it scores the product of the numbers of
//! options that it had to choose from; at a dead end it scores 0. Each solution
//! is reached with a chance of one over its score, so the mean score is the count.

use super::counter::Enumerator;
use super::options::CountOptions;
use crate::cover::links::Links;
use crate::cover::multiplicity::AlgorithmM;
use crate::cover::problem::Problem;
use crate::cover::restarts::NODES_PER_LOOK;
use crate::cover::search::{AlgorithmX, Pause};
use crate::cover::tree::Tree;
use crate::limits::Watch;
use crate::random::Random;
use crate::{Estimate, Stop};

// Work is measured in link updates rather than time, so that a seed gives the
// same estimate on every machine.
const UPDATES_FOR_FIRST_LOOK: u64 = 20_000_000;
const UPDATES_FOR_EXACT_COUNT: u64 = 20_000_000;
const MAX_UPDATES: u64 = 400_000_000;

const FEW_SOLUTIONS_LOG10: f64 = 5.0;

/// Sampling stops once the interval is within this share of the estimate.
const MARGIN: f64 = 0.025;

/// Below this many probes' worth of evidence, the mean is not normally distributed.
const MIN_EFFECTIVE_PROBES: f64 = 100.0;

impl Problem {
    /// Estimates the number of solutions by sampling. A small count is exact.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::cover::Problem;
    ///
    /// let problem: Problem = "a b\n a\n a\n b\n b".parse()?;
    /// assert_eq!(problem.estimate(&CountOptions::new()).to_string(), "4");
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn estimate(&self, options: &CountOptions) -> Estimate {
        let (seed, watch) = (options.seed, &options.limits.start());
        if self.has_multiplicities() {
            // A solution is any set of options.
            let ceiling = self.option_count() as f64 * std::f64::consts::LOG10_2;
            return estimate_tree(AlgorithmM::new(self), seed, watch).at_most(ceiling);
        }
        estimate(self.to_links(), seed, watch).at_most(self.log10_ceiling())
    }

    /// The logarithm of a number that the count cannot pass. A solution takes one
    /// option for each item, but one choice serves all the items of that option.
    /// So each item need only answer for its share of the choice.
    fn log10_ceiling(&self) -> f64 {
        let primary = self.primary_items().len();
        let (mut lengths, mut smallest) = (vec![0_u32; primary], vec![usize::MAX; primary]);
        for option in 0..self.option_count() {
            let items = self.primary_items_of(option);
            let size = items.clone().count();
            for item in items {
                lengths[item] += 1;
                smallest[item] = smallest[item].min(size);
            }
        }
        let share = |(length, size): (u32, usize)| f64::from(length).log10() / size as f64;
        lengths.into_iter().zip(smallest).map(share).sum()
    }
}

pub(crate) fn estimate(matrix: Links, seed: u64, watch: &Watch) -> Estimate {
    let mut search = AlgorithmX::default();
    search.load(matrix);
    estimate_tree(search, seed, watch)
}

fn estimate_tree(search: impl Tree, seed: u64, watch: &Watch) -> Estimate {
    let mut prober =
        Prober { search, random: Random::new(seed, 0), scores: Scores::default(), watch };
    let mut stop =
        prober.probe_until(UPDATES_FOR_FIRST_LOOK, |scores| scores.probes >= 1_000.0).err();

    // Where solutions are few, probes miss them, but a search may well visit them all.
    let mut found = Enumerator::default();
    if prober.scores.interval()[1] < FEW_SOLUTIONS_LOG10 {
        let end = prober.work() + UPDATES_FOR_EXACT_COUNT;
        prober.search.rewind();
        while prober.work() < end {
            if prober.search.run(NODES_PER_LOOK, &mut found) == Pause::Finished {
                return Estimate::exactly(found.0);
            }
            watch.spend(NODES_PER_LOOK);
            if watch.check().is_err() {
                break;
            }
        }
    }
    stop = stop.or_else(|| prober.probe_until(MAX_UPDATES, Scores::is_enough).err());

    let scores = prober.scores;
    let floor = (found.0 as f64).log10();
    let [log10_low, log10, log10_high] = scores.interval().map(|log10| log10.max(floor));
    Estimate { log10, log10_low, log10_high, exact: None, reliable: scores.is_reliable(), stop }
}

struct Prober<'a, T> {
    search: T,
    random: Random,
    scores: Scores,
    watch: &'a Watch,
}

impl<T: Tree> Prober<'_, T> {
    fn work(&self) -> u64 {
        self.search.stats().updates() + self.search.stats().nodes() + self.scores.probes as u64
    }

    fn probe_until(&mut self, max_work: u64, done: impl Fn(&Scores) -> bool) -> Result<(), Stop> {
        while !done(&self.scores) && self.work() < max_work {
            self.watch.check()?;
            let before = self.search.stats().nodes();
            self.scores.add(probe(&mut self.search, &mut self.random, self.watch)?);
            self.watch.spend(self.search.stats().nodes() - before);
        }
        Ok(())
    }
}

/// The logarithm of one probe's score, if it reaches a solution.
fn probe(search: &mut impl Tree, random: &mut Random, watch: &Watch) -> Result<Option<f64>, Stop> {
    search.rewind();
    let (mut score, mut depth) = (0.0, 0_u64);
    loop {
        // In a huge problem, even one probe takes long.
        depth += 1;
        if depth.is_multiple_of(NODES_PER_LOOK) {
            watch.check()?;
        }
        match search.run_to_branch() {
            0 => return Ok(None),
            1 => return Ok(Some(score)),
            ways => score += search.commit_at_random(ways, random).log10(),
        }
    }
}

/// Sums over the probes' scores, which are kept in units of the largest.
#[derive(Default)]
struct Scores {
    probes: f64,
    survivors: f64,
    log10_unit: f64,
    sum: f64,
    sum_of_squares: f64,
    /// The same two sums, over the survivors' logarithms.
    log_sum: f64,
    log_sum_of_squares: f64,
}

impl Scores {
    fn add(&mut self, log10_score: Option<f64>) {
        self.probes += 1.0;
        let Some(log10) = log10_score else { return };
        if log10 > self.log10_unit {
            let shrink = 10_f64.powf(self.log10_unit - log10);
            self.sum *= shrink;
            self.sum_of_squares *= shrink * shrink;
            self.log10_unit = log10;
        }
        let score = 10_f64.powf(log10 - self.log10_unit);
        self.survivors += 1.0;
        self.sum += score;
        self.sum_of_squares += score * score;
        self.log_sum += log10;
        self.log_sum_of_squares += log10 * log10;
    }

    fn is_reliable(&self) -> bool {
        self.sum * self.sum > MIN_EFFECTIVE_PROBES * self.sum_of_squares
    }

    /// Half the 95% interval, as a share of the mean.
    fn margin(&self) -> f64 {
        1.96 * (self.sum_of_squares / (self.sum * self.sum) - 1.0 / self.probes).max(0.0).sqrt()
    }

    fn is_enough(&self) -> bool {
        self.survivors >= 2_000.0 && self.is_reliable() && self.margin() <= MARGIN
    }

    /// The logarithms of the low end, the mean and the high end.
    fn interval(&self) -> [f64; 3] {
        if self.survivors == 0.0 {
            return [f64::NEG_INFINITY, f64::NEG_INFINITY, f64::INFINITY];
        }
        let mean = self.log10_unit + (self.sum / self.probes).log10();
        if self.is_reliable() {
            return [
                mean + (1.0 - self.margin()).log10(),
                mean,
                mean + (1.0 + self.margin()).log10(),
            ];
        }
        // Whatever the scores are like, their mean passes 40 times the count at
        // most one time in 40 (Markov). Nothing bounds the rare, huge scores that
        // were missed, so take the scores as log-normal and allow the same factor.
        let slack = 40_f64.log10();
        let log_mean = self.log_sum / self.survivors;
        let log_variance = self.log_sum_of_squares / self.survivors - log_mean * log_mean;
        let modelled = (self.survivors / self.probes).log10()
            + log_mean
            + log_variance * std::f64::consts::LN_10 / 2.0;
        let high = if self.survivors < 10.0 { f64::INFINITY } else { mean.max(modelled) + slack };
        [mean - slack, mean, high]
    }
}
