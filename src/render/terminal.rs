//! Grids and text for a terminal.

use crate::audit::Audit;
use crate::format::layout;
use crate::sudoku::{Candidate, Cell, Grid, Symbols};
use anstyle::{AnsiColor, Style};

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
/// A digit that was worked out, not given.
pub(super) const FOUND: Style = AnsiColor::Cyan.on_default();
/// A cell that the text is about.
pub(super) const MARKED: Style = AnsiColor::Yellow.on_default().bold().invert();
pub(super) const WRONG: Style = AnsiColor::Red.on_default().bold().invert();

/// Draws for a terminal, in colour or without.
///
/// ```
/// use quadrille::render::Palette;
/// use quadrille::sudoku::{Grid, Symbols};
///
/// let puzzle: Grid = "1...243......1.2".parse()?;
/// let frame = Palette::new(false).grid(&puzzle, &puzzle, &Symbols::default());
/// assert_eq!(frame.lines().nth(1), Some("│ 1 . │ . . │"));
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub(super) colour: bool,
}

impl Palette {
    /// Whether to use the terminal's codes for colour.
    pub fn new(colour: bool) -> Self {
        Self { colour }
    }

    /// `text` in bold.
    pub fn strong(self, text: &str) -> String {
        self.paint(STRONG, text)
    }

    /// `grid` in a frame, with the givens of `puzzle` set apart.
    pub fn grid(self, puzzle: &Grid, grid: &Grid, symbols: &Symbols) -> String {
        self.styled_grid(puzzle, grid, symbols, &|_| None)
    }

    /// An audit's puzzle, with the cells that its findings speak of marked.
    pub fn audited_grid(self, audit: &Audit<'_>, symbols: &Symbols) -> String {
        let grid = audit.puzzle();
        let cells = |list: Option<&[Candidate]>| -> Vec<Cell> {
            list.unwrap_or_default().iter().map(|one| one.cell()).collect()
        };
        let mut wrong = [&cells(audit.conflict()), audit.wrong_key().unwrap_or_default()].concat();
        wrong.extend(
            grid.clashes().into_iter().flat_map(<[usize; 2]>::from).map(|at| grid.cell(at)),
        );
        let marked = [audit.differences(), cells(audit.spare_clues())].concat();
        self.marked_grid(grid, symbols, &|cell| {
            let cell = grid.cell(cell);
            (wrong.contains(&cell).then_some(WRONG)).or(marked.contains(&cell).then_some(MARKED))
        })
    }

    pub(super) fn paint(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// A cell for which `mark` has a style is in that style.
    fn styled_grid(
        self,
        puzzle: &Grid,
        grid: &Grid,
        symbols: &Symbols,
        mark: &dyn Fn(usize) -> Option<Style>,
    ) -> String {
        layout::framed(grid, symbols, &|cell, text| {
            let usual = match (puzzle.get(grid.cell(cell)), grid.digits()[cell]) {
                (_, 0) => FAINT,
                (None, _) => FOUND,
                _ => STRONG,
            };
            self.paint(mark(cell).unwrap_or(usual), text)
        })
    }

    /// A puzzle whose marks matter: without colour, marked cells are underlined.
    fn marked_grid(
        self,
        puzzle: &Grid,
        symbols: &Symbols,
        mark: &dyn Fn(usize) -> Option<Style>,
    ) -> String {
        if self.colour {
            return self.styled_grid(puzzle, puzzle, symbols, mark);
        }
        // A combining underline takes up no column, so the frame stays square.
        let underlined = |text: &str| format!("{text}\u{332}");
        layout::framed(puzzle, symbols, &|cell, text| {
            mark(cell).map_or_else(|| text.into(), |_| underlined(text))
        })
    }
}
