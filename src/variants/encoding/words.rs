//! The items and options of constraints, in the puzzle's words.

use super::matrix::{Cut, Encoding, Fact, Item, Source, Variable};
use crate::cover::Index;
use crate::sudoku::cell::{Cell, Mask, SYMBOLS, digits_in};
use crate::sudoku::numbering::FIRST_HELPER;
use crate::sudoku::tables::{HouseKind, Tables};
use crate::variants::constraint::Constraint;

/// An item that a constraint adds.
pub(crate) struct HelperWords {
    /// At most eight characters.
    pub code: String,
    /// As a noun: "the digits of the cage at r1c1".
    pub name: String,
    /// As a clause: "the cage at r1c1 needs a set of digits".
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    pub need: String,
}

impl Encoding {
    /// The number that an item has in a matrix without constraints, or else its words.
    pub fn item_words(
        &self,
        item: Index,
        tables: &Tables,
        constraints: &[Constraint],
    ) -> Result<Index, HelperWords> {
        let words = Words { encoding: self, tables, constraints };
        let symbol = |digit: u8| char::from(SYMBOLS[usize::from(digit)]);
        let (code, name, need) = match self.items[item as usize] {
            Item::Plain(item) => return Ok(item),
            Item::Either { fact } => {
                let fact = self.facts[fact as usize];
                let code = match fact.variable {
                    Variable::Cell(cell) => {
                        format!("e{}{}", words.cell(cell).code(), symbol(fact.value as u8))
                    }
                    Variable::Has { group, digit } => format!("h{}.{}", group + 1, symbol(digit)),
                    _ => format!("e.{item:x}"),
                };
                let fact = words.fact(fact, true);
                (
                    code,
                    format!("whether {fact}"),
                    format!("the question whether {fact} needs an answer"),
                )
            }
            Item::Label { table, fact } => {
                let source = words.source(self.sources[table as usize]);
                let fact = words.fact(self.facts[fact as usize], true);
                let need = format!("{source} must use or deny \"{fact}\"");
                (format!("t{item}"), format!("\"{fact}\" in {source}"), need)
            }
            Item::Set { group } => {
                let cells = words.group(group);
                let need = format!("{cells} needs a set of digits");
                (format!("k{}", group + 1), format!("the digits of {cells}"), need)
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
                let need = format!("{cells} must hold {digit} in one {house} or lack it");
                (
                    format!("k{}{letter}{digit}", group + 1),
                    format!("the {house} of {digit} in {cells}"),
                    need,
                )
            }
            Item::Place { group, digit, cut: None } | Item::Once { group, digit } => {
                let (cells, digit) = (words.group(group), symbol(digit));
                let need = format!("{cells} must hold {digit} once or lack it");
                (format!("k{}.{digit}", group + 1), format!("{digit} in {cells}"), need)
            }
            Item::Clash { cells, digits } => {
                let [first, second] = cells.map(|cell| words.cell(cell.into()));
                let held = format!("{first}={}", either(digits));
                let name = format!("{held}, or a digit in {second} that it bars");
                (format!("n{item}"), name, format!("{held} bars digits from {second}"))
            }
            Item::Impossible(source) => {
                let source = words.source(source);
                (format!("t{item}"), source.clone(), format!("{source} must reach its total"))
            }
        };
        Err(HelperWords { code, name, need })
    }

    /// What choosing an option of a constraint says: "r1c1 is not 3".
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    pub fn option_words(
        &self,
        option: Index,
        tables: &Tables,
        constraints: &[Constraint],
    ) -> String {
        let words = Words { encoding: self, tables, constraints };
        if let Some(&fact) = self.facts.get((option - FIRST_HELPER) as usize) {
            return words.fact(fact, false);
        }
        let at = self.options.partition_point(|&(number, _)| number < option);
        let row = &self.entries[self.options[at - 1].1 as usize..self.options[at].1 as usize];
        let facts = row.iter().filter_map(|&item| match self.items[item as usize] {
            Item::Label { fact, .. } => Some(self.facts[fact as usize]),
            _ => None,
        });
        if let Item::Set { group } = self.items[row[0] as usize] {
            let digits = facts.filter_map(|fact| match fact.variable {
                Variable::Has { digit, .. } if fact.value == 1 => Some(digit.to_string()),
                _ => None,
            });
            return format!(
                "{} is {{{}}}",
                words.group(group),
                digits.collect::<Vec<_>>().join(",")
            );
        }
        facts.map(|fact| words.fact(fact, true)).collect::<Vec<String>>().join(" and ")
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

    fn fact(&self, Fact { variable, value }: Fact, holds: bool) -> String {
        let is = if holds { "is" } else { "is not" };
        match variable {
            Variable::Cell(cell) => format!("{} {is} {value}", self.cell(cell)),
            Variable::Class(cell) => format!("{} {is} {}", self.cell(cell), either(value as Mask)),
            Variable::Has { group, digit } => {
                let has = if holds == (value == 1) { "has" } else { "lacks" };
                format!("{} {has} {digit}", self.group(group))
            }
            Variable::Total { group } => format!("{} {is} {value}", self.cells_added(group)),
            Variable::RunningTotal { source, parts } => {
                format!("the total of {parts} parts of {} {is} {value}", self.source(source))
            }
            Variable::State { source, cell } => {
                format!("{} {is} in state {value} after {}", self.source(source), self.cell(cell))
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
        }
    }
}
