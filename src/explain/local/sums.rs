//! Sums that follow from others.
//!
//! Every house has the same total. Take the cages away from a few houses, and the cells that
//! are left over or stick out have a known total too: the *innies and outies*. In the same way
//! any sum can be taken from another that shares most of its cells.

use super::filling::sum_of;
use crate::explain::sight::Sight;
use crate::sudoku::tables::Tables;
use crate::sudoku::{Constraint, Mask, Rules};
use crate::variants::condition::{Condition, Sum, Term};
use rustc_hash::FxHashSet;

/// Innies and outies that do not all see each other are used up to this many cells.
const MOST_SCATTERED_CELLS: usize = 6;

/// What a total is known from.
#[derive(Clone, Copy)]
pub(in crate::explain) enum Source<'a> {
    House(usize),
    Constraint(&'a Constraint),
}

/// `whole`, less what is `taken`, leaves `sum`.
pub(in crate::explain) struct Combination<'a> {
    /// One constraint, or some houses of one kind.
    pub whole: Vec<Source<'a>>,
    pub taken: Vec<Source<'a>>,
    pub sum: Sum,
}

type Known<'a> = (Source<'a>, Sum);

/// Which sums to take away.
#[derive(Clone, Copy)]
enum Take {
    /// Those that lie inside, which leaves innies.
    Inside,
    /// Those that reach inside, which leaves outies.
    Touching,
    /// Those that cancel more cells than they bring in.
    Shortening,
}

/// Each different sum that is short enough for a player. Those from few houses come first.
pub(super) fn combinations<'a>(rules: &'a Rules, sight: &Sight) -> Vec<Combination<'a>> {
    let (tables, drawn) = (rules.tables(), drawn_sums(rules));
    if drawn.is_empty() {
        return Vec::new();
    }
    let total = (tables.size * (tables.size + 1) / 2) as i32;
    let houses: Vec<Known<'_>> = (tables.houses.iter().enumerate())
        .map(|(n, house)| (Source::House(n), Sum::new(Sum::terms(&house.cells, 1), total)))
        .collect();

    let mut found: Vec<Combination<'_>> = Vec::new();
    for area in areas(tables, &drawn) {
        let whole: Vec<&Known<'_>> = area.iter().map(|&house| &houses[house]).collect();
        let takes = [Take::Inside, Take::Touching, Take::Shortening];
        found.extend(takes.map(|take| subtract(&whole, drawn.iter(), take, sight.cell_count)));
    }
    found.retain(|Combination { sum, .. }| {
        let cells: Vec<usize> = sum.terms.iter().map(|term| term.cell).collect();
        cells.len() <= MOST_SCATTERED_CELLS || cells.len() < tables.size && sight.all_differ(&cells)
    });
    for (n, whole) in drawn.iter().enumerate() {
        let others = drawn[..n].iter().chain(&drawn[n + 1..]).chain(&houses);
        found.push(subtract(&[whole], others, Take::Shortening, sight.cell_count));
    }
    let mut seen: FxHashSet<Sum> = drawn.into_iter().map(|(_, sum)| sum).collect();
    found.retain(|Combination { taken, sum, .. }| {
        !taken.is_empty() && !sum.terms.is_empty() && seen.insert(sum.clone())
    });
    found
}

/// The sums that the constraints ask for, longest first.
fn drawn_sums(rules: &Rules) -> Vec<Known<'_>> {
    let mut sums: Vec<Known<'_>> = Vec::new();
    for (constraint, meaning) in rules.constraints().iter().zip(rules.meanings()) {
        let sum = |condition: &Condition| match condition {
            Condition::Pair { cells, relation } => {
                Some(Sum::new(Sum::terms(cells, 1), fixed_total(relation)?))
            }
            _ => sum_of(condition),
        };
        sums.extend(
            meaning.0.iter().filter_map(sum).map(|sum| (Source::Constraint(constraint), sum)),
        );
    }
    sums.sort_by_key(|(_, sum)| std::cmp::Reverse(sum.terms.len()));
    sums
}

/// The total of two related digits if it is always the same, as beside an X.
fn fixed_total(relation: &[Mask]) -> Option<i32> {
    let related = (1..).zip(relation).filter(|&(_, &partners)| partners != 0);
    let mut totals = related.map(|(digit, partners): (i32, _)| {
        partners.is_power_of_two().then(|| digit + partners.ilog2() as i32 + 1)
    });
    let first = totals.next()?;
    first.filter(|_| totals.all(|total| total == first))
}

/// Each house, each two boxes or regions that a sum joins, and each run of rows or of columns.
fn areas(tables: &Tables, sums: &[Known<'_>]) -> Vec<Vec<usize>> {
    let size = tables.size;
    let mut areas: Vec<Vec<usize>> = (0..tables.houses.len()).map(|house| vec![house]).collect();
    for (_, sum) in sums {
        let regions = || sum.terms.iter().map(|term| tables.region_of(term.cell));
        let pairs = regions().flat_map(|one| regions().map(move |other| (one, other)));
        let pairs = pairs.filter(|&(one, other)| one < other && other < size);
        areas.extend(pairs.map(|(one, other)| vec![2 * size + one, 2 * size + other]));
    }
    for first in 0..2 * size {
        let ends = first + 1..(first / size + 1) * size;
        areas.extend(ends.map(|last| (first..=last).collect()));
    }
    areas.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    areas.dedup();
    areas
}

fn subtract<'a: 'k, 'k>(
    whole: &[&Known<'a>],
    others: impl Iterator<Item = &'k Known<'a>>,
    take: Take,
    cell_count: usize,
) -> Combination<'a> {
    let (mut weights, mut total, mut taken) = (vec![0; cell_count], 0, Vec::new());
    let mut add = |weights: &mut [i32], sum: &Sum, sign: i32| {
        sum.terms.iter().for_each(|term| weights[term.cell] += sign * term.weight);
        total += sign * sum.total;
    };
    whole.iter().for_each(|(_, sum)| add(&mut weights, sum, 1));
    for (source, sum) in others {
        let having = |times: i32| {
            sum.terms.iter().filter(|term| weights[term.cell] == times * term.weight).count()
        };
        let sign = match take {
            Take::Inside => (having(1) == sum.terms.len()).then_some(1),
            Take::Touching => (having(1) > 0).then_some(1),
            Take::Shortening => [1, -1].into_iter().find(|&sign| having(sign) > having(0)),
        };
        if let Some(sign) = sign {
            add(&mut weights, sum, -sign);
            taken.push(*source);
        }
    }
    // A sum and its negation are the same sum.
    let first = weights.iter().copied().find(|&weight| weight != 0).unwrap_or(1);
    let sign = if total == 0 { first.signum() } else { total.signum() };
    let terms = weights.iter().enumerate().filter(|&(_, &weight)| weight != 0);
    let terms = terms.map(|(cell, weight)| Term { cell, weight: weight * sign }).collect();
    let whole = whole.iter().map(|(source, _)| *source).collect();
    Combination { whole, taken, sum: Sum { terms, total: total * sign } }
}
