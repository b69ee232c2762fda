//! One page of a book. The style sheet sizes the grids to the room that the words leave.

use super::entry::Entry;
use super::notes;
use crate::render::svg;
use crate::text::printable;
use quick_xml::escape::escape;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Puzzles,
    Answers,
}

pub struct Page<'a> {
    section: Section,
    entries: &'a [Entry],
    /// The number of its first puzzle, from 1.
    first: usize,
    /// How many entries a full page has. The last page keeps the same layout.
    places: usize,
}

impl<'a> Page<'a> {
    pub fn all(
        section: Section,
        entries: &'a [Entry],
        places: usize,
    ) -> impl Iterator<Item = Self> {
        let pages = entries.chunks(places).zip((1..).step_by(places));
        pages.map(move |(entries, first)| Self { section, entries, first, places })
    }

    /// The numbers of its first puzzle and its last.
    pub fn first_and_last(&self) -> [usize; 2] {
        [self.first, self.first + self.entries.len() - 1]
    }

    /// `answers` are the pages that have the answers to this one.
    pub fn html(
        &self,
        title: &str,
        number: usize,
        answers: Option<RangeInclusive<usize>>,
    ) -> String {
        // On upright paper, these give the largest grids.
        let columns = match self.places {
            ..=2 => 1,
            3..=6 => 2,
            _ => 3,
        };
        let rows = self.places.div_ceil(columns);
        let (class, heading, notes) = match self.section {
            Section::Puzzles => ("puzzles", "Puzzles", notes::rules(self.numbered())),
            Section::Answers => ("answers", "Answers", Vec::new()),
        };
        let notes: String =
            notes.iter().map(|note| format!("<p>{}</p>\n", as_text(note))).collect();
        let figures: String = self.numbered().map(|(at, entry)| self.figure(at, entry)).collect();
        let pointer = match answers.map(RangeInclusive::into_inner) {
            None => String::new(),
            Some((first, last)) if first == last => format!("Answers on page {first}"),
            Some((first, last)) => format!("Answers on pages {first} and {last}"),
        };
        format!(
            "<section class=\"page {class}\">\n\
             <header><h1 dir=\"auto\">{}</h1> <span>{heading}</span></header>\n\
             <div class=\"grids\" style=\"--columns: {columns}; --rows: {rows}\">\n{figures}</div>\n\
             <aside>\n{notes}</aside>\n\
             <footer><span>{pointer}</span> <b>{number}</b></footer>\n\
             </section>\n",
            as_text(title),
        )
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, &'a Entry)> + use<'a> {
        (self.first..).zip(self.entries)
    }

    fn figure(&self, number: usize, entry: &Entry) -> String {
        let answer = (self.section == Section::Answers).then_some(&entry.solution);
        // An ID that is just the puzzle's number would say it twice.
        let name = entry.record.id().filter(|name| name.parse() != Ok(number));
        format!(
            "<div><figure>\n<figcaption><b>{number}</b> <bdi>{}</bdi> <span>{}</span></figcaption>\n\
             {}</figure></div>\n",
            as_text(name.unwrap_or_default()),
            entry.difficulty,
            svg::picture(entry.record.grid(), entry.record.symbols(), answer),
        )
    }
}

/// Users' words, made safe to stand in the page.
pub fn as_text(words: &str) -> String {
    escape(printable(words)).into_owned()
}
