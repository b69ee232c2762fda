//! The rules at the foot of a page.

use super::entry::Entry;
use crate::text::listed;

/// Says each rule once, so that a page of mixed puzzles keeps room for its grids. Rules
/// that hold for the same puzzles make one note, which names them unless it is for all.
pub fn rules<'a>(entries: impl Iterator<Item = (usize, &'a Entry)>) -> Vec<String> {
    let (mut all, mut rules) = (Vec::new(), Vec::<(String, Vec<usize>)>::new());
    for (number, entry) in entries {
        all.push(number);
        sentences(entry).into_iter().for_each(|sentence| add(&mut rules, sentence, number));
    }
    let mut notes: Vec<(Vec<usize>, Vec<String>)> = Vec::new();
    rules.into_iter().for_each(|(sentence, numbers)| add(&mut notes, numbers, sentence));
    notes.sort_by_key(|(numbers, _)| *numbers != all);
    let worded = notes.into_iter().map(|(numbers, sentences)| match &numbers[..] {
        _ if numbers == all => sentences.join(" "),
        [number] => format!("Puzzle {number}: {}", sentences.join(" ")),
        _ => format!("Puzzles {}: {}", listed(numbers), sentences.join(" ")),
    });
    worded.collect()
}

/// Adds to the group of `key`. Groups keep the order in which they began.
fn add<Key: PartialEq, Member>(groups: &mut Vec<(Key, Vec<Member>)>, key: Key, member: Member) {
    match groups.iter_mut().find(|(known, _)| *known == key) {
        Some((_, members)) => members.push(member),
        None => groups.push((key, vec![member])),
    }
}

fn sentences(entry: &Entry) -> Vec<String> {
    let (puzzle, symbols) = (entry.record.grid(), entry.record.symbols());
    let rules = puzzle.rules();
    let names: Vec<String> = (1..=rules.size() as u8).map(|digit| symbols.text(digit)).collect();
    let digits = if (1..).zip(&names).all(|(digit, name)| name.parse() == Ok(digit)) {
        format!("1 to {}", rules.size())
    } else {
        listed(names)
    };
    let houses = match (rules.box_shape(), rules.houses().len() > 2 * rules.size()) {
        (Some(_), _) => "row, column and box",
        (None, true) => "row, column and outlined region",
        (None, false) => "row and column",
    };
    let mut sentences =
        vec![format!("Fill the grid so that every {houses} holds {digits} once each.")];
    sentences.extend(rules.sentences());
    if puzzle.has_marks() {
        sentences.push("A cell with small digits takes one of them.".into());
    }
    sentences
}
