//! Writing a puzzle as a link to a site where it can be played.

use super::programs::{fpuzzles, iss};
use super::reader::only_record;
use super::record::Record;
use crate::sudoku::{Error, Solver, Verdict};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'~').remove(b'_').remove(b'-');

/// A site that takes a whole puzzle in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Site {
    /// f-puzzles, where setters edit.
    FPuzzles,
    /// SudokuPad, where most variants are played.
    SudokuPad,
    /// Interactive Sudoku Solver. Its links have no place for a title, a key or words.
    Iss,
}

impl Site {
    /// Every site.
    pub const ALL: [Self; 3] = [Self::FPuzzles, Self::SudokuPad, Self::Iss];

    /// Its name as a `--format`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FPuzzles => "f-puzzles",
            Self::SudokuPad => "sudokupad",
            Self::Iss => "iss",
        }
    }
}

impl Record {
    /// A link to the puzzle, with its ID as the title, its answer key, and its rules in
    /// plain sentences. If the site cannot hold a rule, the error names it.
    ///
    /// ```
    /// use quadrille::format::{Reader, Site};
    ///
    /// let record = Reader::new("Monday .Shape~4x4.V~R1C1~R1C2".as_bytes()).next().unwrap()?;
    /// let link = record.link(Site::SudokuPad)?;
    /// let again = Reader::new(link.as_bytes()).next().unwrap()?;
    /// assert_eq!((again.id(), again.grid()), (Some("Monday"), record.grid()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn link(&self, site: Site) -> Result<String, Error> {
        let link = match site {
            Site::FPuzzles => format!("https://f-puzzles.com/?load={}", self.packed()?),
            // A `//` in a path may be collapsed on the way.
            Site::SudokuPad => format!(
                "https://sudokupad.app/fpuzzles{}",
                utf8_percent_encode(&self.packed()?, ESCAPED)
            ),
            Site::Iss => {
                let string = iss::portable(&self.grid).map_err(Error)?;
                let query = utf8_percent_encode(&string, ESCAPED);
                format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={query}")
            }
        };
        read_back(&link).and(Ok(link))
    }

    /// The same, but a puzzle with no key gets its solution as one, if it has just one. So the
    /// site can check a player's grid.
    pub fn link_with_answer(&self, site: Site, solver: &mut Solver) -> Result<String, Error> {
        let wants_key = site != Site::Iss && self.key().is_none();
        match wants_key.then(|| solver.check(&self.grid)) {
            Some(Verdict::Unique(solution)) => self.clone().with_key(solution).link(site),
            _ => self.link(site),
        }
    }

    fn packed(&self) -> Result<String, Error> {
        let mut json = Value::from(fpuzzles::write(self).map_err(Error)?);
        // The sentences are for the marks as the site has them, such as a window as a region.
        let as_held = read_back(&json.to_string())?.grid;
        json["ruleset"] = fpuzzles::sentences(&as_held).join("\n").into();
        let data = lz_str::compress_to_base64(&json.to_string());
        // The crate pads one more than the sites' own library does.
        Ok(data[..data.len() / 4 * 4].into())
    }
}

fn read_back(text: &str) -> Result<Record, Error> {
    only_record(text)
        .map_err(|error| Error(format!("no link can hold this puzzle: {}", error.cause())))
}
