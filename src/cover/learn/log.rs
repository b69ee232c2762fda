//! A record of the clauses learned and forgotten, which makes a DRAT proof.

use crate::cover::cnf::{Signed, variable, write_clause};
use crate::cover::literal::Literal;
use crate::cover::matrix::Matrix;
use std::io::{self, Write};

#[derive(Clone, Debug)]
pub(super) enum Change {
    Added(Vec<Literal>),
    Forgotten(Vec<Literal>),
}

/// The changes that have not yet been written, if a record is wanted.
#[derive(Clone, Debug, Default)]
pub(super) struct Log(Option<Vec<Change>>);

impl Log {
    pub fn note(&mut self, change: fn(Vec<Literal>) -> Change, clause: &[Literal]) {
        if let Some(changes) = &mut self.0 {
            changes.push(change(clause.to_vec()));
        }
    }

    pub fn start(&mut self) {
        self.0 = Some(Vec::new());
    }

    /// Writes the changes since the last call.
    pub fn write(&mut self, matrix: &Matrix, out: &mut impl Write) -> io::Result<()> {
        let signed = |literal: &Literal| {
            let variable = variable(matrix.label(literal.option()));
            if literal.is_chosen() { variable } else { -variable }
        };
        for change in self.0.iter_mut().flat_map(std::mem::take) {
            let (prefix, clause) = match change {
                Change::Added(clause) => ("", clause),
                Change::Forgotten(clause) => ("d ", clause),
            };
            out.write_all(prefix.as_bytes())?;
            write_clause(out, &clause.iter().map(signed).collect::<Vec<Signed>>())?;
        }
        Ok(())
    }
}
