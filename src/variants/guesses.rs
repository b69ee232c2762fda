//! Machines that guess, by having several moves on one digit.
//!
//! They can be far smaller than machines that do not. But each path becomes a cover of
//! the matrix, so a line that has two would be counted twice.

use super::machine::{Layers, Move, explore};
use crate::sudoku::cell::Mask;
use rustc_hash::FxHashSet;

/// The same machine if no line has two paths, and otherwise one that never guesses.
/// `None` if that takes more than `room` moves.
pub(super) fn with_one_path(layers: Layers, digits: Mask, room: &mut usize) -> Option<Layers> {
    if !has_two_paths(&layers, room)? {
        return Some(layers);
    }
    // Its state is the set of those that the other may be in.
    let next = |(read, states): &(usize, Vec<u32>), digit: u8| {
        let moves = states.iter().flat_map(|&state| moves_from(&layers[*read], state));
        let mut targets: Vec<u32> =
            moves.filter(|step| step.digit == digit).map(|step| step.to).collect();
        targets.sort_unstable();
        targets.dedup();
        (!targets.is_empty()).then_some((read + 1, targets))
    };
    // Each of its moves may take a look at every state of a layer.
    let widest =
        layers.iter().filter_map(|moves| moves.last()).map(|last| last.from as usize).max();
    let cost = 1 + widest.unwrap_or(0) / 16;
    let mut moves = *room / cost;
    let layers = explore(&vec![digits; layers.len()], (0, vec![0]), next, |_| true, &mut moves);
    *room = moves * cost;
    layers
}

/// Follows every two paths that read the same digits, to see if they part and meet again.
fn has_two_paths(layers: &[Vec<Move>], room: &mut usize) -> Option<bool> {
    let mut apart: FxHashSet<[u32; 2]> = FxHashSet::default();
    for moves in layers {
        let together =
            moves.chunk_by(|one, other| one.from == other.from).map(|own| [own[0].from; 2]);
        for pair in std::mem::take(&mut apart).into_iter().chain(together) {
            let [ones, mut others] = pair.map(|state| moves_from(moves, state));
            *room = room.checked_sub(1 + ones.len() * others.len() / 64)?;
            for one in ones {
                others =
                    &others[others.iter().take_while(|other| other.digit < one.digit).count()..];
                for other in others.iter().take_while(|other| other.digit == one.digit) {
                    if one.to != other.to {
                        apart.insert([one.to.min(other.to), one.to.max(other.to)]);
                    } else if one.from != other.from {
                        return Some(true);
                    }
                }
            }
            room.checked_sub(apart.len())?;
        }
    }
    Some(false)
}

fn moves_from(moves: &[Move], state: u32) -> &[Move] {
    let moves = &moves[moves.partition_point(|step| step.from < state)..];
    &moves[..moves.iter().take_while(|step| step.from == state).count()]
}
