//! Lines whose digits are compared with one another.

use crate::variants::condition::Set;
use crate::variants::declaration::{BLANK, Clause, Declaration, Key, Known};
use crate::variants::look::{At, GREY, Part};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Site};
use crate::variants::value::Takes;

const FAMILY: Declaration = Declaration { family: "Lines", shape: Shape::Line, ..BLANK };

pub static THERMOMETER: Declaration = Declaration {
    name: "thermometer",
    iss: Clause::named("Thermo"),
    fpuzzles: Key::drawn("thermometer"),
    digits_differ: true,
    meaning: |it| it.steps(|a, b| a < b),
    sentence: "Digits rise along a thermometer from its bulb.",
    look: &[Part::line(GREY, 0.3), Part::circle(At::First, 0.76, GREY, "none")],
    ..FAMILY
};

pub static SLOW_THERMOMETER: Declaration = Declaration {
    name: "slow thermometer",
    iss: Clause::own("SlowThermo"),
    fpuzzles: Key::undrawn("slowthermometer"),
    meaning: |it| it.steps(|a, b| a <= b),
    sentence: "Digits never fall along a hollow thermometer from its bulb.",
    look: &[
        Part::line(GREY, 0.34),
        Part::circle(At::First, 0.78, GREY, "none"),
        Part::line("white", 0.16),
        Part::circle(At::First, 0.6, "white", "none"),
    ],
    ..FAMILY
};

pub static WHISPER: Declaration = Declaration {
    name: "whisper line",
    iss: Clause::named("Whisper"),
    fpuzzles: Key::undrawn("whispers"),
    takes: Takes::Number { what: "difference", example: "", range: |_, top| 0..=top - 1 },
    usual: Some(|size| size.div_ceil(2) as i32),
    meaning: |it| it.steps(|a, b| a.abs_diff(b) >= it.digit()),
    sentence: "Neighbours on a green line differ by at least {}.",
    look: &[Part::line("#7fd98c", 0.22), Part::top("≥{}", "#1d7a2e")],
    ..FAMILY
};

pub static RENBAN: Declaration = Declaration {
    name: "renban line",
    iss: Clause::named("Renban"),
    fpuzzles: Key::undrawn("renban"),
    digits_differ: true,
    meaning: |it| it.different(Set::Run),
    sentence: "The digits on a purple line are consecutive, in any order.",
    look: &[Part::line("#e0a8ec", 0.3)],
    ..FAMILY
};

pub static NABNER: Declaration = Declaration {
    name: "nabner line",
    iss: Clause::own("Nabner"),
    fpuzzles: Key::undrawn("nabner"),
    digits_differ: true,
    // Where the sets are too many to list, pairs say the same.
    meaning: |it| {
        it.sets(|set| set & set << 1 == 0).or_else(|_| it.nearby(it.size, |a, b| a.abs_diff(b) > 1))
    },
    sentence: "No two digits anywhere on a yellow line are equal or consecutive.",
    look: &[Part::line("#f2dc5d", 0.26)],
    ..FAMILY
};

pub static PALINDROME: Declaration = Declaration {
    name: "palindrome",
    iss: Clause::named("Palindrome"),
    fpuzzles: Key::drawn("palindrome"),
    meaning: |it| it.pairs(mirrored(it.cells), |a, b| a == b),
    sentence: "A thin grey line reads the same from both ends.",
    look: &[Part::line("#bdbdbd", 0.16)],
    ..FAMILY
};

/// The pairs of cells that are equally far from the two ends.
pub(super) fn mirrored(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&a, &b)| [a, b])
}

pub static BETWEEN: Declaration = Declaration {
    name: "between line",
    iss: Clause::named("Between"),
    fpuzzles: Key::drawn("betweenline"),
    meaning: |it| match it.cells.len() {
        ..=2 => Ok(Vec::new()),
        _ => by_ends(it, 0, |low, high, digit| low < digit && digit < high),
    },
    sentence: "The digits on a line between two circles lie strictly between theirs.",
    look: &[Part::line("#999", 0.06), Part::circle(At::Ends, 0.78, "white", "#777")],
    ..FAMILY
};

pub static LOCKOUT: Declaration = Declaration {
    name: "lockout line",
    iss: Clause::named("Lockout"),
    fewest_cells: 2,
    takes: Takes::Number { what: "difference", example: "4", range: |_, top| 0..=top - 1 },
    meaning: |it| by_ends(it, it.digit(), |low, high, digit| digit < low || high < digit),
    sentence: "Two diamonds on a line differ by at least {}, and the digits on the line are \
               above both or below both.",
    look: &[Part::line("#8fa4e8", 0.08), Part::diamond(At::Ends, 0.94, "white", "#5670c8")],
    ..FAMILY
};

/// The two ends are at least `gap` apart, and each inner digit `fits` the lower and the higher.
fn by_ends(it: &Site<'_>, gap: u8, fits: fn(u8, u8, u8) -> bool) -> Conditions {
    let next = |ends: &[Option<u8>; 2], digit: u8| match *ends {
        [None, _] => Some([Some(digit), None]),
        [Some(end), None] => {
            (end.abs_diff(digit) >= gap).then_some([Some(end.min(digit)), Some(end.max(digit))])
        }
        [Some(low), Some(high)] => fits(low, high, digit).then_some(*ends),
    };
    let mut ends_first = it.cells.to_vec();
    ends_first[1..].rotate_right(1);
    it.machine(&ends_first, [None, None], next, |_| true)
}

pub static ENTROPIC: Declaration = Declaration {
    name: "entropic line",
    iss: Clause { known: Known::At9x9, ..Clause::named("Entropic") },
    fpuzzles: Key::undrawn("entropicline"),
    meaning: |it| take_turns(it, 3, |digit| third(digit, it.top())),
    sentence: "Any three cells in a run on a peach line hold a low, a middle and a high digit.",
    look: &[Part::line("#ffc4a8", 0.26)],
    ..FAMILY
};

/// 0 for a low digit, 1 for a middle one and 2 for a high one. There are as many low as high.
pub(super) fn third(digit: u8, top: u8) -> u8 {
    let outer = (top + 1) / 3;
    u8::from(digit > outer) + u8::from(digit > top - outer)
}

pub static MODULAR_3: Declaration = Declaration {
    name: "modular line",
    fpuzzles: Key::undrawn("modularline"),
    takes: Takes::Only(3),
    look: &[Part::line("#6fd3cf", 0.22)],
    ..MODULAR
};

pub static MODULAR: Declaration = Declaration {
    name: "numbered modular line",
    iss: Clause::named("Modular"),
    takes: Takes::Number { what: "modulus", example: "2", range: |_, _| 1..=25 },
    meaning: |it| take_turns(it, it.digit().into(), |digit| digit % it.digit()),
    sentence: "Any {} cells in a run on a teal line leave different remainders when divided by {}.",
    look: &[Part::line("#6fd3cf", 0.22), Part::top("mod {}", "#0b6b67")],
    ..FAMILY
};

/// Any `count` cells in a run have digits of different classes.
fn take_turns(it: &Site<'_>, count: usize, class: impl Fn(u8) -> u8) -> Conditions {
    // A machine sees more than pairs do, but needs a state for each order of the classes.
    if count > 4 {
        return it.nearby(count - 1, |a, b| class(a) != class(b));
    }
    // The state is the classes of the last few digits, the latest first.
    let next = |recent: &[Option<u8>; 3], digit: u8| {
        let mut after = [Some(class(digit)), recent[0], recent[1]];
        after[count - 1..].fill(None);
        (!recent.contains(&Some(class(digit)))).then_some(after)
    };
    it.machine(it.cells, [None; 3], next, |_| true)
}

pub static VALUE_INDEXING: Declaration = Declaration {
    name: "value-indexing line",
    iss: Clause::named("ValueIndexing"),
    fewest_cells: 3,
    meaning: |it| {
        // It reads the second cell, counts down to the cell that this names, and then
        // carries that one's digit to the first cell, which it reads last.
        let next = |&(read, place, found): &(usize, usize, u8), digit: u8| match read {
            0 => Some((1, digit.into(), 0)),
            _ if read + 1 == it.cells.len() => (digit == found).then_some((0, 0, 0)),
            _ if read == place => Some((read + 1, 0, digit)),
            _ => Some((read + 1, place, found)),
        };
        it.machine(&[&it.cells[1..], &it.cells[..1]].concat(), (0, 0, 0), next, |_| true)
    },
    sentence: "The digit on the spot of a thin violet line comes again on it. The next cell says \
               how many cells beyond itself.",
    look: &[Part::line("#a58be0", 0.06), Part::circle(At::First, 0.6, "#d9cdf5", "none")],
    ..FAMILY
};
