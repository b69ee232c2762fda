//! Marks between two neighbours, and rules about the edges that have none.

use crate::variants::declaration::{BLANK, Clause, Declaration, Key, StandIn};
use crate::variants::look::{At, INK, Part};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Site};
use crate::variants::value::Takes;

const FAMILY: Declaration = Declaration { family: "Dots and signs", shape: Shape::Edge, ..BLANK };
const NEGATIVE: Declaration = Declaration { family: "Whole grid", shape: Shape::Grid, ..BLANK };

const A_DIFFERENCE: Takes =
    Takes::Number { what: "difference", example: "2", range: |_, top| 1..=top - 1 };
const A_RATIO: Takes = Takes::Number { what: "ratio", example: "3", range: |_, top| 2..=top };

/// It hides the grid's line behind a letter or a sign.
const PATCH: Part = Part::circle(At::Middle, 0.32, "white", "none");

pub static WHITE_DOT: Declaration = Declaration {
    name: "white dot",
    iss: Clause::named("WhiteDot"),
    takes: Takes::Only(1),
    sentence: "Digits joined by a white dot are consecutive.",
    look: &[Part::circle(At::Middle, 0.22, "white", INK)],
    ..DIFFERENCE
};

pub static DIFFERENCE: Declaration = Declaration {
    name: "numbered white dot",
    iss: Clause::own("Difference"),
    fpuzzles: Key::drawn("difference"),
    takes: A_DIFFERENCE,
    meaning: |it| it.steps(|a, b| a.abs_diff(b) == it.digit()),
    sentence: "Digits joined by a numbered white dot differ by that number.",
    look: &[Part::circle(At::Middle, 0.32, "white", INK), Part::text(At::Middle, "{}", 0.22, INK)],
    ..FAMILY
};

pub static BLACK_DOT: Declaration = Declaration {
    name: "black dot",
    iss: Clause::named("BlackDot"),
    takes: Takes::Only(2),
    sentence: "Of two digits joined by a black dot, one is double the other.",
    look: &[Part::circle(At::Middle, 0.22, INK, INK)],
    ..RATIO
};

pub static RATIO: Declaration = Declaration {
    name: "numbered black dot",
    iss: Clause::own("Ratio"),
    fpuzzles: Key::drawn("ratio"),
    takes: A_RATIO,
    meaning: |it| it.steps(|a, b| in_ratio(a, b, it.digit())),
    sentence: "Digits joined by a numbered black dot are in that ratio.",
    look: &[Part::circle(At::Middle, 0.32, INK, INK), Part::text(At::Middle, "{}", 0.22, "white")],
    ..FAMILY
};

pub static X: Declaration = Declaration {
    name: "X",
    iss: Clause::named("X"),
    fpuzzles: Key::with_prefix("xv", "X"),
    meaning: |it| it.steps(|a, b| a + b == 10),
    sentence: "Digits joined by an X add up to 10.",
    look: &[PATCH, Part::text(At::Middle, "X", 0.34, INK)],
    ..FAMILY
};

pub static V: Declaration = Declaration {
    name: "V",
    iss: Clause::named("V"),
    fpuzzles: Key::with_prefix("xv", "V"),
    meaning: |it| it.steps(|a, b| a + b == 5),
    sentence: "Digits joined by a V add up to 5.",
    look: &[PATCH, Part::text(At::Middle, "V", 0.34, INK)],
    ..FAMILY
};

pub static GREATER_THAN: Declaration = Declaration {
    name: "greater-than sign",
    iss: Clause::named("GreaterThan"),
    stand_in: Some(StandIn { name: "thermometer", is_reversed: true }),
    shape: Shape::DirectedEdge,
    meaning: |it| it.steps(|a, b| a > b),
    sentence: "A sign between two cells points to the smaller digit.",
    look: &[PATCH, Part::Sign],
    ..FAMILY
};

pub static NON_CONSECUTIVE: Declaration = Declaration {
    name: "non-consecutive rule",
    iss: Clause::named("AntiConsecutive"),
    meaning: |it| never_without(it, &[], |a, b| a.abs_diff(b) == 1),
    sentence: "Cells that share an edge never hold consecutive digits.",
    ..NEGATIVE
};

pub static STRICT_KROPKI: Declaration = Declaration {
    name: "negative kropki rule",
    iss: Clause::named("StrictKropki"),
    meaning: |it| never_without(it, &DOTS, |a, b| a.abs_diff(b) == 1 || in_ratio(a, b, 2)),
    sentence: "Neighbours with no dot are not consecutive, and neither is double the other.",
    ..NEGATIVE
};

pub static STRICT_XV: Declaration = Declaration {
    name: "negative XV rule",
    iss: Clause::named("StrictXV"),
    meaning: |it| never_without(it, &[&X, &V], |a, b| matches!(a + b, 5 | 10)),
    sentence: "Neighbours with no X or V add up to neither 10 nor 5.",
    ..NEGATIVE
};

pub static NEGATIVE_DIFFERENCE: Declaration = Declaration {
    name: "negative white-dot rule",
    iss: Clause::own("NegativeDifference"),
    takes: A_DIFFERENCE,
    meaning: |it| never_without(it, &DOTS, |a, b| a.abs_diff(b) == it.digit()),
    sentence: "Neighbours with no dot do not differ by {}.",
    ..NEGATIVE
};

pub static NEGATIVE_RATIO: Declaration = Declaration {
    name: "negative black-dot rule",
    iss: Clause::own("NegativeRatio"),
    takes: A_RATIO,
    meaning: |it| never_without(it, &DOTS, |a, b| in_ratio(a, b, it.digit())),
    sentence: "Neighbours with no dot are not in a ratio of {}.",
    ..NEGATIVE
};

static DOTS: [&Declaration; 4] = [&WHITE_DOT, &DIFFERENCE, &BLACK_DOT, &RATIO];

/// Neighbours are `related` only if they have one of these marks between them.
fn never_without(
    it: &Site<'_>,
    marks: &[&Declaration],
    related: impl Fn(u8, u8) -> bool,
) -> Conditions {
    let is_bare = |edge: &[usize; 2]| !marks.iter().any(|mark| it.has(mark.name, edge));
    it.pairs(it.edges().filter(is_bare), |a, b| !related(a, b))
}

fn in_ratio(a: u8, b: u8, ratio: u8) -> bool {
    a.min(b).checked_mul(ratio) == Some(a.max(b))
}
