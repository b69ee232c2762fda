//! A grid's digits as plain text.

use crate::sudoku::tables::Tables;
use crate::sudoku::{Grid, Mask, Symbols, digits_in, mask_of};
use unicode_width::UnicodeWidthStr;

/// A way to set a grid out as text.
///
/// ```
/// use quadrille::format::Layout;
/// use quadrille::sudoku::Symbols;
///
/// let text = Layout::Rows(Some(',')).text(&"1...243......1.2".parse()?, &Symbols::default());
/// assert_eq!(text, "1,0,0,0\n2,4,3,0\n0,0,0,0\n0,1,0,2\n");
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// All on one line.
    Line,
    /// One row a line, with this between the cells, if anything.
    Rows(Option<char>),
    /// In a frame that shows the boxes or regions.
    Framed,
}

impl Layout {
    /// The grid as whole lines of text.
    pub fn text(self, grid: &Grid, symbols: &Symbols) -> String {
        match self {
            Self::Line => one_line(grid, symbols) + "\n",
            Self::Rows(separator) => rows(grid, symbols, separator),
            Self::Framed => framed(grid, symbols, &|_, text| text.into()),
        }
    }

    /// Appends the same text to `out`. For a small grid it seldom allocates.
    #[inline]
    pub fn append(self, grid: &Grid, symbols: &Symbols, out: &mut Vec<u8>) {
        let is_small = symbols.own.is_none() && grid.size() <= 9 && !grid.has_marks();
        let symbol = |&digit: &u8| if digit == 0 { b'.' } else { b'0' + digit };
        match self {
            Self::Line if is_small => {
                out.extend(grid.digits().iter().map(symbol));
                out.push(b'\n');
            }
            Self::Rows(None) if is_small && grid.size() == 9 => {
                let mut rows = [[b'\n'; 10]; 9];
                for (row, digits) in rows.iter_mut().zip(grid.digits().as_chunks::<9>().0) {
                    (0..9).for_each(|at| row[at] = symbol(&digits[at]));
                }
                out.extend_from_slice(rows.as_flattened());
            }
            Self::Rows(Some(' ')) if is_small && grid.size() == 9 => {
                let mut rows = [*b"0 0 0 0 0 0 0 0 0\n"; 9];
                for (row, digits) in rows.iter_mut().zip(grid.digits().as_chunks::<9>().0) {
                    (0..9).for_each(|at| row[2 * at] += digits[at]);
                }
                out.extend_from_slice(rows.as_flattened());
            }
            _ => out.extend(self.text(grid, symbols).bytes()),
        }
    }
}

/// The grid with no line end: one character a cell or, if it has pencil marks,
/// one for each digit of each cell.
pub(crate) fn one_line(grid: &Grid, symbols: &Symbols) -> String {
    let blank = blank(grid, symbols, false);
    let symbol = |digit: u8| symbols.symbol(digit).unwrap_or(blank);
    if !grid.has_marks() {
        return grid.digits().iter().map(|&digit| symbol(digit)).collect();
    }
    let places = |marks: Mask| {
        (1..=grid.size() as u8)
            .map(move |digit| if marks & mask_of(digit) == 0 { 0 } else { digit })
    };
    (0..grid.digits().len()).flat_map(|cell| places(grid.allowed(cell))).map(symbol).collect()
}

/// One row a line, with `separator` between the cells.
fn rows(grid: &Grid, symbols: &Symbols, separator: Option<char>) -> String {
    let separator = separator.or(grid.has_marks().then_some(' '));
    let symbols = Symbols { numbers: symbols.numbers && separator.is_some(), ..symbols.clone() };
    let mut cells = texts(grid, &symbols, blank(grid, &symbols, separator.is_some()));
    if separator == Some(' ') {
        let width = widest(&cells);
        cells.iter_mut().for_each(|cell| cell.insert_str(0, &" ".repeat(width - cell.width())));
    }
    let separator = separator.map(String::from).unwrap_or_default();
    cells.chunks(grid.size()).map(|row| row.join(&separator) + "\n").collect()
}

/// The grid in a frame that shows its boxes or regions. `paint` may wrap a
/// cell's text in colour; it gets the cell's index too.
pub(crate) fn framed(
    grid: &Grid,
    symbols: &Symbols,
    paint: &dyn Fn(usize, &str) -> String,
) -> String {
    let cells = texts(grid, symbols, blank(grid, symbols, false));
    // At an odd width, spaced-out digits could pass for a frame with spaces as blanks.
    let width = if grid.has_marks() { widest(&cells).next_multiple_of(2) } else { widest(&cells) };
    let (size, walls) = (grid.size(), Walls(grid.rules().tables()));
    // Only the lines of the lattice that have some wall on them take up room.
    let has_wall: Vec<bool> =
        (0..=size).map(|column| (0..size).any(|row| walls.left_of(row, column))).collect();

    let mut out = String::new();
    for row in 0..=size {
        if (0..size).any(|column| walls.above(row, column)) {
            for (column, &has_wall) in has_wall.iter().enumerate() {
                let stroke = if walls.above(row, column) { "─" } else { " " };
                out.extend(has_wall.then(|| walls.junction(row, column)));
                if column < size {
                    out += &stroke.repeat(width + 1 + usize::from(has_wall));
                }
            }
            out.push('\n');
        }
        for (column, text) in cells.iter().skip(row * size).take(size).enumerate() {
            if has_wall[column] {
                out += if walls.left_of(row, column) { "│ " } else { "  " };
            }
            out += &" ".repeat(width - text.width());
            out += &paint(row * size + column, text);
            out += if column + 1 < size { " " } else { " │\n" };
        }
    }
    out
}

/// Where one box or region meets another, or the outside.
struct Walls<'a>(&'a Tables);

impl Walls<'_> {
    /// `None` outside the grid, which is where a step back from 0 wraps to.
    fn region(&self, row: usize, column: usize) -> Option<usize> {
        let size = self.0.size;
        (row < size && column < size).then(|| self.0.region_of(row * size + column))
    }

    fn left_of(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row, column.wrapping_sub(1))
    }

    fn above(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row.wrapping_sub(1), column)
    }

    /// The character at a cell's top left corner.
    fn junction(&self, row: usize, column: usize) -> char {
        const BY_ARMS: [char; 16] =
            [' ', '╶', '╴', '─', '╷', '┌', '┐', '┬', '╵', '└', '┘', '┴', '│', '├', '┤', '┼'];
        let (up, down) = (self.left_of(row.wrapping_sub(1), column), self.left_of(row, column));
        let (left, right) = (self.above(row, column.wrapping_sub(1)), self.above(row, column));
        BY_ARMS
            [[up, down, left, right].into_iter().fold(0, |arms, arm| 2 * arms + usize::from(arm))]
    }
}

/// A dot, unless zeros are wanted, or needed to show that a 16x16 grid with no
/// `G` in it is not in hexadecimal.
fn blank(grid: &Grid, symbols: &Symbols, prefer_zero: bool) -> char {
    let used = || grid.filled().fold(0, |used: Mask, cell| used | grid.allowed(cell));
    let lacks_g = || grid.size() == 16 && symbols.digit('G') == Some(16) && used() == 0x7fff;
    if symbols.digit('0').is_none() && (prefer_zero || lacks_g()) { '0' } else { '.' }
}

/// Each cell's digit, pencil marks or blank.
fn texts(grid: &Grid, symbols: &Symbols, blank: char) -> Vec<String> {
    let symbols = Symbols { numbers: symbols.numbers && !grid.has_marks(), ..symbols.clone() };
    // Bare marks would pass for numbers in a large grid, and for runs of cells in a small one.
    let bare = (6..=9).contains(&grid.size()) && symbols.is_usual();
    let text = |cell: usize| match (grid.digits()[cell], grid.allowed(cell)) {
        (0, marks) if grid.has_marks() && (bare || marks != grid.all_digits()) => {
            let listed: String = digits_in(marks).filter_map(|d| symbols.symbol(d)).collect();
            if bare && marks != 0 { listed } else { format!("({listed})") }
        }
        (0, _) => blank.to_string(),
        (digit, _) => symbols.text(digit),
    };
    (0..grid.digits().len()).map(text).collect()
}

fn widest(cells: &[String]) -> usize {
    cells.iter().map(|cell| cell.width()).max().unwrap_or(0)
}
