//! Deductions as data, and which of them a solution really needs.

use super::incidence::{Incidence, ItemId, OptionId, cell_of, digit_of};
use super::local::rule::Answer;
use super::position::Position;
use super::rating::Rating;
use super::refutation::Refutation;
use super::strong_link::StrongLink;
use super::technique::Technique;
use crate::sudoku::{Mask, mask_of};
use std::rc::Rc;

/// Why a deduction holds.
#[derive(Clone, Debug)]
pub(super) enum Reason {
    /// The item has only this option.
    Single { item: ItemId, option: OptionId },
    /// `first` leaves the item only this option.
    Direct { first: Box<Deduction>, item: ItemId, option: OptionId },
    /// The item has only these options, and what goes clashes with them all.
    Locked { item: ItemId, options: Vec<OptionId> },
    /// The options of `bases` all lie within as many `covers`, and so use them up.
    Subset { bases: Vec<ItemId>, covers: Vec<ItemId> },
    /// As `Subset`, but for `fins`. What goes clashes with all of those too.
    FinnedFish { bases: Vec<ItemId>, covers: Vec<ItemId>, fins: Vec<OptionId> },
    /// `options` are all the options of some cells of a house, which have one digit to
    /// spare. The link's `on` takes one digit away, so they then need that of its `off`.
    LargeWing { link: StrongLink, house: usize, options: Vec<OptionId> },
    /// Each option of `pivot` sets off one of the `wings`, or is itself their digit.
    Wing { pivot: ItemId, options: Vec<OptionId>, wings: [StrongLink; 2] },
    /// Each link's `on` clashes with the next one's `off`, so one end holds.
    Chain(Vec<StrongLink>),
    /// The puzzle has one solution, so the pattern must not arise.
    Deadly { pattern: DeadlyPattern, kind: DeadlyType },
    /// Of the options that are `left`, every item has two besides this one.
    Bug { option: OptionId, left: Vec<OptionId> },
    /// The local rule of this number has no use for what goes.
    Unused { rule: usize, answer: Rc<Answer> },
    /// The local rule needs each digit of `places` in one of them. What goes clashes with those.
    Required { rule: usize, answer: Rc<Answer>, places: Vec<OptionId> },
    /// What goes would leave some item with no option.
    Refutation(Refutation),
}

/// Cells that cannot hold only `digits`, so that one of `escapes` holds.
#[derive(Clone, Debug)]
pub(super) struct DeadlyPattern {
    pub cells: Vec<ItemId>,
    pub digits: [u8; 2],
    pub escapes: Vec<OptionId>,
}

impl DeadlyPattern {
    /// The first cell and the last that have escapes. There is none between.
    pub fn exits(&self) -> [usize; 2] {
        [0, self.escapes.len() - 1].map(|n| cell_of(self.escapes[n]))
    }
}

/// What follows from the need to escape. Players number these types.
#[derive(Clone, Debug)]
pub(super) enum DeadlyType {
    /// What clashes with every escape goes. Types 1 and 2.
    Rivals,
    /// The two cells with escapes are the only places for this item, a digit of the
    /// pattern in a house. So neither holds the pattern's other digit. Type 4.
    Confined(ItemId),
    /// An escape and these other cells of a house use up these digits. Type 3.
    Subset { house: usize, cells: Vec<ItemId>, digits: Mask },
}

#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub reason: Reason,
    pub remove: Vec<OptionId>,
}

impl Deduction {
    /// A deduction whose reason names the option to choose.
    pub fn placing(technique: Technique, rating: Rating, reason: Reason) -> Self {
        Self { technique, rating, reason, remove: Vec::new() }
    }

    /// An elimination, unless it would remove nothing.
    pub fn removing(
        remove: Vec<OptionId>,
        technique: Technique,
        rating: Rating,
        reason: Reason,
    ) -> Option<Self> {
        (!remove.is_empty()).then_some(Self { technique, rating, reason, remove })
    }

    pub fn placement(&self) -> Option<OptionId> {
        match self.reason {
            Reason::Single { option, .. }
            | Reason::Direct { option, .. }
            | Reason::Bug { option, .. } => Some(option),
            _ => None,
        }
    }

    pub fn apply(&self, position: &mut Position<'_>) {
        if let Some(option) = self.placement() {
            position.place(option, &mut |_| ());
        }
        self.remove.iter().for_each(|&option| position.remove(option, &mut |_| ()));
    }

    /// The options that must have gone already for the reason to hold.
    fn premises(&self, incidence: &Incidence<'_>) -> Vec<OptionId> {
        let except = |item: ItemId, kept: &[OptionId]| {
            without(incidence.options_of(item).to_vec(), |option| kept.contains(&option))
        };
        let of_link = |link: &StrongLink| except(link.item, &[&link.off[..], &link.on].concat());
        let all_of = |items: &[ItemId]| -> Vec<OptionId> {
            items.iter().flat_map(|&item| incidence.options_of(item)).copied().collect()
        };
        let beyond = |bases: &[ItemId], covers: &[ItemId]| {
            let is_within = |option| covers.iter().any(|&cover| incidence.covers(option, cover));
            without(all_of(bases), is_within)
        };
        match &self.reason {
            Reason::Single { item, option } => except(*item, &[*option]),
            Reason::Direct { first, item, option } => {
                let rest = without(except(*item, &[*option]), |c| first.remove.contains(&c));
                [first.premises(incidence), rest].concat()
            }
            Reason::Locked { item, options } => except(*item, options),
            Reason::Subset { bases, covers } => beyond(bases, covers),
            Reason::FinnedFish { bases, covers, fins } => {
                without(beyond(bases, covers), |option| fins.contains(&option))
            }
            Reason::LargeWing { link, options, .. } => {
                let cells = options.iter().map(|&option| cell_of(option) as ItemId);
                cells.flat_map(|cell| except(cell, options)).chain(of_link(link)).collect()
            }
            Reason::Deadly { pattern, kind } => {
                let further = match kind {
                    DeadlyType::Rivals => Vec::new(),
                    DeadlyType::Confined(item) => {
                        without(all_of(&[*item]), |c| pattern.exits().contains(&cell_of(c)))
                    }
                    DeadlyType::Subset { cells, digits, .. } => {
                        without(all_of(cells), |option| digits & mask_of(digit_of(option)) != 0)
                    }
                };
                let is_named = |c: OptionId| {
                    pattern.digits.contains(&digit_of(c)) || pattern.escapes.contains(&c)
                };
                [without(all_of(&pattern.cells), is_named), further].concat()
            }
            Reason::Bug { left, .. } => {
                incidence.cells().flat_map(|cell| except(cell, left)).collect()
            }
            Reason::Wing { pivot, options, wings } => {
                wings.iter().flat_map(of_link).chain(except(*pivot, options)).collect()
            }
            Reason::Chain(links) => links.iter().flat_map(of_link).collect(),
            Reason::Unused { rule, answer } | Reason::Required { rule, answer, .. } => {
                incidence.gone_from(*rule, &answer.masks)
            }
            Reason::Refutation(proof) => proof.premises(incidence),
        }
    }
}

fn without(mut options: Vec<OptionId>, is_excused: impl Fn(OptionId) -> bool) -> Vec<OptionId> {
    options.retain(|&option| !is_excused(option));
    options
}

/// What some deductions are told for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The digits that they place.
    Digits,
    /// Those, and the candidates that are left in the end.
    Candidates,
}

/// Drops the eliminations that the goal does not rest on, directly or through other steps.
pub(super) fn prune(
    incidence: &Incidence<'_>,
    deductions: Vec<Deduction>,
    goal: Goal,
) -> Vec<Deduction> {
    // From this step on, a placed digit rules the option out anyway.
    let mut obvious_from: Vec<usize> = incidence.per_option(usize::MAX);
    for (step, deduction) in deductions.iter().enumerate().rev() {
        let items = deduction.placement().into_iter().flat_map(|option| incidence.items_of(option));
        for &rival in items.flat_map(|item| incidence.options_of(item)) {
            obvious_from[rival as usize] = step + 1;
        }
    }

    let is_wanted = |&from: &usize| goal == Goal::Candidates && from == usize::MAX;
    let mut needed: Vec<bool> = obvious_from.iter().map(is_wanted).collect();
    let mut kept: Vec<Deduction> = Vec::new();
    for (step, deduction) in deductions.into_iter().enumerate().rev() {
        let is_needed = deduction.remove.iter().any(|&option| needed[option as usize]);
        if is_needed || deduction.placement().is_some() {
            for premise in deduction.premises(incidence) {
                needed[premise as usize] |= step < obvious_from[premise as usize];
            }
            kept.push(deduction);
        }
    }
    kept.reverse();
    kept
}
