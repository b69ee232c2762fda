//! Counting a classic 9x9 grid's solutions without visiting them.
//!
//! The three bands interact only through *which* digits each puts in each
//! column. For one box, that is a [`BoxSplit`](splits::BoxSplit) of the digits into
//! three columns. So a solution is: a split for each box, such that each stack's
//! three fit together; and then any filling of each band that has those splits.
//!
//! ```text
//!             stack 0   stack 1   stack 2
//!   band 0      a0        b0        c0       fillings(a0, b0, c0)
//!   band 1      a1        b1        c1     x fillings(a1, b1, c1)
//!   band 2      a2        b2        c2     x fillings(a2, b2, c2)
//! ```
//!
//! The count is the sum of that product over one fitting triple for each stack.
//! Each given cuts the triples of its stack to about a third. Felgenhauer and
//! Jarvis (2005) counted the empty grid with the same view of a band.

mod fillings;
mod join;
mod one_band;
mod splits;
mod stack;

use super::grid::{Grid, Mask};
use crate::cover::Job;
use splits::Chute;

/// A grid as the join sees it: `candidates[row * 9 + column]`, perhaps transposed.
struct View {
    candidates: Vec<Mask>,
    /// The digits that the puzzle treats all alike. Swapping them round gives
    /// other solutions, so only one order of them need be counted.
    unused: Mask,
}

impl View {
    fn new(grid: &Grid, candidates: &[Mask], transposed: bool) -> Self {
        let cell = |at: usize| if transposed { at % 9 * 9 + at / 9 } else { at };
        let restricted =
            (0..81).map(|cell| grid.allowed(cell)).filter(|&mask| mask != grid.all_digits());
        let unused = restricted.fold(grid.all_digits(), |unused, mask| unused & !mask);
        Self { candidates: (0..81).map(|at| candidates[cell(at)]).collect(), unused }
    }

    /// The ways to deal each box of a stack its digits by columns.
    fn stack(&self, stack: usize) -> Chute {
        Chute::new(|band, column, row| self.candidates[(3 * band + row) * 9 + 3 * stack + column])
    }

    /// The ways to deal each box of a band its digits by rows.
    fn band(&self, band: usize) -> Chute {
        Chute::new(|stack, row, column| self.candidates[(3 * band + row) * 9 + 3 * stack + column])
    }

    fn box_candidates(&self, band: usize, stack: usize) -> [Mask; 9] {
        std::array::from_fn(|at| self.candidates[(3 * band + at / 3) * 9 + 3 * stack + at % 3])
    }
}

/// A way to count one grid, chosen before the work starts.
pub(super) struct Plan(Method);

enum Method {
    /// All givens lie in this band.
    OneBand(View, usize),
    Join(Box<join::Join>),
}

impl Plan {
    pub fn new(grid: &Grid, candidates: &[Mask]) -> Self {
        let views = [false, true].map(|transposed| View::new(grid, candidates, transposed));
        let mut joins = Vec::new();
        for (view, band_of) in views.into_iter().zip([|cell| cell / 27, |cell: usize| cell % 9 / 3])
        {
            let mut bands = grid.filled().map(band_of);
            let band = bands.next().unwrap_or(0);
            if !grid.has_marks() && bands.all(|other| other == band) {
                return Self(Method::OneBand(view, band));
            }
            joins.push(view);
        }
        let joins = joins.into_iter().map(join::Join::new);
        Self(Method::Join(Box::new(joins.min_by_key(join::Join::work).expect("there are two"))))
    }

    /// Roughly, the nanoseconds that it will take.
    pub fn work(&self) -> u64 {
        match &self.0 {
            Method::OneBand(..) => one_band::WORK,
            Method::Join(join) => join.work(),
        }
    }

    pub fn count(&self, job: &Job<'_>) {
        match &self.0 {
            Method::OneBand(view, band) => one_band::count(view, *band, job),
            Method::Join(join) => join.count(job),
        }
    }
}
