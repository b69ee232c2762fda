//! The settings of an explanation, and the calls that use them.

use super::board::Board;
use super::deduction::{self, Deduction};
use super::incidence::Incidence;
use super::walkthrough::Walkthrough;
use super::wording::Wording;
use super::{Difficulty, Error, Rating, Step, Techniques, grading};
use crate::limits::Watch;
use crate::sudoku::{Grid, Solver, Symbols, Verdict};
use crate::{Limits, Stop};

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

    /// The puzzle's rating, as [`Explainer::rate`] gives it.
    pub fn rating(&self) -> Rating {
        self.rating
    }
}

/// Explains and rates puzzles and gives hints, in the puzzle's own symbols.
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
    pub(super) symbols: Symbols,
    pub(super) limits: Limits,
    pub(super) techniques: Techniques,
}

impl Explainer {
    /// The usual symbols, every technique, and no limits.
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

    /// Uses this set of techniques.
    #[must_use]
    pub fn with_techniques(self, techniques: Techniques) -> Self {
        Self { techniques, ..self }
    }

    /// Solves a puzzle by logic, easiest step first, and keeps the steps that matter.
    pub fn explain(&self, puzzle: &Grid) -> Result<Explanation, Error> {
        let watch = self.limits.start();
        let solution = only_solution(puzzle, &watch)?;
        let incidence = Incidence::new(puzzle.rules());
        let walkthrough = Walkthrough::new(&incidence, puzzle, &solution, self.techniques, &watch);
        let deductions: Vec<Deduction> = walkthrough.collect::<Result<_, Stop>>()?;
        let rating = deductions.iter().map(|step| step.rating).max().unwrap_or(Rating::tenths(0));

        let wording = Wording { incidence: &incidence, symbols: &self.symbols };
        let mut board = Board::new(&incidence, puzzle);
        let tell = |deduction: &Deduction| {
            let step = Step::new(deduction, &board, &wording);
            deduction.apply(&mut board);
            step
        };
        let steps = deduction::prune(&incidence, deductions).iter().map(tell).collect();
        Ok(Explanation { steps, rating })
    }

    /// Rates a puzzle by the hardest step that it needs. Relabelling its digits or
    /// moving its cells by a symmetry never changes the rating.
    ///
    /// ```
    /// use quadrille::explain::{Difficulty, Explainer};
    ///
    /// let puzzle =
    ///     "2...4..7.6..2....9.5.....4......1...18..3......6.5.7..3....8.5.4..3..9.6..2..93..".parse()?;
    /// let rating = Explainer::new().rate(&puzzle)?;
    /// assert_eq!((rating.value(), rating.difficulty()), (4.3, Difficulty::Hard));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Grid) -> Result<Rating, Error> {
        let watch = self.limits.start();
        let solution = only_solution(puzzle, &watch)?;
        let incidence = Incidence::new(puzzle.rules());
        Ok(grading::rate(Walkthrough::new(&incidence, puzzle, &solution, self.techniques, &watch))?)
    }
}

/// The difficulty that [`Explainer::rate`] would give, unless that is above `most`.
/// It tries no technique harder than it must.
pub(crate) fn difficulty_up_to(
    puzzle: &Grid,
    most: Difficulty,
    techniques: Techniques,
    limits: &Limits,
) -> Result<Option<Difficulty>, Error> {
    let watch = limits.start();
    let solution = only_solution(puzzle, &watch)?;
    let incidence = Incidence::new(puzzle.rules());
    let mut walkthrough = Walkthrough::new(&incidence, puzzle, &solution, techniques, &watch);
    // To be extreme is to defeat every easier technique. The proofs need not be found.
    let hardest = walkthrough.advance(most.min(Difficulty::Expert).ceiling())?;
    Ok(if walkthrough.is_finished() {
        Some(hardest.difficulty())
    } else {
        (most == Difficulty::Extreme).then_some(most)
    })
}

pub(super) fn only_solution(puzzle: &Grid, watch: &Watch) -> Result<Grid, Error> {
    match Solver::new().check_fully(puzzle, watch)? {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::None => Err(Error::NoSolution),
        _ => Err(Error::SeveralSolutions),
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
            assert_eq!(Explainer::new().rate(&puzzle).unwrap().difficulty(), own);
            for band in bands {
                let expected = (own <= band).then_some(own);
                let found = difficulty_up_to(&puzzle, band, Techniques::Full, &limits);
                assert_eq!(found, Ok(expected));
            }
        }
    }
}
