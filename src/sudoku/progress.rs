//! Telling the caller how far long work has come.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

type Report = Box<dyn Fn(f64) + Send + Sync>;

/// A search never goes on after a panic in the closure, so it is unwind safe.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<AssertUnwindSafe<Report>>>);

impl Progress {
    pub fn new(report: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(AssertUnwindSafe(Box::new(report)))))
    }

    /// `share` is from 0 to 1.
    pub fn report(&self, share: f64) {
        self.0.iter().for_each(|report| (report.0)(share));
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}
