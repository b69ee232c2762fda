//! The forced moves of Algorithm X, in every lane at once, with no branches.

use super::items::{Items, Run};
use super::plane::{Plane, Vector, any, count, no_lanes};
use crate::cover::literal::Literal;
use fearless_simd::prelude::*;

/// One visit to every item.
pub(super) struct Sweep<'a, S: Simd> {
    simd: S,
    /// For each literal, the lanes in which it holds.
    planes: &'a mut [Plane],
    /// For each item, how many lanes have died there.
    deaths: &'a mut [u32],
    /// The lanes that have met no dead end.
    pub alive: Vector<S>,
    /// The lanes in which some move was made.
    pub changed: Vector<S>,
}

impl<'a, S: Simd> Sweep<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, planes: &'a mut [Plane], deaths: &'a mut [u32], alive: Vector<S>) -> Self {
        Self { simd, planes, deaths, alive, changed: no_lanes(simd) }
    }

    #[inline(always)]
    fn visit(&mut self, item: usize, options: &[Literal], is_primary: bool) {
        let simd = self.simd;
        let [mut one_live, mut two_live, mut one_chosen, mut two_chosen] = [no_lanes(simd); 4];
        for &option in options {
            let chosen = self.planes[option.index()].load(simd);
            let live = !self.planes[(!option).index()].load(simd);
            two_live |= one_live & live;
            one_live |= live;
            two_chosen |= one_chosen & chosen;
            one_chosen |= chosen;
        }

        for &option in options {
            let chosen = self.planes[option.index()].load(simd);
            let struck = self.planes[(!option).index()].load(simd);
            // A chosen option strikes its rivals, and a primary item's last option is chosen.
            self.planes[(!option).index()] = Plane::of(struck | (one_chosen & !chosen));
            if is_primary {
                self.planes[option.index()] = Plane::of(chosen | !(struck | two_live));
            }
        }

        self.changed |= if is_primary { !(one_chosen ^ two_live) } else { one_chosen & two_live };
        let dead = self.alive & if is_primary { two_chosen | !one_live } else { two_chosen };
        if any(dead) {
            self.deaths[item] += count(dead);
            self.alive ^= dead;
        }
    }

    /// Visits every item. Going the same way each time settles a lane the soonest.
    #[inline(always)]
    pub fn run(&mut self, items: &Items) {
        self.changed = no_lanes(self.simd);
        for run in &items.runs {
            let literals = items.literals.joined(&run.items);
            // Each length that is written out here gets a loop of its own, unrolled.
            match (run.length, run.is_primary) {
                (2, false) => self.visit_run(run, literals, 2, false),
                (3, true) => self.visit_run(run, literals, 3, true),
                (4, true) => self.visit_run(run, literals, 4, true),
                (5, true) => self.visit_run(run, literals, 5, true),
                (6, true) => self.visit_run(run, literals, 6, true),
                (7, true) => self.visit_run(run, literals, 7, true),
                (8, true) => self.visit_run(run, literals, 8, true),
                (9, true) => self.visit_run(run, literals, 9, true),
                (length, true) => self.visit_run(run, literals, length, true),
                (length, false) => self.visit_run(run, literals, length, false),
            }
        }
    }

    #[inline(always)]
    fn visit_run(&mut self, run: &Run, literals: &[Literal], length: usize, is_primary: bool) {
        for (at, item) in run.items.clone().enumerate() {
            self.visit(item as usize, &literals[at * length..][..length], is_primary);
        }
    }
}
