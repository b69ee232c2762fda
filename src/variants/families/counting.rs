//! Cells in which it matters how often each digit comes.

use super::counters::{Grouped, by_houses, count, holds};
use crate::sudoku::cell::{Mask, mask_of};
use crate::variants::declaration::{BLANK, Clause, Declaration, Key};
use crate::variants::look::{At, INK, Part};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Refusal, Site, all};
use crate::variants::value::Takes;
use std::collections::BTreeMap;

const FAMILY: Declaration = Declaration { family: "Counting and copying", ..BLANK };

pub static QUADRUPLE: Declaration = Declaration {
    name: "quadruple",
    iss: Clause::named("Quad"),
    fpuzzles: Key::drawn("quadruple"),
    shape: Shape::Square,
    sentence: "The digits in a small circle appear in the four cells round it.",
    look: &[Part::circle(At::Middle, 0.56, "white", INK), Part::text(At::Middle, "{}", 0.21, INK)],
    ..AT_LEAST
};

pub static AT_LEAST: Declaration = Declaration {
    name: "at-least area",
    iss: Clause::named("ContainAtLeast"),
    takes: Takes::Digits,
    meaning: |it| holds(it, tally(it.value.numbers()), false),
    sentence: "A green outline marked ≥ holds each of its digits at least as often as listed.",
    look: &[Part::dotted("#2e8b45"), Part::corner("≥{}")],
    ..FAMILY
};

pub static EXACTLY: Declaration = Declaration {
    name: "exactly area",
    iss: Clause::named("ContainExact"),
    meaning: |it| holds(it, tally(it.value.numbers()), true),
    sentence: "A green outline marked = holds each of its digits exactly as often as listed.",
    look: &[Part::dotted("#2e8b45"), Part::corner("={}")],
    ..AT_LEAST
};

pub static LOOK_AND_SAY: Declaration = Declaration {
    name: "look-and-say cage",
    iss: Clause::named("LookAndSay"),
    takes: Takes::Text { what: "counts and digits", example: "21" },
    meaning: |it| {
        let clue: Vec<u8> = it.value.text().bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        let is_pair = |pair: &[u8]| matches!(*pair, [..=9, digit @ 1..=9] if digit <= it.top());
        let pairs = clue.chunks(2).filter(|pair| is_pair(pair));
        let counts: BTreeMap<u8, usize> = pairs.map(|pair| (pair[1], pair[0].into())).collect();
        if counts.is_empty() || 2 * counts.len() != clue.len() {
            let fault = "needs pairs of a count and a digit, with no digit twice, as in 2103";
            return Err(Refusal::Fault(fault.into()));
        }
        holds(it, counts, true)
    },
    sentence: "Read the number of a purple outline aloud: 2103 means exactly two 1s and no 3.",
    look: &[Part::dotted("#8f4bc7"), Part::corner("{}")],
    ..FAMILY
};

fn tally(digits: &[i32]) -> BTreeMap<u8, usize> {
    let mut counts = BTreeMap::new();
    digits.iter().for_each(|&digit| *counts.entry(digit as u8).or_default() += 1);
    counts
}

pub static COUNTING_CIRCLES: Declaration = Declaration {
    name: "set of counting circles",
    iss: Clause::named("CountingCircles"),
    meaning: counting_circles,
    sentence: "A digit in a gold circle says how many gold circles with that letter hold it.",
    look: &[
        Part::circle(At::Each, 0.8, "none", "#c9961a"),
        Part::text(At::Feet, "{tag}", 0.18, "#8a6508"),
    ],
    ..FAMILY
};

fn counting_circles(it: &Site<'_>) -> Conditions {
    // The different digits add up to the number of circles, so some must come, or cannot.
    let others_make = |own: u8, total: usize| {
        let mut made = vec![false; total + 1];
        made[0] = true;
        for digit in (1..=it.size).filter(|&digit| digit != usize::from(own)) {
            (digit..=total).rev().for_each(|at| made[at] |= made[at - digit]);
        }
        made[total]
    };
    // Where circles are many, it helps to count in the other cells too.
    let rest: Vec<usize> = (0..it.size * it.size).filter(|cell| !it.cells.contains(cell)).collect();
    let counts_rest =
        rest.len() + it.cells.len() == it.size * it.size && rest.len() < 2 * it.cells.len();
    let (circles, none) = (by_houses(it, it.cells), Grouped::default());
    let rest =
        Some(rest).filter(|rest| counts_rest && !rest.is_empty()).map(|rest| by_houses(it, &rest));
    all((1..=it.top()).flat_map(|own| {
        let fits = |times: usize| {
            [0, own.into()].contains(&times)
                && times <= it.cells.len()
                && others_make(own, it.cells.len() - times)
        };
        let in_rest =
            |rest| count(it, own, [rest, &none], |times| times <= it.size && fits(it.size - times));
        rest.as_ref().map(in_rest).into_iter().chain([count(it, own, [&circles, &none], fits)])
    }))
}

pub static COUNT_DISTINCT: Declaration = Declaration {
    name: "count of different digits",
    iss: Clause::named("CountDistinct"),
    shape: Shape::List,
    fewest_cells: 2,
    meaning: |it| {
        // It reads the first cell last.
        let next = |&(read, seen): &(usize, Mask), digit: u8| match read + 1 == it.cells.len() {
            true => (seen.count_ones() == u32::from(digit)).then_some((0, 0)),
            false => Some((read + 1, seen | mask_of(digit))),
        };
        it.machine(&[&it.cells[1..], &it.cells[..1]].concat(), (0, 0), next, |_| true)
    },
    sentence: "The circled digit of an outline marked # counts the different digits in the rest.",
    look: &[
        Part::circle(At::First, 0.66, "none", "#d9731a"),
        Part::dotted("#d9731a"),
        Part::corner("#"),
    ],
    ..FAMILY
};

pub static SAME_VALUES: Declaration = Declaration {
    name: "set of like areas",
    iss: Clause::named("SameValues"),
    shape: Shape::List,
    fewest_cells: 2,
    takes: Takes::Number { what: "number of areas", example: "2", range: |count, _| 2..=count },
    runs: |areas, count| vec![count / areas.number() as usize; areas.number() as usize],
    check: |areas, count, _| splits(count, areas.number() as usize),
    meaning: |it| all(it.runs.windows(2).map(|two| same_digits(it, two[0], two[1]))),
    sentence: "Teal outlines with the same letter hold the same digits, in any order.",
    look: &[Part::dotted("#128a85"), Part::corner("≡{tag}")],
    ..FAMILY
};

fn same_digits(it: &Site<'_>, one: &[usize], other: &[usize]) -> Conditions {
    if let ([one], [other]) = (one, other) {
        return it.pairs([[*one, *other]], |a, b| a == b);
    }
    let (one, other) = (by_houses(it, one), by_houses(it, other));
    all((1..=it.top()).map(|own| count(it, own, [&one, &other], |surplus| surplus == 0)))
}

pub static CLONE: Declaration = Declaration {
    name: "clone",
    iss: Clause::own("Clone"),
    fpuzzles: Key::drawn("clone"),
    shape: Shape::List,
    runs: |_, count| vec![count / 2; 2],
    check: |_, count, _| splits(count, 2),
    meaning: |it| it.pairs(it.runs[0].iter().zip(it.runs[1]).map(|(&a, &b)| [a, b]), |a, b| a == b),
    sentence: "Shaded clones with the same letter hold the same digits in the same places.",
    look: &[
        Part::square(At::Each, 1.0, "#e4e4e4", "none"),
        Part::dotted("#666"),
        Part::corner("{tag}"),
    ],
    ..FAMILY
};

fn splits(count: usize, parts: usize) -> Result<(), String> {
    let fault = || format!("has {count} cells, which make no {parts} equal parts");
    count.is_multiple_of(parts).then_some(()).ok_or_else(fault)
}
