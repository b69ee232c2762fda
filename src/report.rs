//! Results as records: the JSON and CSV that the command prints, for any front end to give.
//!
//! A record is anything that serde can serialise. `docs/commands.md` lists the fields.
//!
//! ```
//! use quadrille::format::Reader;
//! use quadrille::report::{PuzzleReport, json_line};
//! use quadrille::sudoku::Solver;
//!
//! let record = Reader::new("1...243......1.2".as_bytes()).next().unwrap()?;
//! let verdict = Solver::new().check(record.grid());
//! let line = json_line(&PuzzleReport::new("book.txt", &record).solved(&verdict));
//! assert!(line.ends_with(r#""solution":"1324243142133142","verdict":"unique"}"#));
//! # Ok::<(), quadrille::ReadError>(())
//! ```

mod audit;
mod candidates;
mod count;
mod duplicates;
mod joined;
mod merge;
mod odds;
mod position;
mod problem;
mod puzzle;
mod steps;
mod table;

pub use duplicates::Repeat;
pub use merge::Merger;
pub use position::with_position;
pub use problem::ProblemReport;
pub use puzzle::PuzzleReport;
pub use steps::with_wrong_entries;
pub use table::Table;

use crate::ReadError;
use crate::text::printable;
use serde::Serialize;

/// A record as one line of JSON. Characters that a terminal would obey are escaped.
///
/// # Panics
/// If JSON cannot hold the record. It can hold all those of this module.
pub fn json_line(record: &impl Serialize) -> String {
    let text = serde_json::to_string(record).expect("the record suits JSON");
    if text.bytes().all(|byte| byte < 0x7f) {
        return text;
    }
    let escape = |c: char| match printable(&c.to_string()) {
        shown if shown.starts_with(c) => shown,
        _ => format!("\\u{:04x}", u32::from(c)),
    };
    text.chars().map(escape).collect()
}

/// The record that stands in for a puzzle or problem that could not be read.
pub fn unreadable<'a>(source: &'a str, error: &'a ReadError) -> impl Serialize {
    #[derive(Serialize)]
    struct Unreadable<'a> {
        source: &'a str,
        line: Option<u64>,
        column: Option<usize>,
        id: Option<&'a str>,
        verdict: &'static str,
        error: &'a str,
    }
    let (line, column, id) = (error.line(), error.column(), error.id());
    Unreadable { source, line, column, id, verdict: "error", error: error.cause() }
}
