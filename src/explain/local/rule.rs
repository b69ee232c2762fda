//! What a puzzle says about a few cells, and what that makes of their candidates.

use super::bounds::Bounds;
use super::filling::{self, sum_of};
use super::sums::Combination;
use super::ways::{Masks, Ways};
use crate::explain::distinct::distinct;
use crate::explain::sight::Sight;
use crate::sudoku::{Constraint, Grid, Mask, digits_in, mask_of};
use crate::variants::condition::{Condition, Sum};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The most transitions that working out the ways of one condition may take.
const MOST_TRANSITIONS: usize = 60_000;

/// The same for several conditions, which can be split, and for combined sums, which are many.
const FEW_TRANSITIONS: usize = 5_000;

/// A long sum is judged by its bounds alone until so few of its cells are unsettled.
const FEW_UNSETTLED: usize = 3;

pub(in crate::explain) struct LocalRule<'a> {
    pub cells: Vec<usize>,
    pub origin: Origin<'a>,
    /// Whether its cells all see each other.
    pub is_like_cage: bool,
    /// How many answers it may remember. Proofs ask the same questions again and again.
    pub(super) most_answers: usize,
    answers: RefCell<FxHashMap<Masks, Option<Rc<Answer>>>>,
    conditions: Vec<Condition>,
    puzzle: &'a Grid,
    sight: Rc<Sight>,
    method: OnceCell<Method>,
}

pub(in crate::explain) enum Origin<'a> {
    /// A constraint, or a stretch of a long one.
    Constraint(&'a Constraint),
    /// A rule about the whole grid, at one of the places where it applies.
    Global(&'a Constraint),
    Combined(Combination<'a>),
}

/// How a rule is answered. Only the first is exact while several cells are open.
enum Method {
    Ways(Ways, Vec<View>),
    Bounds(Bounds, Condition),
    /// By the conditions themselves, which know nothing of houses.
    Conditions,
}

/// Some of a rule's places, and the cells outside that see just those.
struct View {
    places: Vec<usize>,
    onlookers: Vec<usize>,
}

/// What a rule makes of the digits in `masks`.
#[derive(Debug)]
pub(in crate::explain) struct Answer {
    pub masks: Masks,
    /// Those that it may still use.
    pub kept: Masks,
    /// For each view, the digits that every way has there.
    needed: SmallVec<[Mask; 8]>,
}

impl<'a> LocalRule<'a> {
    pub(super) fn new(
        conditions: &[Condition],
        origin: Origin<'a>,
        puzzle: &'a Grid,
        sight: &Rc<Sight>,
    ) -> Self {
        let cells = reading_order(conditions);
        Self {
            is_like_cage: sight.all_differ(&cells),
            cells,
            origin,
            most_answers: 0,
            answers: RefCell::default(),
            conditions: conditions.to_vec(),
            puzzle,
            sight: Rc::clone(sight),
            method: OnceCell::new(),
        }
    }

    pub fn is_combined(&self) -> bool {
        matches!(self.origin, Origin::Combined(_))
    }

    pub(super) fn knows_every_way(&self) -> bool {
        matches!(self.method(), Method::Ways(..))
    }

    /// `None` if the rule cannot be met with the digits in `masks`, which must be among the
    /// puzzle's own candidates. Once every cell has one digit, the answer is exact.
    pub fn ask(&self, masks: &Masks) -> Option<Rc<Answer>> {
        let mut answers = self.answers.borrow_mut();
        if let Some(answer) = answers.get(masks) {
            return answer.clone();
        }
        if answers.len() >= self.most_answers {
            answers.clear();
        }
        answers.entry(masks.clone()).or_insert(self.work_out(masks).map(Rc::new)).clone()
    }

    /// Each of its cells, with the digits there that it has no use for.
    pub fn unused<'s>(&'s self, answer: &'s Answer) -> impl Iterator<Item = (usize, Mask)> + 's {
        let lost = answer.masks.iter().zip(&answer.kept).map(|(all, kept)| all & !kept);
        self.cells.iter().copied().zip(lost).filter(|&(_, digits)| digits != 0)
    }

    /// Cells outside, each with the digits that the rule needs among the cells that it sees.
    pub fn barred<'s>(&'s self, answer: &'s Answer) -> impl Iterator<Item = (usize, Mask)> + 's {
        let views = if let Method::Ways(_, views) = self.method() { &views[..] } else { &[] };
        let needs = views.iter().zip(&answer.needed).filter(|&(_, &digits)| digits != 0);
        needs.flat_map(|(view, &digits)| view.onlookers.iter().map(move |&cell| (cell, digits)))
    }

    /// All that it rules out, in its own cells and outside.
    pub fn ruled_out<'s>(&'s self, answer: &'s Answer) -> impl Iterator<Item = (usize, Mask)> + 's {
        self.unused(answer).chain(self.barred(answer))
    }

    fn work_out(&self, masks: &Masks) -> Option<Answer> {
        let mut needed = SmallVec::new();
        let kept = match self.method() {
            Method::Ways(ways, views) => {
                let kept = ways.used(masks)?;
                needed = needed_digits(ways, views, &kept)?;
                kept
            }
            Method::Bounds(bounds, sum) => {
                let kept = bounds.narrowed(masks)?;
                let unsettled = kept.iter().filter(|mask| !mask.is_power_of_two()).count();
                let is_short = (2..=FEW_UNSETTLED).contains(&unsettled);
                if is_short { self.narrowed_by(std::slice::from_ref(sum), &kept)? } else { kept }
            }
            Method::Conditions => self.narrowed_by(&self.conditions, masks)?,
        };
        Some(Answer { masks: masks.clone(), kept, needed })
    }

    fn narrowed_by(&self, conditions: &[Condition], masks: &[Mask]) -> Option<Masks> {
        let mut grid: Vec<Mask> = vec![0; self.sight.cell_count];
        self.cells.iter().zip(masks).for_each(|(&cell, &mask)| grid[cell] = mask);
        let is_possible = !masks.contains(&0) && conditions.iter().all(|c| c.narrow(&mut grid));
        is_possible.then(|| self.cells.iter().map(|&cell| grid[cell]).collect())
    }

    fn method(&self) -> &Method {
        self.method.get_or_init(|| {
            let (puzzle, cells) = (self.puzzle, &self.cells);
            let candidates = |&cell: &usize| match puzzle.digits()[cell] {
                0 => puzzle.unseen_at(cell),
                given => mask_of(given),
            };
            let start: Masks = cells.iter().map(candidates).collect();
            let is_single = self.conditions.len() == 1 && !self.is_combined();
            let limit = if is_single { MOST_TRANSITIONS } else { FEW_TRANSITIONS };
            match filling::ways(&self.conditions, cells, &start, &self.sight, limit) {
                Some(ways) => Method::Ways(ways, self.views()),
                None => match only_sum(&self.conditions) {
                    Some(sum) => Method::Bounds(
                        Bounds::new(&sum, puzzle.rules().tables(), &self.sight),
                        Condition::Sum(sum),
                    ),
                    None => Method::Conditions,
                },
            }
        })
    }

    fn views(&self) -> Vec<View> {
        let mut views: Vec<View> = Vec::new();
        for cell in self.puzzle.blanks().filter(|cell| !self.cells.contains(cell)) {
            let is_seen = |&place: &usize| {
                let own = self.cells[place];
                self.sight.sees(cell, own) && self.puzzle.digits()[own] == 0
            };
            let places = (0..self.cells.len()).filter(is_seen);
            match views.iter_mut().find(|view| view.places.iter().copied().eq(places.clone())) {
                Some(view) => view.onlookers.push(cell),
                None => views.push(View { places: places.collect(), onlookers: vec![cell] }),
            }
        }
        // What one cell needs is a naked single.
        views.retain(|view| view.places.len() > 1);
        views
    }
}

fn only_sum(conditions: &[Condition]) -> Option<Sum> {
    sum_of(conditions.first().filter(|_| conditions.len() == 1)?)
}

/// The cells in the order in which the conditions read them.
fn reading_order(conditions: &[Condition]) -> Vec<usize> {
    match (conditions, only_sum(conditions)) {
        ([Condition::Path { cells, .. }], _) => cells.clone(),
        (_, Some(sum)) => sum.terms.iter().map(|term| term.cell).collect(),
        _ => distinct(conditions.iter().flat_map(Condition::cells)),
    }
}

/// For each view, the digits that every way within `masks` has there.
fn needed_digits(ways: &Ways, views: &[View], masks: &Masks) -> Option<SmallVec<[Mask; 8]>> {
    let within = |view: &View, way: &[Mask]| view.places.iter().fold(0, |all, &at| all | way[at]);
    let first = ways.one(masks)?;
    let mut needed: SmallVec<[Mask; 8]> = views.iter().map(|view| within(view, &first)).collect();
    for (number, view) in views.iter().enumerate() {
        for digit in digits_in(needed[number]).map(mask_of) {
            if needed[number] & digit == 0 || view.places.iter().any(|&at| masks[at] == digit) {
                continue;
            }
            let mut without = masks.clone();
            view.places.iter().for_each(|&at| without[at] &= !digit);
            // A way that does without this digit often does without others too.
            if let Some(way) = ways.one(&without) {
                needed.iter_mut().zip(views).for_each(|(own, view)| *own &= within(view, &way));
            }
        }
    }
    Some(needed)
}
