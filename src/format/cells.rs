//! From the texts of a grid's cells to its digits: work out the alphabet, then
//! look each cell up in it. Every form of input ends here.

use super::alphabet;
use super::cell::{
    bare, bracketed, is_blank, is_blank_mark, number, only_character, unhighlighted,
};
use super::line::Span;
use super::record::{Parsed, Record};
use super::settings::Settings;
use crate::ReadError;
use crate::sudoku::{Grid, MAX_SIZE, MIN_SIZE, Mask, PerCell, Rules, Symbols, mask_of};

/// More cells than this are no row, even with labels and margins.
pub(super) const LONGEST_ROW: usize = MAX_SIZE + 4;
/// No puzzle takes more characters, words or fields than 25x25 pencil marks do.
pub(super) const MOST_CELLS: usize = MAX_SIZE.pow(3);

pub(super) const SAMURAI: &str =
    "this is a samurai, of five grids that overlap; those are not read";
const SAMURAI_CELLS: usize = 5 * 81 - 4 * 9;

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

#[inline]
pub(super) fn plain_grid(digits: PerCell<u8>, settings: &Settings) -> Grid {
    Grid::from_parts(settings.rules.clone().unwrap_or_default(), digits)
}

/// The side of a grid of `count` cells, or what is wrong with that count.
pub(super) fn side(count: usize, settings: &Settings) -> Result<usize, String> {
    let size = count.isqrt();
    let allowed = settings.size().map_or(MIN_SIZE..=MAX_SIZE, |size| size..=size);
    if size * size == count && allowed.contains(&size) {
        return Ok(size);
    }
    if count == SAMURAI_CELLS {
        return Err(SAMURAI.into());
    }
    // Most puzzles are 9x9, so it takes a near miss to suggest anything else.
    let common = [16, 36, 144, 256, 625, 729];
    let near = common.into_iter().find(|&cells: &usize| count.abs_diff(cells) <= 2 + cells / 16);
    Err(match settings.size().map(|size| size * size).or(near) {
        None if count > 729 => format!("{count} cells; the largest grid, 25x25, has 625"),
        expected => format!("{count} cells, expected {}", expected.unwrap_or(81)),
    })
}

pub(super) fn empty_grid(size: usize, settings: &Settings) -> Result<Grid, String> {
    let guess = || Rules::new(size).map_err(|error| format!("{error} (--regions)"));
    settings.rules.clone().map_or_else(guess, Ok).map(Grid::empty)
}

/// Reads a whole grid. `whole` is where it starts, and where to point if no one cell is at fault.
pub(super) fn read(cells: &[Span<'_>], whole: Span<'_>, settings: &Settings) -> Parsed {
    let fault = |cause: String| whole.error(cause);
    let size = side(cells.len(), settings).map_err(fault)?;
    let texts: Vec<&str> = cells.iter().map(|cell| bare(cell)).collect();
    if is_samurai(&texts, size) {
        return Err(whole.error(SAMURAI));
    }
    if is_map(&texts, size) {
        return Err(whole.error("this is a map of regions, not a puzzle; give it with --regions"));
    }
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
    Ok(Record::new(grid, symbols, whole.number()))
}

fn is_samurai(cells: &[&str], size: usize) -> bool {
    let is_digit = |cell: &&str| number(cell).is_some_and(|digit| (1..=9).contains(&digit));
    let is_between_grids = |(at, _): &(usize, _)| {
        let (row, column) = (at / size, at % size);
        let is_outer = |line: usize| !(6..15).contains(&line);
        (is_outer(row) && column / 3 == 3) || (is_outer(column) && row / 3 == 3)
    };
    size == 21
        && cells.iter().any(is_digit)
        && cells.iter().all(|cell| is_digit(cell) || is_blank(cell) || *cell == "#")
        && !cells.iter().enumerate().filter(is_between_grids).any(|(_, cell)| is_digit(cell))
}

/// No solution has a symbol beside itself, and a map of regions has little else.
pub(super) fn is_map(cells: &[&str], size: usize) -> bool {
    cells.windows(2).filter(|pair| pair[0] == pair[1]).count() > size
        && cells.iter().all(|cell| cells.iter().filter(|other| *other == cell).count() == size)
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
        Ok(Record::new(grid, symbols, text.number()))
    };
    let record = read();
    // 64 characters are also an 8x8 grid, but that has no digit five times in two columns.
    let marks = text.chars().filter(|&c| c == '?' || !is_blank_mark(c)).count();
    if count == 64 && settings.size().is_none() && (record.is_err() || marks < 12) {
        return None;
    }
    // This is how `candidates` writes what it had no time to settle.
    let unsettled =
        |at| Err(text.skip(at).error("a ? among pencil marks is neither kept nor struck"));
    Some(text.find('?').map_or(record, unsettled))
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
