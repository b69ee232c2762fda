//! A player's digits and pencil marks, held against the puzzle's solutions.

use super::error::Error;
use crate::limits::Watch;
use crate::sudoku::{Candidate, Cell, Grid, Mask, Solver, Symbols, Verdict, Wanted, mask_of};
use crate::text::listed;

/// How far a player has come.
#[derive(Clone, Debug)]
pub(super) struct Progress {
    /// The puzzle, with those of the player's digits and pencil marks that are right.
    pub grid: Grid,
    /// Some solution of that.
    pub solution: Grid,
    /// Whether the puzzle itself has several solutions.
    pub is_draft: bool,
}

/// What is wrong in a player's digits and pencil marks. It keeps the right digits back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    wrong: Vec<Cell>,
    text: String,
}

impl Review {
    /// The cells with a wrong digit, or with pencil marks that lack the right one.
    pub fn wrong(&self) -> &[Cell] {
        &self.wrong
    }

    /// What to tell the player.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Progress {
    pub fn new(puzzle: &Grid, watch: &Watch) -> Result<Self, Error> {
        let (solution, is_draft) = match Solver::new().settle(puzzle, Wanted::Uniqueness, watch)? {
            Verdict::Unique(solution) => (solution, false),
            verdict => (verdict.solution().ok_or(Error::NoSolution)?.clone(), true),
        };
        Ok(Self { grid: puzzle.clone(), solution, is_draft })
    }

    /// Takes in the digits, and then the pencil marks, that leave the puzzle a solution.
    pub fn enter(
        &mut self,
        entries: &Grid,
        symbols: &Symbols,
        watch: &Watch,
    ) -> Result<Review, Error> {
        let (mut digits, mut marks): (Vec<Candidate>, Vec<Cell>) = (Vec::new(), Vec::new());
        for entry in entries.givens() {
            if self.admit(entry.cell(), mask_of(entry.digit()), watch)? {
                self.grid.digits[entry.cell().index(self.solution.size())] = entry.digit();
            } else {
                digits.push(entry);
            }
        }
        for blank in entries.blanks().filter(|&cell| entries.allowed(cell) != entries.all_digits())
        {
            let (cell, kept) = (entries.cell(blank), entries.allowed(blank));
            if self.admit(cell, kept, watch)? {
                self.grid.restrict(cell.index(self.solution.size()), kept);
            } else {
                marks.push(cell);
            }
        }
        let text = self.tell(&digits, &marks, entries.has_marks(), symbols);
        let mut wrong: Vec<Cell> = digits.iter().map(|entry| entry.cell()).chain(marks).collect();
        wrong.sort_unstable();
        Ok(Review { wrong, text })
    }

    /// Whether some solution has one of `digits` in the cell. If so, that solution is kept.
    pub fn admit(&mut self, cell: Cell, digits: Mask, watch: &Watch) -> Result<bool, Error> {
        let Ok(cell) = self.grid.index_of(cell) else { return Ok(false) };
        let has_one = |solution: &Grid| mask_of(solution.digits()[cell]) & digits != 0;
        if self.is_draft && !has_one(&self.solution) && self.grid.allowed(cell) & digits != 0 {
            let mut narrower = self.grid.clone();
            narrower.restrict(cell, digits);
            if let Some(solution) =
                Solver::new().settle(&narrower, Wanted::Uniqueness, watch)?.solution()
            {
                self.solution = solution.clone();
            }
        }
        Ok(has_one(&self.solution))
    }

    fn tell(
        &self,
        digits: &[Candidate],
        marks: &[Cell],
        has_marks: bool,
        symbols: &Symbols,
    ) -> String {
        let name = |&entry: &Candidate| match self.grid.get(entry.cell()) {
            Some(_) => format!("{} (it replaces a given)", symbols.name(entry)),
            None => symbols.name(entry),
        };
        let (mut faults, mut cures): (Vec<String>, Vec<&str>) = (Vec::new(), Vec::new());
        let names = listed(digits.iter().map(name));
        if let [_] = digits {
            faults.push(format!("your entry {names} is wrong"));
            cures.push("Erase it.");
        } else if !digits.is_empty() {
            faults.push(format!("your entries {names} are wrong"));
            cures.push("Erase them.");
        }
        if !marks.is_empty() {
            faults.push(format!("your pencil marks in {} lack the true digit", listed(marks)));
            cures.push("Put back the marks that you struck there.");
        }
        let (faults, cures) = (faults.join(", and "), cures.join(" "));
        let all = if has_marks { "entries and pencil marks" } else { "entries" };
        match (faults.is_empty(), self.is_draft) {
            (true, false) => format!("All your {all} are right."),
            (true, true) => format!("Some solution has all your {all}."),
            (false, false) => format!("The puzzle is sound, but {faults}. {cures}"),
            (false, true) => format!("If the rest of your grid is to stand, {faults}. {cures}"),
        }
    }
}
