//! Counting a small subproblem on bit sets.
//!
//! This is Algorithm X again, with another data structure. The options that are
//! still live are a set of bits, and so are the open items. Choosing an option is
//! one AND on each, and an item's length is a population count. A whole state is
//! so small that it is copied, and nothing is ever undone.

mod set;
mod subproblem;
#[cfg(test)]
mod tests;

pub(super) use subproblem::{MAX_ITEMS, Subproblem};

use fearless_simd::{Level, dispatch, prelude::*, u32x16};
use set::Set;

/// How many items' lengths one vector holds.
const LANES: usize = 16;

/// What a count on bit sets found, and the work that it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcome {
    /// `None` if the count gave up.
    pub solutions: Option<u64>,
    pub tries: u64,
    pub guesses: u64,
}

/// Counts the solutions, or gives up after about `max_tries` options. The
/// outcome is the same at every vector level.
pub(super) fn count(level: Level, subproblem: &Subproblem, max_tries: u64) -> Outcome {
    match subproblem.option_count.div_ceil(64) {
        0..=1 => count_in::<1>(level, subproblem, max_tries),
        2 => count_in::<2>(level, subproblem, max_tries),
        3..=4 => count_in::<4>(level, subproblem, max_tries),
        5..=8 => count_in::<8>(level, subproblem, max_tries),
        _ => count_in::<16>(level, subproblem, max_tries),
    }
}

#[inline(never)]
fn count_in<const WORDS: usize>(level: Level, subproblem: &Subproblem, max_tries: u64) -> Outcome {
    let matrix = Matrix::<WORDS>::new(subproblem);
    dispatch!(level, simd => matrix.count(simd, max_tries))
}

/// What is left to cover, and what is left to cover it with.
#[derive(Clone, Copy)]
struct State<const WORDS: usize> {
    open: u64,
    live: Set<WORDS>,
}

impl<const WORDS: usize> State<WORDS> {
    #[inline(always)]
    fn and(self, other: &Self) -> Self {
        Self { open: self.open & other.open, live: self.live.and(&other.live) }
    }
}

/// A subproblem whose options fit in `WORDS` words.
struct Matrix<const WORDS: usize> {
    start: State<WORDS>,
    /// For each option, the items and options that are left once it is chosen.
    left_by: Vec<State<WORDS>>,
    /// For each column, the options that have it. The primary items come first.
    columns: Vec<Set<WORDS>>,
    /// The primary items' columns again, in blocks of `LANES`, with the same half
    /// word of each side by side.
    blocks: Vec<[[[u32; LANES]; 2]; WORDS]>,
}

impl<const WORDS: usize> Matrix<WORDS> {
    /// With this few live options, a glance at each is quicker than a survey of the items.
    const FEW_OPTIONS: u32 = 12 + 4 * WORDS as u32;

    fn new(subproblem: &Subproblem) -> Self {
        let mut columns = vec![Set::<WORDS>::EMPTY; subproblem.column_count];
        for entry in &subproblem.entries {
            columns[entry.column].insert(entry.option);
            if let Some(shade) = entry.shade {
                columns[shade].insert(entry.option);
            }
        }

        let open = u64::MAX >> (MAX_ITEMS - subproblem.item_count);
        let start = State { open, live: Set::below(subproblem.option_count) };
        let mut left_by = vec![start; subproblem.option_count];
        for entry in &subproblem.entries {
            let left = &mut left_by[entry.option];
            let friends = entry.shade.map_or(Set::EMPTY, |shade| columns[shade]);
            left.live = left.live.without(&columns[entry.column].without(&friends));
            if entry.column < subproblem.item_count {
                left.open &= !(1 << entry.column);
            }
        }

        let mut blocks = vec![[[[0; LANES]; 2]; WORDS]; subproblem.item_count.div_ceil(LANES)];
        for (item, column) in columns[..subproblem.item_count].iter().enumerate() {
            for (halves, word) in blocks[item / LANES].iter_mut().zip(column.0) {
                halves[0][item % LANES] = word as u32;
                halves[1][item % LANES] = (word >> 32) as u32;
            }
        }
        Self { start, left_by, columns, blocks }
    }

    #[inline(always)]
    fn count<S: Simd>(&self, simd: S, max_tries: u64) -> Outcome {
        // The states still to be counted. An option that led to one is live in
        // none above it, so there are never more of them than options.
        let mut stack = vec![self.start; self.left_by.len() + 1];
        let mut height = 1;
        let (mut solutions, mut tries, mut guesses) = (0, 0, 0);
        while height > 0 && tries < max_tries {
            height -= 1;
            let mut state = stack[height];
            let next = match self.glance(&state) {
                Some(next) => next,
                None => self.survey(simd, &state),
            };
            let mut push = |state: State<WORDS>| {
                // These tests cannot be predicted, so neither is a branch.
                solutions += u64::from(state.open == 0);
                stack[height] = state;
                height += usize::from(!state.live.is_empty());
            };
            match next {
                Move::DeadEnd => {}
                Move::Forced(items) => {
                    if self.choose_forced(&mut state, items, &mut tries) {
                        push(state);
                    }
                }
                Move::Branch(item) => {
                    guesses += 1;
                    state.live.and(&self.columns[item]).for_each(|option| {
                        tries += 1;
                        push(state.and(&self.left_by[option]));
                    });
                }
            }
        }
        Outcome { solutions: (height == 0).then_some(solutions), tries, guesses }
    }

    /// Chooses the one option of each of these items. Returns false if two clash.
    #[inline(always)]
    fn choose_forced(&self, state: &mut State<WORDS>, mut forced: u64, tries: &mut u64) -> bool {
        while forced != 0 {
            let column = &self.columns[forced.trailing_zeros() as usize];
            let Some(option) = state.live.and(column).first() else { return false };
            *tries += 1;
            *state = state.and(&self.left_by[option]);
            forced &= state.open;
        }
        true
    }

    /// Where few options are live, counts each item's up to three, all items at once.
    /// Gives `None` if that is not enough to find the shortest.
    #[inline(always)]
    fn glance(&self, state: &State<WORDS>) -> Option<Move> {
        if state.live.len() > Self::FEW_OPTIONS {
            return None;
        }
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        state.live.for_each(|option| {
            let items = !self.left_by[option].open;
            thrice |= twice & items;
            twice |= once & items;
            once |= items;
        });
        let pairs = state.open & !thrice;
        Move::if_urgent(state.open & !once, state.open & !twice)
            .or((pairs != 0).then_some(Move::Branch(pairs.trailing_zeros() as usize)))
    }

    /// Finds every item's length, `LANES` at a time.
    #[inline(always)]
    fn survey<S: Simd>(&self, simd: S, state: &State<WORDS>) -> Move {
        let (mut empty, mut forced) = (0, 0);
        let mut scores = u32x16::splat(simd, u32::MAX);
        let mut items = u32x16::from_fn(simd, |lane| lane as u32);
        for (number, block) in self.blocks.iter().enumerate() {
            let mut lengths = u32x16::splat(simd, 0);
            for (word, [low, high]) in block.iter().enumerate() {
                let live = state.live.0[word];
                lengths += (u32x16::from_slice(simd, low) & live as u32).count_ones();
                lengths += (u32x16::from_slice(simd, high) & (live >> 32) as u32).count_ones();
            }
            empty |= lengths.simd_eq(0).to_bitmask() << (number * LANES);
            forced |= lengths.simd_eq(1).to_bitmask() << (number * LANES);
            // A score is a length above an item's number. A covered item has
            // length 0, which wraps round to the worst.
            scores = scores.min((lengths - 1) << MAX_ITEMS.ilog2() | items);
            items += LANES as u32;
        }
        match Move::if_urgent(empty & state.open, forced) {
            Some(urgent) => urgent,
            None => Move::Branch(scores.reduce_min() as usize % MAX_ITEMS),
        }
    }
}

/// What the open items' lengths call for.
enum Move {
    DeadEnd,
    /// These items have one option each.
    Forced(u64),
    /// This is the first of the shortest items.
    Branch(usize),
}

impl Move {
    #[inline(always)]
    fn if_urgent(empty: u64, forced: u64) -> Option<Self> {
        if empty != 0 { Some(Self::DeadEnd) } else { (forced != 0).then_some(Self::Forced(forced)) }
    }
}
