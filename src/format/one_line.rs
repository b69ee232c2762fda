//! A whole puzzle on one line, with whatever stands round it.

use super::likeness::{self, GROUPED, LONGEST_ROW, MOST_CELLS, is_full, is_hash, is_run};
use super::line::Span;
use super::record::keyed;
use super::settings::Settings;
use super::{Parsed, Record, cells, fields, programs};
use crate::sudoku::Grid;
use smallvec::SmallVec;

type Words<'a> = SmallVec<[Span<'a>; 8]>;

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
    let words = words(line);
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
        if words.len() > 1 {
            runs.extend(
                words.iter().copied().filter(|word| likeness::is_short_run(word, settings)),
            );
        }
    }

    let mut all: Vec<Found<'a>> = Vec::new();
    let mut rest = runs.as_slice();
    while let &[first, ref others @ ..] = rest {
        let is_like_first = |run: &Span<'_>| run.len().abs_diff(first.len()) <= first.len() / 4;
        let second = others.first().copied().filter(is_like_first);
        let before = words.iter().rfind(|word| word.start < first.start && all.is_empty());
        let (puzzle, key) = match (second, before) {
            (Some(second), _) if is_full(&second) => (first, Some(second)),
            (Some(second), _) if is_full(&first) && first.len() == second.len() => {
                (second, Some(first))
            }
            (_, Some(&cut)) if is_full(&first) && likeness::is_cut_puzzle(&cut) => (cut, None),
            _ => (first, None),
        };
        rest = &others[usize::from(key.is_some())..];
        let start = if puzzle.start < first.start { puzzle } else { first };
        let last = key.and(second).unwrap_or(first);
        let mut found = Found::within(line, start, last, read(puzzle, key, settings));
        // After a damaged puzzle come its other half and its key, not more puzzles.
        if found.read.is_err() {
            (rest, found.after) = (&[], None);
        }
        // Other full grids are more keys, and runs of other lengths are ratings or codes.
        let is_puzzle = |run: &Span<'_>| run.len() >= first.len().min(81) && !is_full(run);
        rest = &rest[rest.iter().position(is_puzzle).unwrap_or(rest.len())..];
        if !all.is_empty()
            || is_link(&line)
            || found.before.is_some_and(|text| text.contains("://"))
        {
            (found.before, found.after) = (None, None);
        }
        found.after = found.after.filter(|_| rest.is_empty());
        all.push(found);
    }
    all
}

fn is_link(text: &str) -> bool {
    text.contains('?') && text.contains(['/', '='])
}

/// The words of a line. Text in a strict format is one word, whatever is in it.
fn words(line: Span<'_>) -> Words<'_> {
    let is_link = is_link(&line);
    let ends_word = |byte: u8| {
        matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b':' | b'|' | b'/' | b'=' | b'&' | b'#')
            || matches!(byte, b'"' | b'\'' | b'`' | b'(' | b')' | b'[' | b']' | b'<' | b'>')
            || (is_link && byte == b'?')
    };
    let (mut words, mut rest) = (Words::new(), line);
    while !rest.is_empty() && words.len() < MOST_CELLS {
        let plain = || rest.bytes().position(ends_word).unwrap_or(rest.len());
        // The commonest word needs no search for its end.
        let is_9x9 = rest.get(..81).and_then(cells::plain_9x9).is_some()
            && rest.as_bytes().get(81).is_none_or(|&byte| ends_word(byte));
        let word =
            rest.take(if is_9x9 { 81 } else { programs::length(&rest).unwrap_or_else(plain) });
        words.extend((!word.is_empty()).then_some(word));
        rest = rest.skip(word.len());
        rest = rest.skip(usize::from(rest.bytes().next().is_some_and(ends_word)));
    }
    words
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
    let word =
        line.pieces(|c| " \t,;\"".contains(c)).find(|word| likeness::has_odd_blanks(word))?;
    let blank =
        word.chars().find(|c| !c.is_ascii_digit()).filter(|&c| word.matches(c).count() >= 9);
    let cells: Vec<_> =
        word.characters().map(|cell| cell.trim_end_by(|c| Some(c) == blank)).collect();
    Some(Found::within(line, word, word, cells::read(&cells, word, settings)))
}

/// Reads a field that must be a puzzle, and the one that holds its answer key.
pub(super) fn read(puzzle: Span<'_>, key: Option<Span<'_>>, settings: &Settings) -> Parsed {
    let key = key.map(|key| move |settings: &Settings| read_field(key, settings));
    keyed(|settings| read_field(puzzle, settings), key, settings)
}

/// Reads cells with anything or nothing between them, a strict format, or a link.
pub(super) fn read_field(field: Span<'_>, settings: &Settings) -> Parsed {
    if settings.allow_plain_9x9()
        && let Some(digits) = cells::plain_9x9(&field)
    {
        let rules = settings.rules.clone().unwrap_or_default();
        return Ok(Record::bare(Grid::from_parts(rules, digits), field.line.number));
    }
    if let Some(read) =
        programs::read(field, settings).or_else(|| cells::read_marks(field, settings))
    {
        return read;
    }
    if field.contains("://")
        && let [run] =
            words(field).iter().filter(|word| is_run(word, settings)).collect::<Vec<_>>()[..]
        && run.len() < field.len()
    {
        return read_field(*run, settings);
    }
    let is_gap = |c: char| c.is_whitespace() || ",;|/[]{}'".contains(c);
    let count = field.chars().filter(|&c| !is_gap(c)).count();
    if count > MOST_CELLS {
        return Err(field.error(cells::side(count, settings).err().unwrap_or_default()));
    }
    let words: Vec<_> = field.pieces(is_gap).filter(|word| !word.is_empty()).collect();
    let cells = cells_of(&words);
    let is_too_few =
        |(digit, size): (char, usize)| cells.len() < size * size && field.contains(digit);
    if settings.size().is_none() && ('7'..='9').zip(7..).any(is_too_few) {
        return Err(field.error(format!("{} cells, expected 81", cells.len())));
    }
    cells::read(&cells, field, settings)
}

/// Whether there are many words, and they are a cell each. A few words are runs of cells.
fn are_single_cells(words: &[Span<'_>]) -> bool {
    words.len() > LONGEST_ROW && likeness::are_mostly_cells(words.iter().map(|word| word.text))
}

fn cells_of<'a>(words: &[Span<'a>]) -> Vec<Span<'a>> {
    match are_single_cells(words) {
        true => words.to_vec(),
        false => words.iter().flat_map(|word| word.characters()).collect(),
    }
}

/// A puzzle with something between its cells, or between its rows.
fn spread_out<'a>(line: Span<'a>, words: &[Span<'a>], settings: &Settings) -> Option<Found<'a>> {
    let words: Vec<_> = match fields::delimiter(&line).filter(|&(_, count)| count >= LONGEST_ROW) {
        Some((delimiter, _)) => fields::split(line, delimiter).take(MOST_CELLS).collect(),
        // Brackets here hold pencil marks.
        None if line.contains('(') && line.words().all(|word| cells::is_cell(&word)) => {
            return None;
        }
        None => words.to_vec(),
    };
    let one_each = are_single_cells(&words);
    let middle = words.get(words.len() / 2)?.len();
    // `12.` numbers the line, and a lone letter among digits names it.
    let is_letter = |word: &str| word.starts_with(char::is_alphabetic) && !cells::is_blank(word);
    let has_letters = words.iter().filter(|word| is_letter(word)).count() > 1;
    let is_name = |word: &str| {
        (word.len() > 1 && word.ends_with('.') && middle <= 1) || (is_letter(word) && !has_letters)
    };
    let belongs = |word: &Span<'_>| match one_each {
        true => cells::is_cell(word) && !is_name(word),
        false => {
            likeness::is_group(word, words.len(), settings) && word.len().abs_diff(middle) <= 1
        }
    };
    let mut inside = &words[words.iter().position(belongs)?..=words.iter().rposition(belongs)?];
    let is_groups = || {
        inside.len() >= 3
            && !likeness::are_mostly_cells(inside.iter().map(|word| word.text))
            && inside.iter().map(|word| word.chars().count()).sum::<usize>() > LONGEST_ROW
            && GROUPED.holds(inside.iter().filter(|word| belongs(word)).count(), words.len())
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

/// Reads the cells of a puzzle, of which there must be some, and those of its answer key.
pub(super) fn read_cells(
    puzzle: &[Span<'_>],
    key: Option<&[Span<'_>]>,
    settings: &Settings,
) -> Parsed {
    let key = key.map(|key| |settings: &Settings| cells::read(key, key[0], settings));
    keyed(|settings| cells::read(puzzle, puzzle[0], settings), key, settings)
}
