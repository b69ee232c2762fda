//! Rules worked out into lists of cells. Cells are numbered in reading order.

use super::cell::Cell;
use super::error::MAX_SIZE;
use super::regions::Regions;
use super::variant::Variant;
use smallvec::SmallVec;
use std::fmt;

/// What makes some cells a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
    /// A jigsaw's region.
    Region,
    /// A main diagonal.
    Diagonal,
    /// A window of windoku.
    Window,
    /// Cells between the windows, which the windows force to hold each digit once.
    Hidden,
    /// The cells that have the same position in their boxes.
    Group,
    /// An extra region that has a cell for each digit.
    Extra,
}

/// Cells that hold each digit exactly once. It prints as `row 3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(crate) kind: HouseKind,
    /// From 1, among the houses of its kind.
    pub(crate) number: usize,
    /// What people call it: its number, or a region's label in the map.
    pub(crate) label: String,
    pub(crate) cells: Vec<usize>,
}

impl House {
    /// Its kind.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.cells.iter().map(|&cell| Cell::at(cell, self.cells.len()))
    }

    pub(crate) fn is_line(&self) -> bool {
        matches!(self.kind, HouseKind::Row | HouseKind::Column)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Diagonal if self.cells[0] == 0 => {
                return f.write_str("the falling diagonal");
            }
            HouseKind::Diagonal => return f.write_str("the rising diagonal"),
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::Window => "window",
            HouseKind::Hidden => "hidden window",
            HouseKind::Group => "disjoint group",
            HouseKind::Extra => "extra region",
        };
        write!(f, "{kind} {}", self.label)
    }
}

/// Two cells that share no house and yet must differ.
#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub cells: [usize; 2],
    /// The chess piece whose move joins them.
    pub piece: &'static str,
}

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub size: usize,
    /// Rows, then columns, then boxes or regions, then the variants' houses.
    pub houses: Vec<House>,
    pub pairs: Vec<Pair>,
    /// For each cell, the houses and the pairs that it is in.
    pub houses_of: Vec<SmallVec<[usize; 4]>>,
    pub pairs_of: Vec<Vec<usize>>,
}

impl Tables {
    pub(super) fn new(
        size: usize,
        boxes: Option<(usize, usize)>,
        regions: &Regions,
        variants: &[Variant],
    ) -> Self {
        let mut tables = Self {
            size,
            houses: Vec::new(),
            pairs: Vec::new(),
            houses_of: vec![SmallVec::new(); size * size],
            pairs_of: vec![Vec::new(); size * size],
        };
        let (high, wide) = boxes.unwrap_or((1, size));
        tables.add_houses(HouseKind::Row, |row, _| Some(row));
        tables.add_houses(HouseKind::Column, |_, column| Some(column));
        if regions.of_cell.is_empty() {
            tables
                .add_houses(HouseKind::Box, |row, column| Some(row / high * high + column / wide));
        } else {
            tables.add_houses(HouseKind::Region, |row, column| {
                Some(regions.of_cell[row * size + column]).filter(|&region| region < size)
            });
            for (region, label) in tables.houses[2 * size..].iter_mut().zip(&regions.labels) {
                region.label.clone_from(label);
            }
        }
        let falling = |row: usize, column: usize| (row == column).then_some(0);
        let rising = |row: usize, column: usize| (row + column + 1 == size).then_some(0);
        for variant in variants {
            match variant {
                Variant::Diagonal => {
                    tables.add_houses(HouseKind::Diagonal, falling);
                    tables.add_houses(HouseKind::Diagonal, rising);
                }
                Variant::FallingDiagonal => tables.add_houses(HouseKind::Diagonal, falling),
                Variant::RisingDiagonal => tables.add_houses(HouseKind::Diagonal, rising),
                Variant::Windoku => {
                    let lane =
                        |line: usize| (!line.is_multiple_of(high + 1)).then(|| line / (high + 1));
                    let window = |row, column| Some(lane(row)? * (high - 1) + lane(column)?);
                    tables.add_houses(HouseKind::Window, window);
                    tables.add_hidden_windows(high);
                }
                Variant::Disjoint => {
                    let position = |row, column| Some(row % high * wide + column % wide);
                    tables.add_houses(HouseKind::Group, position);
                }
                Variant::AntiKnight => {
                    tables.add_pairs("knight", &[(1, -2), (1, 2), (2, -1), (2, 1)])
                }
                Variant::AntiKing => tables.add_pairs("king", &[(1, -1), (1, 1)]),
            }
        }
        tables
    }

    /// Makes a house of each extra region that has a cell for each digit, as far
    /// as there are symbols to name them by. Any others work as cages with no total.
    pub(crate) fn add_extra_houses<'a>(&mut self, regions: impl Iterator<Item = &'a [Cell]>) {
        let size = self.size;
        for region in regions.filter(|region| region.len() == size).take(MAX_SIZE) {
            self.add_houses(HouseKind::Extra, |row, column| {
                region.contains(&Cell::new(row, column)).then_some(0)
            });
        }
    }

    /// The rows that a row of windows lies in hold each digit once for each window and once
    /// more, so their cells between the windows are a house too. The same goes for columns,
    /// and then for the cells that are left over. A search would be very slow to find that out.
    fn add_hidden_windows(&mut self, side: usize) {
        let lane = |line: usize| (!line.is_multiple_of(side + 1)).then(|| line / (side + 1));
        self.add_houses(HouseKind::Hidden, |row, column| match (lane(row), lane(column)) {
            (Some(_), Some(_)) => None,
            (Some(down), None) => Some(1 + 2 * down),
            (None, Some(across)) => Some(2 + 2 * across),
            (None, None) => Some(0),
        });
    }

    /// Adds houses of one kind. `house_at(row, column)` says which holds a cell.
    fn add_houses(&mut self, kind: HouseKind, house_at: impl Fn(usize, usize) -> Option<usize>) {
        let first = self.houses.len();
        let earlier = self.houses.iter().filter(|house| house.kind == kind).count();
        for cell in 0..self.size * self.size {
            let Some(offset) = house_at(cell / self.size, cell % self.size) else { continue };
            while self.houses.len() <= first + offset {
                let number = earlier + self.houses.len() - first + 1;
                self.houses.push(House {
                    kind,
                    number,
                    label: number.to_string(),
                    cells: Vec::with_capacity(self.size),
                });
            }
            self.houses[first + offset].cells.push(cell);
            self.houses_of[cell].push(first + offset);
        }
    }

    /// Adds a pair for each of a piece's downward moves that no house forbids already.
    fn add_pairs(&mut self, piece: &'static str, moves: &[(usize, isize)]) {
        let size = self.size;
        for cell in 0..size * size {
            for &(down, across) in moves {
                let row = cell / size + down;
                let column = (cell % size).wrapping_add_signed(across);
                if row < size
                    && column < size
                    && self.shared_house(cell, row * size + column).is_none()
                {
                    let cells = [cell, row * size + column];
                    cells.iter().for_each(|&cell| self.pairs_of[cell].push(self.pairs.len()));
                    self.pairs.push(Pair { cells, piece });
                }
            }
        }
    }

    pub fn shared_house(&self, cell: usize, other: usize) -> Option<&House> {
        let shared =
            self.houses_of[cell].iter().find(|house| self.houses_of[other].contains(house));
        shared.map(|&house| &self.houses[house])
    }

    /// The house that holds most of these cells.
    pub fn house_with_most(&self, cells: &[usize]) -> usize {
        let mut counts = vec![0; self.houses.len()];
        cells.iter().flat_map(|&cell| &self.houses_of[cell]).for_each(|&house| counts[house] += 1);
        (0..counts.len()).max_by_key(|&house| counts[house]).expect("there are rows")
    }

    /// The box or region that holds a cell, from 0. Cells in none share the number `size`.
    pub fn region_of(&self, cell: usize) -> usize {
        let is_region =
            |house: usize| matches!(self.houses[house].kind, HouseKind::Box | HouseKind::Region);
        match self.houses_of[cell].get(2) {
            Some(&house) if is_region(house) => house - 2 * self.size,
            _ => self.size,
        }
    }

    /// The cells that must differ from `cell`. Some come more than once.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let housemates = self.houses_of[cell].iter().flat_map(|&house| &self.houses[house].cells);
        let partners = self.pairs_of[cell].iter().flat_map(|&pair| &self.pairs[pair].cells);
        housemates.chain(partners).copied().filter(move |&peer| peer != cell)
    }
}
