//! OpenSudoku files, and other XML that has a puzzle in an attribute or an element.

use super::line::{Line, Span};
use super::outbox::Outbox;
use super::record::Parsed;
use super::settings::{Role, Settings};
use super::value::{Kind, Member, Value};
use super::{entry, prose, shape};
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
    let (mut fields, mut puzzle) = (Vec::new(), None);
    for attribute in tag.html_attributes().with_checks(false) {
        let attribute = match attribute {
            Ok(attribute) => attribute,
            Err(error) => return is_game.then(|| Err(place.error(format!("broken XML: {error}")))),
        };
        let text = attribute.normalized_value(XmlVersion::Implicit1_0);
        let text = text.unwrap_or_else(|_| attribute.value.clone());
        let field = Member::new(Some(attribute.key.as_ref().into()), value(place, &text));
        let is_grid = shape::is_grid(&field.value, settings);
        match field.role {
            Some(Role::Puzzle) if is_grid => puzzle = Some(field.value),
            None if is_game && attribute.key.as_ref() == "data" => puzzle = Some(field.value),
            None if is_grid && text.len() > 64 => puzzle = puzzle.or(Some(field.value)),
            _ => fields.push(field),
        }
    }
    let Some(puzzle) = puzzle else {
        let doubt = |field: &Member<'_>| {
            field.value.read_text(|text| prose::doubt(text).map_or(Ok(()), Err)).err()
        };
        let doubt = fields.iter().filter(|field| field.role.is_none()).find_map(doubt)?;
        return Some(Err(doubt.named(entry::id(&fields))));
    };
    Some(entry::read(Some(&|settings| shape::read(&puzzle, settings)), &fields, place, settings))
}
