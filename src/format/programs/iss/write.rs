//! Writing a puzzle as a constraint string.

use super::VARIANTS;
use super::read::parity;
use crate::sudoku::{Cell, Constraint, Grid, Kind, Rules, digits_in};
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
        rules.constraints().iter().try_for_each(|one| write_constraint(f, one, size))?;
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

fn write_constraint(f: &mut Formatter<'_>, constraint: &Constraint, size: usize) -> fmt::Result {
    let cells = constraint.cells();
    let first = || name(cells[0]);
    match *constraint.kind() {
        Kind::Cage(total) => write!(f, ".Cage~{}", total.unwrap_or(0)),
        Kind::Sum(total) => write!(f, ".Sum~{total}"),
        Kind::Region => f.write_str(".AllDifferent"),
        Kind::Thermometer => f.write_str(".Thermo"),
        Kind::Arrow(1) => f.write_str(".Arrow"),
        Kind::Arrow(pill) => write!(f, ".PillArrow~{pill}"),
        Kind::Difference(1) => f.write_str(".WhiteDot"),
        Kind::Difference(gap) => write!(f, ".Difference~{gap}"),
        Kind::Ratio(2) => f.write_str(".BlackDot"),
        Kind::Ratio(ratio) => write!(f, ".Ratio~{ratio}"),
        Kind::X => f.write_str(".X"),
        Kind::V => f.write_str(".V"),
        Kind::GreaterThan => f.write_str(".GreaterThan"),
        Kind::Whisper(gap) => write!(f, ".Whisper~{gap}"),
        Kind::Renban => f.write_str(".Renban"),
        Kind::Palindrome => f.write_str(".Palindrome"),
        Kind::Between => f.write_str(".Between"),
        Kind::RegionSum => f.write_str(".RegionSumLine"),
        Kind::NonConsecutive => f.write_str(".AntiConsecutive"),
        Kind::StrictKropki => f.write_str(".StrictKropki"),
        Kind::StrictXv => f.write_str(".StrictXV"),
        Kind::NegativeDifference(gap) => write!(f, ".NegativeDifference~{gap}"),
        Kind::NegativeRatio(ratio) => write!(f, ".NegativeRatio~{ratio}"),

        // The rest do not end in a list of their cells.
        Kind::Quadruple(ref digits) => {
            write!(f, ".Quad~{}", first())?;
            return digits.iter().try_for_each(|digit| write!(f, "~{digit}"));
        }
        Kind::Sandwich(total) => {
            let is_row = cells[0].row() == cells[1].row();
            let line = if is_row { &first()[..2] } else { &first()[2..] };
            return write!(f, ".Sandwich~{total}~{line}");
        }
        Kind::LittleKiller(total) if cells.len() > 1 => {
            return write!(f, ".LittleKiller~{total}~{}", first());
        }
        Kind::LittleKiller(total) => return write!(f, ".LittleKiller~{total}~{0}~{0}", first()),
        Kind::Odd | Kind::Even => {
            let lowest = if *constraint.kind() == Kind::Odd { 1 } else { 2 };
            f.write_str(".")?;
            return write_entry(f, cells[0], (lowest..=size as u8).step_by(2));
        }
        Kind::Custom(ref machine) => {
            write!(f, ".Machine~{}", constraint.kind().name().replace(' ', "_"))?;
            for (&cell, moves) in cells.iter().zip(machine.layers().iter()) {
                let moves =
                    moves.iter().map(|step| format!("{}-{}-{}", step.from, step.digit, step.to));
                write_entry(f, cell, moves)?;
            }
            return Ok(());
        }
    }?;
    cells.iter().try_for_each(|&cell| write!(f, "~{}", name(cell)))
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
                write_entry(f, cell, [1])?;
                digits.push(2);
            }
            [digit] if grid.get(cell).is_none() => digits.push(digit),
            _ if parity(&digits, grid.size()).is_some() => digits.reverse(),
            _ => {}
        }
        write_entry(f, cell, digits)?;
    }
    Ok(())
}

fn write_entry(
    f: &mut Formatter<'_>,
    cell: Cell,
    values: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    write!(f, "~{}", name(cell))?;
    values.into_iter().try_for_each(|value| write!(f, "_{value}"))
}

fn name(cell: Cell) -> String {
    format!("R{}C{}", symbol(cell.row() + 1), symbol(cell.column() + 1))
}

fn symbol(number: usize) -> char {
    char::from_digit(number as u32, 36).expect("grids are at most 25x25")
}
