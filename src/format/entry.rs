//! A record with named fields: a table's row, a JSON object or an XML tag. A field that
//! may hold a rule is either read, or else noted as unread.

use super::addition::Addition;
use super::line::Span;
use super::prose::says_something;
use super::record::{Parsed, Record, keyed, named};
use super::settings::{Role, Settings};
use super::value::{Member, Value};
use super::{cages, cells, run, shape};

/// Reads a record's grid, given what the other fields say of it.
pub(super) type ReadGrid<'a> = &'a dyn Fn(&Settings) -> Parsed;

fn get<'a, 'b>(fields: &'a [Member<'b>], role: Role) -> Option<&'a Value<'b>> {
    let is_filled = |value: &Value<'_>| match role {
        Role::Id => !value.has_brackets() && !value.written().is_empty(),
        _ => says_something(value.written()),
    };
    let mut values =
        fields.iter().filter(|field| field.role == Some(role)).map(|field| &field.value);
    values.find(|value| is_filled(value))
}

pub(super) fn id(fields: &[Member<'_>]) -> Option<Box<str>> {
    get(fields, Role::Id).map(|id| id.written().into())
}

/// Whether the fields are a puzzle even with no grid among them.
pub(super) fn has_rules(fields: &[Member<'_>]) -> bool {
    get(fields, Role::Constraints).or(get(fields, Role::Cages)).is_some()
}

/// What the fields say of the box shape and the alphabet.
pub(super) fn settings(fields: &[Member<'_>], settings: &Settings) -> Settings {
    let text = |role: Role| get(fields, role).map(Value::written);
    settings.with_fields(text(Role::Box), text(Role::Symbols))
}

/// The answer key, however damaged. A count or a word under such a name is none.
pub(super) fn key<'a, 'b>(fields: &'a [Member<'b>], settings: &Settings) -> Option<&'a Value<'b>> {
    let is_key = |Member { name, value, .. }: &&Member<'_>| {
        let (text, is_count) =
            (value.written(), name.as_ref().is_some_and(|name| name.ends_with(['s', 'S'])));
        let is_cells = !value.has_brackets()
            && run::count(text, char::is_numeric) > if is_count { 8 } else { 2 };
        // `#VALUE!` is how a spreadsheet shows a fault.
        is_cells
            || text.starts_with('#')
            || run::is_rounded(text)
            || shape::is_grid(value, settings)
    };
    let mut keys = fields.iter().filter(|field| field.role == Some(Role::Key));
    keys.find(is_key).map(|field| &field.value)
}

/// Reads the record at `place`. With no grid, its constraints or cages are the whole puzzle.
pub(super) fn read(
    grid: Option<ReadGrid<'_>>,
    fields: &[Member<'_>],
    place: Span<'_>,
    settings: &Settings,
) -> Parsed {
    let settings = &self::settings(fields, settings);
    let key =
        key(fields, settings).map(|key| move |settings: &Settings| shape::read(key, settings));
    let read = || {
        let mut record = match (grid, get(fields, Role::Constraints)) {
            (Some(grid), None) => keyed(grid, key, settings)?,
            (None, Some(rules)) => keyed(|settings| shape::read(rules, settings), key, settings)?,
            (Some(grid), Some(rules)) => {
                let addition = rules.read_text(|text| Addition::of_field(text, settings))?;
                let record = keyed(grid, key, &addition.settings(settings))?;
                addition.added_to(record).map_err(|error| rules.span.error(error.cause()))?
            }
            (None, None) => keyed(|settings| no_givens(fields, place, settings), key, settings)?,
        };
        add_rules(&mut record, fields)?;
        if settings.keeps_columns {
            record.extras().columns.extend(other_columns(fields));
        }
        Ok(record)
    };
    named(read(), id(fields))
}

fn no_givens(fields: &[Member<'_>], place: Span<'_>, settings: &Settings) -> Parsed {
    let stated = fields.iter().find(|field| field.name.as_deref() == Some("size"));
    let size = stated.and_then(|size| size.value.written().parse().ok()).or(settings.size());
    let grid =
        cells::empty_grid(size.unwrap_or(9), settings).map_err(|cause| place.error(cause))?;
    Ok(Record::bare(grid, place.number()))
}

/// Adds the cages, and notes each other field that may hold a rule.
fn add_rules(record: &mut Record, fields: &[Member<'_>]) -> Result<(), crate::ReadError> {
    // The lists in quadrille's own records are its findings.
    let has = |name: &str| fields.iter().any(|field| field.name.as_deref() == Some(name));
    let is_own = has("source") && has("line") && has("symbols");
    for Member { name, role, value } in fields {
        let name = name.as_deref().unwrap_or_default();
        let unread = match role {
            Some(Role::Cages) if says_something(value.written()) => {
                let size = record.grid.size();
                match value.read_text(|text| Ok(cages::read(&Value::new(text), size)))? {
                    Ok(cages) => {
                        let rules = record.grid.rules().clone().with_constraints(cages);
                        let grid = rules.and_then(|rules| record.grid.clone().with_rules(rules));
                        record.replace_grid(grid.map_err(|error| value.span.error(error))?);
                        continue;
                    }
                    Err(why) => format!("\"{name}\" ({why})"),
                }
            }
            Some(Role::Unread) if says_something(value.written()) => format!("\"{name}\""),
            None if !is_own && lists_cells(name, value.written()) => format!("\"{name:.40}\""),
            _ => continue,
        };
        record.extras().unread.push(unread);
    }
    Ok(())
}

/// Whether a field of no known name has cells in it: by name, as a list of whole numbers
/// or of names such as `A1`, or as a map under a name that speaks of rules.
fn lists_cells(name: &str, text: &str) -> bool {
    let is_about = |words: &[&str]| words.iter().any(|word| name.to_lowercase().contains(word));
    let is_cell = |word: &str| {
        let number = word.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(word);
        number.len() <= 3 && number.parse::<u16>().is_ok()
    };
    let list =
        text.split_once('[').filter(|_| text.starts_with(['[', '{'])).map_or("", |(_, list)| list);
    let mut items = list.split(|c: char| !c.is_alphanumeric() && !".-".contains(c));
    names_cell(text)
        || (items.any(is_cell) && !is_about(&["size", "shape"]))
        || (text.len() >= 4 * 4 && is_about(&["cage", "region", "layout", "rule", "constraint"]))
}

/// Whether a text has `r1c2`, or the like, in it.
pub(super) fn names_cell(text: &str) -> bool {
    let is_name =
        |four: &[u8]| matches!(four, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    text.as_bytes().windows(4).any(is_name) && !text.contains("://")
}

fn other_columns<'a>(fields: &'a [Member<'_>]) -> impl Iterator<Item = (String, String)> + 'a {
    let id = fields.iter().position(|field| field.role == Some(Role::Id));
    fields.iter().enumerate().filter_map(move |(at, Member { name, role, value })| {
        let is_other = matches!(role, None | Some(Role::Unread | Role::Id)) && Some(at) != id;
        (is_other && !value.has_brackets())
            .then(|| Some((name.clone()?, value.written().into())))?
    })
}
