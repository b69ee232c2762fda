//! Deductions as data, and which of them a solution really needs.

use super::board::Board;
use super::incidence::{Choice, Incidence, ItemId, cell_of, digit_of};
use super::refutation::Refutation;
use super::strong_link::StrongLink;
use super::{Rating, Technique};
use crate::sudoku::{Mask, mask_of};
use crate::variants::clue::Masks;

/// Why a deduction holds.
#[derive(Clone, Debug)]
pub(super) enum Reason {
    /// The item has only this option.
    Single { item: ItemId, choice: Choice },
    /// `first` leaves the item only this option.
    Direct { first: Box<Deduction>, item: ItemId, choice: Choice },
    /// The item has only these options, and what goes clashes with them all.
    Locked { item: ItemId, choices: Vec<Choice> },
    /// The options of `bases` all lie within as many `covers`, and so use them up.
    Subset { bases: Vec<ItemId>, covers: Vec<ItemId> },
    /// As `Subset`, but for `fins`. What goes clashes with all of those too.
    FinnedFish { bases: Vec<ItemId>, covers: Vec<ItemId>, fins: Vec<Choice> },
    /// `choices` are all the options of some cells of a house, which have one digit to
    /// spare. The link's `on` takes one digit away, so they then need that of its `off`.
    LargeWing { link: StrongLink, house: usize, choices: Vec<Choice> },
    /// Each option of `pivot` sets off one of the `wings`, or is itself their digit.
    Wing { pivot: ItemId, choices: Vec<Choice>, wings: [StrongLink; 2] },
    /// Each link's `on` clashes with the next one's `off`, so one end holds.
    Chain(Vec<StrongLink>),
    /// The puzzle has one solution, so the pattern must not arise.
    Deadly { pattern: DeadlyPattern, consequence: Consequence },
    /// Of the options that are `left`, every item has two besides this one.
    Bug { choice: Choice, left: Vec<Choice> },
    /// Of the digits in `masks`, the clue of this number can use only those `kept`.
    Unused { clue: usize, masks: Masks, kept: Masks },
    /// With the digits in `masks`, the clue needs one of `places`. What goes clashes with them all.
    Required { clue: usize, masks: Masks, places: Vec<Choice> },
    /// What goes would leave some item with no option.
    Refutation(Refutation),
}

/// Cells that cannot hold only `digits`, so that one of `escapes` holds.
#[derive(Clone, Debug)]
pub(super) struct DeadlyPattern {
    pub cells: Vec<ItemId>,
    pub digits: [u8; 2],
    pub escapes: Vec<Choice>,
}

impl DeadlyPattern {
    /// The first cell and the last that have escapes. There is none between.
    pub fn exits(&self) -> [usize; 2] {
        [0, self.escapes.len() - 1].map(|n| cell_of(self.escapes[n]))
    }
}

/// What follows from the need to escape.
#[derive(Clone, Debug)]
pub(super) enum Consequence {
    /// What clashes with every escape goes. Players call these types 1 and 2.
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
    pub remove: Vec<Choice>,
}

impl Deduction {
    /// A deduction whose reason names the option to choose.
    pub fn placing(technique: Technique, rating: Rating, reason: Reason) -> Self {
        Self { technique, rating, reason, remove: Vec::new() }
    }

    /// An elimination, unless it would remove nothing.
    pub fn removing(
        remove: Vec<Choice>,
        technique: Technique,
        rating: Rating,
        reason: Reason,
    ) -> Option<Self> {
        (!remove.is_empty()).then_some(Self { technique, rating, reason, remove })
    }

    pub fn placement(&self) -> Option<Choice> {
        match self.reason {
            Reason::Single { choice, .. }
            | Reason::Direct { choice, .. }
            | Reason::Bug { choice, .. } => Some(choice),
            _ => None,
        }
    }

    pub fn apply(&self, board: &mut Board<'_>) {
        if let Some(choice) = self.placement() {
            board.place(choice, &mut |_| ());
        }
        self.remove.iter().for_each(|&choice| board.remove(choice, &mut |_| ()));
    }

    /// The options that must have gone already for the reason to hold.
    fn premises(&self, incidence: &Incidence<'_>) -> Vec<Choice> {
        let except = |item: ItemId, kept: &[Choice]| {
            without(incidence.options_of(item).to_vec(), |choice| kept.contains(&choice))
        };
        let of_link = |link: &StrongLink| except(link.item, &[&link.off[..], &link.on].concat());
        let all_of = |items: &[ItemId]| -> Vec<Choice> {
            items.iter().flat_map(|&item| incidence.options_of(item)).copied().collect()
        };
        let beyond = |bases: &[ItemId], covers: &[ItemId]| {
            let is_within = |choice| covers.iter().any(|&cover| incidence.covers(choice, cover));
            without(all_of(bases), is_within)
        };
        match &self.reason {
            Reason::Single { item, choice } => except(*item, &[*choice]),
            Reason::Direct { first, item, choice } => {
                let rest = without(except(*item, &[*choice]), |c| first.remove.contains(&c));
                [first.premises(incidence), rest].concat()
            }
            Reason::Locked { item, choices } => except(*item, choices),
            Reason::Subset { bases, covers } => beyond(bases, covers),
            Reason::FinnedFish { bases, covers, fins } => {
                without(beyond(bases, covers), |choice| fins.contains(&choice))
            }
            Reason::LargeWing { link, choices, .. } => {
                let cells = choices.iter().map(|&choice| cell_of(choice) as ItemId);
                cells.flat_map(|cell| except(cell, choices)).chain(of_link(link)).collect()
            }
            Reason::Deadly { pattern, consequence } => {
                let further = match consequence {
                    Consequence::Rivals => Vec::new(),
                    Consequence::Confined(item) => {
                        without(all_of(&[*item]), |c| pattern.exits().contains(&cell_of(c)))
                    }
                    Consequence::Subset { cells, digits, .. } => {
                        without(all_of(cells), |choice| digits & mask_of(digit_of(choice)) != 0)
                    }
                };
                let is_named = |c: Choice| {
                    pattern.digits.contains(&digit_of(c)) || pattern.escapes.contains(&c)
                };
                [without(all_of(&pattern.cells), is_named), further].concat()
            }
            Reason::Bug { left, .. } => {
                incidence.cells().flat_map(|cell| except(cell, left)).collect()
            }
            Reason::Wing { pivot, choices, wings } => {
                wings.iter().flat_map(of_link).chain(except(*pivot, choices)).collect()
            }
            Reason::Chain(links) => links.iter().flat_map(of_link).collect(),
            Reason::Unused { clue, masks, .. } | Reason::Required { clue, masks, .. } => {
                incidence.gone_from(*clue, masks)
            }
            Reason::Refutation(proof) => proof.premises(incidence),
        }
    }
}

fn without(mut choices: Vec<Choice>, is_excused: impl Fn(Choice) -> bool) -> Vec<Choice> {
    choices.retain(|&choice| !is_excused(choice));
    choices
}

/// Drops the eliminations that no placement rests on, directly or through other steps.
pub(super) fn prune(incidence: &Incidence<'_>, deductions: Vec<Deduction>) -> Vec<Deduction> {
    // From this step on, a placed digit rules the option out anyway.
    let mut obvious_from: Vec<usize> = incidence.per_option(usize::MAX);
    for (step, deduction) in deductions.iter().enumerate().rev() {
        let items = deduction.placement().into_iter().flat_map(|choice| incidence.items_of(choice));
        for &rival in items.flat_map(|item| incidence.options_of(item)) {
            obvious_from[rival as usize] = step + 1;
        }
    }

    let mut needed: Vec<bool> = incidence.per_option(false);
    let mut kept: Vec<Deduction> = Vec::new();
    for (step, deduction) in deductions.into_iter().enumerate().rev() {
        let is_needed = deduction.remove.iter().any(|&choice| needed[choice as usize]);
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
