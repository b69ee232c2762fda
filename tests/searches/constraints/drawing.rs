//! Drawing layouts, and constraints of any kind, at random.

use super::checker::Layout;
use super::own_rules::{AUTOMATA, PATTERNS, Thirds, key};
use quadrille::sudoku::{Cell, Constraint, Declaration, Rules, Shape, Variant};
use quickcheck::{Arbitrary, Gen};

pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |cell| Cell::new(cell / size, cell % size))
}

pub struct Setter {
    random: Gen,
}

impl Setter {
    pub fn new(seed: u64) -> Self {
        Self { random: Gen::from_size_and_seed(1, seed) }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        // Arbitrary numbers favour 0, 1 and the largest, so take some bits from the middle of two.
        let mixed = u64::arbitrary(&mut self.random) ^ u64::arbitrary(&mut self.random);
        (mixed >> 20) as usize % bound
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) + 1 == chances
    }

    pub fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }

    /// Boxes, regions or neither, some variants, and a grid that obeys all but the variants.
    pub fn layout(&mut self, size: usize) -> (Layout, Rules, Vec<u8>) {
        let usual = Rules::new(size).ok().and_then(|rules| rules.box_shape());
        let (mut high, mut wide) = usual.unwrap_or((1, size));
        let has_boxes = usual.is_some() && !self.one_in(4);
        if has_boxes && self.one_in(4) {
            (high, wide) = (wide, high);
        }
        let digit =
            |cell: Cell| (cell.row() % high * wide + cell.row() / high + cell.column()) % size;
        let turn = self.below(size);
        let grid: Vec<u8> =
            cells(size).map(|cell| ((digit(cell) + turn) % size + 1) as u8).collect();
        let region = |cell: Cell| Some(cell.row() / high * high + cell.column() / wide);
        let mut regions: Vec<Option<usize>> = cells(size).map(region).collect();
        if !has_boxes {
            for _ in 0..size * size {
                let [one, other] = [0; 2].map(|_| self.below(size * size));
                if grid[one] == grid[other] {
                    regions.swap(one, other);
                }
            }
            let kept = self.pick(&[0, 2, size, size, size]);
            regions.iter_mut().for_each(|region| *region = region.filter(|&region| region < kept));
        }
        let rules =
            if has_boxes { Rules::boxes(high, wide) } else { Rules::from_regions(&regions) };
        let (mut rules, mut variants) = (rules.unwrap(), Vec::new());
        for variant in Variant::ALL {
            if let (true, Ok(more)) = (self.one_in(9), rules.clone().with_variant(variant)) {
                rules = more;
                variants.push(variant);
            }
        }
        (Layout { size, boxes: (high, wide), regions, variants }, rules, grid)
    }

    /// A constraint of this kind, unless the cells and the value that were drawn make none.
    pub fn sketch(&mut self, kind: &Declaration, size: usize) -> Option<Constraint> {
        let cells = self.cells_for(kind.shape(), size);
        let value = self.value_for(kind, &cells, size);
        kind.build(&cells, &value, size).ok()
    }

    fn cells_for(&mut self, shape: Shape, size: usize) -> Vec<Cell> {
        let longest = self.pick(&[3, 4, 6, 9, 14]);
        match shape {
            Shape::Grid => Vec::new(),
            Shape::Cell | Shape::Square => self.walk(1, size),
            Shape::Edge | Shape::DirectedEdge => self.walk(2, size),
            Shape::Lane | Shape::Sightline | Shape::Diagonal => {
                let length = 1 + self.below(2);
                self.walk(length, size)
            }
            Shape::Area | Shape::List if self.one_in(3) => {
                (0..size.min(longest)).map(|row| Cell::new(row, self.below(size))).collect()
            }
            _ => {
                let length = 1 + self.below(longest).max(self.below(longest));
                self.walk(length, size)
            }
        }
    }

    fn value_for(&mut self, kind: &Declaration, cells: &[Cell], size: usize) -> String {
        let count = cells.len();
        let mut numbers = |count: usize, least: i32, most: usize| {
            let number =
                |_| (least + self.below((most as i32 - least + 1) as usize) as i32).to_string();
            (0..count).map(number).collect::<Vec<String>>()
        };
        match kind.name() {
            "weighted sum" => [numbers(1, -9, 20), numbers(count, -2, 3)].concat().join(" "),
            "equal sum" => numbers(2 + count / 6, 1, 4).join(" "),
            "look-and-say cage" => numbers(2 + count / 4 * 2, 0, 4).concat(),
            "pattern line" => self.pick(&PATTERNS).0.into(),
            "automaton line" => self.pick(&AUTOMATA).0.into(),
            "pair rule" | "all-pairs rule" => {
                let (by, modulus) = (1 + self.below(2), 2 + self.below(5));
                match self.below(3) {
                    0 => key(size, |a, b| (a + by * b) % modulus != 0),
                    1 => key(size, |a, b| (a + by * b) % modulus == 1),
                    _ => format!("far & wide: {}", key(size, |a, b| a.abs_diff(b) % modulus != 0)),
                }
            }
            "machine line" => {
                let line = Constraint::custom("line of thirds", &Thirds, cells.to_vec(), size);
                line.unwrap().kind().value_text()
            }
            _ if kind.prompt() == Some("digits") => {
                numbers(1 + count.min(8) / 2, 1, size).join(" ")
            }
            _ => {
                let most = self.pick(&[4, size, 3 * size, size * size]);
                self.below(most + 1).to_string()
            }
        }
    }

    /// A king's walk, which may cross itself.
    fn walk(&mut self, length: usize, size: usize) -> Vec<Cell> {
        let mut place = [self.below(size), self.below(size)];
        let mut walk = Vec::new();
        while walk.len() < length {
            place = place.map(|line| (line + self.below(3)).clamp(1, size) - 1);
            let cell = Cell::new(place[0], place[1]);
            if !walk.contains(&cell) || self.one_in(12) {
                walk.push(cell);
            }
        }
        walk
    }
}
