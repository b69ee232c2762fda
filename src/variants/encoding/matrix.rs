//! The finished matrix, and what each of its items and options stands for.

use crate::cover::{Index, Links};
use crate::sudoku::cell::{Mask, mask_of};
use crate::sudoku::numbering::{FIRST_HELPER, meaning};

/// The whole matrix of some rules that have constraints, before any givens.
#[derive(Debug, Default)]
pub(crate) struct Encoding {
    /// The primary items first. Cells and houses keep their usual numbers.
    pub(super) items: Vec<Item>,
    pub(super) primary_count: usize,
    /// Each option's number, and where its items end in `entries`.
    pub(super) options: Vec<(Index, u32)>,
    pub(super) entries: Vec<Index>,
    /// The fact that each denial denies. Rows are numbered on from the denials.
    pub(super) facts: Vec<Fact>,
    pub(super) groups: Vec<Group>,
    /// The constraint or implied sum that each table serves.
    pub(super) sources: Vec<Source>,
}

/// What an item stands for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    /// A cell, house or pair, by its number in a matrix without constraints.
    Plain(Index),
    /// A fact is either affirmed or denied.
    Either {
        fact: u32,
    },
    Label {
        table: u32,
        fact: u32,
    },
    /// A group takes one of the sets of digits that it may.
    Set {
        group: u32,
    },
    /// A group has a digit in exactly one cell, or in one of the pieces that `cut`
    /// makes, unless it lacks that digit.
    Place {
        group: u32,
        digit: u8,
        cut: Option<Cut>,
    },
    /// Secondary: a group has a digit in at most one cell.
    Once {
        group: u32,
        digit: u8,
    },
    /// Secondary: one of these digits in the first cell, or one in the second that may not meet them.
    Clash {
        cells: [u16; 2],
        digits: Mask,
    },
    /// It has no options, since a constraint can never be met.
    Impossible(Source),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub(super) variable: Variable,
    pub(super) value: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Variable {
    Cell(usize),
    /// Which of a few sets of digits a cell's digit is in. The value is that set.
    Class(usize),
    /// 1 if the group has the digit, and 0 if not.
    Has {
        group: u32,
        digit: u8,
    },
    Total {
        group: u32,
    },
    /// The total of the first few parts of a sum.
    RunningTotal {
        source: Source,
        parts: usize,
    },
    /// A machine's state once it has read a cell.
    State {
        source: Source,
        cell: usize,
    },
}

/// Cells that hold different digits.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) cells: Vec<usize>,
    pub(super) source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Constraint(u32),
    /// A sum that follows from the cages and the total of some houses, from the
    /// first of them to the last.
    Implied([u16; 2]),
    /// The same, for the boxes that a main diagonal passes through.
    ImpliedAlongDiagonal {
        falls: bool,
    },
}

/// The houses along whose borders a group is cut.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cut {
    Rows,
    Columns,
    Regions,
}

impl Encoding {
    pub fn primary_count(&self) -> usize {
        self.primary_count
    }

    /// Each option's number and items, but for the digits that `candidates` rule out.
    pub fn options<'a>(
        &'a self,
        candidates: &'a [Mask],
    ) -> impl Iterator<Item = (Index, &'a [Index])> {
        let mut start = 0;
        self.options.iter().filter_map(move |&(option, end)| {
            let items = &self.entries[std::mem::replace(&mut start, end) as usize..end as usize];
            let (cell, digit) = meaning(option);
            let is_open = option >= FIRST_HELPER || candidates[cell] & mask_of(digit) != 0;
            is_open.then_some((option, items))
        })
    }

    /// Puts the matrix into the links. A given is a cell with one option.
    pub fn load(&self, candidates: &[Mask], links: &mut Links) {
        links.reset(self.primary_count, self.items.len(), self.entries.len());
        links.favour(candidates.len());
        self.options(candidates).for_each(|(option, items)| links.add_option(option, items));
    }
}
