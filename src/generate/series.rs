//! A run of puzzles for one request, which differ from one another.

use super::dig::Made;
use super::error::Error;
use super::generator::Generator;
use super::request::Request;
use crate::random::Random;
use crate::sudoku::{Grid, Solver};
use crate::{Limits, Stop};
use rustc_hash::FxHashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, PoisonError};

/// This many classic puzzles are dug side by side.
const DUG_AT_ONCE: usize = 512;

/// Rules that leave few grids are shown to within this many nodes.
const NODES_TO_COUNT_GRIDS: u64 = 1_000_000;

/// If one puzzle is left, it takes about a try for each that has been given out. After this
/// many times as long, there are taken to be no more.
const PATIENCE: usize = 20;

/// A puzzle that repeats is dug again from its own grid this many times, before another
/// grid is drawn. Otherwise the grids that have more puzzles would come more often.
const TRIES_ON_ONE_GRID: usize = 64;

/// Some number of puzzles that meet a request. No two are equal.
///
/// ```
/// use quadrille::generate::{Generator, Request, Series};
/// use quadrille::sudoku::{Grid, Rules};
///
/// let series = |count: u64| {
///     Series::new(Generator::new(Rules::new(4).unwrap(), 7)?, Request::new(), count)?.distinct()
/// };
/// let puzzles: Vec<Grid> = series(50)?.into_puzzles().collect::<Result<_, _>>()?;
/// assert_eq!(puzzles.len(), 50);
/// assert!(series(289).unwrap_err().to_string().contains("only 288"));
/// # Ok::<(), quadrille::generate::Error>(())
/// ```
#[derive(Debug)]
pub struct Series {
    generator: Generator,
    request: Request,
    count: u64,
    is_distinct: bool,
    /// A hash of each puzzle that has been given out or, if they must differ, of its solution.
    taken: Mutex<FxHashSet<u64>>,
}

/// A puzzle of a [`Series`] that has yet to be compared with those before it.
#[derive(Clone, Debug)]
pub struct Offer {
    index: u64,
    made: Made,
}

impl Series {
    /// The first `count` puzzles that [`Generator::puzzle_for`] gives, with another in place
    /// of any repeat. It fails if no grid obeys the rules, or no puzzle could meet the request.
    pub fn new(generator: Generator, request: Request, count: u64) -> Result<Self, Error> {
        request.vet(&generator.rules, generator.symmetry)?;
        generator.example(&generator.limits)?;
        Ok(Self { generator, request, count, is_distinct: false, taken: Mutex::default() })
    }

    /// No two puzzles are to share a solution, either. It fails at once if the rules
    /// plainly leave too few.
    pub fn distinct(self) -> Result<Self, Error> {
        if let Some(grids) = self.too_few_grids() {
            let (size, count) = (self.generator.rules.size(), self.count);
            return Err(Error::Unmet(format!(
                "only {grids} full {size}x{size} grids obey these rules, \
                 so {count} puzzles cannot all have different solutions"
            )));
        }
        Ok(Self { is_distinct: true, ..self })
    }

    /// The puzzles, in order. An [`Error::Unmet`] is the last item.
    pub fn into_puzzles(self) -> impl Iterator<Item = Result<Grid, Error>> {
        let step = if self.is_dug_side_by_side() { DUG_AT_ONCE as u64 } else { 1 };
        let (mut next, mut offers) = (0, Vec::new().into_iter());
        std::iter::from_fn(move || {
            if offers.len() == 0 && next < self.count {
                let end = self.count.min(next.saturating_add(step));
                offers = self.offers(std::mem::replace(&mut next, end)..end).into_iter();
            }
            let puzzle = offers.next()?.and_then(|offer| self.accept(offer));
            if let Err(Error::Unmet(_)) = puzzle {
                (next, offers) = (self.count, Vec::new().into_iter());
            }
            Some(puzzle)
        })
    }

    /// The slow part of making the puzzles with these numbers, which threads can share.
    /// The offers end early at an [`Error::Unmet`].
    pub fn offers(&self, indices: Range<u64>) -> Vec<Result<Offer, Error>> {
        let (generator, indices) = (&self.generator, indices.collect::<Vec<u64>>());
        let mut made: Vec<Result<Made, Error>> = Vec::new();
        if self.is_dug_side_by_side() {
            made.extend(indices.chunks(DUG_AT_ONCE).flat_map(|some| generator.side_by_side(some)));
        } else {
            for &index in &indices {
                made.push(generator.numbered(&self.request, index));
                if let Some(Err(Error::Unmet(_))) = made.last() {
                    break;
                }
            }
        }
        indices
            .into_iter()
            .zip(made)
            .map(|(index, made)| Ok(Offer { index, made: made? }))
            .collect()
    }

    /// Whether offers must be [accepted](Series::accept) in the order of their numbers, for the
    /// puzzles to be the same every time. Classic rules from 9x9 up have over 10^21 grids, each
    /// with countless ways to be dug, so there no puzzle repeats and none need be remembered.
    pub fn must_accept_in_order(&self) -> bool {
        let rules = &self.generator.rules;
        self.is_distinct || !rules.is_classic() || rules.size() < 9 || self.request.counts_clues()
    }

    /// The offered puzzle, or another if it would be a repeat.
    pub fn accept(&self, Offer { index, mut made }: Offer) -> Result<Grid, Error> {
        if !self.must_accept_in_order() {
            return Ok(made.puzzle);
        }
        let (generator, limits) = (&self.generator, &self.generator.limits.clone().started());
        let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        // No offer draws on a stream with so high a number.
        let random = &mut generator.random(&self.request, !index);
        for repeats in 0..TRIES_ON_ONE_GRID + PATIENCE * taken.len() {
            if taken.insert(hash(if self.is_distinct { &made.solution } else { &made.puzzle })) {
                return Ok(made.puzzle);
            }
            let digs_again = !self.is_distinct && repeats < TRIES_ON_ONE_GRID;
            let mut own_grid = digs_again.then_some(made.solution);
            made = generator.make(&self.request, random, limits, |random| {
                own_grid.take().map_or_else(|| self.unused_grid(&taken, random, limits), Ok)
            })?;
        }
        Err(self.running_out("puzzles"))
    }

    fn unused_grid(
        &self,
        taken: &FxHashSet<u64>,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Grid, Error> {
        for _ in 0..PATIENCE * taken.len() {
            let grid = self.generator.full_grid(random, limits)?;
            if !self.is_distinct || !taken.contains(&hash(&grid)) {
                return Ok(grid);
            }
        }
        Err(self.running_out("solutions"))
    }

    fn running_out(&self, what: &str) -> Error {
        Error::Unmet(format!(
            "no new {} turned up in many tries; the {what} are running out, so ask for fewer",
            self.request
        ))
    }

    fn is_dug_side_by_side(&self) -> bool {
        self.request.takes_any() && self.generator.rules.is_classic_9x9()
    }

    /// How many full grids there are, if a short search shows that to be below the count.
    fn too_few_grids(&self) -> Option<u64> {
        let Generator { rules, limits, .. } = &self.generator;
        // Each grid that starts as the example does stands for all its relabellings.
        let (mut start, size) = (self.generator.example(limits).ok()?.clone(), rules.size());
        start.digits[size..].fill(0);
        let (relabellings, mut grids) = ((1..=size as u64).product::<u64>(), 0_u64);
        if relabellings >= self.count {
            return None;
        }
        let limits = limits.clone().with_node_budget(NODES_TO_COUNT_GRIDS);
        let counted: Result<(), Stop> =
            Solver::new().with_limits(limits).for_each_solution(&start, |_| {
                grids = grids.saturating_add(relabellings);
                if grids < self.count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        counted.is_ok().then_some(grids)
    }
}

/// Should two grids ever have the same hash, the second is only passed over for another.
fn hash(grid: &Grid) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(grid)
}
