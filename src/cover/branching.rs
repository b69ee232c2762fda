//! Which item to cover next.
//!
//! Any choice gives the same solutions, but the size of the tree depends on it.
//! The item with the fewest options gives the fewest branches. When looking for
//! one or two solutions it pays to also remember trouble: an item's *weight*
//! grows each time it has a part in a dead end, and the search takes the item with
//! the least length for its weight (after the "dom/wdeg" rule of constraint solvers).

use super::links::{COVERED, Index, Links};
use fearless_simd::{Level, dispatch, f32x16, i32x16, prelude::*, u32x16};

/// A scan looks at this many items at the most, starting from the first open
/// one. Otherwise a huge, easy problem would take quadratic time.
const WINDOW: usize = 1 << 13;

/// A favoured item is picked unless another scores this many times better. Otherwise
/// the many two-way items that constraints add to a Sudoku would crowd out its cells.
const FAVOUR: f32 = 4.0;

const ALSO_BLAMED: usize = 4;

/// Blame halves after this many dead ends, since the search has moved on. Halving
/// visits every item, so a problem of several windows waits that many times as long.
const HALF_LIFE: u64 = 4_000;

#[derive(Clone, Debug)]
pub(super) struct Branching {
    /// One over each primary item's weight. Empty when not weighing.
    lightness: Vec<f32>,
    /// Dead ends to go until blame halves.
    until_halving: u64,
    /// In a huge problem, the first open item at each branch on the present path.
    /// Items only get covered on the way down, so the next is looked for from there.
    first_open: Vec<usize>,
    #[cfg(test)]
    pub items_scanned: usize,
    level: Level,
}

impl Default for Branching {
    fn default() -> Self {
        Self {
            lightness: Vec::new(),
            until_halving: 0,
            first_open: Vec::new(),
            #[cfg(test)]
            items_scanned: 0,
            level: Level::new(),
        }
    }
}

impl Branching {
    pub fn reset(&mut self) {
        self.lightness.clear();
    }

    pub fn start_weighing(&mut self, links: &Links) {
        self.lightness.resize(links.primary_lengths().len(), 1.0);
        self.until_halving = self.half_life();
    }

    fn half_life(&self) -> u64 {
        HALF_LIFE * self.lightness.len().div_ceil(WINDOW) as u64
    }

    /// Trades weights with the caller. With none, the pick goes by length alone.
    pub fn swap_weights(&mut self, other: &mut Vec<f32>) {
        std::mem::swap(&mut self.lightness, other);
    }

    /// Adds one to the weight of an item that has run out of options, and to the
    /// weights of the last few that were covered on the way there.
    #[inline(always)]
    pub fn blame(&mut self, emptied: Index, links: &Links) {
        if self.lightness.is_empty() {
            return;
        }
        for item in links.covered_latest_first().take(ALSO_BLAMED).chain([emptied]) {
            let lightness = &mut self.lightness[item as usize];
            *lightness /= 1.0 + *lightness;
        }
        self.until_halving -= 1;
        if self.until_halving == 0 {
            self.until_halving = self.half_life();
            self.lightness.iter_mut().for_each(|lightness| *lightness *= 2.0 / (1.0 + *lightness));
        }
    }

    /// How often an item has lately been blamed.
    #[inline(always)]
    pub fn failures(&self, item: Index) -> u32 {
        self.lightness.get(item as usize).map_or(0, |lightness| (1.0 / lightness - 0.5) as u32)
    }

    /// The best open item, of which there must be one, with `depth` branches
    /// above. Ties go to the first.
    #[inline(always)]
    pub fn pick(&mut self, links: &mut Links, depth: usize) -> Index {
        match links.next_urgent() {
            Some(item) => item,
            None => self.scan(links, depth),
        }
    }

    /// Kept out of line, so that the search can hold its arrays in registers.
    #[inline(never)]
    fn scan(&mut self, links: &Links, depth: usize) -> Index {
        let lengths = links.primary_lengths();
        let start = if lengths.len() > WINDOW { self.window_start(lengths, depth) } else { 0 };
        let best = self.best_of(lengths, start);
        if links.favoured_count == 0 {
            return best;
        }
        let favourite = self.best_of(&lengths[..links.favoured_count], 0);
        let score = |item: Index| {
            let item = item as usize;
            lengths[item] as f32 * self.lightness.get(item).unwrap_or(&1.0)
        };
        let is_open = lengths[favourite as usize] < COVERED;
        if is_open && score(favourite) <= FAVOUR * score(best) { favourite } else { best }
    }

    /// The best item in the window that begins at `start`.
    #[inline(always)]
    fn best_of(&self, lengths: &[Index], start: usize) -> Index {
        let window = &lengths[start..lengths.len().min(start + WINDOW)];
        let offset = match self.lightness.get(start..start + window.len()) {
            Some(lightness) => dispatch!(self.level, simd => least(simd, window, Some(lightness))),
            None => dispatch!(self.level, simd => least(simd, window, None)),
        };
        start as Index + offset
    }

    /// The start of the first block of items that holds an open one.
    fn window_start(&mut self, lengths: &[Index], depth: usize) -> usize {
        const BLOCK: usize = 256;
        self.first_open.truncate(depth);
        let above = self.first_open.last().copied().unwrap_or(0);
        let all_covered =
            |block: &&[Index]| block.iter().fold(COVERED, |all, length| all & length) != 0;
        let passed = lengths[above..].chunks_exact(BLOCK).take_while(all_covered).count() * BLOCK;
        #[cfg(test)]
        {
            self.items_scanned += passed + WINDOW;
        }
        self.first_open.push(above + passed);
        above + passed
    }
}

const OFFSET_BITS: Index = WINDOW as Index - 1;
const LANES: usize = 16;

/// The offset of the item with the least length, or length times lightness.
///
/// Positive floats sort as their bits do, and a covered item's flag is the sign
/// bit, which puts it after them all. The offset rides in a score's low bits, so
/// one vector minimum finds the best score and where it is.
#[inline(always)]
fn least<S: Simd>(simd: S, lengths: &[Index], lightness: Option<&[f32]>) -> Index {
    let Some(last) = lengths.len().checked_sub(LANES) else {
        let score = |at: usize| lengths[at] as i32 as f32 * lightness.map_or(1.0, |all| all[at]);
        let tagged = (0..lengths.len()).map(|at| score(at).to_bits() & !OFFSET_BITS | at as Index);
        return tagged.fold(u32::MAX, u32::min) & OFFSET_BITS;
    };
    let steps = u32x16::from_fn(simd, |lane| lane as u32);
    let mut best = u32x16::splat(simd, u32::MAX);
    // The last vector overlaps the one before, rather than run past the end.
    for at in (0..lengths.len()).step_by(LANES).map(|at| at.min(last)) {
        let lengths: i32x16<S> = u32x16::from_slice(simd, &lengths[at..at + LANES]).bitcast();
        let mut scores: f32x16<S> = lengths.to_float();
        if let Some(lightness) = lightness {
            scores *= f32x16::from_slice(simd, &lightness[at..at + LANES]);
        }
        best = best.min(scores.to_bits() & !OFFSET_BITS | (steps + at as u32));
    }
    best.reduce_min() & OFFSET_BITS
}
