//! New puzzles: fill a grid at random, then take clues away while one solution remains.
//!
//! Each step depends on *whether* a grid has a solution, never on which one a
//! search happens to find, so a seed means the same with any engine or CPU.

mod request;

pub use request::Request;

use crate::limits::Watch;
use crate::random::Random;
use crate::sudoku::{self, Grid, Mask, Rules, Solver, Verdict, digits_in, mask_of};
use crate::{Limits, Stop};
use smallvec::SmallVec;

const MAX_SIZE: usize = 16;

/// A clue stays if this many nodes cannot show it spare. Large grids and heavy
/// variants come near that; classic 9x9 does not.
const NODES_PER_CLUE: u64 = 40_000;

/// Plain backtracking fills nearly every classic 9x9 grid within this many steps.
const PLAIN_STEPS: u32 = 5_000;

/// A random start that takes this many nodes to complete is given up for another.
const NODES_PER_DIGIT: u64 = 200_000;

/// Rules so tight that this many nodes find no grid at all are refused.
const NODES_FOR_ANY_GRID: u64 = 100_000_000;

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

/// How a puzzle's clues are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Anyhow.
    #[default]
    None,
    /// The same after half a turn.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The same with left and right swapped.
    Mirror,
    /// The same with top and bottom swapped.
    Flip,
    /// The same with rows and columns swapped.
    Diagonal,
}

impl Symmetry {
    fn image(self, cell: usize, size: usize) -> usize {
        let (row, column, last) = (cell / size, cell % size, size - 1);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (last - row, last - column),
            Self::Rotate90 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
        };
        row * size + column
    }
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

/// A solution, and the groups of clues that can go from it one after another.
struct Digging {
    solution: Grid,
    removed: Vec<Vec<usize>>,
}

impl Digging {
    fn depth(&self) -> usize {
        self.removed.len()
    }

    /// The puzzle with the first `depth` groups gone. A deeper one is never easier.
    fn puzzle(&self, depth: usize) -> Grid {
        let mut puzzle = self.solution.clone();
        self.removed[..depth].iter().flatten().for_each(|&cell| puzzle.digits[cell] = 0);
        puzzle
    }
}

impl Generator {
    /// Fails if the size is above 16x16, or no grid obeys the rules.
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
        // Any grid can be relabelled to start 1, 2, 3, ..., which shortens a refutation.
        let mut start = Grid::empty(rules);
        (0..size).for_each(|column| start.digits[column] = column as u8 + 1);
        let mut solver = Solver::new();
        solver.max_nodes = NODES_FOR_ANY_GRID;
        match solver.first_solution(&start, watch) {
            Ok(Some(example)) => Ok(Self { example, symmetry: Symmetry::None, seed }),
            Ok(None) => Err(Error::Unmet(format!("no {size}x{size} grid obeys these rules"))),
            Err(_) => watch.check().map_err(Error::Stopped).and(Err(Error::Unmet(format!(
                "a long search found no {size}x{size} grid that obeys these rules"
            )))),
        }
    }

    /// Lays the clues out with this symmetry.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puzzle number `index` of the seed's endless series.
    pub fn puzzle(&self, index: u64, limits: &Limits) -> Result<Grid, Stop> {
        let digging = self.dig(&mut self.random(index), &limits.start())?;
        Ok(digging.puzzle(digging.depth()))
    }

    fn size(&self) -> usize {
        self.example.size()
    }

    fn random(&self, index: u64) -> Random {
        Random::new(self.seed, index)
    }

    fn dig(&self, random: &mut Random, watch: &Watch) -> Result<Digging, Stop> {
        let mut solver = Solver::new();
        let solution = self.fill(&mut solver, random, watch)?;
        let size = solution.size();
        let orbit = |first: usize| {
            let next = move |&cell: &usize| {
                Some(self.symmetry.image(cell, size)).filter(|&image| image != first)
            };
            std::iter::successors(Some(first), next).collect::<Vec<usize>>()
        };
        let mut removed: Vec<Vec<usize>> = (0..size * size)
            .map(orbit)
            .filter(|orbit| orbit.iter().min() == orbit.first())
            .collect();
        random.shuffle(&mut removed);

        solver.max_nodes = NODES_PER_CLUE;
        let mut puzzle = solution.clone();
        removed.retain(|orbit| {
            let mut rest = puzzle.clone();
            orbit.iter().for_each(|&cell| rest.digits[cell] = 0);
            // Any other solution differs in one of these cells.
            let spare = orbit.iter().all(|&cell| {
                is_plainly_forced(&rest, cell, solution.digits[cell]) || {
                    let mut other = rest.clone();
                    other.restrict(cell, !mask_of(solution.digits[cell]));
                    solver.decide_one(&other, false, watch) == Verdict::None
                }
            });
            if spare {
                puzzle = rest;
            }
            spare
        });
        watch.check()?;
        Ok(Digging { solution, removed })
    }

    /// A random full grid. Each cell takes the first of its shuffled digits that leaves a solution.
    fn fill(&self, solver: &mut Solver, random: &mut Random, watch: &Watch) -> Result<Grid, Stop> {
        solver.max_nodes = NODES_PER_DIGIT;
        let size = self.example.size();
        let mut grid = Grid::empty(self.example.rules().clone());
        // Relabelled, the example is a witness that the first row can be anything.
        let mut labels: Vec<u8> = (1..=size as u8).collect();
        random.shuffle(&mut labels);
        let mut witness = self.example.clone();
        witness.digits.iter_mut().for_each(|digit| *digit = labels[usize::from(*digit) - 1]);
        grid.digits[..size].copy_from_slice(&witness.digits[..size]);

        // Where plain backtracking gets through, it reaches the same grid with no matrix to build.
        let mut steps = PLAIN_STEPS;
        if let Some(advanced) = fill_plainly(&mut grid, size, random.clone(), &mut steps) {
            *random = advanced;
            return Ok(grid);
        }
        for cell in size..size * size {
            let digits = shuffled_candidates(&grid, cell, random);
            let known = witness.digits[cell];
            for digit in digits.into_iter().take_while(|&digit| digit != known) {
                if let Some(solution) =
                    solver.decide_one(&grid.with_digit(cell, digit), false, watch).solution()
                {
                    witness = solution.clone();
                    break;
                }
            }
            watch.check()?;
            grid.digits[cell] = witness.digits[cell];
        }
        Ok(grid)
    }
}

/// Fills the grid from `cell` on, and returns `random` as the successful path left it.
/// If that takes more than `steps`, the grid is left as it was.
fn fill_plainly(
    grid: &mut Grid,
    cell: usize,
    mut random: Random,
    steps: &mut u32,
) -> Option<Random> {
    if cell == grid.digits.len() {
        return Some(random);
    }
    *steps = steps.checked_sub(1)?;
    for digit in shuffled_candidates(grid, cell, &mut random) {
        grid.digits[cell] = digit;
        if let Some(advanced) = fill_plainly(grid, cell + 1, random.clone(), steps) {
            return Some(advanced);
        }
    }
    grid.digits[cell] = 0;
    None
}

fn shuffled_candidates(grid: &Grid, cell: usize, random: &mut Random) -> SmallVec<[u8; MAX_SIZE]> {
    let mut digits: SmallVec<_> = digits_in(candidates_at(grid, cell)).collect();
    random.shuffle(&mut digits);
    digits
}

/// Whether `digit` is a naked or a hidden single in this blank cell.
fn is_plainly_forced(grid: &Grid, cell: usize, digit: u8) -> bool {
    let tables = grid.rules().tables();
    let is_rival = |&other: &usize| {
        other != cell && grid.digits[other] == 0 && candidates_at(grid, other) & mask_of(digit) != 0
    };
    let is_alone = |&house: &usize| !tables.houses[house].cells.iter().any(is_rival);
    candidates_at(grid, cell) == mask_of(digit) || tables.houses_of[cell].iter().any(is_alone)
}

fn candidates_at(grid: &Grid, cell: usize) -> Mask {
    // A blank shifts out of the mask.
    let peers = grid.rules().tables().peers(cell);
    peers.fold(grid.allowed(cell), |mask, peer| mask & !(1 << grid.digits[peer] >> 1))
}
