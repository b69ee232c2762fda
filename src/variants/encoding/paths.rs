//! A machine is a table for each cell, of the state before, the digit, and the state after.

use super::builder::{Builder, Classes, Facts};
use super::classes::refine;
use super::matrix::Variable;
use crate::cover::Index;
use crate::sudoku::cell::{Mask, mask_of};
use crate::variants::machine::{Move, digits_on_paths};

/// The digits that lead from one state to another.
struct Edge {
    from: u32,
    to: u32,
    digits: Mask,
}

impl Builder<'_> {
    pub fn add_path(&mut self, cells: &[usize], layers: &[Vec<Move>]) {
        let masks: Vec<Mask> = cells.iter().map(|&cell| self.digits[cell]).collect();
        for (&cell, digits) in cells.iter().zip(digits_on_paths(layers, &masks)) {
            self.digits[cell] &= digits;
        }
        // The states that the digits so far can reach, and their variable if there are several.
        let (mut sources, mut before) = (vec![0], None);
        for (&cell, moves) in cells.iter().zip(layers) {
            let edges = edges(moves, &sources, self.digits[cell]);
            let mut targets: Vec<u32> = edges.iter().map(|edge| edge.to).collect();
            targets.sort_unstable();
            targets.dedup();
            let state = Variable::State { source: self.source, cell };
            let after = (targets.len() > 1)
                .then(|| self.add_variable(state, targets.iter().map(|&state| state as i32)));
            if before.is_some() || after.is_some() {
                self.add_layer(cell, &edges, before, after);
            } else {
                self.digits[cell] &= edges.first().map_or(0, |edge| edge.digits);
            }
            (sources, before) = (targets, after);
        }
    }

    fn add_layer(
        &mut self,
        cell: usize,
        edges: &[Edge],
        before: Option<Facts>,
        after: Option<Facts>,
    ) {
        let mut classes = Classes::from_slice(&[self.digits[cell]]);
        edges.iter().for_each(|edge| refine(&mut classes, edge.digits));
        let column = self.column(cell, &classes);
        let columns: Vec<Facts> =
            [before, Some(column.facts), after].into_iter().flatten().collect();
        let labels = self.add_table(&columns);
        for edge in edges {
            let position = |facts: Option<Facts>, state: u32| self.position(facts?, state as i32);
            let (from, to) = (position(before, edge.from), position(after, edge.to));
            for &(_, value) in
                column.values.iter().filter(|value| edge.digits & mask_of(value.0) != 0)
            {
                let row = [from, Some(value), to].into_iter().flatten();
                self.add_row(row.zip(&labels).map(|(at, first): (Index, _)| first + at));
            }
        }
    }
}

/// The moves from `sources` on `digits`, gathered by the two states that they join.
fn edges(moves: &[Move], sources: &[u32], digits: Mask) -> Vec<Edge> {
    let mut edges: Vec<Edge> = Vec::new();
    let of_states = moves.chunk_by(|one, other| one.from == other.from);
    for own in of_states.filter(|own| sources.binary_search(&own[0].from).is_ok()) {
        let first = edges.len();
        for step in own.iter().filter(|step| digits & mask_of(step.digit) != 0) {
            match edges[first..].iter_mut().find(|edge| edge.to == step.to) {
                Some(edge) => edge.digits |= mask_of(step.digit),
                None => {
                    edges.push(Edge { from: step.from, to: step.to, digits: mask_of(step.digit) })
                }
            }
        }
    }
    edges
}
