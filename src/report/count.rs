//! The records of counts and estimates.

use super::{ProblemReport, PuzzleReport};
use crate::{Count, Estimate};
use serde::Serialize;

/// Counts are strings, since they outgrow the numbers of most JSON readers.
#[derive(Serialize)]
struct Counted {
    count: String,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<String>,
}

impl Counted {
    fn new(count: &Count) -> Self {
        let at_least = count.stop().map(|_| count.digits());
        Self { count: count.to_string(), exact: at_least.is_none(), at_least }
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
        self.with(Counted::new(count))
    }

    /// What `count --estimate` gives.
    pub fn estimated(self, estimate: &Estimate) -> impl Serialize {
        self.with(Estimated::new(estimate))
    }
}

impl ProblemReport<'_> {
    /// What `cover --count` gives.
    pub fn counted(self, count: &Count) -> impl Serialize {
        self.with(Counted::new(count))
    }

    /// What `cover --estimate` gives.
    pub fn estimated(self, estimate: &Estimate) -> impl Serialize {
        self.with(Estimated::new(estimate))
    }
}
