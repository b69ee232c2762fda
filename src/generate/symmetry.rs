//! Patterns of clues, and of cages.

use smallvec::SmallVec;
use std::collections::BTreeSet;

/// Cells that a symmetry maps onto one another, so that all are clues or none is.
pub(super) type Orbit = SmallVec<[usize; 4]>;

/// How a puzzle's clues, or a killer's cages, are laid out.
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
    /// Every orbit of a grid, in the order of their first cells.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        let orbit = |first: usize| -> Orbit {
            let next = |&cell: &usize| Some(self.image(cell, size)).filter(|&image| image != first);
            std::iter::successors(Some(first), next).collect()
        };
        (0..size * size).map(orbit).filter(|orbit| orbit.iter().min() == orbit.first()).collect()
    }

    /// Every number of clues that whole orbits can add up to.
    pub(super) fn clue_counts(self, size: usize) -> BTreeSet<usize> {
        self.orbits(size).iter().fold(BTreeSet::from([0]), |counts, orbit| {
            counts.iter().flat_map(|&count| [count, count + orbit.len()]).collect()
        })
    }

    /// The cell, and where the symmetry takes it, time after time. No symmetry has
    /// more than four images, and they may repeat.
    pub(super) fn images(self, cell: usize, size: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), move |&cell| Some(self.image(cell, size))).take(4)
    }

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
