//! A grid's solutions, one at a time.

use super::encode::{encode, with_options};
use super::grid::Grid;
use super::pigeonhole;
use crate::cover::{Index, Search};
use crate::{Limits, Stop};

/// A lazy iterator over a grid's solutions. Their order is not promised.
#[derive(Clone, Debug)]
pub struct Solutions {
    puzzle: Grid,
    /// `None` if the givens plainly allow no solution.
    search: Option<Search>,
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
        let candidates = self.candidates().filter(|masks| pigeonhole::find(self, masks).is_none());
        let search =
            candidates.map(|candidates| Search::new(|links| encode(self, &candidates, links)));
        Solutions { puzzle: self.clone(), search }
    }
}

impl Solutions {
    /// Ends the iteration at these limits, which run from this call.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { search: self.search.map(|search| search.with_limits(limits)), ..self }
    }

    /// What cut the iteration short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.search.as_ref()?.stop()
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let solution = self.search.as_mut()?.next()?;
        Some(with_options(&self.puzzle, solution.options().iter().map(|&option| option as Index)))
    }
}
