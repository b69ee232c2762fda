//! A whole puzzle on one line, with whatever stands round it.

use super::cell::{are_mostly_cells, is_blank, is_cell};
use super::cells::{self, LONGEST_ROW, MOST_CELLS};
use super::field::{self, Words, are_single_cells, cells_of, is_link};
use super::line::Span;
use super::prose::is_hash;
use super::record::{Parsed, keyed};
use super::row;
use super::run::{self, SLIP, count, is_full, is_run};
use super::settings::Settings;

/// A puzzle, and the text on each side that may name it.
pub(super) struct Found<'a> {
    pub read: Parsed,
    pub before: Option<&'a str>,
    pub after: Option<&'a str>,
}

impl<'a> Found<'a> {
    pub fn alone(read: Parsed) -> Self {
        Self { read, before: None, after: None }
    }

    /// For a puzzle that takes up a line from `first` to `last`.
    fn within(line: Span<'a>, first: Span<'a>, last: Span<'a>, read: Parsed) -> Self {
        let name = |text: Span<'a>| {
            let text = text.trim_by(|c| " \t,;:|/=\"'`".contains(c));
            (!text.is_empty()).then(|| text.written())
        };
        let before = line.take(first.start - line.start).trim_end_by(|c| "([<".contains(c));
        let after = line.skip(last.range().end - line.start);
        let after = after.skip(after.len() - after.trim_start_matches([')', ']', '>']).len());
        Self { read, before: name(before), after: name(after) }
    }
}

/// The puzzles on a line: nearly always none or one.
pub(super) fn find<'a>(line: Span<'a>, settings: &Settings) -> Vec<Found<'a>> {
    if let Some(cells) = spaces_as_blanks(line) {
        return vec![Found::alone(cells::read(&cells, line, settings))];
    }
    let words = field::words(line);
    let mut runs: Words<'_> = words.iter().copied().filter(|word| is_run(word, settings)).collect();
    if runs.iter().any(|run| !is_hash(run)) {
        runs.retain(|run| !is_hash(run));
    }
    if runs.is_empty() {
        if let Some(found) =
            spread_out(line, &words, settings).or_else(|| odd_blanks(line, settings))
        {
            return vec![found];
        }
        // Alone on its line, a short run may be a row of a larger grid.
        runs.extend(
            words
                .iter()
                .copied()
                .filter(|word| words.len() > 1 && run::is_short_run(word, settings)),
        );
    }
    let before = words.iter().rfind(|word| runs.first().is_some_and(|run| word.start < run.start));
    match (before, &runs[..]) {
        (Some(&cut), &[key, ..]) if is_full(&key) && is_cut_puzzle(&cut) => {
            vec![Found { after: None, ..Found::within(line, cut, key, field::read(cut, settings)) }]
        }
        _ => in_runs(line, &runs, settings),
    }
}

/// Reads each run as a puzzle, or as the answer key of the one beside it.
fn in_runs<'a>(line: Span<'a>, mut runs: &[Span<'a>], settings: &Settings) -> Vec<Found<'a>> {
    let mut all = Vec::new();
    while let &[first, ref others @ ..] = runs {
        let after = line.skip(first.range().end - line.start);
        let is_like_first = |run: &&Span<'_>| run.len().abs_diff(first.len()) <= first.len() / 4;
        let (puzzle, key) = match others.first().filter(is_like_first) {
            Some(&second) if is_full(&second) => (first, Some(second)),
            Some(&second) if is_full(&first) && first.len() == second.len() => {
                (second, Some(first))
            }
            _ => (first, key_in(after)),
        };
        let read_key = key.map(|key| move |settings: &Settings| field::read(key, settings));
        let read = keyed(|settings| field::read(puzzle, settings), read_key, settings);
        let last = key.filter(|key| key.start > puzzle.start).unwrap_or(puzzle);

        // Other full grids are more keys, and runs of other lengths are ratings or codes.
        // After a damaged puzzle come its other half and its key, not more puzzles.
        let is_next = |run: &Span<'_>| {
            read.is_ok()
                && run.start >= last.range().end
                && run.len() >= first.len().min(81)
                && !is_full(run)
        };
        runs = &others[others.iter().position(is_next).unwrap_or(others.len())..];
        let mut found = Found::within(line, first, last, read);
        found.after.take_if(|_| found.read.is_err() || !runs.is_empty());
        let is_in_link = is_link(&line) || found.before.is_some_and(|text| text.contains("://"));
        all.push(if all.is_empty() && !is_in_link { found } else { Found::alone(found.read) });
    }
    all
}

/// What follows a puzzle, if that is an answer key in groups, or one that has been rounded.
fn key_in(after: Span<'_>) -> Option<Span<'_>> {
    let is_gap = |c: char| " \t,;|/\"".contains(c);
    let key = after.trim_by(is_gap);
    let is_grouped = key.chars().all(|c| c.is_ascii_digit() || is_gap(c))
        && count(&key, char::is_numeric).abs_diff(81) <= 9;
    (is_grouped || run::is_rounded(&key)).then_some(key)
}

/// Whether the word before an answer key is what is left of its puzzle, and not an ID.
fn is_cut_puzzle(word: &str) -> bool {
    let is_long = word.len() > 13 && word.matches(['.', '0']).count() > SLIP + 1;
    word.chars().all(|c| c.is_ascii_digit() || c == '.') && (word.contains("..") || is_long)
}

fn spaces_as_blanks(line: Span<'_>) -> Option<Vec<Span<'_>>> {
    let fits = line.len() == 81
        && line.bytes().all(|byte| b" 123456789".contains(&byte))
        && line.contains("   ")
        && line.words().any(|word| word.len() > 2)
        && line.words().count() > 9;
    fits.then(|| line.characters().map(Span::trim).collect())
}

/// A puzzle whose blanks are some other punctuation, such as `#`.
fn odd_blanks<'a>(line: Span<'a>, settings: &Settings) -> Option<Found<'a>> {
    let word = line.pieces(|c| " \t,;\"".contains(c)).find(|word| run::has_odd_blanks(word))?;
    let blank =
        word.chars().find(|c| !c.is_ascii_digit()).filter(|&c| word.matches(c).count() >= 9);
    let cells: Vec<_> =
        word.characters().map(|cell| cell.trim_end_by(|c| Some(c) == blank)).collect();
    Some(Found::within(line, word, word, cells::read(&cells, word, settings)))
}

/// A puzzle with something between its cells, or between its rows.
fn spread_out<'a>(line: Span<'a>, words: &[Span<'a>], settings: &Settings) -> Option<Found<'a>> {
    let words: Vec<_> = match row::delimiter(&line).filter(|&(_, count)| count >= LONGEST_ROW) {
        Some((delimiter, _)) => row::fields(line, delimiter).take(MOST_CELLS).collect(),
        // Brackets here hold pencil marks.
        None if line.contains('(') && line.words().all(|word| is_cell(&word)) => {
            return None;
        }
        None => words.to_vec(),
    };
    let one_each = are_single_cells(&words);
    let middle = words.get(words.len() / 2)?.len();
    // `12.` numbers the line, and a lone letter among digits names it.
    let is_letter = |word: &str| word.starts_with(char::is_alphabetic) && !is_blank(word);
    let has_letters = words.iter().filter(|word| is_letter(word)).count() > 1;
    let is_name = |word: &str| {
        (word.len() > 1 && word.ends_with('.') && middle <= 1) || (is_letter(word) && !has_letters)
    };
    let belongs = |word: &Span<'_>| match one_each {
        true => is_cell(word) && !is_name(word),
        false => is_group(word, words.len(), settings) && word.len().abs_diff(middle) <= 1,
    };
    let mut inside = &words[words.iter().position(belongs)?..=words.iter().rposition(belongs)?];
    let is_groups = || {
        inside.len() >= 3
            && !are_mostly_cells(inside.iter().map(|word| word.text))
            && inside.iter().map(|word| word.chars().count()).sum::<usize>() > LONGEST_ROW
            && 4 * inside.iter().filter(|word| belongs(word)).count() >= 3 * words.len()
    };
    // A sheet pads its titles and empty rows with delimiters.
    let is_padding = inside.iter().all(|word| word.is_empty());
    if is_padding || (!one_each && !is_groups()) {
        return None;
    }
    // The line may end in a comma.
    if let [all @ .., last] = inside
        && last.is_empty()
        && cells::side(all.len(), settings).is_ok()
    {
        inside = all;
    }
    let cells = if one_each { inside.to_vec() } else { cells_of(inside) };
    let (puzzle, key) = cells.split_at(if cells.len() == 2 * 81 { 81 } else { cells.len() });
    let read = read_cells(puzzle, (!key.is_empty()).then_some(key), settings);
    Some(Found::within(line, inside[0], inside[inside.len() - 1], read))
}

/// Whether a word, of `words` on its line, is several cells: a row, or a box's part of one.
fn is_group(word: &str, words: usize, settings: &Settings) -> bool {
    let is_large_row = words > 9 && word.len().abs_diff(words) < SLIP && word.is_ascii();
    word.len() >= 3 && (4 * count(word, |c| settings.is_plain(c)) >= 3 * word.len() || is_large_row)
}

/// Reads the cells of a puzzle, of which there must be some, and those of its answer key.
pub(super) fn read_cells(
    puzzle: &[Span<'_>],
    key: Option<&[Span<'_>]>,
    settings: &Settings,
) -> Parsed {
    let key = key.map(|key| |settings: &Settings| cells::read(key, key[0], settings));
    keyed(|settings| cells::read(puzzle, puzzle[0], settings), key, settings)
}
