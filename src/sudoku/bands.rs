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
mod lottery;
mod one_band;
mod splits;
mod stack;
mod view;

pub(super) use lottery::Lottery;

use super::cell::Mask;
use super::grid::Grid;
use crate::cover::Job;
use view::View;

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
