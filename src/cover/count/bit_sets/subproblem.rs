//! What is left in the links, with its items and options numbered afresh from 0.

use crate::cover::links::{COVERED, Index, Links, NO_COLOUR};
use rustc_hash::FxHashMap;

/// The open primary items fit in one word, and the live options in sixteen.
pub(in crate::cover::count) const MAX_ITEMS: usize = 64;
const MAX_OPTIONS: usize = 1024;

/// Keeps a copy quick when options have very many secondary items.
const MAX_ENTRIES: usize = 64 * MAX_OPTIONS;

/// One 1 of the subproblem's matrix.
pub(super) struct Entry {
    pub option: usize,
    /// Its item's.
    pub column: usize,
    /// If it has a colour, a further column for that item in that colour.
    pub shade: Option<usize>,
}

#[derive(Default)]
pub(in crate::cover::count) struct Subproblem {
    /// The open primary items, which are the first columns.
    pub(super) item_count: usize,
    pub(super) column_count: usize,
    pub(super) option_count: usize,
    pub(super) entries: Vec<Entry>,
    /// By the links' numbers: each item's column, and each item's in each colour.
    columns: Vec<Column>,
    shades: FxHashMap<(Index, Index), usize>,
    /// Counts the copies, so that `columns` never has to be cleared.
    copies: u64,
    /// For each option, by the links' number, the last copy that took it.
    taken_by: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Column {
    number: usize,
    /// The copy for which the number holds.
    copy: u64,
}

impl Subproblem {
    pub fn node_count(&self) -> usize {
        self.entries.len()
    }

    /// Copies from links that have from 1 to [`MAX_ITEMS`] open items. Returns
    /// false if their options are too many.
    pub fn copy_from(&mut self, links: &Links) -> bool {
        self.copies += 1;
        self.columns.resize(links.item_count(), Column::default());
        self.shades.clear();
        self.entries.clear();
        (self.column_count, self.option_count) = (0, 0);

        let lengths = (0..).zip(links.primary_lengths());
        let open: Vec<Index> =
            lengths.filter_map(|(item, &length)| (length < COVERED).then_some(item)).collect();
        self.item_count = open.len();
        for &item in &open {
            self.column_of(item);
        }
        for node in open.iter().flat_map(|&item| links.list(item)) {
            let option = links.option_of(node) as usize;
            if self.taken_by.len() <= option {
                self.taken_by.resize(option + 1, 0);
            }
            if std::mem::replace(&mut self.taken_by[option], self.copies) != self.copies {
                if self.option_count == MAX_OPTIONS || self.entries.len() > MAX_ENTRIES {
                    return false;
                }
                self.add_option(links, node);
            }
        }
        true
    }

    fn add_option(&mut self, links: &Links, node: Index) {
        for node in links.ring(node) {
            let (item, colour) = (links.item_of(node), links.colour_of(node));
            let column = self.column_of(item);
            let shade = (colour != NO_COLOUR).then(|| {
                *self.shades.entry((item, colour)).or_insert_with(|| next(&mut self.column_count))
            });
            self.entries.push(Entry { option: self.option_count, column, shade });
        }
        self.option_count += 1;
    }

    fn column_of(&mut self, item: Index) -> usize {
        let column = &mut self.columns[item as usize];
        if column.copy != self.copies {
            *column = Column { number: next(&mut self.column_count), copy: self.copies };
        }
        column.number
    }
}

fn next(count: &mut usize) -> usize {
    std::mem::replace(count, *count + 1)
}
