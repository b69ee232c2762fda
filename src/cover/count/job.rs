//! One count in progress: its running total, its limits, and the threads that
//! share its pieces.

use super::options::CountOptions;
use crate::count::{Count, Tally};
use crate::limits::Watch;
use crate::{Stats, Stop};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How often a thread that is waiting for the others looks at the limits.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub(crate) struct Job<'a> {
    pub options: &'a CountOptions,
    pub watch: Watch,
    /// Whether to steer by dead ends. That costs the cache most of its hits, since
    /// they need items to be taken in the same order everywhere.
    pub expects_dead_ends: bool,
    totals: Mutex<Totals>,
}

#[derive(Default)]
struct Totals {
    tally: Tally,
    /// Solutions seen by a first look, which `tally` will count again.
    floor: u64,
    stats: Stats,
    progress: f64,
    stop: Option<Stop>,
}

impl<'a> Job<'a> {
    pub fn new(options: &'a CountOptions) -> Self {
        Self {
            options,
            watch: options.limits.start(),
            expects_dead_ends: false,
            totals: Mutex::default(),
        }
    }

    fn totals(&self) -> MutexGuard<'_, Totals> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds solutions to the total, and `progress` to the share of work done.
    /// An error says that the count is over.
    pub fn report(&self, solutions: &Tally, progress: f64) -> Result<(), Stop> {
        let mut totals = self.totals();
        totals.tally += solutions;
        totals.progress += progress;
        let done = totals.progress.clamp(0.0, 1.0);
        let enough = self.options.limit.is_some_and(|limit| totals.tally.reaches(limit));
        let (tally, stats) = (totals.tally.clone(), totals.stats);
        drop(totals);
        if let Some(report) = &self.options.progress {
            report(done, &Count { tally, stop: Some(Stop::Limit), stats, part: None });
        }
        if enough { Err(Stop::Limit) } else { self.watch.check() }
    }

    /// Raises the lower bound that is given if the count is cut short.
    pub fn know_at_least(&self, solutions: u64) {
        self.totals().floor = solutions;
    }

    /// Notes that work was left undone, if `outcome` says so.
    pub fn note_outcome(&self, outcome: Result<(), Stop>, stats: Stats) {
        let mut totals = self.totals();
        totals.stats += stats;
        totals.stop = totals.stop.or(outcome.err());
    }

    /// What has cut the work short so far.
    pub fn stop(&self) -> Option<Stop> {
        self.totals().stop
    }

    /// Runs `worker` on each thread. Together they draw every piece once.
    pub fn share<T: Sync>(
        &self,
        pieces: &[T],
        worker: impl Fn(&mut dyn Iterator<Item = &T>) + Sync,
    ) {
        self.share_among(usize::MAX, pieces, worker);
    }

    /// The same, on `most` threads at the most.
    pub fn share_among<T: Sync>(
        &self,
        most: usize,
        pieces: &[T],
        worker: impl Fn(&mut dyn Iterator<Item = &T>) + Sync,
    ) {
        let next = AtomicUsize::new(0);
        let draw = || pieces.get(next.fetch_add(1, Ordering::Relaxed));
        let work = || worker(&mut std::iter::from_fn(draw));
        let threads = self.options.threads.min(most).min(pieces.len());
        if threads <= 1 {
            return work();
        }
        std::thread::scope(|scope| {
            // Nothing is sent. The channel closes when the last of the others has ended.
            let (working, others) = channel::<()>();
            for working in vec![working; threads - 1] {
                // If the system has no more threads to give, fewer will do.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    work();
                    drop(working);
                });
            }
            work();
            // The caller's thread may be the only one that can hear Ctrl-C, as in Python.
            while others.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                let _ = self.watch.check();
            }
        });
    }

    pub fn finish(self) -> Count {
        let Totals { tally, floor, stats, stop, .. } = std::mem::take(&mut *self.totals());
        let tally = if stop.is_none() || tally.reaches(floor) { tally } else { floor.into() };
        let part = self.options.part(if self.options.enumerate { "enumerate" } else { "split" });
        // Cutting the total back to the limit keeps it the same for any method
        // and any number of threads.
        match self.options.limit.filter(|&limit| tally.reaches(limit)) {
            Some(limit) => Count { tally: limit.into(), stop: Some(Stop::Limit), stats, part },
            None => Count { tally, stop, stats, part },
        }
    }
}
