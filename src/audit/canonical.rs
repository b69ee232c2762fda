//! The minlex form: the least way to write a classic 9x9 grid.
//!
//! Bands, stacks, and the lines within them can be shuffled, and the grid transposed:
//! 3,359,232 symmetries, each with any relabelling of the digits. The form is built a row
//! at a time, keeping only the arrangements that tie for the least rows so far. Two things
//! keep those few. Digits are labelled as they turn up, since no other labelling is as
//! small. And columns that have been blank so far stay *loose*: their order is not chosen
//! until some row tells them apart.

use crate::sudoku::{Error, Grid, PerCell, Rules};

type Row = [u8; 9];

/// Greater than every label.
const UNWRITTEN: u8 = u8::MAX;

impl Grid {
    /// The minlex form, by which collectors tell puzzles apart: the least 81 cells that any
    /// symmetry and relabelling can give, with a blank below every digit. Two grids are the
    /// same puzzle in disguise just when their forms are equal.
    ///
    /// The grid need not be sound, but it has to be classic 9x9, with no pencil marks.
    ///
    /// ```
    /// use quadrille::sudoku::Grid;
    ///
    /// let puzzle: Grid =
    ///     "...14.9....7.....1.68.......2..15.4......3.5......7...6.5.....3.8.....94.9.57.8..".parse()?;
    /// assert_eq!(
    ///     puzzle.canonical()?.to_string(),
    ///     "........1.....2..3..4..5.62....7.65..1.6......89........7.8.21...85.7...92.3....."
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn canonical(&self) -> Result<Self, Error> {
        let size = self.size();
        let obstacle = if size != 9 {
            format!("is {size}x{size}")
        } else if !self.rules().is_classic_9x9() {
            "has variant rules, which the symmetries do not keep".into()
        } else if self.has_marks() {
            "has pencil marks, which the form has no place for".into()
        } else {
            let form = PerCell::from_slice(minlex(&self.digits).as_flattened());
            return Ok(Self::from_parts(Rules::default(), form));
        };
        Err(Error(format!("only a classic 9x9 grid has a canonical form, and this one {obstacle}")))
    }
}

fn minlex(digits: &[u8]) -> [Row; 9] {
    let rows_when = |transposed: bool| -> [Row; 9] {
        let cell = |row, column| if transposed { 9 * column + row } else { 9 * row + column };
        std::array::from_fn(|row| std::array::from_fn(|column| digits[cell(row, column)]))
    };
    let views = [rows_when(false), rows_when(true)];
    let mut tied = vec![Arrangement::new(false), Arrangement::new(true)];
    let mut contest = Contest::default();
    std::array::from_fn(|depth| {
        contest.least = [UNWRITTEN; 9];
        for arrangement in tied.drain(..) {
            for row in arrangement.next_rows() {
                let rows_used = arrangement.rows_used | 1 << row;
                let digits = &views[usize::from(arrangement.transposed)][row];
                contest.choose_stack(Arrangement { rows_used, ..arrangement }, digits, 0);
            }
        }
        std::mem::swap(&mut tied, &mut contest.winners);
        // Rows that tie in either order lead to the same arrangement. Unmerged, a grid
        // with many like rows would carry millions of them.
        if depth > 0 {
            tied.sort_unstable();
            tied.dedup();
        }
        contest.least
    })
}

/// A symmetry and a relabelling, as far as the rows written so far have settled them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrangement {
    transposed: bool,
    /// A bit for each of the grid's rows that has been written.
    rows_used: u16,
    /// The grid's column that stands in each place.
    columns: [u8; 9],
    /// A bit for each place whose column is no longer loose. Blanks go first, so loose
    /// columns lead their stack, and wholly loose stacks lead the grid.
    pinned: u16,
    /// Each digit's label, or 0 if it has not turned up.
    labels: [u8; 10],
    last_label: u8,
}

impl Arrangement {
    fn new(transposed: bool) -> Self {
        let columns = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        Self { transposed, rows_used: 0, columns, pinned: 0, labels: [0; 10], last_label: 0 }
    }

    /// The rest of the band that has been begun, or else every row that is left.
    fn next_rows(&self) -> impl Iterator<Item = usize> + use<> {
        let used = self.rows_used;
        let is_begun = |band: &u16| used & band != 0 && used & band != *band;
        let open = [0o007, 0o070, 0o700].into_iter().find(is_begun).unwrap_or(0o777) & !used;
        (0..9).filter(move |row| open & 1 << row != 0)
    }

    fn is_loose(&self, place: usize) -> bool {
        self.pinned & 1 << place == 0
    }

    fn digit(&self, digits: &Row, place: usize) -> u8 {
        digits[usize::from(self.columns[place])]
    }

    /// The label that is written in `place`. A digit pins its column there.
    fn write(&mut self, digits: &Row, place: usize) -> u8 {
        let digit = usize::from(self.digit(digits, place));
        if digit != 0 {
            self.pinned |= 1 << place;
            if self.labels[digit] == 0 {
                self.last_label += 1;
                self.labels[digit] = self.last_label;
            }
        }
        self.labels[digit]
    }

    fn with_stacks_swapped(mut self, one: usize, other: usize) -> Self {
        (0..3).for_each(|column| self.columns.swap(one + column, other + column));
        self
    }

    fn with_columns_swapped(mut self, one: usize, other: usize) -> Self {
        self.columns.swap(one, other);
        self
    }
}

/// The search for the least next row, and for every arrangement that gives it.
#[derive(Default)]
struct Contest {
    least: Row,
    winners: Vec<Arrangement>,
}

impl Contest {
    /// Tries each stack that could stand at `place`, and writes the row on from there.
    fn choose_stack(&mut self, so_far: Arrangement, digits: &Row, place: usize) {
        if place == 9 {
            return self.winners.push(so_far);
        }
        if !so_far.is_loose(place + 2) {
            return self.choose_column(so_far, digits, place);
        }
        let loose = (place..9).step_by(3).take_while(|&stack| so_far.is_loose(stack + 2));
        let is_blank = |&stack: &usize| (stack..stack + 3).all(|at| so_far.digit(digits, at) == 0);
        for stack in worth_trying(loose, is_blank) {
            self.choose_column(so_far.with_stacks_swapped(place, stack), digits, place);
        }
    }

    /// Tries each column of the stack that could stand at `place`.
    fn choose_column(&mut self, so_far: Arrangement, digits: &Row, place: usize) {
        if !so_far.is_loose(place) {
            return self.write(so_far, digits, place);
        }
        let loose = (place..(place + 1).next_multiple_of(3)).take_while(|&at| so_far.is_loose(at));
        for column in worth_trying(loose, |&column| so_far.digit(digits, column) == 0) {
            self.write(so_far.with_columns_swapped(place, column), digits, place);
        }
    }

    /// Writes one cell, and goes on unless the row is then past the least.
    fn write(&mut self, mut so_far: Arrangement, digits: &Row, place: usize) {
        let label = so_far.write(digits, place);
        if label > self.least[place] {
            return;
        }
        if label < self.least[place] {
            self.least[place..].fill(UNWRITTEN);
            self.least[place] = label;
            self.winners.clear();
        }
        if (place + 1).is_multiple_of(3) {
            self.choose_stack(so_far, digits, place + 1);
        } else {
            self.choose_column(so_far, digits, place + 1);
        }
    }
}

/// Of some loose columns or stacks, those to try next. A blank one beats the rest, and
/// stays loose, so any one will do. Failing that, each has to be tried.
fn worth_trying(
    loose: impl Iterator<Item = usize> + Clone,
    is_blank: impl Fn(&usize) -> bool,
) -> impl Iterator<Item = usize> {
    let blank = loose.clone().find(is_blank);
    loose.filter(move |&place| blank.is_none_or(|blank| blank == place))
}
