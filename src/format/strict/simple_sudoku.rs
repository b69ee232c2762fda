//! The moves that Simple Sudoku saves below a puzzle's frame. `I355` puts a 5 in cell 35,
//! which counts from 0, and `E79009` strikes the candidate 9 from cell 79.

use crate::ReadError;
use crate::format::Record;
use crate::format::line::Span;

pub fn is_frame(rule: &str) -> bool {
    rule.trim() == "*-----------*"
}

/// Adds a move to the game. `None` if the line is not one.
pub fn play(line: Span<'_>, game: &mut Record) -> Option<Result<(), ReadError>> {
    let numbers = line.strip_prefix(['I', 'E']).filter(|rest| rest.len() >= 3)?;
    if !numbers.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // Struck candidates are the player's notes, which may be wrong.
    if line.starts_with('E') {
        return Some(Ok(()));
    }
    Some(match (numbers[..2].parse::<usize>(), numbers[2..].parse::<u8>()) {
        (Ok(cell @ ..81), Ok(digit @ ..=9)) if game.grid.size() == 9 => {
            game.enter(cell, digit);
            Ok(())
        }
        _ => Err(line.error("a move is I, a cell from 00 to 80, and a digit")),
    })
}
