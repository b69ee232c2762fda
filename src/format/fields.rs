//! Cutting a line of a spreadsheet into fields.

use super::line::Span;

/// The spreadsheet delimiter that the text has most of, with its count.
pub(super) fn delimiter(text: &str) -> Option<(char, usize)> {
    let count = |delimiter: char| memchr::memchr_iter(delimiter as u8, text.as_bytes()).count();
    let counts = ['\t', ',', ';'].map(|delimiter| (delimiter, count(delimiter)));
    counts.into_iter().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
}

/// The fields of one line of CSV, trimmed and out of their quotes.
pub(super) fn split(text: Span<'_>, delimiter: char) -> impl Iterator<Item = Span<'_>> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let from = closing_quote(&text).unwrap_or(0);
        let end = text[from..].find(delimiter).map(|at| from + at);
        rest = end.map(|end| text.skip(end + 1));
        Some(unquoted(text.take(end.unwrap_or(text.len()))))
    })
}

/// Where the quoted field that starts the text ends. `""` inside it is a quote.
fn closing_quote(text: &str) -> Option<usize> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(more) => rest = more,
            None => return Some(text.len() - rest.len()),
        }
    }
}

pub(super) fn unquoted(field: Span<'_>) -> Span<'_> {
    let field = field.trim();
    // `="007"` is how a spreadsheet is told to keep the zeros.
    let quotes = [("\"", "\""), ("'", "'"), ("=\"", "\"")];
    quotes.iter().find_map(|(open, close)| field.inside(open, close)).map_or(field, Span::trim)
}
