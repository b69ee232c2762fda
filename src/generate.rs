//! New puzzles: fill a grid at random, then take clues away while one solution remains.
//!
//! A seed means the same in every release and on every machine. So each step
//! depends only on *whether* a grid has a solution, and where that is too hard to
//! find out, a search that never changes decides when to give up.

mod dig;
mod fill;
mod killer;
mod oracle;
mod referee;
mod request;
mod series;
mod symmetry;
mod tailor;

pub use request::Request;
pub use series::{Draft, Series};
pub use symmetry::Symmetry;

use crate::limits::Watch;
use crate::random::Random;
use crate::sudoku::{self, Grid, Rules, Verdict};
use crate::{Limits, Stop};
use dig::{Digging, Made};
use oracle::Oracle;

const MAX_SIZE: usize = 16;

/// Rules so tight that this many nodes find no grid at all are refused.
const NODES_FOR_ANY_GRID: u64 = 100_000_000;

/// This many classic puzzles are dug side by side, so that their questions fill the vector lanes.
const DUG_AT_ONCE: usize = 512;

/// Why a generator could not be set up, or could not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// What was asked for cannot be made, or did not turn up in many tries.
    #[error("{0}")]
    Unmet(String),
    /// The work was cut short.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// Makes puzzles that have exactly one solution.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::sudoku::{Generator, Rules, Solver, Symmetry, Verdict};
///
/// let generator = Generator::new(Rules::new(6)?, 7)?.with_symmetry(Symmetry::Mirror);
/// let puzzle = generator.puzzle(0, &Limits::new())?;
/// assert!(matches!(Solver::new().check(&puzzle), Verdict::Unique(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    /// One full grid under the rules.
    example: Grid,
    symmetry: Symmetry,
    seed: u64,
}

impl Generator {
    /// Fails if the size is above 16x16, the rules have constraints, or no grid obeys the rules.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, sudoku::Error> {
        Self::new_within(rules, seed, &Limits::new())
            .map_err(|error| sudoku::Error(error.to_string()))
    }

    /// [`Generator::new`] under limits. Finding any grid at all can take long if the rules are tight.
    pub fn new_within(rules: Rules, seed: u64, limits: &Limits) -> Result<Self, Error> {
        let watch = &limits.start();
        let size = rules.size();
        if size > MAX_SIZE {
            return Err(Error::Unmet(format!(
                "puzzles can be made from 4x4 to 16x16, not {size}x{size}"
            )));
        }
        if let Some(constraint) = rules.constraints().first() {
            return Err(Error::Unmet(format!(
                "puzzles cannot be made under constraints, such as {constraint}"
            )));
        }
        // Any grid can be relabelled to start 1, 2, 3, ..., which shortens a refutation.
        let mut start = Grid::empty(rules);
        (0..size).for_each(|column| start.digits[column] = column as u8 + 1);
        let verdict = Oracle::new(start.rules()).ask(&start, NODES_FOR_ANY_GRID, watch)?;
        let example = verdict.solution().cloned().ok_or_else(|| match verdict {
            Verdict::None => format!("no {size}x{size} grid obeys these rules"),
            _ => format!("a long search found no {size}x{size} grid that obeys these rules"),
        });
        Ok(Self { example: example.map_err(Error::Unmet)?, symmetry: Symmetry::None, seed })
    }

    /// Lays the clues out with this symmetry.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puzzle number `index` of the seed's endless series.
    pub fn puzzle(&self, index: u64, limits: &Limits) -> Result<Grid, Stop> {
        Ok(self.dig(index, limits)?.puzzle)
    }

    /// [`Generator::puzzle`] for each of these numbers. At classic 9x9 this is
    /// several times faster than one at a time.
    pub fn puzzles(
        &self,
        indices: impl IntoIterator<Item = u64>,
        limits: &Limits,
    ) -> Vec<Result<Grid, Stop>> {
        self.deepest(indices, limits).into_iter().map(|made| Ok(made?.puzzle)).collect()
    }

    fn deepest(
        &self,
        indices: impl IntoIterator<Item = u64>,
        limits: &Limits,
    ) -> Vec<Result<Made, Stop>> {
        let indices: Vec<u64> = indices.into_iter().collect();
        if !self.example.rules().is_classic_9x9() {
            return indices.iter().map(|&index| self.dig(index, limits)).collect();
        }
        indices.chunks(DUG_AT_ONCE).flat_map(|group| self.side_by_side(group, limits)).collect()
    }

    /// No classic puzzle takes long to dig, so each heeds the limits only at its start.
    fn side_by_side(&self, indices: &[u64], limits: &Limits) -> Vec<Result<Made, Stop>> {
        let mut oracle = Oracle::new(self.example.rules());
        let mut diggings: Vec<Result<Digging, Stop>> = (indices.iter())
            .map(|&index| self.begin(&mut oracle, &mut self.random(index), &limits.start()))
            .collect();
        let begun = diggings.iter_mut().flatten().collect();
        dig::finish(begun, &mut oracle, &Watch::default()).expect("there is no limit to reach");
        diggings.into_iter().map(|digging| digging.map(Digging::into_deepest)).collect()
    }

    fn size(&self) -> usize {
        self.example.size()
    }

    fn random(&self, index: u64) -> Random {
        Random::new(self.seed, index)
    }

    fn dig(&self, index: u64, limits: &Limits) -> Result<Made, Stop> {
        let (watch, mut oracle) = (&limits.start(), Oracle::new(self.example.rules()));
        let mut digging = self.begin(&mut oracle, &mut self.random(index), watch)?;
        dig::finish(vec![&mut digging], &mut oracle, watch)?;
        Ok(digging.into_deepest())
    }

    fn begin(
        &self,
        oracle: &mut Oracle,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Digging, Stop> {
        watch.check()?;
        let solution = fill::random_grid(&self.example, oracle, random, watch)?;
        let mut orbits = self.symmetry.orbits(self.size());
        random.shuffle(&mut orbits);
        Ok(Digging::new(solution, orbits))
    }
}
