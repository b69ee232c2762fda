//! Timeouts and Ctrl-C.

use crate::bad_input;
use pyo3::exceptions::{PyInterruptedError, PyTimeoutError};
use pyo3::prelude::*;
use quadrille::{Count, CountOptions, Stop};
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Looking for signals takes the interpreter's lock, so it is not done more often than this.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    /// `None` on the threads that the library starts, which Python does not know.
    static NEXT_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal handler raised, while the search that it stops winds up.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Runs Python's signal handlers if that is due, and says whether one raised an exception.
fn is_interrupted() -> bool {
    if NEXT_LOOK.get().is_none_or(|due| Instant::now() < due) {
        return false;
    }
    let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
    NEXT_LOOK.set(Some(Instant::now() + BETWEEN_LOOKS));
    raised.map(|error| RAISED.set(Some(error))).is_some()
}

/// The exception for work that was cut short.
pub fn stopped(stop: Stop) -> PyErr {
    match stop {
        Stop::Timeout => PyTimeoutError::new_err(stop.to_string()),
        _ => PyInterruptedError::new_err(stop.to_string()),
    }
}

/// Fails if there was a stop.
pub fn finished(stop: Option<Stop>) -> PyResult<()> {
    stop.map_or(Ok(()), |stop| Err(stopped(stop)))
}

/// The digits of a count that is exact, or that reached the limit that was asked for.
pub fn digits_of(count: &Count) -> PyResult<String> {
    finished(count.stop().filter(|&stop| stop != Stop::Limit))?;
    Ok(count.digits())
}

/// The limits of one Python call, which all its threads share. The clock runs from the start.
#[pyclass(frozen, module = "quadrille._native")]
pub struct Limits {
    limits: quadrille::Limits,
    cancelled: Arc<AtomicBool>,
}

#[pymethods]
impl Limits {
    #[new]
    fn new(seconds: f64) -> PyResult<Self> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(bad_input(format!("timeout: {seconds} is not a number of seconds")));
        }
        let timeout = Duration::try_from_secs_f64(seconds).ok();
        let cancelled = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&cancelled);
        let limits =
            quadrille::Limits::new().with_poll(move || flag.load(Relaxed) || is_interrupted());
        Ok(Self {
            limits: timeout.into_iter().fold(limits, quadrille::Limits::with_timeout).started(),
            cancelled,
        })
    }

    /// Stops the work on every thread.
    fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

impl Limits {
    pub fn for_library(&self) -> quadrille::Limits {
        self.limits.clone()
    }

    pub fn for_count(&self, limit: Option<u64>) -> CountOptions {
        let options = CountOptions::new().with_limits(self.for_library());
        limit.into_iter().fold(options, CountOptions::with_limit)
    }

    /// For loops over steps that are too short to look at the limits themselves.
    pub fn check(&self) -> PyResult<()> {
        self.limits.check().map_err(stopped)
    }

    /// Does `work` without the interpreter's lock. What a signal handler raises meanwhile,
    /// such as `KeyboardInterrupt`, takes the place of its result.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> PyResult<T> + Send,
    ) -> PyResult<T> {
        // A loop in C, such as `list`, runs no handlers between one short call and the next.
        py.check_signals()?;
        NEXT_LOOK.set(Some(Instant::now() + BETWEEN_LOOKS));
        let result = py.detach(|| self.check().and_then(|()| work()));
        RAISED.take().map_or(result, Err)
    }
}
