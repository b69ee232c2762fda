//! Which option to guess next: the one most *active* in recent dead ends.

use super::literal::Literal;
use super::matrix::Matrix;
use super::trail::{Trail, Value};
use crate::cover::links::Index;

/// Each dead end counts for this much more than the one before.
const GROWTH: f32 = 1.0 / 0.99;

/// Activities are scaled down before they can overflow.
const CEILING: f32 = 1e30;

const NOT_IN_HEAP: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Order {
    activities: Vec<f32>,
    reward: f32,
    /// Every open option, and some others, with the most active on top.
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

    #[inline(always)]
    pub fn bump(&mut self, option: Index) {
        self.activities[option as usize] += self.reward;
        let place = self.places[option as usize];
        if place != NOT_IN_HEAP {
            self.lift(option, place as usize);
        }
    }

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

    pub fn most_active(&mut self, trail: &Trail) -> Option<Index> {
        if trail.literals().len() == self.places.len() {
            return None;
        }
        std::iter::from_fn(|| self.pop())
            .find(|&option| trail.value(Literal::chosen(option)) == Value::Open)
    }

    fn lift(&mut self, option: Index, mut place: usize) {
        let activity = self.activities[option as usize];
        while place > 0 {
            let parent = self.heap[(place - 1) / 2];
            if self.activities[parent as usize] >= activity {
                break;
            }
            self.put(parent, place);
            place = (place - 1) / 2;
        }
        self.put(option, place);
    }

    fn put(&mut self, option: Index, place: usize) {
        self.heap[place] = option;
        self.places[option as usize] = place as u32;
    }

    fn pop(&mut self) -> Option<Index> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        if top != last {
            let mut place = 0;
            while 2 * place + 1 < self.heap.len() {
                let mut child = 2 * place + 1;
                if child + 1 < self.heap.len() {
                    child += usize::from(
                        self.activities[self.heap[child + 1] as usize]
                            > self.activities[self.heap[child] as usize],
                    );
                }
                self.put(self.heap[child], place);
                place = child;
            }
            self.lift(last, place);
        }
        self.places[top as usize] = NOT_IN_HEAP;
        Some(top)
    }
}
