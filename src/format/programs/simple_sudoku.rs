//! The moves that Simple Sudoku saves below a puzzle's frame. `I355` puts a 5 in cell 35,
//! which counts from 0, and `E79009` strikes the candidate 9 from cell 79.

use crate::ReadError;
use crate::format::line::Span;
use crate::format::record::Record;

/// Whether a line is the edge of its frame, or the rule between its bands.
pub fn is_rule(line: &str) -> bool {
    matches!(line.trim(), "*-----------*" | "-----------")
}

pub fn is_move(line: &str) -> bool {
    let is_number = |rest: &str| rest.len() >= 3 && rest.bytes().all(|byte| byte.is_ascii_digit());
    line.strip_prefix(['I', 'E']).is_some_and(is_number)
}

pub fn play(line: Span<'_>, game: &mut Record) -> Result<(), ReadError> {
    match (&line[..1], line[1..3].parse::<usize>(), line[3..].parse::<u8>()) {
        // Struck candidates are the player's notes, which may be wrong.
        ("E", ..) => {}
        (_, Ok(cell @ ..81), Ok(digit @ ..=9)) if game.grid.size() == 9 => game.enter(cell, digit),
        _ => return Err(line.error("a move is I, a cell from 00 to 80, and a digit")),
    }
    Ok(())
}
