//! Two compact ways to write a 9x9 killer that has no givens.

use crate::format::line::{Span, word_length};
use crate::format::record::{Parsed, Record};
use crate::sudoku::{Cell, Constraint, Grid, Kind, Rules, Variant};
use std::collections::BTreeMap;

const SUMOCUE: &str = "3x3::k:";
const SUMOCUE_DIAGONAL: &str = "3x3:d:k:";

/// In the short form, a cell holds its cage's total or points at another cell of the cage.
const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
const POINTERS: [(char, isize, isize); 8] = [
    ('<', 0, -1),
    ('>', 0, 1),
    ('^', -1, 0),
    ('v', 1, 0),
    ('`', -1, -1),
    ('\'', -1, 1),
    (',', 1, -1),
    ('.', 1, 1),
];

pub(super) fn sumocue_length(text: &str) -> Option<usize> {
    (text.starts_with(SUMOCUE) || text.starts_with(SUMOCUE_DIAGONAL)).then(|| word_length(text))
}

/// Each cell is a number: 256 times its cage's total, plus the cage's own number.
pub(super) fn read_sumocue(text: Span<'_>) -> Parsed {
    let is_diagonal = text.starts_with(SUMOCUE_DIAGONAL);
    let prefix = if is_diagonal { SUMOCUE_DIAGONAL } else { SUMOCUE };
    let list = text.skip(prefix.len()).trim_end_by(|c| c == ':');
    let words: Vec<Span<'_>> = list.pieces(|c| c == ':').collect();
    if words.len() != 81 {
        return Err(
            text.error(format!("{} cells in this SumoCue killer, expected 81", words.len()))
        );
    }
    let mut cages: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
    for (cell, word) in words.into_iter().enumerate() {
        let code =
            word.parse().map_err(|_| word.error("expected a cell's number, such as 3841"))?;
        cages.entry(code).or_default().push(Cell::at(cell, 9));
    }
    let with_total = cages.into_iter().filter(|(code, _)| code / 256 != 0);
    let cages =
        with_total.map(|(code, cells)| Constraint::new(Kind::Cage(Some(code / 256)), cells));
    killer(cages.collect(), is_diagonal.then_some(Variant::Diagonal), text)
}

/// Only a killer has both pointers and totals past 9, which are letters.
pub(super) fn short_length(text: &str) -> Option<usize> {
    let is_cell =
        |c: char| TOTALS.contains(c) || POINTERS.iter().any(|(pointer, ..)| *pointer == c);
    let (cells, after) = text.split_at_checked(81)?;
    let is_killer = memchr::memchr3_iter(b'<', b'^', b'`', cells.as_bytes()).count() > 2
        && cells.contains(char::is_alphabetic)
        && cells.chars().all(is_cell)
        && !after.starts_with(|c: char| is_cell(c) && !",'`".contains(c));
    is_killer.then_some(81)
}

pub(super) fn read_short(text: Span<'_>) -> Parsed {
    let symbol = |cell: Cell| char::from(text.as_bytes()[cell.index(9)]);
    let pointed_at = |cell: &Cell| {
        let &(_, down, across) = POINTERS.iter().find(|(pointer, ..)| *pointer == symbol(*cell))?;
        cell.ray(down, across, 9).nth(1)
    };
    let mut cages: BTreeMap<Cell, (u32, Vec<Cell>)> = BTreeMap::new();
    for cell in (0..81).map(|cell| Cell::at(cell, 9)) {
        let head = std::iter::successors(Some(cell), pointed_at).take(81).last().unwrap_or(cell);
        let lost = || text.skip(cell.index(9)).error(format!("{cell} leads to no cage's total"));
        let total = TOTALS.find(symbol(head)).ok_or_else(lost)? as u32;
        cages.entry(head).or_insert((total, Vec::new())).1.push(cell);
    }
    let cage = |(total, cells)| Constraint::new(Kind::Cage((total != 0).then_some(total)), cells);
    killer(cages.into_values().map(cage).collect(), None, text)
}

fn killer(mut cages: Vec<Constraint>, variant: Option<Variant>, text: Span<'_>) -> Parsed {
    cages.sort_by_key(|cage| cage.cells()[0]);
    let rules = (variant.into_iter().try_fold(Rules::default(), Rules::with_variant))
        .and_then(|rules| rules.with_constraints(cages))
        .map_err(|error| text.error(error))?;
    Ok(Record::bare(Grid::empty(rules), text.number()))
}
