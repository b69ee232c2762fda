//! Which option to guess next.
//!
//! An option's *activity* grows each time it has a part in a dead end, and fades
//! with time. Guessing active options keeps the search where the trouble is. As
//! with the links, it also pays to guess where there are few ways to go.

use super::trail::{Trail, Value};
use crate::cover::links::Index;
use crate::cover::literal::Literal;
use crate::cover::matrix::Matrix;

/// Each dead end counts for this much more than the one before.
const GROWTH: f32 = 1.01;

/// Activities are scaled down before they can overflow.
const CEILING: f32 = 1e30;

/// The guess is the best among this many options from the top of the heap.
const SHORTLIST: usize = 63;

const NOT_IN_HEAP: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Order {
    activities: Vec<f32>,
    reward: f32,
    /// Every open option, and some others, as a binary heap with the most active
    /// on top. `places` finds an option there, to lift it when it grows more active.
    heap: Vec<Index>,
    places: Vec<u32>,
}

impl Order {
    /// Until there are dead ends to go by, the options of short items come first.
    pub fn new(matrix: &Matrix) -> Self {
        let options = 0..matrix.option_count() as Index;
        let activity = |option| {
            let lengths = matrix.items_of(option).iter().map(|&item| matrix.options_of(item).len());
            1.0 / lengths.min().unwrap_or(1) as f32
        };
        let mut order = Self {
            activities: options.clone().map(activity).collect(),
            reward: 1.0,
            heap: Vec::new(),
            places: vec![NOT_IN_HEAP; options.len()],
        };
        options.for_each(|option| order.insert(option));
        order
    }

    /// An open option with the most activity for its `ways`: the fewest options that
    /// any of its items has left. `None` if no option is open.
    pub fn pick(&mut self, trail: &Trail, ways: impl Fn(Index) -> u32) -> Option<Index> {
        if trail.literals().len() == self.places.len() {
            return None;
        }
        let is_open = |option: &Index| trail.value(Literal::chosen(*option)) == Value::Open;
        while !is_open(&self.heap[0]) {
            self.remove_top();
        }
        let (mut best, mut best_score) = (self.heap[0], 0.0);
        for option in self.heap.iter().take(SHORTLIST).copied().filter(is_open) {
            // An open option has at least two ways, so most need no closer look.
            if self.activity(option) > 2.0 * best_score {
                let score = self.activity(option) / ways(option) as f32;
                if score > best_score {
                    (best, best_score) = (option, score);
                }
            }
        }
        Some(best)
    }

    /// Rewards an option for its part in a dead end.
    #[inline(always)]
    pub fn bump(&mut self, option: Index) {
        self.activities[option as usize] += self.reward;
        let place = self.places[option as usize];
        if place != NOT_IN_HEAP {
            self.lift(option, place as usize);
        }
    }

    /// Fades every activity, by raising the rewards to come.
    pub fn decay(&mut self) {
        self.reward *= GROWTH;
        if self.reward > CEILING {
            self.activities.iter_mut().for_each(|activity| *activity /= CEILING);
            self.reward /= CEILING;
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, option: Index) {
        if self.places[option as usize] == NOT_IN_HEAP {
            self.heap.push(option);
            self.lift(option, self.heap.len() - 1);
        }
    }

    #[inline(always)]
    fn activity(&self, option: Index) -> f32 {
        self.activities[option as usize]
    }

    /// Puts an option at `place`, or as far above that as it belongs.
    fn lift(&mut self, option: Index, mut place: usize) {
        while place > 0 && self.activity(self.heap[(place - 1) / 2]) < self.activity(option) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(option, place);
    }

    /// Moves the gap down to the bottom, and fills it with the last option.
    fn remove_top(&mut self) {
        let top = self.heap[0];
        let mut gap = 0;
        while let Some(&[left, right]) = self.heap.get(2 * gap + 1..2 * gap + 3) {
            let child = 2 * gap + 1 + usize::from(self.activity(right) > self.activity(left));
            self.put(self.heap[child], gap);
            gap = child;
        }
        if let Some(last) = self.heap.pop().filter(|_| gap < self.heap.len()) {
            self.lift(last, gap);
        }
        self.places[top as usize] = NOT_IN_HEAP;
    }

    #[inline(always)]
    fn put(&mut self, option: Index, place: usize) {
        self.heap[place] = option;
        self.places[option as usize] = place as u32;
    }
}
