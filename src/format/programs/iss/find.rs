//! Finding constraint strings among the lines of an input.

use super::read;
use crate::format::line::{Line, Span};
use crate::format::settings::Settings;
use crate::format::variant::{from_setter, word_length};
use crate::format::{Parsed, Record};
use crate::sudoku::Grid;

/// Whether the text starts as `.~R1C1`, `.Cage~` or `.AntiKnight` does. No row of cells can.
fn has_signature(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    let (name, after) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len()));
    let is_word = name.len() > 4
        && name.starts_with(char::is_uppercase)
        && name[1..3].chars().all(|c| c.is_lowercase() && c != 'x');
    match after.trim_start().strip_prefix('~') {
        Some(arguments) => !name.is_empty() || arguments.trim_start().starts_with(['R', 'r']),
        None => is_word && !after.starts_with(char::is_numeric),
    }
}

/// For a string that is a word or a field of its line.
pub(in crate::format) fn length(text: &str) -> Option<usize> {
    has_signature(text).then(|| word_length(text))
}

pub(in crate::format) fn read_word(text: Span<'_>, settings: &Settings) -> Parsed {
    // The margin keeps an error's column true.
    let margin = " ".repeat(text.line.all().take(text.start).written().chars().count());
    read_text(&(margin + text.text), text.line.number, settings)
}

/// For a line that has constraints and nothing else.
pub(in crate::format) fn is_line(line: &str) -> bool {
    let is_constraints =
        |field: &str| field.trim().is_empty() || field.trim_start().starts_with('.');
    has_signature(line) && !line.contains([',', ';']) && line.split('\t').all(is_constraints)
}

/// A line with several constraints is a whole puzzle.
pub(in crate::format) fn is_whole(line: &str) -> bool {
    line.split('.').filter(|clause| !clause.trim().is_empty()).nth(1).is_some()
}

/// Reads one whole line, or a run of lines with one constraint each.
pub(in crate::format) fn read_lines(lines: &[Line], settings: &Settings) -> Parsed {
    let first = &lines[0];
    if let Some(odd) = lines.iter().find(|line| is_whole(&line.text) != is_whole(&first.text)) {
        return Err(odd.all().error(
            "these lines mix whole puzzles with single constraints; \
             give each constraint a line of its own, or put a blank line between puzzles",
        ));
    }
    // Comments have been taken out, and blank lines stand in for them.
    let (mut text, mut number) = (String::new(), first.number);
    for line in lines {
        text.extend((std::mem::replace(&mut number, line.number)..line.number).map(|_| '\n'));
        text += &line.text;
    }
    read_text(&text, first.number, settings)
}

fn read_text(text: &str, line: u64, settings: &Settings) -> Parsed {
    let base = settings.rules.clone().map(Grid::empty);
    Ok(from_setter(Record::bare(read(text, line, base.as_ref())?, line)))
}
