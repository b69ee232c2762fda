//! The digits that a grid's givens and rules leave each cell.

use super::{Grid, Mask, PerCell, mask_of};

impl Grid {
    /// For each cell, the digits that no given rules out, nor any dot, line or
    /// marked cell from the start. `None` if givens clash.
    pub(crate) fn candidates(&self) -> Option<PerCell<Mask>> {
        let (mut masks, givens_clash) = self.unseen_digits();
        if let Some(digits) = self.rules.first_digits() {
            self.blanks().for_each(|cell| masks[cell] &= digits[cell]);
        }
        (!givens_clash).then_some(masks)
    }

    /// The candidates that a player would pencil in, even if givens clash: those
    /// that no given rules out, and that each constraint by itself has room for.
    /// A constraint that cannot be met leaves its blank cells none.
    pub(crate) fn local_candidates(&self) -> PerCell<Mask> {
        let (unseen, _) = self.unseen_digits();
        let mut masks = unseen.clone();
        for meaning in self.rules.meanings() {
            let mut narrowed = unseen.clone();
            if !meaning.narrow(&mut narrowed) {
                meaning.cells().into_iter().for_each(|cell| narrowed[cell] = 0);
            }
            self.blanks().for_each(|cell| masks[cell] &= narrowed[cell]);
        }
        masks
    }

    /// Whether the digits so far leave the constraint at `index` no way to be met.
    /// Where its cells are all filled, the answer is exact.
    pub(crate) fn breaks(&self, index: usize) -> bool {
        !self.rules.meanings()[index].narrow(&mut self.allowed_digits())
    }

    /// The first constraint that the digits so far break, by its index.
    pub(crate) fn broken_constraint(&self) -> Option<usize> {
        (0..self.rules.constraints().len()).find(|&index| self.breaks(index))
    }

    /// [`Grid::unseen_digits`] for one blank cell, which is quicker than for all.
    #[inline]
    pub(crate) fn unseen_at(&self, cell: usize) -> Mask {
        let (tables, digits) = (self.rules.tables(), self.digits());
        // A blank shifts out of the mask.
        let seen_in =
            |cells: &[usize]| cells.iter().fold(0, |seen, &at| seen | 1 << digits[at]) >> 1;
        let houses =
            tables.houses_of[cell].iter().map(|&house| seen_in(&tables.houses[house].cells));
        let pairs = tables.pairs_of[cell].iter().map(|&pair| seen_in(&tables.pairs[pair].cells));
        houses.chain(pairs).fold(self.allowed(cell), |mask, seen: Mask| mask & !seen)
    }

    fn allowed_digits(&self) -> PerCell<Mask> {
        (0..self.digits.len()).map(|cell| self.allowed(cell)).collect()
    }

    /// For each blank, the digits that no given in its houses or pairs has, and for
    /// each given its own digit. Also whether two givens clash.
    pub(crate) fn unseen_digits(&self) -> (PerCell<Mask>, bool) {
        let tables = self.rules.tables();
        let mut used: PerCell<Mask> = PerCell::from_elem(0, tables.houses.len());
        let mut masks = self.allowed_digits();
        let mut clashes = false;
        for cell in self.filled() {
            let given = mask_of(self.digits[cell]);
            for &house in &tables.houses_of[cell] {
                clashes |= used[house] & given != 0;
                used[house] |= given;
            }
            for &pair in &tables.pairs_of[cell] {
                let [one, other] = tables.pairs[pair].cells;
                let partner = one + other - cell;
                clashes |= self.digits[one] == self.digits[other];
                if self.digits[partner] == 0 {
                    masks[partner] &= !given;
                }
            }
        }
        for cell in self.blanks() {
            tables.houses_of[cell].iter().for_each(|&house| masks[cell] &= !used[house]);
        }
        (masks, clashes)
    }
}
