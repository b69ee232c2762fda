//! Wings: patterns built on cells that have two candidates.

use super::chains;
use super::deduction::{Deduction, Reason};
use super::incidence::{ItemId, OptionId, cell_of, digit_of};
use super::patterns::tight_sets;
use super::position::Position;
use super::rating::Rating;
use super::strong_link::StrongLink;
use super::technique::Technique;
use crate::sudoku::numbering;

/// The links of the cells with two candidates that `cause` sets off.
fn cells_set_off(position: &Position<'_>, cause: OptionId) -> impl Iterator<Item = StrongLink> {
    let others = position.rivals(cause).filter(move |&off| {
        cell_of(off) != cell_of(cause) && position.has_two(cell_of(off) as ItemId)
    });
    others.flat_map(|off| {
        position.plain_links(cell_of(off) as ItemId).filter(move |link| link.off[0] == off)
    })
}

/// A cell with `candidates` options: two set off other cells that then hold the
/// same digit, and the third, if any, is that digit itself.
pub(super) fn pivot_wing(
    position: &Position<'_>,
    candidates: usize,
    technique: Technique,
    rating: Rating,
) -> Option<Deduction> {
    let cause = |wing: &StrongLink| digit_of(wing.off[0]);
    position.incidence.cells().filter(|&cell| position.count(cell) == candidates).find_map(
        |pivot| {
            let options: Vec<OptionId> = position.options_of(pivot).collect();
            let arms: Vec<StrongLink> =
                options.iter().flat_map(|&option| cells_set_off(position, option)).collect();
            let pairs = arms.iter().flat_map(|one| arms.iter().map(move |other| [one, other]));
            pairs.filter(|[one, other]| cause(one) < cause(other)).find_map(|wings| {
                let armed =
                    |option: &OptionId| wings.iter().any(|wing| cause(wing) == digit_of(*option));
                let unarmed = options.iter().copied().filter(|option| !armed(option));
                let ends: Vec<OptionId> =
                    wings.iter().map(|wing| wing.on[0]).chain(unarmed).collect();
                if ends.iter().any(|&end| digit_of(end) != digit_of(ends[0])) {
                    return None;
                }
                let reason = Reason::Wing {
                    pivot,
                    options: options.clone(),
                    wings: wings.map(Clone::clone),
                };
                Deduction::removing(position.common_rivals(&ends), technique, rating, reason)
            })
        },
    )
}

/// A digit has two places in a house, and each sets off a cell that then holds
/// the same other digit. It is a chain of three links.
pub(super) fn w_wing(position: &Position<'_>, rating: Rating) -> Option<Deduction> {
    let houses = position.open_items().filter(|&item| position.incidence.house_of(item).is_some());
    houses.filter_map(|item| position.plain_links(item).next()).find_map(|middle| {
        cells_set_off(position, middle.off[0]).find_map(|first| {
            let matches = |last: &StrongLink| {
                last.item != first.item && digit_of(last.on[0]) == digit_of(first.on[0])
            };
            cells_set_off(position, middle.on[0]).filter(matches).find_map(|last| {
                let first = StrongLink { off: first.on.clone(), on: first.off.clone(), ..first };
                chains::conclude(
                    position,
                    Technique::WWing,
                    rating,
                    vec![first, middle.clone(), last],
                )
            })
        })
    })
}

/// `size` cells of a house have only one digit to spare, and a cell with two of
/// their digits sees all their places for one. If it takes that one, they need
/// all the rest. So the other digit is in that cell, or among them.
pub(super) fn large_wing(
    position: &Position<'_>,
    size: usize,
    technique: Technique,
    rating: Rating,
) -> Option<Deduction> {
    let incidence = position.incidence;
    let two_way: Vec<ItemId> = incidence.cells().filter(|&cell| position.has_two(cell)).collect();
    incidence.house_sides.iter().enumerate().find_map(|(house, [members, _])| {
        tight_sets(position, members, size, size + 1, |cells, digits| {
            let places = |model: OptionId| {
                let options = cells
                    .iter()
                    .map(move |&cell| numbering::option(cell as usize, digit_of(model)));
                options.filter(|&option| position.is_live(option))
            };
            let is_partner = |&&cell: &&ItemId| {
                position.mask(cell) & !digits == 0
                    && !cells.contains(&cell)
                    && cells.iter().any(|&own| incidence.sight.sees(own as usize, cell as usize))
            };
            let links =
                two_way.iter().filter(is_partner).flat_map(|&cell| position.plain_links(cell));
            let sees_all = |link: &StrongLink| {
                places(link.on[0]).all(|place| incidence.clash(place, link.on[0]))
            };
            links.filter(sees_all).find_map(|link| {
                let ends: Vec<OptionId> = places(link.off[0]).chain([link.off[0]]).collect();
                let remove = Some(position.common_rivals(&ends)).filter(|all| !all.is_empty())?;
                let options = cells.iter().flat_map(|&cell| position.options_of(cell)).collect();
                let reason = Reason::LargeWing { link, house, options };
                Deduction::removing(remove, technique, rating, reason)
            })
        })
    })
}
