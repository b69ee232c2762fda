//! Deductions that rely on the puzzle having one solution.
//!
//! Take some cells of which every house has two or none. If they held only two
//! digits between them, those could swap, and the grid would still be solved. So
//! one of the cells holds some other digit: an *escape*. The swap must be open to
//! the puzzle, so the rules must be classic, no cell may be a given, and the
//! puzzle's own givens and pencil marks must allow both digits in every cell.

use super::deduction::{DeadlyPattern, DeadlyType, Deduction, Reason};
use super::incidence::{ItemId, OptionId, cell_of, digit_of};
use super::patterns::tight_sets;
use super::position::Position;
use super::rating::Rating;
use super::technique::Technique;
use crate::sudoku::numbering;
use crate::sudoku::{Grid, Mask, digits_in, mask_of};
use smallvec::SmallVec;

/// The most cells that may join an escape in a subset.
const MOST_PARTNERS: usize = 3;

/// A deadly pattern of at most `most_cells`, with escapes in one cell or two.
pub(super) fn deadly_pattern(
    position: &Position<'_>,
    puzzle: &Grid,
    most_cells: usize,
    rating: Rating,
) -> Option<Deduction> {
    let rules = puzzle.rules();
    // Each blank of the puzzle, with the digits that its givens allow and those that are left.
    let blanks: Vec<(usize, Mask, Mask)> = puzzle
        .blanks()
        .map(|cell| (cell, puzzle.unseen_at(cell), position.digits_left(cell)))
        .collect();
    let roles = vec![Role::Barred; rules.cell_count()];
    let mut search =
        LoopSearch { position, digits: [0; 2], roles, most_cells, rating, cells: Vec::new() };
    let mut pairs = (1..=rules.size() as u8).flat_map(|high| (1..high).map(move |low| [low, high]));
    pairs.find_map(|digits| {
        let both = mask_of(digits[0]) | mask_of(digits[1]);
        let mut trapped = 0;
        for &(cell, allowed, left) in &blanks {
            search.roles[cell] = role(allowed, left, both);
            trapped += usize::from(search.roles[cell] == Role::Trapped);
        }
        search.digits = digits;
        (trapped >= 2).then_some(&blanks)?.iter().find_map(|&(start, ..)| {
            if search.roles[start] != Role::Escapes {
                return None;
            }
            let found = search.with(start);
            // Every pattern through this cell has now been seen.
            search.roles[start] = Role::Barred;
            found
        })
    })
}

/// What a cell could be in a pattern of two digits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Barred,
    /// It holds one of the two, or has no other candidate.
    Trapped,
    Escapes,
}

fn role(allowed: Mask, left: Mask, both: Mask) -> Role {
    if allowed & both != both || left & both == 0 {
        Role::Barred
    } else if left & !both == 0 {
        Role::Trapped
    } else {
        Role::Escapes
    }
}

/// Grows a set of cells until every house has two of them or none.
struct LoopSearch<'a> {
    position: &'a Position<'a>,
    digits: [u8; 2],
    roles: Vec<Role>,
    most_cells: usize,
    rating: Rating,
    cells: Vec<usize>,
}

impl LoopSearch<'_> {
    fn with(&mut self, cell: usize) -> Option<Deduction> {
        self.cells.push(cell);
        let found = self.grow();
        self.cells.pop();
        found
    }

    fn grow(&mut self) -> Option<Deduction> {
        let tables = self.position.incidence.tables;
        let members = |house: usize| {
            self.cells.iter().filter(|&&cell| tables.houses_of[cell].contains(&house)).count()
        };
        let mut houses = self.cells.iter().flat_map(|&cell| &tables.houses_of[cell]);
        let Some(&lonely) = houses.find(|&&house| members(house) == 1) else {
            return self.conclude();
        };
        if self.cells.len() == self.most_cells {
            return None;
        }
        let may_escape = self.cells[1..].iter().all(|&cell| self.roles[cell] == Role::Trapped);
        let fits = |&cell: &usize| {
            (self.roles[cell] == Role::Trapped || may_escape && self.roles[cell] == Role::Escapes)
                && !self.cells.contains(&cell)
                && tables.houses_of[cell].iter().all(|&house| members(house) < 2)
        };
        let partners: SmallVec<[usize; 8]> =
            tables.houses[lonely].cells.iter().copied().filter(fits).collect();
        partners.into_iter().find_map(|partner| self.with(partner))
    }

    fn conclude(&self) -> Option<Deduction> {
        let mut cells: Vec<ItemId> = self.cells.iter().map(|&cell| cell as ItemId).collect();
        cells.sort_unstable();
        let options = cells.iter().flat_map(|&cell| self.position.options_of(cell));
        let escapes = options.filter(|&option| !self.digits.contains(&digit_of(option))).collect();
        DeadlyPattern { cells, digits: self.digits, escapes }.exploit(self.position, self.rating)
    }
}

impl DeadlyPattern {
    fn exploit(&self, position: &Position<'_>, rating: Rating) -> Option<Deduction> {
        let (tables, exits) = (position.incidence.tables, self.exits());
        let technique =
            if self.cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let removing = |remove: Vec<OptionId>, kind: DeadlyType| {
            let reason = Reason::Deadly { pattern: self.clone(), kind };
            Deduction::removing(remove, technique, rating, reason)
        };
        let confined = |house: usize, [kept, other]: [u8; 2]| {
            let item = tables.house_item(house, kept);
            if !position.options_of(item).map(cell_of).eq(exits) {
                return None;
            }
            let mut remove: Vec<OptionId> = exits.map(|cell| numbering::option(cell, other)).into();
            remove.retain(|&option| position.is_live(option));
            removing(remove, DeadlyType::Confined(item))
        };
        let subset = |house: usize, size: usize| {
            let escapes = self.escapes.iter().fold(0, |mask, &c| mask | mask_of(digit_of(c)));
            let mut others = position.incidence.house_sides[house][0].clone();
            others.retain(|cell| !exits.contains(&(*cell as usize)));
            tight_sets(position, &others, size, size + 1, |cells, within| {
                let digits: Mask = within | escapes;
                if digits.count_ones() as usize != size + 1 {
                    return None;
                }
                let rest = others.iter().filter(|cell| !cells.contains(cell));
                let options = rest.flat_map(|&cell| {
                    digits_in(position.mask(cell) & digits)
                        .map(move |digit| numbering::option(cell as usize, digit))
                });
                removing(
                    options.collect(),
                    DeadlyType::Subset { house, cells: cells.to_vec(), digits },
                )
            })
        };

        let [low, high] = self.digits;
        let holds_both =
            |house: &usize| exits[0] != exits[1] && tables.houses_of[exits[1]].contains(house);
        removing(position.common_rivals(&self.escapes), DeadlyType::Rivals).or_else(|| {
            tables.houses_of[exits[0]].iter().copied().filter(holds_both).find_map(|house| {
                (confined(house, [low, high]).or_else(|| confined(house, [high, low])))
                    .or_else(|| (1..=MOST_PARTNERS).find_map(|size| subset(house, size)))
            })
        })
    }
}

/// BUG+1. But for one option, every item would have two. Then the options that a
/// solution leaves over would be a second solution, so that one option holds.
pub(super) fn bug_plus_one(position: &Position<'_>, rating: Rating) -> Option<Deduction> {
    let cell = position.open_items().find(|&item| position.count(item) > 2)?;
    let option = position.options_of(cell).find(|&option| {
        let own = |item: ItemId| usize::from(position.incidence.covers(option, item));
        position.open_items().all(|item| position.count(item) == 2 + own(item))
    })?;
    let reason = Reason::Bug { option, left: position.options().collect() };
    Some(Deduction::placing(Technique::BugPlusOne, rating, reason))
}
