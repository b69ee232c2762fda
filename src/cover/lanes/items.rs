//! The items, laid out for sweeping.

use super::simplify::{ALWAYS, Item, Simplified};
use crate::cover::links::Index;
use crate::cover::literal::Literal;
use crate::cover::matrix::Lists;
use crate::random::Random;
use smallvec::smallvec;
use std::ops::Range;

/// Items of one length are swept together, but only within blocks of this many, since
/// what one item finds out should soon reach items of every other sort.
const BLOCK: usize = 64;

/// Items of one length that lie side by side, so that one unrolled loop serves them all.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub items: Range<Index>,
    pub length: usize,
    pub is_primary: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Items {
    pub literals: Lists<Literal>,
    pub runs: Vec<Run>,
    /// The items that a guess may be made in: the primary ones, and after the last run,
    /// "chosen or struck" for each option that is in none of those.
    pub open: Vec<Index>,
    pub option_count: usize,
    /// How many literals one sweep visits.
    pub entries: usize,
}

impl Items {
    pub fn new(simplified: &Simplified) -> Self {
        let mut items: Vec<&Item> = simplified.items.iter().collect();
        let sort = |item: &&Item| (item.literals.len(), item.is_primary);
        // A shuffled order carries news farther in one sweep than the encoder's does.
        Random::new(0, 0).shuffle(&mut items);
        items.chunks_mut(BLOCK).for_each(|block| block.sort_by_key(sort));

        let mut runs: Vec<Run> = Vec::new();
        for run in items.chunk_by(|one, next| sort(one) == sort(next)) {
            let first = runs.last().map_or(0, |before| before.items.end);
            let (length, is_primary) = sort(&run[0]);
            runs.push(Run { items: first..first + run.len() as Index, length, is_primary });
        }
        let entries = items.iter().map(|item| item.literals.len()).sum();

        let free = free_options(simplified);
        items.extend(&free);
        let numbered = (0..).zip(&items);
        let open = numbered.clone().filter(|(_, item)| item.is_primary).map(|(at, _)| at).collect();
        let literals =
            numbered.flat_map(|(at, item)| item.literals.iter().map(move |&literal| (at, literal)));
        let literals = Lists::new(items.len(), literals);
        Self { literals, runs, open, option_count: simplified.option_count, entries }
    }

    pub fn len(&self) -> usize {
        self.literals.iter().len()
    }
}

/// An item for each option whose only primary items had two options, and so are gone.
fn free_options(simplified: &Simplified) -> Vec<Item> {
    let mut is_bound = vec![false; simplified.option_count];
    let primary = simplified.items.iter().filter(|item| item.is_primary);
    for literal in primary.flat_map(|item| &item.literals).chain([&ALWAYS]) {
        is_bound[literal.option() as usize] = true;
    }
    let is_free = |one: &&Literal| !std::mem::replace(&mut is_bound[one.option() as usize], true);
    let free = simplified.literals.iter().filter(is_free);
    free.map(|&literal| Item { literals: smallvec![literal, !literal], is_primary: true }).collect()
}
