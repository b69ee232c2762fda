//! The settings of an explanation, and the calls that use them.

use super::coach::Coach;
use super::entries::Progress;
use super::error::Error;
use super::explanation::Explanation;
use super::grading;
use super::incidence::Incidence;
use super::ladder::Ladder;
use super::position::Position;
use super::rating::{Difficulty, Rating};
use super::technique::Techniques;
use super::walkthrough::Walkthrough;
use crate::sudoku::{Grid, Symbols};
use crate::{Limits, Stop};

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
    symbols: Symbols,
    limits: Limits,
    techniques: Techniques,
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

    /// Solves a puzzle by logic, easiest step first, and keeps the steps that matter. If it
    /// has several solutions, gives the steps that hold in all of them, as far as logic goes.
    pub fn explain(&self, puzzle: &Grid) -> Result<Explanation, Error> {
        self.clone().with_limits(self.limits.clone().started()).coach(puzzle)?.explain()
    }

    /// Starts to coach a player through a puzzle, which must have a solution.
    pub fn coach(&self, puzzle: &Grid) -> Result<Coach, Error> {
        let Self { symbols, limits, techniques } = self.clone();
        let progress = Progress::new(puzzle, &limits.start())?;
        Ok(Coach { puzzle: puzzle.clone(), progress, symbols, limits, techniques })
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
        walk(puzzle, self.techniques, &self.limits, grading::rate)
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
    walk(puzzle, techniques, limits, |mut walkthrough| {
        // To be extreme is to defeat every easier technique. The proofs need not be found.
        walkthrough.advance(most.min(Difficulty::Expert).ceiling())?;
        Ok(if walkthrough.is_finished() {
            Some(walkthrough.hardest.difficulty())
        } else {
            (most == Difficulty::Extreme).then_some(most)
        })
    })
}

/// Gives `grade` a walkthrough of a puzzle, which must have one solution.
fn walk<T>(
    puzzle: &Grid,
    techniques: Techniques,
    limits: &Limits,
    grade: impl FnOnce(Walkthrough<'_>) -> Result<T, Stop>,
) -> Result<T, Error> {
    let watch = limits.start();
    let Progress { solution, is_draft: false, .. } = Progress::new(puzzle, &watch)? else {
        return Err(Error::SeveralSolutions);
    };
    let incidence = Incidence::new(puzzle);
    let ladder = Ladder::new(puzzle, &solution, techniques, &watch);
    Ok(grade(Walkthrough::new(Position::new(&incidence, puzzle), ladder))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn difficulty_up_to_agrees_with_rate() {
        let puzzles = [
            "1...243......1.2",
            ".4......35..36......2....9......2.1..28597....63..........56....3.9......87...4.5",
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
