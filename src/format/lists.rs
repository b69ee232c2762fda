//! The puzzles in JSON, MiniZinc data and lists in source code, at any depth.

use super::entry::Entry;
use super::line::Span;
use super::programs::{self, fpuzzles};
use super::prose::{self, FEWEST_CLUES};
use super::record::{Parsed, Record};
use super::settings::{Role, Settings};
use super::tokens::Tokens;
use super::value::{Kind, Member, Value};
use super::{cell, shape};

/// Where in the text a list or an object opens, if one does.
pub(super) fn opening(text: Span<'_>) -> Option<usize> {
    let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes()).take(8);
    let at = brackets.find(|&at| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let has_key =
            text[at..].starts_with('{') && after.bytes().take(20).any(|byte| byte == b':');
        let is_data = after
            .starts_with(|c: char| c.is_ascii_digit() || "[{(\"'-._|#/%".contains(c))
            || ["null", "None", "nan", "vec!", "<>"].iter().any(|word| after.starts_with(word))
            || has_key
            || after.is_empty();
        // `[12]` numbers a puzzle, or gives an array's length.
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let is_index = digits < 10 && after[digits..].starts_with([']', ')']);
        let is_nested = after.starts_with(['{', '[']) || (after.is_empty() && before.contains('='));
        let is_expected = match &text[at..=at] {
            "(" => before.ends_with('=') || before.ends_with("<- c") || after.starts_with('('),
            _ => {
                is_nested
                    || before.trim_start_matches([',', ' ']).is_empty()
                    || before.ends_with(['=', '(', ':', '!', '&'])
                    || (before.ends_with(',') && before.contains('('))
            }
        };
        is_data && !is_index && is_expected
    })?;
    prose::doubt(text.take(at)).is_none().then_some(at)
}

/// The puzzles of a value that should have some.
pub(super) fn read(value: &Value<'_>, settings: &Settings) -> Vec<Parsed> {
    let found = find(value, settings);
    if found.is_empty() { missing(value).into_iter().collect() } else { found }
}

/// The error for a value that gave no puzzle, if it may have one in some other form, or
/// is an object, and so a record.
fn missing(value: &Value<'_>) -> Option<Parsed> {
    let members = value.members();
    let is_object = members.iter().any(|member| member.name.is_some());
    let cells = Tokens::new(value.span).filter(|token| cell::is_cell(&token.unquoted()));
    // Brackets pass for cells, being single characters.
    let cells = cells.filter(|token| !"[]{}():=".contains(token.text)).count();
    let error = if cells >= if is_object { FEWEST_CLUES } else { 9 } {
        prose::unknown_form(value.span)
    } else if is_object {
        value.span.error("no puzzle in this record")
    } else {
        return None;
    };
    Some(Err(error.named(Entry::new(value.span, members, &Settings::default()).id())))
}

fn find(value: &Value<'_>, settings: &Settings) -> Vec<Parsed> {
    if shape::is_grid(value, settings) {
        return vec![shape::read(value, settings)];
    }
    if !value.has_brackets() {
        return Vec::from_iter(
            value.doubt().map(|doubt| shape::read(value, settings).or(Err(doubt))),
        );
    }
    let members = value.members();
    if value.kind == Kind::Unclosed {
        return in_unclosed(value, &members, settings);
    }
    let (named, items): (Vec<_>, Vec<_>) = members.into_iter().partition(|one| one.name.is_some());
    let mut found = match named.first() {
        Some(key) if value.span.starts_with('[') => {
            vec![Err(key.value.span.error("this has a key, but is in no object"))]
        }
        Some(_) => in_object(value.span, named, settings),
        None => Vec::new(),
    };
    found.extend(in_list(&items, settings));
    found
}

fn in_list(items: &[Member<'_>], settings: &Settings) -> Vec<Parsed> {
    let found: Vec<_> = items.iter().map(|item| find(&item.value, settings)).collect();
    if found.iter().all(Vec::is_empty) {
        return Vec::new();
    }
    // Among puzzles, an item that gave none may be one that was cut short, or a row of one.
    let lost = |item: &Value<'_>| match item.has_brackets() {
        true => missing(item),
        false => (item.span.contains("..") || prose::lines_for_a_puzzle(&item.span) == Some(9 - 1))
            .then(|| shape::read(item, settings)),
    };
    let each = found.into_iter().zip(items).flat_map(|(found, item)| {
        let lost = found.is_empty().then(|| lost(&item.value)).flatten();
        found.into_iter().chain(lost)
    });
    let loose =
        items.iter().map(|item| item.value.span).filter(|item| cell::is_cell(item)).nth(9 - 1);
    each.chain(loose.map(|cell| Err(prose::unknown_form(cell)))).collect()
}

/// One error, and the records inside that are whole. The fields of a record are no records.
fn in_unclosed(value: &Value<'_>, members: &[Member<'_>], settings: &Settings) -> Vec<Parsed> {
    let mut found = Vec::new();
    let mut error =
        Some(Err(value.span.error(format!("this {} is never closed", &value.span[..1]))));
    for Member { name, value: inner, .. } in members {
        if inner.kind == Kind::Unclosed {
            found.extend(error.take_if(|_| name.is_none() && value.span.starts_with('{')));
            found.extend(find(inner, settings));
            return found;
        }
        // An object ends where an item with no key starts.
        found.extend(error.take_if(|_| name.is_none() && members[0].name.is_some()));
        if name.is_none() || inner.span.starts_with('{') {
            found.extend(find(inner, settings).into_iter().filter(Result::is_ok));
        }
    }
    found.extend(error);
    found
}

fn in_object(object: Span<'_>, fields: Vec<Member<'_>>, settings: &Settings) -> Vec<Parsed> {
    let mut entry = Entry::new(object, fields, settings);
    let first_cell =
        entry.named("size").and(entry.named("grid")).and_then(|grid| Tokens::new(grid.span).nth(2));
    if first_cell.is_some_and(|cell| cell.text == "{") {
        let read = fpuzzles::read(object.written(), object);
        return vec![read.and_then(|record| programs::fitted(record, object, settings))];
    }
    if let Some(grid) = entry.grid(Role::Puzzle) {
        return vec![entry.read_with(|settings| shape::read(grid, settings))];
    }
    let found = in_fields(&mut entry);
    if found.is_empty() || (found.len() == 1 && entry.grid(Role::Puzzle).is_some()) {
        return Vec::from_iter(entry.read());
    }
    // What stands round a collection holds for each of its puzzles, but for an ID or a key.
    entry.fields.retain(|field| match field.role {
        Some(Role::Id) => matches!(found[..], [Ok(Record { id: None, .. })]),
        Some(Role::Key) => found.len() == 1,
        _ => true,
    });
    found
        .into_iter()
        .map(|inner| inner.and_then(|inner| entry.read_with(|_| Ok(inner.clone()))))
        .collect()
}

/// The puzzles in fields of any name. The fields that had them are given their roles.
fn in_fields(Entry { fields, settings, .. }: &mut Entry<'_>) -> Vec<Parsed> {
    let open = fields.iter_mut().filter(|field| field.role.is_none_or(|role| role == Role::Puzzle));
    let searched = open.map(|field| (find(&field.value, settings), &mut field.role));
    let mut sources: Vec<_> = searched.filter(|(found, _)| !found.is_empty()).collect();
    // Whatever their names, such as `input` and `output`, a puzzle and its answer are one record.
    if let [(one, _), (other, role)] = &mut sources[..]
        && let ([Ok(puzzle)], [Ok(answer)]) = (&one[..], &other[..])
        && puzzle.is_solved_by(&answer.grid)
    {
        **role = Some(Role::Key);
        sources.pop();
    }
    // A field that gave only errors may as well hold rules for the others.
    let is_alone = sources.len() == 1;
    for (_, role) in
        sources.iter_mut().filter(|(found, _)| is_alone || found.iter().any(Result::is_ok))
    {
        **role = Some(Role::Puzzle);
    }
    sources.into_iter().flat_map(|(found, _)| found).collect()
}
