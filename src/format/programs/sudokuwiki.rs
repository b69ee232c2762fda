//! SudokuWiki's strings, which give two characters to each cell.
//!
//! After `S9B` they are a number in base 36: 1 to 9 is a given, 10 to 18 is a placed digit
//! plus 9, and anything higher is a set of candidates plus 18. The older form, known only
//! by the `bd=` of its link, is in base 32: twice a set of candidates, plus 1 for a given.

use crate::format::cells::LONGEST_ROW;
use crate::format::line::{Span, span_of};
use crate::format::record::{Parsed, Record};
use crate::sudoku::{Grid, Mask, Rules};

const CHARACTERS: usize = 2 * 81;
const ALL_DIGITS: Mask = 0x1ff;

enum Content {
    Given(u8),
    Placed(u8),
    Candidates(Mask),
}

pub(super) fn length(text: &str) -> Option<usize> {
    let code = text.strip_prefix("S9B").or_else(|| text.strip_prefix("bd="))?;
    let code = &code[..span_of(code, |c| c.is_ascii_alphanumeric())];
    let is_sure = match text.starts_with("S9B") {
        true => code.len() > LONGEST_ROW,
        false => {
            code.len() == CHARACTERS
                && code.contains(char::is_alphabetic)
                && !code.starts_with("S9B")
        }
    };
    is_sure.then_some(3 + code.len())
}

pub(super) fn read(text: Span<'_>) -> Parsed {
    let mut record = Record::bare(Grid::empty(Rules::default()), text.number());
    let code = text.skip(3);
    if code.len() != CHARACTERS {
        return Err(
            code.error(format!("{} characters after S9B, expected {CHARACTERS}", code.len()))
        );
    }
    let decode = if text.starts_with("S9B") { from_base_36 } else { from_base_32 };
    let (mut position, mut candidates) = (record.grid.clone(), Vec::new());
    for cell in 0..81 {
        let pair = code.skip(2 * cell).take(2);
        let unknown = || pair.error(format!("{} is not a cell of a SudokuWiki string", pair.text));
        match decode(&pair).ok_or_else(unknown)? {
            Content::Given(digit) => {
                (record.grid.digits[cell], position.digits[cell]) = (digit, digit)
            }
            Content::Placed(digit) => {
                record.enter(cell, digit);
                position.digits[cell] = digit;
            }
            Content::Candidates(0) => {}
            Content::Candidates(left) => candidates.push((cell, left)),
        }
    }
    // A candidate that a placed digit rules out was not struck, and the digit may be wrong.
    if let Some(open) = position.candidates() {
        candidates
            .into_iter()
            .for_each(|(cell, left)| record.grid.restrict(cell, left | !open[cell]));
    }
    Ok(record)
}

fn from_base_36(pair: &str) -> Option<Content> {
    match Mask::from_str_radix(pair, 36).ok()? {
        0 => Some(Content::Candidates(0)),
        digit @ 1..=9 => Some(Content::Given(digit as u8)),
        digit @ 10..=18 => Some(Content::Placed(digit as u8 - 9)),
        set => (set - 18 <= ALL_DIGITS).then_some(Content::Candidates(set - 18)),
    }
}

fn from_base_32(pair: &str) -> Option<Content> {
    let number = Mask::from_str_radix(pair, 32).ok()?;
    let (set, is_given) = (number >> 1, number & 1 == 1);
    match set.is_power_of_two().then(|| set.trailing_zeros() as u8 + 1) {
        Some(digit) if is_given => Some(Content::Given(digit)),
        Some(digit) => Some(Content::Placed(digit)),
        None => (!is_given).then_some(Content::Candidates(set)),
    }
}
