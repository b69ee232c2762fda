//! From the texts of a grid's cells to its digits: work out the alphabet, then
//! look each cell up in it. Every form of input ends here.

mod alphabet;

use super::line::Span;
use super::settings::Settings;
use super::{Parsed, Record};
use crate::ReadError;
use crate::sudoku::{Grid, MAX_SIZE, MIN_SIZE, Mask, PerCell, Rules, Symbols, mask_of};

/// What HoDoKu and forum posts put beside pencil marks to show a pattern.
const HIGHLIGHTS: [char; 6] = ['*', '-', '#', '@', '^', '+'];

/// The digits of a 9x9 grid written as 81 digits and dots. Nearly all bulk input
/// is, so the loop has no branch and compiles to a few vector instructions.
#[inline]
pub(super) fn plain_9x9(text: &str) -> Option<PerCell<u8>> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let mut digits = [0; 81];
    let mut valid = true;
    for (digit, &byte) in digits.iter_mut().zip(bytes) {
        valid &= (byte.wrapping_sub(b'0') <= 9) | (byte == b'.');
        *digit = byte.saturating_sub(b'0');
    }
    valid.then(|| PerCell::from_buf(digits))
}

/// Whether a character is a blank, where the alphabet has no use for it.
pub(super) fn is_blank_mark(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '_' | '-' | '?' | 'x' | 'X')
}

pub(super) fn is_blank(cell: &str) -> bool {
    const WORDS: [&str; 9] = ["", "-1", "00", "<>", "null", "none", "nil", "nan", "na"];
    match only_character(cell) {
        Some(character) => is_blank_mark(character),
        None => {
            WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell))
                || (cell.len() == 2 && cell.chars().all(|c| ".-_".contains(c)))
        }
    }
}

/// Whether a word could be a single cell, rather than prose or a run of cells.
pub(super) fn is_cell(word: &str) -> bool {
    let word = bare(word);
    let are_marks = |marks: String| {
        !marks.is_empty()
            && marks.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
            && marks.bytes().is_sorted()
    };
    only_character(word).is_some()
        || is_blank(word)
        || number(word).is_some()
        || bracketed(word).is_some()
        || (word.len() <= MAX_SIZE && are_marks(unhighlighted(word)))
}

/// A cell as it is usually written: `7` for the float `7.0` or `7.00e+00`, and for
/// the `u7` of a digit that a player placed.
pub(super) fn bare(cell: &str) -> &str {
    const WHOLE: &str = "-1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
    if let Some(placed) = cell.strip_prefix('u').filter(|rest| number(rest).is_some()) {
        return placed;
    }
    let is_whole =
        |(whole, zeros): (&str, &str)| !whole.is_empty() && zeros.bytes().all(|b| b == b'0');
    let is_float = cell.len() > 1
        && (cell.split_once('.').is_some_and(is_whole)
            || cell.contains("e+")
            || cell.contains("E+"));
    let value = is_float.then(|| cell.parse::<f64>().ok()).flatten();
    value
        .and_then(|value| WHOLE.split(' ').find(|whole| whole.parse() == Ok(value)))
        .unwrap_or(cell)
}

pub(super) fn number(cell: &str) -> Option<u8> {
    (cell.len() <= 2 && cell.bytes().all(|b| b.is_ascii_digit())).then(|| cell.parse().ok())?
}

/// The character, if the text has exactly one.
pub(super) fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}

fn bracketed(cell: &str) -> Option<&str> {
    cell.strip_prefix('(')?.strip_suffix(')')
}

/// Pencil marks without one highlight of each kind, or the letter that names their set.
fn unhighlighted(marks: &str) -> String {
    let is_digits = |rest: &&str| rest.len() > 1 && !rest.contains(char::is_alphabetic);
    let marks = marks.strip_prefix(char::is_alphabetic).filter(is_digits).unwrap_or(marks);
    HIGHLIGHTS.iter().fold(marks.into(), |marks: String, &sign| marks.replacen(sign, "", 1))
}

/// The side of a grid of `count` cells, or what is wrong with that count.
pub(super) fn side(count: usize, settings: &Settings) -> Result<usize, String> {
    let size = count.isqrt();
    let allowed = settings.size().map_or(MIN_SIZE..=MAX_SIZE, |size| size..=size);
    if size * size == count && allowed.contains(&size) {
        return Ok(size);
    }
    // Most puzzles are 9x9, so it takes a near miss to suggest anything else.
    let common = [16, 36, 144, 256, 625, 729];
    let near = common.into_iter().find(|&cells: &usize| count.abs_diff(cells) <= 2 + cells / 16);
    Err(match settings.size().map(|size| size * size).or(near) {
        None if count > 729 => format!("{count} cells; the largest grid, 25x25, has 625"),
        expected => format!("{count} cells, expected {}", expected.unwrap_or(81)),
    })
}

fn empty_grid(size: usize, settings: &Settings) -> Result<Grid, String> {
    let guess = || Rules::new(size).map_err(|error| format!("{error} (--regions)"));
    settings.rules.clone().map_or_else(guess, Ok).map(Grid::empty)
}

/// Reads a whole grid. `whole` is where it starts, and where to point if no one cell is at fault.
pub(super) fn read(cells: &[Span<'_>], whole: Span<'_>, settings: &Settings) -> Parsed {
    let fault = |cause: String| whole.error(cause);
    let size = side(cells.len(), settings).map_err(fault)?;
    let texts: Vec<&str> = cells.iter().map(|cell| bare(cell)).collect();
    let mut grid = empty_grid(size, settings).map_err(fault)?;
    let symbols = alphabet::of(&texts, size, settings).map_err(fault)?;

    // Among blanks, a lone `57` is a slip of the finger and not two pencil marks.
    let long = texts.iter().filter(|text| text.len() > 1 && !is_blank(text)).count();
    let has_marks = !symbols.numbers && (long > 2 || !texts.iter().any(|text| is_blank(text)));
    for (index, &text) in texts.iter().enumerate() {
        match digit(text, &symbols) {
            Some(digit) if usize::from(digit) <= size => grid.digits[index] = digit,
            _ if is_blank(text) => {}
            _ => {
                let parse = |listed: &str| marks(listed, size, &symbols);
                let listed = bracketed(text).or(has_marks.then_some(text));
                let marks = listed.and_then(|listed| {
                    parse(listed).or_else(|| parse(&unhighlighted(listed)).filter(|&set| set != 0))
                });
                mark(&mut grid, index, marks.ok_or_else(|| stray(cells[index], size, &symbols))?);
            }
        }
    }
    Ok(Record::new(grid, symbols, whole.line.number))
}

/// Reads `size` characters a cell, each a pencil mark in its own place or a
/// blank. `None` if the text is not of that kind.
pub(super) fn read_marks(text: Span<'_>, settings: &Settings) -> Option<Parsed> {
    let count = text.chars().count();
    let size = (MIN_SIZE..=MAX_SIZE).find(|size| size.pow(3) == count)?;
    if settings.size().is_some_and(|wanted| wanted != size) {
        return None;
    }
    let read = || {
        let places: Vec<Span<'_>> = text.characters().collect();
        let texts: Vec<&str> = places.iter().map(|place| place.text).collect();
        let fault = |cause: String| text.error(cause);
        let mut grid = empty_grid(size, settings).map_err(fault)?;
        let symbols = alphabet::of(&texts, size, settings).map_err(fault)?;
        for (index, cell) in places.chunks(size).enumerate() {
            let mut marks: Mask = 0;
            for (wanted, place) in (1..).zip(cell) {
                if digit(place, &symbols) == Some(wanted) {
                    marks |= mask_of(wanted);
                } else if !is_blank(place) {
                    let (found, wanted) = (place.text, symbols.text(wanted));
                    return Err(
                        place.error(format!("pencil mark {found} is in the place for {wanted}"))
                    );
                }
            }
            mark(&mut grid, index, marks);
        }
        Ok(Record::new(grid, symbols, text.line.number))
    };
    let record = read();
    // 64 characters are also an 8x8 grid, but that has no digit five times in two columns.
    let is_8x8 = || record.is_err() || text.chars().filter(|&c| !is_blank_mark(c)).count() < 12;
    (count != 64 || settings.size().is_some() || !is_8x8()).then_some(record)
}

fn digit(cell: &str, symbols: &Symbols) -> Option<u8> {
    match number(cell) {
        // A leading zero is padding.
        Some(number) if symbols.numbers || number < 10 => {
            symbols.digit(char::from_digit(number.into(), 36)?)
        }
        _ if symbols.numbers => None,
        _ => symbols.digit(only_character(cell)?),
    }
}

fn marks(listed: &str, size: usize, symbols: &Symbols) -> Option<Mask> {
    listed.chars().try_fold(0, |marks: Mask, symbol| {
        let mark = mask_of(symbols.digit(symbol).filter(|&digit| usize::from(digit) <= size)?);
        (marks & mark == 0).then_some(marks | mark)
    })
}

/// A cell with one pencil mark is a given.
fn mark(grid: &mut Grid, cell: usize, marks: Mask) {
    if marks.is_power_of_two() {
        grid.digits[cell] = marks.trailing_zeros() as u8 + 1;
    } else {
        grid.restrict(cell, marks);
    }
}

fn stray(place: Span<'_>, size: usize, symbols: &Symbols) -> ReadError {
    let cell = bare(&place);
    let (first, last) = (symbols.text(1), symbols.text(size as u8));
    let shown: String = cell.chars().take(30).collect();
    let is_letter = only_character(cell).is_some_and(char::is_alphabetic);
    let cause = if symbols.own.is_some() || (is_letter && size > 9) {
        format!("{shown} is not a symbol from {first} to {last} or a blank (see --symbols)")
    } else if is_letter {
        format!("letter {shown} is not a digit or a blank")
    } else if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{shown} is not a digit from {first} to {last}")
    } else {
        format!("\"{shown}\" is not a digit or a blank")
    };
    place.error(cause)
}
