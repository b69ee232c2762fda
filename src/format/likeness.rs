//! Every guess at whether some text is a puzzle, a row of one, or prose, and the
//! thresholds that the guesses use.

use super::cells::{self, is_blank, is_blank_mark, is_cell, only_character};
use super::line::Span;
use super::row::Row;
use super::settings::Settings;
use super::{Layout, programs};
use crate::ReadError;
use crate::sudoku::{Grid, MAX_SIZE, MIN_SIZE};

/// More cells than this are no row, even with labels and margins.
pub(super) const LONGEST_ROW: usize = MAX_SIZE + 4;
/// No puzzle takes more characters, words or fields than 25x25 pencil marks do.
pub(super) const MOST_CELLS: usize = MAX_SIZE.pow(3);
/// No 9x9 puzzle has fewer clues, so fewer digits cannot spell one in any form.
pub(super) const FEWEST_CLUES: usize = 17;
/// A run is cells with nothing between them. Anything shorter may be a row of the
/// largest grid, with a cell too many.
const SHORTEST_RUN: usize = MAX_SIZE + 2;
/// How many cells a damaged run or row may have lost or gained.
const SLIP: usize = 3;
/// The length of SHA-256 in hexadecimal.
const LONGEST_HASH: usize = 64;
/// No word of prose is this long, and hyphens join none into more than `LONGEST_PHRASE`.
const LONGEST_WORD: usize = 40;
const LONGEST_PHRASE: usize = 200;
/// Enough for two timestamps, and too few to give each clue a place and a digit.
const MOST_DIGITS_IN_PROSE: usize = 2 * FEWEST_CLUES;
/// A year, a count or a serial number has no more digits than this, nor more zeros than `SLIP`.
const LONGEST_SERIAL: usize = 12;

/// At least this many parts in so many.
#[derive(Clone, Copy)]
pub(super) struct Share(usize, usize);

/// Of a run's characters, those that are cells.
const CELLS_IN_RUN: Share = Share(4, 5);
/// Of a row's or a list's words, those that are cells.
const CELLS_IN_ROW: Share = Share(2, 3);
/// Of a group's characters, those that are cells; and of a line's words, those that are groups.
pub(super) const GROUPED: Share = Share(3, 4);
/// Of a run's characters, the blanks that show its letters to be cells.
const BLANKS_AMONG_LETTERS: Share = Share(1, 3);
/// Of a word's characters, the digits or dots that show it to be no prose.
const CODE_IN_WORD: Share = Share(1, 4);

impl Share {
    pub fn holds(self, part: usize, whole: usize) -> bool {
        part * self.1 >= whole * self.0
    }
}

fn count(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&c| test(c)).count()
}

/// Whether a character is a cell in a grid of digits, or in the caller's symbols.
fn is_plain(character: char, settings: &Settings) -> bool {
    character.is_ascii_digit() || is_blank_mark(character) || settings.is_symbol(character)
}

/// Whether a line is part of a frame for certain. A line of nothing but `-`,
/// `_` or `*` is not: it may be a row of blanks.
pub(super) fn is_rule(text: &str) -> bool {
    let has = |set: &str| text.contains(|c| set.contains(c));
    text.chars().all(|c| "-=+|!*.:'_~` \t,/\\".contains(c))
        && (has("=+~`") || (text.contains("--") && has(".:'*")) || (has("-") && has(":")))
}

fn is_dashes(word: &str) -> bool {
    word.chars().all(|c| "-_*".contains(c))
}

/// Whether a word is a puzzle, or was meant as one: long, and mostly cells.
pub(super) fn is_run(word: &str, settings: &Settings) -> bool {
    if cells::plain_9x9(word).is_some() || programs::length(word).is_some() {
        return true;
    }
    let length = word.chars().count();
    if length < SHORTEST_RUN || is_dashes(word) {
        return false;
    }
    let has_letters =
        length + SLIP >= 81 || BLANKS_AMONG_LETTERS.holds(count(word, is_blank_mark), length);
    let cells = count(word, |c| is_plain(c, settings) || (has_letters && c.is_alphabetic()));
    let joints = count(word, |c| "-_.".contains(c));
    let is_phrase = length < LONGEST_PHRASE
        && count(word, |c| c.is_lowercase() && c != 'x') > SLIP + 1
        && (word.contains(char::is_uppercase)
            || (joints > 0 && !CODE_IN_WORD.holds(joints, length) && length != 81));
    is_lettered(word) || (CELLS_IN_RUN.holds(cells, length) && !is_phrase)
}

/// Whether a word is a puzzle so small that it is no longer than a row.
pub(super) fn is_short_run(word: &str, settings: &Settings) -> bool {
    let size = settings.size().unwrap_or(MIN_SIZE);
    let is_too_high = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize > size);
    let is_stray = |c: char| !settings.is_symbol(c) && (!is_plain(c, settings) || is_too_high(c));
    size * size <= MAX_SIZE
        && word.chars().take(SHORTEST_RUN + SLIP).count().abs_diff(size * size) < SLIP
        && (has_one_typo_at_most(word, is_stray) || is_lettered(word))
        && !is_dashes(word)
}

/// Whether a field of its own is a puzzle of any size, or was meant as one.
pub(super) fn is_grid(field: &str, settings: &Settings) -> bool {
    is_run(field, settings) || is_short_run(field, settings)
}

/// A word with no blank is allowed no typo.
fn has_one_typo_at_most(word: &str, is_stray: impl Fn(char) -> bool) -> bool {
    count(word, is_stray) <= usize::from(word.contains(is_blank_mark))
}

/// Whether a word is blanks and the alphabet's first letters, one for each row.
fn is_lettered(word: &str) -> bool {
    let side = (word.len().saturating_sub(1).isqrt() + 1).min(MAX_SIZE) as u32;
    let is_letter = |c: char| c.is_alphabetic() && c.is_digit(10 + side);
    word.contains(is_letter) && has_one_typo_at_most(word, |c| !is_letter(c) && !is_blank_mark(c))
}

pub(super) fn is_hash(word: &str) -> bool {
    word.len() <= LONGEST_HASH
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && count(word, char::is_alphabetic) > 1
}

/// Whether a run has next to no blanks, as an answer key does. In a large grid, `0`
/// or `X` may be a symbol, but then there is only one in each row.
pub(super) fn is_full(run: &str) -> bool {
    let allowed = if run.len() < 100 { run.len() / 40 } else { run.len().isqrt() };
    run.bytes().filter(|&byte| is_blank_mark(byte.into())).nth(allowed).is_none()
        && programs::length(run).is_none()
}

/// Whether a word is about a 9x9 grid's worth of digits, with punctuation of any kind between.
pub(super) fn has_odd_blanks(word: &str) -> bool {
    word.len().abs_diff(81) < 9
        && word.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_punctuation())
        && count(word, char::is_numeric) >= FEWEST_CLUES / 2
}

/// Whether the word before an answer key is what is left of its puzzle, and not an ID.
pub(super) fn is_cut_puzzle(word: &str) -> bool {
    let is_cells = word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_long = word.len() > LONGEST_SERIAL + 1 && word.matches(['.', '0']).count() > SLIP + 1;
    (is_cells && (word.contains("..") || is_long)) || word.len() > LONGEST_HASH
}

pub(super) fn are_mostly_cells<'a>(words: impl ExactSizeIterator<Item = &'a str>) -> bool {
    let whole = words.len();
    CELLS_IN_ROW.holds(words.filter(|word| is_cell(word)).count(), whole)
}

/// Whether a word, of `words` on its line, is several cells: a row, or a box's part of one.
pub(super) fn is_group(word: &str, words: usize, settings: &Settings) -> bool {
    let is_large_row = words > 9 && word.len().abs_diff(words) < SLIP && word.is_ascii();
    word.len() >= 3
        && (GROUPED.holds(count(word, |c| is_plain(c, settings)), word.len()) || is_large_row)
}

/// Whether a string in a list is a row of cells.
pub(super) fn is_packed_row(text: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || c.is_uppercase() || is_blank_mark(c) || c == ' ';
    text.len() >= MIN_SIZE && text.chars().all(is_cell)
}

/// Whether a line that was cut into cells is a row, rather than prose.
pub(super) fn is_row(row: &Row<'_>, text: &str, settings: &Settings) -> bool {
    let cells = &row.cells;
    let tally = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let filled = tally(&|cell| !cell.is_empty());
    if !(MIN_SIZE - 1..=LONGEST_ROW).contains(&cells.len()) {
        return false;
    }
    if row.layout != Layout::Rows(None) {
        let is_phrase =
            row.layout == Layout::Rows(Some(' ')) && cells.len() < 9 && tally(&is_word) > 0;
        let values = tally(&|cell| !cell.is_empty() && (is_cell(cell) || is_dashes(cell)));
        return !is_phrase && CELLS_IN_ROW.holds(values, filled);
    }
    // From here on, each cell is one character.
    let is_odd = |c: char| !is_plain(c, settings);
    let plain = tally(&|cell| !cell.contains(is_odd));
    let letters = tally(&|cell| cell.contains(|c: char| c.is_ascii_alphabetic() && is_odd(c)));
    let mixes_case = text.contains(|c: char| c.is_uppercase() && is_odd(c))
        && text.contains(|c: char| c.is_lowercase() && is_odd(c));
    let lengths = || text.split_whitespace().map(str::len);
    let is_even = lengths().min() == lengths().max();
    let is_up_to_i = |cell: &str| is_blank(cell) || cell.chars().all(|c| c.is_digit(10 + 9));
    // A row has no letter twice, but for a slip. Words soon do.
    let repeats = (1..cells.len())
        .filter(|&at| cells[at].contains(is_odd))
        .filter(|&at| cells[..at].iter().any(|cell| cell.text == cells[at].text));
    let is_lettered = (cells.len() > 9
        || (!mixes_case && tally(&is_up_to_i) == filled && plain > 0))
        && repeats.count() <= usize::from(plain > 0);
    is_short_run(text.trim(), settings)
        || (CELLS_IN_ROW.holds(plain, filled) && (!mixes_case || is_even))
        || (is_even && is_lettered && plain + letters + 1 >= filled)
}

/// Whether some text is letters, and too long to be a cell.
pub(super) fn is_word(text: &str) -> bool {
    text.len() > 3 && text.chars().all(char::is_alphabetic) && !is_blank(text)
}

/// Whether a row looks like a damaged 4x4 puzzle, rather than part of a grid.
pub(super) fn is_damaged_small_puzzle<'a>(
    cells: impl Iterator<Item = &'a str> + Clone,
    settings: &Settings,
) -> bool {
    let is_written_in = |alphabet: &str| {
        let fits = |cell: &str| is_blank(cell) || alphabet.contains(cell);
        cells.clone().filter(|cell| !fits(cell)).count() <= 1
    };
    cells.clone().count().abs_diff(settings.size().unwrap_or(MIN_SIZE).pow(2)) <= SLIP
        && (is_written_in("1 2 3 4 5") || is_written_in("A B C D E a b c d e"))
}

/// Whether a lone row may as well be a word, a serial number or, on line 1, a count of puzzles.
pub(super) fn may_be_name<'a>(cells: impl Iterator<Item = &'a str>, line: u64) -> bool {
    let text: String = cells.collect();
    let is_count = line == 1 && text.parse::<u32>().is_ok();
    let is_cut = text.contains("..") || (count(&text, is_blank_mark) > SLIP && !is_count);
    let length = text.chars().count();
    text.chars().all(char::is_alphabetic) || (length <= LONGEST_SERIAL && length != 9 && !is_cut)
}

/// An error, if text that no parser reads might still hold a puzzle: it has a long code,
/// or more digits than prose has.
pub(super) fn unknown_puzzle(text: Span<'_>) -> Option<ReadError> {
    let words = || text.pieces(|c| !c.is_alphanumeric() && !"-_.+*%~".contains(c));
    let digits = |word: &str| if is_hash(word) { 0 } else { count(word, char::is_numeric) };
    let is_code = |word: &Span<'_>| {
        let is_unbroken = word.split(['-', '_', '.']).any(|part| part.len() > LONGEST_WORD);
        let is_numeric =
            digits(word) >= FEWEST_CLUES && CODE_IN_WORD.holds(digits(word), word.len());
        word.len() >= SHORTEST_RUN
            && word.is_ascii()
            && word.contains(char::is_alphanumeric)
            && (is_numeric || (is_unbroken && !is_hash(word)))
    };
    let is_numeric = || {
        let all: usize = words().map(|word| digits(&word)).sum();
        all > MOST_DIGITS_IN_PROSE && all > count(&text, char::is_alphabetic)
    };
    words().find(is_code).or_else(|| is_numeric().then(|| text.trim())).map(unknown_form)
}

pub(super) fn unknown_form(place: Span<'_>) -> ReadError {
    place.error("this might be a puzzle, but its form is not known")
}

/// How many lines like this one, in succession, might be a puzzle. Each has a row's
/// worth of cells, or one cell, or a clue's row, column and digit.
pub(super) fn lines_for_a_puzzle(prose: &str) -> Option<usize> {
    let is_cells = |word: &&str| word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let words = || prose.split(|c: char| !c.is_alphanumeric() && c != '.').filter(is_cells);
    let singles = words().filter(|word| word.len() == 1).count();
    let is_clue = singles >= 3 && count(prose, char::is_numeric) == 3;
    if words().any(|word| word.len() == 9) || singles >= 9 || prose.matches("}{").count() >= 6 {
        Some(9 - 1)
    } else {
        (is_clue || (singles == 1 && prose.trim().len() == 1)).then_some(FEWEST_CLUES)
    }
}

/// Whether a grid is a right answer to a puzzle, and so no puzzle itself.
pub(super) fn is_answer_to(puzzle: &Grid, key: &Grid) -> bool {
    key.rules() == puzzle.rules()
        && key != puzzle
        && key.blanks().next().is_none()
        && key.candidates().is_some()
        && puzzle.filled().all(|cell| key.digits[cell] == puzzle.digits[cell])
}

/// A date has nearly the look and the length of a row.
pub(super) fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = match text.split_at_checked(4) {
        Some((year, rest))
            if rest.len() == 4
                && rest.bytes().all(|b| b.is_ascii_digit())
                && year.parse::<u16>().is_ok() =>
        {
            vec![year, &rest[..2], &rest[2..]]
        }
        _ => text.splitn(4, ['-', '.', '/']).collect(),
    };
    let is_in =
        |part: &str, low: u16, high: u16| part.parse().is_ok_and(|n| (low..=high).contains(&n));
    let is_day = |part: &str| part.len() <= 2 && is_in(part, 1, 31);
    let is_year = |part: &str| is_in(part, 1900, 2099) || (part.len() == 2 && is_in(part, 0, 99));
    matches!(parts[..], [first, middle, last] if is_day(middle)
        && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last))))
}

/// Whether these are the names of rows or columns: 1, 2, 3, or A, B, C, or from 0.
pub(super) fn are_labels<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let value = |cell: &str| {
        let cell = cell.trim_end_matches(['.', ')', ':']);
        let numbered = cell.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
        let letter = || only_character(cell)?.to_digit(36);
        cells::number(numbered).map(u32::from).or_else(letter)
    };
    let Some(values) = cells.map(value).collect::<Option<Vec<u32>>>() else { return false };
    // Chess-style labels leave out I, which looks like 1.
    let follows = |pair: &[u32]| pair[1] == pair[0] + 1 || pair == [17, 19];
    values.len() >= MIN_SIZE && matches!(values[0], 0 | 1 | 10) && values.windows(2).all(follows)
}
