//! Clues that stand outside the grid.

use crate::sudoku::cell::{Mask, mask_of};
use crate::variants::condition::Sum;
use crate::variants::declaration::{BLANK, Clause, Declaration, Key};
use crate::variants::look::{At, INK, Part};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Site};
use crate::variants::totals::{self, triangle};
use crate::variants::value::Takes;
use smallvec::SmallVec;

const FAMILY: Declaration =
    Declaration { family: "Outside clues", shape: Shape::Sightline, ..BLANK };

const NUMBER: Part = Part::text(At::Outside, "{}", 0.34, INK);
const FRAMED_NUMBER: Part = Part::text(At::Outside, "{}", 0.27, INK);

pub static SANDWICH: Declaration = Declaration {
    name: "sandwich",
    iss: Clause::named("Sandwich"),
    fpuzzles: Key::drawn("sandwichsum"),
    shape: Shape::Lane,
    takes: Takes::Number { what: "total", example: "", range: |_, top| 0..=triangle(top - 1) - 1 },
    // A filling holds neither the 1 nor the top digit, and nor does what is left out.
    check: |value, _, size| match value.number() {
        total if total == 1 || total == triangle(size as i32 - 1) - 2 => {
            Err(format!("cannot have a total of {total}"))
        }
        _ => Ok(()),
    },
    meaning: sandwich,
    sentence: "A number beside a row or column is the total between its lowest and highest digits.",
    look: &[NUMBER],
    ..FAMILY
};

/// Of digits that are known to differ, those between the lowest and the highest make the value.
pub(super) fn sandwich(it: &Site<'_>) -> Conditions {
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    enum Bite {
        Before,
        Inside { total: i32, cells: i32 },
        After,
    }
    let bite = |[low, high]: [u8; 2], bite: Bite, digit: u8| {
        let is_crust = digit == low || digit == high;
        match (bite, is_crust) {
            _ if digit < low || high < digit => None,
            (Bite::Before, true) => Some(Bite::Inside { total: 0, cells: 0 }),
            (Bite::Inside { total, cells }, false) => {
                let (total, cells) = (total + i32::from(digit), cells + 1);
                // The digits differ, which bounds what a few of them can make.
                let least = cells * i32::from(low) + triangle(cells);
                let most = cells * i32::from(high) - triangle(cells);
                let is_possible = (least..=most.min(it.number())).contains(&total);
                is_possible.then_some(Bite::Inside { total, cells })
            }
            (Bite::Inside { total, .. }, true) => (total == it.number()).then_some(Bite::After),
            (Bite::After, true) => None,
            (outside, false) => Some(outside),
        }
    };
    // The first move guesses the two crusts.
    let (top, spread) = (it.top(), it.cells.len() as u8 - 1);
    let crusts = (1..=top).flat_map(|low| (low + spread..=top).map(move |high| [low, high]));
    let guesses: Vec<([u8; 2], Bite)> = crusts.map(|crusts| (crusts, Bite::Before)).collect();
    let next = |state: &Option<([u8; 2], Bite)>, digit: u8| {
        let states = if state.is_some() { state.as_slice() } else { &guesses };
        let after = |&(crusts, before)| Some(Some((crusts, bite(crusts, before, digit)?)));
        states.iter().filter_map(after).collect::<SmallVec<[_; 1]>>()
    };
    it.machine(it.cells, None, next, |state| matches!(state, Some((_, Bite::After))))
}

pub static LITTLE_KILLER: Declaration = Declaration {
    name: "little killer",
    iss: Clause::named("LittleKiller"),
    fpuzzles: Key::drawn("littlekillersum"),
    shape: Shape::Diagonal,
    takes: Takes::Number { what: "total", example: "", range: |count, top| count..=count * top },
    meaning: |it| it.sum(Sum::terms(it.cells, 1), it.number()),
    sentence: "A number with an arrow is the total of the diagonal that it points along.",
    look: &[Part::Pointer, Part::text(At::Outside, "{}", 0.3, INK)],
    ..FAMILY
};

pub static X_SUM: Declaration = Declaration {
    name: "X-sum",
    iss: Clause::named("XSum"),
    fpuzzles: Key::undrawn("xsum"),
    takes: Takes::Number { what: "total", example: "", range: |_, top| 1..=triangle(top) },
    meaning: |it| {
        // The state is the cells still to add, the total still to make, and the digits left for
        // them. Only a small grid can afford to remember which those are.
        let next = |state: &Option<(u8, i32, Mask)>, digit: u8| {
            let (count, total, left) = state.unwrap_or((digit, it.number(), (1 << it.size) - 1));
            if count == 0 {
                return Some(*state);
            }
            let (count, total) = (count - 1, total - i32::from(digit));
            let rest = if it.size <= 9 { left & !mask_of(digit) } else { left };
            let fits =
                left & mask_of(digit) != 0 && totals::reach(rest, count.into()).contains(&total);
            fits.then_some(Some((count, total, if count == 0 { 0 } else { rest })))
        };
        it.machine(it.cells, None, next, |_| true)
    },
    sentence: "A number in a circle outside the grid is the total of the first X digits from \
               there, where X is the first digit.",
    look: &[Part::circle(At::Outside, 0.44, "white", INK), FRAMED_NUMBER],
    ..FAMILY
};

pub static SKYSCRAPER: Declaration = Declaration {
    name: "skyscraper clue",
    iss: Clause::named("Skyscraper"),
    fpuzzles: Key::undrawn("skyscraper"),
    takes: Takes::Number { what: "count", example: "", range: |_, top| 1..=top },
    meaning: |it| {
        // The digits of a row differ, so the highest so far is at least their number.
        let next = |&(read, highest, seen): &(u8, u8, u8), digit: u8| {
            let after = (read + 1, highest.max(digit), seen + u8::from(digit > highest));
            (digit != highest && after.0 <= after.1 && after.2 <= it.digit()).then_some(after)
        };
        it.machine(it.cells, (0, 0, 0), next, |&(.., seen)| seen == it.digit())
    },
    sentence: "A number in a square outside the grid counts the digits from there that are \
               higher than all before them.",
    look: &[Part::square(At::Outside, 0.4, "white", INK), FRAMED_NUMBER],
    ..FAMILY
};

pub static HIDDEN_SKYSCRAPER: Declaration = Declaration {
    name: "hidden skyscraper",
    iss: Clause::named("HiddenSkyscraper"),
    takes: Takes::Number { what: "height", example: "", range: |_, top| 1..=top - 1 },
    meaning: |it| {
        // The state is the last of the rising digits, until one is hidden.
        let next = |state: &Option<u8>, digit: u8| match *state {
            Some(last) if digit > last => (digit != it.digit()).then_some(Some(digit)),
            Some(last) => (digit < last && digit == it.digit()).then_some(None),
            None => Some(None),
        };
        it.machine(it.cells, Some(0), next, Option::is_none)
    },
    sentence: "A number in a diamond outside the grid is the first digit from there that is \
               lower than one before it.",
    look: &[Part::diamond(At::Outside, 0.5, "white", INK), FRAMED_NUMBER],
    ..FAMILY
};

pub static NUMBERED_ROOM: Declaration = Declaration {
    name: "numbered room",
    iss: Clause::named("NumberedRoom"),
    takes: Takes::Number { what: "digit", example: "", range: |_, top| 1..=top },
    meaning: |it| it.points_to(it.cells[0], it.cells, it.digit()),
    sentence: "A digit in brackets outside the grid is in the Xth cell from there, where X is \
               the first digit.",
    look: &[Part::text(At::Outside, "[{}]", 0.3, INK)],
    ..FAMILY
};
