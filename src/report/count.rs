//! The records of counts and estimates.

use super::problem::ProblemReport;
use super::puzzle::PuzzleReport;
use crate::cover::Problem;
use crate::{Count, Estimate};
use serde::Serialize;
use std::hash::Hasher;

/// Counts are strings, since they outgrow the numbers of most JSON readers.
#[derive(Serialize)]
struct Counted {
    count: String,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<String>,
    #[serde(flatten)]
    part: Option<Sharded>,
}

/// What a [`Merger`](super::Merger) needs to know that shards belong together.
#[derive(Serialize)]
struct Sharded {
    shard: String,
    fingerprint: String,
    method: String,
}

/// A hash that is the same on every machine.
fn fingerprint(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

impl Counted {
    /// `problem` gives a text that tells the problem from any other.
    fn new(count: &Count, problem: impl FnOnce() -> String) -> Self {
        let at_least = count.stop().map(|_| count.digits());
        let part = count.part.map(|part| Sharded {
            shard: part.shard.to_string(),
            fingerprint: fingerprint(&problem()),
            method: format!("{} {}", env!("CARGO_PKG_VERSION"), part.method),
        });
        Self { count: count.to_string(), exact: at_least.is_none(), at_least, part }
    }
}

/// What is past a float's range becomes null, as JSON has no infinity.
#[derive(Serialize)]
struct Estimated {
    estimate: f64,
    low: f64,
    high: f64,
    log10: f64,
    log10_low: f64,
    log10_high: f64,
    exact: bool,
    reliable: bool,
}

impl Estimated {
    fn new(estimate: &Estimate) -> Self {
        let number = |log10: f64| estimate.exact.map_or(10_f64.powf(log10), |count| count as f64);
        let (log10, (log10_low, log10_high)) = (estimate.log10(), estimate.log10_interval());
        Self {
            estimate: number(log10),
            low: number(log10_low),
            high: number(log10_high),
            log10,
            log10_low,
            log10_high,
            exact: estimate.exact.is_some(),
            reliable: estimate.is_reliable(),
        }
    }
}

impl PuzzleReport<'_> {
    /// What `count` gives.
    pub fn counted(self, count: &Count) -> impl Serialize {
        // The matrix holds all the givens and rules. The boxes decide on a band join.
        let grid = self.record.grid();
        self.with(Counted::new(count, || {
            format!("{:?}\n{}", grid.rules().box_shape(), grid.to_problem())
        }))
    }

    /// What `count --estimate` gives.
    pub fn estimated(self, estimate: &Estimate) -> impl Serialize {
        self.with(Estimated::new(estimate))
    }
}

impl ProblemReport<'_> {
    /// What `cover --count` gives.
    pub fn counted(self, problem: &Problem, count: &Count) -> impl Serialize {
        self.with(Counted::new(count, || problem.to_string()))
    }

    /// What `cover --count` gives if it is cut short before the problem has been read.
    pub fn uncounted(self) -> impl Serialize {
        self.with(Counted {
            count: "0+".into(),
            exact: false,
            at_least: Some("0".into()),
            part: None,
        })
    }

    /// What `cover --estimate` gives.
    pub fn estimated(self, estimate: &Estimate) -> impl Serialize {
        self.with(Estimated::new(estimate))
    }
}
