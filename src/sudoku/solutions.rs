//! A grid's solutions, one at a time.

use super::grid::Grid;
use super::rest::Rest;
use super::search::GridSearch;
use crate::cover::Links;
use crate::limits::Watch;
use crate::{Limits, Stop};

/// A lazy iterator over a grid's solutions. Their order is not promised.
#[derive(Clone, Debug)]
pub struct Solutions {
    /// `None` once there can be no more.
    rest: Option<Rest>,
    /// Made when the first solution is asked for.
    search: Option<Box<GridSearch>>,
    watch: Watch,
    stop: Option<Stop>,
}

impl Grid {
    /// Every solution, found only as it is asked for.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Rules};
    ///
    /// assert_eq!(Grid::empty(Rules::new(4)?).solutions().count(), 288);
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn solutions(&self) -> Solutions {
        Solutions { rest: Rest::of(self), search: None, watch: Watch::default(), stop: None }
    }
}

impl Solutions {
    /// Ends the iteration at these limits, which run from this call.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { watch: limits.start(), ..self }
    }

    /// What cut the iteration short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    fn search_on(&mut self) -> Result<Option<Grid>, Stop> {
        let Some(rest) = &self.rest else { return Ok(None) };
        self.watch.check()?;
        let search = match &mut self.search {
            Some(search) => search,
            None => {
                let matrix = rest.encode(Links::default(), &self.watch)?;
                let search = self.search.insert(Box::default());
                search.start(matrix);
                search
            }
        };
        let solution = search.next(rest, &self.watch)?.map(|cover| rest.decode(cover));
        self.rest.take_if(|_| solution.is_none());
        Ok(solution)
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let found = self.search_on();
        self.stop = found.as_ref().err().copied();
        found.ok()?
    }
}
