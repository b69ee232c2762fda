//! Making puzzles to order.

use super::{Digging, Error, Generator};
use crate::explain::{self, Difficulty, Techniques, difficulty_up_to};
use crate::sudoku::Grid;
use crate::{Limits, Stop};

/// Divided by a grid's number of candidates, how many grids are tried for one
/// puzzle: about 2,700 at 9x9.
const EFFORT: usize = 2_000_000;

/// What a new puzzle has to be like. The default takes any.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::explain::{Difficulty, rate};
/// use quadrille::generate::{Generator, Request};
/// use quadrille::sudoku::Rules;
///
/// let request = Request::new().with_difficulty(Difficulty::Medium);
/// let puzzle = Generator::new(Rules::default(), 7)?.puzzle_for(&request, 0, &Limits::new())?;
/// assert_eq!(rate(&puzzle, &Limits::new())?.difficulty(), Difficulty::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Request {
    difficulty: Option<Difficulty>,
}

impl Request {
    /// Any puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only puzzles to which [`rate`](crate::explain::rate) gives this label.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty) }
    }
}

impl Generator {
    /// Puzzle number `index` of the seed's endless series for this request.
    pub fn puzzle_for(
        &self,
        request: &Request,
        index: u64,
        limits: &Limits,
    ) -> Result<Grid, Error> {
        let Some(wanted) = request.difficulty else { return Ok(self.puzzle(index, limits)?) };
        let limits = limits.clone().started();
        let mut random = self.random(index);
        for _ in 0..EFFORT / self.size().pow(3) {
            let digging = self.dig(&mut random, &limits.start())?;
            let puzzle = deepest_up_to(wanted, &digging, &limits)?;
            if rated(&puzzle, wanted, &limits)? == Some(wanted) {
                return Ok(puzzle);
            }
        }
        Err(Error::Unmet(format!(
            "no {wanted} puzzle turned up in many tries; try another size, symmetry or difficulty"
        )))
    }
}

/// The deepest puzzle that is not too hard is the one most likely to be hard enough.
fn deepest_up_to(most: Difficulty, digging: &Digging, limits: &Limits) -> Result<Grid, Stop> {
    let (mut fair, mut too_hard) = (0, digging.depth() + 1);
    let mut depth = digging.depth();
    while fair + 1 < too_hard {
        if most == Difficulty::Extreme || rated(&digging.puzzle(depth), most, limits)?.is_some() {
            fair = depth;
        } else {
            too_hard = depth;
        }
        depth = fair.midpoint(too_hard);
    }
    Ok(digging.puzzle(fair))
}

/// `None` if the puzzle is harder than `most`.
fn rated(puzzle: &Grid, most: Difficulty, limits: &Limits) -> Result<Option<Difficulty>, Stop> {
    match difficulty_up_to(puzzle, most, Techniques::Standard, limits) {
        Err(explain::Error::Stopped(stop)) => Err(stop),
        rated => Ok(rated.unwrap_or(None)),
    }
}
