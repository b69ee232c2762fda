//! The `quadrille` command: flags, batches and the terminal, over the library's public API.
//! To follow a puzzle, read `commands/solve.rs`, then `Solver::decide` in `src/sudoku/solver.rs`.

mod args;
mod batch;
mod commands;
mod console;
mod counting;
mod entries;
mod feed;
mod input;
mod interrupt;
mod labels;
mod output;
mod printing;
mod progress;
mod puzzle;
mod repeats;
mod saving;
mod sheet;
mod status;
mod steps;

use status::Status;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let cli = commands::Cli::from_arguments(std::env::args_os().map(shield_puzzle));
    interrupt::install();
    let status = cli.run().unwrap_or_else(|error| {
        console::say(&format!("error: {error:#}"));
        Status::BadInput
    });
    console::hide_bar();
    if interrupt::happened() {
        interrupt::exit();
    }
    ExitCode::from(status.code())
}

/// A puzzle with `-` for blanks can look like a flag. A space in front prevents
/// that, and means nothing to the reader.
fn shield_puzzle(argument: OsString) -> OsString {
    let is_cell =
        |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c.is_whitespace() || c == '-';
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 16 && text.chars().all(is_cell) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
