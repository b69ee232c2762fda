//! Many questions about one puzzle, each with a few givens more or fewer.
//!
//! Most fall to a quick look. For the rest, the usual search of that question's own small
//! matrix is joined by a learner that lasts for the whole inquiry. It has the matrix that
//! all the questions share, and takes each one's own givens as assumptions, so it keeps
//! all that it learns.

use crate::Stop;
use crate::cover::{Index, Learner, Links, Pause, TURN};
use crate::limits::Watch;
use crate::sudoku::numbering::{meaning, option};
use crate::sudoku::rest::Rest;
use crate::sudoku::search::Query;
use crate::sudoku::{Grid, Solver, Verdict, Wanted};

/// The nodes allowed for a quick look.
pub(super) const QUICK_NODES: u64 = 3_000;

pub(super) struct Inquiry<'a> {
    solver: &'a mut Solver,
    watch: &'a Watch,
    /// The givens that every question has.
    shared: Grid,
    /// Made when the first slow question comes.
    learner: Option<Box<Learner>>,
    /// After a verdict of none: the cells of some givens that are enough for
    /// that, along with the shared ones, if the search could tell.
    pub culprits: Option<Vec<usize>>,
}

impl<'a> Inquiry<'a> {
    pub fn new(solver: &'a mut Solver, watch: &'a Watch, shared: Grid) -> Self {
        Self { solver, watch, shared, learner: None, culprits: None }
    }

    pub fn report(&self, done: usize, questions: usize) {
        self.solver.report_progress(done as f64 / questions.max(1) as f64);
    }

    /// Unique, multiple or none, or else why not.
    pub fn check(&mut self, puzzle: &Grid) -> Result<Verdict, Stop> {
        self.ask(puzzle, Wanted::Uniqueness, u64::MAX)
    }

    /// The verdict on a puzzle that has all the shared givens. It is left open if
    /// it takes more than about `max_nodes`.
    pub fn ask(&mut self, puzzle: &Grid, wanted: Wanted, max_nodes: u64) -> Result<Verdict, Stop> {
        self.culprits = None;
        let may_learn = self.solver.search.scheduler.may_get_help();
        let nodes = if may_learn { QUICK_NODES } else { max_nodes };
        let verdict = self.solver.decide_within(nodes, puzzle, wanted, self.watch);
        if verdict.stop().is_none() {
            return Ok(verdict);
        }
        self.watch.check()?;
        if nodes < max_nodes { self.ask_at_length(puzzle, wanted, max_nodes) } else { Ok(verdict) }
    }

    /// The puzzle that was last refuted, with only its culprits if they are known.
    pub fn narrowed(&self, refuted: Grid) -> Grid {
        match &self.culprits {
            Some(cells) => {
                refuted.keeping(|cell| cells.contains(&cell) || self.shared.digits[cell] != 0)
            }
            None => refuted,
        }
    }

    /// Has the lasting learner name the culprits of a puzzle with no solution, if it soon can.
    pub fn find_culprits(&mut self, puzzle: &Grid) {
        if self.solver.search.scheduler.may_get_help()
            && let Some(mut learner) = self.learner_assuming(puzzle)
        {
            let before = learner.stats();
            if learner.run(10 * TURN, self.watch) == Pause::Finished {
                self.culprits = culprits_named_by(&learner);
            }
            self.solver.other_work += learner.stats().since(before);
            self.learner = Some(learner);
        }
    }

    fn ask_at_length(
        &mut self,
        puzzle: &Grid,
        wanted: Wanted,
        max_nodes: u64,
    ) -> Result<Verdict, Stop> {
        let Some(rest) = Rest::of(puzzle) else { return Ok(Verdict::None) };
        let matrix = rest.encode(self.solver.search.scheduler.spare_links(), self.watch)?;
        let learner = self.learner_assuming(puzzle);
        let search = &mut self.solver.search;
        search.start(matrix);
        learner.into_iter().for_each(|learner| search.scheduler.lend(learner));
        let found = search.take(Query::new(wanted as usize, max_nodes), &rest, self.watch);
        if let Some(learner) = search.scheduler.give_back() {
            self.culprits = culprits_named_by(&learner);
            self.learner = Some(learner);
        }

        let solutions = found.covers.iter().map(|cover| rest.decode(cover));
        let verdict = Verdict::new(solutions, found.stop);
        verdict.stop().map_or(Ok(()), |_| self.watch.check())?;
        Ok(verdict)
    }

    /// Takes out the lasting learner, with a question's own givens assumed. It stays
    /// behind if pencil marks rule one of them out.
    fn learner_assuming(&mut self, puzzle: &Grid) -> Option<Box<Learner>> {
        if self.learner.is_none() {
            let matrix = Rest::of(&self.shared)?.encode(Links::default(), self.watch).ok()?;
            self.learner = Some(Learner::new(&matrix).into());
        }
        let own = puzzle.filled().filter(|&cell| self.shared.digits[cell] == 0);
        let own: Vec<Index> = own.map(|cell| option(cell, puzzle.digits[cell])).collect();
        self.learner.take_if(|learner| learner.assume(&own))
    }
}

fn culprits_named_by(learner: &Learner) -> Option<Vec<usize>> {
    Some(learner.failed_assumptions()?.into_iter().map(|option| meaning(option).0).collect())
}
