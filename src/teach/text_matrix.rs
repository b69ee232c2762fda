//! What is left of a small matrix, as text.

use super::position::Position;
use super::subject::Subject;
use super::trace::{Row, Trace};
use crate::cover::Index;
use crate::text::printable;
use unicode_width::UnicodeWidthStr;

const MAX_WIDTH: usize = 110;
const MAX_ROWS: usize = 32;

/// Heads up to this long can be written downward.
const MAX_UPRIGHT: usize = 4;

/// The lines of what is left of the matrix, unless it is too large or no primary
/// item is left.
pub(super) fn draw(
    subject: &Subject<'_>,
    trace: &Trace,
    position: &Position<'_>,
) -> Option<Vec<String>> {
    // The items of cages and lines have no codes that would do for heads.
    if trace.rows.len() > MAX_ROWS || !subject.constraints.is_empty() {
        return None;
    }
    let is_primary = |item: Index| (item as usize) < trace.primary_count();
    let items: Vec<Index> = (0..trace.start.item_count() as Index)
        .filter(|&item| is_primary(item) || trace.start.list(item).next().is_some())
        .filter(|&item| !position.is_used_up(item))
        .collect();
    if !is_primary(*items.first()?) || items.len() > MAX_WIDTH {
        return None;
    }
    let line = |row: &Row| {
        let entry = |&item: &Index| {
            let node = row.nodes.clone().find(|&node| trace.item_of(node) == item);
            match node.map(|node| subject.colour(trace.start.colour_of(node))) {
                None => ".".into(),
                Some(None) => "1".into(),
                // With its colon, the colour 1 does not look like a plain entry.
                Some(Some(colour)) => format!(":{colour}"),
            }
        };
        let name = subject.option(row.option).name.clone();
        let cells = std::iter::once(name).chain(items.iter().map(entry));
        cells.map(|cell| printable(&cell)).collect()
    };
    let live = (0..trace.rows.len()).filter(|&row| position.is_live(row));
    let body: Vec<Vec<String>> = live.map(|row| line(&trace.rows[row])).collect();
    let codes = items.iter().map(|&item| printable(&subject.item(item).code));
    let heads: Vec<String> = std::iter::once(String::new()).chain(codes).collect();
    if body.is_empty() {
        return Some(Vec::new());
    }
    align(std::slice::from_ref(&heads), &body).or_else(|| align(&upright(&heads)?, &body))
}

/// The heads with one character to a line, so that columns can be narrow.
fn upright(heads: &[String]) -> Option<Vec<Vec<String>>> {
    let height = heads.iter().map(|head| head.chars().count()).max()?;
    let letter = |head: &String, line| head.chars().nth(line).map(String::from).unwrap_or_default();
    let line = |line| heads.iter().map(|head| letter(head, line)).collect();
    (height <= MAX_UPRIGHT).then(|| (0..height).map(line).collect())
}

fn align(heads: &[Vec<String>], body: &[Vec<String>]) -> Option<Vec<String>> {
    let lines = || heads.iter().chain(body);
    let width = |column: usize| lines().map(|cells| cells[column].width() + 1).max().unwrap_or(0);
    let widths: Vec<usize> = (0..heads.first()?.len()).map(width).collect();
    let join = |cells: &Vec<String>| {
        let pad =
            |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width());
        format!("  | {}", cells.iter().zip(&widths).map(pad).collect::<String>().trim_end())
    };
    (widths.iter().sum::<usize>() <= MAX_WIDTH).then(|| lines().map(join).collect())
}
