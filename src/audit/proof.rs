//! A puzzle's verdict, proved for another program to check.

use crate::Limits;
use crate::cover::{Crowd, Index, ProofError};
use crate::sudoku::{Grid, digits_in, pigeonhole};
use std::io::Write;

impl Grid {
    /// Proves that the puzzle has no solution, or only one, as
    /// [`Problem::write_proof`](crate::cover::Problem::write_proof) does for
    /// [`Grid::to_problem`].
    ///
    /// ```
    /// use quadrille::Limits;
    /// use quadrille::sudoku::Grid;
    ///
    /// let puzzle: Grid = "1...243......1.2".parse()?;
    /// let (mut cnf, mut drat) = (Vec::new(), Vec::new());
    /// puzzle.write_proof(&mut cnf, &mut drat, &Limits::new())?;
    /// // Forced moves alone lead to the solution, so the proof is just the empty clause.
    /// assert_eq!(drat, b"0\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_proof(
        &self,
        cnf: impl Write,
        drat: impl Write,
        limits: &Limits,
    ) -> Result<(), ProofError> {
        let tables = self.rules().tables();
        let crowded = self.candidates().and_then(|candidates| pigeonhole::find(self, &candidates));
        let crowd = crowded.map(|found| Crowd {
            pigeons: digits_in(found.digits)
                .map(|digit| tables.house_item(found.house, digit))
                .collect(),
            holes: found.cells.iter().map(|&cell| cell as Index).collect(),
        });
        self.to_problem().prove(crowd, cnf, drat, limits)
    }
}
