//! Writing a puzzle so that it reads back whole, with no flags.

use super::addition::RULES_LABEL;
use super::layout::Layout;
use super::programs::iss;
use super::reader::only_record;
use super::record::Record;
use crate::sudoku::{Grid, Rules};

impl Record {
    /// The puzzle as lines of text that read back as the same puzzle, in the same symbols. If
    /// its digits alone would not, a grid gets a line of rules above it. One line, or a
    /// puzzle with cages or other marks, is then a constraint string.
    ///
    /// ```
    /// use quadrille::format::{Layout, Reader};
    ///
    /// let record = Reader::new(".Shape~4x4.AntiKing.~R1C1_3".as_bytes()).next().unwrap()?;
    /// let text = record.text(Layout::Rows(None));
    /// assert_eq!(text, "rules: .Shape~4x4.AntiKing\n3...\n....\n....\n....\n");
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn text(&self, layout: Layout) -> String {
        let (grid, digits) = (&self.grid, layout.text(&self.grid, &self.symbols));
        if self.is_told_by_digits(layout) {
            return digits;
        }
        if layout != Layout::Line && grid.rules().constraints().is_empty() {
            let rules = iss::with_symbols(&Grid::empty(grid.rules().clone()), &self.symbols);
            let text = format!("{RULES_LABEL}{rules}\n{digits}");
            if self.is_written_as(&text) {
                return text;
            }
        }
        iss::with_symbols(grid, &self.symbols) + "\n"
    }

    /// Whether its digits alone, in this layout, read back as the same puzzle.
    #[inline]
    pub fn is_told_by_digits(&self, layout: Layout) -> bool {
        let (grid, rules) = (&self.grid, self.grid.rules());
        let is_usual = self.symbols.own.is_none()
            && !grid.has_marks()
            && (rules.is_classic_9x9()
                || (grid.size() <= 6 && Rules::new(grid.size()).as_ref() == Ok(rules)));
        is_usual || (rules.is_classic() && self.is_written_as(&layout.text(grid, &self.symbols)))
    }

    fn is_written_as(&self, text: &str) -> bool {
        only_record(text).is_ok_and(|read| {
            let is_alike = |digit| read.symbols.symbol(digit) == self.symbols.symbol(digit);
            read.grid == self.grid && (1..=self.grid.size() as u8).all(is_alike)
        })
    }
}
