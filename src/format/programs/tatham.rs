//! Game IDs and saved games of Solo, from Simon Tatham's puzzle collection.
//!
//! An ID is a shape, a colon and the cells. The shape is `2x3` for boxes of two rows and
//! three columns, or `9j` for a jigsaw, and then `x` adds the diagonals. Among the cells,
//! `a` to `z` are runs of 1 to 26 blanks, and `_` parts two numbers.

use crate::ReadError;
use crate::format::cell;
use crate::format::line::{Span, span_of};
use crate::format::record::{Parsed, Record};
use crate::sudoku::{Grid, MAX_SIZE, Rules, Variant};

pub(super) fn length(text: &str) -> Option<usize> {
    let shape = text.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count();
    let (shape, rest) = text.split_at(shape);
    let rest = rest.strip_prefix(':')?;
    let flags = Shape::parse(shape)?.flags;
    let is_code = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let has_parts = flags.contains(['j', 'k']);
    let code = &rest[..span_of(rest, |c| is_code(c) || (has_parts && c == ','))];
    // `9x9:` and `3x3:` also label ordinary lines, but those have no run of blanks.
    let is_sure = code.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && (code.contains(char::is_numeric) || code.len() < 4 || has_parts)
        && !code.starts_with('0')
        && !rest[code.len()..].starts_with('.');
    is_sure.then_some(shape.len() + 1 + code.len())
}

struct Shape<'a> {
    rows: usize,
    /// 1 for a jigsaw.
    columns: usize,
    flags: &'a str,
}

impl<'a> Shape<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let (digits, rest) = text.split_at(span_of(text, |c| c.is_ascii_digit()));
            Some((usize::from(cell::number(digits)?), rest))
        };
        let (rows, rest) = number(text)?;
        let boxes = rest.strip_prefix('x').and_then(number);
        let (columns, flags) = boxes.or_else(|| rest.contains('j').then_some((1, rest)))?;
        // The symmetry and the difficulty come next, and `dx` is not the diagonals.
        Some(Self { rows, columns, flags: &flags[..span_of(flags, |c| "jxk".contains(c))] })
    }
}

pub(super) fn read(text: Span<'_>) -> Parsed {
    let (shape, code) = text.cut(":").unwrap_or((text, text.end()));
    read_game(shape, code)
}

fn read_game(shape: Span<'_>, code: Span<'_>) -> Parsed {
    let Shape { rows, columns, flags } = Shape::parse(&shape)
        .ok_or_else(|| shape.error("not the shape of a game of Solo, such as 3x3"))?;
    let size = rows * columns;
    if flags.contains('k') {
        return Err(shape.error("Solo's killer puzzles are not read"));
    }
    if size > MAX_SIZE {
        return Err(
            shape.error(format!("a {size}x{size} grid; the largest is {MAX_SIZE}x{MAX_SIZE}"))
        );
    }
    let (cells, walls) = code.cut(",").unwrap_or((code, code.end()));
    let mut rules = match flags.contains('j') {
        true => Rules::jigsaw(&regions(walls, size)?),
        false => Rules::boxes(rows, columns),
    };
    if flags.contains('x') {
        rules = rules.and_then(|rules| rules.with_variant(Variant::Diagonal));
    }
    let grid = Grid::empty(rules.map_err(|error| shape.error(error))?);
    let mut record = Record::bare(grid, shape.number());

    let (mut count, mut rest) = (0, cells);
    while let Some(first) = rest.characters().next() {
        let part = rest.take(span_of(&rest, |c| c.is_ascii_digit()).max(first.len()));
        match (part.as_bytes(), part.parse::<u8>()) {
            ([b'_'], _) => {}
            ([letter @ b'a'..=b'z'], _) => count += usize::from(letter - b'a') + 1,
            (_, Ok(digit)) if (1..=size).contains(&digit.into()) => {
                record.grid.digits.get_mut(count).into_iter().for_each(|cell| *cell = digit);
                count += 1;
            }
            _ => {
                return Err(
                    part.error(format!("{:.30} is not a digit from 1 to {size}", part.text))
                );
            }
        }
        rest = rest.skip(part.len());
    }
    if count != size * size {
        return Err(cells.error(format!("{count} cells, expected {}", size * size)));
    }
    Ok(record)
}

/// A jigsaw's region map. The code walks the edges between neighbours, first along each
/// row and then down each column. `_` is a wall, `a` to `y` are 1 to 25 open edges and then
/// a wall, and `z` is 25 open edges alone. One more wall ends it.
fn regions(code: Span<'_>, size: usize) -> Result<String, ReadError> {
    let along = (0..size * size).filter(|cell| cell % size + 1 < size).map(|cell| (cell, cell + 1));
    let transposed = |cell: usize| cell % size * size + cell / size;
    let down = along.clone().map(|(one, other)| (transposed(one), transposed(other)));
    let mut edges = along.chain(down).map(Some).chain([None]);
    let misfit = || code.error(format!("these walls do not fit a {size}x{size} grid"));

    let mut labels: Vec<usize> = (0..size * size).collect();
    for byte in code.bytes() {
        let open =
            b"_abcdefghijklmnopqrstuvwxyz".iter().position(|&b| b == byte).ok_or_else(misfit)?;
        for _ in 0..open.min(25) {
            let (one, other) = edges.next().flatten().ok_or_else(misfit)?;
            let (kept, merged) = (labels[one], labels[other]);
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
        if byte != b'z' {
            edges.next().ok_or_else(misfit)?;
        }
    }
    if edges.next().is_some() {
        return Err(misfit());
    }
    Ok(labels.iter().map(|label| format!("{label} ")).collect())
}

/// Each line of a saved game is a name padded to eight characters, a length and a value.
pub fn is_saved(line: &str) -> bool {
    line.as_bytes().get(8) == Some(&b':') && saved_value(line).is_some()
}

fn saved_value(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let is_name = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b' ');
    (is_name && length.parse() == Ok(value.len())).then_some((name.trim_end(), value))
}

pub fn read_saved(game: Span<'_>) -> Parsed {
    let lines: Vec<_> = game.pieces(|c| c == '\n').map(Span::trim).collect();
    let fields = lines.iter().filter_map(|line| {
        let (name, value) = saved_value(line.text)?;
        Some((name, line.skip(line.len() - value.len())))
    });
    let only = |wanted: &str| {
        let mut values = fields.clone().filter(|(name, _)| *name == wanted).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (Some(value), None) => Ok(value),
            (_, Some(second)) => {
                Err(second.error("a second saved game; put a blank line above it"))
            }
            _ => Err(game.error(format!("the saved game has no {wanted} line"))),
        }
    };
    let mut record = read_game(only("CPARAMS")?, only("DESC")?)?;
    // Steps past the present one were undone.
    let taken = only("STATEPOS")?.parse().map_or(0, |state: usize| state.saturating_sub(1));
    let steps = fields.filter(|(name, _)| matches!(*name, "MOVE" | "SOLVE" | "RESTART"));
    let size = record.grid.size();
    for (name, step) in steps.take(taken) {
        let numbers =
            step.strip_prefix('R').map(|numbers| numbers.split(',').map(str::parse::<usize>));
        match numbers.and_then(|numbers| numbers.collect::<Result<Vec<_>, _>>().ok()).as_deref() {
            Some(&[column, row, digit]) if column.max(row) < size && digit <= size => {
                record.enter(row * size + column, digit as u8);
            }
            _ if name == "RESTART" => record.extras().entries = None,
            _ => {}
        }
    }
    Ok(record)
}
