//! Every way to fill some cells, as the paths through a graph with a layer for each cell.

use crate::sudoku::Mask;
use crate::sudoku::mask_of;
use crate::variants::machine::Layers;
use smallvec::{SmallVec, smallvec};

/// The digits of each of a local rule's cells.
pub(in crate::explain) type Masks = SmallVec<[Mask; 9]>;

pub(super) struct Ways {
    /// Layer by layer. Every way starts at the first.
    forks: Vec<Fork>,
    /// For each fork in turn, the fork that each of its digits leads to.
    targets: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Fork {
    digits: Mask,
    first_target: u32,
}

impl Ways {
    /// There must be at least one way.
    pub fn new(layers: &Layers) -> Self {
        let (mut forks, mut targets) = (Vec::new(), Vec::new());
        for layer in layers.iter() {
            let states = layer.chunk_by(|one, next| one.from == next.from);
            let next_layer = (forks.len() + states.clone().count()) as u32;
            for steps in states {
                let digits = steps.iter().map(|step| mask_of(step.digit)).sum();
                forks.push(Fork { digits, first_target: targets.len() as u32 });
                targets.extend(steps.iter().map(|step| next_layer + step.to));
            }
        }
        Self { forks, targets }
    }

    /// The digits that the ways within `masks` use. `None` if there is no way.
    pub fn used(&self, masks: &[Mask]) -> Option<Masks> {
        let mut walk = Walk::new(self, masks, masks.into());
        let is_possible = walk.leads_on(0, 0);
        is_possible.then(|| masks.iter().zip(walk.sought).map(|(all, left)| all & !left).collect())
    }

    /// One way within `masks`.
    pub fn one(&self, masks: &[Mask]) -> Option<Masks> {
        let mut walk = Walk::new(self, masks, smallvec![0; masks.len()]);
        walk.leads_on(0, 0).then_some(walk.last_way)
    }
}

/// Goes depth first through the ways, until it has met every digit that it seeks.
struct Walk<'a> {
    ways: &'a Ways,
    masks: &'a [Mask],
    sought: Masks,
    /// Nothing is sought in this layer or any later one.
    done_from: usize,
    last_way: Masks,
    /// For each fork that has been visited, whether a way leads on from it.
    known: SmallVec<[Option<bool>; 64]>,
}

impl<'a> Walk<'a> {
    fn new(ways: &'a Ways, masks: &'a [Mask], sought: Masks) -> Self {
        let known = smallvec![None; ways.forks.len()];
        Self { ways, masks, sought, done_from: masks.len(), last_way: masks.into(), known }
    }

    fn leads_on(&mut self, fork: usize, layer: usize) -> bool {
        let Fork { digits, first_target } = self.ways.forks[fork];
        let (mut untried, mut leads_on) = (digits & self.masks[layer], false);
        while untried != 0 {
            let digit = untried & untried.wrapping_neg();
            untried ^= digit;
            let branch = first_target + (digits & (digit - 1)).count_ones();
            let next = self.ways.targets[branch as usize] as usize;
            if layer + 1 == self.masks.len()
                || self.known[next].unwrap_or_else(|| self.leads_on(next, layer + 1))
            {
                leads_on = true;
                self.note(layer, digit);
            }
            if leads_on && self.done_from <= layer + 1 {
                untried &= self.sought[layer];
            }
        }
        self.known[fork] = Some(leads_on);
        leads_on
    }

    fn note(&mut self, layer: usize, digit: Mask) {
        self.last_way[layer] = digit;
        self.sought[layer] &= !digit;
        while self.done_from > 0 && self.sought[self.done_from - 1] == 0 {
            self.done_from -= 1;
        }
    }
}
