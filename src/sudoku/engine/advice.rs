//! Two things about a grid that the learner would take very long to find out.

use crate::cover::{Advice, Precedence};
use crate::sudoku::encode::option;
use crate::sudoku::grid::{Grid, Mask, digits_in, mask_of};
use crate::sudoku::rules::{Rules, Variant};

/// For the matrix that is encoded from these two.
pub(crate) fn advice(puzzle: &Grid, candidates: &[Mask]) -> Advice {
    let mut advice = Advice::default();
    for house in implied_houses(puzzle.rules()) {
        for digit in digits_in(puzzle.all_digits()) {
            let options = house.iter().map(|&cell| option(cell, digit));
            match house.iter().filter(|&&cell| puzzle.digits[cell] == digit).count() {
                0 => advice.implied_items.push(options.collect()),
                1 => advice.struck.extend(options),
                _ => advice.implied_items.push(Vec::new()),
            }
        }
    }
    advice.ordering = ordering(puzzle, candidates, alike_digits(puzzle, candidates));
    advice
}

/// The rows that a row of windows lies in hold each digit once for each window and
/// once more, so their cells between the windows are a house too. The same goes for
/// columns, and then for the cells that are left over: five more houses at 9x9.
fn implied_houses(rules: &Rules) -> Vec<Vec<usize>> {
    let windoku =
        rules.box_shape().filter(|_| rules.variants().any(|variant| variant == Variant::Windoku));
    let Some((side, _)) = windoku else { return Vec::new() };
    let (size, between) = (rules.size(), side - 1);
    let lane =
        |line: usize| if line.is_multiple_of(side + 1) { between } else { line / (side + 1) };
    let mut houses = vec![Vec::new(); size];
    for cell in 0..size * size {
        let (down, across) = (lane(cell / size), lane(cell % size));
        if down == between || across == between {
            houses[down * side + across].push(cell);
        }
    }
    houses.retain(|house| !house.is_empty());
    houses
}

/// The largest set of digits that can trade places in any solution, as those
/// that no given mentions can.
pub(crate) fn alike_digits(puzzle: &Grid, candidates: &[Mask]) -> Mask {
    // Houses and pairs treat all digits alike, but cages and lines do not.
    if !puzzle.rules().constraints().is_empty() {
        return 0;
    }
    let like = |digit: u8| {
        let side = |mask: Mask| if mask & mask_of(digit) != 0 { mask } else { !mask };
        candidates.iter().fold(puzzle.all_digits(), |alike, &mask| alike & side(mask))
    };
    digits_in(puzzle.all_digits()).map(like).max_by_key(|alike| alike.count_ones()).unwrap_or(0)
}

/// If there is a solution, then there is one with the `alike` digits in rising
/// order along a house. Insisting on that saves refuting each of their orders.
fn ordering(puzzle: &Grid, candidates: &[Mask], alike: Mask) -> Vec<Precedence> {
    let places = puzzle.rules().tables().houses.iter().map(|house| {
        house.cells.iter().copied().filter(|&cell| candidates[cell] & alike != 0).collect()
    });
    let places: Vec<usize> = places.min_by_key(Vec::len).unwrap_or_default();
    let mut ordering = Vec::new();
    for (lower, digit) in digits_in(alike).zip(digits_in(alike).skip(1)) {
        for (at, &cell) in places.iter().enumerate() {
            let after = places[..at].iter().map(|&earlier| option(earlier, lower)).collect();
            ordering.push(Precedence { option: option(cell, digit), after });
        }
    }
    ordering
}

/// Another solution, made by trading the first two of the `alike` digits.
pub(super) fn twin(solution: &Grid, alike: Mask) -> Option<Grid> {
    let mut digits = digits_in(alike);
    let (one, other) = (digits.next()?, digits.next()?);
    let mut twin = solution.clone();
    for digit in twin.digits.iter_mut().filter(|digit| [one, other].contains(digit)) {
        *digit = one + other - *digit;
    }
    Some(twin)
}
