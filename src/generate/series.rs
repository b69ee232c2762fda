//! A run of puzzles for one request, which may have to differ from one another.

use super::dig::Made;
use super::{DUG_AT_ONCE, Error, Generator, Request};
use crate::random::{self, Random};
use crate::sudoku::{Grid, Solver};
use crate::{Limits, Stop};
use std::collections::HashSet;
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, PoisonError};

/// Rules that leave few grids are shown to within this many nodes.
const NODES_TO_COUNT_GRIDS: u64 = 1_000_000;

/// Some number of puzzles that meet a request.
///
/// ```
/// use quadrille::Limits;
/// use quadrille::generate::{Generator, Request, Series};
/// use quadrille::sudoku::{Grid, Rules};
///
/// let series = |count: u64| {
///     let generator = Generator::new_within(Rules::new(4).unwrap(), 7, &Limits::new())?;
///     Series::new(generator, Request::new(), count)?.distinct()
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
    limits: Limits,
    /// The solutions that have been given out, if they must differ.
    taken: Option<Mutex<HashSet<Box<[u8]>>>>,
}

/// A puzzle of a [`Series`] that has yet to be compared with those before it.
#[derive(Clone, Debug)]
pub struct Draft {
    index: u64,
    made: Made,
}

impl Series {
    /// The first `count` puzzles that [`Generator::puzzle_for`] gives. It fails at once
    /// if no puzzle could meet the request.
    pub fn new(generator: Generator, request: Request, count: u64) -> Result<Self, Error> {
        generator.vet(&request)?;
        Ok(Self { generator, request, count, limits: Limits::new(), taken: None })
    }

    /// Applies these limits to each puzzle.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Makes other puzzles, of which no two are equal or share a solution. They are also
    /// unrelated to those that the seed gives for any other request or symmetry. It fails
    /// at once if the rules plainly leave too few solutions.
    pub fn distinct(mut self) -> Result<Self, Error> {
        if let Some(grids) = self.too_few_grids() {
            let (size, count) = (self.generator.size(), self.count);
            return Err(Error::Unmet(format!(
                "only {grids} full {size}x{size} grids obey these rules, \
                 so {count} puzzles cannot all have different solutions"
            )));
        }
        let signature = self.request.signature().into_iter();
        let signature = signature.chain([self.generator.symmetry as u64]);
        self.generator.seed = signature.fold(self.generator.seed, random::derived_seed);
        Ok(Self { taken: Some(Mutex::default()), ..self })
    }

    /// The puzzles, in order. An [`Error::Unmet`] is the last item.
    pub fn into_puzzles(self) -> impl Iterator<Item = Result<Grid, Error>> {
        let step = if self.request.takes_any() && self.is_quick() { DUG_AT_ONCE as u64 } else { 1 };
        let (mut next, mut drafts) = (0, Vec::new().into_iter());
        std::iter::from_fn(move || {
            if drafts.len() == 0 && next < self.count {
                let end = self.count.min(next.saturating_add(step));
                drafts = self.drafts(std::mem::replace(&mut next, end)..end).into_iter();
            }
            let puzzle = drafts.next()?.and_then(|draft| self.settle(draft));
            if let Err(Error::Unmet(_)) = puzzle {
                (next, drafts) = (self.count, Vec::new().into_iter());
            }
            Some(puzzle)
        })
    }

    /// The slow part of making the puzzles with these numbers, which threads can share.
    /// The drafts end early at an [`Error::Unmet`].
    pub fn drafts(&self, indices: Range<u64>) -> Vec<Result<Draft, Error>> {
        let (generator, limits) = (&self.generator, &self.limits);
        if self.request.takes_any() {
            let made = generator.deepest(indices.clone(), limits).into_iter();
            return indices
                .zip(made)
                .map(|(index, made)| Ok(Draft { index, made: made? }))
                .collect();
        }
        let mut drafts = Vec::new();
        for index in indices {
            let made = generator.tailor(&self.request, generator.random(index), |_| true, limits);
            drafts.push(made.map(|made| Draft { index, made }));
            if let Some(Err(Error::Unmet(_))) = drafts.last() {
                break;
            }
        }
        drafts
    }

    /// The draft's puzzle, or another if the series is distinct and has had its solution.
    /// Settle drafts in the order of their numbers, and the puzzles are always the same.
    pub fn settle(&self, Draft { index, mut made }: Draft) -> Result<Grid, Error> {
        let Some(taken) = &self.taken else { return Ok(made.puzzle) };
        let mut taken = taken.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = |solution: &Grid| !taken.contains(solution.digits());
        if !fresh(&made.solution) {
            // No draft draws on a stream with so high a number.
            let random = Random::new(self.generator.seed, !index);
            made = self.generator.tailor(&self.request, random, fresh, &self.limits)?;
        }
        taken.insert(made.solution.digits().into());
        Ok(made.puzzle)
    }

    fn is_quick(&self) -> bool {
        self.generator.example.rules().is_classic_9x9()
    }

    /// How many full grids there are, if a short search shows that to be below the count.
    fn too_few_grids(&self) -> Option<u64> {
        // Each grid that starts as the example does stands for all its relabellings.
        let (mut start, size) = (self.generator.example.clone(), self.generator.size());
        start.digits[size..].fill(0);
        let (relabellings, mut grids) = ((1..=size as u64).product::<u64>(), 0_u64);
        if relabellings >= self.count {
            return None;
        }
        let limits = self.limits.clone().with_node_budget(NODES_TO_COUNT_GRIDS);
        let counted: Result<(), Stop> =
            Solver::new().with_limits(limits).for_each_solution(&start, |_| {
                grids = grids.saturating_add(relabellings);
                if grids < self.count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        counted.is_ok().then_some(grids)
    }
}
