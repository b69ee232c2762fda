//! Text that no part of the reader has a use for. It is passed over only if it is plainly prose.

use super::line::Span;
use crate::ReadError;

/// No 9x9 puzzle has fewer clues, so fewer digits cannot spell one in any form.
pub(super) const FEWEST_CLUES: usize = 17;
/// No word is longer. A path or a link may be, but it is made of words.
const LONGEST_WORD: usize = 40;
/// The length of SHA-256 in hexadecimal.
pub(super) const LONGEST_HASH: usize = 64;

/// An error, unless the text is plainly prose: made of words, and of no more digits than
/// it has letters, or than two timestamps take.
pub(super) fn doubt(text: Span<'_>) -> Option<ReadError> {
    let words = || {
        let words = text.pieces(|c| c.is_whitespace() || ",;|\"".contains(c));
        words.filter(|word| !is_hash(word.trim_matches(|c: char| !c.is_alphanumeric())))
    };
    let digits: usize = words().map(|word| word.matches(char::is_numeric).count()).sum();
    let is_numeric =
        digits > 2 * FEWEST_CLUES && digits > text.matches(char::is_alphabetic).count();
    words().find(|word| is_code(word)).or(is_numeric.then(|| text.trim())).map(unknown_form)
}

/// Whether a stretch with no space in it is too long for a word, and is not several words either.
fn is_code(stretch: &str) -> bool {
    let stretch = stretch.trim_matches(|c| "-=_*#~.+".contains(c));
    let length = stretch.chars().count();
    if length <= LONGEST_WORD || !stretch.contains(char::is_alphanumeric) {
        return false;
    }
    let pieces = || stretch.split(|c: char| !c.is_alphanumeric());
    let words = pieces().filter(|piece| piece.len() > 2 && piece.chars().all(char::is_alphabetic));
    // Some scripts have no spaces.
    let is_unbroken = |piece: &str| piece.len() > LONGEST_WORD && piece.is_ascii();
    4 * words.map(str::len).sum::<usize>() < length
        || pieces().any(|piece| is_unbroken(piece) && !is_hash(piece))
}

pub(super) fn unknown_form(place: Span<'_>) -> ReadError {
    place.error("this might be a puzzle, but its form is not known")
}

/// How many lines like this one, in succession, might be a puzzle. Each has a row's
/// worth of cells, or one cell, or a clue's row, column and digit.
pub(super) fn lines_for_a_puzzle(prose: &str) -> Option<usize> {
    // Bytes that were not UTF-8 may have been a row's blanks.
    let is_cell = |c: char| c.is_ascii_digit() || matches!(c, '.' | char::REPLACEMENT_CHARACTER);
    let stretches = || prose.split(|c: char| !c.is_alphanumeric() && !is_cell(c));
    let is_row = |word: &str| word.chars().all(is_cell) && matches!(word.chars().count(), 9 | 17);
    let singles = stretches().filter(|word| word.len() == 1 && word.chars().all(is_cell)).count();
    let is_clue = singles >= 3 && prose.matches(char::is_numeric).count() == 3;
    if stretches().any(is_row) || singles >= 9 || prose.matches("}{").count() >= 6 {
        Some(9 - 1)
    } else {
        (is_clue || (singles == 1 && prose.trim().len() == 1)).then_some(FEWEST_CLUES)
    }
}

/// Whether a word is a hash or a UUID.
pub(super) fn is_hash(word: &str) -> bool {
    word.len() <= LONGEST_HASH
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && word.matches(char::is_alphabetic).count() > 1
}

/// A date has nearly the look and the length of a row.
pub(super) fn is_date(text: &str) -> bool {
    let is_packed = text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit());
    let parts: Vec<&str> = match is_packed {
        true => vec![&text[..4], &text[4..6], &text[6..]],
        false => text.splitn(4, ['-', '.', '/']).collect(),
    };
    let is_in =
        |part: &str, low: u16, high: u16| part.parse().is_ok_and(|n| (low..=high).contains(&n));
    let is_day = |part: &str| part.len() <= 2 && is_in(part, 1, 31);
    let is_year = |part: &str| is_in(part, 1900, 2099) || (part.len() == 2 && is_in(part, 0, 99));
    matches!(parts[..], [first, middle, last] if is_day(middle)
        && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last))))
}

/// Whether a field has more in it than a word for nothing, or for the usual rules.
pub(super) fn says_something(field: &str) -> bool {
    const NOTHING: &str =
        "null none nan false no 0 classic standard normal usual sudoku rules apply";
    let mut words = field.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.any(|word| !NOTHING.split(' ').any(|nothing| nothing.eq_ignore_ascii_case(word)))
}
