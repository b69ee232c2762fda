//! What `count` and `cover --count` share: their flags, and what they print.

use super::args::RunArgs;
use super::output::Output;
use super::status::Status;
use super::{console, interrupt, progress};
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use quadrille::{Count, CountOptions, Estimate, Limits, Shard, Stop};
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const LONG_COUNT: Duration = Duration::from_secs(8);

#[derive(clap::Args, Debug)]
pub struct CountArgs {
    /// Stop at this many solutions
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroU64>,
    /// Estimate by sampling, with a 95% interval
    #[arg(long, group = "random", conflicts_with_all = ["limit", "enumerate", "shard"])]
    pub estimate: bool,
    /// The same seed gives the same random choices [default: 0 for --estimate]
    #[arg(long, requires = "random")]
    pub seed: Option<u64>,
    /// Count only part I of N; the N results add up to the total
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Visit each solution: no cache and no band join
    #[arg(long)]
    pub enumerate: bool,
    /// The most memory for the cache of subproblems, such as 500M or 4G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = parse_size)]
    cache: usize,
}

fn parse_size(text: &str) -> Result<usize> {
    let text = text.to_ascii_uppercase();
    let text = text.trim_end_matches('B');
    let units = [("K", 1e3), ("M", 1e6), ("G", 1e9), ("T", 1e12), ("", 1.0)];
    let bytes = units
        .iter()
        .find_map(|(suffix, unit)| Some(text.strip_suffix(suffix)?.parse::<f64>().ok()? * unit));
    Ok(bytes.filter(|&bytes| bytes >= 0.0).context("expected a size, such as 500M or 4G")? as usize)
}

/// The parser of `--sample`. A sample is held in memory until it is whole.
pub fn sample_size() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1_000_000)
}

pub fn new_seed() -> u64 {
    RandomState::new().hash_one(())
}

impl CountArgs {
    /// For one thread, with no progress reports. Ctrl-C is a request to stop and report.
    pub fn options(&self, limits: Limits) -> CountOptions {
        let options = CountOptions::new().with_limits(interrupt::heeded_by(limits));
        let options = options.with_enumerate(self.enumerate).with_cache_bytes(self.cache);
        let options = self.shard.into_iter().fold(options, CountOptions::with_shard);
        let options = options.with_seed(self.seed.unwrap_or(0));
        self.limit.into_iter().fold(options, |options, limit| options.with_limit(limit.get()))
    }
}

/// Gives a count all the threads. If it proves long it says so, with an `estimate`.
pub fn for_long_count(
    options: CountOptions,
    run: &RunArgs,
    place: String,
    estimate: impl Fn(&CountOptions) -> Estimate + Send + Sync + 'static,
) -> CountOptions {
    let (started, warned) = (Instant::now(), AtomicBool::new(false));
    let needs_forecast = run.timeout.is_none_or(|timeout| timeout > LONG_COUNT);
    options.with_threads(run.threads()).with_progress(move |share, _| {
        progress::set_share(share);
        let seconds = started.elapsed().as_secs_f64();
        let is_long = seconds > 0.5 && share < 1.0 && seconds / share > LONG_COUNT.as_secs_f64();
        if is_long && needs_forecast && !warned.swap(true, Relaxed) {
            let limits = Limits::new().with_timeout(Duration::from_millis(300));
            console::say(&format!(
                "{place}: this count may take long; {}. Ctrl-C prints the lower bound reached",
                forecast(&estimate(&CountOptions::new().with_limits(limits)))
            ));
        }
    })
}

/// What a quick estimate says of a count.
fn forecast(estimate: &Estimate) -> String {
    if estimate.is_reliable() {
        format!("the estimate is {estimate}")
    } else if estimate.log10() > estimate.log10_interval().0 {
        format!("a rough estimate is {estimate}")
    } else {
        // The figure is only how many solutions a short search happened to see.
        "a quick sample gave no estimate".into()
    }
}

/// A count or an estimate, ready to print.
pub enum Answer {
    Counted(Count),
    Estimated(Estimate),
}

impl Answer {
    /// Sets the exit code, and returns any warning that goes with the answer.
    pub fn settle(&self, out: &mut Output<'_>) -> Option<&'static str> {
        let (stop, doubtful) = match self {
            Self::Counted(count) => {
                out.stats += count.stats();
                (count.stop(), false)
            }
            Self::Estimated(estimate) => (estimate.stop(), !estimate.is_reliable()),
        };
        if stop == Some(Stop::Timeout) {
            out.worsen(Status::Undecided);
        }
        match (self, stop) {
            _ if doubtful => {
                Some("warning: few probes reached a solution, so the estimate is rough")
            }
            (Self::Counted(_), Some(Stop::Timeout)) => {
                Some("time ran out; the count is a lower bound")
            }
            (Self::Estimated(_), Some(Stop::Timeout)) => {
                Some("time ran out; the interval is wider than usual")
            }
            _ => None,
        }
    }
}

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Counted(count) => count.fmt(f),
            Self::Estimated(estimate) => estimate.fmt(f),
        }
    }
}
