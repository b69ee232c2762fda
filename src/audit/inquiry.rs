//! Many questions about one puzzle, each with a few givens more or fewer.
//!
//! Most fall to a quick look by the links. For the rest, two searches take turns. One
//! starts afresh on the small matrix of that question alone. The other is a learner
//! that lasts for the whole inquiry: it has the matrix that all the questions share,
//! and takes each one's own givens as assumptions, so it keeps all that it learns.

use crate::cover::{Index, Learner, Learning, Links, Pause, TURN, work};
use crate::limits::Watch;
use crate::sudoku::encode::{encode, meaning, option, with_options};
use crate::sudoku::engine::advice::advice;
use crate::sudoku::engine::dlx::GridSearch;
use crate::sudoku::{Grid, Solver, Verdict};
use crate::{Stats, Stop};
use std::cell::RefCell;

/// The nodes allowed for a quick look.
pub(super) const QUICK_NODES: u64 = 3_000;

/// What a question asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    AnySolution = 1,
    Uniqueness = 2,
}

pub(super) struct Inquiry<'a> {
    solver: &'a mut Solver,
    watch: &'a Watch,
    /// The givens that every question has.
    shared: Grid,
    /// Made when the first slow question comes.
    veteran: Option<Veteran>,
    /// After a verdict of none: the cells of some givens that are enough for
    /// that, along with the shared ones, if the search could tell.
    pub culprits: Option<Vec<usize>>,
}

impl<'a> Inquiry<'a> {
    pub fn new(solver: &'a mut Solver, watch: &'a Watch, shared: Grid) -> Self {
        Self { solver, watch, shared, veteran: None, culprits: None }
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
        let may_learn = self.solver.learning() != Learning::Never;
        let nodes = if may_learn { QUICK_NODES } else { max_nodes };
        let (usual_nodes, last_stop) = (self.solver.max_nodes, self.solver.stop);
        self.solver.max_nodes = nodes;
        let verdict = self.solver.decide_one(puzzle, wanted == Wanted::Uniqueness, self.watch);
        (self.solver.max_nodes, self.solver.stop) = (usual_nodes, last_stop);
        match verdict {
            Verdict::Unknown => {}
            Verdict::Solvable(_) if wanted == Wanted::Uniqueness => {}
            _ => return Ok(verdict),
        }
        self.watch.check()?;
        if nodes < max_nodes { self.ask_both(puzzle, wanted, max_nodes) } else { Ok(verdict) }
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
        if self.solver.learning() != Learning::Never {
            let veteran = self.veteran.get_or_insert_with(|| Veteran::new(&self.shared));
            let before = veteran.learner.stats();
            if veteran.take_up(puzzle, &self.shared)
                && veteran.learner.run(10 * TURN, self.watch) == Pause::Finished
            {
                self.culprits = veteran.culprits();
            }
            self.solver.stats += veteran.learner.stats().since(before);
        }
    }

    fn ask_both(&mut self, puzzle: &Grid, wanted: Wanted, max_nodes: u64) -> Result<Verdict, Stop> {
        let Some(candidates) = puzzle.candidates() else { return Ok(Verdict::None) };
        let Self { ref mut solver, watch, ref shared, ref mut veteran, .. } = *self;
        let veteran = veteran.get_or_insert_with(|| Veteran::new(shared));
        let (before, can_help) = (veteran.learner.stats(), veteran.take_up(puzzle, shared));

        // The two may well find the same solution.
        let found = RefCell::new(veteran.known_solutions(puzzle));
        if let [first, second] = &found.borrow()[..] {
            return Ok(Verdict::Multiple(Box::new([first.clone(), second.clone()])));
        }
        let note = |solution: Grid| {
            let mut found = found.borrow_mut();
            if !found.contains(&solution) {
                found.push(solution);
            }
            if found.len() < wanted as usize { Ok(()) } else { Err(Stop::Limit) }
        };
        let mut veteran_finished = false;
        let mut veterans_turn = |fresh: Stats| {
            while can_help && work(veteran.learner.stats().since(before)) < work(fresh) {
                match veteran.learner.run(TURN, watch) {
                    Pause::OutOfTries => watch.check()?,
                    Pause::Solution => {
                        let solution = with_options(shared, veteran.learner.chosen_options());
                        note(solution.clone())?;
                        veteran.learner.exclude_present_solution();
                        veteran.excluded.push(solution);
                    }
                    Pause::Finished => {
                        veteran_finished = true;
                        return Err(Stop::Limit);
                    }
                }
            }
            if fresh.nodes() < max_nodes { Ok(()) } else { Err(Stop::NodeBudget) }
        };
        solver.portfolio.learning = solver.learning();
        let portfolio = &mut solver.portfolio;
        let mut search = GridSearch { portfolio, puzzle, candidates: &candidates, watch };
        let outcome = search.run(&mut &note, &mut veterans_turn);
        solver.stats += solver.portfolio.stats();
        solver.stats += veteran.learner.stats().since(before);

        if veteran_finished {
            self.culprits = veteran.culprits();
        } else if outcome.is_err_and(|stop| stop != Stop::Limit) {
            watch.check()?;
        }
        let mut found = found.into_inner().into_iter();
        Ok(Verdict::from_search(found.next(), found.next(), veteran_finished || outcome.is_ok()))
    }
}

/// The learner that lasts from one question to the next.
struct Veteran {
    learner: Learner,
    /// The solutions that it has gone on from, and so will not find again.
    excluded: Vec<Grid>,
}

impl Veteran {
    fn new(shared: &Grid) -> Self {
        let candidates = shared.candidates().expect("shared givens that clash need no search");
        let mut links = Links::default();
        encode(shared, &candidates, &mut links);
        let mut advice = advice(shared, &candidates);
        // Digits that are alike here need not be so in any one question.
        advice.ordering.clear();
        Self { learner: Learner::new(&links, &advice), excluded: Vec::new() }
    }

    /// Assumes a question's own givens. It cannot if pencil marks rule one out.
    fn take_up(&mut self, puzzle: &Grid, shared: &Grid) -> bool {
        let own = puzzle.filled().filter(|&cell| shared.digits[cell] == 0);
        self.learner
            .assume(&own.map(|cell| option(cell, puzzle.digits[cell])).collect::<Vec<Index>>())
    }

    fn known_solutions(&self, puzzle: &Grid) -> Vec<Grid> {
        let fits = |solution: &&Grid| {
            puzzle.filled().all(|cell| solution.digits[cell] == puzzle.digits[cell])
        };
        self.excluded.iter().filter(fits).take(2).cloned().collect()
    }

    /// An excluded solution might obey the failed assumptions, so then they prove nothing.
    fn culprits(&self) -> Option<Vec<usize>> {
        let cells = self.learner.failed_assumptions().into_iter().map(|option| meaning(option).0);
        self.excluded.is_empty().then(|| cells.collect())
    }
}
