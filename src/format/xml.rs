//! OpenSudoku files, and other XML that has a puzzle in an attribute or an element.

use super::entry::Entry;
use super::line::{Line, Span};
use super::outbox::Outbox;
use super::prose::LONGEST_HASH;
use super::record::Parsed;
use super::settings::{Role, Settings};
use super::shape;
use super::value::{Kind, Member, Value};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

pub(super) fn starts(text: &str) -> bool {
    let tag = text.trim_start().strip_prefix('<');
    tag.is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_alphabetic() || "?!/".contains(c)))
        && !text.contains("<http")
        // A data set's first field may be a name such as `<stdin>`.
        && !text.split_once('>').is_some_and(|(_, after)| after.starts_with([',', ';']))
}

#[derive(Default)]
pub(super) struct Xml {
    /// What the latest element's name says of its text.
    role: Option<Role>,
}

impl Xml {
    /// Reads a line, and returns the tag or comment that it leaves unfinished.
    pub fn scan<'a>(
        &mut self,
        line: &'a Line,
        settings: &Settings,
        out: &mut Outbox,
    ) -> Option<Span<'a>> {
        let mut reader = quick_xml::Reader::from_str(line.all().written());
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        loop {
            let place = line.after_written(reader.buffer_position() as usize);
            match reader.read_event() {
                Ok(Event::Eof) => return None,
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    self.role = Role::of(tag.local_name().as_ref());
                    let name = tag.local_name();
                    let has_rules = name.as_ref() == "cage"
                        || matches!(self.role, Some(Role::Cages | Role::Unread));
                    if let Some(puzzle) =
                        out.held().filter(|puzzle| has_rules && puzzle.unread().is_empty())
                    {
                        puzzle.extras().unread.push(format!("<{}>", name.as_ref()));
                    }
                    attributes(&tag, place, settings).into_iter().for_each(|read| out.push(read));
                }
                Ok(Event::Text(text)) => {
                    self.text(&value(place, &text.into_inner()), settings, out)
                }
                Ok(Event::CData(text)) => {
                    self.text(&value(place, &text.into_inner()), settings, out)
                }
                Ok(_) => {}
                Err(_) => return Some(place),
            }
        }
    }

    fn text(&self, text: &Value<'_>, settings: &Settings, out: &mut Outbox) {
        let is_grid = shape::is_grid(text, settings);
        match (self.role, out.held()) {
            _ if text.written().trim().is_empty() => {}
            // Its answer key may be the next element.
            (None | Some(Role::Puzzle), _) if is_grid => match shape::read(text, settings) {
                Ok(puzzle) => out.hold(puzzle),
                error => out.push(error),
            },
            (Some(Role::Key), Some(puzzle)) if is_grid => {
                puzzle.set_key(shape::read(text, &puzzle.settings()));
            }
            (Some(Role::Key | Role::Id), _) => {}
            _ => {
                let doubt = text.read_text(|text| out.suspect(text).map_or(Ok(()), Err));
                doubt.unwrap_or_else(|error| out.push(Err(error)));
            }
        }
    }
}

/// Its entities have been replaced, so an error in it points at its tag or text.
fn value<'a>(place: Span<'a>, text: &str) -> Value<'a> {
    Value { span: place, kind: Kind::Escaped(text.into()) }
}

fn attributes(tag: &BytesStart<'_>, place: Span<'_>, settings: &Settings) -> Option<Parsed> {
    let is_game = tag.local_name().as_ref() == "game";
    let mut fields = Vec::new();
    for attribute in tag.html_attributes().with_checks(false) {
        let attribute = match attribute {
            Ok(attribute) => attribute,
            Err(error) => return is_game.then(|| Err(place.error(format!("broken XML: {error}")))),
        };
        let text = attribute.normalized_value(XmlVersion::Implicit1_0);
        let text = text.unwrap_or_else(|_| attribute.value.clone());
        fields.push(Member::new(Some(attribute.key.as_ref().into()), value(place, &text)));
    }
    let mut entry = Entry::new(place, fields, settings);
    // In OpenSudoku's `game`, the data is a puzzle however damaged it is.
    if let Some(data) = entry.named("data").filter(|_| is_game).cloned() {
        entry.fields.retain(|field| field.name.as_deref() != Some("data"));
        return Some(entry.read_with(|settings| shape::read(&data, settings)));
    }
    if entry.grid(Role::Puzzle).is_none() {
        entry.adopt_grid(|value| value.written().len() > LONGEST_HASH);
    }
    if entry.grid(Role::Puzzle).is_some() {
        return entry.read();
    }
    let mut others = entry.fields.iter().filter(|field| field.role.is_none());
    Some(Err(others.find_map(|field| field.value.doubt())?.named(entry.id())))
}
