//! The search of one grid's matrix, with two shortcuts for when it proves slow.

use super::alike::{Relabelling, alike_digits, encode_in_order};
use super::cell::Mask;
use super::grid::Grid;
use super::pigeonhole;
use super::progress::Progress;
use super::rest::Rest;
use crate::cover::{Index, Links, Pause, Scheduler};
use crate::limits::Watch;
use crate::{Stats, Stop};
use smallvec::SmallVec;

/// A search that takes this many nodes to find a solution is slow. Few get so far.
const SLOW_NODES: u64 = 6_000;

/// How many solutions pass between looks at the clock.
const SOLUTIONS_PER_LOOK: u64 = 64;

/// The first few solutions of a matrix, each as its chosen options.
pub(crate) struct Found {
    pub covers: SmallVec<[Vec<Index>; 2]>,
    /// Why the search ended, unless there are no others.
    pub stop: Option<Stop>,
}

/// What is asked of a search.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub solutions: usize,
    /// It gives up once it has spent about this many on the grid.
    pub max_nodes: u64,
    /// Who is told how far it has come.
    pub progress: Option<&'a Progress>,
}

impl Query<'_> {
    #[inline]
    pub fn new(solutions: usize, max_nodes: u64) -> Self {
        Self { solutions, max_nodes, progress: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GridSearch {
    pub scheduler: Scheduler,

    solutions: u64,
    has_tried_shortcuts: bool,
    /// The digits that the matrix keeps in order, if it does.
    ordered: Option<Mask>,
    relabelling: Option<Relabelling>,
    relabelled: Vec<Index>,
    /// The work on the matrices before the present one.
    past_work: Stats,
}

impl GridSearch {
    /// Searches the `matrix` of `rest` from the start.
    #[inline]
    pub fn find(&mut self, query: Query<'_>, matrix: Links, rest: &Rest, watch: &Watch) -> Found {
        self.start(matrix);
        self.take(query, rest, watch)
    }

    #[inline]
    pub fn start(&mut self, matrix: Links) {
        self.load(matrix);
        (self.solutions, self.has_tried_shortcuts) = (0, false);
        (self.ordered, self.relabelling) = (None, None);
    }

    #[inline]
    fn load(&mut self, matrix: Links) {
        self.past_work += self.scheduler.stats();
        self.scheduler.load(matrix);
    }

    /// The next solutions: as many as are asked for, or as there are.
    #[inline]
    pub fn take(&mut self, query: Query<'_>, rest: &Rest, watch: &Watch) -> Found {
        let mut covers = SmallVec::new();
        while covers.len() < query.solutions {
            match self.next_for(query, rest, watch) {
                Ok(Some(cover)) => covers.push(cover.to_vec()),
                ended => return Found { covers, stop: ended.err() },
            }
        }
        Found { covers, stop: Some(Stop::Limit) }
    }

    /// The chosen options of the next solution, if there is one.
    #[inline]
    pub fn next(&mut self, rest: &Rest, watch: &Watch) -> Result<Option<&[Index]>, Stop> {
        self.next_for(Query::new(1, u64::MAX), rest, watch)
    }

    #[inline]
    fn next_for(
        &mut self,
        query: Query<'_>,
        rest: &Rest,
        watch: &Watch,
    ) -> Result<Option<&[Index]>, Stop> {
        // Where solutions come thick and fast, no turn ever runs out of nodes.
        if self.solutions % SOLUTIONS_PER_LOOK == SOLUTIONS_PER_LOOK - 1 {
            watch.check()?;
        }
        if let Some(relabelling) = &mut self.relabelling
            && relabelling.advance()
        {
            self.solutions += 1;
            let chosen = self.scheduler.solution().iter();
            self.relabelled = chosen.map(|&option| relabelling.apply(option)).collect();
            return Ok(Some(&self.relabelled));
        }
        loop {
            match self.scheduler.step(watch) {
                Pause::Solution => break,
                Pause::Finished => return Ok(None),
                Pause::OutOfTries => watch.check()?,
            }
            if let Some((progress, share)) = query.progress.zip(self.scheduler.progress()) {
                progress.report(share);
            }
            let nodes = self.scheduler.stats().nodes();
            let gives_up = nodes >= query.max_nodes;
            let is_slow = self.solutions == 0 && (nodes >= SLOW_NODES || gives_up);
            if is_slow && !std::mem::replace(&mut self.has_tried_shortcuts, true) {
                if is_crowded(&rest.grid) {
                    return Ok(None);
                }
                self.order_alike_digits(rest);
            }
            if gives_up {
                return Err(Stop::NodeBudget);
            }
        }
        self.solutions += 1;
        self.relabelling = self.ordered.map(Relabelling::new);
        Ok(Some(self.scheduler.solution()))
    }

    /// Starts again with the alike digits in order, if there are any.
    #[cold]
    fn order_alike_digits(&mut self, rest: &Rest) {
        let alike = alike_digits(&rest.grid, &rest.candidates);
        if alike.count_ones() > 1 && self.scheduler.may_get_help() {
            let mut matrix = self.scheduler.spare_links();
            encode_in_order(&rest.grid, &rest.candidates, alike, &mut matrix);
            self.load(matrix);
            self.ordered = Some(alike);
        }
    }

    /// The work done on all grids so far.
    pub fn stats(&self) -> Stats {
        let mut stats = self.past_work;
        stats += self.scheduler.stats();
        stats
    }
}

/// Whether some digits have too few places in a house, which no search could soon refute.
#[cold]
fn is_crowded(grid: &Grid) -> bool {
    grid.candidates().is_none_or(|candidates| pigeonhole::find(grid, &candidates).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::sudoku::encode::decode;
    use crate::sudoku::{Rules, Variant};

    /// A search orders the alike digits only once it is slow, so small grids never get there.
    #[test]
    fn ordering_the_alike_digits_loses_and_repeats_no_solution() {
        let mut relabelled = 0;
        for seed in 0..200 {
            let mut random = Random::new(seed, 0);
            let variant = Variant::ALL[random.below(Variant::ALL.len())];
            let mut puzzle = Grid::empty(Rules::new(4).unwrap().with_variant(variant).unwrap());
            for _ in 0..random.below(4) {
                puzzle.digits[random.below(16)] = 1 + random.below(2) as u8;
                puzzle.restrict(random.below(16), [0b1111, 0b1100, 0b0011][random.below(3)]);
            }
            let Some(rest) = Rest::of(&puzzle) else { continue };
            let mut search = GridSearch::default();
            search.order_alike_digits(&rest);
            let found =
                search.take(Query::new(usize::MAX, u64::MAX), &rest, &Watch::default()).covers;
            let mut found: Vec<String> =
                found.iter().map(|cover| decode(&puzzle, cover).to_string()).collect();
            let mut expected: Vec<String> = puzzle.solutions().map(|one| one.to_string()).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{puzzle} under {variant}");
            relabelled += found.len();
        }
        assert!(relabelled > 1_000, "{relabelled}");
    }
}
