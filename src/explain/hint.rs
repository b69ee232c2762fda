//! Help for a player part of the way through, giving away no more than is asked.

use super::board::{Board, Choice, Matrix};
use super::deduction::{self, Deduction, Reason};
use super::wording::Words;
use super::{Error, Explainer, Solve, Step, only_solution, trial};
use crate::sudoku::encode::{Item, option};
use crate::sudoku::{Candidate, Grid};
use crate::text::{list, listed};

/// One step, told at each level of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    look: String,
    why: String,
    step: Step,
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
    position: Grid,
    solution: Grid,
    explainer: Explainer,
}

impl Explainer {
    /// Starts to coach a player through a puzzle, which must have one solution.
    pub fn coach(&self, puzzle: &Grid) -> Result<Coach, Error> {
        let solution = only_solution(puzzle, &self.limits.start())?;
        Ok(Coach { position: puzzle.clone(), solution, explainer: self.clone() })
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
        let matrix = Matrix::new(self.position.rules().tables());
        let board = Board::new(&matrix, &self.position);
        let mut deductions: Vec<Deduction> = Vec::new();
        let watch = self.explainer.limits.start();
        for deduction in Solve::towards(self.solution.clone(), board, &watch) {
            deductions.push(deduction?);
            if deductions.last().is_some_and(|last| last.placement().is_some()) {
                break;
            }
        }
        let words = Words { matrix: &matrix, symbols: &self.explainer.symbols };
        let advice = |deduction: &Deduction| Advice {
            look: words.where_to_look(deduction),
            why: words.reasoning_without_digit(deduction),
            step: Step::new(deduction, &words),
        };
        Ok(deduction::prune(&matrix, deductions).iter().map(advice).collect())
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
        let matrix = Matrix::new(self.position.rules().tables());
        let words = Words { matrix: &matrix, symbols: &self.explainer.symbols };
        let board = Board::new(&matrix, &self.position);
        let choice = option(candidate.cell().index(self.position.size()), candidate.digit());
        if !board.is_live(choice) {
            return Ok(Judgement::Blocked(words.obstacle(&self.position, choice)));
        }
        // Only an option of some other solution could escape every proof.
        let refuted = trial::refute(&board, &[choice], &self.explainer.limits.start())?
            .ok_or(Error::SeveralSolutions)?;
        Ok(Judgement::Refuted(Step::new(&refuted, &words)))
    }
}

impl Words<'_> {
    fn where_to_look(&self, deduction: &Deduction) -> String {
        let places = match &deduction.reason {
            Reason::Single { item, .. } | Reason::Locked { item, .. } => self.place(*item),
            Reason::Subset { bases, covers } => {
                match [bases, covers].map(|items| self.matrix.house_of(items[0])) {
                    [Some(house), None] | [None, Some(house)] => house.to_string(),
                    _ => self.places(bases),
                }
            }
            Reason::Wing { pivot, wings, .. } => {
                self.places(&[*pivot, wings[0].item, wings[1].item])
            }
            Reason::Chain(links) => {
                let stops = links.iter().map(|link| self.place(link.item));
                return format!("Follow {}.", list(stops, "and then"));
            }
            Reason::Proof(proof) => {
                return format!("Follow each candidate of {}.", self.cell(proof.assumed));
            }
        };
        format!("Look at {places}.")
    }

    fn reasoning_without_digit(&self, deduction: &Deduction) -> String {
        let Reason::Single { item, choice } = deduction.reason else {
            return self.reasoning(deduction);
        };
        let cell = self.cell(choice);
        match self.matrix.house_of(item) {
            Some(house) => format!("One of the digits that {house} lacks fits only in {cell}."),
            None => format!("Every digit but one is ruled out of {cell}."),
        }
    }

    /// What on the grid rules out an option at sight.
    fn obstacle(&self, position: &Grid, choice: Choice) -> String {
        let is_placed = |&&other: &&Choice| {
            let candidate = self.candidate(other);
            position.get(candidate.cell()) == Some(candidate.digit())
        };
        let placed = self
            .matrix
            .items_of(choice)
            .find_map(|item| Some((item, *self.matrix.options_of(item).iter().find(is_placed)?)));
        let cause = match placed.map(|(item, other)| (self.matrix.tables.item(item), item, other)) {
            Some((Item::Cell(_), _, other)) => format!("it already holds {}", self.digit(other)),
            Some((Item::House { .. }, item, other)) => {
                format!("{} already has one, in {}", self.place(item), self.cell(other))
            }
            Some((Item::Pair { pair, .. }, _, other)) => {
                let piece = self.matrix.tables.pairs[pair].piece;
                format!("{} is a {piece}'s move away", self.holds(other))
            }
            None => "the puzzle's pencil marks leave it out".to_string(),
        };
        format!("{}: {cause}.", self.fails(choice))
    }
}
