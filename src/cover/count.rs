//! Counting solutions: the one search, with an observer that adds them up.

mod cache;
mod counter;
mod estimate;
mod key;
mod memo;
mod runs;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use estimate::estimate;

use super::links::Links;
use super::problem::Problem;
use super::restarts::NODES_PER_LOOK;
use super::search::{AlgorithmX, Pause};
use crate::count::Job;
use crate::{Count, CountOptions, Stop};
use cache::Cache;
use counter::{Counter, Enumerator};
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
        let job = Job::new(options);
        count(|links| self.encode(links), &job);
        job.finish()
    }
}

/// Adds to `job` the solutions of the matrix that `build` makes.
pub(crate) fn count(build: impl FnOnce(&mut Links), job: &Job<'_>) {
    let mut root = AlgorithmX::default();
    root.load(build);
    let options = job.options;
    let paths = if options.threads == 1 && options.shard.count == 1 {
        vec![split::Path::new()]
    } else {
        options.shard.deal(split::split(&mut root, options.shard.count))
    };
    let cache = (!options.enumerate).then(|| Cache::new(options.cache_bytes, options.threads));
    job.share(&paths, |mine| {
        let mut search = root.clone();
        if job.expects_dead_ends {
            search.learn_from_dead_ends();
        }
        let share = 1.0 / paths.len() as f64;
        let outcome = match &cache {
            Some(cache) => count_paths(&mut search, mine, &mut Memo::new(cache), share, job),
            None => count_paths(&mut search, mine, &mut Enumerator::default(), share, job),
        };
        job.note_outcome(outcome, search.stats().since(root.stats()));
    });
}

/// Counts below each path, which is `share` of the whole job.
fn count_paths(
    search: &mut AlgorithmX,
    paths: &mut dyn Iterator<Item = &split::Path>,
    counter: &mut impl Counter,
    share: f64,
    job: &Job<'_>,
) -> Result<(), Stop> {
    let mut going: Result<(), Stop> = Ok(());
    for path in paths {
        going?;
        split::follow(search, path);
        let mut reported = 0.0;
        loop {
            let before = search.stats().nodes();
            let nodes = job.watch.nodes_left().min(16 * NODES_PER_LOOK);
            let finished = search.run(nodes, counter) == Pause::Finished;
            job.watch.spend(search.stats().nodes() - before);
            let progress = if finished { 1.0 } else { search.progress(path.len()) };
            going = job.report(&counter.take(), share * (progress - reported));
            reported = progress;
            if finished {
                break;
            }
            going?;
        }
    }
    Ok(())
}
