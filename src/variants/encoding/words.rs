//! The items and options of constraints, in the puzzle's words.

use super::matrix::{Cut, Encoding, Fact, Item, Source, Variable};
use crate::cover::Index;
use crate::sudoku::cell::{Cell, Mask, SYMBOLS, digits_in};
use crate::sudoku::tables::{HouseKind, Tables};
use crate::variants::constraint::Constraint;

impl Encoding {
    /// Each item's name, of at most eight characters. One that a constraint adds has a
    /// meaning too: "the digits of the cage at r1c1".
    pub fn item_names<'a>(
        &'a self,
        tables: &'a Tables,
        constraints: &'a [Constraint],
    ) -> impl Iterator<Item = (String, Option<String>)> + 'a {
        let words = Words { encoding: self, tables, constraints };
        (0..self.items.len() as Index).map(move |item| self.item_name(item, &words))
    }

    fn item_name(&self, item: Index, words: &Words<'_>) -> (String, Option<String>) {
        let tables = words.tables;
        let symbol = |digit: u8| char::from(SYMBOLS[usize::from(digit)]);
        let (code, name) = match self.items[item as usize] {
            Item::Plain(item) => return (tables.item_name(item), None),
            Item::Either { fact } => {
                let fact = self.facts[fact as usize];
                let code = match fact.variable {
                    Variable::Cell(cell) => {
                        format!("e{}{}", words.cell(cell).code(), symbol(fact.value as u8))
                    }
                    Variable::Has { group, digit } => format!("h{}.{}", group + 1, symbol(digit)),
                    _ => format!("e.{item:x}"),
                };
                (code, format!("whether {}", words.fact(fact)))
            }
            Item::Label { table, fact } => {
                let source = words.source(self.sources[table as usize]);
                let fact = words.fact(self.facts[fact as usize]);
                (format!("t{item}"), format!("\"{fact}\" in {source}"))
            }
            Item::Set { group } => {
                let cells = words.group(group);
                (format!("k{}", group + 1), format!("the digits of {cells}"))
            }
            Item::Place { group, digit, cut: Some(cut) } => {
                let (cells, digit) = (words.group(group), symbol(digit));
                let (letter, house) = match cut {
                    Cut::Rows => ('r', "row"),
                    Cut::Columns => ('c', "column"),
                    Cut::Regions if tables.houses[2 * tables.size].kind == HouseKind::Box => {
                        ('b', "box")
                    }
                    Cut::Regions => ('b', "region"),
                };
                (
                    format!("k{}{letter}{digit}", group + 1),
                    format!("the {house} of {digit} in {cells}"),
                )
            }
            Item::Place { group, digit, cut: None } | Item::Once { group, digit } => {
                let (cells, digit) = (words.group(group), symbol(digit));
                (format!("k{}.{digit}", group + 1), format!("{digit} in {cells}"))
            }
            Item::Clash { cells, digits } => {
                let [first, second] = cells.map(|cell| words.cell(cell.into()));
                let held = format!("{first}={}", either(digits));
                let name = format!("{held}, or a digit in {second} that it bars");
                (format!("n{item}"), name)
            }
            Item::Impossible(source) => (format!("t{item}"), words.source(source)),
        };
        (code, Some(name))
    }
}

/// "1/2/3"
fn either(digits: Mask) -> String {
    digits_in(digits).map(|digit| digit.to_string()).collect::<Vec<String>>().join("/")
}

struct Words<'a> {
    encoding: &'a Encoding,
    tables: &'a Tables,
    constraints: &'a [Constraint],
}

impl Words<'_> {
    fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell, self.tables.size)
    }

    fn fact(&self, Fact { variable, value }: Fact) -> String {
        match variable {
            Variable::Cell(cell) => format!("{} is {value}", self.cell(cell)),
            Variable::Class(cell) => format!("{} is {}", self.cell(cell), either(value as Mask)),
            Variable::Has { group, digit } => {
                let has = if value == 1 { "has" } else { "lacks" };
                format!("{} {has} {digit}", self.group(group))
            }
            Variable::Total { group } => format!("{} is {value}", self.cells_added(group)),
            Variable::RunningTotal { source, parts } => {
                format!("the total of {parts} parts of {} is {value}", self.source(source))
            }
            Variable::State { source, cell } => {
                format!("{} is in state {value} after {}", self.source(source), self.cell(cell))
            }
        }
    }

    /// A whole constraint by its name, and any other group by its cells.
    fn group(&self, number: u32) -> String {
        let group = &self.encoding.groups[number as usize];
        match group.source {
            Source::Constraint(at)
                if self.constraints[at as usize].cells().len() == group.cells.len() =>
            {
                self.source(group.source)
            }
            _ => self.cells_added(number),
        }
    }

    fn cells_added(&self, group: u32) -> String {
        let cells = self.encoding.groups[group as usize].cells.iter();
        cells.map(|&cell| self.cell(cell).to_string()).collect::<Vec<String>>().join("+")
    }

    fn source(&self, source: Source) -> String {
        let house = |number: u16| &self.tables.houses[usize::from(number)];
        match source {
            Source::Constraint(number) => self.constraints[number as usize].to_string(),
            Source::Implied([first, last]) if first == last => {
                format!("the innies and outies of {}", house(first))
            }
            Source::Implied([first, last]) => {
                format!("the innies and outies of {} to {}", house(first), house(last))
            }
            Source::ImpliedAlongDiagonal { falls } => {
                let diagonal = if falls { "falling" } else { "rising" };
                format!("the innies and outies of the boxes along the {diagonal} diagonal")
            }
        }
    }
}
