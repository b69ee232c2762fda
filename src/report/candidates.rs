//! The record that `candidates` gives.

use super::puzzle::PuzzleReport;
use crate::audit::TrueCandidates;
use serde::Serialize;

impl PuzzleReport<'_> {
    /// What `candidates` gives.
    pub fn candidates(self, found: &TrueCandidates) -> impl Serialize {
        #[derive(Serialize)]
        struct Candidates {
            verdict: &'static str,
            candidates: Option<String>,
            cells: Option<Vec<Vec<u8>>>,
            unsettled: Vec<String>,
        }
        let (grid, has_any) = (found.puzzle(), !found.is_empty());
        let cells = (0..grid.digits().len()).map(|cell| found.digits(grid.cell(cell)));
        self.with(Candidates {
            verdict: found.verdict_word(),
            candidates: has_any.then(|| self.candidates_line(found)),
            cells: has_any.then(|| cells.collect()),
            unsettled: self.names(&found.unsettled()),
        })
    }

    /// A character for each digit of each cell: its symbol if it is a true candidate,
    /// a dot if it is not, and `?` if that is not settled.
    pub fn candidates_line(self, found: &TrueCandidates) -> String {
        let (grid, symbols) = (found.puzzle(), self.record.symbols());
        let place = |cell: usize, digit: u8| match found.holds(grid.candidate(cell, digit)) {
            Some(true) => symbols.symbol(digit).unwrap_or('?'),
            Some(false) => '.',
            None => '?',
        };
        let places = |cell: usize| (1..=grid.size() as u8).map(move |digit| place(cell, digit));
        (0..grid.digits().len()).flat_map(places).collect()
    }
}
