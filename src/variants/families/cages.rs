//! Cells that hold different digits.

use super::outside::sandwich;
use crate::sudoku::cell::{Mask, digits_in};
use crate::variants::condition::Set;
use crate::variants::declaration::{BLANK, Clause, Declaration, Key};
use crate::variants::look::{INK, Part};
use crate::variants::shape::Shape;
use crate::variants::site::all;
use crate::variants::totals::{total_of, triangle};
use crate::variants::value::Takes;

const FAMILY: Declaration = Declaration { family: "Cages", digits_differ: true, ..BLANK };

pub static CAGE: Declaration = Declaration {
    name: "cage",
    iss: Clause::named("Cage"),
    fpuzzles: Key::drawn("killercage"),
    takes: Takes::OptionalNumber {
        what: "total",
        range: |count, top| triangle(count)..=triangle(top) - triangle(top - count),
    },
    meaning: |it| it.different(if it.number() == 0 { Set::Any } else { Set::Total(it.number()) }),
    sentence: "The digits in a dashed cage differ, and add up to its total if it has one.",
    look: &[Part::dashed(INK), Part::corner("{}")],
    ..FAMILY
};

pub static REGION: Declaration = Declaration {
    name: "extra region",
    iss: Clause::named("AllDifferent"),
    fpuzzles: Key::drawn("extraregion"),
    meaning: |it| it.different(Set::Any),
    sentence: "The digits in a tinted region differ.",
    look: &[Part::Tint],
    ..FAMILY
};

pub static RELLIK: Declaration = Declaration {
    name: "rellik cage",
    iss: Clause::named("RellikCage"),
    takes: Takes::Number { what: "forbidden total", example: "", range: |_, _| 1..=127 },
    meaning: |it| {
        // Bit t says that some of the digits total t.
        let totals =
            |set: Mask| digits_in(set).fold(1u128, |totals, digit| totals | totals << digit);
        it.sets(|set| totals(set) >> it.number() & 1 == 0)
    },
    sentence: "The digits in a red cage differ, and no choice of them adds up to its number.",
    look: &[Part::dashed("#c0392b"), Part::corner("≠{}")],
    ..FAMILY
};

pub static EQUALITY: Declaration = Declaration {
    name: "equality cage",
    iss: Clause::named("EqualityCage"),
    meaning: |it| {
        let odd = it.digits_where(|digit| digit % 2 == 1);
        let low = it.digits_where(|digit| 2 * digit <= it.top());
        let high = it.digits_where(|digit| 2 * digit > it.top() + 1);
        let is_half = |set: Mask, part: Mask| 2 * (set & part).count_ones() == set.count_ones();
        it.sets(|set| [odd, low, high].into_iter().all(|part| is_half(set, part)))
    },
    sentence: "The digits in a cage marked = differ. Half are odd; half are above the middle \
               digit, and half below it.",
    look: &[Part::dashed(INK), Part::corner("=")],
    ..FAMILY
};

pub static DIGITAL_ROOT: Declaration = Declaration {
    name: "digital-root cage",
    iss: Clause::own("DigitalRoot"),
    fpuzzles: Key::with_prefix("cage", "DR"),
    takes: Takes::Number { what: "digital root", example: "", range: |_, _| 1..=9 },
    meaning: |it| it.sets(|set| total_of(set) % 9 == it.number() % 9),
    sentence: "The digits in a cage marked DR differ, and their total has that digital root.",
    look: &[Part::dashed(INK), Part::corner("DR{}")],
    ..FAMILY
};

pub static LUNCHBOX: Declaration = Declaration {
    name: "lunchbox",
    iss: Clause::named("Lunchbox"),
    shape: Shape::List,
    fewest_cells: 2,
    takes: Takes::Number { what: "total", example: "", range: |_, top| 0..=triangle(top - 1) - 1 },
    meaning: |it| all([it.different(Set::Any), sandwich(it)]),
    sentence: "The digits in a brown cage differ. Along its line, those between the lowest and \
               the highest add up to its number.",
    look: &[Part::line("#e3cfb4", 0.1), Part::dashed("#8a5a1e"), Part::corner("{}")],
    ..FAMILY
};
