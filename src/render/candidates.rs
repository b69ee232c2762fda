//! A draft's true candidates, for a terminal and as SVG.

use super::geometry::Geometry;
use super::svg::{figure, label};
use super::terminal::{FAINT, FOUND, Palette};
use crate::audit::TrueCandidates;
use crate::sudoku::{Candidate, Symbols};

const INK: &str = "#1552b0";
const UNSETTLED_INK: &str = "#999";

impl Palette {
    /// Each blank's true candidates. One that is not settled has a question mark.
    pub fn true_candidates(self, found: &TrueCandidates, symbols: &Symbols) -> String {
        self.candidate_grid(found.puzzle(), symbols, &|candidate| {
            let symbol = symbols.symbol(candidate.digit())?;
            match found.holds(candidate) {
                Some(true) => Some(self.paint(FOUND, &format!("{symbol} "))),
                Some(false) => None,
                None => Some(self.paint(FAINT, &format!("{symbol}?"))),
            }
        })
    }
}

impl TrueCandidates {
    /// The puzzle's [`figure`] with these pencilled in. A cell's only digit is large,
    /// and one that is not settled has a question mark.
    pub fn figure(&self, symbols: &Symbols, title: &str) -> String {
        let (puzzle, pencilled) = (self.puzzle(), self.pencilled());
        let geometry = Geometry::of(puzzle);
        let small = |mark: Candidate, ink: &str, text: &str| {
            label(geometry.mark_centre(mark), 0.7 * geometry.mark_size().0, ink, text)
        };
        let mut svg = figure(&puzzle.without_pencil_marks(), symbols, title, None);
        for blank in puzzle.blanks() {
            let is_forced = pencilled.allowed(blank).is_power_of_two();
            for digit in 1..=puzzle.size() as u8 {
                let (mark, text) = (puzzle.candidate(blank, digit), symbols.text(digit));
                svg += &match self.holds(mark) {
                    Some(true) if is_forced => label(
                        geometry.centre(mark.cell()),
                        0.6 * geometry.cell_size().0,
                        INK,
                        &text,
                    ),
                    Some(true) => small(mark, INK, &text),
                    Some(false) => continue,
                    None => small(mark, UNSETTLED_INK, &format!("{text}?")),
                };
            }
        }
        svg
    }
}
