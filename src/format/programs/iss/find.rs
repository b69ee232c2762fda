//! Finding constraint strings among the lines of an input, and in links.

use super::read::read;
use crate::ReadError;
use crate::format::line::Span;
use crate::format::programs::common::{span_of, word_length};
use crate::format::record::{Parsed, Record};
use crate::format::settings::Settings;
use crate::sudoku::{Grid, Symbols};
use percent_encoding::percent_decode_str;

/// Our own clause for an alphabet. It says how a puzzle is written, and so is no rule.
const SYMBOLS: &str = ".Symbols~";

/// Whether the text starts as `.~R1C1`, `.X~` or `.NoBoxes` does. No row of cells can, since
/// its letters are all of one case, but for `x` as a blank.
pub(in crate::format) fn has_signature(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    let clause = rest.trim_start_matches('.');
    let (name, after) = clause.split_at(span_of(clause, |c| c.is_ascii_alphabetic()));
    match (after.trim_start().strip_prefix('~'), name.as_bytes()) {
        (Some(arguments), []) => arguments.trim_start().starts_with(['R', 'r']),
        (Some(_), _) => true,
        // Several dots and a word are more often prose.
        (None, [b'A'..=b'Z', b'a'..=b'w' | b'y' | b'z', ..]) => {
            clause == rest || after.contains('~')
        }
        _ => false,
    }
}

/// For a string that is a word or a field of its line.
pub(in crate::format) fn length(text: &str) -> Option<usize> {
    has_signature(text).then(|| word_length(text))
}

/// For a line that has constraints and nothing else. A long clause may go on in the next.
pub(in crate::format) fn is_line(line: &str) -> bool {
    let is_constraints =
        |field: &str| field.trim().is_empty() || field.trim_start().starts_with(['.', '~']);
    (has_signature(line) || line.starts_with("~R") || line.starts_with("~r"))
        && !line.contains([',', ';'])
        && line.split('\t').all(is_constraints)
}

/// A line with several constraints is a whole puzzle.
pub(in crate::format) fn is_whole(line: &str) -> bool {
    line.split('.').filter(|clause| !clause.trim().is_empty()).nth(1).is_some()
}

pub(in crate::format) fn read_word(text: Span<'_>, settings: &Settings) -> Parsed {
    // The margin keeps an error's column true.
    let before = text.line.all().take(text.start).written().chars().rev();
    let margin = " ".repeat(before.take_while(|&c| c != '\n').count());
    read_text(&(margin + text.text), text, settings)
}

/// ISS keeps the string in its address, as the parameter `q`.
fn query(link: &str) -> Option<&str> {
    let (_, parameters) = link.split_once('?')?;
    let query = parameters.split(['&', '#']).find_map(|parameter| parameter.strip_prefix("q="))?;
    (query.starts_with('.') || query.starts_with("%2E")).then_some(query)
}

pub(in crate::format) fn link_length(text: &str) -> Option<usize> {
    let link = &text
        [..(text.starts_with("http") || text.starts_with("sigh.")).then(|| word_length(text))?];
    has_signature(&decoded(query(link)?)).then_some(link.len())
}

fn decoded(query: &str) -> String {
    percent_decode_str(&query.replace('+', " ")).decode_utf8_lossy().into()
}

pub(in crate::format) fn read_link(link: Span<'_>, settings: &Settings) -> Parsed {
    let text = decoded(query(&link).unwrap_or_default());
    read_text(&text, link, settings).map_err(|error| link.error(error.cause()))
}

fn read_text(text: &str, place: Span<'_>, settings: &Settings) -> Parsed {
    let (text, own) = without_symbols(text).map_err(|error| place.error(error.cause()))?;
    let grid = read(&text, place.number(), settings.rules.clone().map(Grid::empty).as_ref())?;
    let fits = |symbols: &Symbols| symbols.size() == Some(grid.size());
    if own.as_ref().is_some_and(|own| !fits(own)) {
        return Err(place.error(format!("expected {} symbols", grid.size())));
    }
    let symbols = own.or(settings.symbols.clone().filter(|given| fits(given) && !given.is_usual()));
    Ok(Record::new(grid, symbols.unwrap_or_default(), place.number()))
}

/// A string with spaces in place of its alphabet, and that alphabet.
pub(in crate::format) fn without_symbols(
    text: &str,
) -> Result<(String, Option<Symbols>), ReadError> {
    let Some((before, rest)) = text.split_once(SYMBOLS) else { return Ok((text.into(), None)) };
    let (symbols, after) = rest.split_at(span_of(rest, char::is_alphanumeric));
    let spaces = " ".repeat(SYMBOLS.len() + symbols.chars().count());
    Ok((format!("{before}{spaces}{after}"), Some(symbols.parse()?)))
}

/// A grid's constraint string, and its alphabet unless that is the usual one.
pub(in crate::format) fn with_symbols(grid: &Grid, symbols: &Symbols) -> String {
    let own = symbols.own.as_deref().filter(|_| !symbols.is_usual());
    let clause = own.map(|own| format!("{SYMBOLS}{}", String::from_iter(own)));
    grid.to_constraint_string() + &clause.unwrap_or_default()
}
