//! The search that decides when a question is too hard. **It must never change.**
//!
//! On large grids and heavy variants the generator gives a question up after a fixed
//! number of nodes. A better search would answer other questions, and so alter the
//! puzzles that a seed gives. This one therefore stands apart from `cover`, which is
//! free to improve. Every detail here counts, down to the order in which options go:
//! `tests/seeds.rs` pins seeds on which it gives up.
//!
//! It is Algorithm X with weights and restarts. An item keeps its options as bits, and
//! a branch keeps a copy of all items, so there is nothing to undo.

use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::{Grid, Mask, Rules, Verdict, digits_in, pigeonhole};
use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;

/// An item's state: a bit for each option left, how many those are, and two flags.
type State = u32;
const ONE_OPTION: State = 1 << 16;
const SECONDARY: State = 1 << 30;
const COVERED: State = 1 << 31;

/// The limit of nodes is looked at only this often.
const NODES_PER_STEP: u64 = 4_096;
const NODES_BEFORE_PIGEONHOLES: u64 = 6_000;
const DEAD_ENDS_PER_HALVING: u64 = 4_000;
/// A score's low bits hold its item.
const ITEM_BITS: u32 = 0x1fff;

/// An item, and the bit that stands for one of its options.
#[derive(Clone, Copy)]
struct Spot {
    item: u32,
    bit: State,
}

/// The whole matrix of some rules. Option `cell * size + digit - 1` is a digit in a cell.
pub(super) struct Referee {
    primary_count: usize,
    spots_of: Vec<SmallVec<[Spot; 4]>>,
    /// For each item and bit, the option and which of its spots this is.
    options_of: Vec<SmallVec<[(u16, u8); 16]>>,
}

impl Referee {
    pub fn new(rules: &Rules) -> Self {
        let (tables, size) = (rules.tables(), rules.size());
        let mut options_of: Vec<SmallVec<_>> = vec![SmallVec::new(); tables.item_count()];
        let spots_of = (0..size.pow(3)).map(|option| {
            let items = tables.items_of(option / size, (option % size) as u8 + 1);
            let spot = |(place, item): (u8, u32)| {
                options_of[item as usize].push((option as u16, place));
                Spot { item, bit: 1 << (options_of[item as usize].len() - 1) }
            };
            (0..).zip(items).map(spot).collect()
        });
        Self { primary_count: tables.primary_count(), spots_of: spots_of.collect(), options_of }
    }

    /// A solution, none, or unknown if that takes more than about `max_nodes`.
    pub fn judge(&self, grid: &Grid, max_nodes: u64, watch: &Watch) -> Result<Verdict, Stop> {
        let Some(candidates) = grid.candidates() else { return Ok(Verdict::None) };
        let mut search = Search::new(self, grid, &candidates);
        let start = search.position.clone();
        let shortest_run = (self.primary_count.max(256) as u64).pow(2) / 50;
        let (mut runs, mut run_end, mut done_before) = (1, shortest_run, 0.0);
        let mut may_be_crowded = true;
        loop {
            let nodes = search.nodes;
            if nodes >= run_end {
                // A run that is getting through its tree is left to go on.
                let done = search.share_done();
                let goes_on = (done - done_before) * f64::from(4 * runs + 4) > 1.0 - done;
                done_before = if goes_on { done } else { 0.0 };
                if !goes_on {
                    (search.position, search.alive) = (start.clone(), true);
                    search.branches.clear();
                }
                (runs, run_end) = (runs + 1, nodes + shortest_run.max(nodes / 4));
            }
            let is_solved = search.run(run_end.min(nodes + NODES_PER_STEP));
            watch.spend(search.nodes - nodes);
            match is_solved {
                Some(true) => return Ok(Verdict::Solvable(search.solution(grid), Stop::Limit)),
                Some(false) => return Ok(Verdict::None),
                None => watch.check()?,
            }
            if search.nodes >= NODES_BEFORE_PIGEONHOLES
                && std::mem::take(&mut may_be_crowded)
                && pigeonhole::find(grid, &candidates).is_some()
            {
                return Ok(Verdict::None);
            }
            if search.nodes >= max_nodes {
                return Ok(Verdict::Unknown(Stop::NodeBudget));
            }
        }
    }
}

#[derive(Clone)]
struct Position {
    items: Vec<State>,
    /// Each chosen option, as the item that it was chosen for and its bit there.
    chosen: Vec<Spot>,
    /// Items that fell to one option or none, oldest first.
    urgent: std::collections::VecDeque<u32>,
    open_count: usize,
}

struct Branch {
    /// Just after the item was covered.
    position: Position,
    item: u32,
    ways: u32,
    untried: State,
}

struct Search<'a> {
    matrix: &'a Referee,
    /// Whether every option has four items, which changes the order that they are visited in.
    all_fours: bool,
    position: Position,
    alive: bool,
    branches: Vec<Branch>,
    /// One over each primary item's weight.
    lightness: Vec<f32>,
    nodes: u64,
    dead_ends: u64,
}

impl<'a> Search<'a> {
    fn new(matrix: &'a Referee, grid: &Grid, candidates: &[Mask]) -> Self {
        let mut items: Vec<State> = vec![0; matrix.primary_count];
        items.resize(matrix.options_of.len(), SECONDARY);
        let mut all_fours = true;
        for (cell, &given) in grid.digits().iter().enumerate() {
            for digit in digits_in(if given == 0 { candidates[cell] } else { grid.allowed(cell) }) {
                let spots = &matrix.spots_of[cell * grid.size() + usize::from(digit) - 1];
                all_fours &= given != 0 || spots.len() == 4;
                for spot in spots {
                    items[spot.item as usize] +=
                        if given == 0 { ONE_OPTION + spot.bit } else { COVERED };
                }
            }
        }
        let primary = &items[..matrix.primary_count];
        let with =
            |ways: u32| (0..).zip(primary).filter(move |(_, state)| *state / ONE_OPTION == ways);
        let urgent = with(0).chain(with(1)).map(|(item, _)| item).collect();
        let open_count = primary.iter().filter(|&&state| state < COVERED).count();
        let position = Position { items, chosen: Vec::new(), urgent, open_count };
        let (branches, lightness) = (Vec::new(), vec![1.0; matrix.primary_count]);
        Self {
            matrix,
            all_fours,
            position,
            alive: true,
            branches,
            lightness,
            nodes: 0,
            dead_ends: 0,
        }
    }

    /// Whether there is a solution, or `None` on reaching `node_limit`.
    fn run(&mut self, node_limit: u64) -> Option<bool> {
        while self.nodes < node_limit {
            if self.alive && self.position.open_count == 0 {
                return Some(true);
            }
            let was_alive = std::mem::take(&mut self.alive);
            match if was_alive { self.descend() } else { self.backtrack() } {
                Some(spot) => self.choose(spot),
                None if was_alive => {}
                None => return Some(false),
            }
        }
        None
    }

    /// Picks an item and covers it. Returns its first option, if it has one.
    fn descend(&mut self) -> Option<Spot> {
        let Position { items, urgent, .. } = &mut self.position;
        let urgent = std::iter::from_fn(|| urgent.pop_front())
            .find(|&item| items[item as usize] < 2 * ONE_OPTION);
        let item =
            urgent.unwrap_or_else(|| dispatch!(Level::new(), _ => best(items, &self.lightness)));
        let (ways, options) =
            (items[item as usize] / ONE_OPTION, items[item as usize] % ONE_OPTION);
        if ways == 0 {
            self.blame(item);
            return None;
        }
        digits_in(options).for_each(|place| _ = self.hide(item, place));
        let bit = options & options.wrapping_neg();
        if ways > 1 {
            self.branches.push(Branch {
                position: self.position.clone(),
                item,
                ways,
                untried: options ^ bit,
            });
        }
        Some(Spot { item, bit })
    }

    fn backtrack(&mut self) -> Option<Spot> {
        self.branches.truncate(self.branches.iter().rposition(|branch| branch.untried != 0)? + 1);
        let branch = self.branches.last_mut()?;
        let bit = branch.untried & branch.untried.wrapping_neg();
        branch.untried ^= bit;
        self.position = branch.position.clone();
        Some(Spot { item: branch.item, bit })
    }

    fn choose(&mut self, chosen: Spot) {
        self.nodes += 1;
        self.position.chosen.push(chosen);
        let siblings = self.siblings(chosen.item, chosen.bit.trailing_zeros() as u8 + 1);
        for spot in siblings.clone().chain([chosen]) {
            self.position.items[spot.item as usize] |= COVERED;
            self.position.open_count -=
                usize::from((spot.item as usize) < self.matrix.primary_count);
        }
        self.alive = self.position.open_count == 0
            || siblings.into_iter().all(|Spot { item, .. }| {
                let rivals = self.position.items[item as usize] % ONE_OPTION;
                digits_in(rivals).all(|place| self.hide(item, place))
            });
        if !self.alive {
            let Position { items, urgent, .. } = &self.position;
            let emptied = urgent.iter().rfind(|&&item| items[item as usize] == 0);
            self.blame(*emptied.expect("an item has emptied"));
        }
    }

    /// Takes an item's option number `place`, from 1, out of its other items.
    /// Returns false if that leaves an open one with none.
    #[inline(always)]
    fn hide(&mut self, item: u32, place: u8) -> bool {
        self.siblings(item, place).fold(true, |alive, spot| {
            let state = &mut self.position.items[spot.item as usize];
            *state -= ONE_OPTION + spot.bit;
            if *state < 2 * ONE_OPTION {
                self.position.urgent.push_back(spot.item);
            }
            alive & (*state != 0)
        })
    }

    #[inline(always)]
    fn siblings(&self, item: u32, place: u8) -> impl Iterator<Item = Spot> + Clone + use<'a> {
        let (option, own) = self.matrix.options_of[item as usize][usize::from(place) - 1];
        let (spots, own) = (&self.matrix.spots_of[usize::from(option)][..], usize::from(own));
        let (all_fours, count) = (self.all_fours, spots.len());
        let round = move |at: usize| if at < count { at } else { at - count };
        (1..count).map(move |step| spots[if all_fours { own ^ step } else { round(own + step) }])
    }

    /// Adds to the weights of an item that ran out, and of the last four that were covered.
    fn blame(&mut self, emptied: u32) {
        let latest = self.position.chosen.iter().rev().take(4).map(|spot| spot.item);
        for item in latest.chain([emptied]) {
            let lightness = &mut self.lightness[item as usize];
            *lightness /= 1.0 + *lightness;
        }
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(DEAD_ENDS_PER_HALVING) {
            self.lightness.iter_mut().for_each(|lightness| *lightness *= 2.0 / (1.0 + *lightness));
        }
    }

    fn share_done(&self) -> f64 {
        self.branches.iter().take(64).rev().fold(0.0, |below, branch| {
            let tried = branch.ways - branch.untried.count_ones() - 1;
            (f64::from(tried) + below) / f64::from(branch.ways)
        })
    }

    fn solution(&self, puzzle: &Grid) -> Grid {
        let (mut solution, size) = (puzzle.without_pencil_marks(), puzzle.size());
        for Spot { item, bit } in &self.position.chosen {
            let (option, _) = self.matrix.options_of[*item as usize][bit.trailing_zeros() as usize];
            solution.digits[usize::from(option) / size] = (usize::from(option) % size) as u8 + 1;
        }
        solution
    }
}

/// The open item with the fewest options for its weight. Near ties go to the first.
#[inline(always)]
fn best(items: &[State], lightness: &[f32]) -> u32 {
    let score = |(item, (&state, &lightness)): (usize, (&State, &f32))| {
        let ratio = (state / ONE_OPTION) as i32 as f32 * lightness;
        ratio.to_bits() & !ITEM_BITS | item as u32 | state & COVERED
    };
    items.iter().zip(lightness).enumerate().map(score).fold(u32::MAX, u32::min) & ITEM_BITS
}
