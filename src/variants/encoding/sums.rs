//! Sums of any length, as a chain of additions.
//!
//! Adding cell by cell would take a great many rows, and would forget that cells
//! of one house differ. So the cells are first gathered into *parts* that hold
//! different digits, and the chain adds up the totals of the parts.

use super::builder::{Builder, Facts};
use super::matrix::{Fact, Item, Variable};
use crate::cover::Index;
use crate::sudoku::cell::digits_in;
use crate::variants::condition::{Set, Sum, Term};
use crate::variants::totals::{self, reach, running_totals};

/// A part is kept so small that it has at most this many sets of digits.
pub(super) const MAX_SETS_OF_PART: usize = 600;

/// Cells of one weight that must all differ.
pub(super) struct Part {
    pub cells: Vec<usize>,
    weight: i32,
}

/// A variable, and how many times it counts.
#[derive(Clone, Copy)]
struct Operand {
    facts: Facts,
    weight: i32,
}

/// One value of an operand.
#[derive(Default)]
struct Addend {
    value: i32,
    /// The value times the operand's weight.
    amount: i32,
    /// The cell, if the value is a digit.
    cell: Option<usize>,
    label: Index,
}

impl Builder<'_> {
    pub fn add_sum(&mut self, sum: &Sum) {
        let mut parts = self.parts(&sum.terms);
        // A part that has every digit has a known total.
        let size = self.tables.size;
        let whole = parts.extract_if(.., |part| part.cells.len() == size);
        let known: i32 = whole.map(|part| part.weight * (size * (size + 1) / 2) as i32).sum();
        let total = sum.total - known;
        match parts.as_slice() {
            [] if total == 0 => {}
            [] => _ = self.add_item(Item::Impossible(self.source)),
            [Part { cells, weight }] if cells.len() > 2 && total % weight == 0 => {
                self.add_different(cells, &Set::Total(total / weight));
            }
            // One table of two cells needs no variable for their total.
            &[Part { ref cells, weight }] if cells.len() == 2 => {
                self.add_chain(&[0, 1].map(|at| Part { cells: vec![cells[at]], weight }), total);
            }
            _ => self.add_chain(&parts, total),
        }
    }

    /// Gathers terms into parts, greedily, with the heaviest weights last.
    pub fn parts(&self, terms: &[Term]) -> Vec<Part> {
        let mut terms = terms.to_vec();
        terms.sort_by_key(|term| (term.weight.abs(), -term.weight));
        let mut parts = Vec::new();
        for alike in terms.chunk_by(|one, other| one.weight == other.weight) {
            let mut rest: Vec<usize> = alike.iter().map(|term| term.cell).collect();
            while !rest.is_empty() {
                let cells = self.largest_part(&rest);
                rest.retain(|cell| !cells.contains(cell));
                parts.push(Part { cells, weight: alike[0].weight });
            }
        }
        parts
    }

    /// Those of `cells` in the house that has most of them, and any that differ from them all.
    fn largest_part(&self, cells: &[usize]) -> Vec<usize> {
        let (size, houses_of) = (self.tables.size, &self.tables.houses_of);
        let house = self.tables.house_with_most(cells);
        let mut part: Vec<usize> =
            cells.iter().copied().filter(|&cell| houses_of[cell].contains(&house)).collect();
        for &cell in cells {
            if part.iter().all(|&other| self.are_apart(cell, other)) {
                part.push(cell);
            }
        }
        part.sort_unstable();
        let set_count = |count: usize| (0..count).fold(1, |sets, at| sets * (size - at) / (at + 1));
        while set_count(part.len()) > MAX_SETS_OF_PART {
            part.pop();
        }
        part
    }

    /// Adds the parts one by one. Each table has the total so far, one more part,
    /// and the new total, but the first and the last table each take two parts.
    fn add_chain(&mut self, parts: &[Part], total: i32) {
        let values = |part: &Part| {
            let totals: Vec<i32> = match *part.cells {
                [cell] => digits_in(self.digits[cell]).map(i32::from).collect(),
                ref cells => reach(self.digits_of(cells), cells.len()).collect(),
            };
            totals.into_iter().map(|total| total * part.weight).collect()
        };
        let mut values: Vec<Vec<i32>> = parts.iter().map(values).collect();
        let running = running_totals(&mut values, total);
        if values[0].is_empty() {
            self.add_item(Item::Impossible(self.source));
            return;
        }
        let mut operands: Vec<Operand> = Vec::with_capacity(3);
        for (at, (part, values)) in parts.iter().zip(&values).enumerate() {
            let totals: Vec<i32> = values.iter().map(|value| value / part.weight).collect();
            operands
                .push(Operand { facts: self.total_of(&part.cells, &totals), weight: part.weight });
            if operands.len() == 2 && parts.len() - at > 2 {
                let variable = Variable::RunningTotal { source: self.source, parts: at + 1 };
                let facts = self.add_variable(variable, running[at].iter().copied());
                self.add_equation(&[operands[0], operands[1], Operand { facts, weight: -1 }], 0);
                operands = vec![Operand { facts, weight: 1 }];
            }
            if self.is_full() {
                return;
            }
        }
        self.add_equation(&operands, total);
    }

    /// The variable for the total of a part, which must be one of `totals`, given upward.
    fn total_of(&mut self, cells: &[usize], totals: &[i32]) -> Facts {
        if let Some(&facts) = self.totals.get(cells) {
            return facts;
        }
        let facts = match *cells {
            [cell] => {
                self.digits[cell] &= totals.iter().map(|digit| 1 << (digit - 1)).sum::<u32>();
                return self.cell_variable(cell);
            }
            [first, second] => {
                let group = self.add_group(cells);
                let facts = self.add_variable(Variable::Total { group }, totals.iter().copied());
                let [first, second] = [first, second]
                    .map(|cell| Operand { facts: self.cell_variable(cell), weight: 1 });
                self.add_equation(&[first, second, Operand { facts, weight: -1 }], 0);
                facts
            }
            _ => {
                let range = totals[0]..=totals[totals.len() - 1];
                let sets =
                    totals::sets(self.digits_of(cells), cells.len(), range, MAX_SETS_OF_PART);
                let total = self.add_sets(cells, sets.expect("parts are kept small"), true);
                total.expect("the total was asked for")
            }
        };
        self.totals.insert(cells.to_vec(), facts);
        facts
    }

    /// A table of the ways in which up to three operands make a total.
    fn add_equation(&mut self, operands: &[Operand], total: i32) {
        let columns: Vec<Facts> = operands.iter().map(|operand| operand.facts).collect();
        let labels = self.add_table(&columns);
        // A missing operand stands in as one that adds nothing and has no label.
        let [first, second, third] = [0, 1, 2].map(|column| match operands.get(column) {
            Some(operand) => self.addends(*operand, labels[column]),
            None => vec![Addend::default()],
        });
        let clash = |one: &Addend, other: &Addend| {
            one.value == other.value
                && one.cell.zip(other.cell).is_some_and(|(a, b)| self.are_apart(a, b))
        };
        let mut rows: Vec<[Index; 3]> = Vec::new();
        for one in &first {
            // As the second addend rises, the third must fall.
            let mut thirds = third.iter().rev().peekable();
            for two in &second {
                let rest = total - one.amount - two.amount;
                while thirds.next_if(|three| three.amount > rest).is_some() {}
                if let Some(three) = thirds.next_if(|three| three.amount == rest)
                    && !(clash(one, two) || clash(one, three) || clash(two, three))
                {
                    rows.push([one.label, two.label, three.label]);
                }
            }
        }
        rows.iter().for_each(|row| self.add_row(row[..operands.len()].iter().copied()));
    }

    /// What an operand can add, upward.
    fn addends(&self, operand: Operand, first_label: Index) -> Vec<Addend> {
        let addend = |(label, &Fact { variable, value })| {
            let cell = if let Variable::Cell(cell) = variable { Some(cell) } else { None };
            Addend { amount: value * operand.weight, value, cell, label }
        };
        let mut addends: Vec<Addend> =
            (first_label..).zip(self.facts(operand.facts)).map(addend).collect();
        addends.sort_by_key(|addend| addend.amount);
        addends
    }
}
