//! What one cell may look like.

use crate::sudoku::MAX_SIZE;

/// What HoDoKu and forum posts put beside pencil marks to show a pattern.
const HIGHLIGHTS: [char; 6] = ['*', '-', '#', '@', '^', '+'];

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

pub(super) fn bracketed(cell: &str) -> Option<&str> {
    cell.strip_prefix('(')?.strip_suffix(')')
}

/// Pencil marks without one highlight of each kind, or the letter that names their set.
pub(super) fn unhighlighted(marks: &str) -> String {
    let is_digits = |rest: &&str| rest.len() > 1 && !rest.contains(char::is_alphabetic);
    let marks = marks.strip_prefix(char::is_alphabetic).filter(is_digits).unwrap_or(marks);
    HIGHLIGHTS.iter().fold(marks.into(), |marks: String, &sign| marks.replacen(sign, "", 1))
}

/// Whether two in three of the words, or more, are cells. The rest may be labels or typos.
pub(super) fn are_mostly_cells<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let (cells, all) =
        words.fold((0, 0), |(cells, all), word| (cells + usize::from(is_cell(word)), all + 1));
    3 * cells >= 2 * all
}
