//! A value of JSON, source code, CSV or XML. What brackets hold is parsed one level at a
//! time, so a damaged record spoils no other.

use super::line::{Line, Span};
use super::prose;
use super::settings::Role;
use super::tokens::{Extent, Nesting, Tokens, is_opener};
use crate::ReadError;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

#[derive(Clone)]
pub(super) struct Value<'a> {
    /// With its brackets, but without its quotes.
    pub span: Span<'a>,
    pub kind: Kind,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    /// Text that had escapes, and here has them undone. JSON's `null` is empty text.
    Escaped(String),
    Brackets,
    /// Brackets that never close.
    Unclosed,
}

/// A value, with the key, column or attribute that names it. An item of a list has no name.
#[derive(Clone)]
pub(super) struct Member<'a> {
    pub name: Option<String>,
    pub role: Option<Role>,
    pub value: Value<'a>,
}

impl<'a> Member<'a> {
    pub fn new(name: Option<String>, value: Value<'a>) -> Self {
        Self { role: name.as_deref().and_then(Role::of), name, value }
    }
}

impl<'a> Value<'a> {
    /// From one whole value of JSON or source code.
    pub fn new(raw: Span<'a>) -> Self {
        let inside = raw.inside("\"", "\"").or_else(|| raw.inside("'", "'"));
        let unescaped = || raw.contains('\\').then(|| serde_json::from_str(raw.written()).ok())?;
        let kind = match raw.text {
            "null" => Kind::Escaped(String::new()),
            _ if is_opener(&raw) => Kind::Brackets,
            _ => unescaped().map_or(Kind::Text, Kind::Escaped),
        };
        Self { span: inside.unwrap_or(raw), kind }
    }

    pub fn has_brackets(&self) -> bool {
        matches!(self.kind, Kind::Brackets | Kind::Unclosed)
    }

    /// What it says, with no look-alike character replaced.
    pub fn written(&self) -> &str {
        match &self.kind {
            Kind::Escaped(text) => text,
            _ => self.span.trim().written(),
        }
    }

    /// Calls `read` on its text. If it had escapes, an error points at the whole of it.
    pub fn read_text<T>(
        &self,
        read: impl FnOnce(Span<'_>) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        let Kind::Escaped(text) = &self.kind else { return read(self.span.trim()) };
        let line = Line::new(self.span.number(), text.trim());
        read(line.all()).map_err(|error| self.span.error(error.cause()))
    }

    /// An error, unless its text is plainly prose.
    pub fn doubt(&self) -> Option<ReadError> {
        self.read_text(|text| prose::doubt(text).map_or(Ok(()), Err)).err()
    }

    /// What its brackets hold.
    pub fn members(&self) -> Vec<Member<'a>> {
        match self.has_brackets() {
            true => self.in_json().unwrap_or_else(|| self.in_source().map(unwrapped).collect()),
            false => Vec::new(),
        }
    }

    fn in_json(&self) -> Option<Vec<Member<'a>>> {
        let json = self.span;
        let member = |name, raw: &RawValue| {
            let start = raw.get().as_ptr().addr() - json.as_ptr().addr();
            Member::new(name, Value::new(json.skip(start).take(raw.get().len())))
        };
        if json.starts_with('[') {
            let items: Vec<&RawValue> = serde_json::from_str(json.text).ok()?;
            return Some(items.into_iter().map(|raw| member(None, raw)).collect());
        }
        let pairs: BTreeMap<String, &RawValue> = serde_json::from_str(json.text).ok()?;
        let mut members: Vec<_> =
            pairs.into_iter().map(|(key, raw)| member(Some(key), raw)).collect();
        members.sort_by_key(|member| member.value.span.start);
        Some(members)
    }

    fn in_source(&self) -> impl Iterator<Item = Member<'a>> + use<'a> {
        let has_closer = self.kind == Kind::Brackets && self.span.ends_with([']', '}', ')']);
        let end = self.span.len() - usize::from(has_closer);
        let mut tokens = Tokens::new(self.span.slice(1..end.max(1)));
        let (mut members, mut name) = (Vec::<Member<'a>>::new(), None);
        while let Some(token) = tokens.next() {
            // A word that touches a bracket is a function or a type, as in `array([1, 2])`.
            let is_call = token.text == "new"
                || (is_opener(&tokens.rest)
                    && token.starts_with(|c: char| c.is_alphabetic() || c == '&'));
            let value = match token.text {
                ":" | "=" => {
                    name = members.pop().map(|key| key.value.written().to_owned());
                    continue;
                }
                "]" | "}" | ")" => continue,
                _ if is_call => continue,
                _ if is_opener(&token) => {
                    let rest = token.line.all().slice(token.start..tokens.rest.range().end);
                    let value = match Nesting::default().scan(rest) {
                        Extent::Ends(length) => Value::new(rest.take(length)),
                        _ => Value { span: rest, kind: Kind::Unclosed },
                    };
                    tokens.rest = rest.skip(value.span.len());
                    value
                }
                _ => Value::new(token),
            };
            // `int[]` is a type.
            if name.is_some() || value.span.text != "[]" {
                members.push(Member::new(name.take(), value));
            }
        }
        members.into_iter()
    }
}

/// `Some(5)` is 5, `array([1, 2], dtype=int)` is the list, and C++ may put two braces round a row.
fn unwrapped(member: Member<'_>) -> Member<'_> {
    let Value { span, kind } = &member.value;
    if *kind != Kind::Brackets || !(span.starts_with('(') || span.starts_with("{{")) {
        return member;
    }
    let is_content = |inner: &Member<'_>| inner.name.is_none() || inner.role == Some(Role::Puzzle);
    let mut contents = member.value.in_source().filter(is_content);
    match (contents.next(), contents.next()) {
        (Some(Member { name: None, value, .. }), None) => Member { value, ..member },
        _ => member,
    }
}
