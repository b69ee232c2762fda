//! Writing a puzzle as a constraint string.

use super::read::parity;
use super::words::VARIANTS;
use crate::sudoku::{Cell, Constraint, Declaration, Grid, Rules, Shape, digits_in};
use crate::variants::codes::BASE64;
use crate::variants::declaration::Form;
use crate::variants::value::Takes;
use base64::Engine;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt::{self, Display, Formatter};

/// A puzzle that prints as its constraint string.
pub(super) struct Written<'a>(pub &'a Grid);

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (grid, rules, size) = (self.0, self.0.rules(), self.0.size());
        write!(f, ".Shape~{size}x{size}")?;
        write_layout(f, rules)?;
        for (variant, spelling) in VARIANTS {
            if rules.variants().any(|own| own.includes(variant)) {
                write!(f, ".{spelling}")?;
            }
        }
        rules.constraints().iter().try_for_each(|one| f.write_str(&clause(one, size)))?;
        write_digits(f, grid)
    }
}

fn write_layout(f: &mut Formatter<'_>, rules: &Rules) -> fmt::Result {
    let size = rules.size();
    match rules.box_shape() {
        shape if shape.is_some() && shape == Rules::new(size).ok().and_then(|r| r.box_shape()) => {
            Ok(())
        }
        Some((rows, columns)) => write!(f, ".Boxes~{rows}x{columns}"),
        None => {
            let regions = (0..size * size).map(|cell| rules.tables().region_of(cell));
            f.write_str(".NoBoxes")?;
            if regions.clone().any(|region| region < size) {
                write!(f, ".Jigsaw~{}", regions.map(symbol).collect::<String>())?;
            }
            Ok(())
        }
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

/// Givens and pencil marks. Marks are spelled so as not to read back as anything else.
fn write_digits(f: &mut Formatter<'_>, grid: &Grid) -> fmt::Result {
    let is_marked = |&cell: &usize| grid.allowed(cell) != grid.all_digits();
    let mut marked = (0..grid.digits().len()).filter(is_marked).peekable();
    if marked.peek().is_some() {
        f.write_str(".")?;
    }
    for index in marked {
        let cell = grid.cell(index);
        let mut digits: Vec<u8> = digits_in(grid.allowed(index)).collect();
        match digits[..] {
            // Two givens that disagree leave no digit.
            [] => {
                f.write_str(&entry(cell, [1]))?;
                digits.push(2);
            }
            [digit] if grid.get(cell).is_none() => digits.push(digit),
            _ if parity(&digits, grid.size()).is_some() => digits.reverse(),
            _ => {}
        }
        f.write_str(&entry(cell, digits))?;
    }
    Ok(())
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
