//! Proofs that another program can check.
//!
//! Each clause that the learner learns follows from the earlier ones by forced moves
//! alone. So the list of them, ending in the empty clause, proves that there is no
//! solution. That is the DRAT format of the SAT competitions.

mod pigeonhole;

pub(crate) use pigeonhole::Crowd;

use super::cnf::{Formula, variable};
use super::learn::{Learner, TURN};
use super::problem::Problem;
use super::search::Pause;
use crate::{Limits, Stop};
use std::io::{self, BufWriter, Write};

/// Why there is no proof. Whatever was written is then incomplete.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// There is more than one solution, which needs no proof but two of them.
    #[error("there are several solutions")]
    SeveralSolutions,
    /// A limit was reached first.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// The formula or the proof could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Problem {
    /// Proves that there is no solution, or only one. `cnf` gets the formula of
    /// [`Problem::write_cnf`], plus a last clause against the solution if there is
    /// one. `drat` gets a text proof that the formula cannot be satisfied.
    ///
    /// ```
    /// use quadrille::Limits;
    /// use quadrille::cover::Problem;
    ///
    /// let problem: Problem = "a b c\n a b\n b c\n a c".parse()?;
    /// let (mut cnf, mut drat) = (Vec::new(), Vec::new());
    /// problem.write_proof(&mut cnf, &mut drat, &Limits::new())?;
    /// assert!(drat.ends_with(b"\n0\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_proof(
        &self,
        cnf: impl Write,
        drat: impl Write,
        limits: &Limits,
    ) -> Result<(), ProofError> {
        self.check_cnf_applies()?;
        self.prove(None, cnf, drat, limits)
    }

    /// No list of learned clauses is short enough to refute a large `crowd`, so
    /// that has a proof of its own.
    pub(crate) fn prove(
        &self,
        crowd: Option<Crowd>,
        cnf: impl Write,
        drat: impl Write,
        limits: &Limits,
    ) -> Result<(), ProofError> {
        let (mut formula, mut drat) = (Formula::new(self), BufWriter::new(drat));
        match crowd.and_then(|crowd| crowd.seats(self)) {
            Some(seats) => pigeonhole::refute(&seats, formula.variables, &mut drat)?,
            None => self.refute_by_learning(&mut formula, &mut drat, limits)?,
        }
        drat.write_all(b"0\n")?;
        drat.flush()?;
        Ok(formula.write(self, cnf)?)
    }

    fn refute_by_learning(
        &self,
        formula: &mut Formula,
        drat: &mut impl Write,
        limits: &Limits,
    ) -> Result<(), ProofError> {
        let watch = limits.start();
        let links = self.to_links();
        let mut learner = Learner::new(&links);
        learner.start_log();
        let mut solved = false;
        loop {
            watch.check()?;
            let pause = learner.run(TURN, &watch);
            learner.write_log(drat)?;
            match pause {
                Pause::OutOfTries => {}
                Pause::Finished => return Ok(()),
                Pause::Solution if solved => return Err(ProofError::SeveralSolutions),
                Pause::Solution => {
                    solved = true;
                    formula
                        .add(learner.take_solution().into_iter().map(|option| -variable(option)));
                }
            }
        }
    }
}
