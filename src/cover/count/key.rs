//! What is left of a problem, as a key for the cache.
//!
//! The key is the whole state, never just a hash of it: which items are in play,
//! and the colour that each secondary item is bound to.

use crate::cover::links::{COVERED, Index, Links, NO_COLOUR};
use smallvec::SmallVec;

pub(super) type Key = SmallVec<[u32; 8]>;

/// In words.
const LONG_KEY: usize = 64;

/// One bit for each item in play, then the colours. These fix the options left:
/// exactly those that use only items in play, in the colours that they are bound to.
pub(super) fn key_of(links: &Links) -> Key {
    let pack = |word: u32, (bit, set): (usize, bool)| word | u32::from(set) << bit;
    let primary = links.primary_lengths().chunks(32);
    let mut key: Key = primary
        .map(|block| block.iter().map(|&length| length < COVERED).enumerate().fold(0, pack))
        .collect();
    key.extend(links.secondary_lengths().chunks(32).map(|block| {
        block.iter().map(|&length| Links::is_in_play(length)).enumerate().fold(0, pack)
    }));
    if key.len() > LONG_KEY {
        // Most of a huge problem is all done or all untouched, so count the runs.
        key = key
            .chunk_by(|one, other| one == other)
            .flat_map(|run| [run[0], run.len() as u32])
            .collect();
    }
    if links.has_colours() {
        let secondary = (links.primary_lengths().len() as Index..).zip(links.secondary_lengths());
        for (item, _) in secondary.filter(|&(_, &length)| Links::is_in_play(length)) {
            let mut colours = links.list(item).map(|node| links.colour_of(node));
            let first = colours.next().unwrap_or(NO_COLOUR);
            if first != NO_COLOUR && colours.all(|colour| colour == first) {
                key.extend([item, first]);
            }
        }
    }
    key
}
