//! Which cells *see* each other, and so must differ.

use crate::sudoku::{Constraint, Rules};
use crate::variants::condition::Condition;

pub(super) struct Sight {
    pub cell_count: usize,
    /// A row for each cell.
    sees: Vec<bool>,
}

impl Sight {
    pub fn new(rules: &Rules) -> Self {
        let (tables, cell_count) = (rules.tables(), rules.cell_count());
        let houses = tables.houses.iter().map(|house| &house.cells[..]);
        let pairs = tables.pairs.iter().map(|pair| &pair.cells[..]);
        let mut sees = vec![false; cell_count * cell_count];
        for cells in houses.chain(pairs).chain(cages(rules).map(|(_, cells)| cells)) {
            for &cell in cells {
                cells.iter().for_each(|&other| sees[cell * cell_count + other] = cell != other);
            }
        }
        Self { cell_count, sees }
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.sees[cell * self.cell_count + other]
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        let sees_earlier = |n: usize| cells[..n].iter().all(|&other| self.sees(cells[n], other));
        (0..cells.len()).all(sees_earlier)
    }
}

/// The cells that a constraint keeps different, as a cage does, unless one house has them all.
pub(super) fn cages(rules: &Rules) -> impl Iterator<Item = (&Constraint, &[usize])> {
    let is_in_house = |cells: &[usize]| {
        rules
            .tables()
            .houses
            .iter()
            .any(|house| cells.iter().all(|cell| house.cells.contains(cell)))
    };
    rules.constraints().iter().zip(rules.meanings()).flat_map(move |(constraint, meaning)| {
        meaning.0.iter().filter_map(move |condition| match condition {
            Condition::Different { cells, .. } if !is_in_house(cells) => {
                Some((constraint, &cells[..]))
            }
            _ => None,
        })
    })
}
