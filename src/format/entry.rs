//! A record with named fields: a table's row, a JSON object or an XML tag. A field that
//! may hold a rule is either read, or else noted as unread.

use super::addition::Addition;
use super::line::Span;
use super::prose::says_something;
use super::record::{Parsed, Record, keyed, named};
use super::settings::{Role, Settings};
use super::value::{Member, Value};
use super::{cages, cells, run, shape};

pub(super) struct Entry<'a> {
    pub fields: Vec<Member<'a>>,
    /// The caller's, with what the fields say of the box shape and the alphabet.
    pub settings: Settings,
    place: Span<'a>,
}

impl<'a> Entry<'a> {
    pub fn new(place: Span<'a>, fields: Vec<Member<'a>>, settings: &Settings) -> Self {
        let mut entry = Self { fields, settings: Settings::default(), place };
        let text = |role: Role| entry.get(role).map(Value::written);
        entry.settings = settings.with_fields(text(Role::Box), text(Role::Symbols));
        entry
    }

    fn values(&self, role: Role) -> impl Iterator<Item = &Value<'a>> {
        self.fields.iter().filter(move |field| field.role == Some(role)).map(|field| &field.value)
    }

    fn get(&self, role: Role) -> Option<&Value<'a>> {
        self.values(role).find(|value| says_something(value.written()))
    }

    pub fn named(&self, name: &str) -> Option<&Value<'a>> {
        Some(&self.fields.iter().find(|field| field.name.as_deref() == Some(name))?.value)
    }

    pub fn id(&self) -> Option<Box<str>> {
        let ids = self.values(Role::Id).filter(|id| !id.has_brackets());
        ids.map(Value::written).find(|id| !id.is_empty()).map(Box::from)
    }

    /// Whether the fields are a puzzle even with no grid among them.
    pub fn has_rules(&self) -> bool {
        self.get(Role::Constraints).or(self.get(Role::Cages)).is_some()
    }

    /// The field in this role that holds a grid, sound or damaged.
    pub fn grid(&self, role: Role) -> Option<&Value<'a>> {
        self.values(role).find(|value| shape::is_grid(value, &self.settings))
    }

    /// Where no name says which field is the puzzle, it is the first that holds a grid.
    pub fn adopt_grid(&mut self, could_be: impl Fn(&Value<'_>) -> bool) {
        let mut others = self.fields.iter_mut().filter(|field| field.role.is_none());
        let grid =
            others.find(|one| could_be(&one.value) && shape::is_grid(&one.value, &self.settings));
        grid.into_iter().for_each(|grid| grid.role = Some(Role::Puzzle));
    }

    /// `None` if no field is meant as a puzzle. With no grid, constraints or cages are the whole of it.
    pub fn read(&self) -> Option<Parsed> {
        let is_meant = |value: &&Value<'_>| {
            !value.has_brackets() && (says_something(value.written()) || !self.has_rules())
        };
        let grid = self.grid(Role::Puzzle).or_else(|| self.values(Role::Puzzle).find(is_meant));
        Some(match (grid, self.get(Role::Constraints)) {
            (Some(grid), _) => self.read_with(|settings| shape::read(grid, settings)),
            (_, Some(whole)) => {
                self.complete(self.keyed_grid(|own| shape::read(whole, own), &self.settings))
            }
            _ => self.get(Role::Cages).map(|_| self.read_with(|own| self.no_givens(own)))?,
        })
    }

    /// Reads a grid, and adds all that the fields say of it.
    pub fn read_with(&self, grid: impl Fn(&Settings) -> Parsed) -> Parsed {
        let with_rules = |rules: &Value<'_>| {
            let addition = rules.read_text(|text| Addition::of_field(text, &self.settings))?;
            let record = self.keyed_grid(&grid, &addition.settings(&self.settings))?;
            addition.added_to(record).map_err(|error| rules.span.error(error.cause()))
        };
        let rules = self.get(Role::Constraints);
        self.complete(rules.map_or_else(|| self.keyed_grid(&grid, &self.settings), with_rules))
    }

    fn keyed_grid(&self, grid: impl Fn(&Settings) -> Parsed, settings: &Settings) -> Parsed {
        let key = self.fields.iter().find(|field| is_key(field, settings));
        keyed(
            grid,
            key.map(|key| |settings: &Settings| shape::read(&key.value, settings)),
            settings,
        )
    }

    fn no_givens(&self, settings: &Settings) -> Parsed {
        let size =
            self.named("size").and_then(|size| size.written().parse().ok()).or(settings.size());
        let grid = cells::empty_grid(size.unwrap_or(9), settings);
        Ok(Record::bare(grid.map_err(|cause| self.place.error(cause))?, self.place.number()))
    }

    /// Adds the ID, the cages and the other columns, and notes each field that may hold a rule.
    fn complete(&self, read: Parsed) -> Parsed {
        // The lists in quadrille's own records are its findings.
        let is_own = ["source", "line", "symbols"].iter().all(|name| self.named(name).is_some());
        let add = |mut record: Record, Member { name, role, value }: &Member<'_>| {
            let name = name.as_deref().unwrap_or_default();
            let unread = match role {
                Some(Role::Cages) if says_something(value.written()) => {
                    cages::add(&mut record, value)?.map(|why| format!("\"{name}\" ({why})"))
                }
                Some(Role::Unread) if says_something(value.written()) => {
                    Some(format!("\"{name}\""))
                }
                None if !is_own && lists_cells(name, value.written()) => {
                    Some(format!("\"{name:.40}\""))
                }
                _ => None,
            };
            unread.into_iter().for_each(|part| record.extras().unread.push(part));
            Ok(record)
        };
        let mut read = read.and_then(|record| self.fields.iter().try_fold(record, add));
        if let (Ok(record), true) = (&mut read, self.settings.keeps_columns) {
            record.extras().columns.extend(other_columns(&self.fields));
        }
        named(read, self.id())
    }
}

/// Whether a field is an answer key, however damaged. A count or a word under such a name is none.
fn is_key(Member { name, role, value }: &Member<'_>, settings: &Settings) -> bool {
    let (text, is_count) = (value.written(), name.iter().any(|name| name.ends_with(['s', 'S'])));
    let has_cells = || run::count(text, char::is_numeric) > if is_count { 8 } else { 2 };
    // `#VALUE!` is how a spreadsheet shows a fault.
    *role == Some(Role::Key)
        && ((!value.has_brackets() && has_cells())
            || text.starts_with('#')
            || run::is_rounded(text)
            || shape::is_grid(value, settings))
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
