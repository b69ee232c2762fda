//! Wings: patterns built on cells that have two candidates.

use super::board::Board;
use super::deduction::{Deduction, Reason};
use super::incidence::{Choice, ItemId, cell_of, digit_of};
use super::patterns::{cells_of, tight_sets};
use super::strong_link::StrongLink;
use super::{Rating, Technique, chains};

/// The links of the cells with two candidates that `cause` sets off.
fn cells_set_off(board: &Board<'_>, cause: Choice) -> impl Iterator<Item = StrongLink> {
    let others = board.rivals(cause).filter(move |&off| cell_of(off) != cell_of(cause));
    others.flat_map(|off| {
        board.plain_links(cell_of(off) as ItemId).filter(move |link| link.off[0] == off)
    })
}

/// A cell with `candidates` options: two set off other cells that then hold the
/// same digit, and the third, if any, is that digit itself.
pub(super) fn pivot_wing(
    board: &Board<'_>,
    candidates: usize,
    technique: Technique,
    rating: Rating,
) -> Option<Deduction> {
    let cause = |wing: &StrongLink| digit_of(wing.off[0]);
    board.incidence.cells().filter(|&cell| board.count(cell) == candidates).find_map(|pivot| {
        let choices: Vec<Choice> = board.options_of(pivot).collect();
        let arms: Vec<StrongLink> =
            choices.iter().flat_map(|&choice| cells_set_off(board, choice)).collect();
        let pairs = arms.iter().flat_map(|one| arms.iter().map(move |other| [one, other]));
        pairs.filter(|[one, other]| cause(one) < cause(other)).find_map(|wings| {
            let armed = |choice: &Choice| wings.iter().any(|wing| cause(wing) == digit_of(*choice));
            let unarmed = choices.iter().copied().filter(|choice| !armed(choice));
            let ends: Vec<Choice> = wings.iter().map(|wing| wing.on[0]).chain(unarmed).collect();
            if ends.iter().any(|&end| digit_of(end) != digit_of(ends[0])) {
                return None;
            }
            let reason =
                Reason::Wing { pivot, choices: choices.clone(), wings: wings.map(Clone::clone) };
            Deduction::removing(board.common_rivals(&ends), technique, rating, reason)
        })
    })
}

/// A digit has two places in a house, and each sets off a cell that then holds
/// the same other digit. It is a chain of three links.
pub(super) fn w_wing(board: &Board<'_>, rating: Rating) -> Option<Deduction> {
    let houses = board.open_items().filter(|&item| board.incidence.house_of(item).is_some());
    houses.filter_map(|item| board.plain_links(item).next()).find_map(|middle| {
        cells_set_off(board, middle.off[0]).find_map(|first| {
            let matches = |last: &StrongLink| {
                last.item != first.item && digit_of(last.on[0]) == digit_of(first.on[0])
            };
            cells_set_off(board, middle.on[0]).filter(matches).find_map(|last| {
                let first = StrongLink { off: first.on.clone(), on: first.off.clone(), ..first };
                chains::conclude(board, Technique::WWing, rating, vec![first, middle.clone(), last])
            })
        })
    })
}

/// `size` cells of a house have only one digit to spare, and a cell with two of
/// their digits sees all their places for one. If it takes that one, they need
/// all the rest. So the other digit is in that cell, or among them.
pub(super) fn large_wing(
    board: &Board<'_>,
    size: usize,
    technique: Technique,
    rating: Rating,
) -> Option<Deduction> {
    board.incidence.tables.houses.iter().enumerate().find_map(|(house, members)| {
        tight_sets(board, &cells_of(members), size, size + 1, |cells, _| {
            let choices: Vec<Choice> =
                cells.iter().flat_map(|&cell| board.options_of(cell)).collect();
            let places = |digit: u8| choices.iter().copied().filter(move |&c| digit_of(c) == digit);
            let sees_all = |link: &StrongLink| {
                let taken = link.on[0];
                !cells.contains(&link.item)
                    && places(digit_of(taken)).all(|place| board.incidence.clash(place, taken))
            };
            let rivals = choices.iter().flat_map(|&choice| cells_set_off(board, choice));
            let links = rivals.map(|link| StrongLink { off: link.on, on: link.off, ..link });
            links.filter(sees_all).find_map(|link| {
                let mut ends: Vec<Choice> = places(digit_of(link.off[0])).collect();
                if ends.is_empty() {
                    return None;
                }
                ends.push(link.off[0]);
                let remove = board.common_rivals(&ends);
                let reason = Reason::LargeWing { link, house, choices: choices.clone() };
                Deduction::removing(remove, technique, rating, reason)
            })
        })
    })
}
