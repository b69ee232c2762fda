//! Rules about the whole grid. Those about its edges are in `edges.rs`.

use super::lines::third;
use crate::variants::condition::Condition;
use crate::variants::declaration::{BLANK, Clause, Declaration};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Site, all};
use crate::variants::value::Value;

const FAMILY: Declaration = Declaration { family: "Whole grid", shape: Shape::Grid, ..BLANK };

pub static GLOBAL_ENTROPY: Declaration = Declaration {
    name: "global entropy rule",
    iss: Clause::named("GlobalEntropy"),
    check: only_9x9,
    meaning: |it| in_every_square(it, |digit| third(digit, 9)),
    sentence: "Every 2x2 square holds one of 1, 2, 3, one of 4, 5, 6, and one of 7, 8, 9.",
    ..FAMILY
};

pub static GLOBAL_MODULAR: Declaration = Declaration {
    name: "global modular rule",
    iss: Clause::named("GlobalMod"),
    check: only_9x9,
    meaning: |it| in_every_square(it, |digit| digit % 3),
    sentence: "Every 2x2 square holds one of 1, 4, 7, one of 2, 5, 8, and one of 3, 6, 9.",
    ..FAMILY
};

/// Every 2x2 square has digits of all three classes.
fn in_every_square(it: &Site<'_>, class: fn(u8) -> u8) -> Conditions {
    let corners = (0..it.size * (it.size - 1)).filter(|cell| (cell + 1) % it.size != 0);
    let next = |seen: &u8, digit: u8| Some(seen | 1 << class(digit));
    let first = it.machine(&[0, 1, it.size, it.size + 1], 0, next, |&seen| seen == 0b111);
    Ok(copies(&first?, corners))
}

pub static DUTCH_FLATMATES: Declaration = Declaration {
    name: "Dutch flatmates rule",
    iss: Clause::named("DutchFlatmates"),
    check: only_9x9,
    meaning: |it| {
        // Down a column: whether the last digit was a 1, and whether it was a 5 with no 1 above.
        let next = |&(is_under_1, needs_9): &(bool, bool), digit: u8| {
            (!needs_9 || digit == 9).then_some((digit == 1, digit == 5 && !is_under_1))
        };
        let first =
            it.machine(&it.tables.houses[it.size].cells, (false, false), next, |end| !end.1);
        Ok(copies(&first?, 0..it.size))
    },
    sentence: "Every 5 has a 1 just above it, or a 9 just below it.",
    ..FAMILY
};

pub static ANTI_TAXICAB: Declaration = Declaration {
    name: "anti-taxicab rule",
    iss: Clause::named("AntiTaxicab"),
    meaning: |it| {
        let (size, count) = (it.size, it.size * it.size);
        let mut by_steps: Vec<Vec<[usize; 2]>> = vec![Vec::new(); 2 * size];
        for [a, b] in (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])) {
            if it.tables.shared_house(a, b).is_none() {
                by_steps[b / size - a / size + (a % size).abs_diff(b % size)].push([a, b]);
            }
        }
        let digits = (0..=it.top()).zip(by_steps);
        all(digits.map(|(steps, pairs)| it.pairs(pairs, |a, b| a != steps || b != steps)))
    },
    sentence: "Two cells with the same digit are never just that many steps apart, counting \
               along rows and columns.",
    ..FAMILY
};

/// A machine, moved on by each of these numbers of cells.
fn copies(machine: &[Condition], offsets: impl Iterator<Item = usize>) -> Vec<Condition> {
    let [Condition::Path { cells, layers }] = machine else {
        unreachable!("a machine is one path")
    };
    let moved = |offset: usize| cells.iter().map(|cell| cell + offset).collect();
    offsets.map(|offset| Condition::Path { cells: moved(offset), layers: layers.clone() }).collect()
}

fn only_9x9(_: &Value, _: usize, size: usize) -> Result<(), String> {
    (size == 9).then_some(()).ok_or_else(|| "needs the digits 1 to 9".into())
}
