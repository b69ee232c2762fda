//! Drawing a classic 9x9 grid's solutions fairly, from the counts of its bands.
//!
//! One triple of splits for each stack has as many solutions as the product of the three
//! bands' fillings. So draw the triples evenly, and keep them with a chance in proportion
//! to that product. Then fill each band in any one of its ways. Every solution has had
//! the same chance, and the total was never needed. The empty grid keeps one try in 650.

use super::fillings::{Fillings, crossers};
use super::splits::{BoxSplit, completions, lines, places};
use super::stack::Stack;
use super::view::View;
use crate::Stop;
use crate::limits::Watch;
use crate::random::Random;
use crate::sudoku::cell::{Mask, digits_in};
use crate::sudoku::grid::Grid;

/// Only a grid with pencil marks can need larger tables.
const MAX_BYTES: usize = 300 << 20;

const TRIES_PER_LOOK: usize = 1 << 16;

/// The links count one solution, and pass it again, in the time of this many tries.
const TRIES_PER_SOLUTION: f64 = 20.0;

/// A triple of splits for each stack: `[stack][band]`.
type Ticket = [[BoxSplit; 3]; 3];

pub(in crate::sudoku) struct Lottery {
    view: View,
    stacks: [Stack; 3],
    triples: [Vec<[BoxSplit; 3]>; 3],
    bands: Vec<Band>,
}

/// A band's fillings, for each kind of split in each of its boxes.
struct Band {
    /// At `[first][second * stride + third]`.
    planes: Vec<Vec<u16>>,
    stride: usize,
    most: u16,
}

impl Lottery {
    /// For a grid that has a solution. `None` if the tables would be too large.
    pub fn new(grid: &Grid, candidates: &[Mask], watch: &Watch) -> Result<Option<Self>, Stop> {
        let view = View::new(grid, candidates, false);
        let stacks: [Stack; 3] = std::array::from_fn(|stack| Stack::new(&view, stack));
        let mut bands = Vec::new();
        for band in 0..3 {
            let columns = stacks.each_ref().map(|stack| &stack.splits[band][..]);
            let fillings = Fillings::new(&view, band, &view.band(band), [0, 1, 2], columns);
            if 2 * columns[0].len() as u64 * fillings.plane_len() as u64 > MAX_BYTES as u64 / 3 {
                return Ok(None);
            }
            let plane = |first| watch.check().map(|()| fillings.plane(first));
            let planes = (0..columns[0].len()).map(plane).collect::<Result<Vec<_>, Stop>>()?;
            let most = planes.iter().flatten().copied().max().unwrap_or(0);
            bands.push(Band { planes, stride: fillings.stride(), most });
        }
        let triples = std::array::from_fn(|stack| view.stack(stack).triples);
        Ok(Some(Self { view, stacks, triples, bands }))
    }

    /// Whether `size` draws will take less than a search through all the solutions. Few
    /// tries are kept only where the solutions are few. Either way is fair.
    pub fn beats_search(&self, size: usize, random: &mut Random) -> bool {
        let solutions_of = |ticket: Ticket| -> f64 {
            (0..3).map(|band| f64::from(self.fillings(&ticket, band))).product()
        };
        let trial = (0..TRIES_PER_LOOK).map(|_| solutions_of(self.ticket(random)));
        let mean = trial.sum::<f64>() / TRIES_PER_LOOK as f64;
        let tickets: f64 = self.triples.iter().map(|triples| triples.len() as f64).product();
        let most: f64 = self.bands.iter().map(|band| f64::from(band.most)).product();
        size as f64 * most / mean < TRIES_PER_SOLUTION * tickets * mean
    }

    pub fn draw(&self, puzzle: &Grid, random: &mut Random, watch: &Watch) -> Result<Grid, Stop> {
        loop {
            watch.check()?;
            for _ in 0..TRIES_PER_LOOK {
                let ticket = self.ticket(random);
                let mut is_kept = |band: usize| {
                    random.below(self.bands[band].most.into()) < self.fillings(&ticket, band).into()
                };
                if (0..3).all(&mut is_kept) {
                    let mut solution = puzzle.without_pencil_marks();
                    for (band, digits) in solution.digits.chunks_mut(27).enumerate() {
                        self.fill(band, ticket.map(|triple| triple[band]), digits, random);
                    }
                    return Ok(solution);
                }
            }
        }
    }

    fn ticket(&self, random: &mut Random) -> Ticket {
        self.triples.each_ref().map(|triples| triples[random.below(triples.len())])
    }

    fn fillings(&self, ticket: &Ticket, band: usize) -> u16 {
        let [first, second, third] = std::array::from_fn(|stack| {
            usize::from(self.stacks[stack].kind_of[band][usize::from(ticket[stack][band])])
        });
        self.bands[band].planes[first][second * self.bands[band].stride + third]
    }

    /// Writes one of the ways to fill a band whose boxes have these columns.
    fn fill(&self, band: usize, columns: [BoxSplit; 3], digits: &mut [u8], random: &mut Random) {
        let [first, second, third]: [Vec<BoxSplit>; 3] = std::array::from_fn(|stack| {
            crossers(columns[stack], &self.view.box_candidates(band, stack)).collect()
        });
        let (second, third) = (places(&second), places(&third));
        let fitting = first.into_iter().flat_map(|a| completions(a).map(move |[b, c]| [a, b, c]));
        let ways: Vec<[BoxSplit; 3]> = fitting
            .filter(|&[_, b, c]| second[usize::from(b)].max(third[usize::from(c)]) != usize::MAX)
            .collect();
        let rows = ways[random.below(ways.len())];
        for (cell, digit) in digits.iter_mut().enumerate() {
            let (row, stack, column) = (cell / 9, cell % 9 / 3, cell % 3);
            let shared = lines(rows[stack])[row] & lines(columns[stack])[column];
            *digit = digits_in(shared).next().expect("a row and a column share one digit");
        }
    }
}
