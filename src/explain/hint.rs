//! Help for a player part of the way through, giving away no more than is asked.

use super::board::Board;
use super::deduction::{self, Deduction};
use super::explainer::only_solution;
use super::incidence::{Incidence, ItemId};
use super::walkthrough::Walkthrough;
use super::wording::Wording;
use super::{Error, Explainer, Step, contradiction};
use crate::sudoku::encode::option;
use crate::sudoku::{Candidate, Grid};
use crate::text::listed;

/// One step, told at each level of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    look: String,
    why: String,
    step: Step,
    position: Grid,
}

impl Advice {
    /// Level 1 says where to look, 2 gives the reason short of the digit, and 3 tells all.
    pub fn text(&self, level: u8) -> &str {
        match level {
            ..=1 => &self.look,
            2 => &self.why,
            _ => self.step.text(),
        }
    }

    /// The whole step.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The grid just before the step, with each blank's candidates as its pencil marks.
    pub fn position(&self) -> &Grid {
        &self.position
    }
}

/// What comes of a move that a player asks about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// It is part of the solution.
    Right,
    /// The grid as it stands rules it out, as this sentence says.
    Blocked(String),
    /// It leads to this contradiction.
    Refuted(Step),
}

/// A puzzle, and those of a player's entries that are right.
///
/// ```
/// use quadrille::explain::Explainer;
/// use quadrille::sudoku::{Candidate, Cell};
///
/// let mut coach = Explainer::new().coach(&"1...243......1.2".parse()?)?;
/// assert_eq!(coach.advise()?[0].text(1), "Look at box 1.");
/// let slip = Candidate::new(Cell::new(0, 2), 4);
/// assert_eq!(coach.enter([slip]), [slip]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    puzzle: Grid,
    position: Grid,
    solution: Grid,
    explainer: Explainer,
}

impl Explainer {
    /// Starts to coach a player through a puzzle, which must have one solution.
    pub fn coach(&self, puzzle: &Grid) -> Result<Coach, Error> {
        let solution = only_solution(puzzle, &self.limits.start())?;
        Ok(Coach {
            puzzle: puzzle.clone(),
            position: puzzle.clone(),
            solution,
            explainer: self.clone(),
        })
    }
}

impl Coach {
    /// The puzzle with the right entries written in.
    pub fn position(&self) -> &Grid {
        &self.position
    }

    fn is_right(&self, candidate: Candidate) -> bool {
        self.solution.get(candidate.cell()) == Some(candidate.digit())
    }

    /// Writes in the entries that are right, and gives back those that are wrong.
    pub fn enter(&mut self, entries: impl IntoIterator<Item = Candidate>) -> Vec<Candidate> {
        let (right, wrong): (Vec<Candidate>, _) =
            entries.into_iter().partition(|&entry| self.is_right(entry));
        let size = self.position.size();
        for entry in right {
            self.position.digits[entry.cell().index(size)] = entry.digit();
        }
        wrong
    }

    /// What to tell a player about the entries that [`Coach::enter`] gave back.
    pub fn review(&self, wrong: &[Candidate]) -> String {
        let name = |&entry: &Candidate| match self.position.get(entry.cell()) {
            Some(_) => format!("{} (it replaces a given)", self.explainer.symbols.name(entry)),
            None => self.explainer.symbols.name(entry),
        };
        let names = listed(wrong.iter().map(name));
        match wrong.len() {
            0 => "All your entries are right.".to_string(),
            1 => format!("The puzzle is sound, but your entry {names} is wrong. Erase it."),
            _ => format!("The puzzle is sound, but your entries {names} are wrong. Erase them."),
        }
    }

    /// The steps that the next digit rests on, ending with that digit. None if the grid is full.
    pub fn advise(&self) -> Result<Vec<Advice>, Error> {
        let incidence = Incidence::new(self.position.rules());
        let watch = self.explainer.limits.start();
        // An entry is no given: the puzzle would still let it swap with another digit.
        let mut walkthrough = Walkthrough::new(
            &incidence,
            &self.puzzle,
            &self.solution,
            self.explainer.techniques,
            &watch,
        );
        for cell in self.position.filled().filter(|&cell| self.puzzle.digits()[cell] == 0) {
            walkthrough.enter(option(cell, self.position.digits()[cell]));
        }
        let mut deductions: Vec<Deduction> = Vec::new();
        for deduction in walkthrough {
            deductions.push(deduction?);
            if deductions.last().is_some_and(|last| last.placement().is_some()) {
                break;
            }
        }
        let wording = Wording { incidence: &incidence, symbols: &self.explainer.symbols };
        let mut board = Board::new(&incidence, &self.position);
        let advice = |deduction: &Deduction| {
            let advice = Advice {
                look: wording.where_to_look(deduction),
                why: wording.reasoning_without_digit(deduction),
                step: Step::new(deduction, &board, &wording),
                position: self.marked(&board),
            };
            deduction.apply(&mut board);
            advice
        };
        Ok(deduction::prune(&incidence, deductions).iter().map(advice).collect())
    }

    /// The position, with each blank's candidates as its pencil marks.
    pub fn candidates(&self) -> Grid {
        self.marked(&Board::new(&Incidence::new(self.position.rules()), &self.position))
    }

    /// The position with a board's candidates as its pencil marks.
    fn marked(&self, board: &Board<'_>) -> Grid {
        let mut marked = self.position.clone();
        self.position.blanks().for_each(|cell| marked.restrict(cell, board.mask(cell as ItemId)));
        marked
    }

    /// Follows a move to its contradiction if it has one.
    pub fn judge(&self, candidate: Candidate) -> Result<Judgement, Error> {
        if self.is_right(candidate) {
            return Ok(Judgement::Right);
        }
        let on_grid = self.position.index_of(candidate.cell());
        if let Err(error) = on_grid.and(self.position.check_digit(candidate.digit())) {
            return Ok(Judgement::Blocked(format!("{candidate} is no move: {error}.")));
        }
        let incidence = Incidence::new(self.position.rules());
        let wording = Wording { incidence: &incidence, symbols: &self.explainer.symbols };
        let board = Board::new(&incidence, &self.position);
        let choice = option(candidate.cell().index(self.position.size()), candidate.digit());
        if !board.is_live(choice) {
            return Ok(Judgement::Blocked(wording.obstacle(&self.position, choice)));
        }
        let watch = self.explainer.limits.start();
        let refuted = match contradiction::simple(&board, &[choice], &watch)? {
            None => contradiction::deep(&board, &[choice], &watch)?,
            found => found,
        };
        // Only an option of some other solution could escape every proof.
        let refuted = refuted.ok_or(Error::SeveralSolutions)?;
        Ok(Judgement::Refuted(Step::new(&refuted, &board, &wording)))
    }
}
