//! Counting solutions: the one search, with an observer that adds them up.

mod bit_sets;
mod cache;
mod counter;
mod estimate;
mod handover;
mod job;
mod key;
mod memo;
mod options;
mod runs;
mod sample;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use estimate::estimate;
pub(crate) use job::Job;
pub use options::CountOptions;
pub(crate) use sample::sample;

use super::engine::{Engine, Learning};
use super::links::Links;
use super::multiplicity::AlgorithmM;
use super::problem::Problem;
use super::search::AlgorithmX;
use super::tree::Tree;
use crate::{Count, Stop};
use cache::Cache;
use counter::{Counter, Enumerator};
use handover::Handover;
use memo::Memo;

impl Problem {
    /// Counts the solutions.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::cover::Problem;
    ///
    /// // Equal options count separately.
    /// let problem: Problem = "a b c\n a\n b c\n b c\n a".parse()?;
    /// assert_eq!(problem.count(&CountOptions::new()).exact(), Some(4));
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn count(&self, options: &CountOptions) -> Count {
        let options = &options.started();
        let alone = options.engine != Engine::Dlx || options.learning == Learning::AtOnce;
        if options.solutions_to_visit(0, alone) > 0 {
            let search =
                self.solutions().with_engine(options.engine).with_learning(options.learning);
            let mut search =
                search.with_threads(options.threads).with_limits(options.limits.clone());
            let mut found: u64 = 0;
            while !options.is_enough(found) && search.next().is_some() {
                found += 1;
            }
            return options.visited(found, search.stop(), search.stats());
        }
        let job = Job::new(options);
        if self.has_multiplicities() {
            count_tree(AlgorithmM::new(self), &job);
        } else {
            count(self.to_links(), &job);
        }
        job.finish()
    }
}

/// Adds to `job` the solutions of a matrix.
pub(crate) fn count(matrix: Links, job: &Job<'_>) {
    let mut root = AlgorithmX::default();
    root.load(matrix);
    count_tree(root, job);
}

fn count_tree(mut root: impl Tree, job: &Job<'_>) {
    let options = job.options;
    let paths = if options.threads == 1 && options.shard.count == 1 {
        // Filling the links of a huge problem may have used the time up.
        job.watch.check().map(|()| vec![split::Path::new()])
    } else {
        split::split(&mut root, options.shard.count, &job.watch)
    };
    let paths = match paths {
        Ok(paths) => options.shard.deal(paths),
        Err(stop) => return job.note_outcome(Err(stop), root.stats()),
    };
    let cache = (!options.enumerate).then(|| Cache::new(options.cache_bytes, options.threads));
    job.share(&paths, |mine| {
        let mut search = root.clone();
        if job.expects_dead_ends {
            search.weigh_dead_ends();
        }
        let share = 1.0 / paths.len() as f64;
        match &cache {
            Some(cache) => count_paths(&mut search, mine, Memo::new(cache, ()), share, job),
            None => count_paths(&mut search, mine, Enumerator::default(), share, job),
        }
    });
}

/// Counts below each path, which is `share` of the whole job.
fn count_paths<'a>(
    search: &mut impl Tree,
    mut paths: impl Iterator<Item = &'a split::Path>,
    counter: impl Counter,
    share: f64,
    job: &Job<'_>,
) {
    let before = search.stats();
    let mut handover = Handover::new(counter, before.nodes());
    let mut going: Result<(), Stop> = Ok(());
    let outcome = paths.try_for_each(|path| {
        going?;
        split::follow(search, path);
        let mut reported = 0.0;
        loop {
            let finished = handover.run_until_next_look(search, &job.watch);
            let progress = if finished { 1.0 } else { search.progress(path.len()) };
            going = job.report(&handover.counter.take(), share * (progress - reported));
            reported = progress;
            if finished {
                return Ok(());
            }
            going?;
        }
    });
    let mut stats = search.stats().since(before);
    stats += handover.stats;
    job.note_outcome(outcome, stats);
}
