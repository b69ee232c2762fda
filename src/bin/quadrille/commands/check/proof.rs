//! `check --proof`: the two files.

use crate::args::InputArgs;
use crate::console;
use crate::saving::{self, NewFile};
use crate::status::Status;
use anyhow::{Context, Result};
use quadrille::Limits;
use quadrille::cover::ProofError;
use quadrille::sudoku::Grid;
use quadrille::text::printable;
use std::path::{Path, PathBuf};

/// Writes `NAME.cnf` and `NAME.drat` whole, or else says why not and touches neither.
pub fn write(name: &Path, input: &InputArgs, puzzle: &Grid, limits: &Limits) -> Result<Status> {
    let create = |ending| NewFile::create(&with_ending(name, ending), &input.inputs, &input.rules);
    let (mut cnf, mut drat) = (create(".cnf")?, create(".drat")?);
    match puzzle.write_proof(&mut cnf, &mut drat, limits) {
        Ok(()) => saving::keep(vec![cnf, drat]).map(|()| Status::Done),
        Err(ProofError::SeveralSolutions) => Ok(refuse_several()),
        Err(ProofError::Stopped(stop)) => {
            console::say(&format!("no proof was written: {stop}"));
            Ok(Status::Undecided)
        }
        Err(error) => Err(error).with_context(|| {
            format!("cannot write the proof {}", printable(&name.to_string_lossy()))
        }),
    }
}

pub fn refuse_several() -> Status {
    console::say("no proof was written: the puzzle has several solutions");
    Status::Unsound
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
