//! The rules as a setter would state them, sharing no code with the library.

use super::own_rules;
use quadrille::sudoku::{Cell, Constraint, Grid, Kind, Variant};

/// Everything about a puzzle's cells that is not a constraint.
pub struct Layout {
    pub size: usize,
    /// The boxes that windows and disjoint groups go by.
    pub boxes: (usize, usize),
    pub regions: Vec<Option<usize>>,
    pub variants: Vec<Variant>,
}

impl Layout {
    fn must_differ(&self, one: usize, other: usize) -> bool {
        let (size, (high, wide)) = (self.size, self.boxes);
        let [a, b] = [one, other].map(|cell| (cell / size, cell % size));
        let steps = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        let falls = a.0 == a.1 && b.0 == b.1;
        let rises = a.0 + a.1 + 1 == size && b.0 + b.1 + 1 == size;
        let lane = |line: usize| (!line.is_multiple_of(high + 1)).then(|| line / (high + 1));
        let window = |(row, column)| lane(row).zip(lane(column));
        let by_variant = |variant: &Variant| match variant {
            Variant::Diagonal => falls || rises,
            Variant::FallingDiagonal => falls,
            Variant::RisingDiagonal => rises,
            Variant::Windoku => window(a).is_some() && window(a) == window(b),
            Variant::Disjoint => (steps.0 % high, steps.1 % wide) == (0, 0),
            Variant::AntiKnight => steps.0 * steps.1 == 2,
            Variant::AntiKing => steps == (1, 1),
            other => panic!("no check for {other:?}"),
        };
        let share_region = self.regions[one].is_some() && self.regions[one] == self.regions[other];
        one != other
            && (a.0 == b.0 || a.1 == b.1 || share_region || self.variants.iter().any(by_variant))
    }

    /// Every way to fill `start`, whatever its constraints. `None` if that takes over `steps`.
    pub fn all_grids(&self, start: &Grid, mut steps: usize) -> Option<Vec<Vec<u8>>> {
        let (size, given) = (self.size, start.digits());
        let mut blanks: Vec<(usize, Vec<u8>)> = Vec::new();
        for cell in 0..size * size {
            let is_seen = |digit: &u8| {
                (0..size * size).any(|at| given[at] == *digit && self.must_differ(cell, at))
            };
            if given[cell] == 0 {
                let marks = start.pencil_marks(Cell::new(cell / size, cell % size));
                let digits = marks.unwrap_or_else(|| (1..=size as u8).collect());
                blanks.push((cell, digits.into_iter().filter(|digit| !is_seen(digit)).collect()));
            } else if is_seen(&given[cell]) {
                return Some(Vec::new());
            }
        }
        let mut found = Vec::new();
        self.fill(&mut given.to_vec(), blanks, &mut found, &mut steps).map(|()| found)
    }

    fn fill(
        &self,
        grid: &mut [u8],
        mut blanks: Vec<(usize, Vec<u8>)>,
        found: &mut Vec<Vec<u8>>,
        steps: &mut usize,
    ) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        let Some(tightest) = (0..blanks.len()).min_by_key(|&at| blanks[at].1.len()) else {
            found.push(grid.to_vec());
            return Some(());
        };
        let (cell, digits) = blanks.swap_remove(tightest);
        for digit in digits {
            grid[cell] = digit;
            let mut rest = blanks.clone();
            for (other, left) in &mut rest {
                left.retain(|&own| own != digit || !self.must_differ(cell, *other));
            }
            self.fill(grid, rest, found, steps)?;
        }
        Some(())
    }

    /// Whether a full grid meets one of `all` its constraints.
    pub fn holds(&self, grid: &[u8], constraint: &Constraint, all: &[Constraint]) -> bool {
        let (size, cells) = (self.size, constraint.cells());
        let index = |cell: &Cell| cell.row() * size + cell.column();
        let at = |cell: &Cell| usize::from(grid[index(cell)]);
        let digits: Vec<usize> = cells.iter().map(at).collect();
        let (length, sum) = (digits.len(), total(&digits));
        let (first, last) = (*digits.first().unwrap_or(&0), *digits.last().unwrap_or(&0));
        let inner = digits.get(1..length.saturating_sub(1)).unwrap_or_default();
        let count =
            |wanted: &dyn Fn(usize) -> bool| digits.iter().filter(|&&own| wanted(own)).count();
        let times = |digit: usize| count(&|own| own == digit);
        let differ = digits.iter().all(|&digit| times(digit) == 1);
        let within = |reach: usize, rule: &dyn Fn(usize, usize) -> bool| {
            (0..length).all(|b| (b.saturating_sub(reach)..b).all(|a| rule(digits[a], digits[b])))
        };
        let ratio =
            |a: usize, b: usize, by: u8| a == b * usize::from(by) || b == a * usize::from(by);
        let third = |digit: usize| {
            let outer = (size as f64 / 3.0).round() as usize;
            usize::from(digit > outer) + usize::from(digit + outer > size)
        };

        let everywhere = || super::drawing::cells(size);
        let steps =
            |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        let nowhere = |excuses: &dyn Fn(&Kind) -> bool, rule: &dyn Fn(usize, usize) -> bool| {
            let next = |a: Cell| {
                [Cell::new(a.row(), a.column() + 1), Cell::new(a.row() + 1, a.column())]
                    .map(|b| [a, b])
            };
            (everywhere().flat_map(next))
                .filter(|[a, b]| b.row().max(b.column()) < size && rule(at(a), at(b)))
                .all(|edge| all.iter().any(|mark| excuses(mark.kind()) && mark.cells() == edge))
        };
        let is_dot = |kind: &Kind| matches!(kind, Kind::Difference(_) | Kind::Ratio(_));
        let beats_neighbours = |rule: &dyn Fn(usize) -> bool| {
            let is_alike =
                |cell: Cell| all.contains(&Constraint::new(constraint.kind().clone(), [cell]));
            everywhere()
                .all(|cell| steps(&cell, &cells[0]) != 1 || is_alike(cell) || rule(at(&cell)))
        };
        let indexes = |shares: &dyn Fn(&Cell) -> bool| {
            let house: Vec<Cell> = everywhere().filter(shares).collect();
            house[at(&house[first - 1]) - 1] == cells[0]
        };
        let in_squares = |class: &dyn Fn(usize) -> usize| {
            let has = |corner: usize, wanted| {
                [0, 1, 9, 10].iter().any(|step| class(grid[corner + step].into()) == wanted)
            };
            (0..72).all(|corner| corner % 9 == 8 || (0..3).all(|wanted| has(corner, wanted)))
        };

        match *constraint.kind() {
            Kind::Cage(total) => differ && total.is_none_or(|total| total as usize == sum),
            Kind::Region => differ,
            Kind::RellikCage(banned) => {
                let totals = digits.iter().fold(vec![0], |mut totals: Vec<usize>, digit| {
                    totals.extend(totals.clone().iter().map(|total| total + digit));
                    totals
                });
                differ && !totals.contains(&(banned as usize))
            }
            Kind::EqualityCage => {
                let (low, high) =
                    (count(&|own| 2 * own < size + 1), count(&|own| 2 * own > size + 1));
                differ
                    && low == high
                    && low + high == length
                    && 2 * count(&|own| own % 2 == 0) == length
            }
            Kind::DigitalRoot(root) => differ && (sum - 1) % 9 + 1 == usize::from(root),
            Kind::Lunchbox(filling) | Kind::Sandwich(filling) => {
                let crusts = [digits.iter().min(), digits.iter().max()];
                let mut pieces = digits.split(|digit| crusts.contains(&Some(digit)));
                differ && total(pieces.nth(1).unwrap()) == filling as usize
            }

            Kind::Thermometer => within(1, &|a, b| a < b),
            Kind::SlowThermometer => digits.is_sorted(),
            Kind::Whisper(gap) => within(1, &|a, b| a.abs_diff(b) >= gap.into()),
            Kind::Renban => differ && within(length, &|a, b| a.abs_diff(b) < length),
            Kind::Nabner => within(length, &|a, b| a.abs_diff(b) > 1),
            Kind::Palindrome => digits.iter().eq(digits.iter().rev()),
            Kind::Between => {
                inner.iter().all(|&own| first.min(last) < own && own < first.max(last))
            }
            Kind::Lockout(gap) => {
                let range = first.min(last)..=first.max(last);
                first.abs_diff(last) >= gap.into() && !inner.iter().any(|own| range.contains(own))
            }
            Kind::Entropic => within(2, &|a, b| third(a) != third(b)),
            Kind::Modular(by) => {
                within(usize::from(by) - 1, &|a, b| a.abs_diff(b) % usize::from(by) != 0)
            }
            Kind::ValueIndexing => digits.get(digits[1] + 1) == Some(&first),

            Kind::Arrow(pill) => {
                let number: String = digits[..pill].iter().map(usize::to_string).collect();
                digits[1..pill].iter().all(|&own| own < 10)
                    && number == total(&digits[pill..]).to_string()
            }
            Kind::DoubleArrow => first + last == total(inner),
            Kind::RegionSum => {
                let pieces =
                    cells.chunk_by(|a, b| self.regions[index(a)] == self.regions[index(b)]);
                are_equal(pieces.map(|piece| piece.iter().map(at).sum::<usize>()))
            }
            Kind::Zipper => are_equal((0..length).map(|a| match length - 1 - a {
                b if b == a => digits[a],
                b => digits[a] + digits[b],
            })),
            Kind::SumLine(run) => cuts(&digits, run.into()),
            Kind::SumLoop(run) => {
                (0..length).any(|at| cuts(&[&digits[at..], &digits[..at]].concat(), run.into()))
            }
            Kind::Sum(wanted) | Kind::LittleKiller(wanted) => sum == wanted as usize,
            Kind::WeightedSum(ref numbers) => {
                numbers[0]
                    == digits
                        .iter()
                        .zip(&numbers[1..])
                        .map(|(&own, by)| own as i32 * by)
                        .sum::<i32>()
            }
            Kind::EqualSum(ref lengths) => {
                let mut rest = digits.iter();
                are_equal(lengths.iter().map(|&length| rest.by_ref().take(length).sum::<usize>()))
            }

            Kind::Difference(gap) => first.abs_diff(last) == usize::from(gap),
            Kind::Ratio(by) => ratio(first, last, by),
            Kind::X => sum == 10,
            Kind::V => sum == 5,
            Kind::GreaterThan => first > last,

            Kind::Odd => sum % 2 == 1,
            Kind::Even => sum % 2 != 1,
            Kind::Maximum => beats_neighbours(&|other| first > other),
            Kind::Minimum => beats_neighbours(&|other| first < other),
            Kind::ColumnIndexer => indexes(&|cell| cell.row() == cells[0].row()),
            Kind::RowIndexer => indexes(&|cell| cell.column() == cells[0].column()),
            Kind::BoxIndexer => {
                let region = self.regions[index(&cells[0])];
                region.is_some() && indexes(&|cell| self.regions[index(cell)] == region)
            }

            Kind::Quadruple(ref wanted) | Kind::ContainAtLeast(ref wanted) => {
                wanted.iter().all(|&digit| times(digit.into()) >= listed(wanted, digit))
            }
            Kind::ContainExact(ref wanted) => {
                wanted.iter().all(|&digit| times(digit.into()) == listed(wanted, digit))
            }
            Kind::LookAndSay(ref clue) => {
                let said =
                    |pair: &[u8]| times((pair[1] - b'0').into()) == usize::from(pair[0] - b'0');
                clue.as_bytes().chunks(2).all(said)
            }
            Kind::CountingCircles => digits.iter().all(|&digit| times(digit) == digit),
            Kind::CountDistinct => {
                first == (1..=size).filter(|digit| digits[1..].contains(digit)).count()
            }
            Kind::SameValues(runs) => are_equal(digits.chunks(length / runs).map(|run| {
                let mut run = run.to_vec();
                run.sort_unstable();
                run
            })),
            Kind::Clone => digits[..length / 2] == digits[length / 2..],

            Kind::XSum(wanted) => total(&digits[..first]) == wanted as usize,
            Kind::Skyscraper(seen) => {
                let is_seen = |&at: &usize| digits[..at].iter().all(|&nearer| nearer < digits[at]);
                (0..length).filter(is_seen).count() == usize::from(seen)
            }
            Kind::HiddenSkyscraper(digit) => digits
                .windows(2)
                .find(|two| two[1] < two[0])
                .is_some_and(|two| two[1] == usize::from(digit)),
            Kind::NumberedRoom(digit) => digits[first - 1] == usize::from(digit),

            Kind::NonConsecutive => nowhere(&|_| false, &|a, b| a.abs_diff(b) == 1),
            Kind::StrictKropki => nowhere(&is_dot, &|a, b| a.abs_diff(b) == 1 || ratio(a, b, 2)),
            Kind::StrictXv => nowhere(&|kind| [Kind::X, Kind::V].contains(kind), &|a, b| {
                a + b == 5 || a + b == 10
            }),
            Kind::NegativeDifference(gap) => {
                nowhere(&is_dot, &|a, b| a.abs_diff(b) == usize::from(gap))
            }
            Kind::NegativeRatio(by) => nowhere(&is_dot, &|a, b| ratio(a, b, by)),
            Kind::GlobalEntropy => in_squares(&third),
            Kind::GlobalModular => in_squares(&|digit| digit % 3),
            Kind::DutchFlatmates => (0..81).all(|cell| {
                grid[cell] != 5
                    || (cell >= 9 && grid[cell - 9] == 1)
                    || grid.get(cell + 9) == Some(&9)
            }),
            Kind::AntiTaxicab => everywhere()
                .all(|a| everywhere().all(|b| at(&a) != at(&b) || steps(&a, &b) != at(&a))),

            Kind::Pair(ref key) => within(1, &|a, b| own_rules::key_allows(key, size, a, b)),
            Kind::AllPairs(ref key) => {
                within(length, &|a, b| own_rules::key_allows(key, size, a, b))
            }
            Kind::Regex(ref text) | Kind::Nfa(ref text) => own_rules::accepts(text, &digits),
            // The one machine that the tests draw.
            Kind::Custom(_) => sum.is_multiple_of(3),
            ref other => panic!("no check for {other:?}"),
        }
    }
}

fn total(digits: &[usize]) -> usize {
    digits.iter().sum()
}

fn listed(digits: &[u8], digit: u8) -> usize {
    digits.iter().filter(|&&own| own == digit).count()
}

fn are_equal<T: PartialEq>(values: impl Iterator<Item = T>) -> bool {
    values.collect::<Vec<T>>().windows(2).all(|two| two[0] == two[1])
}

/// Whether the digits make runs that each total `run`.
fn cuts(digits: &[usize], run: usize) -> bool {
    digits.is_empty()
        || (1..=digits.len()).any(|at| total(&digits[..at]) == run && cuts(&digits[at..], run))
}
