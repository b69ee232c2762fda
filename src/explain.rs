//! Solving by logic, in words, and rating.
//!
//! The deductions are written over the items and options of exact cover, so a
//! few rules give the named techniques at every size and in every variant. The
//! last is proof by contradiction, which always finishes. No step assumes that
//! the solution is unique, and none is justified by knowing it.

mod board;
mod chains;
mod deduction;
mod hint;
mod ladder;
mod matrix_terms;
mod patterns;
mod proof;
mod rating;
mod technique;
mod trial;
mod wording;

pub use hint::{Advice, Coach, Judgement};
pub use rating::{Difficulty, Rating};
pub use technique::Technique;

use crate::limits::Watch;
use crate::sudoku::encode::meaning;
use crate::sudoku::{Candidate, Grid, Solver, Symbols, Verdict};
use crate::{Limits, Stop};
use board::{Board, Choice, Matrix};
use deduction::Deduction;
use wording::Words;

/// Why a puzzle cannot be explained or rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one, so logic cannot fill it.
    #[error("the puzzle has several solutions, so logic cannot finish it")]
    SeveralSolutions,
    /// The work was cut short.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// A whole solution by logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    rating: Rating,
}

impl Explanation {
    /// The steps in order. Together they fill the grid.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The puzzle's rating, as [`rate`] gives it.
    pub fn rating(&self) -> Rating {
        self.rating
    }
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    text: String,
    matrix_text: String,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
}

impl Step {
    fn new(deduction: &Deduction, words: &Words<'_>) -> Self {
        let candidate = |choice: Choice| words.candidate(choice);
        Self {
            technique: deduction.technique,
            text: words.reasoning(deduction),
            matrix_text: words.in_matrix_terms(deduction),
            place: deduction.placement().into_iter().map(candidate).collect(),
            remove: deduction.remove.iter().copied().map(candidate).collect(),
        }
    }

    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The reasoning, in English. A nested proof takes several indented lines.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same reasoning in terms of items and options.
    pub fn matrix_text(&self) -> &str {
        &self.matrix_text
    }

    /// The digits that it writes in.
    pub fn place(&self) -> &[Candidate] {
        &self.place
    }

    /// The candidates that it rules out, besides those that a placed digit does.
    pub fn remove(&self) -> &[Candidate] {
        &self.remove
    }
}

/// Solves a puzzle by logic, easiest step first, and keeps the steps that matter.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::explain::{Technique, explain};
///
/// let explanation = explain(&"1...243......1.2".parse()?, &Limits::new())?;
/// let first = &explanation.steps()[0];
/// assert_eq!(first.technique(), Technique::HiddenSingle);
/// assert_eq!(first.text(), "In box 1, 3 fits only in r1c2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(puzzle: &Grid, limits: &Limits) -> Result<Explanation, Error> {
    Explainer::new().with_limits(limits.clone()).explain(puzzle)
}

/// Explains puzzles and gives hints, in the puzzle's own symbols.
///
/// ```
/// use quadrille::explain::Explainer;
///
/// let explainer = Explainer::new().with_symbols("ABCD".parse()?);
/// let explanation = explainer.explain(&"1...243......1.2".parse()?)?;
/// assert_eq!(explanation.steps()[0].text(), "In box 1, C fits only in r1c2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Explainer {
    symbols: Symbols,
    limits: Limits,
}

impl Explainer {
    /// The usual symbols, and no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls the digits by these symbols.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Applies these limits to each call.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Solves a puzzle by logic, as [`explain`] does.
    pub fn explain(&self, puzzle: &Grid) -> Result<Explanation, Error> {
        let matrix = Matrix::new(puzzle.rules().tables());
        let deductions: Vec<Deduction> =
            Solve::start(&matrix, puzzle, &self.limits.start())?.collect::<Result<_, Stop>>()?;
        let rating = deductions.iter().map(|step| step.rating).max().unwrap_or(Rating::tenths(0));
        let words = Words { matrix: &matrix, symbols: &self.symbols };
        let needed = deduction::prune(&matrix, deductions);
        let steps = needed.iter().map(|step| Step::new(step, &words)).collect();
        Ok(Explanation { steps, rating })
    }
}

/// Rates a puzzle by the hardest step that it needs. Relabelling its digits or
/// moving its cells by a symmetry never changes the rating.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::explain::{Difficulty, rate};
///
/// let rating = rate(&"1...243......1.2".parse()?, &Limits::new())?;
/// assert_eq!((rating.value(), rating.difficulty()), (1.2, Difficulty::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Grid, limits: &Limits) -> Result<Rating, Error> {
    let matrix = Matrix::new(puzzle.rules().tables());
    Ok(Solve::start(&matrix, puzzle, &limits.start())?.hardest()?)
}

/// The difficulty that [`rate`] would give, unless that is above `most`. It
/// tries no rule harder than it must.
pub(crate) fn difficulty_up_to(
    puzzle: &Grid,
    most: Difficulty,
    limits: &Limits,
) -> Result<Option<Difficulty>, Error> {
    let matrix = Matrix::new(puzzle.rules().tables());
    let watch = limits.start();
    let mut solve = Solve::start(&matrix, puzzle, &watch)?;
    // To be extreme is to defeat every easier rule. The proofs need not be found.
    solve.ceiling = most.min(Difficulty::Expert).ceiling();
    let hardest = solve.hardest()?;
    Ok(if solve.is_finished() {
        Some(hardest.difficulty())
    } else {
        (most == Difficulty::Extreme).then_some(most)
    })
}

fn only_solution(puzzle: &Grid, watch: &Watch) -> Result<Grid, Error> {
    match Solver::new().check_fully(puzzle, watch)? {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::None => Err(Error::NoSolution),
        _ => Err(Error::SeveralSolutions),
    }
}

/// A solve in progress. It yields each deduction as it makes it.
struct Solve<'a> {
    board: Board<'a>,
    solution: Grid,
    ceiling: Rating,
    watch: &'a Watch,
}

impl<'a> Solve<'a> {
    fn start(matrix: &'a Matrix<'a>, puzzle: &Grid, watch: &'a Watch) -> Result<Self, Error> {
        let solution = only_solution(puzzle, watch)?;
        Ok(Self::towards(solution, Board::new(matrix, puzzle), watch))
    }

    fn towards(solution: Grid, board: Board<'a>, watch: &'a Watch) -> Self {
        Self { board, solution, ceiling: Difficulty::Extreme.ceiling(), watch }
    }

    fn is_finished(&self) -> bool {
        self.board.open_items().next().is_none()
    }

    /// Goes as far as it can, and gives the rating of the hardest step.
    fn hardest(&mut self) -> Result<Rating, Stop> {
        self.try_fold(Rating::tenths(0), |hardest, step| Ok(hardest.max(step?.rating)))
    }
}

impl Iterator for Solve<'_> {
    type Item = Result<Deduction, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_finished() {
            return None;
        }
        let is_wrong = |choice: Choice| {
            let (cell, digit) = meaning(choice);
            self.solution.digits()[cell] != digit
        };
        let found = ladder::easiest(&self.board, is_wrong, self.ceiling, self.watch).transpose()?;
        Some(found.inspect(|deduction| deduction.apply(&mut self.board)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn difficulty_up_to_agrees_with_rate() {
        let puzzles = [
            "1...243......1.2",
            "7...........8...4..6..7..8.......9..87.....36.164.........3157..8.9........6.7.2.",
            "....7...4.3........98...1.71...9.6.8......95...365..1..6...8...5.1.6.......7...2.",
            "3.9.6..574..............46....2..1..13.5...8.....39....4....8...13.4..7.976......",
            "6.2....35..31...461.......94...3.....9...18....7.4..6....429.......179.3...3.....",
        ];
        let (bands, limits) = (Difficulty::ALL, Limits::new());
        for (puzzle, own) in puzzles.into_iter().zip(bands) {
            let puzzle: Grid = puzzle.parse().unwrap();
            assert_eq!(rate(&puzzle, &limits).unwrap().difficulty(), own);
            for band in bands {
                let expected = (own <= band).then_some(own);
                assert_eq!(difficulty_up_to(&puzzle, band, &limits), Ok(expected));
            }
        }
    }
}
