//! A step of logic, drawn on the grid of candidates.

mod svg;
mod terminal;

use crate::explain::{Advice, ChainLink, Step};
use crate::sudoku::{Candidate, Cell, Grid};

/// A step on the grid of candidates, showing no more than a hint of its level tells.
///
/// Level 1 shades where to look. Level 2 marks the pattern, its links and what it
/// removes. Level 3 also marks the digit to write in.
///
/// ```
/// use quadrille::explain::Explainer;
/// use quadrille::render::{StepPicture, svg};
/// use quadrille::sudoku::Symbols;
///
/// let hint = Explainer::new().coach(&"1...243......1.2".parse()?)?.hint()?;
/// let figure = |one| StepPicture::of_advice(one, 3).figure(&Symbols::default(), "Hint");
/// let document: String = svg::sheet(hint.steps().iter().map(figure)).collect();
/// assert!(document.contains("In box 1, 3 fits only in r1c2."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct StepPicture<'a> {
    position: &'a Grid,
    step: &'a Step,
    caption: &'a str,
    level: u8,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Pattern,
    Removed,
    Placed,
}

impl Part {
    const ALL: [Self; 3] = [Self::Pattern, Self::Removed, Self::Placed];

    fn caption(self) -> &'static str {
        match self {
            Self::Pattern => "reason",
            Self::Removed => "remove",
            Self::Placed => "write in",
        }
    }
}

impl<'a> StepPicture<'a> {
    /// The whole of a step. `position` has the candidates as its pencil marks, as
    /// [`Coach::candidates`](crate::explain::Coach::candidates) gives them.
    pub fn new(position: &'a Grid, step: &'a Step) -> Self {
        Self { position, step, caption: step.text(), level: 3 }
    }

    /// One step of a hint, at a level from 1 to 3.
    pub fn of_advice(advice: &'a Advice, level: u8) -> Self {
        Self {
            position: advice.position(),
            step: advice.step(),
            caption: advice.text(level),
            level,
        }
    }

    /// The sentence that goes with it.
    pub fn caption(self) -> &'a str {
        self.caption
    }

    /// The cell whose digit is being kept back, once the hint has named that cell.
    /// Its candidates could give the digit away, so it shows a question mark.
    fn secret(self) -> Option<Cell> {
        let cell = self.step.place().first()?.cell();
        (self.level == 2 || self.level < 2 && self.step.focus() == [cell]).then_some(cell)
    }

    fn is_shaded(self, cell: Cell) -> bool {
        let in_house =
            || self.step.houses().iter().any(|house| house.cells().any(|own| own == cell));
        if self.level < 2 {
            self.step.focus().contains(&cell)
        } else {
            in_house() || self.is_in_pattern(cell)
        }
    }

    fn is_in_pattern(self, cell: Cell) -> bool {
        self.level >= 2 && self.step.cells().contains(&cell)
    }

    /// Whether single candidates are marked. Those of a step that places a digit would tell it.
    fn marks_candidates(self) -> bool {
        self.level > 2 || self.level == 2 && self.step.place().is_empty()
    }

    fn part(self, candidate: Candidate) -> Option<Part> {
        let lists = [
            (Part::Placed, self.step.place()),
            (Part::Removed, self.step.remove()),
            (Part::Pattern, self.step.candidates()),
        ];
        let (part, _) = lists.into_iter().find(|(_, list)| list.contains(&candidate))?;
        self.marks_candidates().then_some(part)
    }

    /// The parts that the legend has to explain.
    fn parts(self) -> impl Iterator<Item = Part> {
        let step = self.step;
        let named = move || step.candidates().iter().chain(step.remove()).chain(step.place());
        Part::ALL.into_iter().filter(move |&part| named().any(|&one| self.part(one) == Some(part)))
    }

    fn links(self) -> &'a [ChainLink] {
        if self.marks_candidates() { self.step.links() } else { &[] }
    }
}
