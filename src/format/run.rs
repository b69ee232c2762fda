//! Whether a word is a *run*: a whole puzzle with nothing between its cells, sound or damaged.

use super::cell::is_blank_mark;
use super::settings::Settings;
use super::{cells, programs};
use crate::sudoku::{MAX_SIZE, MIN_SIZE};

/// Anything shorter may be a row of the largest grid, with a cell too many.
const SHORTEST_RUN: usize = MAX_SIZE + 2;
/// How many cells a damaged run or row may have lost or gained.
pub(super) const SLIP: usize = 3;

pub(super) fn count(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&c| test(c)).count()
}

pub(super) fn is_dashes(word: &str) -> bool {
    word.chars().all(|c| "-_*".contains(c))
}

/// Whether a word is long, and nearly all cells.
pub(super) fn is_run(word: &str, settings: &Settings) -> bool {
    if cells::plain_9x9(word).is_some() || programs::length(word).is_some() {
        return true;
    }
    let length = word.chars().count();
    if length < SHORTEST_RUN || is_dashes(word) {
        return false;
    }
    // Letters are cells in a large grid, or among many blanks.
    let has_letters = length + SLIP >= 81 || 3 * count(word, is_blank_mark) >= length;
    let cells = count(word, |c| settings.is_plain(c) || (has_letters && c.is_alphabetic()));
    let joints = count(word, |c| "-_.".contains(c));
    let is_phrase = length < 16 * 16 - 2 * 16
        && count(word, |c| c.is_lowercase() && c != 'x') > SLIP + 1
        && (word.contains(char::is_uppercase)
            || (joints > 0 && 4 * joints < length && length != 81));
    is_lettered(word) || (5 * cells >= 4 * length && !is_phrase)
}

/// Whether a word is a puzzle so small that it is no longer than a row.
pub(super) fn is_short_run(word: &str, settings: &Settings) -> bool {
    let size = settings.size().unwrap_or(MIN_SIZE);
    let is_too_high = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize > size);
    let is_stray = |c: char| !settings.is_symbol(c) && (!settings.is_plain(c) || is_too_high(c));
    size * size <= MAX_SIZE
        && word.chars().take(SHORTEST_RUN + SLIP).count().abs_diff(size * size) < SLIP
        && (has_one_typo_at_most(word, is_stray) || is_lettered(word))
        && !is_dashes(word)
}

/// Whether a field of its own is a puzzle of any size, or was meant as one.
pub(super) fn is_grid(field: &str, settings: &Settings) -> bool {
    let packed = || field.replace(|c: char| c.is_whitespace() || ",;|/[]".contains(c), "");
    is_run(field, settings)
        || is_short_run(field, settings)
        || (field.len() >= 81 && is_run(&packed(), settings))
}

/// A word with no blank is allowed no typo.
fn has_one_typo_at_most(word: &str, is_stray: impl Fn(char) -> bool) -> bool {
    count(word, is_stray) <= usize::from(word.contains(is_blank_mark))
}

/// Whether a word is blanks and the alphabet's first letters, one for each row.
fn is_lettered(word: &str) -> bool {
    // A long word may be what is left of a 9x9 grid.
    let least = if word.len() < SHORTEST_RUN { 1 } else { 9 };
    let side = (word.len().saturating_sub(1).isqrt() + 1).clamp(least, MAX_SIZE) as u32;
    let is_letter = |c: char| c.is_alphabetic() && c.is_digit(10 + side);
    word.contains(is_letter) && has_one_typo_at_most(word, |c| !is_letter(c) && !is_blank_mark(c))
}

/// Whether a run has next to no blanks, as an answer key does. In a large grid, `0`
/// or `X` may be a symbol, but then there is only one in each row.
pub(super) fn is_full(run: &str) -> bool {
    let allowed = if run.len() < 100 { run.len() / 40 } else { run.len().isqrt() };
    count(run, is_blank_mark) <= allowed && programs::length(run).is_none()
}

/// Whether a word is about a 9x9 grid's worth of digits, with punctuation of any kind between.
pub(super) fn has_odd_blanks(word: &str) -> bool {
    word.len().abs_diff(81) < 9
        && word.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_punctuation())
        && count(word, char::is_numeric) >= 8
}

/// Whether a word is what a spreadsheet makes of a run of digits, such as `1.38697E+80`.
pub(super) fn is_rounded(word: &str) -> bool {
    word.contains(['E', 'e'])
        && word.contains('+')
        && word.replace(',', ".").parse().is_ok_and(|number: f64| number >= 1e15)
}
