//! The local rules of a puzzle.

use super::rule::{LocalRule, Origin};
use super::sums::combinations;
use crate::explain::sight::Sight;
use crate::sudoku::{Constraint, Grid};
use crate::variants::condition::{Condition, Set};
use std::rc::Rc;

/// How many answers all the rules of a puzzle may remember between them.
const MOST_ANSWERS: usize = 1 << 18;

/// Several conditions make one rule only if they have at most this many cells.
const MOST_JOINED_CELLS: usize = 12;

/// Those of the constraints, and the sums that follow from them. The shortest come first.
pub(in crate::explain) fn local_rules<'a>(
    puzzle: &'a Grid,
    sight: &Rc<Sight>,
) -> Vec<LocalRule<'a>> {
    let mut rules: Vec<LocalRule<'_>> = Vec::new();
    for (constraint, meaning) in puzzle.rules().constraints().iter().zip(puzzle.rules().meanings())
    {
        match &meaning.0[..] {
            // It is a house.
            [Condition::Different { cells, set: Set::Any }] if cells.len() == puzzle.size() => {}
            conditions if constraint.is_global() => {
                let rule = |one| LocalRule::new(one, Origin::Global(constraint), puzzle, sight);
                rules.extend(conditions.chunks(1).map(rule));
            }
            conditions => rules.extend(stretches(conditions, constraint, puzzle, sight)),
        }
    }
    for combination in combinations(puzzle.rules(), sight) {
        let condition = Condition::Sum(combination.sum.clone());
        rules.push(LocalRule::new(&[condition], Origin::Combined(combination), puzzle, sight));
    }
    rules.retain(|rule| rule.cells.iter().any(|&cell| puzzle.digits()[cell] == 0));
    rules.sort_by_key(|rule| rule.cells.len());
    let share = MOST_ANSWERS / rules.len().max(1);
    rules.iter_mut().for_each(|rule| rule.most_answers = share);
    rules
}

/// One rule for all of a constraint's conditions or, if that has too many ways, for each half.
fn stretches<'a>(
    conditions: &[Condition],
    constraint: &'a Constraint,
    puzzle: &'a Grid,
    sight: &Rc<Sight>,
) -> Vec<LocalRule<'a>> {
    let whole = LocalRule::new(conditions, Origin::Constraint(constraint), puzzle, sight);
    if conditions.len() < 2 || whole.cells.len() <= MOST_JOINED_CELLS && whole.knows_every_way() {
        return vec![whole];
    }
    // The halves of a line share a step, so that any three cells in a row lie in one of them.
    let middle = conditions.len() / 2;
    let halves = [&conditions[..middle + usize::from(conditions.len() > 2)], &conditions[middle..]];
    halves.into_iter().flat_map(|half| stretches(half, constraint, puzzle, sight)).collect()
}
