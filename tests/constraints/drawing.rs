//! Drawing constraints of every kind at random.

use super::checker::holds;
use quadrille::sudoku::{Cell, Constraint, Kind, Rules, StateMachine};
use quickcheck::{Arbitrary, Gen};

pub const KINDS: usize = 28;

/// Accepts digits whose total is a multiple of three.
struct Thirds;

impl StateMachine for Thirds {
    type State = u8;

    fn start(&self) -> u8 {
        0
    }

    fn next(&self, rest: &u8, digit: u8) -> Option<u8> {
        Some((rest + digit) % 3)
    }

    fn accepts(&self, rest: &u8) -> bool {
        *rest == 0
    }
}

pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |cell| Cell::new(cell / size, cell % size))
}

/// Draws constraints, most of which hold in one hidden solution.
pub struct Setter {
    random: Gen,
    solution: Vec<u8>,
    size: usize,
}

impl Setter {
    pub fn new(grids: &[Vec<u8>], seed: u64) -> Self {
        let mut random = Gen::from_size_and_seed(1, seed);
        let solution = random.choose(grids).unwrap().clone();
        Self { random, size: solution.len().isqrt(), solution }
    }

    pub fn draw(&mut self, kind: usize) -> Constraint {
        let tries = if self.below(8) == 0 { 0 } else { 300 };
        let rules = Rules::new(self.size).unwrap();
        let mut tried = 0;
        loop {
            let constraint = self.sketch(kind);
            tried += 1;
            if (tried > tries || holds(&self.solution, &constraint, &[]))
                && rules.clone().with_constraints([constraint.clone()]).is_ok()
            {
                return constraint;
            }
        }
    }

    fn sketch(&mut self, kind: usize) -> Constraint {
        let size = self.size;
        let (line, long_line) = (self.walk(size), self.walk(3 * size));
        let total = self.below(size * size) as u32;
        let small = 1 + self.below(3) as u8;
        let (a, b) = (self.below(size), self.below(size - 1));
        let (edge, whole_line): (Vec<Cell>, Vec<Cell>) = match self.below(2) {
            0 => (
                vec![Cell::new(a, b), Cell::new(a, b + 1)],
                cells(size).filter(|cell| cell.row() == a).collect(),
            ),
            _ => (
                vec![Cell::new(b + 1, a), Cell::new(b, a)],
                cells(size).filter(|cell| cell.column() == a).collect(),
            ),
        };
        let (kind, cells) = match kind {
            0 => (Kind::Cage(Some(total)), line),
            1 => (Kind::Cage(None), line),
            2 => (Kind::Sum(2 * total + u32::from(small)), long_line),
            3 => (Kind::Region, (0..size).map(|row| Cell::new(row, self.below(size))).collect()),
            4 => (Kind::Thermometer, line),
            5 => (Kind::Arrow(1), [line, edge].concat()),
            6 => (Kind::Arrow(2), [edge, long_line].concat()),
            7 => (Kind::Difference(small), edge),
            8 => (Kind::Ratio(small + 1), edge),
            9 => (Kind::X, edge),
            10 => (Kind::V, edge),
            11 => (Kind::GreaterThan, edge),
            12 => (Kind::Whisper(small), line),
            13 => (Kind::Renban, line),
            14 => (Kind::Palindrome, line),
            15 => (Kind::Between, line),
            16 => (Kind::RegionSum, [edge, line].concat()),
            17 => {
                let digits = (0..=self.below(4)).map(|_| 1 + self.below(size) as u8).collect();
                let square = cells(2).map(|at| Cell::new(at.row() + a / 2, at.column() + b));
                (Kind::Quadruple(digits), square.collect())
            }
            18 => (Kind::Sandwich(total), whole_line),
            19 => {
                let number = |cell: &Cell| match small {
                    1 => cell.row() + cell.column(),
                    _ => size - 1 + cell.row() - cell.column(),
                };
                (
                    Kind::LittleKiller(total),
                    cells(size).filter(|cell| number(cell) == a + b).collect(),
                )
            }
            20 => (Kind::Odd, vec![edge[0]]),
            21 => (Kind::Even, vec![edge[0]]),
            22 => (Kind::NonConsecutive, Vec::new()),
            23 => (Kind::StrictKropki, Vec::new()),
            24 => (Kind::StrictXv, Vec::new()),
            25 => (Kind::NegativeDifference(size as u8 - small), Vec::new()),
            26 => (Kind::NegativeRatio(size as u8 + 1 - small), Vec::new()),
            _ => return Constraint::custom("line of thirds", &Thirds, line, size).unwrap(),
        };
        Constraint::new(kind, cells)
    }

    /// A king's walk of up to `longest` cells, which may cross itself.
    fn walk(&mut self, longest: usize) -> Vec<Cell> {
        let mut place = [self.below(self.size), self.below(self.size)];
        let length = 1 + self.below(longest).max(self.below(longest));
        let step = |_| {
            place = place.map(|line| (line + self.below(3)).clamp(1, self.size) - 1);
            Cell::new(place[0], place[1])
        };
        (0..length).map(step).collect()
    }

    fn below(&mut self, bound: usize) -> usize {
        // Arbitrary numbers favour 0, 1 and the largest, so mix two.
        let mixed = u32::arbitrary(&mut self.random) ^ u32::arbitrary(&mut self.random);
        mixed as usize % bound
    }
}
