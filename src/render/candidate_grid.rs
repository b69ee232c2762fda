//! A grid for a terminal, with room in each cell for all its candidates.

use super::heat::slots;
use super::terminal::{FAINT, Palette, STRONG};
use crate::sudoku::{Candidate, Cell, Grid, Symbols, mask_of};

impl Palette {
    /// The grid in a frame, with each blank's pencil marks.
    pub fn pencil_marks(self, grid: &Grid, symbols: &Symbols) -> String {
        self.candidate_grid(grid, symbols, &|mark| {
            let is_left = grid.allowed(mark.cell().index(grid.size())) & mask_of(mark.digit()) != 0;
            Some(format!("{} ", symbols.symbol(mark.digit()).filter(|_| is_left)?))
        })
    }

    /// The grid in a frame, with its rows and columns labelled. `mark` gives two
    /// columns of text for each digit that a blank should show.
    pub(super) fn candidate_grid(
        self,
        grid: &Grid,
        symbols: &Symbols,
        mark: &dyn Fn(Candidate) -> Option<String>,
    ) -> String {
        let size = grid.size();
        let (across, down) = slots(size);
        let (width, middle) = (2 * across, (down - 1) / 2);
        let (high, wide) = grid.rules().box_shape().unwrap_or((size, size));
        let cell_line = |cell: Cell, line: usize| match grid.get(cell) {
            None => (line * across + 1..=(line + 1) * across)
                .map(|digit| (digit <= size).then(|| mark(Candidate::new(cell, digit as u8))))
                .map(|text| text.flatten().unwrap_or_else(|| "  ".into()))
                .collect(),
            Some(given) if line == middle => {
                let symbol = symbols.symbol(given).unwrap_or('?');
                self.paint(STRONG, &format!("{:^width$}", format!("[{symbol}]")))
            }
            Some(_) => " ".repeat(width),
        };
        let margin = format!("r{size} ").len();
        // `marks` has the left end, a thin crossing, a thick one, and the right end.
        let join = |label: &str, marks: [char; 4], piece: &dyn Fn(usize) -> String| {
            let after = |next: usize| {
                marks[if next == size { 3 } else { 1 + usize::from(next.is_multiple_of(wide)) }]
            };
            let pieces: String =
                (0..size).map(|column| format!("{}{}", piece(column), after(column + 1))).collect();
            format!("{}{}{pieces}\n", self.paint(FAINT, &format!("{label:margin$}")), marks[0])
        };
        let rule = |marks: [char; 4], stroke: &str| join("", marks, &|_| stroke.repeat(width));

        let columns: String =
            (1..=size).map(|column| format!(" {:^width$}", format!("c{column}"))).collect();
        let mut text = format!("{:margin$}{}\n", "", self.paint(FAINT, columns.trim_end()));
        text += &rule(['┏', '┯', '┳', '┓'], "━");
        for row in 0..size {
            for line in 0..down {
                let label = if line == middle { format!("r{}", row + 1) } else { String::new() };
                text += &join(&label, ['┃', '│', '┃', '┃'], &|column| {
                    cell_line(Cell::new(row, column), line)
                });
            }
            text += &match row + 1 {
                next if next == size => rule(['┗', '┷', '┻', '┛'], "━"),
                next if next.is_multiple_of(high) => rule(['┣', '┿', '╋', '┫'], "━"),
                _ => rule(['┠', '┼', '╂', '┨'], "─"),
            };
        }
        text
    }
}
