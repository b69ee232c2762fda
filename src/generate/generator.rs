//! Making one puzzle: try grid after grid, until one can be cut to fit the request.

use super::dig::{self, Digging, Made};
use super::error::Error;
use super::request::Request;
use super::symmetry::Symmetry;
use super::tailor::{COST_OF_RATING, Reach, Tailor};
use super::{fill, killer};
use crate::limits::Watch;
use crate::random::{Random, derived_seed};
use crate::sudoku::{Grid, Rules};
use crate::{Limits, Stop};
use std::sync::OnceLock;

const MAX_SIZE: usize = 16;

/// Divided by a grid's number of candidates, how many grids are rated for one
/// puzzle: about 2,700 at 9x9.
const EFFORT: usize = 2_000_000;

/// Caging a grid uses up this much of the patience.
const COST_OF_CAGING: usize = 200;

/// Makes puzzles that have exactly one solution.
///
/// ```
/// use quadrille::generate::{Generator, Symmetry};
/// use quadrille::sudoku::{Rules, Solver, Verdict};
///
/// let generator = Generator::new(Rules::new(6)?, 7)?.with_symmetry(Symmetry::Mirror);
/// assert!(matches!(Solver::new().check(&generator.puzzle(0)?), Verdict::Unique(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    pub(super) rules: Rules,
    pub(super) symmetry: Symmetry,
    pub(super) limits: Limits,
    /// The user's seed, mixed with the rules.
    seed: u64,
    example: OnceLock<Grid>,
}

impl Generator {
    /// Fails if the size is above 16x16, or the rules have constraints.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, Error> {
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
        let tables = rules.tables();
        let houses = tables.houses.iter().flat_map(|house| &house.cells);
        let cells = houses.chain(tables.pairs.iter().flat_map(|pair| &pair.cells));
        let seed = cells.map(|&cell| cell as u64).fold(seed, derived_seed);
        let (symmetry, limits, example) = Default::default();
        Ok(Self { rules, symmetry, limits, seed, example })
    }

    /// Lays the clues out with this symmetry, or a killer's cages.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Applies these limits to each puzzle.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Puzzle number `index` of the seed's endless supply, with no clue to spare.
    pub fn puzzle(&self, index: u64) -> Result<Grid, Error> {
        self.puzzle_for(&Request::new(), index)
    }

    /// Puzzle number `index` of the seed's endless supply for this request. Each is made by
    /// itself, so on a small grid two may be equal. In a [`Series`](super::Series) none are.
    pub fn puzzle_for(&self, request: &Request, index: u64) -> Result<Grid, Error> {
        request.vet(&self.rules, self.symmetry)?;
        Ok(self.numbered(request, index)?.puzzle)
    }

    pub(super) fn numbered(&self, request: &Request, index: u64) -> Result<Made, Error> {
        let (limits, random) = (&self.limits.clone().started(), &mut self.random(request, index));
        self.make(request, random, limits, |random| self.full_grid(random, limits))
    }

    /// A stream that is unrelated to that of any other request, symmetry or number.
    pub(super) fn random(&self, request: &Request, number: u64) -> Random {
        let signature = request.signature().into_iter().chain([self.symmetry as u64]);
        Random::new(signature.fold(self.seed, derived_seed), number)
    }

    /// One full grid under the rules. If they are tight, finding it can take long.
    pub(super) fn example(&self, limits: &Limits) -> Result<&Grid, Error> {
        if let Some(example) = self.example.get() {
            return Ok(example);
        }
        let example = fill::any_grid(&self.rules, &limits.start())?;
        Ok(self.example.get_or_init(|| example))
    }

    pub(super) fn full_grid(&self, random: &mut Random, limits: &Limits) -> Result<Grid, Error> {
        let watch = &limits.start();
        watch.check()?;
        Ok(fill::random_grid(self.example(limits)?, random, watch)?)
    }

    /// A puzzle from the first of the grids that `draw` gives which can meet the request.
    pub(super) fn make(
        &self,
        request: &Request,
        random: &mut Random,
        limits: &Limits,
        mut draw: impl FnMut(&mut Random) -> Result<Grid, Error>,
    ) -> Result<Made, Error> {
        let (watch, mut solver) =
            (&limits.start(), dig::solver(&self.rules).with_limits(limits.clone()));
        let patience = EFFORT / self.rules.size().pow(3) * COST_OF_RATING;
        let mut tailor = Tailor { request, limits, effort: 0 };
        let (mut reach, most) = (Reach::default(), *request.clues().end());
        while tailor.effort < patience && !reach.rules_out(most) {
            let solution = draw(random)?;
            let puzzle = if request.is_killer {
                tailor.effort += COST_OF_CAGING;
                killer::cage(&solution, self.symmetry, request, random, limits)?
            } else {
                let mut digging = self.digging(solution.clone(), random);
                dig::finish(vec![&mut digging], &mut solver, watch)?;
                reach.note(&digging);
                tailor.cut(&digging)?
            };
            if let Some(puzzle) = puzzle {
                return Ok(Made { puzzle, solution });
            }
        }
        let advice = match reach.fewest() {
            Some(fewest) if fewest > most => format!("the fewest clues were {fewest}"),
            _ if request.is_graded() => "try another size, symmetry or difficulty".into(),
            _ if request.is_killer => "try another size or symmetry".into(),
            _ => "try wider bounds".into(),
        };
        Err(Error::Unmet(format!("no {request} turned up in many tries; {advice}")))
    }

    /// The classic 9x9 puzzles with these numbers, dug side by side so that their questions
    /// fill the vector lanes. None takes long, so each heeds the limits only at its start.
    pub(super) fn side_by_side(&self, indices: &[u64]) -> Vec<Result<Made, Error>> {
        let begin = |&index: &u64| {
            let random = &mut self.random(&Request::new(), index);
            Ok(self.digging(self.full_grid(random, &self.limits)?, random))
        };
        let mut diggings: Vec<Result<Digging, Error>> = indices.iter().map(begin).collect();
        let (begun, mut solver) = (diggings.iter_mut().flatten(), dig::solver(&self.rules));
        let dug: Result<(), Stop> = dig::finish(begun.collect(), &mut solver, &Watch::default());
        dug.expect("there is no limit to reach");
        diggings.into_iter().map(|digging| digging.map(Digging::into_deepest)).collect()
    }

    fn digging(&self, solution: Grid, random: &mut Random) -> Digging {
        let mut orbits = self.symmetry.orbits(self.rules.size());
        random.shuffle(&mut orbits);
        Digging::new(solution, orbits)
    }
}
