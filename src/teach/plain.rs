//! A puzzle as a matrix that can be told in a player's words.
//!
//! Cells and houses are as the solver has them. Its rows for cages and lines are tuned for
//! speed and make no story, so here each condition of a constraint takes a plain form:
//!
//! | Condition | Becomes |
//! |---|---|
//! | Different digits | An option for each *set* of digits, which covers the digits that it leaves out |
//! | Two related cells | A secondary item for each digit of one, shared with its rivals in the other |
//! | A sum, or a machine | An option for each *way* to fill the cells: see `plain/ways.rs` |

mod draft;
mod ways;

use super::error::Error;
use super::subject::{ItemWords, Subject};
use crate::cover::Links;
use crate::sudoku::cell::{Mask, digits_in, mask_of};
use crate::sudoku::{Grid, Symbols};
use crate::variants::condition::{Condition, Set, Sum};
use crate::variants::totals;
use draft::{Draft, with_article};

/// A cage with more sets than this is traced as different digits and a sum.
const MAX_SETS: usize = 500;

/// The words of a puzzle, and its matrix.
pub(super) fn encode<'a>(
    grid: &'a Grid,
    symbols: &'a Symbols,
) -> Result<(Subject<'a>, Links), Error> {
    let mut draft = Draft::new(grid, symbols)?;
    let unseen = draft.candidates.clone();
    // A way takes in all that its digits cover, so ways come last.
    let mut to_fill: Vec<(usize, Condition)> = Vec::new();
    for (number, meaning) in grid.rules().meanings().iter().enumerate() {
        draft.constraint = number;
        // A player never pencils a 9 into a thermometer's bulb.
        let is_chain = meaning.0.iter().all(|one| matches!(one, Condition::Pair { .. }));
        let mut narrowed = unseen.clone();
        if is_chain && !draft.is_global() && meaning.narrow(&mut narrowed) {
            (0..unseen.len()).try_for_each(|at| draft.strike(at, unseen[at] & !narrowed[at]))?;
        }
        for condition in &meaning.0 {
            match condition {
                Condition::Digits { cell, digits } => draft.strike(*cell, !digits)?,
                Condition::Pair { cells, relation } => add_pair(&mut draft, *cells, relation)?,
                Condition::Different { cells, set } => {
                    let rest = add_different(&mut draft, cells, set)?;
                    to_fill.extend(rest.map(|sum| (number, Condition::Sum(sum))));
                }
                Condition::Sum(_) | Condition::Path { .. } => {
                    to_fill.push((number, condition.clone()));
                }
            }
        }
    }
    for (number, condition) in to_fill {
        draft.constraint = number;
        match condition {
            Condition::Sum(sum) => ways::add_sum(&mut draft, &sum)?,
            Condition::Path { cells, layers } => ways::add_path(&mut draft, &cells, &layers)?,
            _ => unreachable!("the others are done"),
        }
    }
    Ok(draft.finish())
}

/// A digit of the first cell shares an item with those of the second that it cannot meet.
fn add_pair(draft: &mut Draft<'_>, cells: [usize; 2], relation: &[Mask]) -> Result<(), Error> {
    let [first, second] = cells;
    let differ_anyway = draft.grid.rules().tables().peers(first).any(|peer| peer == second);
    for digit in digits_in(draft.candidates[first]) {
        let same = if differ_anyway { mask_of(digit) } else { 0 };
        let rivals = draft.candidates[second] & !relation[usize::from(digit) - 1] & !same;
        if rivals == 0 {
            continue;
        } else if draft.is_given(first) {
            draft.strike(second, rivals)?;
        } else if draft.is_given(second) {
            draft.strike(first, mask_of(digit))?;
        } else {
            let (own, other) = (draft.placement_name(first, digit), draft.grid.cell(second));
            let name = format!("{own} or its rivals in {other}, for {}", draft.constraint_name());
            let words = ItemWords { code: format!("{own}, {other}"), name, ..draft.about(&cells) };
            let item = draft.add_secondary(words);
            draft.attach(first, mask_of(digit), item);
            draft.attach(second, rivals, item);
        }
    }
    Ok(())
}

/// Each digit is an item, which is covered by a cell that has it or by a set that does not.
/// If the sets are too many the items are secondary, and the sum that is left is returned.
fn add_different(draft: &mut Draft<'_>, cells: &[usize], set: &Set) -> Result<Option<Sum>, Error> {
    let mut given = 0;
    for &cell in cells {
        if draft.is_given(cell) {
            let digit = draft.candidates[cell];
            given |= digit;
            let mut others = cells.iter().filter(|&&other| other != cell);
            others.try_for_each(|&other| draft.strike(other, digit))?;
        }
    }
    let (all, count, owner) = (draft.grid.all_digits(), cells.len(), draft.constraint_name());
    let sets: Option<Vec<Mask>> = match set {
        Set::Any => None,
        Set::Total(total) => totals::sets(all, count, *total..=*total, MAX_SETS),
        Set::Run => {
            let runs = (0..draft.grid.size()).map(|low| ((1u64 << count) - 1) << low);
            Some(runs.filter(|&run| run <= all.into()).map(|run| run as Mask).collect())
        }
        Set::OneOf(sets) => Some(sets.to_vec()),
    };
    let choice = sets.is_some().then(|| {
        draft.add_primary(ItemWords {
            code: "sets".into(),
            name: format!("the set of digits in {owner}"),
            need: format!("{owner} needs a set of digits"),
            way: "set",
            ..draft.about(cells)
        })
    });
    let mut digit_items = Vec::new();
    for digit in digits_in(all & !given) {
        let symbol = draft.symbols.text(digit);
        let words = ItemWords {
            code: format!("digit {symbol}"),
            name: format!("{symbol} in {owner}"),
            need: format!("{owner} needs {}", with_article(&symbol)),
            way: "place",
            optional_digit: Some(with_article(&symbol)),
            ..draft.about(cells)
        };
        let item =
            if choice.is_some() { draft.add_primary(words) } else { draft.add_secondary(words) };
        cells.iter().for_each(|&cell| draft.attach(cell, mask_of(digit), item));
        digit_items.push((digit, item));
    }
    for &set in sets.iter().flatten().filter(|&set| set & given == given) {
        let symbols: Vec<String> = digits_in(set).map(|digit| draft.symbols.text(digit)).collect();
        let left_out = digit_items.iter().filter(|(digit, _)| set & mask_of(*digit) == 0);
        let items = choice.into_iter().chain(left_out.map(|&(_, item)| item));
        let entries = items.map(|item| (item, None)).collect();
        draft.add_option(format!("{{{}}}", symbols.join(" ")), entries)?;
    }
    Ok(match (set, sets) {
        (Set::Total(total), None) => Some(Sum::new(Sum::terms(cells, 1), *total)),
        _ => None,
    })
}
