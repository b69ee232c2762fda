//! `--entries`: a player's grid so far.

use super::args::{Format, InputArgs};
use super::input::{Puzzles, or_stdin};
use super::output::Output;
use super::puzzle::Puzzle;
use super::steps::wrapped;
use anyhow::{Context, Result, anyhow, ensure};
use quadrille::explain::{Coach, Review};
use quadrille::format::Record;
use quadrille::sudoku::Grid;
use std::ffi::OsString;

#[derive(clap::Args, Debug)]
pub struct EntriesArgs {
    /// Your grid so far, with or without pencil marks; any wrong ones are named, and it goes on from the right ones. For hint, the default is a saved game's own
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    entries: Option<OsString>,
}

impl EntriesArgs {
    pub fn read(&self, input: &InputArgs) -> Result<Option<Entries>> {
        let Some(entries) = &self.entries else { return Ok(None) };
        ensure!(
            entries != "-" || !or_stdin(&input.inputs).contains(entries),
            "the puzzle and --entries cannot both come from standard input"
        );
        let record = Puzzles::from_inputs(vec![entries.clone()], &input.rules)?.only();
        Ok(Some(Entries(record.context("--entries")?)))
    }
}

pub struct Entries(Record);

impl Entries {
    /// The entries in the digits of this puzzle.
    pub fn in_puzzle(&self, puzzle: &Puzzle<'_>) -> Result<Grid> {
        self.0.as_entries_in(puzzle.record).map_err(|error| anyhow!("--entries: {error}"))
    }
}

/// Takes in the entries that are right, and tells the player about the others.
pub fn review(
    coach: &mut Coach,
    entries: &Grid,
    puzzle: &Puzzle<'_>,
    out: &mut Output<'_>,
) -> Result<Review> {
    let review = coach.enter(entries)?;
    match puzzle.printing.format {
        Format::Auto | Format::Grid => out.text(&wrapped("", review.text())),
        // The record lists them.
        Format::Json => {}
        _ if review.wrong().is_empty() => {}
        _ => puzzle.say(out, review.text()),
    }
    Ok(review)
}
