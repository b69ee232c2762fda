//! Writing a puzzle as a constraint string.

use super::read::parity;
use super::words::VARIANTS;
use crate::sudoku::{Cell, Constraint, Declaration, Grid, Rules, Shape, Symbols, digits_in};
use crate::variants::codes::BASE64;
use crate::variants::declaration::Form;
use crate::variants::value::Takes;
use base64::Engine;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt::Display;

pub(super) fn string(grid: &Grid) -> String {
    let (rules, size) = (grid.rules(), grid.size());
    let mut text = format!(".Shape~{size}x{size}{}", layout(rules));
    for (variant, spelling) in VARIANTS {
        if rules.variants().any(|own| own.includes(variant)) {
            text.extend([".", spelling]);
        }
    }
    text.extend(rules.constraints().iter().map(|constraint| clause(constraint, size)));
    let marked = (0..size * size).filter(|&cell| grid.allowed(cell) != grid.all_digits());
    let entries: String = marked.map(|cell| digits(grid, cell)).collect();
    if entries.is_empty() { text } else { text + "." + &entries }
}

/// A grid's constraint string, and its alphabet unless that is the usual one.
pub fn with_symbols(grid: &Grid, symbols: &Symbols) -> String {
    let own = symbols.own.as_deref().filter(|_| !symbols.is_usual());
    string(grid) + &own.map_or(String::new(), |own| format!(".Symbols~{}", String::from_iter(own)))
}

fn layout(rules: &Rules) -> String {
    let size = rules.size();
    let usual = Rules::new(size).ok().and_then(|usual| usual.box_shape());
    let regions = (0..size * size).map(|cell| rules.tables().region_of(cell));
    match rules.box_shape() {
        Some(shape) if Some(shape) == usual => String::new(),
        Some((rows, columns)) => format!(".Boxes~{rows}x{columns}"),
        None if regions.clone().all(|region| region >= size) => ".NoBoxes".into(),
        None => format!(".NoBoxes.Jigsaw~{}", regions.map(symbol).collect::<String>()),
    }
}

/// One constraint, in the form that its kind declares.
pub(super) fn clause(constraint: &Constraint, size: usize) -> String {
    let (declaration, value) = (constraint.kind().declaration(), constraint.kind().value());
    let (cells, text) = (constraint.cells(), value.to_string());
    let arguments = match declaration.iss.form {
        Form::Usual => usual_arguments(constraint),
        Form::Loop => usual_arguments(constraint) + "~LOOP",
        Form::EveryOther(first) => entry(cells[0], (first..=size as u8).step_by(2)),
        Form::Weighted => {
            format!("~{}{}", text.replacen(' ', "_=_", 1).replace(' ', "_"), list(cells))
        }
        Form::Runs => {
            constraint.runs(cells).into_iter().map(list).collect::<Vec<String>>().join("~-")
        }
        Form::Encoded => format!("~{}{}", BASE64.encode(text), list(cells)),
        Form::Labelled => {
            let (label, code) = value.label_and_code();
            let mut parts = code.split('/');
            let label = utf8_percent_encode(label, NON_ALPHANUMERIC);
            let (mut arguments, mut done) =
                (format!("~{}~_{label}", parts.next().unwrap_or(code)), 0);
            for at in parts.filter_map(|at| at.parse::<usize>().ok()) {
                arguments += &format!("{}~-", list(&cells[std::mem::replace(&mut done, at)..at]));
            }
            arguments + &list(&cells[done..])
        }
        Form::Moves => {
            let (name, layers) = text.split_once(':').unwrap_or_default();
            let layers = cells.iter().zip(layers.split('/'));
            let layers = layers.map(|(&cell, moves)| entry(cell, moves.split_whitespace()));
            format!("~{}{}", name.replace(' ', "_"), layers.collect::<String>())
        }
    };
    format!(".{}{arguments}", declaration.iss.name)
}

fn usual_arguments(constraint: &Constraint) -> String {
    let (declaration, value) = (constraint.kind().declaration(), constraint.kind().value());
    let cells = constraint.cells();
    // A name that another declaration shares does not tell the one value of this.
    let is_named = |other: &&Declaration| other.iss.name == declaration.iss.name;
    let spelled = match declaration.takes {
        Takes::Nothing => String::new(),
        Takes::Only(_) if Declaration::all().filter(is_named).count() == 1 => String::new(),
        Takes::OptionalNumber { .. } => format!("~{}", value.number()),
        _ => format!("~{}", value.to_string().replace(' ', "_")),
    };
    let line = || match cells[0].row() == cells[1].row() {
        true => format!("~R{}", cells[0].row() + 1),
        false => format!("~C{}", cells[0].column() + 1),
    };
    match (declaration.shape, cells) {
        (Shape::Square, _) => list(&cells[..1]) + &spelled.replace('_', "~"),
        (Shape::Lane, _) => spelled + &line(),
        (Shape::Sightline, [first, second, ..]) if first < second => {
            format!("{}{spelled}~", line())
        }
        (Shape::Sightline, _) => format!("{}~{spelled}", line()),
        (Shape::Diagonal, &[corner]) => spelled + &list(&[corner, corner]),
        (Shape::Diagonal, _) => spelled + &list(&cells[..1]),
        _ => spelled + &list(cells),
    }
}

/// A given, or pencil marks that are spelled so as not to read back as anything else.
fn digits(grid: &Grid, index: usize) -> String {
    let (cell, digits) = (grid.cell(index), digits_in(grid.allowed(index)).collect::<Vec<u8>>());
    match digits[..] {
        // Two givens that disagree leave no digit.
        [] => entry(cell, [1]) + &entry(cell, [2]),
        [digit] if grid.get(cell).is_none() => entry(cell, [digit, digit]),
        _ if parity(&digits, grid.size()).is_some() => entry(cell, digits.iter().rev()),
        _ => entry(cell, digits),
    }
}

/// `~R1C2_3_4`
pub(super) fn entry(cell: Cell, values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().fold(list(&[cell]), |entry, value| entry + &format!("_{value}"))
}

/// `~R1C1~R1C2`
pub(super) fn list(cells: &[Cell]) -> String {
    cells
        .iter()
        .map(|cell| format!("~R{}C{}", symbol(cell.row() + 1), symbol(cell.column() + 1)))
        .collect()
}

fn symbol(number: usize) -> char {
    char::from_digit(number as u32, 36).expect("grids are at most 25x25")
}
