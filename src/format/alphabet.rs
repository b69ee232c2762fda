//! Which symbols a grid is written in.

use super::cell::{is_blank, number};
use super::settings::Settings;
use crate::sudoku::Symbols;

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNO";
const FROM_ONE: &str = "123456789ABCDEFGHIJKLMNOP";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

pub(super) fn of(cells: &[&str], size: usize, settings: &Settings) -> Result<Symbols, String> {
    // A set of characters: bit 0 is `0`, and bit 10 is `A`.
    let mut seen: u64 = 0;
    let (mut digits, mut letters, mut lower_case, mut tens, mut others) = (0, 0, 0, 0, 0);
    for &cell in cells {
        tens += usize::from(number(cell).is_some_and(|number| number > 9));
        others += usize::from(cell.len() > 2 && !is_blank(cell));
    }
    let has_letters = |cell: &&&str| !is_blank(cell) && cell.contains(char::is_alphabetic);
    let numbers = size > 9 && tens > others + cells.iter().filter(has_letters).count();
    if let Some(given) = &settings.symbols {
        let count = given.size().unwrap_or(size);
        if count != size {
            return Err(format!("{count} symbols for a {size}x{size} grid"));
        }
        let own = given.own.clone().filter(|_| !given.is_usual());
        return Ok(Symbols { own, numbers });
    }

    for &cell in cells.iter().filter(|&&cell| cell == "0" || !is_blank(cell)) {
        if numbers {
            seen |= number(cell).filter(|&number| number < 36).map_or(0, |number| 1 << number);
            continue;
        }
        for (character, value) in cell.chars().filter_map(|c| Some((c, c.to_digit(36)?))) {
            seen |= 1 << value;
            digits += usize::from((1..=9).contains(&value));
            letters += usize::from(value > 9);
            lower_case += usize::from(character.is_lowercase());
        }
    }
    let has = |value: usize| seen >> value & 1 == 1;
    // Blanks of another kind, or no row with two zeros, show that 0 is a symbol.
    let zeros = |cells: &[&str]| cells.iter().filter(|&&cell| cell == "0").count();
    let has_other_blanks = || cells.iter().any(|&cell| cell != "0" && is_blank(cell));
    let repeats_zero = || cells.chunks(size).any(|row| zeros(row) > 1);
    let may_start_at_zero = has(0) && !has(size);
    // In a sheet, one 0 may only be there to show where an empty row or column is.
    let is_pin = || zeros(cells) == 1 && cells.contains(&"");
    // One stray digit among letters is a typo, as is one stray letter among digits.
    let beyond = (seen >> (size + 1).max(10)).count_ones() as usize;
    let order = if letters > 0 && (digits == 0 || (beyond > digits && letters > 8 * digits)) {
        LETTERS
    } else if may_start_at_zero && size > 9 && (has_other_blanks() || !repeats_zero()) {
        FROM_ZERO
    } else if may_start_at_zero && has_other_blanks() && !repeats_zero() && !is_pin() {
        return Err(format!(
            "ambiguous: 0 stands among other blanks and there is no {size}, so 0 could be a digit; \
             give --symbols {} or --symbols {}",
            &FROM_ZERO[..size],
            &FROM_ONE[..size]
        ));
    } else if size == 16 && !numbers && seen == 0xfffe {
        return Err("ambiguous: only 1-9 A-F appear, so the sixteenth symbol could be 0 or G; \
                    give --symbols 0123456789ABCDEF or --symbols 123456789ABCDEFG"
            .into());
    } else {
        FROM_ONE
    };
    let lower = letters > 0 && lower_case == letters && (size > 9 || order == LETTERS);
    let cased = order[..size].chars().map(|c| if lower { c.to_ascii_lowercase() } else { c });
    Ok(Symbols { own: (lower || order != FROM_ONE).then(|| cased.collect()), numbers })
}
