//! Variables and tables, and how they end up as one matrix.

use super::matrix::{Encoding, Fact, Item, Source, Variable};
use crate::cover::Index;
use crate::sudoku::cell::{Mask, digits_in};
use crate::sudoku::numbering::{FIRST_HELPER, option};
use crate::sudoku::tables::Tables;
use crate::variants::condition::Condition;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

type Items = SmallVec<[Index; 8]>;

/// Sets of digits, no two of which overlap.
pub(super) type Classes = SmallVec<[Mask; 9]>;

/// The facts of one variable, which are numbered in a row, by rising value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    pub first: u32,
    pub count: u32,
}

pub(super) struct Builder<'a> {
    pub tables: &'a Tables,
    /// What the tables and groups that are now being added serve.
    pub source: Source,
    /// For each cell, the digits that the constraints have not yet ruled out.
    pub digits: Vec<Mask>,
    /// Until `finish`, it holds only rows, and its items are in the order they came.
    pub encoding: Encoding,
    /// For each fact, the items of its denial.
    pub denials: Vec<Items>,
    /// For each cell, the houses whose items a group covers on its behalf.
    pub handed_over: Vec<SmallVec<[usize; 4]>>,
    /// The total of each group that has a variable for it.
    pub totals: FxHashMap<Vec<usize>, Facts>,
    /// The variable for each way that a cell's digits have been sorted into classes.
    pub classes: FxHashMap<(usize, Classes), Facts>,
    /// For each digit of each cell, the items that constraints add to its option.
    additions: Vec<Items>,
    cell_facts: Vec<Option<Facts>>,
    /// For each two cells, whether they must differ.
    apart: Vec<bool>,
    limit: usize,
}

impl<'a> Builder<'a> {
    pub fn new(
        tables: &'a Tables,
        conditions: &[&Condition],
        digits: &[Mask],
        limit: usize,
    ) -> Self {
        let cells = tables.size * tables.size;
        let items = (0..tables.item_count() as Index).map(Item::Plain).collect();
        Self {
            tables,
            source: Source::Constraint(0),
            digits: digits.to_vec(),
            encoding: Encoding { items, ..Encoding::default() },
            denials: Vec::new(),
            handed_over: vec![SmallVec::new(); cells],
            totals: FxHashMap::default(),
            classes: FxHashMap::default(),
            additions: vec![Items::new(); cells * tables.size],
            cell_facts: vec![None; cells],
            apart: cells_apart(tables, conditions),
            limit,
        }
    }

    /// About how many entries it has so far.
    pub fn size(&self) -> usize {
        // Each item is named by at least two options that are not rows.
        self.encoding.entries.len() + 2 * self.encoding.items.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() > self.limit
    }

    pub fn are_apart(&self, cell: usize, other: usize) -> bool {
        self.apart[cell * self.digits.len() + other]
    }

    pub fn add_item(&mut self, item: Item) -> Index {
        self.encoding.items.push(item);
        self.encoding.items.len() as Index - 1
    }

    /// Makes the option "`digit` in `cell`" cover one more item.
    pub fn attach(&mut self, cell: usize, digit: u8, item: Index) {
        self.additions[cell * self.tables.size + usize::from(digit) - 1].push(item);
    }

    /// A new variable. Its values must rise.
    pub fn add_variable(&mut self, variable: Variable, values: impl Iterator<Item = i32>) -> Facts {
        let first = self.encoding.facts.len() as u32;
        self.encoding.facts.extend(values.map(|value| Fact { variable, value }));
        self.denials.resize(self.encoding.facts.len(), Items::new());
        Facts { first, count: self.encoding.facts.len() as u32 - first }
    }

    /// The variable for a cell's digit. Each digit is either placed or denied.
    pub fn cell_variable(&mut self, cell: usize) -> Facts {
        if let Some(facts) = self.cell_facts[cell] {
            return facts;
        }
        let digits = digits_in(self.digits[cell]);
        let facts = self.add_variable(Variable::Cell(cell), digits.clone().map(i32::from));
        for (fact, digit) in (facts.first..).zip(digits) {
            let either = self.add_item(Item::Either { fact });
            self.attach(cell, digit, either);
            self.denials[fact as usize].push(either);
        }
        *self.cell_facts[cell].insert(facts)
    }

    pub fn facts(&self, facts: Facts) -> &[Fact] {
        &self.encoding.facts[facts.first as usize..][..facts.count as usize]
    }

    /// Where a value comes among a variable's values, if it has that value.
    pub fn position(&self, facts: Facts, value: i32) -> Option<Index> {
        let found = self.facts(facts).binary_search_by_key(&value, |fact| fact.value);
        found.ok().map(|position| position as Index)
    }

    /// Starts a table, and returns each column's first label. The labels of a
    /// column follow one another as its facts do.
    pub fn add_table(&mut self, columns: &[Facts]) -> Items {
        let table = self.encoding.sources.len() as u32;
        self.encoding.sources.push(self.source);
        let add_column = |facts: &Facts| {
            let first_label = self.encoding.items.len() as Index;
            for fact in facts.first..facts.first + facts.count {
                let label = self.add_item(Item::Label { table, fact });
                self.denials[fact as usize].push(label);
            }
            first_label
        };
        columns.iter().map(add_column).collect()
    }

    pub fn add_row(&mut self, items: impl IntoIterator<Item = Index>) {
        // Rows get their numbers at the end, when the denials have theirs.
        self.encoding.push(0, items);
    }

    /// Lists the cells' options, then the denials, then the rows.
    pub fn finish(mut self) -> Encoding {
        let mut encoding = std::mem::take(&mut self.encoding);
        let rows = std::mem::take(&mut encoding.options);
        let row_entries = std::mem::take(&mut encoding.entries);
        for (cell, &digits) in self.digits.iter().enumerate() {
            // Each later digit has the items that follow those of a 1.
            let mut of_one = Items::from_slice(&self.tables.items_of(cell, 1)[1..]);
            for &house in &self.handed_over[cell] {
                of_one.retain(|item| *item != self.tables.house_item(house, 1));
            }
            for digit in digits_in(digits) {
                encoding.entries.push(cell as Index);
                encoding.entries.extend(of_one.iter().map(|item| item + Index::from(digit) - 1));
                let added = &self.additions[cell * self.tables.size + usize::from(digit) - 1];
                encoding.push(option(cell, digit), added.iter().copied());
            }
        }
        for (number, items) in (FIRST_HELPER..).zip(&self.denials) {
            encoding.push(number, items.iter().copied());
        }
        let numbers = FIRST_HELPER + self.denials.len() as Index..;
        let offset = encoding.entries.len() as u32;
        encoding.options.extend(numbers.zip(rows).map(|(number, (_, end))| (number, offset + end)));
        encoding.entries.extend(row_entries);
        encoding.sort_items(self.tables);
        encoding
    }
}

impl Encoding {
    fn push(&mut self, option: Index, items: impl IntoIterator<Item = Index>) {
        self.entries.extend(items);
        self.options.push((option, self.entries.len() as u32));
    }

    /// Renumbers the items, so that the primary ones come first.
    fn sort_items(&mut self, tables: &Tables) {
        let is_primary = |item: &Item| match *item {
            Item::Plain(item) => (item as usize) < tables.primary_count(),
            Item::Once { .. } | Item::Clash { .. } => false,
            _ => true,
        };
        let unsorted = std::mem::take(&mut self.items);
        self.items.reserve_exact(unsorted.len());
        let mut numbers = vec![0; unsorted.len()];
        for primary in [true, false] {
            self.primary_count = self.items.len();
            for (number, item) in numbers.iter_mut().zip(&unsorted) {
                if is_primary(item) == primary {
                    *number = self.items.len() as Index;
                    self.items.push(*item);
                }
            }
        }
        self.entries.iter_mut().for_each(|item| *item = numbers[*item as usize]);
    }
}

fn cells_apart(tables: &Tables, conditions: &[&Condition]) -> Vec<bool> {
    let count = tables.size * tables.size;
    let houses = tables.houses.iter().map(|house| house.cells.as_slice());
    let pairs = tables.pairs.iter().map(|pair| pair.cells.as_slice());
    let cages = conditions.iter().filter_map(|condition| match condition {
        Condition::Different { cells, .. } => Some(cells.as_slice()),
        _ => None,
    });
    let mut apart = vec![false; count * count];
    for cells in houses.chain(pairs).chain(cages) {
        for &cell in cells {
            cells.iter().for_each(|&other| apart[cell * count + other] = cell != other);
        }
    }
    apart
}
