//! True candidates: the digits that each cell has in some solution.
//!
//! A draft has far too many solutions to visit. But one solution confirms a digit in
//! every cell, so few are needed: for each digit not yet seen, ask for one that has it.
//! Most of those questions fall to a short search in the [`Sieve`], and the rest get
//! every search that the solver has.

use super::inquiry::{Inquiry, QUICK_NODES};
use crate::Stop;
use crate::cover::{Engine, Index, Pause, Sieve};
use crate::limits::Watch;
use crate::sudoku::Wanted;
use crate::sudoku::encode::decode;
use crate::sudoku::numbering::option;
use crate::sudoku::rest::Rest;
use crate::sudoku::search::Query;
use crate::sudoku::{Candidate, Cell, Grid, Mask, Solver, Verdict, digits_in, mask_of};

/// A draft that is nearly done has no more than this, and one search lists them all.
const FEW_SOLUTIONS: usize = 32;

/// A search may take this many times the nodes of the stage or round before it.
const PATIENCE: u64 = 16;

/// After a short search that was too short, the next is longer by one part in this many.
const GROWTH_DIVISOR: u64 = 16;

/// For each cell of a puzzle, the digits that it has in some solution.
///
/// If the search was cut short, some digits are [unsettled](TrueCandidates::unsettled):
/// neither seen in a solution, nor ruled out.
#[derive(Clone, Debug)]
pub struct TrueCandidates {
    puzzle: Grid,
    confirmed: Vec<Mask>,
    unsettled: Vec<Mask>,
    stop: Option<Stop>,
}

impl Solver {
    /// Each cell's true candidates, however many solutions the puzzle has. All its
    /// searches share one timeout.
    ///
    /// ```
    /// use quadrille::sudoku::{Cell, Grid, Solver};
    ///
    /// let draft: Grid = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3".parse()?;
    /// let candidates = Solver::new().true_candidates(&draft);
    /// assert_eq!(candidates.digits(Cell::new(0, 1)), [2, 3]);
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn true_candidates(&mut self, puzzle: &Grid) -> TrueCandidates {
        let watch = &self.limits().start();
        let none = vec![0; puzzle.digits().len()];
        let unsettled = puzzle.candidates().map_or_else(|| none.clone(), |masks| masks.to_vec());
        let mut found =
            TrueCandidates { puzzle: puzzle.clone(), confirmed: none, unsettled, stop: None };
        found.stop = found.settle(self, watch).err();
        found
    }
}

impl TrueCandidates {
    fn settle(&mut self, solver: &mut Solver, watch: &Watch) -> Result<(), Stop> {
        let Some(rest) = Rest::of(&self.puzzle) else { return Ok(()) };
        let Some(solution_nodes) = self.list_a_few(&rest, solver, watch)? else {
            self.unsettled.fill(0);
            return Ok(());
        };
        if solver.search.scheduler.engine == Engine::Dlx {
            let mut sieve = Sieve::new(rest.encode(solver.search.scheduler.spare_links(), watch)?);
            let sifted = self.sift(&mut sieve, solution_nodes, watch);
            solver.other_work += sieve.stats();
            sifted?;
        }
        self.ask_at_length(Inquiry::new(solver, watch, rest.grid))
    }

    /// Confirms the first few solutions. If there may be more, gives the number of
    /// options in one, which is the fewest nodes that any search can take.
    fn list_a_few(
        &mut self,
        rest: &Rest,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Result<Option<u64>, Stop> {
        watch.check()?;
        let matrix = rest.encode(solver.search.scheduler.spare_links(), watch)?;
        let search = &mut solver.search;
        search.start(matrix);
        let Some(first) = search.next(rest, watch)?.map(<[Index]>::to_vec) else { return Ok(None) };
        let max_nodes = search.scheduler.stats().nodes().saturating_mul(PATIENCE);
        let others = search.take(Query::new(FEW_SOLUTIONS, max_nodes), rest, watch);
        for cover in others.covers.iter().chain([&first]) {
            self.confirm(&rest.decode(cover));
        }
        Ok(others.stop.map(|_| first.len() as u64))
    }

    /// Gives each unsettled digit a short search, which grows with each that is too short.
    fn sift(&mut self, sieve: &mut Sieve, solution_nodes: u64, watch: &Watch) -> Result<(), Stop> {
        let (mut nodes, most_nodes) = (2 * solution_nodes, PATIENCE * solution_nodes);
        put_last(sieve, self.confirmed.iter().copied());
        while nodes < most_nodes && self.unsettled_count() > 0 {
            for cell in 0..self.unsettled.len() {
                for digit in digits_in(self.unsettled[cell]) {
                    watch.check()?;
                    match sieve.test(cell as Index, option(cell, digit), nodes, watch) {
                        Pause::Solution => {
                            let solution = decode(&self.puzzle, &sieve.solution());
                            put_last(sieve, solution.digits().iter().copied().map(mask_of));
                            self.confirm(&solution);
                        }
                        Pause::Finished => self.unsettled[cell] &= !mask_of(digit),
                        Pause::OutOfTries => {
                            nodes = most_nodes.min(nodes + nodes.div_ceil(GROWTH_DIVISOR));
                            break;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// A hard question waits for a later round. By then some other solution may have
    /// answered it, and the digits that have been ruled out make it easier.
    fn ask_at_length(&mut self, mut inquiry: Inquiry<'_>) -> Result<(), Stop> {
        let (questions, mut max_nodes) = (self.unsettled_count(), QUICK_NODES);
        while self.unsettled_count() > 0 {
            max_nodes = max_nodes.saturating_mul(PATIENCE);
            for cell in 0..self.unsettled.len() {
                for digit in digits_in(self.unsettled[cell]) {
                    let question = self.pencilled().with_digit(cell, digit);
                    match inquiry.ask(&question, Wanted::AnySolution, max_nodes)? {
                        Verdict::None => self.unsettled[cell] &= !mask_of(digit),
                        verdict => verdict.solution().into_iter().for_each(|s| self.confirm(s)),
                    }
                    inquiry.report(questions - self.unsettled_count(), questions);
                }
            }
        }
        Ok(())
    }

    fn confirm(&mut self, solution: &Grid) {
        for (cell, &digit) in solution.digits().iter().enumerate() {
            self.confirmed[cell] |= mask_of(digit);
            self.unsettled[cell] &= !mask_of(digit);
        }
    }

    fn unsettled_count(&self) -> usize {
        self.unsettled.iter().map(|mask| mask.count_ones() as usize).sum()
    }

    /// The digits that a cell has been seen to have in some solution, in rising order.
    pub fn digits(&self, cell: Cell) -> Vec<u8> {
        let index = self.puzzle.index_of(cell);
        digits_in(index.map_or(0, |index| self.confirmed[index])).collect()
    }

    /// Those that are neither seen nor ruled out, in reading order. There are none unless
    /// something [stopped](TrueCandidates::stop) the search.
    pub fn unsettled(&self) -> Vec<Candidate> {
        let in_cell = |(cell, &mask): (usize, &Mask)| {
            digits_in(mask).map(move |digit| self.puzzle.candidate(cell, digit))
        };
        self.unsettled.iter().enumerate().flat_map(in_cell).collect()
    }

    /// What cut the search short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Whether the puzzle has been shown to have no solution.
    pub fn is_empty(&self) -> bool {
        self.stop.is_none() && self.confirmed.contains(&0)
    }

    /// The puzzle with a pencil mark for each digit that is not ruled out. It has the
    /// same solutions.
    pub fn pencilled(&self) -> Grid {
        let mut grid = self.puzzle.clone();
        for cell in self.puzzle.blanks() {
            grid.restrict(cell, self.confirmed[cell] | self.unsettled[cell]);
        }
        grid
    }

    pub(crate) fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// Whether a candidate is true, or `None` if that is not settled.
    pub(crate) fn holds(&self, candidate: Candidate) -> Option<bool> {
        let (cell, digit) =
            (candidate.cell().index(self.puzzle.size()), mask_of(candidate.digit()));
        (self.unsettled[cell] & digit == 0).then_some(self.confirmed[cell] & digit != 0)
    }

    /// The puzzle's verdict, in the words of [`Verdict::word`].
    pub(crate) fn verdict_word(&self) -> &'static str {
        match self.stop {
            _ if self.confirmed.iter().any(|mask| mask.count_ones() > 1) => "multiple",
            Some(_) => "unknown",
            None if self.is_empty() => "none",
            None => "unique",
        }
    }
}

/// With each cell's `seen` digits tried last, the next solution shows many new ones.
fn put_last(sieve: &mut Sieve, seen: impl Iterator<Item = Mask>) {
    for (cell, digits) in seen.enumerate() {
        digits_in(digits).for_each(|digit| sieve.put_last(cell as Index, option(cell, digit)));
    }
}
