//! Counting solutions: the one search, with an observer that adds them up.

use super::hunt::NODES_PER_LOOK;
use super::links::Links;
use super::memo::{Cache, Memo};
use super::observer::Observer;
use super::problem::Problem;
use super::search::{Dance, Pause};
use super::split;
use crate::count::{Job, Tally};
use crate::{Count, CountOptions, Stop};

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

/// An observer that counts.
pub(super) trait Counter: Observer {
    /// The solutions counted since the last call.
    fn take(&mut self) -> Tally;
}

/// Counts one solution at a time.
#[derive(Default)]
pub(super) struct Enumerator(pub u64);

impl Observer for Enumerator {
    #[inline(always)]
    fn solved(&mut self, _: &Links) -> bool {
        self.0 += 1;
        false
    }
}

impl Counter for Enumerator {
    fn take(&mut self) -> Tally {
        std::mem::take(&mut self.0).into()
    }
}

/// Adds to `job` the solutions of the matrix that `build` makes.
pub(crate) fn count(build: impl FnOnce(&mut Links), job: &Job<'_>) {
    let mut root = Dance::default();
    root.load(build);
    let options = job.options;
    let paths = if options.threads == 1 && options.shard.count == 1 {
        vec![split::Path::new()]
    } else {
        options.shard.deal(split::split(&mut root, options.shard.count))
    };
    let cache = (!options.enumerate).then(|| Cache::new(options.cache_bytes, options.threads));
    job.share(&paths, |mine| {
        let mut dance = root.clone();
        let share = 1.0 / paths.len() as f64;
        let outcome = match &cache {
            Some(cache) => count_paths(&mut dance, mine, &mut Memo::new(cache), share, job),
            None => count_paths(&mut dance, mine, &mut Enumerator::default(), share, job),
        };
        job.settle(outcome, dance.stats().since(root.stats()));
    });
}

/// Counts below each path, which is `share` of the whole job.
fn count_paths(
    dance: &mut Dance,
    paths: &mut dyn Iterator<Item = &split::Path>,
    counter: &mut impl Counter,
    share: f64,
    job: &Job<'_>,
) -> Result<(), Stop> {
    let mut going: Result<(), Stop> = Ok(());
    for path in paths {
        going?;
        split::follow(dance, path);
        let mut reported = 0.0;
        loop {
            let before = dance.stats().nodes();
            let nodes = job.watch.nodes_left().min(16 * NODES_PER_LOOK);
            let finished = dance.run(nodes, counter) == Pause::Finished;
            job.watch.spend(dance.stats().nodes() - before);
            let progress = if finished { 1.0 } else { dance.progress(path.len()) };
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
