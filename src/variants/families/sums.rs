//! Arrows, and other cells that add up. Their digits may repeat.

use super::lines::mirrored;
use crate::variants::condition::{Sum, Term};
use crate::variants::declaration::{BLANK, Clause, Declaration, Form, Key, StandIn};
use crate::variants::look::{At, Part};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Site, all};
use crate::variants::value::{Takes, within};

const FAMILY: Declaration = Declaration { family: "Sums", shape: Shape::Line, ..BLANK };

const BLUE: &str = "#2f7fc1";

pub static SUM: Declaration = Declaration {
    name: "sum",
    iss: Clause::named("Sum"),
    stand_in: Some(StandIn { name: "cage", is_reversed: false }),
    shape: Shape::Area,
    takes: Takes::Number { what: "total", example: "", range: |count, top| count..=count * top },
    meaning: |it| it.sum(Sum::terms(it.cells, 1), it.number()),
    sentence: "The digits in a dotted outline add up to its Σ, and may repeat.",
    look: &[Part::dotted(BLUE), Part::corner("Σ{}")],
    ..FAMILY
};

pub static WEIGHTED_SUM: Declaration = Declaration {
    name: "weighted sum",
    iss: Clause::named("Sum").in_form(Form::Weighted),
    shape: Shape::List,
    takes: Takes::Numbers { what: "total, and each cell's weight", example: "" },
    check: |value, count, _| match value.numbers() {
        [total, weights @ ..] if weights.len() == count => {
            within("a total of", *total, &(-9_999_999..=9_999_999))?;
            weights.iter().try_for_each(|&weight| within("a weight of", weight, &(-100..=100)))
        }
        _ => Err(format!("needs a total, and a weight for each of its {count} cells")),
    },
    meaning: |it| {
        let weights = it.cells.iter().zip(&it.value.numbers()[1..]);
        it.sum(weights.map(|(&cell, &weight)| Term { cell, weight }), it.number())
    },
    sentence: "Digits marked × count that many times toward the Σ of their dotted outline.",
    look: &[Part::dotted(BLUE), Part::corner("Σ{}"), Part::text(At::Feet, "×{each}", 0.2, BLUE)],
    ..FAMILY
};

pub static ARROW: Declaration = Declaration {
    name: "arrow",
    iss: Clause::named("Arrow"),
    takes: Takes::Only(1),
    sentence: "The digits along an arrow add up to the one in its circle.",
    ..PILL_ARROW
};

pub static PILL_ARROW: Declaration = Declaration {
    name: "pill arrow",
    iss: Clause::named("PillArrow"),
    fpuzzles: Key::drawn("arrow"),
    shape: Shape::Arrow,
    fewest_cells: 2,
    takes: Takes::Number { what: "pill length", example: "2", range: |_, _| 1..=3 },
    check: |pill, count, _| match pill.number() as usize {
        pill if pill < count => Ok(()),
        pill => Err(format!("has {count} cells, and needs at least {}", pill + 1)),
    },
    meaning: |it| {
        let (pill, shaft) = it.cells.split_at(it.digit().into());
        let places = pill.iter().rev().zip([-1, -10, -100]);
        let number = places.map(|(&cell, weight)| Term { cell, weight });
        let decimals = if it.size > 9 { &pill[1..] } else { &[] };
        all([it.sum(number.chain(Sum::terms(shaft, 1)), 0), it.each(decimals, |digit| digit <= 9)])
    },
    sentence: "The digits along an arrow add up to the number in its pill.",
    look: &[Part::Arrow],
    ..FAMILY
};

pub static DOUBLE_ARROW: Declaration = Declaration {
    name: "double arrow",
    iss: Clause::named("DoubleArrow"),
    fpuzzles: Key::undrawn("doublearrow"),
    fewest_cells: 3,
    meaning: |it| {
        let last = it.cells.len() - 1;
        it.equal_totals(&[&[it.cells[0], it.cells[last]], &it.cells[1..last]])
    },
    sentence: "The digits on a red line add up to the total of the two circles at its ends.",
    look: &[Part::line("#d1605a", 0.06), Part::circle(At::Ends, 0.78, "white", "#d1605a")],
    ..FAMILY
};

pub static REGION_SUM: Declaration = Declaration {
    name: "region-sum line",
    iss: Clause::named("RegionSumLine"),
    fpuzzles: Key::undrawn("regionsumline"),
    meaning: |it| {
        let together = |&a: &usize, &b: &usize| it.tables.region_of(a) == it.tables.region_of(b);
        it.equal_totals(&it.cells.chunk_by(together).collect::<Vec<&[usize]>>())
    },
    sentence: "A blue line has the same total in each box that it passes through.",
    look: &[Part::line("#8cc8f5", 0.22)],
    ..FAMILY
};

pub static ZIPPER: Declaration = Declaration {
    name: "zipper line",
    iss: Clause::named("Zipper"),
    fpuzzles: Key::undrawn("zipperline"),
    meaning: |it| {
        let pairs: Vec<[usize; 2]> = mirrored(it.cells).collect();
        let middle = it.cells[pairs.len()..it.cells.len() - pairs.len()].chunks(1);
        it.equal_totals(&pairs.iter().map(|pair| &pair[..]).chain(middle).collect::<Vec<_>>())
    },
    sentence: "On a lavender line, each two digits equally far from the middle have the same \
               total. A digit in the middle is that total.",
    look: &[Part::line("#b9b4f5", 0.2)],
    ..FAMILY
};

pub static EQUAL_SUM: Declaration = Declaration {
    name: "equal sum",
    iss: Clause::named("EqualSum").in_form(Form::Runs),
    shape: Shape::List,
    takes: Takes::Numbers { what: "number of cells in each part", example: "" },
    runs: |lengths, _| lengths.numbers().iter().map(|&length| length as usize).collect(),
    check: |lengths, count, _| {
        let (lengths, count) = (lengths.numbers(), count as i32);
        lengths.iter().try_for_each(|&length| within("a part of length", length, &(1..=count)))?;
        let fits = lengths.len() <= count as usize && lengths.iter().sum::<i32>() == count;
        fits.then_some(()).ok_or(format!("needs parts that have {count} cells in all"))
    },
    meaning: |it| it.equal_totals(&it.runs),
    sentence: "Dotted outlines marked Σ and the same letter have the same total.",
    look: &[Part::dotted(BLUE), Part::corner("Σ{tag}")],
    ..FAMILY
};

pub static SUM_LINE: Declaration = Declaration {
    name: "sum line",
    iss: Clause::named("SumLine"),
    takes: Takes::Number { what: "run total", example: "10", range: |_, _| 1..=30 },
    meaning: |it| cut_somewhere(it, vec![it.cells.to_vec()]),
    sentence: "An olive line can be cut into runs that each add up to its number.",
    look: &[Part::line("#c2c77a", 0.2), Part::top("{}", "#5c611a")],
    ..FAMILY
};

pub static SUM_LOOP: Declaration = Declaration {
    name: "sum loop",
    iss: Clause::named("SumLine").in_form(Form::Loop),
    meaning: |it| {
        let from = |first: usize| [&it.cells[first..], &it.cells[..first]].concat();
        // Among any cells that must make the total or more, one starts a run. Find the fewest.
        let starts = (0..it.cells.len()).map(|first| (enough_for_total(it, &from(first)), first));
        let (count, first) = starts.min().unwrap_or_default();
        cut_somewhere(it, (first..first + count).map(|at| from(at % it.cells.len())).collect())
    },
    sentence: "An olive loop can be cut into runs that each add up to its number.",
    look: &[Part::Loop { colour: "#c2c77a", width: 0.2 }, Part::top("{}", "#5c611a")],
    ..SUM_LINE
};

/// One of these lines, which are equally long, cuts into runs that each make the value.
///
/// Several may, so the machine tries them in turn, and takes the first.
fn cut_somewhere(it: &Site<'_>, lines: Vec<Vec<usize>>) -> Conditions {
    let (length, total) = (it.cells.len(), it.digit());
    // The cells read of this line, and its last run's total unless it has failed. `None` is success.
    let next = |state: &Option<(usize, Option<u8>)>, digit: u8| {
        let Some((read, run)) = *state else { return Some(None) };
        let run = run.map(|run| run + digit).filter(|&run| run <= total).map(|run| run % total);
        Some(match (read + 1 == length, run) {
            (true, Some(0)) => None,
            (true, _) => Some((0, Some(0))),
            (false, _) => Some((read + 1, run)),
        })
    };
    it.machine(&lines.concat(), Some((0, Some(0))), next, Option::is_none)
}

/// How many cells from the start of `line` are sure to make the value or more.
fn enough_for_total(it: &Site<'_>, line: &[usize]) -> usize {
    // Cells that all see one another make at least 1 + 2 + 3 + ...
    let (mut group, mut least) = (0, 0);
    for (at, &cell) in line.iter().enumerate() {
        let differs =
            |&other: &usize| other != cell && it.tables.shared_house(cell, other).is_some();
        group = if line[at - group..at].iter().all(differs) { group + 1 } else { 1 };
        least += group;
        if least >= usize::from(it.digit()) {
            return at + 1;
        }
    }
    line.len()
}
