//! Reading a jigsaw's region map.

use super::cell::Cell;
use super::error::{Error, MAX_SIZE, MIN_SIZE};
use crate::text::printable;

/// A jigsaw's regions, which need not be connected: some published puzzles scatter them.
#[derive(Clone, Debug, Default)]
pub(super) struct Regions {
    /// Each cell's region, numbered in order of first appearance. A cell with none has
    /// the grid's side for a number. Empty if there are boxes.
    pub of_cell: Vec<usize>,
    /// What the map calls each region.
    pub labels: Vec<String>,
}

pub(super) fn parse(map: &str) -> Result<Regions, Error> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let words: Vec<&str> = map.split(is_separator).filter(|word| !word.is_empty()).collect();
    let characters: Vec<&str> = words.iter().flat_map(|word| word.matches(|_| true)).collect();
    // Sixteen rows of sixteen are also sixteen words, but far too long for labels.
    let words_are_labels = words.iter().all(|word| word.chars().count() < MIN_SIZE);
    let labels = if words_are_labels && side(words.len()).is_some() { words } else { characters };

    let size = side(labels.len()).ok_or_else(|| {
        let found = labels.len();
        Error(format!("the region map has {found} labels; it needs one a cell, such as 81 for 9x9"))
    })?;
    let mut names: Vec<&str> = Vec::new();
    let mut number = |label| {
        names.iter().position(|name| *name == label).unwrap_or_else(|| {
            names.push(label);
            names.len() - 1
        })
    };
    let regions: Vec<usize> = labels.iter().map(|label| number(*label)).collect();

    let wrong_sizes: Vec<String> = (names.iter().enumerate())
        .map(|(region, name)| (name, regions.iter().filter(|&&other| other == region).count()))
        .filter(|&(_, cells)| cells != size)
        .map(|(name, cells)| format!("region {name:?} has {cells}"))
        .take(4)
        .collect();
    if !wrong_sizes.is_empty() {
        let wrong = wrong_sizes.join(", ");
        return Err(Error(format!("each region needs {size} cells, but {wrong}")));
    }
    Ok(Regions { of_cell: regions, labels: names.into_iter().map(printable).collect() })
}

/// The regions of cells that have any numbers for them, or none.
pub(super) fn from_numbers(numbers: &[Option<usize>]) -> Result<Regions, Error> {
    let size = side(numbers.len())
        .ok_or_else(|| Error(format!("{} cells make no grid from 4x4 to 25x25", numbers.len())))?;
    let count = |number: Option<usize>| numbers.iter().filter(|&&other| other == number).count();
    let mut known: Vec<Option<usize>> = Vec::new();
    for (cell, &number) in numbers.iter().enumerate() {
        // If just a region's worth of cells have none, they hold each digit once anyway.
        if count(number) == size && !known.contains(&number) {
            known.push(number);
        } else if count(number) != size && number.is_some() {
            let (cell, found) = (Cell::at(cell, size), count(number));
            return Err(Error(format!(
                "each region needs {size} cells, but that of {cell} has {found}"
            )));
        }
    }
    let region = |number| known.iter().position(|other| other == number).unwrap_or(size);
    let labels = (1..=known.len()).map(|label| label.to_string()).collect();
    Ok(Regions { of_cell: numbers.iter().map(region).collect(), labels })
}

fn side(cells: usize) -> Option<usize> {
    (MIN_SIZE..=MAX_SIZE).find(|size| size * size == cells)
}
