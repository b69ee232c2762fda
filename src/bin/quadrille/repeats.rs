//! Remembers the puzzles of a run, to find those that repeat an earlier one.

use super::output::Output;
use super::puzzle::{Batch, place};
use quadrille::collection::{Duplicates, Fingerprint, Likeness};
use quadrille::report;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

/// Where a puzzle stood.
#[derive(Clone)]
struct Origin {
    source: Arc<str>,
    line: u64,
    id: Option<Box<str>>,
}

/// How a puzzle repeats an earlier one, and which.
pub struct Repeat {
    likeness: Likeness,
    earlier: Origin,
}

impl Repeat {
    pub fn report(&self) -> report::Repeat {
        let Origin { source, line, id } = &self.earlier;
        report::Repeat::new(self.likeness, source, *line, id.as_deref())
    }
}

impl fmt::Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Origin { source, line, id } = &self.earlier;
        write!(f, "{} {}", self.likeness, place(source, *line, id.as_deref()))
    }
}

#[derive(Default)]
pub struct Repeats(Mutex<Duplicates<Origin>>);

impl Repeats {
    /// What each readable puzzle of the batch repeats. One with no fingerprint is passed over.
    pub fn find(
        &self,
        batch: &Batch,
        fingerprints: Vec<Option<Fingerprint>>,
        out: &Output<'_>,
    ) -> Vec<Option<Repeat>> {
        out.in_order(|| {
            let mut seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let puzzles = batch.records.iter().flatten().zip(fingerprints);
            let found = puzzles.map(|(record, fingerprint)| {
                let source = Arc::clone(&batch.source);
                let origin = Origin { source, line: record.line(), id: record.id().map(Box::from) };
                let (likeness, earlier) = seen.add(fingerprint?, origin)?;
                Some(Repeat { likeness, earlier: earlier.clone() })
            });
            found.collect()
        })
    }
}
