//! An arrow, a sum or any machine, as an option for each way to fill its cells.
//!
//! A way writes no digit, since its cells may lie on other lines too. It *reserves* each item
//! that its digits cover, by giving a secondary item the digit's name as a colour. So a way
//! stays for just as long as all its digits are candidates, and choosing it leaves each of its
//! cells one.
//!
//! Where the ways are too many, each cell gets a choice of its own, and a colour carries
//! the running total, or the machine's state, from one cell to the next.

use super::draft::{Draft, Entry, MAX_ENTRIES};
use crate::sudoku::cell::digits_in;
use crate::teach::error::Error;
use crate::teach::subject::ItemWords;
use crate::variants::condition::Sum;
use crate::variants::machine::Layers;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// With more ways than this, the cells are filled one at a time.
const MAX_WAYS: usize = 250;

/// One cell's digit, which leads from one state to the next. The first state is 0.
#[derive(Clone, Copy)]
struct Transition {
    from: i32,
    cell: usize,
    digit: u8,
    to: i32,
}

pub(super) fn add_sum(draft: &mut Draft<'_>, sum: &Sum) -> Result<(), Error> {
    let cells: Vec<usize> = sum.terms.iter().map(|term| term.cell).collect();
    let next = |at: usize, total, digit| Some(total + sum.terms[at].weight * i32::from(digit));
    add(draft, &cells, &transitions(draft, &cells, next, sum.total)?, "total")
}

pub(super) fn add_path(draft: &mut Draft<'_>, cells: &[usize], path: &Layers) -> Result<(), Error> {
    let mut table: FxHashMap<_, Vec<i32>> = FxHashMap::default();
    for (at, layer) in path.iter().enumerate() {
        for one in layer {
            table.entry((at, one.from as i32, one.digit)).or_default().push(one.to as i32);
        }
    }
    let next = |at, state, digit| table.get(&(at, state, digit)).into_iter().flatten().copied();
    add(draft, cells, &transitions(draft, cells, next, 0)?, "state")
}

/// For each cell, the transitions by which candidates lead all the way to the state `end`.
fn transitions<States: IntoIterator<Item = i32>>(
    draft: &Draft<'_>,
    cells: &[usize],
    next: impl Fn(usize, i32, u8) -> States,
    end: i32,
) -> Result<Vec<Vec<Transition>>, Error> {
    let (mut layers, mut states, mut count) = (Vec::new(), BTreeSet::from([0]), 0);
    for (at, &cell) in cells.iter().enumerate() {
        let mut layer = Vec::new();
        for from in states {
            for digit in digits_in(draft.candidates[cell]) {
                let states = next(at, from, digit).into_iter();
                layer.extend(states.map(|to| Transition { from, cell, digit, to }));
            }
        }
        count += layer.len();
        if count > MAX_ENTRIES {
            return Err(Error::LargeConstraint(draft.constraint_name()));
        }
        states = layer.iter().map(|one| one.to).collect();
        layers.push(layer);
    }
    let mut useful = FxHashSet::from_iter([end]);
    for layer in layers.iter_mut().rev() {
        layer.retain(|one| useful.contains(&one.to));
        useful = layer.iter().map(|one| one.from).collect();
    }
    // A sum of no cells is 0, and any other total must leave it no way.
    if !useful.contains(&0) && layers.is_empty() {
        layers.push(Vec::new());
    }
    Ok(layers)
}

/// Every way through the layers, unless there are too many.
fn all_ways(layers: &[Vec<Transition>]) -> Option<Vec<Vec<Transition>>> {
    let mut ways: Vec<Vec<Transition>> = vec![Vec::new()];
    for layer in layers {
        let mut longer = Vec::new();
        for way in &ways {
            let state = way.last().map_or(0, |last| last.to);
            let onward = layer.iter().filter(|one| one.from == state);
            longer.extend(onward.map(|&one| [way.as_slice(), &[one]].concat()));
        }
        ways = Some(longer).filter(|ways| ways.len() <= MAX_WAYS)?;
    }
    Some(ways)
}

fn add(
    draft: &mut Draft<'_>,
    cells: &[usize],
    layers: &[Vec<Transition>],
    state_noun: &str,
) -> Result<(), Error> {
    let Some(ways) = all_ways(layers) else {
        return add_cell_by_cell(draft, cells, layers, state_noun);
    };
    let owner = draft.constraint_name();
    let choice = draft.add_primary(ItemWords {
        code: "ways".into(),
        name: format!("the way to fill {owner}"),
        need: format!("{owner} must be filled"),
        way: "way",
        ..draft.about(cells)
    });
    for way in ways {
        let mut reserved: Vec<Entry> = way.iter().flat_map(|&one| reserve(draft, one)).collect();
        reserved.sort_unstable();
        reserved.dedup();
        // Two of its own digits may want one item, as two 3s in a row do.
        if reserved.windows(2).all(|two| two[0].0 != two[1].0) {
            let names = way.iter().map(|one| draft.placement_name(one.cell, one.digit));
            let name = format!("[{}]", names.collect::<Vec<_>>().join(" "));
            draft.add_option(name, [vec![(choice, None)], reserved].concat())?;
        }
    }
    Ok(())
}

fn add_cell_by_cell(
    draft: &mut Draft<'_>,
    cells: &[usize],
    layers: &[Vec<Transition>],
    state_noun: &str,
) -> Result<(), Error> {
    let (owner, mut state_before) = (draft.constraint_name(), None);
    for (&cell, layer) in cells.iter().zip(layers) {
        let cell = draft.grid.cell(cell);
        let choice = draft.add_primary(ItemWords {
            code: format!("ways at {cell}"),
            name: format!("the way to fill {owner} at {cell}"),
            need: format!("{owner} must be filled at {cell}"),
            way: "way",
            ..draft.about(cells)
        });
        let state_after = draft.add_secondary(ItemWords {
            code: format!("after {cell}"),
            name: format!("how {owner} stands after {cell}"),
            ..draft.about(cells)
        });
        for &one in layer {
            let mut entries = vec![(choice, None)];
            entries.extend(reserve(draft, one));
            entries
                .extend(state_before.map(|item| (item, Some(draft.colour(one.from.to_string())))));
            entries.push((state_after, Some(draft.colour(one.to.to_string()))));
            let placement = draft.placement_name(one.cell, one.digit);
            let name = format!("[{placement}, {state_noun} {} to {}]", one.from, one.to);
            draft.add_option(name, entries)?;
        }
        state_before = Some(state_after);
    }
    Ok(())
}

/// A given's items are covered already.
fn reserve(draft: &mut Draft<'_>, Transition { cell, digit, .. }: Transition) -> Vec<Entry> {
    if draft.is_given(cell) { Vec::new() } else { draft.reserve(cell, digit) }
}
