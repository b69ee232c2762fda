//! The rules as a setter would state them, sharing no code with the library.

use quadrille::sudoku::{Cell, Constraint, Grid, Kind};

/// Every way to fill a classic grid.
pub fn all_grids(start: &Grid) -> Vec<Vec<u8>> {
    fn fill(digits: &mut Vec<u8>, shape: (usize, usize), found: &mut Vec<Vec<u8>>) {
        let Some(cell) = digits.iter().position(|&digit| digit == 0) else {
            return found.push(digits.clone());
        };
        let size = shape.0 * shape.1;
        let houses = |cell: usize| {
            [cell / size, cell % size, cell / size / shape.0 * size + cell % size / shape.1]
        };
        let sees = |other: &usize| (0..3).any(|kind| houses(cell)[kind] == houses(*other)[kind]);
        let seen: Vec<u8> = (0..size * size).filter(sees).map(|other| digits[other]).collect();
        for digit in (1..=size as u8).filter(|digit| !seen.contains(digit)) {
            digits[cell] = digit;
            fill(digits, shape, found);
        }
        digits[cell] = 0;
    }
    let mut found = Vec::new();
    fill(&mut start.digits().to_vec(), start.rules().box_shape().unwrap(), &mut found);
    found
}

pub fn obeys(grid: &[u8], constraints: &[Constraint]) -> bool {
    constraints.iter().all(|constraint| holds(grid, constraint, constraints))
}

/// Whether a full 4x4 or 6x6 grid meets one of `all` its constraints.
pub fn holds(grid: &[u8], constraint: &Constraint, all: &[Constraint]) -> bool {
    let size = grid.len().isqrt();
    let at = |cell: &Cell| u32::from(grid[cell.row() * size + cell.column()]);
    let digits: Vec<u32> = constraint.cells().iter().map(at).collect();
    let sum: u32 = digits.iter().sum();
    let differ = (0..digits.len()).all(|a| !digits[..a].contains(&digits[a]));
    let steps = |rule: &dyn Fn(u32, u32) -> bool| digits.windows(2).all(|two| rule(two[0], two[1]));
    let ratio = |a: u32, b: u32, by: u8| a == b * u32::from(by) || b == a * u32::from(by);
    let is_dot = |kind: &Kind| matches!(kind, Kind::Difference(_) | Kind::Ratio(_));
    let nowhere = |excuses: &dyn Fn(&Kind) -> bool, rule: &dyn Fn(u32, u32) -> bool| {
        let edges = (0..size).flat_map(|line| (1..size).map(move |step| (line, step)));
        edges
            .flat_map(|(a, b)| [[(a, b - 1), (a, b)], [(b - 1, a), (b, a)]])
            .map(|edge| edge.map(|(row, column)| Cell::new(row, column)))
            .filter(|edge| rule(at(&edge[0]), at(&edge[1])))
            .all(|edge| all.iter().any(|mark| excuses(mark.kind()) && mark.cells() == edge))
    };
    match constraint.kind() {
        Kind::Cage(total) => differ && total.is_none_or(|total| total == sum),
        Kind::Sum(total) | Kind::LittleKiller(total) => sum == *total,
        Kind::Region => differ,
        Kind::Thermometer => steps(&|a, b| a < b),
        Kind::Arrow(pill) => {
            let number = digits[..*pill].iter().fold(0, |number, digit| 10 * number + digit);
            number == digits[*pill..].iter().sum::<u32>()
        }
        Kind::Difference(gap) => digits[0].abs_diff(digits[1]) == u32::from(*gap),
        Kind::Ratio(by) => ratio(digits[0], digits[1], *by),
        Kind::X => sum == 10,
        Kind::V => sum == 5,
        Kind::GreaterThan => digits[0] > digits[1],
        Kind::Whisper(gap) => steps(&|a, b| a.abs_diff(b) >= u32::from(*gap)),
        Kind::Renban => {
            let spread = digits.iter().max().unwrap() - digits.iter().min().unwrap();
            differ && spread as usize + 1 == digits.len()
        }
        Kind::Palindrome => digits.iter().eq(digits.iter().rev()),
        Kind::Between => {
            let (first, last) = (digits[0], digits[digits.len() - 1]);
            let mut inner = digits.iter().take(digits.len() - 1).skip(1);
            inner.all(|&digit| first.min(last) < digit && digit < first.max(last))
        }
        Kind::RegionSum => {
            let place = |cell: &Cell| (cell.row() / 2, cell.column() / (size / 2));
            let pieces = constraint.cells().chunk_by(|a, b| place(a) == place(b));
            let totals: Vec<u32> = pieces.map(|piece| piece.iter().map(at).sum()).collect();
            totals.iter().all(|&total| total == totals[0])
        }
        Kind::Quadruple(wanted) => wanted.iter().all(|&digit| {
            let present = digits.iter().filter(|&&own| own == u32::from(digit)).count();
            present >= wanted.iter().filter(|&&own| own == digit).count()
        }),
        Kind::Sandwich(total) => {
            let mut pieces = digits.split(|&digit| digit == 1 || digit as usize == size);
            pieces.nth(1).unwrap().iter().sum::<u32>() == *total
        }
        Kind::Odd => sum % 2 == 1,
        Kind::Even => sum % 2 != 1,
        Kind::NonConsecutive => nowhere(&|_| false, &|a, b| a.abs_diff(b) == 1),
        Kind::StrictKropki => nowhere(&is_dot, &|a, b| a.abs_diff(b) == 1 || ratio(a, b, 2)),
        Kind::StrictXv => {
            nowhere(&|kind| [Kind::X, Kind::V].contains(kind), &|a, b| a + b == 5 || a + b == 10)
        }
        Kind::NegativeDifference(gap) => nowhere(&is_dot, &|a, b| a.abs_diff(b) == u32::from(*gap)),
        Kind::NegativeRatio(by) => nowhere(&is_dot, &|a, b| ratio(a, b, *by)),
        // The one machine that the tests draw.
        Kind::Custom(_) => sum.is_multiple_of(3),
        other => panic!("no check for {other:?}"),
    }
}
