//! `check --proof`: the two files.

use crate::console;
use crate::status::Status;
use anyhow::{Context, Result};
use quadrille::Limits;
use quadrille::cover::ProofError;
use quadrille::sudoku::Grid;
use quadrille::text::printable;
use std::fs::File;
use std::path::{Path, PathBuf};

/// Writes `NAME.cnf` and `NAME.drat` whole, or else says why not and leaves neither.
pub fn write(name: &Path, puzzle: &Grid, limits: &Limits) -> Result<Status> {
    let [cnf, drat] = [".cnf", ".drat"].map(|ending| with_ending(name, ending));
    let [cnf_draft, drat_draft] = [&cnf, &drat].map(|path| with_ending(path, ".part"));
    let attempt = || -> Result<(), ProofError> {
        puzzle.write_proof(File::create(&cnf_draft)?, File::create(&drat_draft)?, limits)?;
        std::fs::rename(&cnf_draft, &cnf)?;
        Ok(std::fs::rename(&drat_draft, &drat)?)
    };
    let outcome = attempt();
    for draft in [cnf_draft, drat_draft] {
        let _ = std::fs::remove_file(draft);
    }
    match outcome {
        Ok(()) => Ok(Status::Done),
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
