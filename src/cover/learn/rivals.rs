//! Each option's rivals as one list, made when the option is first chosen.
//!
//! One flat list is much quicker to strike than a short list for each item. But
//! all the lists together can be as large as the square of the matrix, so they
//! are a cache, which is emptied when it is full.

use super::trail::Trail;
use crate::cover::links::Index;
use crate::cover::literal::Literal;
use crate::cover::matrix::Matrix;
use std::ops::Range;

const MAX_CACHED: usize = 1 << 23;

/// The lists are made afresh when one in this many of their options is struck for good.
const STALE_SHARE: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Rivals {
    /// "This rival is struck", for one option after another.
    cached: Vec<Literal>,
    places: Vec<Option<Range<u32>>>,
    /// Which options are in the list that is being made.
    listed: Vec<bool>,
    /// How many options were settled for good when the cache was last emptied.
    settled: usize,
}

impl Rivals {
    pub fn new(options: usize) -> Self {
        let (places, listed) = (vec![None; options], vec![false; options]);
        Self { cached: Vec::new(), places, listed, settled: 0 }
    }

    /// What follows at once from choosing `option`, each literal once.
    #[inline(always)]
    pub fn of(&mut self, option: Index, matrix: &Matrix, trail: &Trail) -> &[Literal] {
        let place = self.places[option as usize].clone();
        let place = place.unwrap_or_else(|| self.make_list(option, matrix, trail));
        &self.cached[place.start as usize..place.end as usize]
    }

    #[cold]
    fn make_list(&mut self, option: Index, matrix: &Matrix, trail: &Trail) -> Range<u32> {
        if self.cached.len() > MAX_CACHED {
            self.clear();
        }
        let start = self.cached.len();
        matrix.rivals_of(option).for_each(|rival| {
            let struck = Literal::struck(rival);
            if !trail.is_fact(struck) && !std::mem::replace(&mut self.listed[rival as usize], true)
            {
                self.cached.push(struck);
            }
        });
        self.cached[start..].iter().for_each(|rival| self.listed[rival.option() as usize] = false);
        self.places[option as usize].insert(start as u32..self.cached.len() as u32).clone()
    }

    /// Sheds the options that are struck for good, if they are many. Call it at level 0.
    pub fn drop_struck(&mut self, trail: &Trail) {
        let settled = trail.literals().len();
        if (settled - self.settled) * STALE_SHARE > self.places.len() - settled {
            self.settled = settled;
            self.clear();
        }
    }

    fn clear(&mut self) {
        self.cached.clear();
        self.places.fill(None);
    }
}
