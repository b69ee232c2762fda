//! What is left of a problem, as a key for the cache.
//!
//! The key is the whole state, never just a hash of it: which items are in play,
//! and the colour that each secondary item is bound to. These fix the options left:
//! exactly those that use only items in play, in the colours that they are bound to.

use super::runs::Runs;
use crate::cover::links::{COVERED, Index, Links, Mark, NO_COLOUR};
use smallvec::SmallVec;

pub(super) type Key = SmallVec<[u32; 8]>;

/// A key of more words than this is stored as runs of equal words.
const LONG_KEY: usize = 64;

/// With more items than this, reading them all for each key would make a long,
/// easy count quadratic.
const HUGE: usize = 1 << 13;

/// Reading one item by itself costs about as much as reading this many in a row.
const SCATTERED_READ: u64 = 16;

/// Makes one thread's keys. For a huge problem it keeps the last key's words,
/// and reads only the items that may have changed since.
#[derive(Default)]
pub(super) struct Keys {
    /// One bit for each item, and then one word for each secondary item's colour.
    words: Option<Runs>,
    /// The items that changed on the way from the top to the last key.
    changed: Vec<Index>,
    /// The work done so far.
    pub items_read: u64,
}

/// A point on the search's path at which a key was made. The default is the top.
#[derive(Clone, Copy, Default)]
pub(super) struct Waypoint {
    mark: Mark,
    changed: usize,
}

impl Keys {
    /// The key of the present state, which the search reached by way of `above`.
    pub fn key(&mut self, links: &Links, above: Waypoint) -> Key {
        if links.item_count() <= HUGE {
            self.items_read += links.item_count() as u64;
            return read_whole(links);
        }
        let bit_words = links.item_count().div_ceil(32);
        // What changed below `above` on the way to the last key has been undone.
        let mut stale: Vec<Index> = self.changed.drain(above.changed..).collect();
        self.changed.extend(links.items_changed_since(above.mark));
        stale.extend(&self.changed[above.changed..]);
        let words = self.words.get_or_insert_with(|| {
            stale.extend(0..links.item_count() as Index);
            Runs::zeros(bit_words + links.secondary_lengths().len())
        });
        stale.sort_unstable();
        stale.dedup();
        for &item in &stale {
            let (word, bit, length) = (item as usize / 32, item % 32, links.length(item));
            let secondary = (item as usize).checked_sub(links.primary_lengths().len());
            let in_play = secondary.map_or(length < COVERED, |_| Links::is_in_play(length));
            words.set(word, words.get(word) & !(1 << bit) | u32::from(in_play) << bit);
            if let Some(secondary) = secondary {
                let colour = if in_play { bound_colour(links, item) } else { NO_COLOUR };
                words.set(bit_words + secondary, colour);
            }
        }
        let key: Key = words.runs().flatten().collect();
        self.items_read += SCATTERED_READ * (stale.len() + key.len()) as u64;
        key
    }

    /// The point at which the last key was made, if the links have not moved since.
    pub fn waypoint(&self, links: &Links) -> Waypoint {
        Waypoint { mark: links.mark(), changed: self.changed.len() }
    }
}

/// One bit for each item in play, and then the items that are bound, with their colours.
fn read_whole(links: &Links) -> Key {
    let pack = |word: u32, (bit, set): (usize, bool)| word | u32::from(set) << bit;
    let primary = links.primary_lengths().chunks(32);
    let mut key: Key = primary
        .map(|block| block.iter().map(|&length| length < COVERED).enumerate().fold(0, pack))
        .collect();
    key.extend(links.secondary_lengths().chunks(32).map(|block| {
        block.iter().map(|&length| Links::is_in_play(length)).enumerate().fold(0, pack)
    }));
    if key.len() > LONG_KEY {
        // Most of a large problem is all done or all untouched, so count the runs.
        key = key
            .chunk_by(|one, other| one == other)
            .flat_map(|run| [run[0], run.len() as u32])
            .collect();
    }
    if links.has_colours() {
        let secondary = (links.primary_lengths().len() as Index..).zip(links.secondary_lengths());
        for (item, _) in secondary.filter(|&(_, &length)| Links::is_in_play(length)) {
            let colour = bound_colour(links, item);
            if colour != NO_COLOUR {
                key.extend([item, colour]);
            }
        }
    }
    key
}

/// The colour that all of an item's remaining options give it, if they agree on one.
fn bound_colour(links: &Links, item: Index) -> Index {
    let mut colours = links.list(item).map(|node| links.colour_of(node));
    let first = colours.next().unwrap_or(NO_COLOUR);
    if first != NO_COLOUR && colours.all(|colour| colour == first) { first } else { NO_COLOUR }
}
