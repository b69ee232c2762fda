//! Cutting one search into pieces, for threads and for shards.
//!
//! A piece is everything below one path from the top of the tree. The pieces
//! depend on the problem and the number of shards alone, so every machine finds
//! the same ones.

use crate::Stop;
use crate::cover::links::Index;
use crate::cover::tree::Tree;
use crate::limits::Watch;
use smallvec::SmallVec;
use std::collections::VecDeque;

/// Which option to take at each branch, from the top.
pub(super) type Path = SmallVec<[Index; 6]>;

/// Subtrees differ wildly in size. Many pieces for each worker even that out.
const MIN_PIECES: usize = 512;
const PIECES_PER_SHARD: usize = 64;
const MAX_PIECES: usize = 1 << 20;

/// Splitting stops early once it has cost this many link updates for each piece
/// wanted, as it does when long runs of forced moves lie between the branches.
const UPDATES_PER_PIECE: u64 = 50_000;

/// Paths such that each solution lies below exactly one.
pub(super) fn split(
    search: &mut impl Tree,
    shards: usize,
    watch: &Watch,
) -> Result<Vec<Path>, Stop> {
    let wanted = shards.saturating_mul(PIECES_PER_SHARD).clamp(MIN_PIECES, MAX_PIECES);
    let mut solutions: Vec<Path> = Vec::new();
    let mut open: VecDeque<Path> = VecDeque::from([Path::new()]);
    while solutions.len() + open.len() < wanted
        && search.stats().updates() < UPDATES_PER_PIECE * wanted as u64
        && let Some(path) = open.pop_front()
    {
        watch.check()?;
        follow(search, &path);
        match search.run_to_branch() {
            1 => solutions.push(path),
            ways => open.extend((0..ways).map(|way| path.iter().copied().chain([way]).collect())),
        }
    }
    Ok(open.into_iter().chain(solutions).collect())
}

/// Confines the search to what lies below `path`.
pub(super) fn follow(search: &mut impl Tree, path: &Path) {
    search.rewind();
    search.without_weights(|search| {
        for &way in path {
            search.run_to_branch();
            search.commit(way);
        }
    });
}
