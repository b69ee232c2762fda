//! An estimated number of solutions.

use crate::Stop;
use std::fmt;

/// An estimated number of solutions, with a 95% interval. It prints as
/// `~6.7e21 ±3%`, or with its interval where that is too wide for a margin.
///
/// Totals can pass a float's range, so all three are base-10 logarithms. That
/// of zero is minus infinity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(crate) log10: f64,
    pub(crate) log10_low: f64,
    pub(crate) log10_high: f64,
    /// The count, if the search ended before any sampling was needed.
    pub(crate) exact: Option<u64>,
    pub(crate) reliable: bool,
    pub(crate) stop: Option<Stop>,
}

impl Estimate {
    pub(crate) fn exactly(count: u64) -> Self {
        let log10 = (count as f64).log10();
        let (log10_low, log10_high) = (log10, log10);
        Self { log10, log10_low, log10_high, exact: Some(count), reliable: true, stop: None }
    }

    /// Cuts a rough estimate back to a logarithm that the count is known not to pass.
    /// A reliable one is only a few percent wide, and stays centred on its mean.
    pub(crate) fn at_most(mut self, ceiling: f64) -> Self {
        if !self.reliable {
            for log10 in [&mut self.log10_low, &mut self.log10, &mut self.log10_high] {
                *log10 = log10.min(ceiling);
            }
        }
        self
    }

    /// The logarithm of the estimate.
    pub fn log10(&self) -> f64 {
        self.log10
    }

    /// The logarithms of the interval's two ends.
    pub fn log10_interval(&self) -> (f64, f64) {
        (self.log10_low, self.log10_high)
    }

    /// False if too few probes reached a solution for the usual statistics to
    /// hold. The interval is then very wide, and its upper end is rough.
    pub fn is_reliable(&self) -> bool {
        self.reliable
    }

    /// What cut the sampling short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

/// A number given by its logarithm, to two figures.
fn scientific(log10: f64) -> String {
    if log10 == f64::NEG_INFINITY {
        return "0".into();
    }
    let exponent = (log10 - 0.995_f64.log10()).floor();
    format!("{:.1}e{exponent}", 10_f64.powf(log10 - exponent))
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.exact {
            return write!(f, "{count}");
        }
        write!(f, "~{}", scientific(self.log10))?;
        if self.reliable {
            let margin = 10_f64.powf(self.log10_high - self.log10) - 1.0;
            write!(f, " ±{:.0}%", (100.0 * margin).ceil())
        } else {
            write!(f, " ({} to {})", scientific(self.log10_low), scientific(self.log10_high))
        }
    }
}
