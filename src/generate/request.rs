//! What a new puzzle has to be like, and whether that can be.

use super::error::Error;
use super::symmetry::Symmetry;
use crate::explain::{self, Difficulty, Explainer, Techniques, difficulty_up_to};
use crate::sudoku::{Grid, Rules};
use crate::text::counted;
use crate::{Limits, Stop};
use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

const LARGEST_KILLER: usize = 9;

/// What a new puzzle has to be like. The default takes any. It prints in words, such as
/// `easy puzzle with 36 to 45 clues`.
///
/// ```
/// use quadrille::explain::{Difficulty, Explainer};
/// use quadrille::generate::{Generator, Request};
/// use quadrille::sudoku::Rules;
///
/// let request = Request::new().with_difficulty(Difficulty::Medium).with_clues(30..=35);
/// let puzzle = Generator::new(Rules::default(), 7)?.puzzle_for(&request, 0)?;
/// assert_eq!(Explainer::new().rate(&puzzle)?.difficulty(), Difficulty::Medium);
/// assert!((30..=35).contains(&puzzle.givens().count()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Request {
    difficulty: Option<Difficulty>,
    rating: Option<RangeInclusive<f64>>,
    clues: Option<RangeInclusive<usize>>,
    techniques: Techniques,
    pub(super) is_killer: bool,
}

impl Request {
    /// Any puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only puzzles to which [`rate`](Explainer::rate) gives this label.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Only puzzles whose [rating](crate::explain::Rating::value) is within these bounds.
    #[must_use]
    pub fn with_rating(self, rating: RangeInclusive<f64>) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Only puzzles with this many givens. Each has about as few as the bounds allow.
    #[must_use]
    pub fn with_clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Judges the difficulty and the rating by this set of techniques.
    #[must_use]
    pub fn with_techniques(self, techniques: Techniques) -> Self {
        Self { techniques, ..self }
    }

    /// Killer puzzles, with every cell in a cage and no givens, up to 9x9.
    #[must_use]
    pub fn killer(self) -> Self {
        Self { is_killer: true, ..self }
    }

    pub(super) fn takes_any(&self) -> bool {
        !self.is_killer && self.clues.is_none() && !self.is_graded()
    }

    pub(super) fn counts_clues(&self) -> bool {
        self.clues.is_some()
    }

    pub(super) fn is_graded(&self) -> bool {
        self.difficulty.is_some() || self.rating.is_some()
    }

    pub(super) fn is_easy(&self) -> bool {
        self.ratings().end() <= Difficulty::Easy.ratings().end()
    }

    pub(super) fn clues(&self) -> RangeInclusive<usize> {
        self.clues.clone().unwrap_or(0..=usize::MAX)
    }

    /// The ratings that meet both the bounds and the difficulty.
    fn ratings(&self) -> RangeInclusive<f64> {
        let bounds =
            self.difficulty.map(Difficulty::ratings).into_iter().chain(self.rating.clone());
        bounds
            .fold(0.0..=12.0, |all, one| all.start().max(*one.start())..=all.end().min(*one.end()))
    }

    /// Whether a puzzle is too easy, right, or too hard. Its band is quicker to find than
    /// its rating, and is often enough.
    pub(super) fn grade(&self, puzzle: &Grid, limits: &Limits) -> Result<Ordering, Stop> {
        if !self.is_graded() {
            return Ok(Ordering::Equal);
        }
        let (least, most) = self.ratings().into_inner();
        let hardest = Difficulty::ALL.into_iter().find(|band| most <= *band.ratings().end());
        let hardest = hardest.unwrap_or(Difficulty::Extreme);
        let found = unless_stopped(difficulty_up_to(puzzle, hardest, self.techniques, limits))?;
        let Some(ratings) = found.flatten().map(Difficulty::ratings) else {
            return Ok(Ordering::Greater);
        };
        let place = |rating: f64| rating.total_cmp(&rating.clamp(least, most));
        if place(*ratings.start()) == place(*ratings.end()) {
            return Ok(place(*ratings.start()));
        }
        let explainer =
            Explainer::new().with_techniques(self.techniques).with_limits(limits.clone());
        let rating = unless_stopped(explainer.rate(puzzle))?;
        Ok(rating.map_or(Ordering::Greater, |rating| place(rating.value())))
    }

    /// It spares the rating where none could be too high.
    pub(super) fn finds_too_hard(&self, puzzle: &Grid, limits: &Limits) -> Result<bool, Stop> {
        let has_ceiling = self.ratings().end() < Difficulty::Extreme.ratings().end();
        Ok(has_ceiling && self.grade(puzzle, limits)?.is_gt())
    }

    /// Numbers that tell this request from any other. Seeds depend on them.
    pub(super) fn signature(&self) -> [u64; 5] {
        let tenths = |rating: &f64| (rating * 10.0).round() as u64;
        let (ratings, clues) = (self.ratings(), self.clues.clone().unwrap_or(0..=0));
        let is_full = self.is_graded() && self.techniques == Techniques::Full;
        let (fewest, most) = (*clues.start() as u64, *clues.end() as u64);
        [
            tenths(ratings.start()),
            tenths(ratings.end()),
            fewest,
            most,
            u64::from(is_full) + 2 * u64::from(self.is_killer),
        ]
    }

    /// Refuses at once what no number of tries could make.
    pub(super) fn vet(&self, rules: &Rules, symmetry: Symmetry) -> Result<(), Error> {
        let (size, clues) = (rules.size(), self.clues());
        let fewest = fewest_clues(rules);
        let reason = if clues.is_empty() || self.rating.iter().any(RangeInclusive::is_empty) {
            "the lower bound must come first".into()
        } else if self.ratings().is_empty() || *self.ratings().end() < 1.2 {
            let (least, most) =
                self.difficulty.map_or(0.0..=12.0, Difficulty::ratings).into_inner();
            format!("such puzzles are rated from {:.1} to {most:.1}", least.max(1.2))
        } else if self.is_killer && size > LARGEST_KILLER {
            format!("killers are made up to {LARGEST_KILLER}x{LARGEST_KILLER}")
        } else if self.is_killer && self.clues.is_some() {
            "a killer has no givens to count".into()
        } else if *clues.start() > size * size {
            format!("a {size}x{size} grid has {} cells", size * size)
        } else if *clues.end() < fewest {
            format!(
                "under these rules, one solution takes at least {}",
                counted(fewest as u64, "clue")
            )
        } else if self.clues.is_some() && symmetry.clue_counts(size).range(clues).count() == 0 {
            "no pattern with this symmetry has that many".into()
        } else {
            return Ok(());
        };
        Err(Error::Unmet(format!("there can be no {self}: {reason}")))
    }
}

/// A puzzle that cannot be rated counts as too hard.
fn unless_stopped<T>(rated: Result<T, explain::Error>) -> Result<Option<T>, Stop> {
    match rated {
        Err(explain::Error::Stopped(stop)) => Err(stop),
        rated => Ok(rated.ok()),
    }
}

impl Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn span<T: Display + PartialEq>(bounds: &RangeInclusive<T>) -> String {
            let (least, most) = (bounds.start(), bounds.end());
            if least == most { least.to_string() } else { format!("{least} to {most}") }
        }
        self.difficulty.iter().try_for_each(|difficulty| write!(f, "{difficulty} "))?;
        f.write_str(if self.is_killer { "killer" } else { "puzzle" })?;
        self.rating.iter().try_for_each(|rating| write!(f, " rated {}", span(rating)))?;
        self.clues.iter().try_for_each(|clues| write!(f, " with {} clues", span(clues)))
    }
}

/// Exhaustive searches have settled three classic sizes. At any size, two digits that are
/// both missing from the givens could change places.
fn fewest_clues(rules: &Rules) -> usize {
    match (rules.is_classic(), rules.size()) {
        (true, 4) => 4,
        (true, 6) => 8,
        (true, 9) => 17,
        (_, size) => size - 1,
    }
}
