//! Killer puzzles: every cell in a cage, and no givens.
//!
//! A cell in a cage by itself is a given in all but name. With every cell so, the puzzle
//! is plainly unique, and as easy as can be. Neighbouring cages then merge for as long as
//! it stays unique and no harder than was asked for. Where that gets stuck, a cage is
//! broken up again, and its cells try other partners.

use super::request::Request;
use super::symmetry::Symmetry;
use crate::random::Random;
use crate::sudoku::{Constraint, Grid, Kind, Solver, Verdict, Wanted, mask_of};
use crate::{Limits, Stop};
use std::cmp::Reverse;

/// A cage aims at one of these numbers of cells, as a newspaper's would.
const AIMS: [usize; 8] = [2, 2, 3, 3, 3, 4, 4, 5];

/// Small cages have few sets of digits, which makes a puzzle easy.
const EASY_AIMS: [usize; 3] = [2, 2, 3];

/// A cage may grow to this, to take in a lone cell or to make the puzzle harder.
const LARGEST_CAGE: usize = 6;

/// Cages stay apart if this many nodes cannot show that merging them is safe.
const NODES_PER_MERGE: u64 = 100_000;

/// A killer whose one solution is `solution`, unless as many moves as it has cells
/// do not lead to one that meets the request.
pub(super) fn cage(
    solution: &Grid,
    symmetry: Symmetry,
    request: &Request,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Grid>, Stop> {
    let (size, cells) = (solution.size(), solution.digits().len());
    let mut judge = Judge { request, limits, solver: Solver::new() };
    let mut cages = Cages { solution, symmetry, cage_of: (0..cells).collect() };
    let mut orbits = symmetry.orbits(size);
    random.shuffle(&mut orbits);
    // A cell on an axis or at the centre has the fewest cages to choose from, so it goes first.
    orbits.sort_by_key(|orbit| orbit.len());

    let aims: &[usize] = if request.is_easy() { &EASY_AIMS } else { &AIMS };
    for _ in 0..cells {
        let lone = orbits.iter().map(|orbit| orbit[0]).find(|&cell| cages.is_lone(cell));
        if lone.is_none() && request.grade(&cages.puzzle(), limits)?.is_eq() {
            return Ok(Some(cages.puzzle()));
        }
        let cell = lone.unwrap_or_else(|| random.below(cells));
        let (aim, mut has_grown) = (aims[random.below(aims.len())], false);
        while lone.is_some() && cages.grow(cell, aim, &mut judge, random)? {
            has_grown = true;
        }
        if !has_grown && !cages.grow(cell, LARGEST_CAGE, &mut judge, random)? {
            let neighbours = cages.neighbours(cell);
            cages.break_up(neighbours[random.below(neighbours.len())]);
        }
    }
    Ok(None)
}

/// Says whether a merge may stand.
struct Judge<'a> {
    request: &'a Request,
    limits: &'a Limits,
    solver: Solver,
}

impl Judge<'_> {
    fn allows(&mut self, puzzle: &Grid) -> Result<bool, Stop> {
        let watch = &self.limits.start();
        let verdict = self.solver.decide_within(NODES_PER_MERGE, puzzle, Wanted::Uniqueness, watch);
        watch.check()?;
        let is_unique = matches!(verdict, Verdict::Unique(_));
        Ok(is_unique && !self.request.finds_too_hard(puzzle, self.limits)?)
    }
}

/// Every change is made to all its images at once, so the cages stay symmetric.
#[derive(Clone)]
struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    /// For each cell, the first cell of its cage.
    cage_of: Vec<usize>,
}

impl Cages<'_> {
    fn cells_with(&self, cell: usize) -> Vec<usize> {
        (0..self.cage_of.len()).filter(|&other| self.cage_of[other] == self.cage_of[cell]).collect()
    }

    fn is_lone(&self, cell: usize) -> bool {
        self.cells_with(cell).len() == 1
    }

    /// The cells that touch `cell`'s cage.
    fn neighbours(&self, cell: usize) -> Vec<usize> {
        let (own, grid) = (self.cells_with(cell), self.solution);
        let touches = |&other: &usize| {
            !own.contains(&other)
                && own.iter().any(|&one| grid.cell(one).is_beside(grid.cell(other)))
        };
        (0..self.cage_of.len()).filter(touches).collect()
    }

    /// Merges `cell`'s cage with a neighbour, to at most `most` cells. Returns whether one would do.
    fn grow(
        &mut self,
        cell: usize,
        most: usize,
        judge: &mut Judge<'_>,
        random: &mut Random,
    ) -> Result<bool, Stop> {
        let mut others: Vec<usize> =
            self.neighbours(cell).into_iter().map(|other| self.cage_of[other]).collect();
        others.sort_unstable();
        others.dedup();
        random.shuffle(&mut others);
        let merges = others.into_iter().map(|other| self.merged(cell, other));
        let mut merges: Vec<Self> = merges.filter(|merged| merged.can_stand(cell, most)).collect();
        if judge.request.is_easy() {
            merges.sort_by_cached_key(|merged| Reverse(merged.lopsidedness()));
        }
        for merged in merges {
            if judge.allows(&merged.puzzle())? {
                *self = merged;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn images(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.symmetry.images(cell, self.solution.size())
    }

    fn merged(&self, one: usize, other: usize) -> Self {
        let mut merged = self.clone();
        for (one, other) in self.images(one).zip(self.images(other)) {
            let cells = [merged.cells_with(one), merged.cells_with(other)].concat();
            let first = merged.cage_of[one].min(merged.cage_of[other]);
            cells.into_iter().for_each(|cell| merged.cage_of[cell] = first);
        }
        merged
    }

    /// Whether `cell`'s cage and its images have at most `most` cells, and no digit twice.
    fn can_stand(&self, cell: usize, most: usize) -> bool {
        self.images(cell).map(|image| self.cells_with(image)).all(|cage| {
            let digits = cage.iter().fold(0, |all, &one| all | mask_of(self.solution.digits[one]));
            cage.len() <= most && digits.count_ones() as usize == cage.len()
        })
    }

    /// How far the totals are from middling ones. A high or low total says most about its digits.
    fn lopsidedness(&self) -> u32 {
        let (mut excess, twice_middle) = (vec![0; self.cage_of.len()], self.solution.size() + 1);
        for (&cage, &digit) in self.cage_of.iter().zip(self.solution.digits()) {
            excess[cage] += 2 * i32::from(digit) - twice_middle as i32;
        }
        excess.into_iter().map(i32::unsigned_abs).sum()
    }

    fn break_up(&mut self, cell: usize) {
        for image in self.images(cell) {
            self.cells_with(image).into_iter().for_each(|cell| self.cage_of[cell] = cell);
        }
    }

    /// A lone cell is a given.
    fn puzzle(&self) -> Grid {
        let (solution, mut puzzle, mut cages) = (self.solution, self.solution.clone(), Vec::new());
        let firsts = (0..self.cage_of.len()).filter(|&cell| self.cage_of[cell] == cell);
        for cells in firsts.map(|first| self.cells_with(first)).filter(|cells| cells.len() > 1) {
            let total = cells.iter().map(|&cell| u32::from(solution.digits[cell])).sum();
            cells.iter().for_each(|&cell| puzzle.digits[cell] = 0);
            let cells = cells.into_iter().map(|cell| solution.cell(cell));
            cages.push(Constraint::new(Kind::Cage(Some(total)), cells));
        }
        let rules = solution.rules().clone().with_constraints(cages);
        rules.and_then(|rules| puzzle.with_rules(rules)).expect("the solution obeys the cages")
    }
}
